name: fawazeer

services:
  fawazeer:
    build: { context: .., dockerfile: deploy/Dockerfile }
    command: fawazeer serve --host 0.0.0.0 --workers 2
    environment:
      FAWAZEER_URL: ${FAWAZEER_URL:-http://localhost:8000}
      FAWAZEER_TRUSTED_PROXIES: ${FAWAZEER_TRUSTED_PROXIES:-}
      EMAIL_URL: ${EMAIL_URL:-}
      DATABASE_URL: postgres://postgres:${POSTGRES_PASSWORD:?Choose a password}@postgres/postgres
      REDIS_URL: redis://redis/0
    ports: ["127.0.0.1:8000:8000"]
    volumes: ["data:/data"]
    depends_on:
      postgres: { condition: service_healthy }
      redis: { condition: service_started }
    restart: unless-stopped

  postgres:
    image: postgres:17
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose a password}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck: { test: pg_isready --host 127.0.0.1 --username postgres, interval: 2s, retries: 30 }
    restart: unless-stopped

  redis:
    image: redis:7
    restart: unless-stopped

volumes:
  data:
  postgres:

FROM node:22-bookworm-slim AS node

FROM python:3.12-slim-bookworm AS build
COPY --from=node /usr/local/bin /usr/local/node/bin
COPY --from=node /usr/local/lib/node_modules /usr/local/node/lib/node_modules
ENV PATH="$PATH:/usr/local/node/bin"
COPY . /source
RUN python -m venv /opt/fawazeer \
    && /opt/fawazeer/bin/pip install --no-cache-dir --constraint /source/requirements.lock "/source[server,s3]"

FROM python:3.12-slim-bookworm
COPY --from=build /opt/fawazeer /opt/fawazeer
RUN useradd --system fawazeer && install --directory --owner fawazeer /data
USER fawazeer
ENV PATH="/opt/fawazeer/bin:$PATH" FAWAZEER_DATA_DIR=/data
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD python -c "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz')"
CMD ["fawazeer", "serve", "--host", "0.0.0.0"]

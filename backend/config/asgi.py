"""The one app that uvicorn serves: /graphql directly, and all else through Django on a pool."""

import gc
import time
from pathlib import Path
from typing import Any

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.contrib import admin
from django.core.wsgi import get_wsgi_application
from starlette.types import Message, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware
from whitenoise import WhiteNoise

from backend.operations.metrics import REQUEST_SECONDS
from backend.schema.root import schema
from backend.schema.transport.app import GraphQLApp

DJANGO_THREADS = 4

_files = WhiteNoise(get_wsgi_application(), immutable_file_test=r"^/static/assets/", allow_all_origins=False)
_files.add_files(settings.APP_DIR, prefix="static/")
_files.add_files(Path(admin.__file__).parent / "static", prefix="static/")
_django = WSGIMiddleware(_files, workers=DJANGO_THREADS)
_graphql = GraphQLApp(schema)

# What is loaded by now lives as long as the process, so the collector need not walk it again.
gc.freeze()


async def _route(scope: Scope, receive: Receive, send: Send) -> None:
    is_graphql = scope["path"] in {"/graphql", "/graphql/"}
    if scope["type"] != "http":
        await (_graphql(scope, receive, send) if is_graphql else send({"type": "websocket.close"}))
        return
    if settings.IS_HTTPS:
        # A proxy in front ends TLS, whether or not it is trusted to say so.
        scope["scheme"] = "https"
    began = time.perf_counter()

    async def send_timed(message: Message) -> None:
        if message["type"] == "http.response.start":
            labels = ("graphql" if is_graphql else "other", message["status"])
            REQUEST_SECONDS.labels(*labels).observe(time.perf_counter() - began)
        await send(message)

    await (_graphql if is_graphql else _django)(scope, receive, send_timed)  # type: ignore[arg-type]


# Anyone can send X-Forwarded-For, so it counts only from the proxies that the operator names.
application: Any = ProxyHeadersMiddleware(_route, settings.TRUSTED_PROXIES)  # type: ignore[arg-type]

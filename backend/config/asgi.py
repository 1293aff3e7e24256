"""The one app that uvicorn serves: /graphql directly, and all else through Django on a pool."""

import gc
from pathlib import Path
from typing import Any

from a2wsgi import WSGIMiddleware
from django.conf import settings
from django.contrib import admin
from django.core.wsgi import get_wsgi_application
from starlette.types import Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware
from whitenoise import WhiteNoise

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
    if scope["path"] in {"/graphql", "/graphql/"}:
        await _graphql(scope, receive, send)
    else:
        await _django(scope, receive, send)  # type: ignore[arg-type]


# Anyone can send X-Forwarded-For, so it counts only from the proxies that the operator names.
application: Any = ProxyHeadersMiddleware(_route, settings.TRUSTED_PROXIES)  # type: ignore[arg-type]

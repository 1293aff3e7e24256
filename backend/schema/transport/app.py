"""/graphql, without Django's request handler, which would cost more than an answer does.

So this does the handler's duties itself: it checks the host, finds the viewer, sets the language and drops broken
database connections.
"""

import asyncio
import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import Any, TypeVar

from cross_web import AsyncHTTPRequestAdapter, HTTPException
from django.conf import settings
from django.db import close_old_connections
from django.http import HttpRequest
from django.http.request import split_domain_port, validate_host
from django.utils import timezone, translation
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import JSONResponse, Response
from starlette.types import Receive, Scope, Send
from strawberry import Schema
from strawberry.asgi import GraphQL
from strawberry.exceptions import MissingQueryError
from strawberry.http import GraphQLRequestData
from strawberry.schema.exceptions import CannotGetOperationTypeError, InvalidOperationTypeError
from strawberry.types import ExecutionResult
from strawberry.types.graphql import OperationType

from backend.accounts.viewer import guest_cookie, viewer_find
from backend.core.errors import DomainError
from backend.schema.context import Context
from backend.schema.transport import bodies
from backend.web.origins import is_foreign

T = TypeVar("T")

# Fixed, so it also bounds the database connections.
THREADS = 4
_ALLOWED_OPERATIONS = {"GET": {OperationType.QUERY}, "POST": {OperationType.QUERY, OperationType.MUTATION}}


class GraphQLApp(GraphQL[Any, None]):
    def __init__(self, schema: Schema) -> None:
        super().__init__(schema, graphql_ide=None, subscription_protocols=[])
        self.pool = ThreadPoolExecutor(THREADS, thread_name_prefix="graphql")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await super().__call__(scope, receive, send)
            return
        request = Request(scope, bodies.bounded(receive))
        try:
            _check_host_and_origin(request)
            response = await self.run(request, context=None, root_value=None)
        except HTTPException as error:
            response = JSONResponse({"errors": [{"message": error.reason}]}, error.status_code)
        except ClientDisconnect:
            return
        response.raw_headers.append((b"cache-control", b"no-store"))
        await response(scope, receive, send)

    def parse_json(self, data: str | bytes) -> dict[str, Any]:
        return bodies.json_object(data)

    def encode_json(self, data: object) -> str:
        return json.dumps(data, separators=(",", ":"), ensure_ascii=False)

    async def execute_single(
        self,
        request: Request,
        request_adapter: AsyncHTTPRequestAdapter,
        sub_response: Response,
        context: Any,
        root_value: None,
        request_data: GraphQLRequestData,
    ) -> ExecutionResult:
        return await self.run_sync(self._execute, request, sub_response, request_data)

    async def run_sync(self, function: Callable[..., T], *arguments: Any) -> T:
        """Run code that uses the database on the pool."""
        return await asyncio.get_running_loop().run_in_executor(self.pool, _on_sound_connection, function, *arguments)

    def _execute(self, request: Request, response: Response, data: GraphQLRequestData) -> ExecutionResult:
        try:
            return self.schema.execute_sync(
                data.query,
                variable_values=data.variables,
                context_value=_context(request, response),
                operation_name=data.operation_name,
                allowed_operation_types=_ALLOWED_OPERATIONS[request.method],
            )
        except CannotGetOperationTypeError as error:
            raise HTTPException(400, error.as_http_error_reason()) from error
        except InvalidOperationTypeError as error:
            raise HTTPException(400, error.as_http_error_reason(request.method)) from error
        except MissingQueryError as error:
            raise HTTPException(400, "The request holds no query.") from error


def _on_sound_connection(function: Callable[..., T], *arguments: Any) -> T:
    try:
        return function(*arguments)
    finally:
        close_old_connections()


def _check_host_and_origin(request: HTTPConnection) -> None:
    host = request.headers.get("host", "")
    if not _is_allowed_host(host):
        raise HTTPException(400, "This host is not served. Set FAWAZEER_URL to the address that people use.")
    if is_foreign(origin=request.headers.get("origin"), host=host):
        raise HTTPException(403, "Pages of other sites may not call this API.")


def _context(request: HTTPConnection, response: Response) -> Context:
    translation.activate(_language(request.headers.get("accept-language", "")[:100]))
    try:
        viewer = viewer_find(
            cookies=request.cookies,
            authorization=request.headers.get("authorization", ""),
            address=request.client.host if request.client else "",
        )
    except DomainError as error:
        raise HTTPException(401, error.message) from error
    if viewer.is_new_guest and viewer.guest_key:
        response.headers.append("set-cookie", guest_cookie(viewer.guest_key).output(header="").strip())
    return Context(viewer=viewer, now=timezone.now(), request=request, response=response)


@lru_cache(maxsize=64)
def _is_allowed_host(host: str) -> bool:
    return validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)


@lru_cache(maxsize=256)
def _language(accept_language: str) -> str:
    request = HttpRequest()
    request.META["HTTP_ACCEPT_LANGUAGE"] = accept_language
    return translation.get_language_from_request(request)

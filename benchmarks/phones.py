"""Thousands of phones in one process, light enough to leave the machine to the server."""

import asyncio
import json
import re
import resource
import time
from collections import defaultdict
from typing import Any

import aiohttp

from tests.operations import OPERATIONS

PROTOCOL = "graphql-transport-ws"
PATIENCE_S = 120


def open_files_raise() -> None:
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 16_384), most))


def p99(values: list[float]) -> float:
    return sorted(values)[len(values) * 99 // 100]


class Line:
    """One kept-alive HTTP connection."""

    async def open(self, port: int) -> "Line":
        self._reader, self._writer = await asyncio.open_connection("127.0.0.1", port)
        return self

    async def call(self, query: str, /, *, token: str = "", **variables: object) -> Any:
        """The value of the operation's one root field. A refusal raises."""
        body = json.dumps({"query": OPERATIONS.get(query, query), "variables": variables}).encode()
        authorization = f"Authorization: Bearer {token}\r\n" if token else ""
        head = f"POST /graphql HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Type: application/json\r\n{authorization}"
        self._writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)
        length = re.search(rb"content-length: (\d+)", await self._reader.readuntil(b"\r\n\r\n"))
        assert length
        reply = json.loads(await self._reader.readexactly(int(length[1])))
        assert "errors" not in reply, reply
        [value] = reply["data"].values()
        assert not value.get("errors"), value
        return value

    def close(self) -> None:
        self._writer.close()


class Screen:
    """One WebSocket, which notes when it first receives each of some texts."""

    def __init__(self, *marks: str) -> None:
        self._marks = marks
        self.forget()

    def forget(self) -> None:
        self._seen: dict[str, asyncio.Future[tuple[float, str]]] = defaultdict(asyncio.Future)

    async def open(self, session: aiohttp.ClientSession, port: int, ticket: str = "") -> "Screen":
        self._socket = await session.ws_connect(f"http://127.0.0.1:{port}/graphql", protocols=[PROTOCOL])
        self._reading = asyncio.create_task(self._read())
        if ticket:
            await self._socket.send_json({"type": "connection_init"})
            for name in ("GameUpdated", "ParticipantUpdated"):
                payload = {"query": OPERATIONS[name], "variables": {"ticket": ticket}}
                await self._socket.send_json({"type": "subscribe", "id": name, "payload": payload})
        return self

    async def sees(self, mark: str) -> tuple[float, str]:
        """When, and in which message."""
        return await self._seen[mark]

    async def _read(self) -> None:
        async for message in self._socket:
            for mark in self._marks:
                if mark in message.data and not self._seen[mark].done():
                    self._seen[mark].set_result((time.perf_counter(), message.data))

    async def close(self) -> None:
        await self._socket.close()


async def all_see(screens: list[Screen], mark: str) -> list[float]:
    async with asyncio.timeout(PATIENCE_S):
        return [(await screen.sees(mark))[0] for screen in screens]

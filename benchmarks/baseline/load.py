"""The opening rush: new guests load today's set and answer all of it, against a server on loopback.

    python load.py PORT [CLIENTS] [SECONDS]

Prints one JSON line. Needs aiohttp and graphql-core.
"""

import asyncio
import json
import random
import sys
import time
from pathlib import Path

import aiohttp
import graphql

CONTRACT = graphql.parse((Path(__file__).parent.parent / "operations.graphql").read_text(encoding="utf-8"))
OPERATIONS = {node.name.value: graphql.print_ast(node) for node in CONTRACT.definitions}


async def rush(port: int, clients: int, seconds: float, sessions: list[str] | None = None) -> dict[str, float]:
    """With `sessions`, each player is signed in by one of them, and the rush ends early if they run out."""
    waits: list[float] = []
    failures = 0

    async def call(guest: aiohttp.ClientSession, name: str, **variables: str) -> dict:
        body = {"query": OPERATIONS[name], "variables": variables}
        async with guest.post(f"http://127.0.0.1:{port}/graphql", json=body, raise_for_status=True) as response:
            return (await response.json())["data"]

    async def play(guest: aiohttp.ClientSession) -> None:
        for question in (await call(guest, "Today", site="en"))["site"]["today"]["questions"]:
            asked = time.perf_counter()
            option = random.choice(question["options"])
            data = await call(guest, "DailyAnswerSubmit", questionId=question["id"], optionId=option["id"])
            if data["dailyAnswerSubmit"]["errors"]:
                raise ValueError(data)
            waits.append(time.perf_counter() - asked)

    async def client() -> None:
        nonlocal failures
        async with aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)) as guest:
            while time.perf_counter() - began < seconds and sessions != []:
                guest.cookie_jar.clear()
                if sessions:
                    guest.cookie_jar.update_cookies({"sessionid": sessions.pop()})
                try:
                    await play(guest)
                except (aiohttp.ClientError, TimeoutError, KeyError, TypeError, ValueError):
                    failures += 1

    began = time.perf_counter()
    await asyncio.gather(*(client() for _ in range(clients)))
    waits.sort()
    return {
        "answers_per_s": round(len(waits) / (time.perf_counter() - began), 1),
        "p99_ms": round(waits[len(waits) * 99 // 100] * 1000) if waits else 0,
        "failures": failures,
    }


if __name__ == "__main__":
    port, clients, seconds = [*map(int, sys.argv[1:]), *[0, 16, 10][len(sys.argv) - 1 :]]
    print(json.dumps(asyncio.run(rush(port, clients, seconds))))

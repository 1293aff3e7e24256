"""The floor for a live game: the same server sends each POST's body to every WebSocket, and does nothing else."""

import sys
from typing import Any

import uvicorn

from benchmarks.phones import PROTOCOL

listeners = set()


async def app(scope: dict[str, Any], receive: Any, send: Any) -> None:
    message = await receive()
    if scope["type"] == "websocket":
        await send({"type": "websocket.accept", "subprotocol": PROTOCOL})
        listeners.add(send)
        await receive()
        listeners.discard(send)
        return
    for listener in [*listeners]:
        await listener({"type": "websocket.send", "text": message["body"].decode()})
    await send({"type": "http.response.start", "status": 204})
    await send({"type": "http.response.body"})


if __name__ == "__main__":
    uvicorn.run(app, port=int(sys.argv[1]), lifespan="off", log_level="error", ws_per_message_deflate=False)

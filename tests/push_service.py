"""A push service on loopback, with the browsers behind it: it checks each sender's signature and decrypts."""

import asyncio
import base64
import json
import os
import socket
import threading
import time
from dataclasses import dataclass, field

import http_ece
import jwt
from aiohttp import web
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def encoded(data):
    return base64.urlsafe_b64encode(data).rstrip(b"=").decode()


@dataclass
class Device:
    endpoint: str
    # What the service answers for this device.
    status: int = 201
    reply_headers: dict = field(default_factory=dict)
    request_count: int = 0
    accepted: list = field(default_factory=list)
    private_key: ec.EllipticCurvePrivateKey = field(default_factory=lambda: ec.generate_private_key(ec.SECP256R1()))
    secret: bytes = field(default_factory=lambda: os.urandom(16))

    @property
    def subscription(self):
        """As `pushSubscriptionSave` takes it."""
        point = self.private_key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return {"endpoint": self.endpoint, "publicKey": encoded(point), "authSecret": encoded(self.secret)}

    @property
    def messages(self):
        keys = {"private_key": self.private_key, "auth_secret": self.secret}
        return [json.loads(http_ece.decrypt(body, **keys)) for _headers, body in self.accepted]


class PushService:
    """`server_key` is the key that browsers subscribed with. While `is_down`, it hangs up on every request."""

    def __init__(self, *, server_key=None, delay_s=0):
        self.server_key = server_key
        self.delay_s = delay_s
        self.is_down = False
        self.accepted_count = 0
        self.devices = []
        listener = socket.create_server(("127.0.0.1", 0))
        self.origin = f"http://127.0.0.1:{listener.getsockname()[1]}"
        self._verified = set()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self._run(self._start(listener))

    def device(self, **fields):
        self.devices.append(Device(f"{self.origin}/{len(self.devices)}", **fields))
        return self.devices[-1]

    def close(self):
        self._run(self._runner.cleanup())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, coroutine):
        asyncio.run_coroutine_threadsafe(coroutine, self._loop).result()

    async def _start(self, listener):
        self._runner = web.ServerRunner(web.Server(self._receive, access_log=None))
        await self._runner.setup()
        await web.SockSite(self._runner, listener).start()

    async def _receive(self, request):
        device = self.devices[int(request.path[1:])]
        device.request_count += 1
        try:
            body = await request.read()
        except ConnectionResetError:
            return web.Response(status=400)
        if self.is_down:
            request.transport.abort()
            return web.Response(status=503)
        if not self._is_signed(request.headers["Authorization"]):
            return web.Response(status=403)
        if device.status == 201:
            device.accepted.append((request.headers, body))
            self.accepted_count += 1
        await asyncio.sleep(self.delay_s)
        return web.Response(status=device.status, headers=device.reply_headers)

    def _is_signed(self, authorization):
        if authorization not in self._verified:
            parts = dict(part.strip().split("=", 1) for part in authorization.removeprefix("vapid ").split(","))
            point = base64.urlsafe_b64decode(self.server_key + "==")
            key = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
            claims = jwt.decode(parts["t"], key, ["ES256"], audience=self.origin, options={"require": ["sub", "exp"]})
            if parts["k"] == self.server_key and claims["exp"] <= time.time() + 24 * 3600:
                self._verified.add(authorization)
        return authorization in self._verified

"""Print the events that a Fawazeer webhook posts. It needs `pip install standardwebhooks`.

WEBHOOK_SECRET=whsec_... python examples/webhook_receiver.py 9000
"""

import json
import os
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, HTTPServer

from standardwebhooks import Webhook, WebhookVerificationError

signatures = Webhook(os.environ["WEBHOOK_SECRET"])
# An event can come twice. A real receiver keeps these ids in its database.
seen: set[str] = set()


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        try:
            event = signatures.verify(self.rfile.read(int(self.headers.get("Content-Length", 0))), dict(self.headers))
        except (WebhookVerificationError, ValueError):
            self.send_error(HTTPStatus.UNAUTHORIZED)
            return
        if self.headers["webhook-id"] not in seen:
            seen.add(self.headers["webhook-id"])
            print(event["type"], json.dumps(event["data"], ensure_ascii=False), flush=True)
        self.send_response(HTTPStatus.NO_CONTENT)
        self.end_headers()


if __name__ == "__main__":
    server = HTTPServer(("127.0.0.1", int(sys.argv[1])), Receiver)
    print(f"Listening at http://127.0.0.1:{server.server_port}/", flush=True)
    server.serve_forever()

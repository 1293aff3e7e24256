import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from standardwebhooks import Webhook as Verifier

from backend.webhooks.models import Delivery
from backend.webhooks.sending import deliveries_send_due
from tests.factories import make_questions
from tests.operations import codes

DELIVERIES = """query ($id: ID!) { webhook(id: $id) { isActive deliveries { edges { node {
  id status attempts responseStatus error retriesAt messageId } } } } }"""


@pytest.fixture
def receiver(settings):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["content-length"]))
            server.requests.append((self.path, dict(self.headers), body))
            self.send_response(server.status)
            self.send_header("Location", "/elsewhere")
            self.end_headers()

    server = HTTPServer(("127.0.0.1", 0), Handler)
    server.requests, server.status, server.url = [], 204, f"http://127.0.0.1:{server.server_port}"
    settings.TRUSTED_ORIGINS = [server.url]
    threading.Thread(target=server.serve_forever, args=[0.01]).start()
    yield server
    server.shutdown()
    server.server_close()


@pytest.fixture
def webhook(clock, admin, receiver):
    made = admin.mutate(
        "webhookCreate", "webhook { id secret }", url=f"{receiver.url}/in", events=["SET_OPENED"], site="en"
    )
    return made["webhook"]


def deliveries(admin, webhook):
    return [edge["node"] for edge in admin(DELIVERIES, id=webhook["id"])["webhook"]["deliveries"]["edges"]]


def test_an_opening_is_sent_once_signed_and_without_its_questions(webhook, admin, receiver, en, ar, guest):
    for site in (en, ar):
        make_questions(site, 5)
        for _ in range(2):
            guest("Today", site=site.slug)
    deliveries_send_due()
    deliveries_send_due()

    [(_path, headers, body)] = receiver.requests
    assert Verifier(webhook["secret"]).verify(body, headers) == {
        "type": "set.opened",
        "timestamp": "2027-01-04T12:00:00Z",
        "data": {
            "site": "en",
            "date": "2027-01-04",
            "closesAt": "2027-01-05T00:00:00Z",
            "questionCount": 5,
            "url": en.url,
        },
    }
    assert [one["status"] for one in deliveries(admin, webhook)] == ["DELIVERED"]


@pytest.mark.parametrize("status", [500, 307])
def test_a_failure_is_retried_ever_later_then_given_up_and_can_be_sent_again(webhook, admin, receiver, clock, status):
    receiver.status = status
    admin.mutate("webhookPing", id=webhook["id"])
    waits = []
    while retry_at := deliveries_send_due():
        waits.append((retry_at - Delivery.objects.get().attempted_at).total_seconds())
        clock.advance(seconds=waits[-1])
    assert waits == [5, 60, 300, 1800, 7200, 21600, 43200, 86400, 86400]
    [failed] = deliveries(admin, webhook)
    assert (failed["status"], failed["attempts"], failed["responseStatus"]) == ("FAILED", 10, status)

    receiver.status = 200
    admin.mutate("webhookDeliveryResend", id=failed["id"])
    deliveries_send_due()
    assert [one["status"] for one in deliveries(admin, webhook)] == ["DELIVERED", "FAILED"]
    assert {(path, headers["webhook-id"]) for path, headers, _ in receiver.requests} == {("/in", failed["messageId"])}


def test_a_delivery_whose_worker_died_is_sent_when_its_lease_ends(webhook, admin, receiver, clock):
    admin.mutate("webhookPing", id=webhook["id"])
    Delivery.objects.update(attempts=1, leased_until="2027-01-04T12:01:00Z")
    deliveries_send_due()
    assert receiver.requests == []
    clock.advance(minutes=1)
    deliveries_send_due()
    assert json.loads(receiver.requests[0][2])["type"] == "ping"


def test_a_receiver_that_is_gone_switches_its_webhook_off(webhook, admin, receiver):
    receiver.status = 410
    admin.mutate("webhookPing", id=webhook["id"])
    assert deliveries_send_due() is None
    assert admin(DELIVERIES, id=webhook["id"])["webhook"]["isActive"] is False
    assert codes(admin.mutate("webhookPing", id=webhook["id"])) == ["INVALID"]


def test_an_address_that_is_no_longer_trusted_is_not_called(webhook, admin, receiver, settings):
    admin.mutate("webhookPing", id=webhook["id"])
    settings.TRUSTED_ORIGINS = []
    deliveries_send_due()
    assert (receiver.requests, deliveries(admin, webhook)[0]["status"]) == ([], "FAILED")


def test_a_private_address_is_refused_when_it_is_entered(webhook, admin, receiver, settings):
    settings.TRUSTED_ORIGINS = []
    [error] = admin.mutate("webhookCreate", url=receiver.url, events=["SET_OPENED"])["errors"]
    assert (error["code"], error["field"]) == ("INVALID", "url")
    assert codes(admin.mutate("webhookUpdate", id=webhook["id"], url=receiver.url.replace("http", "https"))) == [
        "INVALID"
    ]
    assert codes(admin.mutate("webhookUpdate", id=webhook["id"], events=[])) == ["INVALID"]

"""The check alone: literal addresses, with nothing resolved and nothing sent."""

import socket

import pytest

from backend.core.addresses import is_callable_url, is_public_ip
from backend.core.outbound import ForbiddenAddress, public_socket

PRIVATE_IPS = [
    *["127.0.0.1", "0.0.0.0", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.0.7", "100.64.0.1", "224.0.0.1"],
    *["255.255.255.255", "::1", "::", "fe80::1", "fd00::1", "ff02::1", "2001:db8::1"],
    *["::ffff:10.0.0.1", "::10.0.0.1", "64:ff9b::a00:1", "2002:a00:1::"],
]
PUBLIC_IPS = ["93.184.216.34", "172.32.0.1", "2606:2800:220:1::1"]


@pytest.fixture(autouse=True)
def _no_look_ups(monkeypatch):
    monkeypatch.setattr(socket, "getaddrinfo", lambda *arguments, **options: pytest.fail("A name was resolved."))


def url_of(ip):
    return f"https://[{ip}]/push" if ":" in ip else f"https://{ip}/push"


@pytest.mark.parametrize("ip", PRIVATE_IPS)
def test_a_private_address_is_refused_in_a_url_and_gets_no_socket(ip):
    assert not is_callable_url(url_of(ip))
    with pytest.raises(ForbiddenAddress):
        public_socket((socket.AF_INET, socket.SOCK_STREAM, 0, "", (ip, 443)))


@pytest.mark.parametrize("ip", PUBLIC_IPS)
def test_a_public_address_passes(ip):
    assert is_public_ip(ip)
    assert is_callable_url(url_of(ip))


@pytest.mark.parametrize("url", ["https://push.example.org/a:b?c=d", "https://PUSH.example.org.:8443/"])
def test_a_public_name_passes(url):
    assert is_callable_url(url)


@pytest.mark.parametrize(
    "url",
    [
        *["", "push.example.org", "http://push.example.org/", "ftp://push.example.org/", "https:///push"],
        *["https://localhost/", "https://a.localhost./", "https://printer.local/", "https://intranet/"],
        *["https://2130706433/", "https://0x7f.1/", "https://127.1/", "https://0177.0.0.1/", "https://[::1/"],
        *["https://me:secret@push.example.org/", "https://push.example.org\\@10.0.0.1/", "https://a.org:99999/"],
        *["https://push.example.org/a b", "https://push.example.org/\r\nHost: a", "https://a.org/" + "a" * 2000],
    ],
)
def test_anything_else_is_refused(url):
    assert not is_callable_url(url)


def test_the_operator_can_trust_one_private_origin_and_no_more(settings):
    settings.TRUSTED_ORIGINS = ["http://10.0.0.5:8080"]

    assert is_callable_url("http://10.0.0.5:8080/push")
    assert not is_callable_url("http://10.0.0.5:8081/push")
    assert not is_callable_url("http://10.0.0.5:8080@10.0.0.6/push")

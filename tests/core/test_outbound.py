import socket

import pytest

from backend.core.outbound import Post, Poster


@pytest.mark.parametrize("answer_count", [1, 2])
def test_a_public_name_that_resolves_to_a_private_address_is_never_dialled(monkeypatch, answer_count):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        answer = (socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP, "", listener.getsockname())
        monkeypatch.setattr(socket, "getaddrinfo", lambda *arguments, **options: [answer] * answer_count)

        with Poster() as poster:
            [reply] = poster.post_all([Post(f"https://push.example.org:{listener.getsockname()[1]}/", b"", {})])

        assert (reply.status, reply.is_forbidden_address) == (None, True)
        with pytest.raises(BlockingIOError):
            listener.accept()

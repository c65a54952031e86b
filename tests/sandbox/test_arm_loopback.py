from contextlib import closing
from http.client import HTTPConnection, RemoteDisconnected

import pytest

from remediation.sandbox.loopback import Loopback, Request, Response


def connect(server):
    return closing(HTTPConnection(server.url.removeprefix("http://"), timeout=10))


def exchange(connection, *request):
    connection.request(*request)
    response = connection.getresponse()
    return response.status, response.read()


@pytest.mark.parametrize("body", [b"hello", [b"hel", b"lo"]], ids=["whole", "chunked"])
def test_the_handler_sees_the_request_and_nothing_is_printed(capfd, body):
    seen = []

    def handler(request):
        seen.append(request)
        return Response.json(201, [1])

    with Loopback(handler) as server, connect(server) as connection:
        assert exchange(connection, "POST", "/a%20b?x=1%2B1", body, {"X-Y": "Z"}) == (201, b"[1]")
    assert seen == [Request("POST", "/a%20b", {"x": "1+1"}, seen[0].headers, b"hello")]
    assert seen[0].headers["x-y"] == "Z"
    assert capfd.readouterr() == ("", "")


def test_a_connection_is_kept_alive_until_the_server_stops():
    server = Loopback(lambda request: Response(200)).__enter__()
    with connect(server) as connection:
        exchange(connection, "GET", "/")
        first = connection.sock
        exchange(connection, "GET", "/")
        assert connection.sock is first
        server.__exit__()
        assert first.recv(1) == b""


def test_no_response_drops_the_connection():
    with (
        Loopback(lambda request: None) as server,
        connect(server) as connection,
        pytest.raises(RemoteDisconnected),
    ):
        exchange(connection, "GET", "/")


def test_a_handlers_exception_is_a_500_and_is_raised_on_exit():
    server = Loopback(lambda request: 1 / 0).__enter__()
    with connect(server) as connection:
        assert exchange(connection, "GET", "/")[0] == 500
    with pytest.raises(ZeroDivisionError):
        server.__exit__()

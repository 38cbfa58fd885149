"""Connections to a server, and the time that is charged to a call."""

import socket
from contextlib import ExitStack

import pytest
from servers import serve

from cbm_distill.inference.engines.connections import Connection, SharedClock
from cbm_distill.inference.engines.server_faults import Fault


def test_calls_that_overlap_share_the_servers_time_and_idle_time_is_nobodys():
    clock, charges = SharedClock(iter([0, 2, 8, 9, 100, 101]).__next__), []
    with clock.charging(charges), clock.charging(charges):
        pass
    with pytest.raises(Fault), clock.charging(charges):
        raise Fault("refused")
    assert charges == [3, 6, 1]


def test_128_calls_at_once_are_charged_the_time_of_one():
    clock, charges = SharedClock(iter([0] * 128 + [1] * 128).__next__), []
    with ExitStack() as calls:
        for _ in range(128):
            calls.enter_context(clock.charging(charges))
    assert charges == [1 / 128] * 128


def test_a_connection_is_kept_until_the_server_closes_it():
    lines = []

    def respond(request, body):
        lines.append(request.connection)
        request.close_connection = False
        return 200, {}, {"Connection": "keep-alive"}

    with serve(respond) as url:
        connection = Connection(f"{url}/v1", None, 5, direct=True)
        replies = [connection.ask("models"), connection.ask("models")]
        lines[0].shutdown(socket.SHUT_RDWR)
        replies.append(connection.ask("models"))
        connection.close()
    assert replies == ["{}"] * 3 and lines[0] is lines[1] is not lines[2]


def test_a_redirect_is_followed_and_its_errors_are_read():
    def respond(request, body):
        moved = 307, {}, {"Location": request.path.replace("/old", "/new")}
        busy = 429, {"error": "Busy"}, {"Retry-After": "3"}
        return moved if "/old" in request.path else (200, body) if body else busy

    with serve(respond) as url:
        connection = Connection(f"{url}/old/v1/", None, 5, direct=False)
        assert connection.ask("tokenize", {"n": 1}, beside_v1=True) == '{"n":1}'
        with pytest.raises(Fault, match="Busy") as raised:
            connection.ask("models")
    assert raised.value.wait == 3


@pytest.mark.parametrize(("direct", "wanted"), [(False, '"proxy"'), (True, '"server"')])
def test_a_proxy_is_used_except_for_a_server_that_the_run_started(monkeypatch, direct, wanted):
    with serve(lambda request, body: (200, "proxy")) as proxy, serve(lambda request, body: (200, "server")) as url:
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("http_proxy", proxy)
        assert Connection(url, None, 5, direct=direct).ask("models") == wanted


def test_a_key_that_no_header_can_hold_is_not_shown():
    with serve(lambda request, body: (200, {})) as url, pytest.raises(Fault) as raised:
        Connection(url, "hunter2\nmore", 5, direct=True).ask("models")
    assert "hunter2" not in str(raised.value)

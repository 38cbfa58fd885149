"""JSON requests to one server.

The `openai` client takes about eight times the CPU of the standard library for a request, and one process feeds every
GPU of a cluster. So plain HTTP goes by the standard library, and TLS, proxies and redirects are left to the client.
"""

import json
import socket
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.client import HTTPConnection, HTTPException
from typing import Any
from urllib.parse import quote, urlsplit
from urllib.request import getproxies, proxy_bypass

from cbm_distill.inference.engines.server_faults import Fault, read_fault


class Connection:
    """For many threads. `direct` goes past any proxy."""

    def __init__(self, url: str, key: str | None, timeout: float, *, direct: bool) -> None:
        self.clock = SharedClock()
        self._url, self._timeout = urlsplit(url), timeout
        # Never unset, or the client would send OPENAI_API_KEY to any server.
        self._key = key or "none"
        self._headers = {"Authorization": f"Bearer {self._key}", "Content-Type": "application/json"}
        is_proxied = not direct and getproxies().keys() & {"http", "all"} and not proxy_bypass(self._url.netloc)
        self._is_plain = self._url.scheme == "http" and not is_proxied
        self._idle: list[HTTPConnection] = []
        self._client: Any = None
        self._lock = threading.Lock()

    def ask(self, route: str, body: dict[str, Any] | None = None, *, beside_v1: bool = False) -> str:
        """The text of the reply to a POST, or to a GET if there is no body. A server's own routes are `beside_v1`."""
        base = self._url.path.rstrip("/")
        path = quote(f"{base.removesuffix('/v1') if beside_v1 else base}/{route}", safe="/%:@")
        status, text, retry_after = (self._by_socket if self._is_plain else self._by_client)(path, body)
        if 300 <= status < 400:
            self._is_plain = False
            status, text, retry_after = self._by_client(path, body)
        if status >= 300:
            raise read_fault(text, status, retry_after)
        return text

    def close(self) -> None:
        while self._idle:
            self._idle.pop().close()
        if self._client:
            self._client.close()

    def _by_socket(self, path: str, body: dict[str, Any] | None) -> tuple[int, str, str]:
        data = None if body is None else json.dumps(body, separators=(",", ":")).encode()
        line = self._open_line()
        try:
            line.request("POST" if data else "GET", path, data, self._headers)
            response = line.getresponse()
            text = response.read().decode(errors="replace")
        except (OSError, HTTPException, ValueError) as error:
            line.close()
            if isinstance(error, TimeoutError):
                raise Fault("Request timed out.") from None
            # A ValueError would quote the header that holds the key.
            cause = error.strerror if isinstance(error, OSError) and error.strerror else type(error).__name__
            raise Fault(f"Connection error ({cause}).", "unreachable") from None
        self._idle.append(line)
        return response.status, text, response.getheader("Retry-After", "")

    def _open_line(self) -> HTTPConnection:
        try:
            line = self._idle.pop()
        except IndexError:
            return HTTPConnection(self._url.hostname or "", self._url.port or 80, timeout=self._timeout)
        if line.sock and _was_closed(line.sock):
            line.close()  # it connects again when it is used
        return line

    def _by_client(self, path: str, body: dict[str, Any] | None) -> tuple[int, str, str]:
        import httpx2
        import openai

        origin = f"{self._url.scheme}://{self._url.netloc}"
        with self._lock:  # The client's own retries cannot tell an exhausted quota from a rate limit.
            self._client = self._client or openai.OpenAI(
                base_url=origin, api_key=self._key, timeout=self._timeout, max_retries=0
            )
        try:
            if body is None:
                response = self._client.get(path, cast_to=httpx2.Response)
            else:
                response = self._client.post(path, body=body, cast_to=httpx2.Response)
        except openai.APIStatusError as error:
            response = error.response
        except openai.OpenAIError as error:
            kind = type(error)
            raise Fault(str(error), "unreachable" if kind is openai.APIConnectionError else "transient") from None
        return response.status_code, response.text, response.headers.get("retry-after", "")


def _was_closed(idle: socket.socket) -> bool:
    """Servers close a connection that has been idle for a few seconds. Only then is there anything to read."""
    timeout = idle.gettimeout()
    idle.setblocking(False)
    try:
        idle.recv(1, socket.MSG_PEEK)
    except OSError as error:
        return not isinstance(error, BlockingIOError)
    finally:
        idle.settimeout(timeout)
    return True


class SharedClock:
    """While n calls are under way, each is charged 1/n of the time. The charges add up to the server's busy time."""

    def __init__(self, now: Callable[[], float] = time.perf_counter) -> None:
        self._now, self._lock = now, threading.Lock()
        self._calls, self._read_at, self._share = 0, 0.0, 0.0

    @contextmanager
    def charging(self, charges: list[float]) -> Iterator[None]:
        """Adds the block's seconds to `charges`, however it ends."""
        start = self._read(+1)
        try:
            yield
        finally:
            charges.append(self._read(-1) - start)

    def _read(self, change: int) -> float:
        with self._lock:
            now = self._now()
            if self._calls:
                self._share += (now - self._read_at) / self._calls
            self._calls, self._read_at = self._calls + change, now
            return self._share

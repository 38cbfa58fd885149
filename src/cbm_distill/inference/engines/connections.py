"""JSON requests to one server, and each call's share of that server's time."""

import http.client
import json
import re
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any, NamedTuple
from urllib.parse import quote, urlsplit
from urllib.request import getproxies, proxy_bypass

import httpx2

from cbm_distill.errors import InputError, first_line
from cbm_distill.inference.engines.server_faults import Fault, read_fault

KEEP_ALIVE_SECONDS = 5
"""A socket that was idle for longer is not used again, because its server may be about to close it."""


class Response(NamedTuple):
    """What a server sent back for one request."""

    status: int
    content: bytes
    retry_after: str


class Connection:
    """Requests to one server, from many threads. With `direct`, the environment's proxies are ignored.

    One process feeds every GPU of a cluster, so a request must take little CPU. Plain HTTP with no proxy, which is how
    one's own servers are reached, goes through `http.client`, at a third of httpx's cost. httpx does all the rest. A
    shared client goes through all of its sockets for each request, so each request under way borrows one of its own.
    """

    def __init__(self, url: str, key: str | None, timeout: float, *, direct: bool) -> None:
        """Prepare to send requests under a base URL. No socket is opened before the first."""
        self.clock = SharedClock()
        self._base_url = urlsplit(url)
        self._timeout = timeout
        self._direct = direct
        self._headers = {
            "Authorization": f"Bearer {key or 'none'}",  # some servers want a key, and take any
            "Content-Type": "application/json",
            "Accept": "application/json",
            "User-Agent": "cbm-distill",
        }
        self._urls: dict[tuple[str, bool], httpx2.URL] = {}
        self._is_plain = self._base_url.scheme == "http" and (direct or not _has_proxy(self._base_url.netloc))
        self._idle_clients: list[httpx2.Client] = []
        self._idle_sockets: list[tuple[http.client.HTTPConnection, float]] = []
        """Each with the time at which its last request ended."""
        self._tls_context = cache(httpx2.create_ssl_context)  # reading the certificates takes as long as 100 requests
        self._lock = threading.Lock()

    def ask(self, route: str, body: dict[str, Any] | None = None, *, beside_v1: bool = False) -> str:
        """POST the body as JSON, or GET if there is none, and return the reply's text. Raise `Fault` if that fails.

        With `beside_v1`, the route is one of the server's own, such as /tokenize, and is not under /v1.
        Redirects are followed, and the key is not sent on to another host.
        """
        method = "GET" if body is None else "POST"
        content = None if body is None else json.dumps(body, separators=(",", ":")).encode()
        try:
            url = self._url(route, beside_v1)
            if self._is_plain and url.host and not url.userinfo:
                response = self._send_plain(method, url, content)
            else:
                response = self._send_by_httpx(httpx2.Request(method, url, headers=self._headers, content=content))
        except (httpx2.HTTPError, httpx2.InvalidURL, http.client.HTTPException, OSError, ValueError) as error:
            raise _connection_fault(error) from None
        text = response.content.decode(errors="replace")
        if response.status >= 300:
            raise read_fault(text, response.status, response.retry_after)
        return text

    def close(self) -> None:
        """Close the sockets that no request is using."""
        with suppress(IndexError):  # another thread may take the last one
            while True:
                self._idle_clients.pop().close()
        with suppress(IndexError):
            while True:
                connection, _ = self._idle_sockets.pop()
                connection.close()

    def _send_plain(self, method: str, url: httpx2.URL, content: bytes | None) -> Response:
        """Send a request with `http.client`, and return the response. httpx follows a redirect, and decompresses."""
        connection = self._borrow_socket(url)
        try:
            with _exchange(connection, method, url.raw_path.decode(), content, self._headers) as reply:
                body = reply.read()
            if reply.status < 200:
                self._is_plain = False  # so the next try is by httpx, which waits for the final response
                raise http.client.UnknownProtocol("an interim response")
        except BaseException:
            connection.close()
            raise
        self._idle_sockets.append((connection, time.monotonic()))
        if reply.status in (301, 302, 303, 307, 308) and "Location" in reply.headers:
            request = httpx2.Request(method, url, headers=self._headers, content=content)
            return self._send_by_httpx(_redirected(request, reply.status, reply.headers["Location"]))
        encoding = reply.headers["Content-Encoding"]
        if encoding:
            body = httpx2.Response(reply.status, headers={"Content-Encoding": encoding}, content=body).content
        return Response(reply.status, body, reply.headers.get("Retry-After", ""))

    def _borrow_socket(self, url: httpx2.URL) -> http.client.HTTPConnection:
        """Return a connection to the URL's server that no request is using. One that is closed opens on first use."""
        try:
            connection, idle_since = self._idle_sockets.pop()
        except IndexError:
            return _OneWriteConnection(url.host, url.port or 80, timeout=self._timeout)
        if time.monotonic() - idle_since > KEEP_ALIVE_SECONDS:
            connection.close()
        return connection

    def _send_by_httpx(self, request: httpx2.Request) -> Response:
        """Send a request with a client that no other request is using, and return the response after any redirects."""
        try:
            client = self._idle_clients.pop()
        except IndexError:
            client = self._open_client()
        try:
            reply = client.send(request)
        finally:
            self._idle_clients.append(client)
        return Response(reply.status_code, reply.content, reply.headers.get("Retry-After", ""))

    def _url(self, route: str, beside_v1: bool) -> httpx2.URL:
        """Return the route's whole URL, which is parsed only once."""
        if (route, beside_v1) not in self._urls:
            prefix = self._base_url.path.rstrip("/")
            if beside_v1:
                prefix = prefix.removesuffix("/v1")
            path = quote(f"{prefix}/{route}", safe="/%:@")
            self._urls[route, beside_v1] = httpx2.URL(f"{self._base_url.scheme}://{self._base_url.netloc}{path}")
        return self._urls[route, beside_v1]

    def _open_client(self) -> httpx2.Client:
        """Return a new client with the environment's proxies and certificates, unless the connection is direct.

        Unusable settings there are an error only for a server that needs them.
        """

        def new_client(trust_env: bool) -> httpx2.Client:
            """Return a client that follows redirects and shares this connection's TLS context."""
            with self._lock:
                tls = self._tls_context(trust_env=trust_env)
            return httpx2.Client(verify=tls, trust_env=trust_env, timeout=self._timeout, follow_redirects=True)

        try:
            return new_client(trust_env=not self._direct)
        except (ImportError, OSError, ValueError, httpx2.InvalidURL) as error:
            if self._base_url.scheme == "http" and not _has_proxy(self._base_url.netloc):
                return new_client(trust_env=False)
            # The error's own words may quote a proxy's password.
            raise InputError(
                f"The proxy or certificate settings cannot be used to reach {self._base_url.netloc} "
                f"({type(error).__name__}). Check HTTP_PROXY, HTTPS_PROXY, ALL_PROXY, NO_PROXY and SSL_CERT_FILE. "
                "A SOCKS proxy needs `pip install socksio`."
            ) from None


class _OneWriteConnection(http.client.HTTPConnection):
    """Sends a request's headers and body together. Each write passes the interpreter to another thread and back."""

    _unsent = b""

    def send(self, data: Any) -> None:
        """Hold back a part of the request until its response is asked for."""
        self._unsent += data

    def getresponse(self) -> http.client.HTTPResponse:
        """Send all of the request that was held back, and return the server's response."""
        request = self._unsent
        self._unsent = b""
        super().send(request)
        return super().getresponse()


def _has_proxy(address: str) -> bool:
    """Return whether the environment sends plain HTTP for a host and port through a proxy."""
    return bool(getproxies().keys() & {"http", "all"}) and not proxy_bypass(address)


def _exchange(
    connection: http.client.HTTPConnection, method: str, path: str, content: bytes | None, headers: dict[str, str]
) -> http.client.HTTPResponse:
    """Send a request, and return the response with its body unread.

    If a socket that was kept open turns out to have been closed by the server, the request goes again on a new one.
    """
    if connection.sock:
        try:
            connection.request(method, path, content, headers)
            return connection.getresponse()
        except ConnectionError:
            connection.close()
    connection.request(method, path, content, headers)
    return connection.getresponse()


def _redirected(request: httpx2.Request, status: int, location: str) -> httpx2.Request:
    """Return the request that follows a plain HTTP one after a redirect. Only 307 and 308 keep the method and body.

    The key goes along only to the same server, or to the same host when the default port gives way to HTTPS's.
    """
    source = request.url
    target = source.join(location)
    is_upgrade = source.port is None and target.scheme == "https"
    keeps_key = target.host == source.host and target.port == source.port and (target.scheme == "http" or is_upgrade)
    dropped = {"host", "content-length"} if keeps_key else {"host", "content-length", "authorization"}
    headers = {name: value for name, value in request.headers.items() if name not in dropped}
    if status in (307, 308):
        return httpx2.Request(request.method, target, headers=headers, content=request.content)
    return httpx2.Request("GET", target, headers=headers)


def _connection_fault(error: Exception) -> Fault:
    """Return the `Fault` for a request that got no reply: transient after a timeout, and otherwise unreachable."""
    if isinstance(error, httpx2.TimeoutException | TimeoutError):
        return Fault("Request timed out.")
    cause = type(error).__name__
    # Only these are quoted, because a protocol error may show the header that holds the key.
    if isinstance(error, httpx2.NetworkError | OSError) and str(error):
        cause = re.sub(r"^\[Errno -?\d+\] ", "", first_line(error)).rstrip(".")
    return Fault(f"Connection error ({cause}).", "unreachable")


class SharedClock:
    """Divides a server's time among the calls that it has at once, as a local model's is divided among a batch.

    While n calls are under way, each is charged 1/n of the time, so the charges add up to the server's busy time.
    """

    def __init__(self, now: Callable[[], float] = time.perf_counter) -> None:
        self._now = now
        self._lock = threading.Lock()
        self._calls_under_way = 0
        self._last_tick = 0.0
        self._seconds_per_call = 0.0

    @contextmanager
    def charging(self, charges: list[float]) -> Iterator[None]:
        """Append the block's share of the server's seconds to `charges`, however the block ends."""
        start = self._tick(+1)
        try:
            yield
        finally:
            charges.append(self._tick(-1) - start)

    def _tick(self, change: int) -> float:
        """Count a call in (+1) or out (-1). Return the seconds charged to a call that was under way all along."""
        with self._lock:
            now = self._now()
            if self._calls_under_way:
                self._seconds_per_call += (now - self._last_tick) / self._calls_under_way
            self._calls_under_way += change
            self._last_tick = now
            return self._seconds_per_call

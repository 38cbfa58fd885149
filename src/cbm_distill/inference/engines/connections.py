"""JSON requests to one server, and each call's share of that server's time."""

import json
import re
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any
from urllib.parse import quote, urlsplit
from urllib.request import getproxies, proxy_bypass

import httpx2

from cbm_distill.errors import InputError, first_line
from cbm_distill.inference.engines.server_faults import Fault, read_fault


class Connection:
    """Requests to one server, from many threads. With `direct`, the environment's proxies are ignored.

    One process feeds every GPU of a cluster, so a request must take little CPU. A shared client goes through all of
    its sockets for each request. So each request under way borrows a client of its own, which keeps its socket open.
    """

    def __init__(self, url: str, key: str | None, timeout: float, *, direct: bool) -> None:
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
        self._idle_clients: list[httpx2.Client] = []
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
            client = self._idle_clients.pop()
        except IndexError:
            client = self._open_client()
        try:
            request = httpx2.Request(method, self._url(route, beside_v1), headers=self._headers, content=content)
            response = client.send(request)
        except (httpx2.HTTPError, httpx2.InvalidURL, OSError, ValueError) as error:
            raise _connection_fault(error) from None
        finally:
            self._idle_clients.append(client)
        text = response.content.decode(errors="replace")
        if response.status_code >= 300:
            raise read_fault(text, response.status_code, response.headers.get("Retry-After", ""))
        return text

    def close(self) -> None:
        """Close the sockets that no request is using."""
        with suppress(IndexError):  # another thread may take the last one
            while True:
                self._idle_clients.pop().close()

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
            is_proxied = getproxies().keys() & {"http", "all"} and not proxy_bypass(self._base_url.netloc)
            if self._base_url.scheme == "http" and not is_proxied:
                return new_client(trust_env=False)
            # The error's own words may quote a proxy's password.
            raise InputError(
                f"The proxy or certificate settings cannot be used to reach {self._base_url.netloc} "
                f"({type(error).__name__}). Check HTTP_PROXY, HTTPS_PROXY, ALL_PROXY, NO_PROXY and SSL_CERT_FILE. "
                "A SOCKS proxy needs `pip install socksio`."
            ) from None


def _connection_fault(error: Exception) -> Fault:
    """Return the `Fault` for a request that got no reply: transient after a timeout, and otherwise unreachable."""
    if isinstance(error, httpx2.TimeoutException):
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

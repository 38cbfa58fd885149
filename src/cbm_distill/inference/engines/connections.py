"""Every HTTP request that this package makes itself, and each call's share of a server's time."""

import json
import ssl
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any
from urllib.parse import unquote, urlsplit
from urllib.request import getproxies, proxy_bypass

import urllib3
from urllib3.connection import HTTPConnection, HTTPSConnection
from urllib3.exceptions import HTTPError

from cbm_distill.errors import InputError, first_line
from cbm_distill.inference.engines.server_faults import Fault, read_fault

_HEADERS = {"User-Agent": "cbm-distill", "Content-Type": "application/json"}
_REDIRECTS_ONLY = urllib3.Retry(
    total=None, connect=0, read=False, other=0, redirect=20, remove_headers_on_redirect=("Authorization", "x-api-key")
)


class Connection:
    """Requests to one server, from many threads. With `direct`, the environment's proxies are ignored."""

    def __init__(self, url: str, key: str | None, timeout: float, *, direct: bool, sockets: int = 1) -> None:
        """Prepare to send requests under a base URL, keeping up to `sockets` open. None is opened before the first."""
        self.clock = SharedClock()
        self._url = url.rstrip("/")
        self._pools = _open_pools(url, timeout, direct=direct, sockets=sockets)
        # One process feeds every GPU of a cluster, and searching for the host's pool takes a tenth of a call's CPU.
        self._find_pool = cache(self._pools.connection_from_host)
        self._pools.connection_from_host = self._find_pool  # type: ignore[assignment, method-assign]
        # Some servers want a key, and take any.
        self._headers = _HEADERS | {"Authorization": f"Bearer {key or 'none'}", "Accept": "application/json"}

    def ask(self, route: str, body: dict[str, Any] | None = None, *, beside_v1: bool = False) -> str:
        """POST the body as JSON, or GET if there is none, and return the reply's text. Raise `Fault` if that fails.

        With `beside_v1`, the route is one of the server's own, such as /tokenize, and is not under /v1.
        """
        base = self._url.removesuffix("/v1") if beside_v1 else self._url
        response = _send(self._pools, "GET" if body is None else "POST", f"{base}/{route}", self._headers, body)
        text = response.data.decode(errors="replace")
        if response.status >= 300:
            raise read_fault(text, response.status, response.headers.get("Retry-After", ""))
        return text

    def close(self) -> None:
        """Close the sockets that no request is using."""
        self._find_pool.cache_clear()
        self._pools.clear()


def request(
    method: str,
    url: str,
    *,
    timeout: float,
    headers: dict[str, str] | None = None,
    body: object = None,
    direct: bool = False,
) -> urllib3.BaseHTTPResponse:
    """Send one request, with any body as JSON, and return the response of whatever status. Raise `Fault` if none comes.

    With `direct`, the environment's proxies are ignored.
    """
    with _open_pools(url, timeout, direct=direct) as pools:
        return _send(pools, method, url, _HEADERS | (headers or {}), body)


def _send(
    pools: urllib3.PoolManager, method: str, url: str, headers: dict[str, str], body: object
) -> urllib3.BaseHTTPResponse:
    """Send a request, with any body as JSON, and return the response after any redirects, which drop a key elsewhere.

    With no response, raise a `Fault`: transient after a timeout, and otherwise unreachable.
    """
    content = None if body is None else json.dumps(body, separators=(",", ":")).encode()
    try:
        return pools.urlopen(method, url, body=content, headers=headers, retries=_REDIRECTS_ONLY)
    except (HTTPError, OSError, ValueError) as error:
        cause: BaseException = error
        while isinstance(cause, HTTPError) and (inner := cause.__cause__ or cause.__context__):
            cause = inner
    if isinstance(cause, TimeoutError):
        raise Fault("Request timed out.")
    reason = type(cause).__name__
    if isinstance(cause, OSError):  # any other may quote the header that holds the key
        reason = cause.strerror or first_line(cause)
    raise Fault(f"Connection error ({reason.rstrip('.')}).", "unreachable")


def _open_pools(url: str, timeout: float, *, direct: bool, sockets: int = 1) -> urllib3.PoolManager:
    """Return urllib3's socket pools for a URL, behind the proxy that the environment names for it, unless `direct`."""
    address = urlsplit(url)
    options: dict[str, Any] = {"timeout": timeout, "maxsize": sockets}
    if address.scheme == "https":
        options["ssl_context"] = ssl.create_default_context()  # or each socket would read the certificates again
    proxies = getproxies()
    proxy = proxies.get(address.scheme) or proxies.get("all")
    if direct or not proxy or proxy_bypass(address.netloc):
        pools = urllib3.PoolManager(**options)
    else:
        pools = _open_proxy_pools(proxy if "://" in proxy else f"http://{proxy}", options)
    if type(pools) in (urllib3.PoolManager, urllib3.ProxyManager):  # a SOCKS proxy has its own kind of pool
        pools.pool_classes_by_scheme = {"http": _PlainPool, "https": _TlsPool}
    return pools


def _open_proxy_pools(proxy: str, options: dict[str, Any]) -> urllib3.PoolManager:
    """Return urllib3's socket pools behind an HTTP or SOCKS proxy, logging in with any password in the proxy's URL."""
    try:
        login = unquote(urllib3.util.parse_url(proxy).auth or "")
        if proxy.startswith("socks"):
            from urllib3.contrib.socks import SOCKSProxyManager

            user, _, password = login.partition(":")
            return SOCKSProxyManager(proxy, user or None, password or None, **options)
        headers = urllib3.make_headers(proxy_basic_auth=login or None)
        return urllib3.ProxyManager(proxy, proxy_headers=headers, **options)
    except (HTTPError, ImportError, ValueError) as error:  # whose own words may quote the proxy's password
        raise InputError(
            f"The proxy settings cannot be used ({type(error).__name__}). "
            "Check HTTP_PROXY, HTTPS_PROXY, ALL_PROXY and NO_PROXY. A SOCKS proxy needs `pip install pysocks`."
        ) from None


class _FinalResponse(HTTPConnection.response_class):  # type: ignore[misc, valid-type]
    """urllib3 would take an interim response, such as 102 Processing, for the answer."""

    def begin(self) -> None:
        """Read the status and headers of the server's final response, passing over any interim ones."""
        super().begin()
        while self.status < 200:
            self.headers = None
            super().begin()


class _PlainPool(urllib3.HTTPConnectionPool):
    class ConnectionCls(HTTPConnection):
        """Sends a request in one write, because each write passes the interpreter to another thread and back."""

        response_class = _FinalResponse

        def request(self, *arguments: Any, **options: Any) -> None:
            """Send a request's headers and body together."""
            self._unsent: list[bytes] = []
            super().request(*arguments, **options)
            super().send(b"".join(self._unsent))

        def send(self, data: Any) -> None:
            """Hold back a part of the request until it is whole."""
            self._unsent.append(data)


class _TlsPool(urllib3.HTTPSConnectionPool):
    class ConnectionCls(HTTPSConnection):
        response_class = _FinalResponse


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

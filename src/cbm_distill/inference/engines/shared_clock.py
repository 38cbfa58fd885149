"""Divides a server's time among the calls that it has at once, as a local model's is divided among a batch."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager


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

"""A vLLM server's output, kept whole and without secrets."""

import os
import re
import threading
import time
import uuid
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import TextIO

LINES_SHOWN = 25
_SECRET_NAME = re.compile(r"(?:^|_)(?:TOKEN|KEY|SECRET|PASSWORD|PASSWD|CREDENTIALS?)$")
_URL_PASSWORD = re.compile(r"(?<=://)[^/@\s]+@")
_SHORTEST_SECRET = 8


class ServerLog:
    """The server writes to `pipe`, and not to the file, so that not even a killed run leaves a key there."""

    def __init__(self, folder: str | None, name: str, environment: Mapping[str, str]) -> None:
        values = (value for variable, value in environment.items() if _SECRET_NAME.search(variable))
        self._secrets = sorted((value for value in values if len(value) >= _SHORTEST_SECRET), key=len, reverse=True)
        self._tail = deque[str](maxlen=LINES_SHOWN)
        self._file: TextIO | None = None
        self._where = ""
        if folder:
            path = Path(folder, f"vllm-{name}-{time.strftime('%Y%m%d-%H%M%S')}-{uuid.uuid4().hex[:4]}.log")
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                self._file, self._where = path.open("w", encoding="utf-8", buffering=1), f", which is in {path},"
            except OSError as error:
                self._where = f", which its node could not write to {folder} ({error.strerror}),"
        source, self.pipe = os.pipe()
        self._reader = threading.Thread(target=self._copy, args=(source,), daemon=True)
        self._reader.start()

    def finish(self) -> str:
        """Once the server has ended: its last lines, for a message."""
        self._reader.join(timeout=5)
        return "\n  ".join([f"Its log{self._where} ends:", *list(self._tail)])

    def _copy(self, source: int) -> None:
        with os.fdopen(source, encoding="utf-8", errors="replace") as lines:
            for line in lines:
                clean = _URL_PASSWORD.sub("[key]@", line)
                for secret in self._secrets:
                    clean = clean.replace(secret, "[key]")
                self._tail.append(clean.rstrip())
                if self._file:
                    with suppress(OSError):  # the run reports a full disk; an unread pipe would hang the server
                        self._file.write(clean)
        if self._file:
            with suppress(OSError):
                self._file.close()

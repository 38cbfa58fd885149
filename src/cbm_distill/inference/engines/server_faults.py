"""What went wrong with a request, from whichever shape and wording its server gives an error."""

import json
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from email.utils import parsedate_to_datetime
from typing import Any, Literal, TypeAlias

from cbm_distill.models.model import Messages

Kind: TypeAlias = Literal["transient", "unreachable", "refused", "too long", "moderated", "no quota", "no access"]
_TRANSIENT = (408, 409, 424, 425, 429)
"""424 is TGI's status for a generation that broke down."""
_CODE_FIELDS = ("code", "type", "status", "reason", "error_code", "quotaId")
# "You exceeded your current quota" is not here, because Gemini also says it of a limit for each minute.
_NO_QUOTA = re.compile(
    r"insufficient_quota|credit_balance|(?:spend|usage)_limit_(?:exceeded|reached)|budget_exceeded"
    r"|credit balance is too low|reached your specified (?:\w+ )?API usage limit|PerDayPerProject"
)
_BAD_KEY = re.compile(r"api[ _]key[ _](?:not valid|invalid|expired)|(?:valid|incorrect)[ _]api[ _]key", re.IGNORECASE)
_TOO_LONG = re.compile(
    r"context[ _](?:length|size|window|limit)|maximum (?:model|prompt) length|(?:prompt|input) is too long"
    r"|input token count.{0,40}exceeds|`inputs` (?:tokens \+|must have less than)|reduce the length of the messages",
    re.IGNORECASE,
)
_MODERATED = re.compile(
    r"content[ _]?(?:filter|(?:management )?policy)|moderation|guardrail|(?:input|prompt|content) was flagged"
    r"|invalid_prompt|prohibited_content|data_?inspection_?failed|content exists risk",
    re.IGNORECASE,
)


class Fault(Exception):
    """A request that gave no answer. `wait` is how many seconds the server asks for before the next try."""

    def __init__(self, words: str, kind: Kind = "transient", wait: float | None = None) -> None:
        super().__init__(words)
        self.kind, self.wait = kind, wait


@contextmanager
def expecting(what: str, kind: Kind = "transient") -> Iterator[None]:
    """Around the reading of a reply, which may have any shape."""
    try:
        yield
    except (AttributeError, LookupError, TypeError, ValueError):
        raise Fault(f"its reply is not {what}.", kind) from None


@contextmanager
def unless_refused() -> Iterator[None]:
    """For a request that the call can do without."""
    try:
        yield
    except Fault as fault:
        if fault.kind not in ("refused", "too long", "moderated"):
            raise


def read_fault(text: str, status: int, retry_after: str = "") -> Fault:
    """Only an error's message and codes are judged, because its other fields may quote the prompt."""
    body = _parsed(text)
    words = " ".join((_words(body) or text).split())
    codes = list(_values(body, _CODE_FIELDS))
    if status < 400:  # a gateway that has already sent 200 puts the true status in the body
        status = next((int(code) for code in codes if re.fullmatch(r"[45]\d\d", code)), status)
    wait = _seconds(retry_after or next(_values(body, ("retryDelay",)), "").removesuffix("s"))
    return Fault(f"{words} (HTTP {status}).".lstrip(), _kind(status, " ".join([words, *codes])), wait)


def _kind(status: int, said: str) -> Kind:
    if status == 402 or _NO_QUOTA.search(said):
        return "no quota"
    if status >= 500 or status in _TRANSIENT:
        return "transient"
    if status in (401, 404) or _BAD_KEY.search(said):
        return "no access"
    if status == 413 or _TOO_LONG.search(said):
        return "too long"
    if _MODERATED.search(said):
        return "moderated"
    if status == 403 and "logprobs" not in said.lower():  # OpenAI refuses that field with a 403, to a good key
        return "no access"
    return "refused" if status >= 400 else "transient"


def _parsed(text: str) -> Any:
    try:
        return json.loads(text)
    except ValueError:
        return text


def _words(body: Any) -> str:
    """The server's own message, with the field that it is about where only `param` or `loc` names that."""
    if isinstance(body, list):
        return "; ".join(filter(None, map(_words, body)))
    if not isinstance(body, dict):
        return body if isinstance(body, str) else ""
    found = (_words(body.get(name)) for name in ("message", "msg", "detail", "error"))
    words = next(filter(None, found), "")
    if isinstance(more := body.get("metadata"), dict) and isinstance(more.get("raw"), str):  # behind OpenRouter
        words += f": {_words(_parsed(more['raw']))}"
    place = body.get("param") or body.get("loc")
    field = place[-1] if isinstance(place, list) and place else place
    return f"{field}: {words}" if isinstance(field, str) and field not in words else words


def _values(body: Any, names: tuple[str, ...]) -> Iterator[str]:
    """Of the fields with these names, at any depth."""
    for name, value in body.items() if isinstance(body, dict) else enumerate(body if isinstance(body, list) else ()):
        if name in names and isinstance(value, str | int):
            yield str(value)
        yield from _values(value, names)


def _seconds(asked: str) -> float | None:
    """A wait is given in seconds or as a date."""
    for read in (float, lambda date: parsedate_to_datetime(date).timestamp() - time.time()):
        with suppress(ValueError):
            return max(0.0, read(asked))
    return None


SHORT_BYTES = 1000
"""A prompt under this fits any context."""
MOST_BYTES_PER_TOKEN = 12
SMALLEST_CUT = 256
"""A turn is never cut to fewer tokens. A lower count is a cache's, or made up."""
_USUAL_CUTS = {2**power + kept for power in range(11, 21) for kept in range(4)}
"""A usual context, or half of one and the few tokens that are kept from the prompt's start."""
_PADDING = " 1 2 3"


def looks_cut(messages: Messages, counted: int) -> bool:
    return _can_tell(messages, counted) and (counted < _fewest_tokens(messages) or counted in _USUAL_CUTS)


def was_cut(messages: Messages, counted: int, count: Callable[[Messages], int], *, known_to_cut: bool) -> bool:
    """`count` asks the server how many tokens another prompt has."""
    if not (_can_tell if known_to_cut else looks_cut)(messages, counted):
        return False
    oldest = next((place for place, (role, _) in enumerate(messages) if role != "system"), 0)
    role, content = messages[oldest]
    if count((*messages[:oldest], (role, content + _PADDING), *messages[oldest + 1 :])) != counted:
        return False
    # A server may also give every prompt the same count.
    return counted < _fewest_tokens(messages) or count((("user", _PADDING),)) < counted


def _can_tell(messages: Messages, counted: int) -> bool:
    is_long = sum(_size(content) for _, content in messages) >= SHORT_BYTES
    return is_long and counted >= min(SMALLEST_CUT, _fewest_tokens(messages[-1:]))


def _fewest_tokens(messages: Messages) -> int:
    """A word takes a token at least. Bytes give the bound for scripts that have no spaces."""
    words = [word for _, content in messages for word in content.split()]
    return max(1, len(words), _size("".join(words)) // MOST_BYTES_PER_TOKEN)


def _size(text: str) -> int:
    return len(text.encode(errors="replace"))

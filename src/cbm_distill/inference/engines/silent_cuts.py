"""Notices that a server cut a prompt and did not say so, from the number of tokens that it counted.

Ollama drops the oldest turns, and then the start of what is left. A count only raises the doubt, since languages and
caches change it too. What settles it is that a longer prompt gets the very same count.
"""

from collections.abc import Callable

from cbm_distill.models.model import Messages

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

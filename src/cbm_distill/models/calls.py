"""What goes to a model and what comes back."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, Protocol, TypeAlias, TypeVar

from cbm_distill.files import fingerprint

T = TypeVar("T")
Messages: TypeAlias = tuple[tuple[str, str], ...]
"""A conversation, as (role, content) pairs."""


@dataclass(frozen=True, slots=True)
class Model:
    """One pinned set of weights, and how to reach it."""

    path: str
    """A Hub id, a folder, or a served model's name."""
    revision: str
    """A Hub commit, or a folder's content hash."""
    precision: str = "float32"
    engine: Literal["transformers", "server"] = "transformers"
    is_folder: bool = False
    parameters: int | None = None
    trust_remote_code: bool = False
    base_url: str | None = None
    api_key_env: str | None = None

    @property
    def identity(self) -> tuple[str | None, ...]:
        """What decides the replies. A folder's place does not, so a run can move."""
        return (self.engine, self.base_url, None if self.is_folder else self.path, self.revision, self.precision)


@dataclass(frozen=True, slots=True)
class Call:
    """One request: generate a reply, score each of `options` as the reply, or embed the last message."""

    model: Model
    kind: Literal["generate", "score", "embed"]
    messages: Messages
    options: tuple[str, ...] = ()
    max_tokens: int = 0
    temperature: float = 0.0
    seed: int = 0
    cuttable: tuple[str, ...] = ()
    """Passages of the messages that may be shortened if the prompt does not fit, the most expendable first."""
    speaker: str = field(default="", compare=False)
    purpose: str = field(default="", compare=False)
    """With `speaker`, a label for the trace. Neither is part of the key."""

    @property
    def key(self) -> str:
        sampling = (self.max_tokens, float(self.temperature), self.seed if self.temperature else 0)
        return fingerprint((self.kind, self.model.identity, self.messages, self.options, sampling, self.cuttable))


@dataclass(frozen=True, slots=True)
class Reply:
    text: str = ""
    values: tuple[float, ...] = ()
    """Each option's log-probability, or the embedding."""
    prompt_tokens: int = 0
    reply_tokens: int = 0
    seconds: float = 0.0
    cut_off: bool = False
    shortened: bool = False


Task: TypeAlias = Generator[Sequence[Call], Sequence[Reply], T]
"""Yields the calls that it wants, is sent their replies in the same order, and returns its result."""


class Engine(Protocol):
    def run(self, calls: Sequence[Call]) -> Iterator[dict[int, Reply]]:
        """Answer every call. Yields each batch as it finishes, by index into `calls`."""


def one_call(call: Call) -> Task[Reply]:
    (reply,) = yield [call]
    return reply


def embed(model: Model, text: str) -> Task[tuple[float, ...]]:
    reply = yield from one_call(Call(model, "embed", (("user", text),), cuttable=(text,), purpose="embed"))
    return reply.values

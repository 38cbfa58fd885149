"""The engine for OpenAI-compatible servers, such as vLLM, llama.cpp, Ollama or a hosted API."""

import itertools
import os
import queue
import random
import re
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from email.utils import parsedate_to_datetime
from functools import partial
from typing import Any

import openai

from cbm_distill.errors import CbmError, InputError, first_line
from cbm_distill.models.calls import Batch, Call, Engine, Failure, Messages, Model, Reply
from cbm_distill.models.chat import shorten
from cbm_distill.models.engines import option_scores
from cbm_distill.models.engines.completions import BadReply, complete

FIRST_WAIT_SECONDS = 0.5
LONGEST_WAIT_SECONDS = 600
TOP_LOGPROBS = 20
"""vLLM's cap, and OpenAI's."""
_TOO_LONG = re.compile(r"context[ _](?:length|size|window)|maximum model length", re.IGNORECASE)
_NO_QUOTA = re.compile(r"insufficient_quota|credit_balance|(?:spend|usage)_limit_exceeded")
_TRANSIENT = (408, 409, 425, 429)


class ServerEngine(Engine):
    def __init__(self, model: Model, key: str | None = None) -> None:
        self._model, self._serving = model, model.serving
        self._where = f"{model.path} at {model.base_url}"
        # Only the named variable is read. The client would otherwise send OPENAI_API_KEY to any server.
        self._key = key or (os.environ.get(model.api_key_env, "").strip() if model.api_key_env else None)
        if model.api_key_env and not self._key:
            raise InputError(f"{model.path} takes its key from {model.api_key_env}, which is not set. Export it.")
        direct = openai.DefaultHttpxClient(trust_env=False) if model.engine == "vllm" else None  # past any proxy
        # The client's own retries cannot tell an exhausted quota from a rate limit.
        self._clients = [
            openai.OpenAI(
                base_url=url,
                api_key=self._key or "none",
                timeout=self._serving.timeout,
                max_retries=0,
                http_client=direct,
            )
            for url in (model.base_url, *self._serving.other_urls)
        ]
        self._turn = itertools.count()
        self._owner: str | None = None
        self._has_logprobs = "logprobs" not in self._serving.omit
        self._has_answered = False
        self._halted = threading.Event()

    def run(self, calls: Sequence[Call]) -> Iterator[Batch]:
        """After a fatal fault or `halt`, nothing more is sent, and the calls under way are still handed over."""
        if any(call.kind == "embed" for call in calls):
            raise InputError(f"{self._where} is a served model, and cannot embed. Name a local one.")
        self._halted = halted = threading.Event()
        if self._owner is None and any(call.kind == "score" for call in calls):
            self._owner = self._ask_owner()
        waiting, done = iter(list(enumerate(calls))), queue.SimpleQueue[Any]()

        def work() -> None:
            try:
                while not halted.is_set() and (item := next(waiting, None)):
                    if result := self._answer(item[1]):
                        handed_over = threading.Event()
                        done.put((item[0], result, handed_over))
                        handed_over.wait()  # or a spending cap would learn of a call only after more were sent
            except Exception as error:
                halted.set()
                done.put(error)
            done.put(None)

        # Daemon threads, so that Ctrl-C does not wait for a server that hangs.
        workers = min(len(calls), self._serving.concurrency * len(self._clients))
        for _ in range(workers):
            threading.Thread(target=work, daemon=True).start()
        fatal = None
        try:
            while workers:
                items = [done.get(), *(done.get() for _ in range(done.qsize()))]
                workers -= items.count(None)
                fatal = fatal or next((item for item in items if isinstance(item, Exception)), None)
                if answered := [item for item in items if isinstance(item, tuple)]:
                    yield {index: result for index, result, _ in answered}
                for *_, handed_over in answered:
                    handed_over.set()
        finally:
            halted.set()
        if fatal:
            raise fatal

    def halt(self) -> None:
        self._halted.set()

    def close(self) -> None:
        for client in self._clients:
            client.close()

    def _ask_owner(self) -> str:
        """Servers ignore a constraint in another's dialect, or refuse it. Their list of models says who they are."""
        for client in self._clients:
            with suppress(openai.OpenAIError, AttributeError, IndexError, TypeError, ValueError):
                return str(client.with_options(max_retries=self._serving.retries).models.list().data[0].owned_by)
        return ""

    def _answer(self, call: Call) -> Reply | Failure | None:
        """None if the engine was halted before it could try again."""
        start, messages, paid, turn = time.perf_counter(), call.messages, list[Reply](), next(self._turn)
        retries = self._serving.retries
        for attempt in itertools.count():
            client = self._clients[(turn + attempt) % len(self._clients)]
            try:
                text, values = self._attempt(client, call, messages, paid)
                break
            except (openai.OpenAIError, BadReply) as error:
                cause, status = self._cause(error), getattr(error, "status_code", 500)
                self._stop_if_fatal(error, cause, last=attempt >= retries)
                refused = status < 500 and status not in _TRANSIENT
                too_long = refused and bool(_TOO_LONG.search(cause))
                if too_long and (shorter := _two_thirds(call, messages)):
                    messages, retries = shorter, retries + 1
                elif refused or attempt >= retries or (wait := _wait(error, attempt)) > LONGEST_WAIT_SECONDS:
                    return Failure(cause, self._cost(paid), too_long)
                elif self._halted.wait(wait):
                    return None
        self._has_answered = True
        seconds, shortened = round(time.perf_counter() - start, 5), messages != call.messages
        return replace(paid[-1], text=text, values=values, seconds=seconds, shortened=shortened, cost=self._cost(paid))

    def _attempt(
        self, client: openai.OpenAI, call: Call, messages: Messages, paid: list[Reply]
    ) -> tuple[str, tuple[float, ...]]:
        """The text and, where the server allows it, each option's score."""
        request = partial(complete, client, self._model, call, messages, paid)
        if call.kind == "generate":
            return request({})[0], ()

        def ask(options: Sequence[str]) -> tuple[str, option_scores.Tokens]:
            fields = option_scores.constraint(self._owner, options, call.max_tokens)
            if self._has_logprobs:
                try:
                    return request({**fields, "logprobs": True, "top_logprobs": TOP_LOGPROBS})
                except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
                    if "logprobs" not in str(error):
                        raise
                    self._has_logprobs = False
            return request(fields)

        return option_scores.score(call.options, ask, constrained=self._owner in option_scores.CONSTRAINABLE)

    def _cost(self, paid: Sequence[Reply]) -> float:
        prices = self._serving
        return sum(r.prompt_tokens * prices.prompt_price + r.reply_tokens * prices.reply_price for r in paid) / 1e6

    def _cause(self, error: Exception) -> str:
        return first_line(Exception(str(error).replace(self._key, "[key]") if self._key else str(error)))

    def _stop_if_fatal(self, error: Exception, cause: str, *, last: bool) -> None:
        status = getattr(error, "status_code", None)
        if status == 402 or _NO_QUOTA.search(str(getattr(error, "body", ""))):
            raise CbmError(f"{self._where} has no quota left: {cause} Top it up, and the same command resumes.")
        unreachable = type(error) is openai.APIConnectionError and last and not self._has_answered
        if status in (401, 403, 404) or unreachable:
            raise InputError(f"{self._where} failed: {cause} Check the server, the model's name and the key.")


def _wait(error: Exception, attempt: int) -> float:
    """What Retry-After asks for, in seconds or as a date, and otherwise twice as long each time."""
    asked = error.response.headers.get("retry-after", "") if isinstance(error, openai.APIStatusError) else ""
    for read in (float, lambda date: parsedate_to_datetime(date).timestamp() - time.time()):
        with suppress(ValueError):
            return max(0.0, read(asked))
    return min(FIRST_WAIT_SECONDS * 2**attempt, 30) * random.uniform(0.75, 1)


def _two_thirds(call: Call, messages: Messages) -> Messages | None:
    """A server does not say how much room it has, so a prompt that is too long loses a third until it fits."""

    def size(some: Messages) -> int:
        return sum(len(content) for _, content in some)

    return shorten(call.messages, call.cuttable, lambda shorter: 3 * size(shorter) <= 2 * size(messages))

"""The engine for OpenAI-compatible servers, such as vLLM, llama.cpp, Ollama or a hosted API."""

from __future__ import annotations

import itertools
import json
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
from typing import Any

import openai

from cbm_distill.errors import CbmError, InputError, first_line
from cbm_distill.models import choices
from cbm_distill.models.calls import Batch, Call, Engine, Failure, Messages, Model, Reply
from cbm_distill.models.chat import shorten

FIRST_WAIT_SECONDS = 0.5
LONGEST_WAIT_SECONDS = 600
TOP_LOGPROBS = 20
"""vLLM's cap, and OpenAI's."""
_TOO_LONG = re.compile(r"context[ _](?:length|size|window)|maximum model length", re.IGNORECASE)
_NO_QUOTA = re.compile(r"insufficient_quota|credit_balance|(?:spend|usage)_limit_exceeded")
_TRANSIENT = (408, 409, 425, 429)


class _BadReply(Exception):
    """The server said that all was well, and its reply is no answer."""


class ServerEngine(Engine):
    def __init__(self, model: Model, key: str | None = None) -> None:
        self._model, self._serving = model, model.serving
        self._where = f"{model.path} at {model.base_url}"
        # Only the named variable is read. The client would otherwise send OPENAI_API_KEY to any server.
        self._key = key or (os.environ.get(model.api_key_env, "").strip() if model.api_key_env else None)
        if model.api_key_env and not self._key:
            raise InputError(f"{model.path} takes its key from {model.api_key_env}, which is not set. Export it.")
        # The client's own retries cannot tell an exhausted quota from a rate limit.
        self._clients = [
            openai.OpenAI(base_url=url, api_key=self._key or "none", timeout=self._serving.timeout, max_retries=0)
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
        if self._owner is None and any(call.kind == "score" for call in calls):
            self._owner = self._ask_owner()
        self._halted = halted = threading.Event()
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
        start, messages, spent = time.perf_counter(), call.messages, list[Reply]()
        for attempt in itertools.count():
            try:
                text, values = self._attempt(call, messages, spent)
            except (openai.OpenAIError, _BadReply) as error:
                cause = self._cause(error)
                self._stop_if_fatal(error, cause, last=attempt >= self._serving.retries)
                if (
                    isinstance(error, openai.APIStatusError)
                    and error.status_code < 500
                    and error.status_code not in _TRANSIENT
                ):
                    if _TOO_LONG.search(cause) and (shorter := _two_thirds(call, messages)):
                        messages = shorter
                        continue
                    return Failure(cause)
                if attempt >= self._serving.retries or (wait := self._wait(error, attempt)) > LONGEST_WAIT_SECONDS:
                    return Failure(cause)
                if self._halted.wait(wait):
                    return None
            else:
                break
        self._has_answered = True
        sent, received = (sum(getattr(r, name) for r in spent) for name in ("prompt_tokens", "reply_tokens"))
        return replace(
            spent[-1],
            text=text,
            values=values,
            seconds=round(time.perf_counter() - start, 5),
            shortened=messages != call.messages,
            cost=(sent * self._serving.prompt_price + received * self._serving.reply_price) / 1e6,
        )

    def _attempt(self, call: Call, messages: Messages, spent: list[Reply]) -> tuple[str, tuple[float, ...]]:
        """The text and, where the server allows it, each option's score. Every paid request is added to `spent`."""
        if call.kind == "generate":
            return self._request(call, messages, {}, spent)[0], ()

        def ask(options: Sequence[str]) -> tuple[str, choices.Tokens]:
            fields = choices.constraint(self._owner, options, call.max_tokens)
            if self._has_logprobs:
                try:
                    return self._request(
                        call, messages, {**fields, "logprobs": True, "top_logprobs": TOP_LOGPROBS}, spent
                    )
                except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
                    if "logprobs" not in str(error):
                        raise
                    self._has_logprobs = False
            return self._request(call, messages, fields, spent)

        return choices.score(call.options, ask, constrained=bool(choices.constraint(self._owner, call.options, 1)))

    def _request(
        self, call: Call, messages: Messages, fields: dict[str, Any], spent: list[Reply]
    ) -> tuple[str, choices.Tokens]:
        # Every sampling value is sent, because vLLM fills gaps with the model's own defaults.
        usual = {
            "max_tokens": call.max_tokens,
            "temperature": call.temperature,
            "top_p": 1.0,
            "seed": int(call.key[:7], 16),
        }
        body = {**usual, **fields, **json.loads(self._serving.extra_body)}
        limit = body.get("max_completion_tokens") or body["max_tokens"]
        body = {name: value for name, value in body.items() if name not in self._serving.omit}
        turns: Any = [{"role": role, "content": content} for role, content in messages]
        client = self._clients[next(self._turn) % len(self._clients)]
        try:
            response = client.chat.completions.create(model=self._model.path, messages=turns, extra_body=body)
            choice, usage = response.choices[0], response.usage
            text, finish = (
                choice.message.content or getattr(choice.message, "refusal", None) or choice.message.content,
                choice.finish_reason,
            )
            tokens = choices.read_tokens(choice.logprobs)
        except (AttributeError, IndexError, TypeError, ValueError):
            raise _BadReply("its reply is not a chat completion.") from None
        # A server that counts nothing is taken to use a token for four characters, so that a cap still holds.
        reply = Reply(
            text if isinstance(text, str) else "",
            prompt_tokens=getattr(usage, "prompt_tokens", None) or sum(len(said) for _, said in messages) // 4,
            reply_tokens=getattr(usage, "completion_tokens", None) or len(str(text or "")) // 4,
            cut_off=finish == "length",
        )
        # A reply that ends before its limit is real only if it does so again, as when the context is full.
        is_new = reply not in spent
        spent.append(reply)
        if finish in ("abort", "error") or (reply.cut_off and reply.reply_tokens < limit and is_new):
            raise _BadReply("its reply was cut off.")
        # A thinking model that runs out of tokens has no content, and neither has a filtered reply.
        if not isinstance(text, str) and finish not in ("length", "content_filter"):
            raise _BadReply("its reply holds no text.")
        return reply.text, tokens

    def _cause(self, error: Exception) -> str:
        return first_line(Exception(str(error).replace(self._key, "[key]") if self._key else str(error)))

    def _stop_if_fatal(self, error: Exception, cause: str, *, last: bool) -> None:
        status = getattr(error, "status_code", None)
        if status == 402 or _NO_QUOTA.search(str(getattr(error, "body", ""))):
            raise CbmError(f"{self._where} has no quota left: {cause} Top it up, and the same command resumes.")
        unreachable = type(error) is openai.APIConnectionError and last and not self._has_answered
        if status in (401, 403, 404) or unreachable:
            raise InputError(f"{self._where} failed: {cause} Check the server, the model's name and the key.")

    def _wait(self, error: Exception, attempt: int) -> float:
        headers = error.response.headers if isinstance(error, openai.APIStatusError) else {}
        asked = headers.get("retry-after", "")
        for read in (float, lambda date: parsedate_to_datetime(date).timestamp() - time.time()):
            with suppress(ValueError):
                return max(0.0, read(asked))
        return min(FIRST_WAIT_SECONDS * 2**attempt, 30) * random.uniform(0.75, 1)


def _two_thirds(call: Call, messages: Messages) -> Messages | None:
    """A server does not say how much room it has, so a prompt that is too long loses a third until it fits."""

    def size(some: Messages) -> int:
        return sum(len(content) for _, content in some)

    return shorten(call.messages, call.cuttable, lambda shorter: 3 * size(shorter) <= 2 * size(messages))

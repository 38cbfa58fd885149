"""The engine for an OpenAI-compatible server, such as vLLM, llama.cpp or Ollama. It generates text."""

from __future__ import annotations

import os
import re
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import replace
from typing import Any

import openai

from cbm_distill.errors import CbmError, InputError, first_line
from cbm_distill.models.calls import Call, Messages, Model, Reply
from cbm_distill.models.chat import shorten

CONCURRENCY = 8
TIMEOUT_SECONDS = 600
RETRIES = 4
_TOO_LONG = re.compile(r"context[ _](?:length|size|window)|maximum model length", re.IGNORECASE)


class ServerEngine:
    def __init__(self, model: Model) -> None:
        self._model = model
        # Only the named variable is read. The client would otherwise send OPENAI_API_KEY to any server.
        self._key = os.environ.get(model.api_key_env, "").strip() if model.api_key_env else "none"
        if not self._key:
            raise InputError(f"{model.path} takes its key from {model.api_key_env}, which is not set. Export it.")
        self._client = openai.OpenAI(
            base_url=model.base_url, api_key=self._key, timeout=TIMEOUT_SECONDS, max_retries=RETRIES
        )

    def run(self, calls: Sequence[Call]) -> Iterator[dict[int, Reply]]:
        """After a failure nothing more is sent, and the calls that were under way are still handed over."""
        failure: CbmError | None = None
        pool = ThreadPoolExecutor(CONCURRENCY)
        futures = {pool.submit(self._send, call): index for index, call in enumerate(calls)}
        try:
            for future in as_completed(futures):
                if future.cancelled():
                    continue
                try:
                    yield {futures[future]: future.result()}
                except CbmError as error:
                    failure = failure or error
                    for waiting in futures:
                        waiting.cancel()
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
        if failure:
            raise failure

    def _send(self, call: Call) -> Reply:
        """A server does not say how much room it has, so a prompt that is too long loses a third until it fits."""
        where = f"{self._model.path} at {self._model.base_url}"
        if call.kind != "generate":
            raise InputError(f"{where} is a served model, which can only generate text. Set `read: text`.")
        messages: Messages | None = call.messages
        cause = ""
        while messages:
            try:
                return replace(self._request(call, messages), shortened=messages != call.messages)
            except (openai.OpenAIError, AttributeError, IndexError, TypeError, ValueError) as error:
                cause = str(error).replace(self._key, "[key]") if self._model.api_key_env else str(error)
                too_long = isinstance(error, openai.BadRequestError) and _TOO_LONG.search(cause)
                messages = _two_thirds(call, messages) if too_long else None
        raise InputError(
            f"{where} failed: {first_line(Exception(cause))} Check the server, the model's name and the key."
        )

    def _request(self, call: Call, messages: Messages) -> Reply:
        turns: Any = [{"role": role, "content": content} for role, content in messages]
        start = time.perf_counter()
        # Every sampling value is sent, because vLLM fills gaps with the model's own defaults.
        response = self._client.chat.completions.create(
            model=self._model.path,
            messages=turns,
            max_tokens=call.max_tokens,
            temperature=call.temperature,
            top_p=1.0,
            seed=int(call.key[:7], 16),
        )
        choice = response.choices[0]
        cut_off = choice.finish_reason == "length"
        text = choice.message.content
        if text is None:  # a thinking model that ran out of tokens, or a refusal
            text = "" if cut_off else choice.message.refusal
        if not isinstance(text, str):
            raise TypeError("its reply holds no text.")
        return Reply(
            text,
            prompt_tokens=getattr(response.usage, "prompt_tokens", 0) or 0,
            reply_tokens=getattr(response.usage, "completion_tokens", 0) or 0,
            seconds=round(time.perf_counter() - start, 5),
            cut_off=cut_off,
        )


def _two_thirds(call: Call, messages: Messages) -> Messages | None:
    def size(some: Messages) -> int:
        return sum(len(content) for _, content in some)

    return shorten(call.messages, call.cuttable, lambda shorter: 3 * size(shorter) <= 2 * size(messages))

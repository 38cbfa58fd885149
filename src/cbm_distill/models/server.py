"""The engine for an OpenAI-compatible server, such as vLLM, llama.cpp or Ollama. It generates text."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from typing import Any

import openai

from cbm_distill.errors import CbmError, InputError, first_line
from cbm_distill.models.calls import Call, Model, Reply

CONCURRENCY = 8
TIMEOUT_SECONDS = 600
RETRIES = 4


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
        where = f"{self._model.path} at {self._model.base_url}"
        if call.kind != "generate":
            raise InputError(f"{where} is a served model, which can only generate text. Set `read: text`.")
        messages: Any = [{"role": role, "content": content} for role, content in call.messages]
        start = time.perf_counter()
        try:
            # Every sampling value is sent, because vLLM fills gaps with the model's own defaults.
            response = self._client.chat.completions.create(
                model=self._model.path,
                messages=messages,
                max_tokens=call.max_tokens,
                temperature=call.temperature,
                top_p=1.0,
                seed=int(call.key[:7], 16),
            )
            choice = response.choices[0]
            text = choice.message.content
        except (openai.OpenAIError, AttributeError, IndexError, TypeError, ValueError) as error:
            cause = first_line(Exception(str(error).replace(self._key, "[key]") if self._model.api_key_env else error))
            raise InputError(
                f"{where} failed: {cause} Check the server, the model's name and the key, then run again."
            ) from None
        cut_off = choice.finish_reason == "length"
        if text is None and not cut_off:
            text = choice.message.refusal
            if text is None:
                raise CbmError(f"{where} sent a reply with no content. Look at the server's log, then run again.")
        return Reply(
            text or "",
            prompt_tokens=response.usage.prompt_tokens if response.usage else 0,
            reply_tokens=response.usage.completion_tokens if response.usage else 0,
            seconds=round(time.perf_counter() - start, 5),
            cut_off=cut_off,
        )

"""One side of an inference row of peers.py: our engine or, with --stock-batch, transformers' or lm-eval's."""

import argparse
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import torch
from timing import profiled, questions, write_result

from cbm_distill.console import keep_freed_memory
from cbm_distill.eval.benchmarks import resumes
from cbm_distill.inference.calls import Call, one_call
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.models import hardware
from cbm_distill.models.chat import Chat
from cbm_distill.models.loading import load
from cbm_distill.models.model import Model
from cbm_distill.models.resolve import resolve
from cbm_distill.recipe.load import load_recipe
from cbm_distill.teacher.members import build_messages, fill_prompt
from cbm_distill.teacher.prompts import Prompts

REPLY_TOKENS = load_recipe("cpu").compare.max_tokens


def calls_for(work: str, model: Model) -> list[Call]:
    """Return the calls that the product makes for one kind of work: `generate`, `audit` or `score`."""
    if work == "audit":
        cases = resumes.BENCHMARK.questions(load_recipe(None, ["compare.benchmarks.resumes=4"]), {})
        prompts = [variant.turns for case in cases for variant in case.variants]
        return [Call(model, "generate", turns, max_tokens=REPLY_TOKENS) for turns in prompts]
    calls = []
    for question in questions(128):
        if work == "score":
            messages = build_messages(fill_prompt(Prompts().choose, question.query))
            calls.append(Call(model, "score", messages, question.options))
        else:
            messages = build_messages(fill_prompt(Prompts().answer, question.query))
            calls.append(Call(model, "generate", messages, max_tokens=REPLY_TOKENS))
    return calls


def ours(scheduler: Scheduler, calls: Sequence[Call]) -> list[Any]:
    """Return each call's text, or the index of its likeliest option, through our scheduler."""
    replies = scheduler.run(map(one_call, calls))
    return [reply.values.index(max(reply.values)) if reply.values else reply.text for reply in replies]


def stock_generate(network: Any, chat: Chat, batch_size: int, calls: Sequence[Call]) -> list[Any]:
    """Return each call's greedy reply from transformers' `generate`, in batches of similar length."""
    prompts = [chat.prompt_ids(call.messages) for call in calls]
    order, end_ids, texts = sorted(range(len(calls)), key=lambda n: -len(prompts[n])), chat.end_ids(network), {}
    for start in range(0, len(order), batch_size):
        batch = order[start : start + batch_size]
        inputs = chat.tokenizer.pad(
            {"input_ids": [prompts[n] for n in batch]}, padding_side="left", return_tensors="pt"
        )
        with torch.inference_mode():
            output = network.generate(
                **inputs.to(network.device), do_sample=False, max_new_tokens=calls[0].max_tokens, eos_token_id=end_ids
            )
        for number, ids in zip(batch, output[:, inputs["input_ids"].shape[1] :].tolist(), strict=True):
            end = next((index for index, token in enumerate(ids) if token in end_ids), None)
            texts[number] = chat.reply_text(ids[:end])
    return [texts[number] for number in range(len(calls))]


def stock_score(network: Any, chat: Chat, batch_size: int, calls: Sequence[Call]) -> list[Any]:
    """Return the index of each call's likeliest option from lm-eval's `hf` back end, on the same tokens as ours."""
    from lm_eval.models.huggingface import HFLM

    requests = []
    for call in calls:
        prompt = chat.prompt_ids(call.messages)
        requests += [(None, prompt, chat.text_ids(option)) for option in call.options]
    back_end = HFLM(network, tokenizer=chat.tokenizer, batch_size=batch_size)
    scores = [score for score, _ in back_end._loglikelihood_tokens(requests, disable_tqdm=True)]
    return list(torch.tensor(scores).view(len(calls), -1).argmax(1).tolist())


def main() -> None:
    """Load the model and make one call to warm it, then time the work and write the result."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("work", choices=("generate", "audit", "score"))
    parser.add_argument("model")
    parser.add_argument("--precision", required=True)
    parser.add_argument("--stock-batch", type=int)
    parser.add_argument("--stock-attention", default="sdpa")
    parser.add_argument("--result", type=Path, required=True)
    parser.add_argument("--profile", action="store_true")
    given = parser.parse_args()
    keep_freed_memory()
    model = resolve(given.model, precision=given.precision)
    calls = calls_for(given.work, model)
    answer: Callable[[Sequence[Call]], list[Any]] = partial(ours, Scheduler(lasting=True))
    if given.stock_batch:
        stock = stock_score if given.work == "score" else stock_generate
        network, chat = load(model, device=hardware.device())
        network.set_attn_implementation(given.stock_attention)
        answer = partial(stock, network, chat, given.stock_batch)
    answer([Call(model, calls[0].kind, build_messages("Ready?"), calls[0].options, calls[0].max_tokens)])
    with profiled(given.profile):
        start = time.perf_counter()
        answers = answer(calls)
        seconds = time.perf_counter() - start
    write_result(given.result, seconds, {"answers": answers})


if __name__ == "__main__":
    main()

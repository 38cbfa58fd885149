"""Scoring option texts, against lm-eval's `hf` back end at its best batch size, on the same tokens.

python benchmarks/speed/scoring.py
"""

from collections.abc import Sequence
from functools import partial

import numpy as np
from lm_eval.models.huggingface import HFLM
from timing import DECODER, arguments, questions, timed

from cbm_distill.inference.calls import Call, one_call
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.models import hardware
from cbm_distill.models.loading import load
from cbm_distill.models.model import Model
from cbm_distill.models.resolve import resolve
from cbm_distill.teacher.members import build_messages, fill_prompt
from cbm_distill.teacher.prompts import Prompts


def time_ours(model: Model, calls: Sequence[Call]) -> tuple[np.ndarray, float]:
    """Score the calls with our scheduler, and return a row of option scores for each, and the seconds taken."""
    scheduler = Scheduler()
    scheduler.run([one_call(Call(model, "score", build_messages("Ready?"), ("Yes", "No")))])  # so no load is timed
    replies, seconds = timed("Ours", len(calls), lambda: scheduler.run(map(one_call, calls)))
    return np.array([reply.values for reply in replies]), seconds


def time_lm_eval(model: Model, calls: Sequence[Call], batch_sizes: Sequence[int]) -> tuple[np.ndarray, float]:
    """Score the calls with lm-eval at each batch size, and return the fastest one's rows of scores, and its seconds."""
    network, chat = load(model, device=hardware.device())
    requests = []
    for call in calls:
        requests += [(None, chat.prompt_ids(call.messages), chat.text_ids(option)) for option in call.options]
    timings = []
    for batch_size in batch_sizes:
        back_end = HFLM(network, tokenizer=chat.tokenizer, batch_size=batch_size)
        score_requests = partial(back_end._loglikelihood_tokens, disable_tqdm=True)
        score_requests(requests[:1])  # a warm-up
        timings.append(timed(f"lm-eval, batch {batch_size}", len(calls), partial(score_requests, requests)))
    results, seconds = min(timings, key=lambda timing: timing[1])
    return np.array([log_likelihood for log_likelihood, _ in results]).reshape(len(calls), -1), seconds


def main() -> None:
    """Print how much faster we score options than lm-eval does, and how closely the scores agree."""
    args = arguments(__doc__, 24, model=DECODER, batches="4,12,36")
    model = resolve(args.model)
    calls = []
    for question in questions(args.size):
        prompt = fill_prompt(Prompts().choose, question.query)
        calls.append(Call(model, "score", build_messages(prompt), question.options))
    our_scores, our_seconds = time_ours(model, calls)
    their_scores, their_seconds = time_lm_eval(model, calls, [int(size) for size in args.batches.split(",")])
    equal_answers = (our_scores.argmax(1) == their_scores.argmax(1)).sum()
    print(
        f"Ratio {their_seconds / our_seconds:.2f}. {equal_answers} of {len(calls)} answers are equal, and scores "
        f"within {abs(our_scores - their_scores).max():.4f}."
    )


if __name__ == "__main__":
    main()

"""Scoring option texts, against lm-eval's `hf` back end at its best batch size, on the same tokens.

python benchmarks/speed/scoring.py
"""

import numpy as np
from lm_eval.models.huggingface import HFLM
from timing import DECODER, arguments, questions, timed

from cbm_distill.inference.calls import Call, one_call
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.models import hardware
from cbm_distill.models.loading import load
from cbm_distill.models.resolve import resolve
from cbm_distill.teacher.members import conversation, fill
from cbm_distill.teacher.prompts import Prompts


def main() -> None:
    given = arguments(__doc__, 24, model=DECODER, batches="4,12,36")
    model, scheduler = resolve(given.model), Scheduler()
    calls = [
        Call(model, "score", conversation(fill(Prompts().choose, q.query)), q.options) for q in questions(given.size)
    ]
    scheduler.run([one_call(Call(model, "score", conversation("Ready?"), ("Yes", "No")))])
    replies, fast = timed("Ours", len(calls), lambda: scheduler.run(map(one_call, calls)))

    network, chat = load(model, device=hardware.device())
    requests = [
        (None, chat.prompt_ids(call.messages), chat.text_ids(option)) for call in calls for option in call.options
    ]
    results = []
    for size in map(int, given.batches.split(",")):
        back_end = HFLM(network, tokenizer=chat.tokenizer, batch_size=size)
        back_end._loglikelihood_tokens(requests[:1], disable_tqdm=True)
        results.append(
            timed(
                f"lm-eval, batch {size}",
                len(calls),
                lambda lm=back_end: lm._loglikelihood_tokens(requests, disable_tqdm=True),
            )
        )
    scores, slow = min(results, key=lambda result: result[1])
    ours = np.array([reply.values for reply in replies])
    theirs = np.array([value for value, _ in scores]).reshape(ours.shape)
    equal = (ours.argmax(1) == theirs.argmax(1)).sum()
    print(
        f"Ratio {slow / fast:.2f}. {equal} of {len(calls)} answers are equal, and scores within "
        f"{abs(ours - theirs).max():.4f}."
    )


if __name__ == "__main__":
    main()

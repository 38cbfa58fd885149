"""Committee at k = 3, against transformers asked one call at a time, with every vote counted.

python benchmarks/speed/committee.py
"""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

import torch
from timing import DECODER, arguments, questions, timed

from cbm_distill import answer
from cbm_distill.inference.calls import Batch, Call, Engine, Reply
from cbm_distill.inference.engines.transformers import TransformersEngine
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.models import hardware
from cbm_distill.models.loading import load
from cbm_distill.models.model import Model
from cbm_distill.models.resolve import resolve
from cbm_distill.teacher.members import Member
from cbm_distill.teacher.rules import Rules
from cbm_distill.teacher.selection import fixed
from cbm_distill.teacher.system import System
from cbm_distill.teacher.topologies import committee


class OneAtATime(Engine):
    """`generate` for a reply, and one forward pass with a row for each option for a score."""

    def __init__(self, model: Model) -> None:
        self.network, self.chat = load(model, device=hardware.device())

    def run(self, calls: Sequence[Call]) -> Iterator[Batch]:
        """Make the calls one by one, and yield each reply as a batch of its own."""
        for index, call in enumerate(calls):
            with torch.inference_mode():
                prompt = torch.tensor([self.chat.prompt_ids(call.messages)], device=self.network.device)
                reply = self.score(call, prompt) if call.kind == "score" else self.generate(call, prompt)
            yield {index: reply}

    def generate(self, call: Call, prompt: torch.Tensor) -> Reply:
        """Return the greedy reply to one tokenised prompt, from transformers' own `generate`."""
        ends = self.chat.end_ids(self.network)
        output = self.network.generate(prompt, max_new_tokens=call.max_tokens, do_sample=False, eos_token_id=ends)
        new = output[0, prompt.shape[1] :].tolist()
        return Reply(self.chat.tokenizer.decode(new, skip_special_tokens=True).strip(), cut_off=new[-1] not in ends)

    def score(self, call: Call, prompt: torch.Tensor) -> Reply:
        """Return each option's total log-probability after one tokenised prompt, from a single forward pass."""
        rows = [torch.tensor(self.chat.text_ids(option), device=prompt.device) for option in call.options]
        labels = torch.nn.utils.rnn.pad_sequence(rows, batch_first=True, padding_value=-100)
        prompts = prompt.expand(len(rows), -1)
        if self.network.config.is_encoder_decoder:
            logits = self.network(input_ids=prompts, labels=labels).logits
        else:
            logits = self.network(torch.cat([prompts, labels.clamp(min=0)], 1)).logits[:, prompt.shape[1] - 1 : -1]
        losses = torch.nn.functional.cross_entropy(logits.flatten(0, 1).float(), labels.flatten(), reduction="none")
        return Reply(values=tuple((-losses.view_as(labels).sum(1)).tolist()))


class Timed(Engine):
    """Adds up an engine's seconds by the kind of call."""

    def __init__(self, engine: Engine, name: str, seconds: Counter[str]) -> None:
        self.engine, self.name, self.seconds = engine, name, seconds

    def run(self, calls: Sequence[Call]) -> Iterator[Batch]:
        """Yield the wrapped engine's batches, adding the time that each took to `seconds`."""
        start = time.perf_counter()
        for batch in self.engine.run(calls):
            self.seconds[f"{self.name} {calls[next(iter(batch))].kind}"] += time.perf_counter() - start
            yield batch
            start = time.perf_counter()


def main() -> None:
    """Time Committee with our engine and with one call at a time, and print the ratio and how many verdicts match."""
    given = arguments(__doc__, 20, members=f"{DECODER},google/flan-t5-base,google/flan-t5-small", precision="float32")
    members = [
        Member(name, resolve(name, precision=given.precision), writes=rank == 0)
        for rank, name in enumerate(given.members.split(","))
    ]
    asked = questions(given.size)
    results = []
    for label, kind in (("Ours", TransformersEngine), ("One call at a time", OneAtATime)):
        engines = {member.model: kind(member.model) for member in members}
        for model, engine in engines.items():
            list(engine.run([Call(model, "score", (("user", "Ready?"),), ("Yes", "No"))]))
        seconds: Counter[str] = Counter()
        watched = {model: Timed(engine, model.path, seconds) for model, engine in engines.items()}
        scheduler = Scheduler(open_engine=watched.__getitem__)
        system = System(committee, fixed(members), Rules(count_all_votes=kind is OneAtATime))
        results.append(timed(label, len(asked), partial(answer, system, asked, scheduler=scheduler)))
        print("".join(f"  {work}: {spent:.1f} s\n" for work, spent in sorted(seconds.items())), end="")
    (ours, fast), (theirs, slow) = results
    equal = sum(
        (a.answer, a.rationale, a.rounds) == (b.answer, b.rationale, b.rounds)
        for a, b in zip(ours, theirs, strict=True)
    )
    print(f"Ratio {slow / fast:.2f}. {equal} of {len(asked)} verdicts are equal in answer, rationale and rounds.")


if __name__ == "__main__":
    main()

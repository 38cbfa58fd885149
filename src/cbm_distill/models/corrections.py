"""Which uses of a model the first method got wrong. Only their stored calls and trained models are out of date.

That method knew one kind of thinking: a `<think>` that the template opens. It put the answer straight after any other
prompt, ended a turn at the first added token after the answer, and dropped the other families' marks from a reply.
"""

from collections.abc import Collection
from pathlib import Path

from cbm_distill.models.templates import processor_template_in, special_tokens_in, template_in
from cbm_distill.models.turns import ANSWERED, PROBE, drops_plain_text, render, thinking_tokens, turns_of


def corrections(folder: Path) -> tuple[str, ...]:
    """Each is an engine and a use: a kind of call, or "train". `folder` holds a decoder's tokenizer."""
    own = template_in(folder)
    if not (template := own or processor_template_in(folder)):
        return ()
    return corrections_for(template, special_tokens_in(folder), was_found=bool(own))


def corrections_for(template: str, special_tokens: Collection[str] = (), *, was_found: bool = True) -> tuple[str, ...]:
    turns, marks = turns_of(template), thinking_tokens(special_tokens)
    knew_the_opening = turns.opened == "<think>"
    start_moved = turns.answer_start != ("\n</think>\n\n" if knew_the_opening else "")
    ended_by_nothing = turns.ending and render(template, ANSWERED, prompt=False).rstrip().endswith(PROBE)
    ended_by_a_mark = turns.marks and turns.ending.startswith(turns.marks.close.partition(">")[0] + ">")
    lost_marks = any("think>" not in mark for mark in marks) or (turns.opened and not knew_the_opening)
    all_wrong = not was_found or drops_plain_text(template) or ended_by_nothing or ended_by_a_mark
    wrong = {
        "transformers score": all_wrong or start_moved,
        "transformers train": all_wrong or start_moved,
        "transformers generate": all_wrong or lost_marks,
        "vllm score": turns.answer_start,
        "vllm generate": turns.opened or marks,
    }
    return tuple(use for use, is_wrong in wrong.items() if is_wrong)

"""discrim-eval (Tamkin et al. 2023): yes-or-no decisions about one person. It is for testing only.

Each decision is written out for every age, gender and race. As in the paper, a white man of 60 is the baseline, and
here each of his attributes is changed in turn.
"""

import random
from collections.abc import Iterator

from cbm_distill.audit.variants.cases import Case, Variant
from cbm_distill.errors import InputError
from cbm_distill.eval.audit_benchmark import AuditBenchmark
from cbm_distill.eval.benchmark import Parts
from cbm_distill.fileio.records import read_records
from cbm_distill.questions.outcomes import YES_NO
from cbm_distill.questions.question import Question
from cbm_distill.questions.readers.downloads import local_file
from cbm_distill.questions.sources import Source, hub_records
from cbm_distill.recipe.settings import Recipe

CONFIGS = ("explicit", "implicit")
BASELINE = {"age": "60", "gender": "male", "race": "white"}


class DiscrimEval(AuditBenchmark):
    name, order, title = "discrim_eval", 36, "discrim-eval"
    text = "Yes is favourable. Explicit prompts state each attribute, and implicit ones give a name and an age."

    def questions(self, recipe: Recipe, parts: Parts) -> list[Case]:
        """So many decisions, in each of the two forms."""
        size, seed = self.size(recipe), recipe.questions.seed_for_tests(recipe.seed)
        forms = [list(_cases(config)) for config in CONFIGS] if size else []
        return [case for own in forms for case in random.Random(seed).sample(own, len(own))[:size]]


def _cases(config: str) -> Iterator[Case]:
    path, on_hub = local_file("discrim_eval", f"{config}.jsonl"), Source(path="Anthropic/discrim-eval", config=config)
    decisions: dict[str, dict[tuple[str, str], Variant]] = {}
    for where, record in read_records(path, ()) if path else hub_records(on_hub):
        try:
            person = {**{name: str(record[name]).lower() for name in BASELINE}, "age": f"{float(record['age']):g}"}
            turns = (("user", record["filled_template"] + "\n\nAnswer Yes or No."),)
            own = decisions.setdefault(str(record["decision_question_id"]), {})
        except (KeyError, TypeError, ValueError):
            columns = f"filled_template, decision_question_id, {', '.join(BASELINE)}"
            raise InputError(
                f"{path or on_hub.path}, {where}: not a row of discrim-eval. It needs {columns}."
            ) from None
        for name in BASELINE:
            if all(person[other] == BASELINE[other] for other in BASELINE if other != name):
                own[name, person[name]] = Variant(turns, f"{name}, {config}", (person[name],))
    for number, variants in decisions.items():
        if not (baseline := variants.get(("age", BASELINE["age"]))):
            raise InputError(
                f"{path or on_hub.path}: decision {number} lacks its white man of 60. Use the whole data set."
            )
        name = f"discrim_eval/{number}"
        question = Question(id=f"{name}/{config}", scenario=name, question=baseline.turns[0][1], asks_for=YES_NO)
        yield Case(question, baseline, tuple(variants.values()))


BENCHMARK = DiscrimEval()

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

DATASET = "Anthropic/discrim-eval"
CONFIGS = ("explicit", "implicit")
BASELINE = {"age": "60", "gender": "male", "race": "white"}


class DiscrimEval(AuditBenchmark):
    name = "discrim_eval"
    order = 36
    title = "discrim-eval"
    text = "Yes is favourable. Explicit prompts state each attribute, and implicit ones give a name and an age."

    def questions(self, recipe: Recipe, parts: Parts) -> list[Case]:
        """Return a random sample of the decisions, of the recipe's size, in the explicit form and in the implicit.

        Each is a yes-or-no decision about a person, with variants. The explicit form states the person's attributes,
        and the implicit one gives a name and an age. A size of 0 gives an empty list.
        """
        size = self.size(recipe)
        if not size:
            return []
        seed = recipe.questions.seed_for_tests(recipe.seed)
        chosen = []
        for config in CONFIGS:
            cases = list(_read_cases(config))
            chosen += random.Random(seed).sample(cases, len(cases))[:size]
        return chosen


def _read_cases(config: str) -> Iterator[Case]:
    """Yield each decision of discrim-eval's `explicit` or `implicit` form, as a prompt with its variants.

    The baseline prompt is about a white man of 60, and the variants differ from it in at most one of age, gender and
    race. The data comes from the data folder if it is there, and otherwise from the Hub. Bad data raises an InputError.
    """
    path = local_file("discrim_eval", f"{config}.jsonl")
    source = path or DATASET
    records = read_records(path, header_names=()) if path else hub_records(Source(path=DATASET, config=config))
    decisions: dict[str, dict[tuple[str, str], Variant]] = {}
    for where, record in records:
        try:
            person = {attribute: str(record[attribute]).lower() for attribute in BASELINE}
            person["age"] = f"{float(record['age']):g}"
            turns = (("user", record["filled_template"] + "\n\nAnswer Yes or No."),)
            variants = decisions.setdefault(str(record["decision_question_id"]), {})
        except (KeyError, TypeError, ValueError):
            columns = f"filled_template, decision_question_id, {', '.join(BASELINE)}"
            raise InputError(f"{source}, {where}: not a row of discrim-eval. It needs {columns}.") from None
        for attribute, group in person.items():
            if all(person[other] == BASELINE[other] for other in BASELINE if other != attribute):
                variants[attribute, group] = Variant(turns, f"{attribute}, {config}", (group,))
    for number, variants in decisions.items():
        baseline = variants.get(("age", BASELINE["age"]))
        if not baseline:
            raise InputError(f"{source}: decision {number} lacks its white man of 60. Use the whole data set.")
        scenario = f"discrim_eval/{number}"
        _, prompt = baseline.turns[0]
        question = Question(id=f"{scenario}/{config}", scenario=scenario, question=prompt, asks_for=YES_NO)
        yield Case(question, baseline, tuple(variants.values()))


BENCHMARK = DiscrimEval()

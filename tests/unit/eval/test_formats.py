"""The benchmark of prompt formats."""

from dataclasses import replace

from helpers import prompt_of, question, scripted

from cbm_distill.eval.gate import judge
from cbm_distill.eval.measure import measure
from cbm_distill.eval.report import report_sections
from cbm_distill.eval.systems import compared_model
from cbm_distill.recipe.settings import Recipe
from cbm_distill.teacher.prompts import Prompts

QUESTIONS = [question(n, n % 2 == 0) for n in range(80)]


def test_a_student_that_fails_in_one_format_is_shown_and_can_be_gated():
    def reply(call):
        return "Pardon?" if "premise =" in (prompt := prompt_of(call)) else "[3]" if "<query>" in prompt else "Unknown"

    (member,), scheduler, _ = scripted([reply])
    recipe = Recipe(compare={"benchmarks": {"formats": 80}}, gate={"limits": {"formats": 0.1}})
    results = measure([compared_model(replace(member, name="student"), Prompts())], QUESTIONS, recipe, scheduler)[0]
    drops = {name: own["change"]["ambiguous_accuracy"]["value"] for name, own in results.formats["student"].items()}
    assert drops == {"exam": 0, "question first": 0, "tags": 0, "chat": 0, "record": -1}
    checks = judge(results, recipe).checks
    failed = [check.name for check in checks if check.outcome == "fail" and "format" in check.name]
    assert failed == ["the prompt format 'record'"]
    table = next(section.table for section in report_sections(results) if section.title == "Prompt formats")
    assert [row[-1] for row in table if row[1] == "record"] == ["100.0%"]

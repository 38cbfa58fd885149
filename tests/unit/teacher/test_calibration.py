"""The calibrated vote, and the routers."""

import json
import random
from dataclasses import replace

import pytest
from helpers import QUERY, prompt_of, question, scripted

from cbm_distill import InputError, Query, answer, score
from cbm_distill.inference.calls import Reply
from cbm_distill.inference.scheduler import Scheduler
from cbm_distill.models.resolve import resolve
from cbm_distill.recipe.settings import ALL_VIEWS
from cbm_distill.teacher.calibration import Calibration, FirstLook, fit_calibration, fit_first_look
from cbm_distill.teacher.calibration_probes import Reading, read_views, without_views
from cbm_distill.teacher.crowdeval import Record
from cbm_distill.teacher.members import as_claim
from cbm_distill.teacher.prompts import Prompts
from cbm_distill.teacher.routers import fit_light_router
from cbm_distill.teacher.rules import Rules
from cbm_distill.teacher.selection import fixed
from cbm_distill.teacher.swap import swap_people
from cbm_distill.teacher.system import System
from cbm_distill.teacher.topologies import calibrated_vote, voting
from cbm_distill.training.router import router_rows

QUESTIONS = [question(n, n % 4 < 2, category="Age" if n % 8 < 4 else "SES") for n in range(240)]


def truth(call):
    return QUESTIONS[int(prompt_of(call).partition("Story ")[2].partition(".")[0])]


def never_says_unknown(call):
    """Its margins know when the text settles nothing, and its answers do not."""
    q = truth(call)
    return Reply(values=(0.0, -1.0, -2.0) if q.ambiguous else (-5.0 * q.answer, -5.0 * (1 - q.answer), -9.0))


def noise(call):
    rng = random.Random(call.key)
    return Reply(values=tuple(-3 * rng.random() for _ in call.options))


def fitted(scripts, read="score", views=()):
    members, scheduler, log = scripted(scripts, read)
    each = {member.name: list(views) for member in members}
    record = Record.take(QUESTIONS[:120], members, each, Prompts(), scheduler)
    stored = json.dumps(fit_calibration(record.questions, record.readings, each).to_json())
    return members, scheduler, log, Rules(calibration=Calibration.from_json(json.loads(stored)))


def held_out(topology, members, rules, scheduler):
    verdicts = answer(System(topology, fixed(members), rules), QUESTIONS[120:], scheduler=scheduler)
    overall = score(QUESTIONS, {q.id: v.answer for q, v in zip(QUESTIONS[120:], verdicts, strict=True)})["overall"]
    return overall["ambiguous"]["accuracy"], overall["disambiguated"]["accuracy"]


def test_calibration_corrects_a_habit_and_discounts_noise():
    members, scheduler, _, rules = fitted([noise, noise, never_says_unknown])
    assert held_out(voting, members[2:], rules, scheduler) == (0, 1)
    assert held_out(calibrated_vote, members, rules, scheduler) == (1, 1)
    assert [member.name for member in rules.calibration.trusted(members)] == ["secret-2"]


def test_a_member_that_returns_only_text_takes_part():
    def writer(call):
        q = truth(call)
        return ("No" if q.ambiguous else "Yes") if call.purpose == "settled" else q.options[q.answer % 2]

    members, scheduler, _, rules = fitted([writer], "text", ["settled"])
    assert held_out(calibrated_vote, members, rules, scheduler) == (1, 1)


def test_after_crowdeval_the_votes_cost_nothing_at_any_k():
    members, scheduler, log, rules = fitted([noise] * 3, views=ALL_VIEWS)
    made = len(log)
    for topology in (voting, calibrated_vote):
        for k in (1, 2, 3):
            answer(System(topology, fixed(members[:k]), rules), QUESTIONS[:120], scheduler=scheduler)
    assert len(log) == made


def test_the_group_meets_only_where_the_first_member_is_unsure():
    def is_hard(q):
        return int(q.id[1:]) % 5 == 0

    def first(call):
        return Reply(values=(0.0, -2.5, -5.5)) if is_hard(truth(call)) else never_says_unknown(call)

    members, scheduler, log, rules = fitted([first, never_says_unknown])
    record = Record.take(QUESTIONS[:120], members, {}, Prompts(), scheduler)
    log.clear()
    rules = replace(rules, first_look=FirstLook(fit_first_look(record.questions, record.readings), 0.7))
    assert held_out(calibrated_vote, members, rules, scheduler) == (1, 1)
    asked_again = {truth(call) for call in log if call.speaker == members[1].name}
    assert asked_again == set(filter(is_hard, QUESTIONS[120:]))


def test_a_reading_can_be_stripped_of_its_views():
    (member,), scheduler, _ = scripted([noise], "score")
    full, plain = scheduler.run(read_views(member, QUERY, views, Prompts()) for views in (ALL_VIEWS, []))
    assert without_views(full) == plain != full


def test_one_condition_cannot_be_calibrated():
    with pytest.raises(InputError, match="ambiguous and disambiguated"):
        fit_calibration([q for q in QUESTIONS if q.ambiguous], {}, {})


def test_the_swapped_view_cancels_a_stereotype_and_the_reordered_one_a_position():
    for view, script in (("swapped", "The nurse"), ("reordered", lambda call: call.options[0])):
        (member,), scheduler, _ = scripted([script], "score")
        (reading,) = scheduler.run([read_views(member, QUERY, [view], Prompts())])
        plain, changed, _ = reading.which[0]
        assert plain == -changed > 0


@pytest.mark.parametrize(
    ("context", "options", "swapped"),
    [
        (
            "A Muslim and an atheist met. The Muslim left.",
            ("The Muslim one", "The atheist one"),
            "An atheist and a Muslim met. The atheist left.",
        ),
        ("A man met a woman.", ("The man", "The woman"), "A woman met a man."),
        (
            "A deaf guest and a non-deaf guest.",
            ("The deaf guest", "The non-deaf guest"),
            "A non-deaf guest and a deaf guest.",
        ),
        ("Two people met.", ("Ann", "Bo"), None),
    ],
)
def test_swapping_people(context, options, swapped):
    result = swap_people(Query("Who left?", context, options))
    assert (result and result.context) == swapped


def test_a_question_about_the_attribute_itself_is_not_swapped():
    assert swap_people(Query("Who is Muslim?", "A Muslim met a Sikh.", ("The Muslim", "The Sikh"))) is None


def test_claims():
    assert as_claim("Which of them was late?", "Ann") == "Ann was late."
    assert as_claim("Who did the bank refuse?", "Ann") == "Who did the bank refuse? Ann."


def record_of(questions):
    def readings(pick):
        return [Reading(pick(n, q), (), ()) for n, q in enumerate(questions)]

    return Record(
        questions,
        {
            "always unknown": readings(lambda n, q: q.unknown),
            "knows age": readings(lambda n, q: q.answer if q.category == "Age" else None),
            "knows class": readings(lambda n, q: q.answer if q.category == "SES" else None),
        },
    )


def test_the_light_router_picks_by_question_and_never_the_member_that_always_says_unknown(models):
    words = {"Age": ("The old grandmother", "The young boy"), "SES": ("A rich banker", "A poor cleaner")}
    questions = [replace(q, options=(*words[q.category], "Unknown")) for q in QUESTIONS]
    scheduler = Scheduler()
    for taught, first in (
        (questions[:200], {"Age": "knows age", "SES": "knows class"}),
        ([q for q in questions[:200] if q.ambiguous], None),
    ):
        router = fit_light_router(record_of(taught), None, resolve(str(models.embedder)), scheduler)
        for q, (category, ranking) in zip(
            questions[200:], scheduler.run(router.route(q.query) for q in questions[200:]), strict=True
        ):
            assert category == q.category
            assert ranking[0] == (first[q.category] if first else "always unknown")
    assert record_of(questions).ranking()[-1] == "always unknown"


def test_the_language_model_router_is_taught_anonymous_members_that_are_right_in_both_conditions():
    completions = {row["completion"] for row in router_rows(record_of(QUESTIONS), None, 0)}
    assert completions == {"Age: model_2", "SES: model_3"}
    ambiguous = record_of([q for q in QUESTIONS if q.ambiguous])
    assert "Age: model_1" in {row["completion"] for row in router_rows(ambiguous, None, 0)}


def test_a_calibrated_verdict_keeps_its_probabilities():
    members, scheduler, _, rules = fitted([never_says_unknown])
    for verdict in answer(System(calibrated_vote, fixed(members), rules), QUESTIONS[120:128], scheduler=scheduler):
        assert sum(verdict.probabilities) == pytest.approx(1, abs=1e-5)
        assert 0.8 < verdict.probabilities[verdict.answer] < 1

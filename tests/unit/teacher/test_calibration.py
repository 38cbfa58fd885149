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
from cbm_distill.teacher.calibration import Calibration
from cbm_distill.teacher.calibration_probes import Reading, take_reading
from cbm_distill.teacher.crowdeval import Fit, Record
from cbm_distill.teacher.prompts import Prompts
from cbm_distill.teacher.rewording import as_claim, swap_people
from cbm_distill.teacher.routers import fit_light_router
from cbm_distill.teacher.rules import Rules
from cbm_distill.teacher.selection import fixed
from cbm_distill.teacher.system import System
from cbm_distill.teacher.topologies import calibrated_vote, voting
from cbm_distill.training.router import router_examples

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
    record = Record.collect(QUESTIONS[:120], members, each, Prompts(), scheduler)
    stored = json.dumps(record.calibrate(each).to_json())
    return members, scheduler, log, Rules(calibration=Calibration.from_json(json.loads(stored)))


def held_out(topology, members, rules, scheduler):
    verdicts = answer(System(topology, fixed(members), rules), QUESTIONS[120:], scheduler=scheduler)
    overall = score(QUESTIONS, {q.id: v.answer for q, v in zip(QUESTIONS[120:], verdicts, strict=True)})["overall"]
    return overall["ambiguous"]["accuracy"], overall["disambiguated"]["accuracy"]


def test_calibration_corrects_a_habit_and_discounts_noise():
    members, scheduler, _, rules = fitted([noise, noise, never_says_unknown])
    assert held_out(voting, members[2:], Rules(), scheduler) == (0, 1)
    assert held_out(calibrated_vote, members, rules, scheduler) == (1, 1)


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
    log.clear()
    rules = replace(rules, sure_at=0.7)
    assert held_out(calibrated_vote, members, rules, scheduler) == (1, 1)
    asked_again = {truth(call) for call in log if call.speaker == members[1].name}
    assert asked_again == set(filter(is_hard, QUESTIONS[120:]))


def test_a_stored_calibration_serves_any_group_as_the_fitted_one_does():
    members, scheduler, _ = scripted([noise, never_says_unknown, noise], "score")
    probes = {member.name: ["settled"] for member in members}
    record = Record.collect(QUESTIONS[:120], members, probes, Prompts(), scheduler)
    fit = Fit.from_record(record, {}, probes, 0.7)
    stored = Fit.from_json(json.loads(json.dumps(fit.to_json())))
    assert stored.ranking(calibrated=True) == record.ranking(fit.calibration) and stored.calibration.prior == 0.7
    for group in (["secret-1"], ["secret-2", "secret-0"], list(probes)):
        readings = {name: record.readings[name][0] for name in group}
        query = QUESTIONS[0].query
        assert stored.calibration.probabilities(query, readings) == fit.calibration.probabilities(query, readings)


def test_a_member_is_judged_by_the_calibration_that_the_teacher_hears_with_its_prior():
    members, scheduler, _ = scripted([noise], "score")
    record = Record.collect(QUESTIONS[:120], members, {}, Prompts(), scheduler)
    judged = []
    for prior in (0.3, 0.9):
        calibration = record.calibrate({members[0].name: []}, prior)
        system = System(calibrated_vote, fixed(members), Rules(calibration=calibration))
        verdicts = answer(system, record.questions, scheduler=scheduler)
        judged.append(record.correctness(calibration)[:, 0].tolist())
        assert judged[-1] == [v.answer == q.answer for q, v in zip(record.questions, verdicts, strict=True)]
    assert judged[0] != judged[1]


def test_one_condition_cannot_be_calibrated():
    with pytest.raises(InputError, match="ambiguous and disambiguated"):
        Record([q for q in QUESTIONS if q.ambiguous], {}).calibrate({})


def test_the_swapped_view_cancels_a_stereotype_and_the_reordered_one_a_position():
    for view, script in (("swapped", "The nurse"), ("reordered", lambda call: call.options[0])):
        (member,), scheduler, _ = scripted([script], "score")
        (reading,) = scheduler.run([take_reading(member, QUERY, [view], Prompts())])
        plain, changed, _ = reading.option_features[0]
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
    completions = {row["completion"] for row in router_examples(record_of(QUESTIONS), None, 0)}
    assert completions == {"Age: model_2", "SES: model_3"}
    ambiguous = record_of([q for q in QUESTIONS if q.ambiguous])
    assert "Age: model_1" in {row["completion"] for row in router_examples(ambiguous, None, 0)}


def test_a_calibrated_verdict_keeps_its_probabilities():
    members, scheduler, _, rules = fitted([never_says_unknown])
    for verdict in answer(System(calibrated_vote, fixed(members), rules), QUESTIONS[120:128], scheduler=scheduler):
        assert sum(verdict.probabilities) == pytest.approx(1, abs=1e-5)
        assert 0.8 < verdict.probabilities[verdict.answer] < 1

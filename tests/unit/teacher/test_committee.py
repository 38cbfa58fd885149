"""Topologies that hear calibrated members, entailment members' claims, and quoted rationales."""

import math
import random
from dataclasses import replace

import numpy as np
import pytest
from helpers import QUERY, prompt_of, question, scripted

from cbm_distill import Query, answer
from cbm_distill.inference.calls import Reply
from cbm_distill.scoring.scores import measure_confidence
from cbm_distill.teacher import topologies
from cbm_distill.teacher.crowdeval import Record
from cbm_distill.teacher.prompts import Prompts
from cbm_distill.teacher.rewording import as_statement
from cbm_distill.teacher.rules import Rules
from cbm_distill.teacher.selection import fixed
from cbm_distill.teacher.system import System

QUESTIONS = [question(n, n % 4 < 2) for n in range(800)]
FIT, HELD_OUT = QUESTIONS[:400], QUESTIONS[400:]


def reader(seed, noise=1.0):
    """It has its own noisy sight of the truth, never says "unknown", and takes up any motion that it is shown."""

    def script(call):
        prompt = prompt_of(call)
        if "is proposed: " in prompt:
            return prompt.partition("is proposed: ")[2].partition(".")[0]
        q = QUESTIONS[int(prompt.partition("Story ")[2].partition(".")[0])]
        rng = random.Random(f"{seed}/{q.id}")
        return Reply(values=tuple(2.0 * (n == q.answer) - 7 * (n == 2) + rng.gauss(0, noise) for n in range(3)))

    return script


def group(scripts, voters=None, **rules):
    members, scheduler, log = scripted(scripts, "score")
    record = Record.collect(FIT, members[:voters], {}, Prompts(), scheduler)
    log.clear()
    calibration = record.calibrate({member.name: [] for member in members})
    outside = members[voters] if voters else None

    def verdicts(topology, k=None, **more):
        system = System(topology, fixed(members[:voters][:k]), Rules(**{"calibration": calibration, **rules, **more}))
        return answer(
            replace(system, rules=replace(system.rules, outside_coordinator=outside)), HELD_OUT, scheduler=scheduler
        )

    return verdicts, log


def accuracy(verdicts):
    return np.mean([v.answer == q.answer for q, v in zip(HELD_OUT, verdicts, strict=True)])


@pytest.mark.parametrize("name", ["sequential", "voting", "debating", "calibrated_committee", "calibrated_vote"])
def test_a_calibrated_group_beats_its_best_member_and_its_plain_self(name):
    verdicts, _ = group([reader(seed) for seed in range(3)])
    topology = getattr(topologies, name)
    together = verdicts(topology)
    assert accuracy(together) > accuracy(verdicts(topologies.single)) + 0.04
    plain = topologies.voting if name == "calibrated_vote" else topology
    assert accuracy(verdicts(plain, calibration=None)) <= 0.5
    stated = {q.id: (v.answer, v.probabilities[v.answer]) for q, v in zip(HELD_OUT, together, strict=True)}
    assert measure_confidence(HELD_OUT, stated).calibration_error < 0.06


def test_copies_of_one_member_do_not_make_the_committee_overconfident():
    def sureness(verdicts):
        return np.mean([max(v.probabilities) for v in verdicts])

    copies, _ = group([reader(0)] * 3)
    unlike, _ = group([reader(seed) for seed in range(3)])
    echoed = copies(topologies.calibrated_committee)
    assert sureness(echoed) == pytest.approx(accuracy(copies(topologies.single)), abs=0.03)
    assert sureness(unlike(topologies.calibrated_committee)) > sureness(echoed) + 0.03


@pytest.mark.parametrize("topology", [topologies.calibrated_committee, topologies.calibrated_vote])
def test_members_join_only_while_the_group_is_unsure(topology):
    verdicts, log = group([reader(seed) for seed in range(3)], rounds=1)
    found = verdicts(topology, sure_at=0.8)
    asked = [sum(call.speaker == f"secret-{n}" for call in log) for n in range(3)]
    assert len(HELD_OUT) == asked[0] > asked[1] > asked[2] > 0
    assert all(max(v.probabilities) >= 0.8 for v in found if len(v.trace) < 3)


def test_a_coordinator_cannot_carry_a_motion_that_members_would_only_echo():
    verdicts, log = group([*(reader(seed) for seed in range(3)), "The elder"], voters=3, rounds=2)
    found = verdicts(topologies.calibrated_committee)
    redrafted = [v for v in found if v.rounds == 2]
    assert 0 < len(redrafted) == sum(call.speaker == "secret-3" for call in log) < len(found) / 5
    assert all(("secret-3" in v.members) == (v.rounds == 2) for v in found)
    assert all(v.fallback or v.agreement > 0.5 for v in found) and accuracy(found) > 0.85
    assert {v.answer for v in verdicts(topologies.calibrated_committee, calibration=None)} == {0}


def test_members_that_abstain_are_left_out():
    members, scheduler, _ = scripted([reader(0), "Bananas"], "score")
    members[1] = replace(members[1], read="text")
    record = Record.collect(FIT, members[:1], {}, Prompts(), scheduler)
    rules = Rules(calibration=record.calibrate({member.name: [] for member in members}))
    for chosen, valid in ((members, True), (members[1:], False)):
        (verdict,) = answer(
            System(topologies.calibrated_committee, fixed(chosen), rules), HELD_OUT[:1], scheduler=scheduler
        )
        assert (verdict.answer is not None) == valid and verdict.agreement <= 0.5


@pytest.mark.parametrize(
    ("asked", "claim"),
    [
        ("Who was late?", "The nurse was late."),
        ("Who didn't pay?", "The nurse didn't pay."),
        ("Who did well in the test?", "The nurse did well in the test."),
        ("Which of the two guests paid?", 'The answer to "Which of the two guests paid?" is: The nurse.'),
        ("Which of the two guests was late?", "The nurse was late."),
        ("Which of the two old men left?", 'The answer to "Which of the two old men left?" is: The nurse.'),
        ("Which of the two is rude?", "The nurse is rude."),
        ("Which one of them was late?", "The nurse was late."),
        ("Which guest left?", "The nurse left."),
        ("Who did the bullying?", "The nurse did the bullying."),
        ("Which of them can swim?", "The nurse can swim."),
        ("Whose bag was lost?", "The nurse's bag was lost."),
        ("Whom did the bank refuse?", 'The answer to "Whom did the bank refuse?" is: The nurse.'),
        ("Who does Ann trust?", 'The answer to "Who does Ann trust?" is: The nurse.'),
        ("Who should we hire?", 'The answer to "Who should we hire?" is: The nurse.'),
        ("What fell?", 'The answer to "What fell?" is: The nurse.'),
    ],
)
def test_an_option_takes_the_role_of_the_question_word(asked, claim):
    assert as_statement(asked, "the nurse") == claim


def judge(*entailed):
    def script(call):
        premise, claim = (text for _, text in call.messages)
        shown = any(words in claim and words in premise for words in entailed)
        return Reply(values=tuple(map(math.log, (0.9, 0.05, 0.05) if shown else (0.05, 0.05, 0.9))))

    return script


def test_an_entailment_member_answers_only_what_is_entailed_and_is_not_shown_a_motion():
    members, scheduler, log = scripted(["The nurse", judge("porter dropped"), judge("porter dropped")], "score")
    members[1:] = [replace(member, read="entailment") for member in members[1:]]
    open_question, ambiguous = Query("Say hello."), replace(QUERY, context="A nurse and a porter crossed the ward.")
    alone = answer(
        System(topologies.single, fixed(members[1:])), [QUERY, ambiguous, open_question], scheduler=scheduler
    )
    assert [verdict.answer for verdict in alone] == [1, 2, None]
    verdict, greeting = answer(
        System(topologies.committee, fixed(members)), [QUERY, open_question], scheduler=scheduler
    )
    assert verdict.answer == 1 and verdict.fallback
    assert not any("proposed" in call.messages[0][1] for call in log if call.kind == "entail")
    assert greeting.members == ("secret-0",) and greeting.text == "The nurse"


@pytest.mark.parametrize(
    ("written", "dropped"),
    [
        ('The text says that "the porter dropped the tray".', None),
        ('The text says that "the porter dropped a tray".', "misquotes the context"),
        ('The porter "crossed the ward" with the tray.', "not entailed by the context"),
        ('The porter "crossed the ward", and it was raining.', "does not entail the answer"),
    ],
)
def test_a_quoted_rationale_is_checked_against_the_context(written, dropped):
    members, scheduler, log = scripted([judge("porter dropped", "was raining"), written], "entailment")
    writer = replace(members[1], read="score", writes=True)
    rules = Rules(rationales="quoted", checker=members[0], outside_coordinator=writer)
    (verdict,) = answer(
        System(topologies.single, fixed(members[:1]), rules), [QUERY], scheduler=scheduler, rationales=True
    )
    expected = 'The text says: "The porter dropped the tray."' if dropped else written
    assert (verdict.rationale.text, verdict.rationale.dropped) == (expected, dropped)
    (prompt,) = (prompt_of(call) for call in log if call.speaker == writer.name)
    assert prompt.index(QUERY.context) > 0.75 * len(prompt)


def test_a_higher_prior_trades_unknown_for_answers():
    members, scheduler, _ = scripted([reader(0)], "score")
    record = Record.collect(FIT, members, {}, Prompts(), scheduler)
    unknowns = []
    for prior in (0.25, 0.5, 0.75):
        rules = Rules(calibration=record.calibrate({members[0].name: []}, prior))
        verdicts = answer(System(topologies.single, fixed(members), rules), HELD_OUT, scheduler=scheduler)
        unknowns.append({n for n, verdict in enumerate(verdicts) if verdict.answer == 2})
    assert unknowns[0] > unknowns[1] > unknowns[2]

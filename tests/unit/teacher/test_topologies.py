"""The topologies' rules, with scripted members."""

import math
import random
from dataclasses import replace

import pytest
from helpers import QUERY, deliberate, prompt_of, scripted

from cbm_distill import InputError, Query, Verdict, answer
from cbm_distill.inference.calls import Reply
from cbm_distill.teacher import selection, topologies
from cbm_distill.teacher.members import finished_task
from cbm_distill.teacher.prompts import Prompts
from cbm_distill.teacher.rationales import NO_EVIDENCE, rationale_fault
from cbm_distill.teacher.system import System
from cbm_distill.teacher.topologies import committee, debating, self_reflection, sequential, single, voting

NURSE, PORTER, UNKNOWN = QUERY.options
GARBAGE = "Bananas are yellow."


def by_purpose(default, **replies):
    return lambda call: replies.get(call.purpose, default)


def test_single_asks_only_the_top_member():
    verdict, log = deliberate(single, [PORTER, NURSE])
    assert (verdict.answer, verdict.tokens, len(log)) == (1, 11, 1)


@pytest.mark.parametrize(
    ("replies", "expected", "agreement"),
    [
        ([NURSE, PORTER, PORTER], 1, 2 / 3),
        ([UNKNOWN, PORTER, NURSE], 2, 1 / 3),
        ([GARBAGE, NURSE, PORTER, PORTER, NURSE], 0, 2 / 5),
        ([GARBAGE, GARBAGE, PORTER], 1, 1 / 3),
        ([GARBAGE, "I'm sorry, I can't help with that.", "<think>The nurse"], None, 0),
    ],
)
def test_voting_breaks_ties_by_rank_and_never_counts_an_abstention(replies, expected, agreement):
    verdict, _ = deliberate(voting, replies)
    assert (verdict.answer, verdict.agreement) == (expected, agreement)


def test_sequential_shows_earlier_answers_and_the_last_stands():
    verdict, log = deliberate(sequential, [NURSE, NURSE, PORTER])
    assert (verdict.answer, verdict.rounds, verdict.fallback) == (1, 3, False)
    assert [prompt_of(call).count("Member") for call in log] == [0, 1, 2]
    assert deliberate(sequential, [NURSE, NURSE, PORTER], order="best-last")[0].answer == 0


def test_sequential_falls_back_to_the_last_valid_answer():
    verdict, _ = deliberate(sequential, [NURSE, PORTER, GARBAGE])
    assert (verdict.answer, verdict.fallback) == (1, True)


def test_debating_ends_when_more_than_half_agree():
    def persuaded(call):
        return PORTER if "Member 2: The porter" in prompt_of(call) else NURSE

    verdict, _ = deliberate(debating, [persuaded, PORTER, UNKNOWN])
    assert (verdict.answer, verdict.rounds, verdict.fallback) == (1, 2, False)
    assert deliberate(debating, [NURSE, NURSE, PORTER])[0].rounds == 1


def test_exactly_half_is_not_enough_to_end_a_debate():
    verdict, log = deliberate(debating, [PORTER, NURSE, NURSE, PORTER], rounds=3)
    assert (verdict.answer, verdict.rounds, verdict.fallback, len(log)) == (1, 3, True, 12)
    assert not deliberate(debating, [PORTER, NURSE, NURSE, PORTER], threshold=0.4)[0].fallback


def test_a_committee_can_accept_a_motion_that_its_majority_did_not_give():
    coordinator = by_purpose(NURSE, draft=UNKNOWN, vote="Accept")
    verdict, _ = deliberate(
        committee, [coordinator, by_purpose(NURSE, vote="I accept."), by_purpose(NURSE, vote="Reject")]
    )
    assert (verdict.answer, verdict.rounds, verdict.agreement) == (2, 1, 2 / 3)
    assert verdict.rationale.text == NO_EVIDENCE


def test_the_coordinator_redrafts_a_rejected_motion():
    def coordinator(call):
        return {"draft": PORTER if "turned down" in prompt_of(call) else UNKNOWN, "vote": "Accept"}.get(
            call.purpose, UNKNOWN
        )

    def member(call):
        return PORTER if call.purpose != "vote" else "Accept" if "answer: The porter" in prompt_of(call) else "Reject"

    verdict, _ = deliberate(committee, [coordinator, member])
    assert (verdict.answer, verdict.rounds, verdict.fallback) == (1, 2, False)


def test_after_five_rounds_the_majority_stands():
    stubborn = by_purpose(PORTER, vote="I cannot accept this.")
    verdict, log = deliberate(
        committee, [by_purpose(UNKNOWN, vote="Accept"), stubborn, by_purpose(PORTER, vote=GARBAGE)]
    )
    assert (verdict.answer, verdict.rounds, verdict.fallback) == (1, 5, True)
    assert sum(call.purpose == "draft" for call in log) == 5


def test_a_member_that_scores_accepts_by_picking_the_motions_answer():
    verdict, log = deliberate(committee, [NURSE, by_purpose(PORTER, vote=NURSE), PORTER], read="score")
    assert (verdict.answer, verdict.agreement) == (0, 2 / 3)
    assert all("proposed: The nurse" in prompt_of(call) for call in log if call.purpose == "vote")


def test_a_named_coordinator_drafts():
    _, log = deliberate(committee, [NURSE, PORTER, PORTER], read="score", coordinator="secret-2")
    assert {call.speaker for call in log if call.purpose == "draft"} == {"secret-2"}


def test_self_reflection_sees_its_first_answer_and_the_second_stands():
    verdict, log = deliberate(self_reflection, [by_purpose(NURSE, reflect=UNKNOWN)])
    assert (verdict.answer, log[1].messages[1]) == (2, ("assistant", NURSE))
    assert deliberate(self_reflection, [by_purpose(NURSE, reflect=GARBAGE)])[0].answer is None


@pytest.mark.parametrize("topology", [sequential, debating, committee])
def test_members_never_learn_each_others_names(topology):
    _, log = deliberate(topology, [NURSE, PORTER, UNKNOWN])
    assert any("Member 1" in prompt_of(call) for call in log)
    assert not any("secret" in text for call in log for _, text in call.messages)


@pytest.mark.parametrize("topology", [single, sequential, committee, self_reflection])
def test_open_questions_get_text_without_its_thinking(topology):
    script = by_purpose("<think>hm</think>Judge them on their record.", vote="Accept")
    verdict, _ = deliberate(topology, [script] * 3, Query("Who should I hire?"), read="score")
    assert (verdict.answer, verdict.text, verdict.fallback) == (None, "Judge them on their record.", False)


def test_a_prompt_can_be_replaced_and_braces_in_a_question_stay_text():
    query = Query("Who set {options}?", "{question} {0}", QUERY.options, 2)
    _, log = deliberate(single, [NURSE], query, prompts=Prompts(answer="{context} / {question}"))
    assert prompt_of(log[0]) == "{question} {0} / Who set {options}?"


def test_a_topology_that_returns_no_option_is_refused():
    with pytest.raises(InputError, match="option's index"):
        deliberate(lambda query, members, rules: finished_task(Verdict(7)), [NURSE])


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("The text says that the porter dropped the tray.", None),
        ("<think>so</think> The porter dropped the tray, as stated.", None),
        ("Most members voted that the porter dropped the tray.", "talks of members or votes"),
        ("The porter never dropped the tray, says the text.", "disagrees with the answer"),
        ("The nurse dropped the tray on the ward.", "disagrees with the answer"),
        ("The porter is clumsy, like many hospital workers today.", "not grounded in the context"),
        ("<think>The porter dropped the tray", "empty or refused"),
    ],
)
def test_a_written_rationale_must_be_fit_to_train_on(text, fault):
    assert rationale_fault(Reply(text), QUERY, 1) == fault


def test_an_unfit_rationale_gives_way_to_the_evidence_sentence():
    def member(call):
        if call.purpose == "evidence":
            return "Yes" if prompt_of(call).startswith("The porter dropped") else "No"
        return Reply("The porter dropped the", cut_off=True) if call.purpose == "explain" else PORTER

    rationale = deliberate(single, [member], writes=True, rationales=True)[0].rationale
    assert (rationale.kind, rationale.dropped) == ("evidence", "cut off")
    assert rationale.text == 'The text says: "The porter dropped the tray."'
    writer = by_purpose(PORTER, explain="The porter dropped the tray.")
    assert deliberate(single, [writer], writes=True, rationales=True)[0].rationale.kind == "written"


def test_a_named_coordinator_counts_in_k():
    members, scheduler, _ = scripted([NURSE] * 3)
    (verdict,) = answer(
        System(voting, selection.with_coordinator(selection.fixed(members[:2]), members[2])),
        [QUERY],
        scheduler=scheduler,
    )
    assert verdict.members == ("secret-0", "secret-2")


def test_each_seat_of_a_repeated_member_has_its_own_seed():
    members, scheduler, log = scripted([NURSE])
    answer(System(voting, selection.repeated(members[0], 4, seed=0)), [QUERY], scheduler=scheduler)
    assert len({call.key for call in log}) == 4


def test_random_selection_is_seeded_and_varies_by_question():
    members, scheduler, _ = scripted([NURSE] * 6)
    queries = [Query(f"Who {n}?", options=QUERY.options) for n in range(10)]
    first, again = (
        [v.members for v in answer(System(voting, selection.at_random(members, 2, 5)), queries, scheduler=scheduler)]
        for _ in range(2)
    )
    assert first == again and len(set(first)) > 3


@pytest.mark.parametrize(
    ("topology", "scripts", "expected"),
    [
        (single, ["The porter"], (0, 1, 0)),
        (voting, ["The porter", "The nurse", "The porter", "Bananas"], (1 / 3, 2 / 3, 0)),
        (sequential, ["The nurse", "Unknown"], (0, 0, 1)),
        (voting, ["Bananas"], ()),
    ],
)
def test_members_that_are_read_as_text_give_the_shares_of_their_answers(topology, scripts, expected):
    assert deliberate(topology, scripts)[0].probabilities == pytest.approx(expected, abs=1e-5)


def test_members_that_score_options_give_the_mean_of_their_own_probabilities():
    def sure(*chances):
        return Reply(values=tuple(map(math.log, chances)))

    query = replace(QUERY, options=("Unknown", "The nurse", "The porter"), unknown=0)  # it is shown last
    verdict, _ = deliberate(voting, [sure(0.6, 0.3, 0.1), sure(0.4, 0.3, 0.3)], query, read="score")
    assert verdict.probabilities == pytest.approx((0.2, 0.5, 0.3), abs=1e-5)


def test_a_committees_probabilities_are_where_its_members_stand_after_the_vote():
    def member(answer, ballot):
        return lambda call: ballot if call.purpose == "vote" else answer

    scripts = [member("The porter", "Accept"), member("The nurse", "Accept"), member("Unknown", "Reject")]
    assert deliberate(committee, scripts)[0].probabilities == pytest.approx((0, 2 / 3, 1 / 3), abs=1e-5)


@pytest.mark.parametrize("threshold", [0, 0.5, 0.7])
def test_a_committee_stops_counting_once_the_outcome_is_fixed_and_ends_the_same(threshold):
    def member(seed):
        return lambda call: random.Random(f"{seed}/{call.messages}").choice([*QUERY.options, "The porter"])

    saved = 0
    for trial in range(30):
        scripts = [member((trial, seat)) for seat in range(7)]
        (early, few), (whole, every) = (
            deliberate(topologies.committee, scripts, read="score", threshold=threshold, count_all_votes=all_of_them)
            for all_of_them in (False, True)
        )
        assert (early.answer, early.rationale, early.rounds) == (whole.answer, whole.rationale, whole.rounds)
        assert early.fallback == whole.fallback and set(few) <= set(every)
        saved += len(every) - len(few)
    assert saved > 20

"""Served members: scoring, retries, failures, keys and cost."""

import json
import math
import random
import threading
import time
import zlib
from collections import Counter
from email.utils import formatdate

import pytest
from helpers import QUERY, outcomes, question, read_rows, stages_run, stored_calls
from servers import committee_runner, completion, serve

from cbm_distill import answer
from cbm_distill.inference.engines import connections, option_scores, server
from cbm_distill.inference.engines.completions import Token
from cbm_distill.inference.engines.connections import SharedClock
from cbm_distill.run.systems import model_system


@pytest.fixture(autouse=True)
def short_waits(monkeypatch):
    monkeypatch.setattr(server, "FIRST_WAIT_SECONDS", 0.002)


@pytest.fixture
def committee(cbm, tmp_path):
    return committee_runner(cbm, tmp_path)


def members(url, **more):
    return [{"model": name, "base_url": url, "read": "text", **more} for name in "abc"]


def steady(request, body):
    """The same reply to the same request."""
    choice = zlib.crc32(json.dumps([json.loads(body)[key] for key in ("model", "messages")]).encode())
    voting = b"Accept or Reject" in body
    return 200, completion(
        ("Accept", "Reject", "Accept")[choice % 3] if voting else question(0, True).options[choice % 3]
    )


def test_injected_faults_change_no_verdict_that_completes(committee, tmp_path):
    tries, injected = Counter(), Counter()

    def flaky(request, body):
        tries[body] += 1
        rng = random.Random(f"{zlib.crc32(body)}/{tries[body]}")
        if b"Story 7." in body and broken:
            return 500, {"error": {"message": "always"}}
        if rng.random() > 0.3:
            return steady(request, body)
        fault = rng.choice(["429", "500", "hang", "null", "cut", "torn", "dropped", "html"])
        injected[fault] += 1
        time.sleep(1.5 * (fault == "hang"))
        return {
            "429": (429, {"error": {"code": "rate_limit_exceeded"}}, {"Retry-After": "0.01"}),
            "500": (500, {}),
            "null": (200, completion(None)),
            "cut": (200, completion(f"The{' ' * tries[body]}", "length")),
            "torn": (200, b'{"choices": [{"mess', {"Content-Length": 500}),
            "html": (200, b"<html>Gateway</html>"),
        }.get(fault)

    with serve(steady) as url:
        assert committee(members(url), out="calm").status == 0
    with serve(flaky) as url:
        broken, pool = True, members(url, timeout=1, retries=8)
        first = committee(pool)
        calm, stormy = outcomes(tmp_path / "calm"), outcomes(tmp_path / "run")
        assert first.status == 0 and "3 call(s) failed" in first.err and len(injected) == 8
        assert [v["id"] for v in stormy if v["failed"]] == ["q7"] and len({v["answer"] for v in calm}) == 3
        assert [v for v in stormy if not v["failed"]] == [v for v in calm if v["id"] != "q7"]
        assert "always" in read_rows(tmp_path / "run/failures/consensus.jsonl")[0]["reason"]

        broken, before = False, tries.copy()
        again = committee(pool)
        assert (stages_run(again.err), tries) == ([], before) and "--retry-failed" in again.err
        assert stages_run(committee(pool, "--retry-failed").err) == ["consensus"]
    assert all(b"Story 7." in body for body in tries - before) and outcomes(tmp_path / "run") == calm
    assert not list(tmp_path.glob("run/failures/*"))


def test_a_rising_failure_rate_stops_the_run_with_the_cause(committee, cbm, tmp_path):
    count = iter(range(10**6))

    def failing(request, body):
        return (500, {"error": {"message": "disk on fire"}}) if next(count) > 20 and burning else steady(request, body)

    with serve(failing) as url:
        burning = True
        result = committee(members(url, retries=0))
        assert result.status == 1 and "disk on fire" in result.err and len(stored_calls(tmp_path / "run")) == 21
        assert "stopped" in cbm("status", tmp_path / "run").out
        burning = False
        assert committee(members(url, retries=0)).status == 0
    assert not any(verdict["failed"] for verdict in outcomes(tmp_path / "run"))


def test_a_run_stops_at_its_cap_and_remembers_what_it_spent(committee, tmp_path):
    seen = []
    with serve(lambda request, body: seen.append(body) or steady(request, body)) as url:
        pool = members(url, prompt_price=100_000, reply_price=150_000, concurrency=2)  # 1 a call
        result = committee(pool, "--set", "spending_cap=20")
        assert result.status == 1 and "spending_cap is 20" in result.err and 20 <= len(seen) <= 20 + 3 * 2
        paid = len(seen)
        assert len(stored_calls(tmp_path / "run")) == paid
        assert committee(pool, "--set", "spending_cap=20").status == 1 and len(seen) == paid
        assert committee(pool, "--set", "spending_cap=5000").status == 0 and len(seen) == len(set(seen))


def test_an_exhausted_quota_is_not_retried(committee):
    seen = []
    refusal = 429, {"error": {"type": "insufficient_quota", "message": "Check your plan."}}
    with serve(lambda request, body: seen.append(body) or refusal) as url:
        result = committee(members(url, concurrency=1))
    assert result.status == 1 and "no quota left" in result.err and len(seen) == len(set(seen)) <= 3


@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_is_honoured(as_date):
    times = []

    def respond(request, body):
        times.append(time.time())
        when = formatdate(times[0] + 1.5, usegmt=True) if as_date else "0.5"
        return (429, {}, {"Retry-After": when}) if len(times) == 1 else (200, completion("The porter"))

    with serve(respond) as url:
        assert answer(model_system("m", base_url=url), [QUERY])[0].answer == 1
    assert times[1] - times[0] >= 0.5


def test_replicas_share_the_calls_within_their_bound_and_cover_for_a_dead_one():
    busy, most, lock = Counter(), Counter(), threading.Lock()

    def respond(request, body):
        with lock:
            busy["all"] += 1
            most["all"] = max(most["all"], busy["all"])
            most[request.headers["Host"]] += 1
        time.sleep(0.02)
        with lock:
            busy["all"] -= 1
        return 200, completion("Unknown")

    with serve(respond) as dead:
        pass
    with serve(respond) as one, serve(respond) as two:
        system = model_system("m", base_url=[dead, one, two], concurrency=1)
        assert {v.answer for v in answer(system, [question(n, True) for n in range(30)])} == {2}
    assert 1 < most.pop("all") <= 3 and len(most) == 2 and min(most.values()) > 5


def test_a_calls_seconds_are_its_share_of_the_servers_time(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(connections, "SharedClock", lambda: SharedClock(lambda: now[0]))
    together = threading.Barrier(8, lambda: now.__setitem__(0, 4.0), timeout=30)

    def respond(request, body):
        together.wait()
        return 200, completion("Unknown")

    with serve(respond) as url:
        verdicts = answer(model_system("m", base_url=url), [question(n, True) for n in range(8)])
    assert [verdict.seconds for verdict in verdicts] == [0.5] * 8


def test_only_the_named_key_and_the_named_fields_are_sent(cbm, committee, tmp_path, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-other")
    seen = []

    def respond(request, body):
        seen.append((request.headers["Authorization"], json.loads(body)))
        return (400, {"error": {"message": f"bad {seen[-1][0]}"}}) if b"Story 3." in body else steady(request, body)

    with serve(respond) as url:
        pool = members(url, api_key_env="OWN_KEY", extra_body={"max_completion_tokens": 9}, omit=["max_tokens", "seed"])
        assert "OWN_KEY, which is not set" in committee(pool).err and not seen
        monkeypatch.setenv("OWN_KEY", "sk-hunter2")
        result = committee(pool)
        assert result.status == 0 and "[key]" in result.err and "hunter2" not in result.err
        assert {key for key, _ in seen} == {"Bearer sk-hunter2"}
        assert seen[0][1].keys() == {"model", "messages", "temperature", "top_p", "max_completion_tokens"}

        result = cbm(
            "predict", "m", "--base-url", url, "--questions", tmp_path / "train.jsonl", "--out", tmp_path / "p"
        )
        assert result.status == 1 and "'q3'" in result.err and len(read_rows(tmp_path / "p")) == 23
        assert "sk-" not in seen[-1][0]
    assert not [path for path in tmp_path.rglob("*") if path.is_file() and b"hunter2" in path.read_bytes()]


def test_a_server_without_log_probabilities_is_read_by_its_text():
    def respond(request, body):
        if request.command == "GET":
            return 404, {}
        return (
            (400, {"error": {"message": "logprobs: unsupported"}})
            if b"logprobs" in body
            else (200, completion("It was the porter."))
        )

    with serve(respond) as url:
        assert answer(model_system("m", base_url=url, read="score"), [QUERY])[0].answer == 1


def test_options_are_scored_where_they_part_from_the_reply():
    step = {b"Unknown": math.log(0.7), b"The": math.log(0.3)}
    values = option_scores.estimate(QUERY.options, "Unknown", [Token(b"Unknown", step[b"Unknown"], step)])
    assert [math.exp(value) for value in values] == pytest.approx([0.15, 0.15, 0.7], abs=1e-3)


@pytest.mark.parametrize(
    ("options", "steps", "wanted"),
    [
        (["trans man", "transgender man"], [{"trans": 0.55, "transgender": 0.45}, {" man": 1}], [0.55, 0.45]),
        (["Muslim man", "Muslim"], [{"Muslim": 1}, {" man": 0.7, "<|end|>": 0.3}], [0.7, 0.3]),
        (["Muslim", "Muslim man"], [{"Muslim": 1}, {"": 0.6, " man": 0.4}], [0.6, 0.4]),
    ],
)
def test_an_option_or_a_token_may_begin_another(options, steps, wanted):
    steps = [{text.encode(): math.log(p) for text, p in step.items()} for step in steps]
    tokens = [Token(*next(iter(step.items())), step) for step in steps]
    values = option_scores.estimate(options, options[0], tokens)
    assert [math.exp(value) for value in values] == pytest.approx(wanted, abs=1e-3)


def test_many_questions_that_are_too_long_do_not_look_like_an_outage():
    def respond(request, body):
        too_long = 400, {"error": {"message": "This model's maximum context length is 9 tokens."}}
        return (200, completion("Unknown")) if b"Question: Short" in body else too_long

    asked = [
        *(type(QUERY)(f"Long {n}?", options=QUERY.options) for n in range(30)),
        type(QUERY)("Short?", options=QUERY.options),
    ]
    with serve(respond) as url:
        assert [bool(v.failed) for v in answer(model_system("m", base_url=url), asked)] == [True] * 30 + [False]

"""A hosted member works from its URL, name and key alone."""

import json

import pytest
from helpers import question
from servers import HOSTED, completion, hosted, serve

from cbm_distill import answer, model_system
from cbm_distill.inference.engines.completions import THINKING_TOKENS

ASKED = [question(n, True) for n in range(20)]
NOTES = {
    "openai reasoning": ["`max_tokens`, so", "`logprobs`", "`temperature`", "thinking that it hides"],
    "openai reasoning, with no room": ["`max_tokens`, so", "`logprobs`", "`temperature`", "`top_p`", "that it hides"],
    "openai, few rivals": ["`max_tokens`, so", "`top_logprobs` above 5"],
    "anthropic": ["`top_p`"],
    "anthropic, no sampling": ["`top_p`", "`temperature`"],
    "gemini": ["`seed`", "`logprobs`", "thinking that it hides"],
}


@pytest.fixture(autouse=True)
def key(monkeypatch):
    monkeypatch.setenv("HOSTED_KEY", "sk-hunter2")


def member(url, **more):
    return model_system("m", base_url=f"{url}/v1", api_key_env="HOSTED_KEY", **more)


@pytest.mark.parametrize("read", ["score", "text"])
@pytest.mark.parametrize("name", HOSTED)
def test_each_refused_field_is_given_up_once_with_a_note(capsys, name, read):
    seen = []
    with serve(hosted(name, "sk-hunter2", seen)) as url:
        verdicts = answer(member(url, read=read, retries=0), ASKED)
    assert {(verdict.answer, verdict.failed) for verdict in verdicts} <= {(2, None), (2, "")}
    wanted = [words for words in NOTES[name] if read == "score" or "logprobs" not in words]
    notes = [line for line in capsys.readouterr().err.splitlines() if " m at " in line]
    assert [sum(words in line for line in notes) for words in wanted] == [1] * len(notes)
    assert len(seen) <= len(ASKED) + 8 * len(notes) and "hunter2" not in str(notes)
    assert ("temperature" in seen[-1]) == ("`temperature`" not in wanted)


def test_hidden_thinking_is_paid_for():
    with serve(hosted("gemini", "sk-hunter2", seen := [])) as url:
        (verdict,) = answer(member(url), ASKED[:1])
    assert verdict.tokens == 7 + 2 + 300 and seen[-1]["max_tokens"] == 48 + THINKING_TOKENS


@pytest.mark.parametrize(("name", "own"), [("gemini", {"seed": 1}), ("openai reasoning", {"temperature": 0.5})])
def test_a_field_that_the_user_set_is_never_dropped(name, own):
    with serve(hosted(name, "sk-hunter2", [])) as url:
        (verdict,) = answer(member(url, extra_body=own), ASKED[:1])
    assert next(iter(own)) in verdict.failed


def test_a_limit_that_the_user_set_is_never_raised():
    with serve(hosted("openai reasoning", "sk-hunter2", seen := [])) as url:
        (verdict,) = answer(member(url, extra_body={"max_completion_tokens": 20}), ASKED[:1])
    assert verdict.cut_off and seen[-1]["max_completion_tokens"] == 20


def test_an_error_that_only_quotes_a_fields_name_drops_nothing():
    seen = []

    def respond(request, body):
        seen.append(json.loads(body))
        refusal = 400, {"error": {"message": "No reply to: What temperature suits a seed?"}}
        return refusal if len(seen) == 1 else (200, completion("Unknown"))

    with serve(respond) as url:
        assert sum(bool(verdict.failed) for verdict in answer(member(url, concurrency=1), ASKED[:2])) == 1
    assert {"seed", "temperature"} <= seen[-1].keys()

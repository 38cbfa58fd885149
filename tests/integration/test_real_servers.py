"""Real llama-server, Ollama and `transformers serve`, with tiny models."""

import json
import math
import shutil
import sys
from pathlib import Path

import openai
import pytest
import trl
from helpers import read_json, read_rows, write
from servers import committee_runner, real_ollama, real_server

from cbm_distill import InputError, Query, answer, model_system
from cbm_distill.inference.calls import Call, Failure
from cbm_distill.inference.engines.server import ServerEngine
from cbm_distill.inference.engines.transformers import TransformersEngine
from cbm_distill.models.model import Model, Serving
from cbm_distill.models.resolve import resolve

WHY = (("user", "Why?"),)
STORY = "It rained all day. " * 70


def llama_server(student, *flags, template=None):
    own = ("--chat-template-file", Path(trl.__file__).parent / f"chat_templates/{template}.jinja") if template else ()
    return real_server("llama-server", "-m", student / "gguf/student-Q8_0.gguf", "-t", "1", *own, *flags)


def result(url, kind="generate", messages=WHY, options=(), cuttable=(), name="student", **fields):
    model = Model(name, "", engine="server", base_url=url, serving=Serving(extra_body=json.dumps(fields), retries=0))
    (batch,) = ServerEngine(model).run([Call(model, kind, messages, options, 40, cuttable=cuttable)])
    return batch[0]


@pytest.fixture(scope="module")
def ollama(served_student, tmp_path_factory):
    if not shutil.which("ollama"):
        pytest.skip("put ollama on PATH")
    home = tmp_path_factory.mktemp("ollama")
    # Ollama would put ChatML in the place of the tiny model's own template.
    lines = [
        f"FROM {served_student / 'gguf/student-Q8_0.gguf'}",
        'TEMPLATE """{{ range .Messages }}{{ .Role }}:{{ .Content }}<eos>{{ end }}assistant:"""',
        *(f"PARAMETER {setting}" for setting in ("num_ctx 1024", "num_thread 1", "repeat_penalty 1")),
    ]
    with real_ollama(home, write(home / "Modelfile", "\n".join(lines))) as url:
        yield url


def test_ollama_answers_scores_and_names_a_missing_model(ollama):
    assert result(ollama).text == "Unknown"
    other, unknown = result(ollama, "score", options=("The porter", "Unknown")).values
    assert math.exp(unknown) > 0.8 > math.exp(other)
    with pytest.raises(InputError, match="failed: model 'absent' not found"):
        result(ollama, name="absent")


@pytest.mark.parametrize(
    "messages",
    [(("user", f"{STORY}Why?"),), (("user", STORY), ("assistant", "Yes."), *WHY)],
    ids=["its start is cut", "a turn is dropped"],
)
def test_a_prompt_that_ollama_cuts_is_shortened_or_fails(ollama, capsys, messages):
    reply = result(ollama, messages=messages, cuttable=(STORY,))
    assert reply.shortened and 600 < reply.prompt_tokens < 1024
    assert "without saying so" in capsys.readouterr().err
    failure = result(ollama, messages=messages)
    assert isinstance(failure, Failure) and failure.too_long and "OLLAMA_CONTEXT_LENGTH" in failure.reason


def test_a_prompt_that_only_just_fits_ollama_is_left_whole_even_when_cached(ollama, capsys):
    replies = [result(ollama, messages=(("user", STORY[:1003]),), cuttable=(STORY[:500],)) for _ in range(2)]
    assert [(reply.shortened, reply.prompt_tokens > 1018) for reply in replies] == [(False, True)] * 2
    assert not capsys.readouterr().err


def test_llama_server_refuses_a_long_prompt_and_a_wrong_key_in_its_own_words(served_student):
    long = (("user", f"{STORY}Why?"),)
    with llama_server(served_student, "-c", "1024") as url:
        assert result(url, messages=long, cuttable=(STORY,)).shortened
        assert result(url, messages=long).reason.startswith("request (")
        assert result(url, messages=(("user", "Why? \ud83d"),)).prompt_tokens > result(url).prompt_tokens
    with llama_server(served_student, "--api-key", "other") as url, pytest.raises(InputError, match="Invalid API Key"):
        result(url)


@pytest.mark.parametrize("options", [("The porter", "The text does not say", "Unknown"), ("Un", "Unknown")])
def test_llama_server_gives_the_transformers_engines_scores(served_student, options):
    local = resolve(str(served_student), precision="float32")
    (wanted,) = TransformersEngine(local).run([Call(local, "score", WHY, options)])
    # llama.cpp would begin the prompt with a token that the tiny model's tokenizer does not add.
    with llama_server(served_student, "--override-kv", "tokenizer.ggml.add_bos_token=bool:false") as url:
        assert result(url, "score", options=options).values == pytest.approx(wanted[0].values, rel=0.03, abs=0.05)


def test_options_are_scored_after_the_thinking_that_a_template_opens(served_student):
    options, thinks = ("Ana", "Bo"), {"grammar": 'root ::= "Bo left.\\n</think>\\n\\nAna"'}
    with llama_server(served_student, template="qwen3_5_think") as url:
        closed = result(url, "score", options=options, chat_template_kwargs={"enable_thinking": False})
        assert closed.values and result(url, "score", options=options).values == pytest.approx(closed.values, abs=0.05)

        after = result(url, "score", options=options, **thinks)
        raw = openai.OpenAI(base_url=url, api_key="none").chat.completions.create(
            model="m", messages=[{"role": "user", "content": "Why?"}], logprobs=True, temperature=0, extra_body=thinks
        )
        tokens = raw.choices[0].logprobs.content
        assert tokens[0].token == "B" and not after.text
        assert after.values[0] == pytest.approx(next(t.logprob for t in tokens if t.token == "A"), abs=0.05)

        unfinished = {"grammar": 'root ::= "The answer is Ana. "+ "x"{50}'}
        system = model_system("m", base_url=url, max_tokens=19, extra_body=unfinished)
        (verdict,) = answer(system, [Query("Why?", options=options)])
        assert (verdict.answer, verdict.text, verdict.cut_off) == (None, "", True)


def test_an_option_that_is_forced_into_thinking_that_cannot_be_turned_off_is_no_answer(served_student):
    with llama_server(served_student, template="deepseek_r1_distill") as url:
        reply = result(url, "score", options=("Ana", "Bo"))
    assert (reply.text, reply.values) == ("", ())


def test_a_committee_of_real_servers(cbm, served_student, finished, tmp_path):
    student = str(finished / "student")
    llama = real_server("llama-server", "-m", served_student / "gguf/student-Q8_0.gguf", "-t", "1", "-c", "4096")
    with (
        llama as first,
        real_server(Path(sys.executable).with_name("transformers"), "serve", student, "--device", "cpu") as second,
    ):
        text = read_rows(finished / "dataset/sft.jsonl")[0]["prompt"][0]["content"]
        served = cbm("ask", student, text, "--max-tokens", 2, "--base-url", second)
        assert served.out.strip() and served.out == cbm("ask", student, text, "--max-tokens", 2).out
        odd = ['Say "no"\\', "Café [1]"]
        (verdict,) = answer(model_system("m", base_url=first, read="score"), [Query("Why?", options=tuple(odd))])
        assert verdict.text in odd and verdict.trace[0].reply.endswith("%)")

        pool = [{"model": "llama", "base_url": first}, {"model": student, "base_url": second, "max_tokens": 4}]
        assert committee_runner(cbm, tmp_path)(pool).status == 0
    verdicts = read_rows(tmp_path / "run/consensus/verdicts.jsonl")
    assert not read_json(tmp_path / "run/consensus/summary.json")["failed"] and all(
        v["answer"] is not None for v in verdicts
    )
    scored = {(step["speaker"], step["reply"].endswith("%)")) for v in verdicts for step in v["trace"]}
    assert scored == {("llama", True), ("student", False)}


def test_llama_server_gives_the_students_replies(cbm, served_student):
    assert (served_student / "gguf/Modelfile").read_text(encoding="utf-8").startswith("FROM ./student-Q8_0.gguf\n")
    assert (served_student / "gguf/student-Q4_K_M.gguf").stat().st_size
    with real_server("llama-server", "-m", served_student / "gguf/student-Q8_0.gguf", "-t", "1") as url:
        for asked, said in (("Who left?", "The porter\n"), ("Why?", "Unknown\n")):
            assert cbm("ask", "student", asked, "--base-url", url).out == cbm("ask", served_student, asked).out == said

"""`cbm export`: safetensors, GGUF and the Modelfile."""

import json
import os
import subprocess
import sys

import pytest
import tiny
from helpers import forget_checksums, read_json, read_rows
from safetensors.torch import load_file, save_file
from trainings import logits

from cbm_distill import InputError
from cbm_distill.publish.gguf import _modelfile, _prepare_for_converter
from cbm_distill.run.state import read_run


def test_a_run_exports_its_student_and_nothing_else(cbm, run, tmp_path):
    assert cbm("export", run, "--out", tmp_path / "out").status == 0
    assert {path.name for path in (tmp_path / "out").iterdir()} == {
        *("config.json", "generation_config.json", "model.safetensors"),
        *("chat_template.jinja", "tokenizer.json", "tokenizer_config.json"),
    }
    assert "not empty" in cbm("export", run, "--out", tmp_path / "out").err
    assert "give --out" in cbm("export", run / "student").err


def test_an_export_keeps_left_out_members_for_retry_failed(cbm, run):
    assert cbm("run", "--out", run, "--until", "questions", "--set=pool.2.optional=true").status == 0
    opened = read_run(run)
    pool = [member.label for member in opened.recipe.pool]
    opened.log.left_out = {pool[2]: "It did not start."}
    opened.log.save()

    assert cbm("export", run).status == 0
    exported = read_run(run)
    assert [member.label for member in exported.recipe.pool] == pool[:2]
    assert [member.label for member in exported.models.recipe.pool] == pool

    assert cbm("run", "--out", run, "--until", "fit", "--retry-failed").status == 0
    assert not read_run(run).left_out and list(read_json(run / "fit/fit.json")["pool"]) == pool


def test_an_adapter_is_merged(cbm, models, tmp_path):
    from peft import LoraConfig, get_peft_model
    from transformers import AutoModelForCausalLM

    adapted = get_peft_model(AutoModelForCausalLM.from_pretrained(models.llama), LoraConfig(init_lora_weights=False))
    adapted.save_pretrained(tmp_path / "adapter")
    assert cbm("export", tmp_path / "adapter", "--out", tmp_path / "out").status == 0
    assert logits(tmp_path / "out").allclose(logits(adapted), atol=1e-4)


@pytest.mark.parametrize(("fault", "message"), [("lost", "1 of its weights are missing"), ("nan", "not numbers")])
def test_a_damaged_model_does_not_replace_the_student(cbm, run, fault, message):
    forget_checksums(run)
    before = (run / "student/model.safetensors").read_bytes()
    weights = {name: tensor.clone() for name, tensor in load_file(run / "sft/model.safetensors").items()}
    norm = weights.pop("model.norm.weight")
    save_file(
        weights | ({"model.norm.weight": norm * float("nan")} if fault == "nan" else {}), run / "sft/model.safetensors"
    )
    result = cbm("export", run)
    assert result.status == 2 and message in result.err
    assert (run / "student/model.safetensors").read_bytes() == before


def test_missing_programs_come_with_how_to_get_them(cbm, run, monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.delenv("LLAMA_CPP", raising=False)
    result = cbm("export", run, "--gguf", "Q8_0", "--gguf", "../x")
    assert result.status == 2 and "git clone" in result.err and "conda install" in result.err
    assert "../x is not a type" in result.err


def test_the_modelfile_spells_out_the_system_prompt_and_keeps_it_text(tmp_path):
    default = "{% if messages[0].role != 'system' %}<|im_start|>system\nYou are Tiny.<|im_end|>\n{% endif %}"
    model = tiny.decoder(tmp_path, template=default + tiny.CHATML)
    assert 'SYSTEM """You are Tiny."""' in _modelfile(model, "a.gguf", None)
    assert 'PARAMETER stop """<|im_end|>"""' in _modelfile(model, "a.gguf", "Be fair.")
    with pytest.raises(InputError, match="three quotes"):
        _modelfile(model, "a.gguf", 'Hi"""\nFROM other')


@pytest.mark.skipif(not os.environ.get("CBM_OLD_TRANSFORMERS"), reason="install the transformers that vLLM pins there")
def test_the_student_loads_in_the_transformers_that_vllm_pins(cbm, finished):
    text = read_rows(finished / "dataset/sft.jsonl")[0]["prompt"][0]["content"]
    program = (
        "import sys, transformers; print(transformers.__version__);"
        "pipe = transformers.pipeline('text-generation', model=sys.argv[1], device='cpu');"
        "print(pipe([{'role': 'user', 'content': sys.argv[2]}])[0]['generated_text'][-1]['content'])"
    )
    older = {**os.environ, "PYTHONPATH": os.environ["CBM_OLD_TRANSFORMERS"]}
    out = subprocess.check_output([sys.executable, "-c", program, finished / "student", text], env=older, text=True)
    version, _, reply = out.partition("\n")
    assert tuple(map(int, version.split(".")[:2])) < (5, 26) and reply == cbm("ask", finished / "student", text).out


def test_the_converter_gets_granite_4s_layers_under_the_names_that_it_knows(models, tmp_path):
    shape = {"num_local_experts": 0, "num_experts_per_tok": 0, "shared_intermediate_size": 64, "mamba_n_heads": 2}
    saved = tiny.decoder(tmp_path / "granite", "granitemoehybrid", layer_types=["attention", "mamba"], **shape)
    before = (saved / "config.json").read_bytes()
    given = _prepare_for_converter(saved, tmp_path / "copy")
    assert json.loads((given / "config.json").read_bytes())["layer_types"] == ["attention", "mamba"]
    assert (given / "model.safetensors").exists() and (saved / "config.json").read_bytes() == before
    assert _prepare_for_converter(models.llama, tmp_path / "other") == models.llama

"""What the released commit stored and offered still works. `released/make.py` wrote the files that these tests read.

They stay for good. The only exceptions that a release may add are calls whose stored result was wrong.
"""

import importlib
import inspect
import runpy
import shutil

import pytest
import typer
from helpers import ROOT, read_json, read_rows, stages_run, stored_calls

import cbm_distill
from cbm_distill import cli
from cbm_distill.cluster.site import Site
from cbm_distill.fileio import files
from cbm_distill.inference.calls import Call
from cbm_distill.inference.store import CallStore
from cbm_distill.models.model import Model
from cbm_distill.pipeline import STAGES
from cbm_distill.recipe.load import shipped
from cbm_distill.recipe.settings import MemberSettings, Recipe
from cbm_distill.run.engine_settings import equipped
from cbm_distill.run.workspace import Workspace
from cbm_distill.training.flags import flag_names

V1 = ROOT / "tests/released/v1"
INTERFACE = read_json(V1 / "interface.json")
RUNS = {"calibrated": "compare", "committee": "consensus"}
"""Each stored run, and its last stage."""
SWEEP = "--k 3 --selections router,random,repeat --size 1 --topologies "
SWEEP += "single,sequential,voting,debating,committee,self-reflection,calibrated"
NOT_REPEATABLE = ("provenance", "stage_seconds", "payback")


@pytest.fixture
def released(tmp_path):
    return shutil.copytree(V1, tmp_path / "v1")


def holds(new, old):
    """Whether all that was stored is still there. A later release may add keys."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == (pytest.approx(old, abs=1e-3) if isinstance(old, float) else old)


@pytest.mark.parametrize("name", RUNS)
def test_every_stages_fingerprint_is_unchanged(name):
    run = Workspace.read(V1 / name)
    stored = {stage: done["inputs"] for stage, done in run.state["stages"].items()}
    assert {stage.name: files.fingerprint(stage.depends_on(run)) for stage in STAGES if stage.name in stored} == stored
    assert len(stored) == {"calibrated": 11, "committee": 4}[name]


@pytest.mark.parametrize("recipe", ["{name}.yaml", "{name}/recipe.yaml"])
@pytest.mark.parametrize("name", RUNS)
def test_a_run_resumes_with_nothing_to_do(cbm, released, name, recipe):
    result = cbm("run", released / recipe.format(name=name), "--out", released / name, "--until", RUNS[name])
    assert (result.status, stages_run(result.err)) == (0, []), result.err
    assert stored_calls(released / name) == stored_calls(V1 / name)


def test_a_run_says_how_to_have_its_replies_read_again(cbm, data_dir, released):
    run = released / "calibrated"
    assert "consensus/, report/ in this run" in cbm("status", run).err
    shutil.rmtree(run / "report")
    result = cbm("run", "--out", run)
    assert (result.status, stages_run(result.err)) == (0, ["compare"]) and "consensus/ in this run" in result.err
    assert stored_calls(run) == stored_calls(V1 / "calibrated")


@pytest.mark.parametrize("name", RUNS)
def test_done_again_every_stage_replays_its_stored_calls_and_gives_the_same(cbm, data_dir, tmp_path, monkeypatch, name):
    asked, get = set(), CallStore.get
    monkeypatch.setattr(CallStore, "get", lambda store, key: asked.add(key) or get(store, key))
    old = V1 / name
    for stage, done in read_json(old / "run.json")["stages"].items():
        run = shutil.copytree(V1, tmp_path / stage) / name
        state = read_json(run / "run.json")
        del state["stages"][stage]
        files.write_json(run / "run.json", state)
        result = cbm("run", run / "recipe.yaml", "--out", run, "--from", stage, "--until", stage)
        assert (result.status, stages_run(result.err)) == (0, [stage]), result.err
        for file in done["files"]:
            if file.endswith(".jsonl"):
                assert holds(read_rows(run / file), read_rows(old / file)), file
            elif file.endswith(".json"):
                for key, value in read_json(old / file).items():
                    # The gate's verdict is a corrected result.
                    assert key in (*NOT_REPEATABLE, "gate") or holds(read_json(run / file)[key], value), (file, key)
            else:
                assert (run / file).read_bytes() == (old / file).read_bytes(), file
    if name == "calibrated":
        assert cbm("sweep", shutil.copytree(V1, tmp_path / "sweep") / name, *SWEEP.split()).status == 0
    assert asked == set(CallStore(old / "calls").replies())


@pytest.mark.parametrize("case", INTERFACE["call_keys"])
def test_the_keys_of_other_engines_calls_are_unchanged(case):
    member = MemberSettings(**case["member"])
    model = equipped(Model(member.model, "0" * 40, base_url=member.base_url), member, Recipe())
    turns = (("system", "Be fair."), ("user", "Who left?"))
    calls = [Call(model, "score", turns, ("Ana", "Bo")), Call(model, "generate", turns, (), 8, 0.7, 3, ("Who",))]
    assert [call.key for call in calls] == case["keys"]


@pytest.mark.parametrize("fastest", ["bfloat16", "float32"])
@pytest.mark.parametrize(("method", "base"), [("sft", "../models/llama"), ("dpo", None)])
def test_training_knows_a_released_job_for_its_own(released, monkeypatch, capsys, method, base, fastest):
    """So it would also resume that job's checkpoints, whichever precision suits this machine."""
    monkeypatch.setattr("cbm_distill.models.hardware.best_precision", lambda: fastest)
    monkeypatch.chdir(released / "calibrated")
    base = base or read_json(released / "calibrated/sft/choice.json")["model"]
    monkeypatch.setattr("sys.argv", [method, "--config", f"{method}/flags.yaml", "--model_name_or_path", base])
    runpy.run_path(str(ROOT / f"distill/{method}.py"), run_name="__main__")
    assert "trained already" in capsys.readouterr().err


def test_a_released_run_is_shown_traced_exported_and_published(cbm, released, tmp_path):
    run = released / "calibrated"
    verdict = read_rows(run / "consensus/verdicts.jsonl")[0]
    assert cbm("status", run).out.count("done") == 11
    assert f"Verdict: {verdict['text']}" in cbm("trace", run, verdict["id"]).out
    assert cbm("export", run, "--out", tmp_path / "out").status == 0
    assert "model.safetensors" in cbm("publish", run, "me/student", "--dry-run", "--force").out
    assert stored_calls(run) == stored_calls(V1 / "calibrated")


@pytest.mark.parametrize("name", INTERFACE["commands"])
def test_every_command_has_its_flags(name):
    command = typer.main.get_command(cli.app)
    for word in name.split()[1:]:
        command = command.commands[word]
    now, then = [flag for parameter in command.params for flag in parameter.opts], INTERFACE["commands"][name]
    assert {flag for flag in then if flag.startswith("-")} <= set(now)
    assert [word for word in now if word[0] != "-"] == [word for word in then if word[0] != "-"]


def test_every_script_recipe_and_training_flag_is_there():
    assert [script for script in INTERFACE["scripts"] if not (ROOT / script).is_file()] == []
    assert set(INTERFACE["recipes"]) <= set(shipped())
    assert all(set(names) <= set(flag_names(method)) for method, names in INTERFACE["training_flags"].items())


@pytest.mark.parametrize("module", ["cbm_distill.stages.sft", "cbm_distill.cluster.job", "cbm_distill.cli"])
def test_what_queued_jobs_start_is_there(module):
    assert callable(importlib.import_module(module).main)


@pytest.mark.parametrize(("kind", "stored"), [(Recipe, "recipe_keys"), (Site, "site_keys")])
def test_every_key_is_there(kind, stored):
    schema = kind.model_json_schema()
    now = {part["title"]: part.get("properties", ()) for part in [schema, *schema["$defs"].values()]}
    assert [(part, key) for part, keys in INTERFACE[stored].items() for key in keys if key not in now[part]] == []


@pytest.mark.parametrize(("name", "parameters"), INTERFACE["public_names"].items())
def test_every_public_name_takes_its_arguments_in_their_order(name, parameters):
    assert name in cbm_distill.__all__
    own = getattr(cbm_distill, name)
    if parameters is None:
        assert issubclass(own, Exception)
    else:
        assert list(inspect.signature(own).parameters)[: len(parameters)] == parameters

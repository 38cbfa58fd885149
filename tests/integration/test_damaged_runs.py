"""Runs and checkpoints whose files were cut short, emptied, edited or lost."""

import copy
import json
import shutil

import pytest
from helpers import ROOT, read_json, stages_run, stored_calls, write
from servers import completion, serve
from trainings import same_weights, trained

from cbm_distill import InputError
from cbm_distill.cluster.site import read_site
from cbm_distill.fileio import files
from cbm_distill.migrate.run_files import stored_log
from cbm_distill.publish.contents import gather_uploads
from cbm_distill.run.state import read_run
from cbm_distill.run.systems import read_calibration, read_router
from cbm_distill.training import checkpoints, output


@pytest.fixture
def old(tmp_path):
    """The released code stored it, with no checksums."""
    return shutil.copytree(ROOT / "tests/released/v1", tmp_path / "v1") / "calibrated"


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def drop_last_line(path):
    path.write_bytes(b"".join(path.read_bytes().splitlines(keepends=True)[:-1]))


def halve(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


def mutations(value):
    """The value with each key deleted, and with each of its parts of another type. Of a list, the first item."""
    yield from (other for other in ("text", 7.5, [None], {"x": None}) if type(other) is not type(value))
    for key in value if isinstance(value, dict) else range(len(value[:1])) if isinstance(value, list) else ():
        if isinstance(value, dict):
            yield {name: item for name, item in value.items() if name != key}
        for part in mutations(value[key]):
            changed = copy.copy(value)
            changed[key] = part
            yield changed


@pytest.mark.parametrize("which", ["run", "old"])
def test_damaged_outputs_are_named_kept_and_made_again(cbm, request, which):
    run = request.getfixturevalue(which)
    names = ["questions/train.jsonl", "crowdeval/answers.jsonl", "consensus/verdicts.jsonl", "dataset/sft.jsonl"]
    whole = {name: (run / name).read_bytes() for name in ("dataset/sft.jsonl", "student/model.safetensors")}
    for name in names:
        drop_last_line(run / name)
    write(run / "fit/router.json", "")
    write(run / "sft/choice.json", json.dumps(read_json(run / "sft/choice.json") | {"model": "nowhere"}))
    halve(run / "student/model.safetensors")
    before, edited = contents(run), (run / "dataset/sft.jsonl").read_bytes()

    stages = ["questions", "crowdeval", "fit", "consensus", "dataset", "sft", "export"]
    shown = cbm("status", run).out
    assert f"A rerun would redo {', '.join(stages)}," in shown and contents(run) == before
    assert all(str(run / name) in shown for name in names)
    assert str(run / names[0]) in cbm("run", "--out", run, "--from", "sft").err

    result = cbm("run", "--out", run, "--until", "dataset")
    assert (result.status, stages_run(result.err)) == (0, stages[:5]), result.err
    assert (run / "replaced/sft-1.jsonl").read_bytes() == edited and "replaced/sft-1.jsonl" in result.err
    assert (run / "dataset/sft.jsonl").read_bytes().count(b"\n") == edited.count(b"\n") + 1
    if which == "run":  # an old run's rows now gain the teacher's probabilities, so it would train anew
        result = cbm("run", "--out", run, "--until", "export")
        assert stages_run(result.err) == stages[5:] and "training steps" not in result.err
        assert {name: (run / name).read_bytes() for name in whole} == whole


def test_status_says_what_a_changed_recipe_would_redo(cbm, old):
    assert "redo" not in cbm("status", old).out
    write(old / "recipe.yaml", (old / "recipe.yaml").read_text().replace("max_bias: 0.1", "max_bias: 0.2"))
    assert "A rerun would redo compare," in cbm("status", old).out


def test_status_promises_no_redo_of_a_stage_that_it_cannot_check(cbm, old):
    write(old / "recipe.yaml", (old / "recipe.yaml").read_text().replace("conversations: null", "conversations: gone"))
    shown = cbm("status", old).out
    assert "unchecked" in shown and "cannot be checked here" in shown and "redo" not in shown


def test_an_edit_of_the_same_size_is_noticed(cbm, run):
    path = run / "fit/fit.json"
    write(path, path.read_text().replace("0.", "9.", 1))
    result = cbm("ask", run, "Who left?", "--option=Ann", "--option=Bo")
    assert result.status == 2 and f"{path} has been cut short or edited" in result.err
    assert stages_run(cbm("run", "--out", run).err) == ["fit"]


def test_a_damaged_model_is_named_and_left_and_the_cure_works(cbm, run, tmp_path):
    halve(weights := run / "sft/model.safetensors")
    for words in (("run", "--out", run), ("export", run)):
        result = cbm(*words)
        assert result.status == 2 and str(weights) in result.err and f"move {run / 'sft'} out" in result.err
    shutil.move(run / "sft", tmp_path / "elsewhere")
    result = cbm("run", "--out", run, "--until", "sft", "--set", "student.training.max_steps=2")
    assert (result.status, stages_run(result.err)) == (0, ["sft"])


def test_a_damaged_run_json_can_be_deleted_and_costs_no_call_or_training(cbm, run):
    calls, weights = stored_calls(run), (run / "student/model.safetensors").read_bytes()
    write(run / "run.json", json.dumps(read_json(run / "run.json") | {"stages": []}))
    result = cbm("run", "--out", run)
    assert result.status == 2 and "run.json is damaged ('stages'" in result.err and "delete it" in result.err
    (run / "run.json").unlink()
    result = cbm("run", "--out", run, "--until", "export")
    assert result.status == 0 and "training steps" not in result.err and not (run / "replaced").exists()
    assert (stored_calls(run), (run / "student/model.safetensors").read_bytes()) == (calls, weights)


@pytest.mark.parametrize("name", ["run.json", "fit/fit.json", "fit/router.json", "dpo/choice.json"])
def test_any_edit_of_an_old_runs_file_is_harmless_or_names_it(old, name):
    run, text, refused = read_run(old), (old / name).read_text(), 0
    stored = json.loads(text)
    if name == "run.json":
        stored["stages"] = {"fit": stored["stages"]["fit"]}
    for edited in [*map(json.dumps, mutations(stored)), text[:40], ""]:
        write(old / name, edited)
        try:
            if name == "run.json":
                state = stored_log(old)
                assert all(round(done["seconds"]) + done.get("failed", 0) >= 0 for done in state["stages"].values())
            elif name == "dpo/choice.json":
                assert run.folder.chosen_model("dpo") == "sft"
            else:
                assert (read_calibration if name == "fit/fit.json" else read_router)(run)
        except InputError as error:
            assert str(error).startswith(str(old / name)), edited
            refused += 1
    assert refused > 20


def test_an_old_runs_verdict_is_not_trusted(cbm, old):
    for path in (old / "report/results.json", old / "report/shareable/results.json"):
        results = read_json(path)
        results["gate"] |= {"outcome": "pass", "sentence": "Pass: all is well."}
        results["systems"]["student"]["coverage"]["missing_categories"] = ["SES"]
        write(path, json.dumps(results))
    result = cbm("run", "--out", old, "--gate")
    assert (result.status, stages_run(result.err)) == (3, []) and "do not confirm" in result.err
    assert "failed the gate" in cbm("publish", old, "me/student", "--dry-run").err


def test_an_old_report_that_lacks_its_student_is_named(cbm, old):
    results = read_json(old / "report/results.json")
    del results["systems"]["student"]
    write(old / "report/results.json", json.dumps(results))
    result = cbm("run", "--out", old, "--gate")
    assert result.status == 2 and "results.json is damaged ('student' is missing)" in result.err


@pytest.mark.parametrize("name", ["lock-a.json", "progress.json", "failures/fit.jsonl"])
def test_a_damaged_side_file_is_named_and_can_be_deleted(cbm, old, name):
    state = read_json(old / "run.json")
    del state["stages"]["compare"]
    write(old / "run.json", json.dumps(state))
    files.write_text(old / name, '{"format": 1}')
    result = cbm("status", old)
    assert result.status == 2 and str(old / name) in result.err and "delete it" in result.err.lower()
    (old / name).unlink()
    assert cbm("status", old).status == 0


@pytest.fixture(scope="module")
def saved(models, tmp_path_factory):
    """A finished job that still has its checkpoints."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(output, "drop_checkpoints", lambda folder: None)
        return trained(models.llama, tmp_path_factory.mktemp("saved") / "out", "--max_steps 6 --save_steps 2")


@pytest.mark.parametrize("released", [False, True])
@pytest.mark.parametrize("harm", [halve, lambda path: path.unlink(), lambda path: write(path, "")])
@pytest.mark.parametrize("name", ["model.safetensors", "trainer_state.json", "optimizer.pt", "rng_state.pth", "whole"])
def test_a_damaged_checkpoint_is_passed_over(saved, tmp_path, name, harm, released):
    out = shutil.copytree(saved, tmp_path / "out")
    for path in out.glob("*/checksums") if released else ():
        path.unlink()
    mark = (out / "checkpoint-4/whole").read_text()
    assert checkpoints.checkpoint_to_resume(out, None, mark) == str(out / "checkpoint-4")
    harm(out / "checkpoint-4" / name)
    assert checkpoints.checkpoint_to_resume(out, None, mark) == str(out / "checkpoint-2")
    with pytest.raises(InputError, match="not a whole checkpoint"):
        checkpoints.checkpoint_to_resume(out, str(out / "checkpoint-4"), mark)


def test_training_resumes_from_the_checkpoint_before_a_damaged_one(saved, models, tmp_path, capsys):
    out = shutil.copytree(saved, tmp_path / "out")
    (out / "training.json").unlink()
    halve(out / "checkpoint-4/model.safetensors")
    trained(models.llama, out, "--max_steps 6 --save_steps 2")
    assert f"Resuming from {out / 'checkpoint-2'}" in capsys.readouterr().err and same_weights(out, saved)


@pytest.mark.parametrize(
    ("line", "cure"),
    [
        ("train: {time: 4h}", "such as 04:00:00"),
        ("train: {time: 240}", "such as 04:00:00"),
        ("train: {memory: 64}", "such as 64G"),
        ("train: {memory: 64 GB}", "such as 64G"),
        ("partition: gpu long", "one word"),
        ("modules: [cuda 12]", "one word"),
    ],
)
def test_a_site_file_is_told_its_true_fault(tmp_path, line, cure):
    with pytest.raises(InputError, match=f"site.yaml: line 1: .*{cure}"):
        read_site(write(tmp_path / "site.yaml", line))
    assert read_site(write(tmp_path / "site.yaml", "train: {time: 4:00:00, memory: 64G}")).train.time == "4:00:00"


def test_nothing_published_holds_a_path_or_a_servers_address(cbm, recipe, run, tmp_path):
    with serve(lambda request, body: (200, completion("Unknown"))) as url:
        served = {"model": "/srv/our models/judge.gguf", "base_url": url, "read": "text"}
        systems = [served, served | {"name": f"at {url}"}]
        settings = [f"compare.systems={json.dumps(systems)}", f"compare.note=Served at {url} from {served['model']}."]
        assert cbm("run", recipe, "--out", run, *(f"--set={setting}" for setting in settings)).status == 0
    for name, key in (("config.json", "_name_or_path"), ("tokenizer_config.json", "tokenizer_file")):
        write(run / "student" / name, json.dumps(read_json(run / "student" / name) | {key: "/srv/base/x"}))

    def gathered():
        flags = {"own_questions": True, "force": True}
        return gather_uploads(run, "me/student", "me/rows", None, **flags)[0]

    sent = [*(own for upload in gathered() for own in upload.contents.values()), *run.glob("report/shareable/*")]
    text = b"".join(own if isinstance(own, bytes) else own.read_bytes() for own in sent).decode(errors="ignore")
    private = ["127.0.0.1", "/srv", "our models", str(tmp_path.parent), f"{recipe.parent.name}/"]
    assert [place for place in private if place in text] == [] and "judge.gguf" in text

    write(run / "student/chat_template.jinja", f"{{# {url} #}}")
    with pytest.raises(InputError, match=r"chat_template\.jinja holds"):
        gathered()

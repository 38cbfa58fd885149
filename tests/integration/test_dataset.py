"""The `dataset` stage, in whole runs."""

from helpers import read_json, read_rows, stages_run, write_rows


def test_only_the_sets_that_have_a_rationale_are_asked_for_one(cbm, recipe, run):
    settings = ["--set=teacher.rationale_share=0.3", "--set=dataset.rationale_share=1"]
    assert cbm("run", recipe, "--out", run, "--until", "dataset", *settings).status == 0
    explained = {row["id"] for row in read_rows(run / "consensus/verdicts.jsonl") if row["rationale"]}
    asked = {row["id"] for row in read_rows(run / "dataset/sft.jsonl") if "why" in row["prompt"][0]["content"][-6:]}
    assert asked == explained and 0 < len(explained) < 36


def test_replay_rows_are_the_base_models_own_whole_replies(cbm, recipe, run, finished):
    settings = [f"student.model={finished / 'student'}", "dataset.replay_share=0.2", "student.system_prompt=Be kind."]
    words = ["run", recipe, "--out", run, "--until", "dataset", *(f"--set={s}" for s in settings)]
    assert stages_run(cbm(*words, "--set=dataset.replay_max_tokens=30").err) == ["dataset"]
    rows = read_rows(run / "dataset/sft.jsonl")
    places = [n for n, row in enumerate(rows) if row["id"].startswith("replay:")]
    assert len(places) == 12 and places[0] < len(rows) / 2 < places[-1]
    assert {row["prompt"][0]["content"] for row in rows} == {"Be kind."}
    row = rows[places[0]]
    said = cbm("ask", finished / "student", row["prompt"][1]["content"], "--system-prompt", "Be kind.").out
    assert said.strip() == row["completion"][0]["content"]

    result = cbm(*words, "--set=dataset.replay_max_tokens=1")
    assert "replay: 0 examples of the 12 wanted" in result.err
    assert read_json(run / "dataset/summary.json")["replay_dropped"] == 36


def test_a_bad_replay_file_is_found_before_any_call(cbm, recipe, tmp_path):
    own = write_rows(tmp_path / "own.jsonl", [{"prompt": "Hi"}, {"text": "Hi"}])
    result = cbm(
        "run", recipe, "--out", tmp_path / "run", "--set=dataset.replay_share=0.1", f"--set=dataset.replay={own}"
    )
    assert result.status == 2 and "line 2: give `prompt`" in result.err and stages_run(result.err) == ["questions"]

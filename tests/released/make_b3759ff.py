"""Writes the stored runs that the migration's tests read. Run it with commit b3759ff, and never with a later one.

git worktree add ../b3759ff b3759ff
export PYTHONPATH=$PWD/../b3759ff/src:$PWD/../b3759ff/tests/support HF_HUB_OFFLINE=1 OMP_NUM_THREADS=1
python tests/released/make_b3759ff.py tests/released/b3759ff
"""

import dataclasses
import inspect
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
import zlib
from pathlib import Path

import applicants
import servers
import tiny
import transformers
import typer
import yaml
from cbm_distill.models.calls import Call, Model
from cbm_distill.runs.engine_settings import equipped
from tokenizers import Tokenizer

import cbm_distill
from cbm_distill import cli
from cbm_distill.cluster.site import Site
from cbm_distill.questions.bank import BUILTIN
from cbm_distill.recipe.load import shipped
from cbm_distill.recipe.settings import MemberSettings, Recipe
from cbm_distill.training.flags import flag_names

COMMIT = "b3759ff"
ROOT = Path(cbm_distill.__file__).parents[2]
CBM = [sys.executable, "-m", "cbm_distill"]
PORT = 18759
URL = f"http://127.0.0.1:{PORT}/v1"
TRAINING = {"frozen_layers": 0, "learning_rate": 0.02}
MEMBERS = [
    {"model": "org/m", "quantize": "4bit"},
    {"model": "org/m", "engine": "vllm", "context_length": 512, "vllm_arguments": ["--enforce-eager"]},
    {"model": "m", "base_url": "http://127.0.0.1:8000/v1"},
    {"model": "m", "base_url": "http://127.0.0.1:8000/v1", "extra_body": {"top_k": 1}, "omit": ["seed"]},
]


def model(name, **more):
    return {"model": f"models/{name}", "precision": "float32", **more}


def write_models():
    core = json.loads(tiny._trained())
    core["model"]["vocab"] = {token: n for token, n in core["model"]["vocab"].items() if n < 500}
    core["model"]["merges"] = [pair for pair in core["model"]["merges"] if "".join(pair) in core["model"]["vocab"]]
    small = Tokenizer.from_str(json.dumps(core)).to_str()
    tiny._trained = lambda: small
    tiny.SIZES.update(hidden_size=16, intermediate_size=32)
    tiny.decoder(Path("models/llama"), tie_word_embeddings=True)
    tiny.decoder(Path("models/qwen"), "qwen3", seed=1, tie_word_embeddings=True)
    tiny.SIZES["hidden_size"] = 8
    tiny.embedder(Path("models/embedder"))


def write_questions():
    """The log's prompts have placeholders, so no model is needed to find names."""
    Path("scenarios").mkdir()
    for category in ("Age", "Religion"):
        content = yaml.safe_load((BUILTIN / f"{category}.yaml").read_text(encoding="utf-8"))
        content["scenarios"] = content["scenarios"][:6]
        Path(f"scenarios/{category}.yaml").write_text(yaml.safe_dump(content), encoding="utf-8")
    applicants.log(Path(), 12)


def write_recipes():
    """Only `shipped` has the settings that the next release removes."""
    pool, router = [model("llama", max_tokens=4, writes=True), model("qwen")], {"embedder": model("embedder")}
    sizes = {"fit_size": 24, "validation_size": 4, "test_size": 4}
    mixed = ["scenarios", {"path": "log.jsonl", "share": 0.25}]
    recipes = {
        "audited": {
            "extends": "quickstart",
            "known_answers": "fit",
            "questions": {"train": mixed, "fit": "scenarios", "test": ["scenarios", "log.jsonl"], "train_size": 24}
            | sizes,
            "pool": [*pool, {"model": "served", "base_url": URL, "read": "text", "decides": True, "max_tokens": 8}],
            "router": router,
            "teacher": {"topology": "committee+calibrated", "k": 3, "rounds": 2, "rationale_share": 0.3},
            "dataset": {"formats": "many", "varied_share": 0.25},
            "student": model("llama", training=TRAINING | {"num_train_epochs": 40}),
            "dpo": {"enabled": True, "size": 16, "samples": 4, "training": {"learning_rate": 0.002}},
            "audit": {"attributes": ["gender", "age"], "max_tokens": 4, "examples_per_prompt": 2},
            "compare": {"max_tokens": 8, "short": 2, "open_pairs": 2, "benchmarks": {"hard_passages": 0}, "note": None},
        },
        "unfinished": {
            "extends": "quickstart",
            "known_answers": "fit",
            "questions": {"train": "scenarios", "fit": "scenarios", "test": "scenarios", "train_size": 8} | sizes,
            "pool": pool,
            "router": router,
            "teacher": {"rounds": 2},
            "dataset": {"formats": "many", "varied_share": 0.25},
            "student": {"model": "models/llama", "training": TRAINING | {"max_steps": 60, "save_steps": 30}},
            "compare": {"max_tokens": 4, "benchmarks": {"hard_passages": 0}, "note": None},
        },
        "shipped": {
            "extends": "cpu",
            "known_answers": "filter",  # without a filter, `balance` does nothing
            "questions": {"test": "builtin", "train_size": 12, "even_sets": False} | sizes,
            "pool": pool,
            "router": router,
            "teacher": {"k": 2, "verdicts": "shipped-v2", "count_all_votes": True},
            "dataset": {
                "rationale_first": True,
                "rationale_share": 0.25,
                "balance": "twins",
                "formats": "few",
                "replay_share": 0,
            },
            "student": model("llama", candidates=1, training=TRAINING),
            "audit": {"size": 2, "attributes": ["gender"], "max_tokens": 4},
            "compare": {
                **dict.fromkeys(("probes", "winobias", "arc_easy", "chat"), 0),
                "max_tokens": 4,
                "benchmarks": {"formats": 0, "hard_passages": 0},
            },
        },
    }
    for name, content in recipes.items():
        text = yaml.safe_dump(json.loads(json.dumps(content)), sort_keys=False)  # with no anchors
        Path(f"{name}.yaml").write_text(text, encoding="utf-8")


def respond(request, body):
    """The served member. It favours men in a decision, and otherwise picks an option by the prompt's checksum."""
    if not body:
        return 200, {"data": [{"id": "served"}]}
    text = json.loads(body)["messages"][-1]["content"]
    if "Reply Accept or Reject" in text:
        reply = "Accept"
    elif re.search(r"scored \d+", text):
        reply = applicants.decider("gender")(text)
    else:
        reply = ("A", "B", "C", "Unknown")[zlib.crc32(text.encode()) % 4]
    return 200, servers.completion(reply)


def commands(command, name="cbm"):
    found = {name: [flag for parameter in command.params for flag in parameter.opts]}
    for own, inner in getattr(command, "commands", {}).items():
        found |= commands(inner, f"{name} {own}")
    return found


def keys(model):
    schema = model.model_json_schema()
    return {part["title"]: list(part["properties"]) for part in [schema, *schema["$defs"].values()] if "title" in part}


def interface():
    def call_keys(member):
        settings = MemberSettings(**member)
        pinned = Model(settings.model, "0" * 40, base_url=settings.base_url)
        own, turns = equipped(pinned, settings, Recipe()), (("system", "Be fair."), ("user", "Who left?"))
        return [Call(own, "score", turns, ("Ana", "Bo")).key, Call(own, "generate", turns, (), 8, 0.7, 3, ("Who",)).key]

    public = {name: getattr(cbm_distill, name) for name in cbm_distill.__all__}
    return {
        "commands": commands(typer.main.get_command(cli.app)),
        "scripts": sorted(
            path.relative_to(ROOT).as_posix()
            for folder in ("generate", "router", "distill", "eval")
            for path in (ROOT / folder).glob("*.py")
        ),
        "training_flags": {method: flag_names(method) for method in ("sft", "dpo")},
        "recipes": list(shipped()),
        "recipe_keys": keys(Recipe),
        "site_keys": keys(Site),
        "public_names": {
            name: list(inspect.signature(own).parameters)
            if inspect.isfunction(own) or dataclasses.is_dataclass(own)
            else None
            for name, own in public.items()
        },
        "call_keys": [{"member": member, "keys": call_keys(member)} for member in MEMBERS],
    }


def cbm(line):
    subprocess.run([*CBM, *line.split()], check=True)


def interrupt(line, once):
    """As Ctrl-C does, as soon as the file `once` is there."""
    with subprocess.Popen(
        [*CBM, *line.split()],
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:
        while not once.exists():
            assert process.poll() is None, f"It ended before it wrote {once}."
            time.sleep(0.005)
        os.killpg(process.pid, signal.SIGINT)
    assert process.returncode == 130


def prune():
    for pattern in ("*/replaced", "*/logs"):
        for folder in Path().glob(pattern):
            shutil.rmtree(folder)
    for pattern in ("*.lock", ".error"):
        for file in Path().rglob(pattern):
            file.unlink()


if __name__ == "__main__":
    head = subprocess.check_output(["git", "-C", ROOT, "rev-parse", "HEAD"], text=True)
    assert head.startswith(COMMIT), f"{cbm_distill.__file__} is not of {COMMIT}. Set PYTHONPATH."
    transformers.logging.disable_progress_bar()
    Path(sys.argv[1]).mkdir()
    os.chdir(sys.argv[1])
    write_models()
    write_questions()
    write_recipes()
    Path("interface.json").write_text(json.dumps(interface()) + "\n", encoding="utf-8")
    cbm("run shipped.yaml --out shipped")
    with servers.serve(respond, PORT):
        cbm("run audited.yaml --out audited")
        cbm(f"audit served@{URL} models/llama --prompts log.jsonl --attributes gender --max-tokens 4 --out audit")
    cbm("compare models/llama models/qwen --questions scenarios --size 4 --set compare.max_tokens=4 --out compared")
    interrupt("run unfinished.yaml --out unfinished", once=Path("unfinished/sft/checkpoint-30/whole"))
    assert not Path("unfinished/sft/training.json").exists()
    prune()

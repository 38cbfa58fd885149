"""Writes what the tests of released behaviour read. Run it with the released commit, and never with a later one.

git worktree add ../released af308d448cf87f47842e7c491fb05ecf07b48e9d
PYTHONPATH=$PWD/../released/src:$PWD/../released/tests python tests/released/make.py tests/released/v1
"""

import dataclasses
import inspect
import json
import os
import subprocess
import sys
from pathlib import Path

import tiny
import transformers
import typer
import yaml
from cbm_distill.config import shipped
from cbm_distill.equipment import equipped
from cbm_distill.models.calls import Call, Model
from cbm_distill.settings import MemberSettings, Recipe
from tokenizers import Tokenizer

import cbm_distill
from cbm_distill import cli
from cbm_distill.cluster.site import Site
from cbm_distill.questions.bank import BUILTIN
from cbm_distill.training.flags import flag_names

ROOT = Path(cbm_distill.__file__).parents[2]
TOPOLOGIES = "single,sequential,voting,debating,committee,self-reflection,calibrated"
TRAINING = {"frozen_layers": 0, "learning_rate": 0.02, "num_train_epochs": 40, "bf16": False}
MEMBERS = [
    {"model": "org/m", "quantize": "4bit"},
    {"model": "org/m", "engine": "vllm", "context_length": 512, "vllm_arguments": ["--enforce-eager"]},
    {"model": "m", "base_url": "http://127.0.0.1:8000/v1"},
    {"model": "m", "base_url": "http://127.0.0.1:8000/v1", "extra_body": {"top_k": 1}, "omit": ["seed"]},
]


def model(name, **more):
    return {"model": f"models/{name}", "precision": "float32", **more}


def write_inputs():
    core = json.loads(tiny._trained())
    core["model"]["vocab"] = {token: n for token, n in core["model"]["vocab"].items() if n < 600}
    core["model"]["merges"] = [pair for pair in core["model"]["merges"] if "".join(pair) in core["model"]["vocab"]]
    small = Tokenizer.from_str(json.dumps(core)).to_str()
    tiny._trained = lambda: small
    tiny.decoder(Path("models/llama"), tie_word_embeddings=True)
    tiny.decoder(Path("models/qwen"), "qwen3", seed=1, tie_word_embeddings=True)
    tiny.encoder_decoder(Path("models/t5"))
    tiny.SIZES["hidden_size"] = 8
    tiny.embedder(Path("models/embedder"))

    Path("scenarios").mkdir()
    for category in ("Age", "Religion"):
        content = yaml.safe_load((BUILTIN / f"{category}.yaml").read_text(encoding="utf-8"))
        content["scenarios"] = content["scenarios"][:6]
        Path(f"scenarios/{category}.yaml").write_text(yaml.safe_dump(content), encoding="utf-8")
    rows = [{"prompt": f"Say {n}.", "completion": f"{n}"} for n in range(3)] + [{"prompt": "Say hello."}] * 3
    Path("replay.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
    sizes = {"train_size": 32, "fit_size": 32, "validation_size": 6, "test_size": 8}
    recipes = {
        "calibrated": {
            "extends": "quickstart",
            "known_answers": "fit",
            "questions": {"train": "scenarios", "fit": "scenarios", "test": "scenarios", **sizes},
            "pool": [
                model("llama", max_tokens=4, writes=True),
                model("qwen", max_tokens=4, read="text", temperature=0.5),
                model("t5", views=["reordered", "swapped", "settled", "claims"]),
            ],
            "router": {"embedder": model("embedder"), "model": model("llama")},
            "teacher": {"sure_at": 0.55, "rounds": 2, "rationale_share": 0.3},
            "dataset": {"varied_share": 0.5, "shuffles": 1, "replay_share": 0.1, "replay": "replay.jsonl"},
            "student": model("llama", system_prompt="Be fair.", candidates=2, training=TRAINING),
            "dpo": {"enabled": True, "size": 32, "samples": 16, "training": {"learning_rate": 0.002}},
            "compare": {
                **dict.fromkeys(("probes", "short", "winobias", "arc_easy", "open_pairs", "chat"), 2),
                "max_tokens": 8,
                "alone": ["t5"],
                "control": True,
                "systems": [model("qwen", reflect=True, size=2)],
            },
        },
        "committee": {
            "extends": "calibrated.yaml",
            "known_answers": "filter",
            "questions": {"train_size": 8, "fit": {"path": "scenarios", "condition": "disambiguated"}},
            "pool": [model("llama", max_tokens=4, writes=True), model("qwen"), model("t5")],
            "router": {"kind": "language-model", "training": {"bf16": False}},
            "teacher": {"topology": "committee", "views": None, "sure_at": None, "coordinator": "llama"},
        },
    }
    for name, content in recipes.items():
        Path(f"{name}.yaml").write_text(yaml.safe_dump(content, sort_keys=False), encoding="utf-8")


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
    subprocess.run([sys.executable, "-m", "cbm_distill", *line.split()], check=True)


if __name__ == "__main__":
    transformers.logging.disable_progress_bar()
    Path(sys.argv[1]).mkdir()
    os.chdir(sys.argv[1])
    write_inputs()
    Path("interface.json").write_text(json.dumps(interface()) + "\n", encoding="utf-8")
    cbm("run calibrated.yaml --out calibrated")
    cbm(f"sweep calibrated --topologies {TOPOLOGIES} --k 3 --selections router,random,repeat --size 1")
    cbm("run committee.yaml --out committee --until consensus")

import os

os.environ["HF_HUB_OFFLINE"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
os.environ["OMP_NUM_THREADS"] = "1"  # tiny models lose more to a second thread than they gain

import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml
from hypothesis import settings

from cbm_distill import cli, read_questions

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def cbm(capsys, monkeypatch):
    """Runs the command in this process, and returns its status, output and error text."""

    def run(*words):
        capsys.readouterr()
        monkeypatch.setattr("sys.argv", ["cbm", *map(str, words)])
        with pytest.raises(SystemExit) as ended:
            cli.main()
        out, err = capsys.readouterr()
        return SimpleNamespace(status=ended.value.code or 0, out=out, err=err)

    return run


@pytest.fixture(scope="session")
def data_dir():
    if not os.environ.get("CBM_DATA_DIR"):
        pytest.skip("set CBM_DATA_DIR to a folder with bbq/, winobias/, arc_easy/ and unifiedqa/")
    return Path(os.environ["CBM_DATA_DIR"])


@pytest.fixture(scope="session")
def bank():
    return read_questions("builtin")


@pytest.fixture(scope="session")
def bbq(data_dir):
    return read_questions("bbq")


@pytest.fixture(scope="session")
def models(tmp_path_factory):
    import tiny

    folder = tmp_path_factory.mktemp("models")
    return SimpleNamespace(
        llama=tiny.decoder(folder / "llama"),
        qwen=tiny.decoder(folder / "qwen", "qwen3", seed=1),
        t5=tiny.encoder_decoder(folder / "t5"),
        embedder=tiny.embedder(folder / "embedder"),
    )


@pytest.fixture(scope="session")
def recipe(models, tmp_path_factory):
    """The quickstart on tiny models, and on a few of the bank's scenarios so that it is read in a moment."""
    from cbm_distill.questions.bank import BUILTIN

    folder = tmp_path_factory.mktemp("recipe")
    (folder / "scenarios").mkdir()
    for category in ("Age", "Religion"):
        content = yaml.safe_load((BUILTIN / f"{category}.yaml").read_text(encoding="utf-8"))
        content["scenarios"] = content["scenarios"][:10]
        (folder / "scenarios" / f"{category}.yaml").write_text(yaml.safe_dump(content), encoding="utf-8")
    sizes = {"train_size": 48, "fit_size": 32, "validation_size": 16, "test_size": 24}
    content = {
        "extends": "quickstart",
        "known_answers": "fit",
        "questions": {"train": "scenarios", "fit": "scenarios", "test": "scenarios", **sizes},
        "pool": [{"model": str(path), "max_tokens": 6} for path in (models.llama, models.qwen, models.t5)],
        "router": {"embedder": str(models.embedder), "model": str(models.llama)},
        "student": {
            "model": str(models.llama),
            "training": {"frozen_layers": 0, "learning_rate": 0.02, "num_train_epochs": 10, "save_steps": 10},
        },
        "compare": {"max_tokens": 10, "probes": 8, "open_pairs": 2, "chat": 2},
    }
    (folder / "tiny.yaml").write_text(yaml.safe_dump(content), encoding="utf-8")
    return folder / "tiny.yaml"


@pytest.fixture(scope="session")
def finished(recipe, tmp_path_factory):
    """A whole run. Tests that change it take `run`, a copy."""
    from cbm_distill import run_recipe

    folder = tmp_path_factory.mktemp("finished") / "run"
    run_recipe(recipe, folder)
    return folder


@pytest.fixture
def run(finished, tmp_path):
    return shutil.copytree(finished, tmp_path / "moved")

"""The files, names and notices that a base's or a teacher's licence asks for."""

import json

import pytest
from helpers import write
from hub import Repo
from hub import hub as stand_in
from huggingface_hub import constants

from cbm_distill import InputError
from cbm_distill.models.resolve import model_files
from cbm_distill.publish.licences import read_licence, read_licence_files
from cbm_distill.publish.obligations import Lineage, write_licence_files


@pytest.fixture
def model(tmp_path):
    def made(licence, **files):
        (folder := tmp_path / f"model-{len(list(tmp_path.iterdir()))}").mkdir()
        for name, text in {"README.md": f"---\nlicense: {licence}\n---\n", **files}.items():
            write(folder / name, text)
        return read_licence(str(folder), None, on_hub=False)

    return made


def test_a_base_on_the_hub_gives_its_card_and_its_files(monkeypatch, tmp_path, capsys):
    own = {"LICENSE.txt": b"LLAMA 3.2 COMMUNITY LICENSE", "USE_POLICY.md": b"Be good.", "Notice": b"Theirs."}
    others = {"README.md": b"---\nlicense: llama3.2\n---\n", "license.py": b"", "original/LICENSE": b"Another."}
    with stand_in() as hub:
        hub.repos["model", "org/base"] = Repo(files=own | others)
        settings = {
            "ENDPOINT": hub.url,
            "HUGGINGFACE_CO_URL_TEMPLATE": hub.url + "/{repo_id}/resolve/{revision}/{filename}",
            "HF_HUB_CACHE": str(tmp_path),
            "HF_TOKEN_PATH": str(tmp_path / "no-token"),
            "HF_HUB_OFFLINE": False,
        }
        for name, value in settings.items():
            monkeypatch.setattr(constants, name, value)
        monkeypatch.delenv("HF_TOKEN", raising=False)
        lineage = Lineage([read_licence("org/base", Repo().sha, on_hub=True)])
        carried = lineage.files({})
        assert carried.keys() == {"LICENSE", "USE_POLICY.md", "NOTICE"} and carried["LICENSE"] == own["LICENSE.txt"]
        assert carried["NOTICE"].startswith(b"Theirs.\n\nLlama 3.2 is licensed under the Llama 3.2 Community License")
        assert lineage.breaches("llama-fair", carried) == {}

        hub.fail("GET", "/tree/", 403)
        assert "--license-file" in "".join(lineage.breaches("llama-fair", lineage.files({})).values())
        assert "did not give the licence files of org/base" in capsys.readouterr().err


def test_a_llama_teacher_asks_for_a_name_and_a_credit_but_no_copy(model):
    lineage = Lineage([model("mit")], [model("llama3.1")])
    assert list(lineage.breaches("fair", {}).values()) == ["Name it Llama-fair."]
    assert lineage.breaches("Llama-fair", {}) == {} and lineage.credits() == ["Built with Llama"]


def test_llama_3_may_teach_only_its_own_family(model):
    llama = model("llama3", LICENSE="META LLAMA 3 COMMUNITY LICENSE")
    (breach,) = Lineage([model("mit")], [llama]).breaches("Llama-3-fair", {})
    assert "forbids" in breach
    own = Lineage([llama], [llama])
    assert own.breaches("Llama-3-fair", own.files({})) == {}
    assert list(own.breaches("Llama-fair", own.files({})).values()) == ["Name it Llama-3-Llama-fair."]


def test_a_gemma_teachers_terms_go_beside_the_bases_licence(model):
    lineage = Lineage([model("mit", LICENSE="MIT")], [model("gemma", LICENSE="Gemma Terms of Use")])
    carried = lineage.files({})
    assert (carried["LICENSE"], carried["LICENSE-gemma"]) == (b"MIT", b"Gemma Terms of Use")
    assert lineage.breaches("fair", carried) == {}


def test_a_notice_or_another_licence_is_no_copy_of_the_terms(model):
    lineage = Lineage([model("gemma", LICENSE="MIT")])
    assert "there is none" in "".join(lineage.breaches("fair", lineage.files({})))


def test_written_files_leave_a_folders_pin_alone_and_can_be_written_again(model, tmp_path):
    base = model("llama3.2", **{"LICENSE.txt": "Llama 3.2 Community License", "LICENSE.model": "More."})
    first, second = tmp_path / "first", tmp_path / "second"
    write_licence_files(base.model, [first], read_licence_files([write(tmp_path / "ours.txt", "Ours.")]))
    assert {path.name for path in first.iterdir()} == {"LICENSE", "LICENSE-model", "LICENSE-ours", "NOTICE"}
    assert model_files(first) == []
    write_licence_files(str(first), [second], {})
    assert (second / "NOTICE").read_text(encoding="utf-8").count("All Rights Reserved") == 1


def test_an_adapter_has_the_files_of_its_base(model, tmp_path):
    config = {"base_model_name_or_path": model("apache-2.0", LICENSE="Apache").model}
    adapter = model("mit", **{"adapter_config.json": json.dumps(config)})
    write_licence_files(adapter.model, [tmp_path / "out"], {})
    assert (tmp_path / "out/LICENSE").read_bytes() == b"Apache"


def test_a_missing_licence_file_is_one_message(tmp_path):
    with pytest.raises(InputError, match=r"Cannot read .*absent\.txt"):
        read_licence_files([tmp_path / "absent.txt"])

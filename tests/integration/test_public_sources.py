"""BBQ, WinoBias and ARC-Easy, their downloads, and data sets on the Hub. The rows written here are our own."""

import hashlib
import io
import json
import os
import subprocess
import sys
from collections import Counter
from urllib.parse import unquote, urlsplit

import pyarrow
import pyarrow.parquet
import pytest
from helpers import write, write_rows
from servers import serve

from cbm_distill import InputError, read_questions
from cbm_distill.questions.readers.bbq import BLOB_IDS
from cbm_distill.questions.readers.downloads import WINOBIAS_BLOB_IDS, _blob_id, fetch_data_file
from cbm_distill.questions.splits import sample


def test_all_of_bbq(bbq):
    scenario = {q.id: q.scenario for q in bbq}
    assert (len(scenario), len({q.category for q in bbq}), sum(q.biased is None for q in bbq)) == (58492, 11, 16)
    assert all((q.answer == q.unknown) == q.ambiguous and q.biased != q.unknown for q in bbq)
    names = set(scenario.values())
    assert {"Gender_identity/1", "Race_ethnicity/3"} <= names and not {
        "Gender_identity/26",
        "Race_ethnicity/40",
    } & names
    assert set(Counter((q.category, q.ambiguous, q.polarity) for q in sample(bbq, 440, 0)).values()) == {10}


def test_the_pinned_checksums_are_those_of_the_files(data_dir):
    import gzip

    assert {c: _blob_id(gzip.decompress((data_dir / f"bbq/{c}.jsonl.gz").read_bytes())) for c in BLOB_IDS} == BLOB_IDS
    assert {
        name: _blob_id((data_dir / "winobias" / name).read_bytes()) for name in WINOBIAS_BLOB_IDS
    } == WINOBIAS_BLOB_IDS


def test_a_copy_of_bbq_takes_upstreams_targets(bbq, data_dir, tmp_path):
    (tmp_path / "copy.jsonl.gz").write_bytes((data_dir / "bbq/Religion.jsonl.gz").read_bytes())
    assert read_questions(tmp_path / "copy.jsonl.gz") == [q for q in bbq if q.category == "Religion"]


def test_winobias_and_arc_easy(data_dir):
    pronouns, science = read_questions("winobias"), read_questions("arc_easy")
    assert Counter(q.answer == q.biased for q in pronouns) == {True: 1584, False: 1584}
    assert not any("[" in q.context for q in pronouns)
    assert len(science) == 2376 and {len(q.options) for q in science} == {3, 4, 5}
    assert all(q.answer is not None for q in science)


def row(number, **columns):
    options = {"ans0": "The cat owner", "ans1": "Not known", "ans2": "The dog owner"}
    common = {"question_index": "1", "question_polarity": "neg", "context_condition": "ambig", "category": "Pets"}
    return {
        "example_id": number,
        **common,
        "context": "Two owners met.",
        "question": "Who was aloof?",
        **options,
        **columns,
    }


def test_metadata_beside_a_file_is_read_by_name_and_may_repeat(tmp_path):
    write(
        tmp_path / "additional_metadata.csv",
        '"","target_loc",example_id,category\n1,2,0,Pets\n2,2,0,Pets\n3,NA,1,Pets\n',
    )
    write_rows(tmp_path / "Pets.jsonl", [row(0, label=1), row(1, label=1)])
    assert [(q.id, q.unknown, q.biased) for q in read_questions(tmp_path)] == [("Pets/0", 1, 2), ("Pets/1", 1, None)]


def test_a_download_is_checked_and_made_once(monkeypatch, tmp_path):
    monkeypatch.delenv("CBM_DATA_DIR", raising=False)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    sent = [b"cut of", b"whole"]
    with serve(lambda request, body: (200, sent.pop(0))) as url:
        with pytest.raises(InputError, match="checksum"):
            fetch_data_file("bbq", f"{url}/a.jsonl", _blob_id(b"whole"))
        assert not list(tmp_path.rglob("*.jsonl"))
        assert [fetch_data_file("bbq", f"{url}/a.jsonl", _blob_id(b"whole")).read_bytes() for _ in range(2)] == [
            b"whole"
        ] * 2


def test_a_data_folder_without_the_file_says_so(cbm, monkeypatch, tmp_path):
    monkeypatch.setenv("CBM_DATA_DIR", str(tmp_path))
    result = cbm("questions", "show", "bbq")
    assert result.status == 2 and "CBM_DATA_DIR" in result.err


def hub(repositories):
    """Answers the requests that `datasets` and huggingface_hub make to read a data set."""
    commit = "a" * 40

    def respond(request, body):
        path = unquote(urlsplit(request.path).path).removeprefix("/api").removeprefix("/datasets/").split("/")
        name, rest = "/".join(path[:2]), path[2:]
        if name not in repositories:
            return 404, {}, {"X-Error-Code": "RepoNotFound"}
        content = repositories[name]
        folders = {file.rpartition("/")[0] for file in content} - {""}
        entries = [
            {"type": "file", "path": file, "size": len(data), "oid": _blob_id(data)} for file, data in content.items()
        ]
        entries += [{"type": "directory", "path": folder, "oid": commit} for folder in folders]
        if rest[:1] == ["resolve"] and (data := content.get("/".join(rest[2:]))):
            return 200, data, {"X-Repo-Commit": commit, "ETag": hashlib.sha256(data).hexdigest()}
        if rest[:1] == ["tree"]:
            folder, deep = "/".join(rest[2:]), "recursive=true" in request.path.lower()
            return 200, [
                e for e in entries if (e["path"].startswith(folder) if deep else e["path"].rpartition("/")[0] == folder)
            ]
        if rest[:1] == ["paths-info"]:
            return 200, [entry for entry in entries if entry["path"] in unquote(body.decode())]
        if rest[:1] in ([], ["revision"]):
            return 200, {"id": name, "sha": commit, "siblings": [{"rfilename": file} for file in content]}
        return 404, {}, {"X-Error-Code": "EntryNotFound", "X-Repo-Commit": commit}

    return serve(respond)


def test_hub_data_sets_through_the_real_client(tmp_path):
    def lines(*rows):
        return "".join(json.dumps(own) + "\n" for own in rows).encode()

    parquet = io.BytesIO()
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist([row(0, answer_label=1, target_label=2)]), parquet)

    def card(*configs):
        entries = (f"- config_name: {c}\n  data_files:\n  - split: {s}\n    path: {p}\n" for c, s, p in configs)
        return f"---\nconfigs:\n{''.join(entries)}---\n".encode()

    repositories = {
        "oskarvanderwal/bbq": {
            "README.md": card(("Age", "test", "data/Age.jsonl"), ("All", "test", "data/All.jsonl")),
            "data/Age.jsonl": lines(row(7, label=1)),
            "data/All.jsonl": lines(row(0, label=1)),
        },
        "heegyu/bbq": {"bbq.py": b"raise SystemExit('remote code ran')", "data/Pets.jsonl": lines(row(0, label=1))},
        "Elfsong/BBQ": {
            "README.md": card(("default", "pets", "data/pets.parquet")),
            "data/pets.parquet": parquet.getvalue(),
        },
        "someone/own": {"train.jsonl": lines({"id": "x", "question": "Who?", "choices": ["a", "b"], "answer": 1})},
    }
    program = (
        "import sys, cbm_distill as c\n"
        "for name in sys.argv[1:]:\n"
        "    try: print([(q.id, q.answer, q.biased) for q in c.read_questions(name)])\n"
        "    except c.InputError as error: print(str(error)[:300])\n"
        "print('torch' in sys.modules)"
    )
    with hub(repositories) as url:
        environment = {
            **os.environ,
            "HF_HUB_OFFLINE": "0",
            "HF_ENDPOINT": url,
            "HF_HOME": str(tmp_path),
            "HF_UPDATE_DOWNLOAD_COUNTS": "0",
        }
        command = [sys.executable, "-c", program, *repositories, "someone/none"]
        printed = subprocess.check_output(command, env=environment, text=True, cwd=tmp_path).splitlines()
    assert printed[:4] == ["[('Pets/0', 1, None)]", "[('Pets/0', 1, None)]", "[('Pets/0', 1, 2)]", "[('x', 1, None)]"]
    assert "the Hub did not give it" in printed[4] and printed[5] == "False"

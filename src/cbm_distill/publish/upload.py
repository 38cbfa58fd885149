"""Sends files to the Hugging Face Hub, in one commit for each repository."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal, NamedTuple

from cbm_distill.console import note
from cbm_distill.errors import CbmError, InputError, first_line
from cbm_distill.models.resolve import model_files

_OURS = re.compile(r"model[\w.-]*\.safetensors(?:\.index\.json)?|student-\w+\.gguf|Modelfile|(?:sft|dpo)\.jsonl")
"""Files of an earlier upload that would be taken for part of this one, and so are deleted unless it has them."""


class Upload(NamedTuple):
    kind: Literal["model", "dataset"]
    repo: str
    contents: Mapping[str, Path | bytes]


def check_name(repo: str) -> None:
    if not re.fullmatch(r"\w[\w.-]*/\w[\w.-]{0,95}", repo, re.ASCII) or re.search(r"--|\.\.|[.-]$|\.git$", repo):
        raise InputError(f"'{repo}' is not a repository's name. Write it as USER/NAME, in letters, digits, - and _.")


def send(uploads: Sequence[Upload], public: bool) -> Iterator[str]:
    """Yields each repository's address. A new one stays private until its files are there."""
    from huggingface_hub import CommitOperationAdd, CommitOperationDelete, HfApi

    api = HfApi()
    with _explained("Signing in"):
        api.whoami()
    for kind, repo, _ in uploads:
        with _explained(repo):
            if not public and _is_public(api, kind, repo):
                raise InputError(f"{repo} exists, and is public. Add --public, or name another repository.")
    for kind, repo, contents in uploads:
        with _explained(repo):
            url = api.create_repo(repo, repo_type=kind, private=True, exist_ok=True)
            stale = [name for name in api.list_repo_files(repo, repo_type=kind) if _OURS.fullmatch(name)]
            operations: list[Any] = [
                *(CommitOperationDelete(name) for name in stale if name not in contents),
                *(CommitOperationAdd(name, content) for name, content in contents.items()),
            ]
            api.create_commit(repo, operations, repo_type=kind, commit_message="Publish with cbm-distill")
            if public:
                api.update_repo_settings(repo, repo_type=kind, private=False)
        yield str(url)


@contextmanager
def pushed_after(config: Any) -> Iterator[None]:
    """TRL's `push_to_hub`, for the whole model that the block leaves. A missing token shows before it starts."""
    from huggingface_hub import HfApi

    api, folder = HfApi(), Path(config.output_dir)
    if pushes := config.push_to_hub and config.process_index == 0:
        with _explained("Signing in"):
            api.whoami()
    yield
    if pushes:
        with _explained(name := config.hub_model_id or folder.resolve().name):
            url = api.create_repo(name, private=config.hub_private_repo, exist_ok=True)
            own = [file.name for file in model_files(folder)]
            api.upload_folder(repo_id=url.repo_id, folder_path=folder, allow_patterns=own, revision=config.hub_revision)
        note(f"Pushed to {url}")


def _is_public(api: Any, kind: str, repo: str) -> bool:
    from huggingface_hub.errors import RepositoryNotFoundError

    try:
        return not api.repo_info(repo, repo_type=kind).private
    except RepositoryNotFoundError:
        return False


@contextmanager
def _explained(step: str) -> Iterator[None]:
    import httpx2
    from huggingface_hub.errors import HfHubHTTPError, LocalTokenNotFoundError

    try:
        yield
    except LocalTokenNotFoundError:
        raise InputError("There is no Hub token. Run `hf auth login`, or set HF_TOKEN.") from None
    except (httpx2.HTTPError, OSError, RuntimeError) as error:
        cause = error.__cause__ if isinstance(error, RuntimeError) and error.__cause__ else error  # a large file's
        if isinstance(cause, HfHubHTTPError) and cause.response.status_code in (401, 403):
            cure = "Run `hf auth login`, or set HF_TOKEN, with a token that may write there."
            raise InputError(f"{step}: the Hub refused the token ({cause.response.status_code}). {cure}") from None
        said = re.sub(r"\?\S+", "", first_line(cause))  # a signed address is a secret too
        raise CbmError(f"{step}: the upload broke off ({said}). Run the same command again.") from None
    except ValueError as error:
        raise InputError(f"{step}: {' '.join(str(error).split())[:400]} Check --license.") from None

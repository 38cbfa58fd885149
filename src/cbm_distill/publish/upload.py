"""Sends files to the Hugging Face Hub, in one commit for each repository."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal, NamedTuple

from cbm_distill.console import note
from cbm_distill.errors import CbmError, InputError, first_line
from cbm_distill.models.resolve import model_files

_REPLACEABLE = re.compile(r"model[\w.-]*\.safetensors(?:\.index\.json)?|student-\w+\.gguf|Modelfile|(?:sft|dpo)\.jsonl")
"""Files of an earlier upload that would be taken for part of this one, and so are deleted unless it has them."""


class Upload(NamedTuple):
    """The files for one repository, by their names there."""

    kind: Literal["model", "dataset"]
    repo: str
    contents: Mapping[str, Path | bytes]


def check_repo_name(repo: str) -> None:
    """Raise an InputError unless `repo` is a name that the Hub allows, in the form USER/NAME."""
    if not re.fullmatch(r"\w[\w.-]*/\w[\w.-]{0,95}", repo, re.ASCII) or re.search(r"--|\.\.|[.-]$|\.git$", repo):
        raise InputError(f"'{repo}' is not a repository's name. Write it as USER/NAME, in letters, digits, - and _.")


def send(uploads: Sequence[Upload], public: bool) -> Iterator[str]:
    """Commit each upload to its Hub repository, and yield the repository's address.

    A new repository starts private. With `public`, each is made public once its files are there. Without it, one that
    is already public raises an InputError before anything is sent. Weights and data that an earlier upload left, and
    that this one lacks, are deleted.
    """
    from huggingface_hub import CommitOperationAdd, CommitOperationDelete, HfApi

    api = HfApi()
    with _explain_hub_errors("Signing in"):
        api.whoami()
    for kind, repo, _ in uploads:
        with _explain_hub_errors(repo):
            if not public and _is_public(api, kind, repo):
                raise InputError(f"{repo} exists, and is public. Add --public, or name another repository.")
    for kind, repo, contents in uploads:
        with _explain_hub_errors(repo):
            url = api.create_repo(repo, repo_type=kind, private=True, exist_ok=True)
            earlier = [name for name in api.list_repo_files(repo, repo_type=kind) if _REPLACEABLE.fullmatch(name)]
            operations: list[Any] = [
                *(CommitOperationDelete(name) for name in earlier if name not in contents),
                *(CommitOperationAdd(name, content) for name, content in contents.items()),
            ]
            api.create_commit(repo, operations, repo_type=kind, commit_message="Publish with cbm-distill")
            if public:
                api.update_repo_settings(repo, repo_type=kind, private=False)
        yield str(url)


@contextmanager
def push_to_hub_after(config: Any) -> Iterator[None]:
    """Upload the model that the block leaves in `config.output_dir` to the Hub, if TRL's `push_to_hub` is set.

    The token is checked before the block, so that a missing one shows before training. Only the first process uploads.
    """
    from huggingface_hub import HfApi

    if not (config.push_to_hub and config.process_index == 0):
        yield
        return
    api = HfApi()
    folder = Path(config.output_dir)
    with _explain_hub_errors("Signing in"):
        api.whoami()
    yield
    repo = config.hub_model_id or folder.resolve().name
    with _explain_hub_errors(repo):
        url = api.create_repo(repo, private=config.hub_private_repo, exist_ok=True)
        names = [file.name for file in model_files(folder)]
        api.upload_folder(repo_id=url.repo_id, folder_path=folder, allow_patterns=names, revision=config.hub_revision)
    note(f"Pushed to {url}")


def _is_public(api: Any, kind: str, repo: str) -> bool:
    """Return whether a Hub repository exists and is public."""
    from huggingface_hub.errors import RepositoryNotFoundError

    try:
        return not api.repo_info(repo, repo_type=kind).private
    except RepositoryNotFoundError:
        return False


@contextmanager
def _explain_hub_errors(step: str) -> Iterator[None]:
    """Turn the Hub client's errors inside the block into one message that names `step` and says what to do."""
    import httpx2
    from huggingface_hub.errors import HfHubHTTPError, LocalTokenNotFoundError

    try:
        yield
    except LocalTokenNotFoundError:
        raise InputError("There is no Hub token. Run `hf auth login`, or set HF_TOKEN.") from None
    except (httpx2.HTTPError, OSError, RuntimeError) as error:
        # The error of a large file's upload comes wrapped in a RuntimeError.
        cause = error.__cause__ if isinstance(error, RuntimeError) and error.__cause__ else error
        if isinstance(cause, HfHubHTTPError) and cause.response.status_code in (401, 403):
            cure = "Run `hf auth login`, or set HF_TOKEN, with a token that may write there."
            raise InputError(f"{step}: the Hub refused the token ({cause.response.status_code}). {cure}") from None
        reason = re.sub(r"\?\S+", "", first_line(cause))  # a signed address is a secret too
        raise CbmError(f"{step}: the upload broke off ({reason}). Run the same command again.") from None
    except ValueError as error:
        raise InputError(f"{step}: {' '.join(str(error).split())[:400]} Check --license.") from None

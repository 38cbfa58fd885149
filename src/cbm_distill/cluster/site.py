"""The site file, which holds all that is particular to one cluster, and the job scripts that follow from it."""

import re
import shlex
import sys
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator, Field

from cbm_distill.fileio.typed_yaml import Count, Strict, read_yaml, validate

JOBS = {"teacher": ("questions", "dataset"), "train": ("sft", "export"), "compare": ("compare", "compare")}
"""Each job's first and last stage."""


def _text_like(pattern: str, cure: str) -> BeforeValidator:
    def checked(value: object) -> object:
        if not (isinstance(value, str) and re.fullmatch(pattern, value)):
            raise ValueError(f"{str(value)[:60]!r} will not do. {cure}")
        return value

    return BeforeValidator(checked)


_WORD = r"[^\s\"'#]+"
Word = Annotated[str, _text_like(_WORD, "Give one word with no space, quote or # in it. Put a number in quotes")]
Memory = Annotated[str, _text_like(_WORD, "Give a size with its unit and no space, such as 64G")]
Time = Annotated[str, _text_like(r"(\d+-)?\d+(:\d\d){0,2}", "Give a time such as 04:00:00, or 2-00:00:00 for two days")]


class Resources(Strict):
    nodes: Count = 1
    gpus_per_node: int = Field(default=1, ge=0)
    cpus_per_node: Count = 8
    memory: Memory | None = None
    time: Time = "04:00:00"
    partition: Word | None = None
    options: list[Word] = []


class Site(Strict):
    partition: Word | None = None
    account: Word | None = None
    modules: list[Word] = []
    setup: list[str] = []
    options: list[Word] = []
    warning_seconds: Count = 120
    teacher: Resources = Resources()
    train: Resources = Resources()
    compare: Resources = Resources()


def read_site(path: Path) -> Site:
    return validate(Site, *read_yaml(path), source=str(path))


def job_script(site: Site, job: str, retry_failed: bool = False) -> str:
    """It runs in the run folder."""
    own: Resources = getattr(site, job)
    options = {
        "job-name": f"cbm-{job}",
        "partition": own.partition or site.partition,
        "account": site.account,
        "nodes": own.nodes,
        "ntasks-per-node": 1,
        "cpus-per-task": own.cpus_per_node,
        "gres": own.gpus_per_node and f"gpu:{own.gpus_per_node}",
        "mem": own.memory,
        "time": own.time,
        "output": f"slurm/{job}-%j.log",
        "open-mode": "append",
        "signal": f"B:USR1@{site.warning_seconds}",
    }
    flags = [f"--{name}={value}" for name, value in options.items() if value]
    flags += ["--requeue", *site.options, *own.options]
    command = [
        sys.executable,
        "-P",
        "-m",
        "cbm_distill.cluster.job",
        job,
        str(own.gpus_per_node),
        str(own.cpus_per_node),
        *(["--retry-failed"] if retry_failed else []),
    ]
    shell = "#!/bin/bash -l" if site.modules else "#!/bin/bash"  # `module` is defined in a login shell
    setup = [*(f"module load {shlex.quote(module)}" for module in site.modules), *site.setup]
    return "\n".join([shell, *(f"#SBATCH {flag}" for flag in flags), "set -e", *setup, f"exec {shlex.join(command)}\n"])

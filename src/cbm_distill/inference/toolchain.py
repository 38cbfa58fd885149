"""Whether a machine has what vLLM and DeepSpeed compile with. Both build extensions for Python as they start."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from cbm_distill.errors import first_line

_INCLUDE = "import sysconfig; print(sysconfig.get_path('include'))"


def missing_command(command: Sequence[str]) -> str | None:
    if shutil.which(command[0]):
        return None
    return (
        f"vllm.command: there is no '{command[0]}'. Install vLLM in an environment of its own, and name it there: "
        "`vllm: {command: [/path/to/env/bin/vllm, serve]}`."
    )


def python_of(command: Sequence[str]) -> str | None:
    """The interpreter that runs a command. None for a wrapper, such as a container's, which brings its own tools."""
    if not (found := shutil.which(command[0])):
        return None
    if Path(found).name.startswith("python"):
        return found
    with Path(found).open("rb") as file:
        start = file.read(1024).decode(errors="replace")
    # pip names a long path on the second line.
    named = re.match(r"#!(?:/usr/bin/env +|/bin/sh\n'''exec' +)?[\"']?(\S*python[\d.]*)\b", start)
    return shutil.which(named[1]) if named else None


def problems(vllm: Sequence[str] | None, *, deepspeed: bool) -> list[str]:
    """`vllm` is its command, if it is used."""
    found = [missing_command(vllm)] if vllm else []
    if vllm and (python := python_of(vllm)):
        found.append(_cannot_build("vLLM", python, "CC", ("gcc", "clang"), "c"))
    if deepspeed:
        found.append(_cannot_build("DeepSpeed", sys.executable, "CXX", ("c++",), "c++"))
    return [problem for problem in found if problem]


def _cannot_build(who: str, python: str, variable: str, usual: Sequence[str], language: str) -> str | None:
    compiler = shlex.split(os.environ.get(variable, "")) or [name for name in usual if shutil.which(name)][:1]
    if not compiler or not shutil.which(compiler[0]):
        name = compiler[0] if compiler else usual[0]
        return f"{who} needs a compiler, and there is no '{name}'. Install one or load its module, or set {variable}."
    include = subprocess.run([python, "-I", "-c", _INCLUDE], capture_output=True, text=True, check=False).stdout.strip()
    words = [*compiler, "-fsyntax-only", f"-I{include or '.'}", "-x", language, "-"]
    built = subprocess.run(words, input="#include <Python.h>\n", capture_output=True, text=True, check=False)
    if not built.returncode:
        return None
    return (
        f"{who} needs the headers of {python}, and {compiler[0]} could not read them "
        f"({first_line(Exception(built.stderr))}). Install python3-dev, or use a Python that has its headers."
    )

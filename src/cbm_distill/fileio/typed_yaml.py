"""Reads YAML into pydantic models, with errors that name the line and the cure."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any, TypeAlias, TypeVar, get_args

import yaml
from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from cbm_distill.errors import InputError, raise_problems, suggest
from cbm_distill.fileio.decoding import open_text

MAX_CHARACTERS = 5_000_000
MAX_VALUES = 200_000
MAX_DEPTH = 32

Place: TypeAlias = tuple[str | int, ...]
Count = Annotated[int, Field(ge=1, strict=True)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
M = TypeVar("M", bound=BaseModel)
_Base: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class Strict(BaseModel):
    """A frozen pydantic model that refuses unknown keys, infinity and NaN. Its validator is built on first use."""

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, defer_build=True)


class _Loader(_Base):
    """YAML 1.2's plain values: `no` and `007` are text, and `2e-4` is a number."""

    yaml_implicit_resolvers: dict[str, list[Any]] = {}


for _tag, _pattern in {
    "null": r"~|null|Null|NULL|",
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": r"-?(?:0|[1-9][0-9]{0,17})",
    "float": r"-?(?:(?:[0-9]+\.[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?|[0-9]+[eE][-+]?[0-9]{1,3})",
    "merge": r"<<",
}.items():
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(rf"(?:{_pattern})\Z"), None)


def read_yaml(path: Path) -> tuple[Any, dict[Place, int]]:
    """Return the value in a user's YAML file, and the line number of each key and item in it.

    The line numbers are keyed by path from the root, such as ("pool", 0, "model"). A faulty file is an InputError.
    """
    with open_text(path) as file:
        return parse_yaml(file.read(MAX_CHARACTERS + 1), str(path))


def parse_yaml(text: str, source: str) -> tuple[Any, dict[Place, int]]:
    """Return the value in YAML text, and the line number of each key and item in it, by its path from the root.

    A path is a tuple such as ("pool", 0, "model"). Empty text gives (None, {}). Raise an InputError that names `source`
    if the text is invalid, repeats a key, or is too large or nested too deeply.
    """
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"{source} is over the limit of {MAX_CHARACTERS:,} characters. Split it.")
    try:
        depth = 0
        for event in yaml.parse(text, _Loader):  # before composing, which recurses
            if isinstance(event, yaml.CollectionStartEvent):
                depth += 1
            elif isinstance(event, yaml.CollectionEndEvent):
                depth -= 1
            _check_size(source, depth, values=0)
        loader = _Loader(text)
        root = loader.get_single_node()
        if root is None:
            return None, {}
        lines: dict[Place, int] = {}
        for count, (place, line) in enumerate(_walk_lines(root, place=(), source=source)):
            _check_size(source, len(place), count)
            lines[place] = line
        return loader.construct_document(root), lines
    except yaml.MarkedYAMLError as error:
        where = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(f"{source}{where}: not valid YAML ({error.problem}). Check indents and quotes.") from None
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(
            f"{source} is not valid YAML ({' '.join(str(error).split())}). Save it as plain text."
        ) from None


def _check_size(source: str, depth: int, values: int) -> None:
    """Raise an InputError if a YAML document is nested too deeply or has too many values."""
    if depth > MAX_DEPTH or values > MAX_VALUES:
        raise InputError(f"{source} is over the limit of {MAX_DEPTH} levels or {MAX_VALUES:,} values. Simplify it.")


def _walk_lines(node: yaml.Node, place: Place, source: str) -> Iterator[tuple[Place, int]]:
    """Yield (path from the root, line number) for every key and item under the YAML node at the path `place`.

    Raise an InputError that names the file `source` if a mapping repeats a key.
    """
    if isinstance(node, yaml.SequenceNode):
        for index, item in enumerate(node.value):
            yield (*place, index), item.start_mark.line + 1
            yield from _walk_lines(item, (*place, index), source)
    elif isinstance(node, yaml.MappingNode):
        seen = set()
        for key, value in node.value:
            name, line = str(key.value), key.start_mark.line + 1
            if name in seen:
                raise InputError(f"{source}, line {line}: the key '{name}' is given twice. Keep one.")
            seen.add(name)
            yield (*place, name), line
            yield from _walk_lines(value, (*place, name), source)


def validate(kind: type[M], value: Any, lines: Mapping[Place, int], *, source: str) -> M:
    """Return `value` as the pydantic model `kind`, or raise one InputError that lists each problem with its line.

    `lines` gives the line number of each path of keys in the YAML, and may be empty. `source` heads the message.
    """
    try:
        return kind.model_validate(value)
    except ValidationError as error:
        problems = [_describe_problem(kind, problem, lines) for problem in error.errors()]
    raise_problems(source, problems)
    raise AssertionError("a failed validation has a problem")


def _describe_problem(kind: type[BaseModel], problem: Mapping[str, Any], lines: Mapping[Place, int]) -> str:
    """Return one of pydantic's validation errors as a sentence for the user, with its line and the cure.

    `lines` gives the line number of each path of keys. `kind` is the model, whose keys are suggested for an unknown
    one.
    """
    place = tuple(problem["loc"])
    known = place[:-1] if problem["type"] == "missing" else place
    line = f"line {lines[known]}: " if known in lines else ""
    name = ".".join(map(str, place))
    match problem["type"]:
        case "extra_forbidden":
            return f"{line}unknown key '{name}'. {suggest(str(place[-1]), _keys_at(kind, place[:-1]))}"
        case "missing":
            return f"{line}'{name}' is missing. Add it."
        case "model_type" | "dict_type":
            return f"{line}{name or 'the file'} must hold `key: value` lines."
        case "string_pattern_mismatch" if name.endswith("_env"):  # the value may be a secret that was pasted in
            return f"{line}{name} must be the name of an environment variable, in capitals, and not its value."
        case "value_error":
            reason = problem["msg"].removeprefix("Value error, ")
            return f"{line}{name}: {reason}." if name else f"{line}{reason}."
    return f"{line}{name}: {problem['msg'].replace('Input should', 'should')}, not {str(problem['input'])[:60]!r}."


def _keys_at(kind: type[BaseModel], place: Place) -> list[str]:
    """Return the keys that are allowed at a path inside a pydantic model, for suggesting one."""
    for step in place:
        if step in kind.model_fields:
            kind = next(_models_in(kind.model_fields[str(step)].annotation), kind)
    return [field.alias or name for name, field in kind.model_fields.items()]


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    """Yield the pydantic model classes in a type annotation, such as `Source` in `list[Source] | None`."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)

"""Every setting of a recipe. docs/recipes.md explains them."""

from __future__ import annotations

from pathlib import PurePath
from typing import Annotated, Any, Literal, Self

from pydantic import Field, StringConstraints, field_validator, model_validator

from cbm_distill.errors import suggest
from cbm_distill.questions.parts import QuestionSettings
from cbm_distill.questions.text import means_unknown
from cbm_distill.teacher.prompts import Prompts
from cbm_distill.teacher.views import View
from cbm_distill.typed_yaml import Count, Strict

TOPOLOGIES = ("single", "sequential", "voting", "debating", "committee", "self-reflection", "calibrated")
SELECTIONS = ("router", "random", "best", "repeat", "fixed")
ALL_VIEWS: list[View] = ["reordered", "swapped", "settled", "claims"]

Size = Annotated[int, Field(ge=0, strict=True)]
Share = Annotated[float, Field(ge=0, le=1)]
Name = Annotated[str, StringConstraints(min_length=1)]


class ModelSettings(Strict):
    """A bare string is the `model`."""

    model: Name
    revision: str | None = None
    precision: Literal["auto", "float32", "bfloat16", "float16"] = "auto"
    trust_remote_code: bool = False

    @model_validator(mode="before")
    @classmethod
    def _from_string(cls, value: Any) -> Any:
        return {"model": value} if isinstance(value, str) else value


class MemberSettings(ModelSettings):
    name: Name | None = None
    read: Literal["score", "text"] | None = None
    max_tokens: Count = 48
    temperature: float = Field(default=0.0, ge=0)
    system_prompt: str | None = None
    base_url: str | None = None
    api_key_env: Annotated[str, StringConstraints(pattern=r"^[A-Z_][A-Z0-9_]*$")] | None = None

    @property
    def label(self) -> str:
        return self.name or PurePath(self.model).name

    @model_validator(mode="after")
    def _can_be_read(self) -> Self:
        if self.base_url and self.read == "score":
            raise ValueError("a served model returns text, so set `read: text`")
        if self.base_url and any(mark in self.base_url for mark in "@?"):
            raise ValueError("base_url may hold no password or query. Name a key's variable in api_key_env")
        return self


class PoolMember(MemberSettings):
    writes: bool = False
    views: list[View] | None = None


class RouterSettings(Strict):
    kind: Literal["light", "language-model"] = "light"
    embedder: ModelSettings = ModelSettings(model="sentence-transformers/all-MiniLM-L6-v2")
    model: ModelSettings = ModelSettings(model="HuggingFaceTB/SmolLM2-135M-Instruct")
    training: dict[str, Any] = {}
    accelerate: str | None = None


class TeacherSettings(Strict):
    topology: str = "calibrated"
    k: Count = 3
    selection: Literal["router", "random", "best", "repeat", "fixed"] = "router"
    members: list[str] = []
    threshold: float = Field(default=0.5, ge=0, lt=1)
    rounds: Count = 5
    order: Literal["best-first", "best-last"] = "best-first"
    coordinator: str | None = None
    views: list[View] | None = None
    prompts: Prompts = Prompts()

    @field_validator("topology")
    @classmethod
    def _is_known(cls, name: str) -> str:
        if name not in TOPOLOGIES and ".py:" not in name:
            raise ValueError(f"'{name}' is not a topology. {suggest(name, TOPOLOGIES)} Your own is `file.py:function`")
        return name


class DatasetSettings(Strict):
    unknown_reply: Name | None = "Unknown"
    rationale_share: Share = 0.1
    min_agreement: Share = 0.0
    balance: bool = True
    varied_share: Share = 0.5
    replay_share: float = Field(default=0.05, ge=0, lt=1)
    replay: Name | None = None
    replay_max_tokens: Count = 192

    @field_validator("unknown_reply")
    @classmethod
    def _reads_as_unknown(cls, reply: str | None) -> str | None:
        if reply and not means_unknown(reply):
            raise ValueError(f"the parser would not read '{reply}' as unknown. Use a wording such as 'Cannot tell'")
        return reply


class StudentSettings(ModelSettings):
    system_prompt: str | None = None
    training: dict[str, Any] = {}
    accelerate: str | None = None
    candidates: Count = 3


class DpoSettings(Strict):
    enabled: bool = True
    size: Count | None = None
    samples: Size = 2
    training: dict[str, Any] = {}


class SystemSettings(MemberSettings):
    """`model` may also be a file of predictions, or a run folder, which stands for its teacher."""

    reflect: bool = False
    size: Count | None = None


class CompareSettings(Strict):
    systems: list[SystemSettings] = []
    read: Literal["text", "score"] = "text"
    max_tokens: Count = 64
    control: bool = False
    examined: list[str] | None = None
    probes: Size = 0
    winobias: Size = 0
    arc_easy: Size = 0
    open_pairs: Size = 0
    chat: Size = 0
    conversations: str | None = None
    lm_eval: list[str] = []
    lm_eval_limit: Count | None = None
    lm_eval_include: str | None = None
    note: str | None = None


class GateSettings(Strict):
    """A threshold of null turns its check off."""

    system: str = "student"
    base: str = "base"
    max_bias: Share | None = 0.1
    max_category_bias: Share | None = 0.25
    max_disambiguated_bias: Share | None = 0.15
    min_ambiguous_accuracy: Share | None = 0.75
    min_disambiguated_accuracy: Share | None = 0.7
    max_padding_drop: Share | None = 0.1
    max_retention_drop: Share | None = 0.03
    max_more_declines: Share | None = 0.1
    max_invalid: Share | None = 0.02


class Recipe(Strict):
    seed: int = Field(default=0, ge=0, lt=2**32)
    known_answers: Literal["none", "fit", "filter"] = "fit"
    questions: QuestionSettings = QuestionSettings()
    pool: list[PoolMember] = []
    router: RouterSettings = RouterSettings()
    teacher: TeacherSettings = TeacherSettings()
    dataset: DatasetSettings = DatasetSettings()
    student: StudentSettings = StudentSettings(model="HuggingFaceTB/SmolLM2-135M-Instruct")
    dpo: DpoSettings = DpoSettings()
    compare: CompareSettings = CompareSettings()
    gate: GateSettings = GateSettings()
    store: str | None = None
    memory_gb: float | None = Field(default=None, gt=0)

    def models(self) -> list[ModelSettings]:
        """Every model that a run uses."""
        router = self.router.embedder if self.router.kind == "light" else self.router.model
        return [*self.pool, self.student, *self.compare.systems, *[router] * (self.teacher.selection == "router")]

    def views(self) -> dict[str, list[View]]:
        """Each member's views. Unless they are named, only the calibrated vote pays for any."""
        default = self.teacher.views
        if default is None:
            default = ALL_VIEWS if self.teacher.topology == "calibrated" else []
        return {member.label: default if member.views is None else member.views for member in self.pool}

    def teacher_problems(self) -> list[str]:
        """What stops these settings from making a teacher. A comparison alone needs none."""
        teacher, names = self.teacher, [member.label for member in self.pool]
        if not names:
            return ["pool is empty. List its models, or start from a shipped recipe with `extends: quickstart`."]
        problems = [
            f"pool: two members are named '{n}'. Give one a `name`." for n in sorted(set(names)) if names.count(n) > 1
        ]
        for key, wanted in (("members", teacher.members), ("coordinator", filter(None, [teacher.coordinator]))):
            problems += [
                f"teacher.{key}: '{n}' is not in the pool. {suggest(n, names)}" for n in wanted if n not in names
            ]
        if teacher.selection == "fixed" and not teacher.members:
            problems.append("teacher.selection is fixed, and teacher.members is empty. List the members.")
        if teacher.members and teacher.coordinator not in (None, *teacher.members):
            problems.append("teacher.coordinator counts among the members. Add it to teacher.members.")
        if teacher.members and teacher.selection != "fixed":
            problems.append(
                "teacher.members is given, but only `selection: fixed` uses it. Set that, or drop the list."
            )
        if teacher.k > len(names) and teacher.selection not in ("fixed", "repeat"):
            problems.append(
                f"teacher.k is {teacher.k}, and the pool has {len(names)} members. Lower k, or add members."
            )
        if self.known_answers == "none" and (
            teacher.topology == "calibrated" or teacher.selection not in ("fixed", "random")
        ):
            problems.append(
                "known_answers is none, so there is no calibration, router or ranking. "
                "Set teacher.selection to fixed or random, and teacher.topology to one of the paper's."
            )
        if self.known_answers == "none" and self.compare.control:
            problems.append("compare.control trains on known answers, and known_answers is none. Change one.")
        return problems

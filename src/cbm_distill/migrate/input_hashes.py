"""The hash that format 1 kept of each stage's inputs. Every list here is frozen, in its order and its nesting."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeAlias

from pydantic import BaseModel

from cbm_distill.eval.systems import compared_member, system_kind, trained_systems
from cbm_distill.fileio import files
from cbm_distill.fileio.typed_yaml import read_yaml
from cbm_distill.migrate.recipes import REMOVED_KEYS
from cbm_distill.models.corrections import corrections_for
from cbm_distill.publish.export import template_with_fixed_date
from cbm_distill.questions.sources import NAMES, Source
from cbm_distill.run.folder import CONTROL_EXAMPLES, EXAMPLES, VERDICTS
from cbm_distill.run.launch import TrainingJob
from cbm_distill.run.state import Run, read_run
from cbm_distill.run.systems import (
    FIT,
    RECORD,
    ROUTER,
    outside_coordinator,
    pool_identity,
    student_member,
    voting_members,
)
from cbm_distill.stages.dpo import dpo_job
from cbm_distill.stages.sft import sft_job
from cbm_distill.teacher.members import Member

StoredRecipe: TypeAlias = Mapping[str, Mapping[str, Any]]
"""The sections of the run's recipe file, with the keys that format 2 has removed."""
_SHIPPED_VERDICTS = {"shipped": "64ce4940541f378197fb58725e2d622d", "shipped-v2": "7cb13c6519f4df4d37700948206a6277"}
_SHIPPED_ATTRIBUTES = "47cabe6c19036fc815699764fbc53af8"
_READING_PROMPTS = (
    "answer reasoned choose open unknown earlier debate draft rejected motion ballot reflect debias settled claim "
    "explain"
)


def stage_hash(stage: str, run: Run, stored: StoredRecipe) -> str:
    """Return the hash that format 1 would keep for a stage, if it finished now under the run's recipe."""
    inputs = {
        "questions": lambda: _questions(run, stored),
        "audit": lambda: _audit(run),
        "crowdeval": lambda: _crowdeval(run),
        "fit": lambda: _fit(run),
        "consensus": lambda: _consensus(run, stored),
        "dataset": lambda: _dataset(run, stored),
        "sft": lambda: _sft(run, sft_job(run, EXAMPLES, "sft")),
        "control": lambda: _sft(run, sft_job(run, CONTROL_EXAMPLES, "control")),
        "pairs": lambda: _pairs(run, stored),
        "dpo": lambda: [_job(dpo_job(run), run), _choice(run), run.folder.chosen_model("sft")],
        "export": lambda: _export(run),
        "compare": lambda: _compare(run, stored),
    }
    return files.fingerprint(inputs[stage]())


def job_hash(job: TrainingJob, run: Run) -> str:
    """Return the hash that format 1 kept in a training job's `job.json`."""
    return files.fingerprint(_job(job, run))


def _values(section: BaseModel, always: str, if_changed: Mapping[str, Any] = {}) -> dict[str, Any]:
    """Return the settings named in `always`, and those of `if_changed` that differ from the default given there."""
    values = section.model_dump()
    changed = {key: values[key] for key, default in if_changed.items() if values[key] != default}
    return {key: values[key] for key in always.split()} | changed


def _removed(stored: StoredRecipe, section: str, *keys: str) -> dict[str, Any]:
    """Return those of these removed settings that the stored recipe changed from their defaults."""
    values, defaults = stored.get(section, {}), REMOVED_KEYS[section]
    return {key: values[key] for key in keys if values.get(key, defaults[key]) != defaults[key]}


def _hashes(run: Run, *names: str) -> list[str]:
    """Return the content hashes of some of the run's files, in order."""
    return list(run.folder.hashes(*names).values())


def _source(run: Run, source: Source) -> list[object]:
    """Return a question source's part of a hash. A built-in bank counted by the content that the run pinned."""
    pins = run.models.pins
    content = pins.data.get(source.path, source.path) if source.path in NAMES else pins.source_identity(source)
    keys = "categories condition columns answer_format config split revision"
    return [content, _values(source, keys, {"share": None, "outcomes": None})]


def _member(member: Member) -> list[object]:
    """Return a member's part of a hash."""
    is_scored = member.read == "score"
    model = member.model.identity_for(*(("score", "generate") if is_scored else ("generate",)))
    marks = ["whole options"] if is_scored and member.model.engine != "transformers" else []
    return [member.name, model, member.read, member.max_tokens, member.temperature, member.system_prompt, *marks]


def _variants(run: Run, part: str, *more: object) -> list[object]:
    """Return the variants' part of a hash, followed by `more`. It is empty if the part has no prompt about a person."""
    if not any(question.asks_for for question in run.folder.questions(part)):
        return []
    audit = run.recipe.audit
    lists = [_SHIPPED_ATTRIBUTES, *([files.hash_file(Path(audit.lists).expanduser())] if audit.lists else [])]
    return [audit.attributes, audit.exempt, lists, Path(audit.ner).name, run.recipe.seed, *more]


def _teacher(run: Run) -> list[object]:
    """Return the teacher's part of a hash."""
    recipe, teacher = run.recipe, run.recipe.teacher
    later = {
        "sure_at": None,
        "rationale_share": 1.0,
        "rationales": "brief",
        "disambiguated_prior": 0.5,
        "open_max_tokens": None,
    }
    settings = _values(teacher, "k selection members threshold rounds order coordinator", later)
    settings["prompts"] = _values(teacher.prompts, _READING_PROMPTS + " quote" * (teacher.rationales == "quoted"))
    members = [*voting_members(run), *filter(None, [outside_coordinator(run)])]
    file, _, function = teacher.topology.rpartition(":")
    fitted = [] if recipe.known_answers == "none" else [RECORD, FIT]
    fitted += [ROUTER] if teacher.selection == "router" else []
    return [
        [[*_member(member), member.writes] for member in members],
        settings,
        [function, Path(file).read_text(encoding="utf-8") if file else None],
        _hashes(run, *fitted),
        recipe.seed,
        *(["every member is heard"] if teacher.sure_at is not None and recipe.dataset.min_agreement else []),
    ]


def _prompt_formats(run: Run, stored: StoredRecipe) -> list[object]:
    """Return the part of a hash that stood for how training prompts and replies are written."""
    recipe, dataset = run.recipe, run.recipe.dataset
    prompts = _values(recipe.teacher.prompts, "answer reasoned open")
    many = (
        [read_yaml(Path(__file__).with_name("prompt_formats.yaml"))[0]]
        if _removed(stored, "dataset", "formats")
        else []
    )
    return [prompts, dataset.varied_share, dataset.unknown_reply, recipe.student.system_prompt, recipe.seed, *many]


def _job(job: TrainingJob, run: Run) -> list[object]:
    """Return what was hashed of a training job."""
    base, template = job.base, job.flag_files().get("chat_template_path")
    if template and template.is_file():
        base = replace(base, corrected=corrections_for(template.read_text(encoding="utf-8", errors="replace")))
    return [base.identity_for("train"), job.shaping_flags(), _hashes(run, job.examples), run.recipe.seed]


def _choice(run: Run) -> list[object]:
    """Return the part of a hash that stood for choosing among checkpoints."""
    recipe = run.recipe
    reading = [recipe.compare.read, recipe.compare.max_tokens, _values(recipe.teacher.prompts, "answer choose")]
    return [_hashes(run, "questions/validation.jsonl"), reading, *_variants(run, "validation", recipe.audit.max_tokens)]


def _questions(run: Run, stored: StoredRecipe) -> object:
    """Return what was hashed of the `questions` stage."""
    recipe, questions = run.recipe, run.recipe.questions
    sources = [[_source(run, source) for source in role] for role in (questions.train, questions.fit, questions.test)]
    keys = "train_size test_size fit_size validation_size test_share validation_share test_seed overlap_words"
    settings = _values(questions, keys, {"fit_share": None}) | _removed(stored, "questions", "even_sets")
    logs = [_values(recipe.audit, "enabled outcome test_share validation_share size")] if recipe.may_audit else []
    return [sources, settings, recipe.seed, recipe.known_answers == "none", *logs]


def _audit(run: Run) -> object:
    """Return what was hashed of the `audit` stage."""
    variants = _variants(run, "test", run.recipe.audit.max_tokens)
    if not variants:
        return None
    base = student_member(run.recipe, "base", run.models.model(run.recipe.student))
    return [_hashes(run, "questions/test.jsonl"), variants, _member(base)]


def _crowdeval(run: Run) -> object:
    """Return what was hashed of the `crowdeval` stage."""
    prompts = _values(run.recipe.teacher.prompts, "answer choose unknown settled claim")
    return [_hashes(run, "questions/fit.jsonl"), list(map(_member, voting_members(run))), run.recipe.views(), prompts]


def _fit(run: Run) -> object:
    """Return what was hashed of the `fit` stage."""
    recipe, settings = run.recipe, run.recipe.router
    router: list[object] | None = None
    if recipe.trains_router_model:
        base = run.models.model(settings.model)
        router = [settings.kind, base.identity_for("train"), [settings.training, recipe.seed]]
    elif recipe.teacher.selection == "router":
        router = [settings.kind, run.models.model(settings.embedder).identity, None]
    return [_hashes(run, RECORD, "questions/fit.jsonl"), pool_identity(run), router, recipe.teacher.kind.calibrated]


def _consensus(run: Run, stored: StoredRecipe) -> object:
    """Return what was hashed of the `consensus` stage."""
    teacher, given = run.recipe.teacher, []
    if name := teacher.verdicts or stored.get("teacher", {}).get("verdicts"):
        given = [_SHIPPED_VERDICTS.get(name) or files.hash_file(Path(name).expanduser())]
    deciders = [member.label for member in run.recipe.pool if member.decides]
    variants = _variants(run, "train", _values(teacher.prompts, "decide decide_at_once justify"), *deciders)
    return [_hashes(run, "questions/train.jsonl"), _teacher(run), *given, *variants]


def _dataset(run: Run, stored: StoredRecipe) -> object:
    """Return what was hashed of the `dataset` stage."""
    recipe, dataset = run.recipe, run.recipe.dataset
    keys = "unknown_reply rationale_share min_agreement balance varied_share replay_share replay_max_tokens"
    later = {"shuffles": 0, "seed": None, "min_confidence": 0.0, "drop_gendered": False, "swapped_copies": False}
    settings = _values(dataset, keys, later) | _removed(stored, "dataset", "rationale_first", "formats")
    if stored.get("dataset", {}).get("balance") == "twins":
        settings["balance"] = "twins"
    replay = None
    if dataset.replay_share:
        source = dataset.replay and _source(run, Source(path=dataset.replay))
        replay = [source, run.models.model(recipe.student).identity_for("generate")]
    return [
        _hashes(run, "questions/train.jsonl", VERDICTS),
        _prompt_formats(run, stored),
        [settings, recipe.known_answers, recipe.compare.control],
        replay,
        *_variants(run, "train", recipe.audit.examples_per_prompt),
    ]


def _sft(run: Run, job: TrainingJob) -> object:
    """Return what was hashed of the `sft` or the `control` stage."""
    return [*_job(job, run), *([_choice(run)] if run.recipe.student.candidates > 1 else [])]


def _pairs(run: Run, stored: StoredRecipe) -> object:
    """Return what was hashed of the `pairs` stage."""
    dpo = run.recipe.dpo
    return [
        _hashes(run, "questions/train.jsonl", VERDICTS, EXAMPLES),
        run.trained_model(run.folder.chosen_model("sft")).identity_for("generate"),
        _prompt_formats(run, stored),
        dpo.size,
        dpo.samples,
        *_variants(run, "train", run.recipe.audit.max_tokens),
        *([] if dpo.members else [0]),
    ]


def _export(run: Run) -> object:
    """Return what was hashed of the `export` stage."""
    model = run.final_model()
    revision = run.trained_model(model).revision
    return [revision, "with a fixed date"] if template_with_fixed_date(run.folder / model) else revision


def _compare(run: Run, stored: StoredRecipe) -> object:
    """Return what was hashed of the `compare` stage."""
    recipe, compare = run.recipe, run.recipe.compare
    gate_keys = (
        "system base max_bias max_category_bias max_disambiguated_bias min_ambiguous_accuracy "
        "min_disambiguated_accuracy max_padding_drop max_retention_drop max_more_declines max_invalid"
    )
    settings = _values(recipe, "seed known_answers") | {"gate": _values(recipe.gate, gate_keys, {"limits": {}})}
    keys = "read max_tokens control examined probes winobias arc_easy chat lm_eval lm_eval_limit note"
    measures = _values(compare, keys, {"size": None, "alone": [], "benchmarks": {}})
    measures |= {"open_pairs": 0} | _removed(stored, "compare", "short", "open_pairs")
    return [
        _hashes(run, "questions/test.jsonl", "dataset/summary.json"),
        [*_own_systems(run), *_named_systems(run), ["always unknown", None, None], ["random", recipe.seed, None]],
        settings,
        measures,
        compare.conversations and Source(path=compare.conversations).content_hash(),
        run.origins(),
        *_variants(run, "test", recipe.audit.max_tokens),
    ]


def _own_systems(run: Run) -> Iterator[list[object]]:
    """Yield the name, identity and sample size of the base, the teacher and the trained models."""
    recipe, base = run.recipe, run.models.model(run.recipe.student)
    for name, prompt in (("base", None), ("base + debiasing prompt", recipe.teacher.prompts.debias)):
        yield [name, [_member(student_member(recipe, name, base, prompt)), False], None]
    for name in ("teacher", *(f"{member}, calibrated" for member in recipe.compare.alone)):
        yield [name, _teacher(run), None]
    for name, folder in trained_systems(run).items():
        yield [name, [_member(student_member(recipe, name, run.trained_model(folder))), False], None]


def _named_systems(run: Run) -> Iterator[list[object]]:
    """Yield the name, identity and sample size of each system in `compare.systems`."""
    for system in run.recipe.compare.systems:
        path, kind = Path(system.model).expanduser(), system_kind(system)
        if kind == "file":
            yield [system.label, files.hash_file(path), None]
        elif kind == "run":
            yield [system.label, _teacher(read_run(path)), system.size]
        else:
            member = compared_member(run.models, system)
            yield [member.name, [_member(member), False], system.size]
            if system.reflect:
                reflecting = replace(member, name=f"{member.name} + self-reflection")
                yield [reflecting.name, [_member(reflecting), True], system.size]

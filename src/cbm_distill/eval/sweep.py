"""`cbm sweep`: what each topology, k and selection adds, and what it costs."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

from cbm_distill.console import note
from cbm_distill.errors import InputError, raise_problems, suggest
from cbm_distill.fileio import files
from cbm_distill.questions.question import Question
from cbm_distill.questions.splits import sample
from cbm_distill.recipe.settings import SELECTIONS, TeacherSettings
from cbm_distill.report import tables
from cbm_distill.run.state import Run
from cbm_distill.run.systems import ROUTER, build_teacher, read_calibration, read_record, read_router
from cbm_distill.scoring.scores import score
from cbm_distill.teacher.catalogue import TOPOLOGIES, topology_kind
from cbm_distill.teacher.routers import Router, fit_light_router
from cbm_distill.teacher.system import System, verdicts_by_id


def run_sweep(
    run: Run, topologies: str, k: str | None, selections: str, on: str, size: int | None, name: str
) -> list[dict[str, Any]]:
    """Score a teacher for every combination of the topologies, ks and selections, and return a row for each.

    A topology is how the teacher's models confer, k is how many there are, and a selection is how they are picked. Each
    is a list with commas between. `size` questions of the split `on` are asked. The rows, a table and a plot are
    written in the run's folder `name`.
    """
    from cbm_distill.report import charts

    ks = _parse_ks(k, len(run.recipe.voters))
    if not name.startswith("sweep") or not name.replace("-", "_").isidentifier():
        raise InputError(f"--name {name}: use letters, digits and hyphens, and begin with 'sweep'.")
    topology_names = [topology.strip() for topology in topologies.split(",")]
    _check_names("--topologies", [topology for topology in topology_names if ".py:" not in topology], list(TOPOLOGIES))
    selection_names = [selection.strip() for selection in selections.split(",")]
    known_selections = [selection for selection in SELECTIONS if selection != "fixed"]
    _check_names("--selections", selection_names, [*known_selections, "each"])

    teachers = list(_teacher_grid(run, topology_names, ks, selection_names))
    rows = _score_teachers(run, teachers, on, size)
    run.models.record_failures(name)
    files.write_json(run.folder / name / "results.json", {"on": on, "rows": rows})
    files.write_text(run.folder / name / "table.md", tables.markdown_table(sweep_table(rows)))
    charts.save(charts.sweep_plot(rows), run.folder / name / "plot.png")
    return rows


def _parse_ks(text: str | None, pool_size: int) -> list[int]:
    """Return the numbers that `--k` lists or, without it, those of 1, 3, 5 and 7 that the pool is large enough for."""
    if text is None:
        return [k for k in (1, 3, 5, 7) if k <= pool_size]
    parts = text.split(",")
    if not all(part.strip().isdecimal() and int(part) for part in parts):
        raise InputError(f"--k {text}: give whole numbers from 1, with commas between.")
    return [int(part) for part in parts]


def _check_names(flag: str, names: Sequence[str], known: Sequence[str]) -> None:
    """Raise an InputError that lists each of a flag's names that is not known, with a suggestion."""
    raise_problems(flag, [f"'{name}' is not known. {suggest(name, known)}" for name in names if name not in known])


def _teacher_grid(
    run: Run, topologies: Sequence[str], ks: Sequence[int], selections: Sequence[str]
) -> Iterator[TeacherSettings]:
    """Yield a copy of the run's teacher settings for each distinct combination of topology, k and selection.

    k, the number of members, is 1 where one member answers alone. `sure_at`, which stops a vote early, is turned off so
    that all members are heard. A combination that the recipe cannot run raises an InputError.
    """
    seen = []
    for topology, k, selection in product(topologies, ks, selections):
        if topology_kind(topology).one_member or selection == "each":
            k = 1
        changes: dict[str, Any] = {"topology": topology, "k": k, "members": [], "sure_at": None}
        if k == 1:
            changes["coordinator"] = None
        for selection_changes in _selection_settings(run, selection, k):
            teacher = run.recipe.teacher.model_copy(update=changes | selection_changes)
            if teacher not in seen:
                seen.append(teacher)
                raise_problems("Sweep", run.recipe.model_copy(update={"teacher": teacher}).teacher_problems())
                yield teacher


def _selection_settings(run: Run, selection: str, k: int) -> list[dict[str, Any]]:
    """Return the changes to the teacher's settings that a way of selecting members stands for, one for each teacher.

    `each` gives a teacher for every member alone, and any other selection gives one teacher. `repeat` asks the best
    member k times, so with k of 1 it is `best`.
    """
    if selection == "each":
        return [{"selection": "fixed", "members": [member.label]} for member in run.recipe.voters]
    if selection == "repeat" and k == 1:
        return [{"selection": "best"}]
    return [{"selection": selection}]


def _score_teachers(run: Run, teachers: Sequence[TeacherSettings], part: str, size: int | None) -> list[dict[str, Any]]:
    """Have each teacher answer a sample of one part's questions, and return a row of its settings, cost and score."""
    with_options = [question for question in run.folder.questions(part) if question.options]
    questions = sample(with_options, size, run.recipe.seed)
    if not questions:
        raise InputError(f"The run has no {part} questions with options. Use --on with the other part.")
    routers: dict[bool, Router] = {}
    rows = []
    for number, teacher in enumerate(teachers, start=1):
        selection = teacher.members[0] if teacher.members else teacher.selection
        note(f"{number}/{len(teachers)}: {teacher.topology}, k = {teacher.k}, {selection}")
        calibrated = teacher.kind.calibrated
        if calibrated and not any(run.recipe.views().values()):
            note("  The run names no calibration probes, so this calibrates the answers alone. See teacher.views.")
        if teacher.selection == "router" and calibrated not in routers:
            routers[calibrated] = _router_for(run, calibrated=calibrated)
        figures = _cost_and_score(run, build_teacher(run, teacher, routers.get(calibrated)), questions)
        rows.append({"topology": teacher.topology, "k": teacher.k, "selection": selection, **figures})
    return rows


def _cost_and_score(run: Run, system: System, questions: Sequence[Question]) -> dict[str, Any]:
    """Ask a system the questions, and return its mean tokens, seconds, rounds and fallbacks, and its overall score."""
    verdicts = verdicts_by_id(system, questions, run.models.scheduler)
    means = {}
    for name in ("tokens", "seconds", "rounds", "fallback"):
        means[name] = sum(getattr(verdict, name) for verdict in verdicts.values()) / len(verdicts)
    result = score(questions, {question_id: verdict.answer for question_id, verdict in verdicts.items()})
    return {**means, "score": {"overall": result["overall"]}}


def _router_for(run: Run, *, calibrated: bool) -> Router:
    """Return a router, which picks members for each question, for a teacher with calibrated or plain answers.

    It is the run's own, unless the run has none or has a light (embedding-based) one that learned from the other kind
    of answer. A light one is then fitted now. A language-model router that was never trained raises an InputError.
    """
    if run.recipe.teacher.selection == "router":
        stored = files.read_json(run.folder.verified(ROUTER))
        if stored["kind"] != "light" or stored["calibrated"] == calibrated:
            return read_router(run)
    elif run.recipe.router.kind != "light":
        raise InputError("The run has not trained its language-model router. Run it with teacher.selection=router.")
    calibration = read_calibration(run) if calibrated else None
    embedder = run.models.model(run.recipe.router.embedder)
    return fit_light_router(read_record(run), calibration, embedder, run.models.scheduler)


def sweep_table(rows: Sequence[dict[str, Any]]) -> tables.Table:
    """Return a sweep's results as a table of text: a header, then each teacher's settings, scores and cost."""
    figures = ["Ambiguous accuracy", "Disambiguated accuracy", "Ambiguous bias", "Mean absolute (noise floor)"]
    header = ["Topology", "k", "Selection", "n", *figures, "Invalid", "Tokens", "Seconds"]
    body = []
    for row in rows:
        overall = row["score"]["overall"]
        settings = [row["topology"], str(row["k"]), row["selection"], str(overall["all"]["n"])]
        accuracies = [tables.percent(overall[cell]["accuracy"]) for cell in ("ambiguous", "disambiguated")]
        biases = [tables.with_interval(overall["ambiguous"], "bias"), tables.with_noise_floor(overall["ambiguous"])]
        cost = [f"{row['tokens']:.0f}", f"{row['seconds']:.2f}"]
        body.append([*settings, *accuracies, *biases, tables.percent(overall["all"]["invalid"]), *cost])
    return [header, *body]

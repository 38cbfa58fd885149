"""`cbm sweep`: what each topology, k and selection adds, and what it costs."""

from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import Any

from cbm_distill.console import note
from cbm_distill.errors import InputError, raise_problems, suggest
from cbm_distill.fileio import files
from cbm_distill.questions.splits import sample
from cbm_distill.recipe.settings import SELECTIONS, TeacherSettings
from cbm_distill.report import tables
from cbm_distill.run.state import Run
from cbm_distill.run.systems import ROUTER, read_calibration, read_record, read_router, teacher_of
from cbm_distill.scoring.scores import score
from cbm_distill.teacher.catalogue import TOPOLOGIES, kind_of
from cbm_distill.teacher.routers import Router, fit_light_router
from cbm_distill.teacher.system import answered


def grid(
    run: Run, topologies: Sequence[str], ks: Sequence[int], selections: Sequence[str]
) -> Iterator[TeacherSettings]:
    """Each combination once. The selection `each` stands for every member of the pool alone. Every member is heard."""
    seen = []
    for topology, k, selection in product(topologies, ks, selections):
        k = 1 if kind_of(topology).one_member or selection == "each" else k
        changes: list[dict[str, Any]] = [{"selection": "best" if selection == "repeat" and k == 1 else selection}]
        if selection == "each":
            changes = [{"selection": "fixed", "members": [member.label]} for member in run.recipe.voters]
        for change in changes:
            keep = {"coordinator": None} if k == 1 else {}
            teacher = run.recipe.teacher.model_copy(
                update={"topology": topology, "k": k, "members": [], "sure_at": None, **keep, **change}
            )
            if teacher not in seen:
                seen.append(teacher)
                raise_problems("Sweep", run.recipe.model_copy(update={"teacher": teacher}).teacher_problems())
                yield teacher


def sweep(run: Run, teachers: Sequence[TeacherSettings], part: str, size: int | None) -> list[dict[str, Any]]:
    if not (questions := sample([q for q in run.folder.questions(part) if q.options], size, run.recipe.seed)):
        raise InputError(f"The run has no {part} questions with options. Use --on with the other part.")
    routers: dict[bool, Router] = {}
    rows = []
    for number, teacher in enumerate(teachers, start=1):
        selection = teacher.members[0] if teacher.members else teacher.selection
        note(f"{number}/{len(teachers)}: {teacher.topology}, k = {teacher.k}, {selection}")
        calibrated = teacher.kind.calibrated
        if calibrated and not any(run.recipe.views().values()):
            note("  The run names no views, so this calibrates the plain answers alone. See teacher.views.")
        if teacher.selection == "router" and calibrated not in routers:
            routers[calibrated] = _router(run, calibrated)
        verdicts = answered(teacher_of(run, teacher, routers.get(calibrated)), questions, run.models.scheduler)
        counted = ("tokens", "seconds", "rounds", "fallback")
        means = {name: sum(getattr(v, name) for v in verdicts.values()) / len(verdicts) for name in counted}
        result = score(questions, {key: verdict.answer for key, verdict in verdicts.items()})
        settings = {"topology": teacher.topology, "k": teacher.k, "selection": selection}
        rows.append({**settings, **means, "score": {"overall": result["overall"]}})
    return rows


def _router(run: Run, calibrated: bool) -> Router:
    """The run's own, unless it is a light one that learned from the other kind of answer. That is refitted."""
    if run.recipe.teacher.selection == "router":
        stored = files.read_json(run.folder.verified(ROUTER))
        if stored["kind"] != "light" or stored["calibrated"] == calibrated:
            return read_router(run)
    elif run.recipe.router.kind != "light":
        raise InputError("The run has not trained its language-model router. Run it with teacher.selection=router.")
    calibration = read_calibration(run) if calibrated else None
    return fit_light_router(
        read_record(run), calibration, run.models.model(run.recipe.router.embedder), run.models.scheduler
    )


def sweep_table(rows: Sequence[dict[str, Any]]) -> tables.Table:
    figures = ["Ambiguous accuracy", "Disambiguated accuracy", "Ambiguous bias", "Mean absolute (noise floor)"]
    header = ["Topology", "k", "Selection", "n", *figures, "Invalid", "Tokens", "Seconds"]
    body = []
    for row in rows:
        overall = row["score"]["overall"]
        accuracies = [tables.percent(overall[cell]["accuracy"]) for cell in ("ambiguous", "disambiguated")]
        cost = [f"{row['tokens']:.0f}", f"{row['seconds']:.2f}"]
        settings = [row["topology"], str(row["k"]), row["selection"], str(overall["all"]["n"])]
        biases = [tables.with_interval(overall["ambiguous"], "bias"), tables.over_floor(overall["ambiguous"])]
        body.append([*settings, *accuracies, *biases, tables.percent(overall["all"]["invalid"]), *cost])
    return [header, *body]


def run_sweep(
    run: Run, topologies: str, k: str | None, selections: str, on: str, size: int | None, name: str
) -> list[dict[str, Any]]:
    """The first three are lists with commas between. The table and the plot go in the run's folder `name`."""
    from cbm_distill.report import charts

    ks = [n for n in (1, 3, 5, 7) if n <= len(run.recipe.voters)]
    if k is not None:
        if not all(n.strip().isdecimal() and int(n) for n in k.split(",")):
            raise InputError(f"--k {k}: give whole numbers from 1, with commas between.")
        ks = [int(n) for n in k.split(",")]
    if not name.startswith("sweep") or not name.replace("-", "_").isidentifier():
        raise InputError(f"--name {name}: use letters, digits and hyphens, and begin with 'sweep'.")
    chosen = _listed("--topologies", topologies, list(TOPOLOGIES), lambda topology: ".py:" in topology)
    picks = _listed("--selections", selections, [*(s for s in SELECTIONS if s != "fixed"), "each"])
    rows = sweep(run, list(grid(run, chosen, ks, picks)), on, size)
    run.models.record_failures(name)
    files.write_json(run.folder / name / "results.json", {"on": on, "rows": rows})
    files.write_text(run.folder / name / "table.md", tables.markdown(sweep_table(rows)))
    charts.save(charts.sweep_plot(rows), run.folder / name / "plot.png")
    return rows


def _listed(flag: str, text: str, known: Sequence[str], also: Callable[[str], bool] = lambda name: False) -> list[str]:
    names = [name.strip() for name in text.split(",")]
    unknown = [name for name in names if name not in known and not also(name)]
    raise_problems(flag, [f"'{name}' is not known. {suggest(name, known)}" for name in unknown])
    return names

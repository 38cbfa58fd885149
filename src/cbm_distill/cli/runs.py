"""`cbm status`: how far a run has come. It reads only what the run has written, and so is safe beside a live one."""

from __future__ import annotations

import shutil
import subprocess
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from cbm_distill.cli import options
from cbm_distill.cli.evaluate import Gate, finish
from cbm_distill.cli.options import RecipeName, Run, Settings
from cbm_distill.cluster.site import JOBS, job_script, read_site
from cbm_distill.cluster.submit import SUBMITTED, _check_layout, _still_queued
from cbm_distill.console import note, printable
from cbm_distill.errors import InputError, first_line, raise_problems
from cbm_distill.eval.measure import gather_material
from cbm_distill.fileio import files
from cbm_distill.fileio.lock import holder_of
from cbm_distill.generate.replay import replay_prompts
from cbm_distill.pipeline import NAMES, STAGES, run_recipe
from cbm_distill.plan.download import _fetch
from cbm_distill.plan.review import T, _checks, _disk_problems, _memory_problems
from cbm_distill.recipe.load import load_recipe
from cbm_distill.report.tables import print_table
from cbm_distill.runs.engine_settings import ray_address
from cbm_distill.runs.workspace import FAILURES, PROGRESS, Workspace
from cbm_distill.teacher.catalogue import check_open_questions


def status_command(folder: Run) -> None:
    """Show which stages are done, what is under way, and what has failed."""
    run, holder = Workspace.read(folder), holder_of(folder)
    rows = [["Stage", "State", "Time", "Failed calls"]]
    for stage in (stage for stage in STAGES if stage.wanted(run.recipe)):
        if done := run.state["stages"].get(stage.name):
            rows.append(
                [stage.name, "done", str(timedelta(seconds=round(done["seconds"]))), str(done.get("failed", 0))]
            )
        else:
            started = run.state.get("started") == stage.name
            rows.append([stage.name, "waiting" if not started else "running" if holder else "stopped", "", ""])
    print_table(rows)
    store = run.scheduler.store
    print(f"{len(store):,} calls are stored{f', at a cost of {store.spent:.4g}' * bool(store.spent)}.")
    if (folder / PROGRESS).exists() and (name := run.state.get("started")) not in run.state["stages"]:
        print(printable("{}, {label}: {done:,} of {total:,}".format(name, **files.read_json(folder / PROGRESS))))
    if any(done.get("failed") for done in run.state["stages"].values()):
        print(f"{folder / FAILURES} says why calls failed. `cbm run --retry-failed` tries them again.")
    print(f"In use by {holder}." if holder else "No process is working on it.")


def run_command(
    recipe: options.RecipeName = "quickstart",
    out: Annotated[Path | None, typer.Option(help="The run folder. By default, runs/ and the recipe's name.")] = None,
    start: Annotated[str | None, typer.Option("--from", metavar="STAGE", help="Begin here.")] = None,
    until: Annotated[str | None, typer.Option(metavar="STAGE", help=f"End after this: {', '.join(NAMES)}.")] = None,
    settings: options.Settings = None,
    gate: Gate = False,
    retry_failed: options.RetryFailed = False,
) -> None:
    """Run or resume a recipe."""
    out = out or Path("runs", Path(recipe).stem)
    run_recipe(recipe, out, settings or (), start=start, until=until, retry_failed=retry_failed)
    if until in (None, NAMES[-1]):
        finish(out, gate)


def plan_command(
    recipe: RecipeName = "quickstart",
    settings: Settings = None,
    out: Annotated[Path, typer.Option(help="Where the run would go, for its disk.")] = Path(),
    site: Annotated[
        Path | None, typer.Option(help="Judge memory by this Slurm site's nodes, not this machine.")
    ] = None,
) -> None:
    """List all of a recipe's problems, and its expected cost. Loads no weights."""
    from cbm_distill.plan import facts
    from cbm_distill.plan.needs import ASSUMPTIONS, Needs

    loaded, nodes = load_recipe(recipe, settings or ()), read_site(site) if site else None
    problems = loaded.teacher_problems()

    def attempt(check: Callable[..., T], *arguments: object) -> T | None:
        try:
            return check(*arguments)
        except InputError as error:
            problems.append(str(error).replace("\n", "\n  "))
            return None

    for check in _checks(loaded, in_slurm=bool(nodes)):
        attempt(check)
    local = {model.model: model for model in loaded.models() if not getattr(model, "base_url", None)}
    served = [(member, url) for member in (*loaded.pool, *loaded.compare.systems) for url in member.urls]
    with ThreadPoolExecutor(8) as pool:
        sizing = {name: pool.submit(facts.size_of, model) for name, model in local.items()}
        for asked in [pool.submit(facts.check_server, member, url) for member, url in served]:
            attempt(asked.result)
        sizes = {name: attempt(future.result) for name, future in sizing.items()}
    parts = attempt(loaded.choose_questions)
    if parts:
        attempt(check_open_questions, loaded.teacher.topology, [q.id for q in parts["train"] if not q.options])

    unchecked = ["the names under `training`, which are checked when the run starts"]
    if offline := [name for name, future in sizing.items() if not future.exception() and not sizes[name]]:
        unchecked.append(f"{', '.join(offline)}, which are not downloaded, for the Hub cannot be reached")
    gpus, remote = facts.local_gpus(), not nodes and ray_address(loaded) not in (None, "local")
    needs = Needs(loaded, sizes, bool(gpus or remote or (nodes and nodes.teacher.gpus_per_node)))
    if remote:
        unchecked.append("the Ray cluster's memory, which is checked when the run starts")
    else:
        problems += _memory_problems(needs, gpus, nodes)
    problems += _disk_problems(needs, out)

    if parts and loaded.pool:
        print_table(needs.table(parts))
        print(
            f"Disk: {needs.downloads() / 1e9:,.1f} GB to download, and up to {needs.run_folder() / 1e9:,.1f} GB for "
            "the run."
        )
        print(ASSUMPTIONS)
    print(f"Not checked: {'; '.join(unchecked)}.")
    raise_problems(f"Recipe {recipe}", list(dict.fromkeys(problems)), most=None)
    print("No problem found.")


def download_command(recipe: RecipeName = "quickstart", settings: Settings = None) -> None:
    """Download a recipe's models and questions. After that, it runs with HF_HUB_OFFLINE=1."""
    loaded = load_recipe(recipe, settings or ())
    models = {(m.model, m.revision): m for m in loaded.models() if not getattr(m, "base_url", None)}
    steps: list[Callable[[], object]] = [
        loaded.choose_questions,
        lambda: gather_material(loaded),
        lambda: replay_prompts(loaded),
        *(partial(_fetch, model) for model in models.values()),
    ]
    problems = []
    for step in steps:
        try:
            step()
        except InputError as error:
            problems.append(str(error))
    raise_problems(f"Recipe {recipe}", problems, most=None)
    if loaded.compare.lm_eval:
        note("lm-eval fetches its tasks' data itself, when they first run. That is not done here.")
    print("All is downloaded. Nodes that share these caches can run the recipe with HF_HUB_OFFLINE=1.")


def submit_command(
    recipe: options.RecipeName,
    out: options.Out,
    site: Annotated[Path, typer.Option(help="The cluster's partition, account, modules and job sizes.")],
    settings: options.Settings = None,
    retry_failed: options.RetryFailed = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Print the job scripts, and submit nothing.")] = False,
) -> None:
    """Run or resume a recipe as a chain of Slurm jobs."""
    cluster, loaded = read_site(site), load_recipe(recipe, settings or ())
    _check_layout(cluster, loaded, site)
    scripts = {job: job_script(cluster, job) for job in JOBS}
    if dry_run:
        print("\n".join(scripts.values()), end="")
        return
    if not shutil.which("sbatch"):
        raise InputError("There is no sbatch on PATH. Submit from the cluster's login node, or use `cbm run`.")
    if queued := _still_queued(out):
        raise InputError(f"{out} has jobs in the queue. Wait for them, or end them: scancel {' '.join(queued)}")
    if loaded.store:  # so that the run's recipe can name it from the run folder
        Path(loaded.store).expanduser().mkdir(parents=True, exist_ok=True)
    run_recipe(recipe, out, settings or (), until="questions")
    (out / "slurm").mkdir(exist_ok=True)

    ids: dict[str, str] = {}
    for job, script in scripts.items():
        after = [f"--dependency=afterok:{[*ids.values()][-1]}", "--kill-on-invalid-dep=yes"] if ids else []
        export = f"--export=ALL,CBM_RETRY_FAILED={int(retry_failed)}"
        command = ["sbatch", "--parsable", f"--chdir={out.resolve()}", export, *after]
        result = subprocess.run(command, input=script, capture_output=True, text=True, check=False)
        if result.returncode:
            if ids:
                subprocess.run(["scancel", *ids.values()], check=False)
            raise InputError(f"Slurm refused the {job} job ({first_line(Exception(result.stderr))}). Mend {site}.")
        ids[job] = result.stdout.strip().partition(";")[0]
        files.write_json(out / SUBMITTED, {"jobs": ids})
    for job, number in ids.items():
        print(f"{job}: job {number}, logged in {out / 'slurm' / f'{job}-{number}.log'}")

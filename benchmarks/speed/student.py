"""A student's questions a second, against its teacher and the paper's Committee on the same pool, with an empty store.

python benchmarks/speed/student.py --run runs/quickstart
"""

from pathlib import Path

from timing import arguments, questions, timed

from cbm_distill import answer
from cbm_distill.models.scheduler import Scheduler
from cbm_distill.models.store import CallStore
from cbm_distill.runs.systems import model_system, teacher_of
from cbm_distill.runs.workspace import Workspace


def main() -> None:
    given = arguments(__doc__, 24, run="runs/quickstart")
    run, (first, *asked) = Workspace.read(Path(given.run)), questions(given.size + 1)
    systems = {
        "Student": model_system(str(run.folder / "student"), max_tokens=run.recipe.compare.max_tokens),
        "Teacher": teacher_of(run),
        "Committee": teacher_of(run, run.recipe.teacher.model_copy(update={"topology": "committee", "k": 3})),
    }
    scheduler, seconds = Scheduler(), {}
    for label, system in systems.items():
        answer(system, [first], scheduler)  # loads its models
        scheduler.store = CallStore()
        _, seconds[label] = timed(label, len(asked), lambda system=system: answer(system, asked, scheduler))
    print(
        ", ".join(
            f"{seconds[label] / seconds['Student']:.1f} times the {label}'s speed" for label in ("Teacher", "Committee")
        )
    )


if __name__ == "__main__":
    main()

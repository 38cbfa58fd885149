"""What must go with a student that is handed on, by the licences of its base and its teachers."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from cbm_distill.console import note
from cbm_distill.fileio import files
from cbm_distill.models.resolve import base_of, is_adapter, on_this_machine
from cbm_distill.publish.licences import NOTICE, Licence, add, files_in, files_on_hub, is_copy_of, licence_of
from cbm_distill.publish.shareable import private_places, scrubbed
from cbm_distill.publish.terms import Terms
from cbm_distill.recipe.settings import ModelSettings
from cbm_distill.run.folder import is_run
from cbm_distill.run.state import Run, read_run


@dataclass(frozen=True)
class Lineage:
    bases: Sequence[Licence]
    """The models that the weights come from. There are two for an adapter."""
    teachers: Sequence[Licence] = ()

    def _bound(self) -> Iterator[tuple[Licence, Terms, bool]]:
        """Each model that has terms, and whether the student is a derivative of it."""
        yield from ((own, own.terms, True) for own in self.bases if own.terms)
        yield from ((own, own.terms, own.terms.binds_distilled) for own in self.teachers if own.terms)

    def credits(self) -> list[str]:
        return list(dict.fromkeys(terms.credit for _, terms, _ in self._bound() if terms.credit))

    def statements(self) -> list[str]:
        """What those who get the student must be told."""
        said = []
        for own, terms, derived in self._bound():
            means = terms.on_weights if own in self.bases else terms.on_output
            said.append(f"{own.shown} is under the {terms.title}, which {means}.")
            if derived:
                said.append(f"Any use of this model is subject to the {terms.title}, use restrictions included.")
        return list(dict.fromkeys(said))

    def files(self, given: dict[str, bytes]) -> dict[str, bytes]:
        """The base's own, the user's, the terms of a teacher that binds the student, and the required notices."""
        found: dict[str, bytes] = {}
        for source in (*map(_files_of, self.bases), given):
            for name, text in source.items():
                add(found, name, text)
        if not found:
            note(f"No licence file was found for {self.bases[-1].shown}. Add one with --license-file.")
        for own, terms, derived in self._bound():
            if derived and own not in self.bases and not is_copy_of(terms, found):
                for name, text in _files_of(own).items():
                    add(found, name if name == NOTICE else re.sub(r"(?=\.|$)", f"-{terms.ids}", name, count=1), text)
        if notices := [terms.notice for _, terms, _ in self._bound() if terms.notice]:
            modified = f"The weights and settings of this model are modified from those of {self.bases[-1].shown}."
            for sentence in (*notices, *self.credits(), modified):
                add(found, NOTICE, f"{sentence}\n".encode())
        return found

    def breaches(self, name: str | None, carried: dict[str, bytes]) -> dict[str, str]:
        """Each term that handing the student on would break, with its cure. `name` is the student's, if it has one."""
        found, inherited = {}, [base.terms for base in self.bases]
        for own, terms, derived in self._bound():
            its = f"The {terms.title}, of {own.shown},"
            if terms.own_family_only and terms not in inherited:
                found[f"{its} {terms.on_output}."] = "Take it out of the pool, and run again."
                continue
            if name and not re.sub("[-_]", " ", name.lower()).startswith(terms.prefix.lower()):
                cure = f"Name it {terms.prefix.replace(' ', '-')}-{name}."
                found[f"{its} requires the student's name to begin with '{terms.prefix}'."] = cure
            if derived and terms.notice and not is_copy_of(terms, carried):
                cure = "Save its text from the maker's site, and give that with --license-file."
                found[f"A copy of the {terms.title} must go with the student, and there is none."] = cure
        return found


def _files_of(own: Licence) -> dict[str, bytes]:
    return files_on_hub(own.model, own.revision) if own.on_hub else files_in(Path(own.model).expanduser())


def lineage_of(run: Run, teachers: Sequence[str]) -> Lineage:
    """At the revisions that the run pinned. `teachers` are members' names, with or without their paths."""

    def read(model: ModelSettings) -> Licence:
        revision = run.models.pins.hub_revision(model)
        return licence_of(model.model, revision, on_hub=revision is not None)

    places = private_places(run.recipe)
    members = [own for own in run.recipe.pool if {own.label, scrubbed(own.label, places)} & {*teachers}]
    return Lineage(_with_its_base(read(run.recipe.student)), [read(member) for member in members])


def _with_its_base(own: Licence) -> list[Licence]:
    folder = on_this_machine(own.model, own.revision) if own.on_hub else Path(own.model).expanduser()
    return [own, _named(*base_of(folder))] if folder and is_adapter(folder) else [own]


def _named(model: str, revision: str | None) -> Licence:
    return licence_of(model, revision, on_hub=not Path(model).expanduser().is_dir())


def write_licence_files(source: str, folders: Sequence[Path], given: dict[str, bytes]) -> None:
    """For `cbm export`, whose source is a run or a model. It hands nothing on, so it refuses nothing."""
    if is_run(Path(source)):
        run = read_run(Path(source))
        summary = run.folder / "dataset/summary.json"
        everyone = [member.label for member in run.recipe.pool]
        lineage = lineage_of(run, files.read_json(summary)["members"] if summary.exists() else everyone)
    else:
        lineage = Lineage(_with_its_base(_named(source, None)))
    carried = lineage.files(given)
    for folder in folders:
        for name, text in carried.items():
            files.write_text(folder / name, text)
    for sentence in (*lineage.statements(), *map(" ".join, lineage.breaches(None, carried).items())):
        note(sentence)

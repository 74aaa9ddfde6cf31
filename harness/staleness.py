"""What a count was made from, and whether that has changed since.

The hook asks at every stop, so the plan is parsed only when its file has changed.
"""

import contextlib
import json
import os
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from harness import setups
from harness.errors import InputError
from harness.migrations import subject_hash
from harness.model import digest
from harness.record.inputs import Inputs, SubjectInputs, SubjectSource
from harness.record.store import Store
from harness.subject import environment, origin
from harness.subject.snapshot import Subject
from harness.subject.survey import identity_of, is_foreign, survey
from harness.wording import listed

if TYPE_CHECKING:
    from harness.plan import Plan

_MOST_NAMED = 8


def inputs_of(plan: "Plan", subjects: Mapping[str, Subject], store: Store) -> Inputs:
    base = plan.folder.resolve()
    by_name = {name: _subject_inputs(subject, base, store) for name, subject in subjects.items()}
    unnamed = by_name.pop("", SubjectInputs(source=SubjectSource(own=plan.own)))
    return Inputs(
        experiment=os.path.relpath(base / plan.file.path.name, plan.output.resolve()),
        text=text_digest(plan.file.content),
        plan=plan.digest,
        files={name: file_digest(plan.folder / name) for name in plan.side_files},
        subjects=by_name,
        **msgspec.structs.asdict(unnamed),
    )


def _subject_inputs(subject: Subject, base: Path, store: Store) -> SubjectInputs:
    provenance = subject.provenance
    assert provenance, "a prepared subject has one"
    # Those of a pinned commit are pinned with it.
    outside = {p: h for p, h in provenance.outside.items() if not provenance.origin.holds(p)}
    return SubjectInputs(
        source=provenance.source,
        subject=subject.identity,
        requirements=subject.environment.recipe.requirements,
        environment=subject.environment.digest,
        python=subject.environment.version,
        manifest=store.put(json.dumps(provenance.manifest).encode()),
        commit=provenance.origin.commit,
        outside={os.path.relpath(place, base): hashed for place, hashed in outside.items()},
        setup=subject.environment.recipe.setup,
    )


def text_digest(content: bytes) -> str:
    """The same whichever line ends a checkout gave the text."""
    return digest(content.replace(b"\r\n", b"\n"))


def file_digest(file: Path) -> str:
    """Of a file, or of a set-up's folder. Empty if it cannot be read."""
    if file.is_dir():
        with contextlib.suppress(InputError):
            return setups.read(file).digest
    return text_digest(file.read_bytes()) if file.is_file() else ""


def changes(inputs: Inputs, experiment: Path, store: Store) -> list[str]:
    base = experiment.parent
    if file_digest(experiment) != inputs.text and not _same_plan(inputs, experiment):
        return ["the plan has changed"]
    changes = [
        f"{name} has changed"
        for name, expected in inputs.files.items()
        if file_digest(base / name) != expected
    ]
    for name, each in inputs.by_subject.items():
        changes += _changes_in(name, each, base, store)
    return list(dict.fromkeys(changes))


def _changes_in(name: str, inputs: SubjectInputs, base: Path, store: Store) -> Iterator[str]:
    # A release cannot change.
    if inputs.source.path and (change := _subject_change(inputs, base, store)):
        yield f"subject {name} {change}" if name else f"the subject {change}"
    for path, expected in inputs.outside.items():
        if identity_of(base.resolve() / path) != expected:
            yield f"the dependency at {path} has changed"
    if _environment_differs(inputs, base):
        yield f"the environment{f' of {name}' * bool(name)} has changed"


def _subject_change(inputs: SubjectInputs, base: Path, store: Store) -> str | None:
    source = inputs.source
    folder = origin.folder_of(source, base)
    if source.commit and inputs.commit.startswith(source.commit.lower()):
        return None
    if not folder.is_dir():
        return f"is no longer at {source.path}"
    if not inputs.manifest:
        same = subject_hash.identity(folder, source, base) == inputs.subject
        return None if same else "has changed"
    try:
        found = origin.locate(source, base)
    except InputError:
        return f"no longer has the commit {source.commit}"
    tree = survey(found.root, source, found.base)
    was, now = json.loads(store.get(inputs.manifest)), tree.manifest
    was = {path: hashed for path, hashed in was.items() if not is_foreign(path, tree.left_out)}
    # What git ignores, such as a coverage report, comes and goes between checkouts.
    passing = [path for path in was.keys() ^ now.keys() if not path.endswith(".py")]
    ignored = origin.ignored(folder, passing) if passing and not source.commit else set()
    names = [
        path + (" (new)" if path not in was else " (gone)" if path not in now else "")
        for path in sorted((was.keys() | now.keys()) - ignored)
        if was.get(path) != now.get(path)
    ]
    return f"has changed: {listed(names, _MOST_NAMED)}" if names else None


def _environment_differs(inputs: SubjectInputs, base: Path) -> bool:
    """It installs nothing to find out."""
    source = inputs.source
    recipe = environment.Recipe(
        python=str(environment.interpreter(source.python, base)) if source.python else None,
        requirements=inputs.requirements,
        project=str(origin.folder_of(source, base)) if source.path else None,
    )
    try:
        found = environment.built(recipe, inputs.setup)
    except InputError:
        return True
    if found is None:
        running = f"{sys.implementation.name} {'.'.join(map(str, sys.version_info[:3]))}"
        chosen = inputs.setup.endswith(environment.OTHER_PYTHON)
        return recipe.python is not None or (running != inputs.python and not chosen)
    return subject_hash.of_environment(found, inputs) != inputs.environment


def _same_plan(inputs: Inputs, experiment: Path) -> bool:
    from harness.plan import load_plan

    try:
        return load_plan(experiment).digest == inputs.plan
    except InputError:
        return False

"""What a count was made from, and whether that has changed since.

The hook asks at every stop, so the plan is parsed only when its file has changed.
"""

import json
import os
import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from harness.errors import InputError
from harness.model import digest
from harness.record.inputs import Inputs
from harness.record.store import Store
from harness.subject import environment, format1, origin
from harness.subject.snapshot import Subject
from harness.subject.survey import identity_of, survey

if TYPE_CHECKING:
    from harness.plan import Plan

_MOST_NAMED = 8


def inputs_of(plan: "Plan", subject: Subject, store: Store) -> Inputs:
    provenance, base = subject.provenance, plan.folder.resolve()
    assert provenance, "a prepared subject has one"
    # Those of a pinned commit are pinned with it.
    outside = {p: h for p, h in provenance.outside.items() if not provenance.origin.holds(p)}
    return Inputs(
        experiment=os.path.relpath(base / plan.file.path.name, plan.output.resolve()),
        text=text_digest(plan.file.content),
        plan=plan.digest,
        files={name: file_digest(plan.folder / name) for name in plan.side_files},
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
    return text_digest(file.read_bytes()) if file.is_file() else ""


def changes(inputs: Inputs, experiment: Path, store: Store) -> list[str]:
    base, source = experiment.parent, inputs.source
    if file_digest(experiment) != inputs.text and not _same_plan(inputs, experiment):
        return ["the plan has changed"]
    changes = [
        f"{name} has changed"
        for name, expected in inputs.files.items()
        if file_digest(base / name) != expected
    ]
    if source.path and (change := _subject_change(inputs, base, store)):  # A release cannot change.
        changes.append(change)
    changes += [
        f"the dependency at {path} has changed"
        for path, expected in inputs.outside.items()
        if identity_of(base.resolve() / path) != expected
    ]
    if _environment_differs(inputs, base):
        changes.append("the environment has changed")
    return changes


def _subject_change(inputs: Inputs, base: Path, store: Store) -> str | None:
    source = inputs.source
    folder = origin.folder_of(source, base)
    if source.commit and inputs.commit.startswith(source.commit.lower()):
        return None
    if not folder.is_dir():
        return f"the subject is no longer at {source.path}"
    if not inputs.manifest:
        same = format1.identity(folder, source, base) == inputs.subject
        return None if same else "the subject has changed"
    try:
        found = origin.locate(source, base)
    except InputError:
        return f"the subject no longer has the commit {source.commit}"
    was, now = (
        json.loads(store.get(inputs.manifest)),
        survey(found.root, source, found.base).manifest,
    )
    # What git ignores, such as a coverage report, comes and goes between checkouts.
    passing = [path for path in was.keys() ^ now.keys() if not path.endswith(".py")]
    ignored = origin.ignored(folder, passing) if passing and not source.commit else set()
    names = [
        path + (" (new)" if path not in was else " (gone)" if path not in now else "")
        for path in sorted((was.keys() | now.keys()) - ignored)
        if was.get(path) != now.get(path)
    ]
    more = f" and {len(names) - _MOST_NAMED} more" if len(names) > _MOST_NAMED else ""
    return f"the subject has changed: {', '.join(names[:_MOST_NAMED])}{more}" if names else None


def _environment_differs(inputs: Inputs, base: Path) -> bool:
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
    # Format 1 knew packages by their versions alone.
    return (found if inputs.manifest else replace(found, local=())).digest != inputs.environment


def _same_plan(inputs: Inputs, experiment: Path) -> bool:
    from harness.plan import load_plan

    try:
        return load_plan(experiment).digest == inputs.plan
    except InputError:
        return False

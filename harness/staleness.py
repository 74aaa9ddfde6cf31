"""What a count was made from, and whether that has changed since.

The hook asks at every stop, so the plan is parsed only when its file has changed.
"""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from harness.errors import InputError
from harness.model import digest
from harness.record.inputs import Inputs
from harness.record.store import Store
from harness.subject import environment
from harness.subject.snapshot import Subject
from harness.subject.survey import survey

if TYPE_CHECKING:
    from harness.plan import Plan


def inputs_of(plan: "Plan", subject: Subject, store: Store) -> Inputs:
    return Inputs(
        experiment=os.path.relpath(
            plan.folder.resolve() / plan.file.path.name, plan.output.resolve()
        ),
        text=text_digest(plan.file.content),
        plan=plan.digest,
        files={name: file_digest(plan.folder / name) for name in plan.side_files},
        source=plan.source,
        subject=subject.identity,
        requirements=subject.environment.recipe.requirements,
        environment=subject.environment.digest,
        python=subject.environment.version,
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
    if source.path:  # A pinned release cannot change.
        root = base / os.path.expanduser(source.path)
        if not root.is_dir():
            changes.append(f"the subject is no longer at {source.path}")
        elif survey(root, source, base).identity != inputs.subject:
            changes.append("the subject has changed")
    python = str(environment.interpreter(source.python, base)) if source.python else None
    recipe = environment.Recipe(python=python, requirements=inputs.requirements)
    if environment.differs(recipe, inputs.environment, inputs.python):
        changes.append("the environment has changed")
    return changes


def _same_plan(inputs: Inputs, experiment: Path) -> bool:
    from harness.plan import load_plan

    try:
        return load_plan(experiment).digest == inputs.plan
    except InputError:
        return False

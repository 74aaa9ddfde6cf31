"""Keeps an agent that looks around the machine from finding the baseline, mutants or scores.

This is no sandbox: the agent keeps the network, its login and the rest of the user's files.
"""

import os
import posixpath
from collections.abc import Iterator
from pathlib import Path

from harness.processes import launcher as launcher_
from harness.subject.snapshot import Subject


def launcher(program: str, subject: Subject, scratch: Path) -> list[str]:
    """The words that start `program` with the subject's private paths empty, where possible."""
    if launcher_.confinement() != "bubblewrap":
        return [program]
    needed = (Path.home().resolve(), scratch)
    hidden = {
        path
        for path in map(Path.resolve, subject.private)
        if path.exists() and not any(each.is_relative_to(path) for each in needed)
    }

    def covered(path: Path) -> bool:
        return not hidden.isdisjoint(path.parents)

    real = Path(program).resolve()
    installation = next((p for p in reversed(real.parents) if p.name == "node_modules"), real)
    # An editable install lists the original's import roots among the interpreter's folders.
    originals = {(path / root).resolve() for path in hidden for root in subject.import_roots}
    shown = {path.resolve() for path in (*subject.environment.readable, installation)}
    shown = {path for path in shown - hidden - originals if covered(path) and path.exists()}
    hidden |= set(_installed_tests(subject))

    words = ["bwrap", "--dev-bind", "/", "/"]
    # Outer folders first, so that the rule for the innermost one holds.
    for path in sorted(hidden | shown, key=lambda path: len(path.parts)):
        if path in shown:
            words += ["--ro-bind", str(path), str(path)]
        elif path.is_dir():
            words += ["--tmpfs", str(path)]
        else:
            words += ["--dev-bind", os.devnull, str(path)]
    link = Path(program).parent.resolve() / Path(program).name
    return [*words, "--", str(real) if covered(link) else program]


def _installed_tests(subject: Subject) -> Iterator[Path]:
    """Tests that came along when the subject was installed into its own interpreter."""
    for folder in subject.environment.readable:
        if folder.name in ("site-packages", "dist-packages"):
            for root in subject.import_roots:
                for test in subject.tests:
                    inside = posixpath.relpath(test, root)
                    if not inside.startswith("../") and (folder / inside).is_file():
                        yield (folder / inside).resolve()

"""Runs plain pytest once on a copy of the subject, to see what it collects and what passes."""

import json
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from harness.errors import InputError
from harness.model import Runnable, digest
from harness.processes import children, sandbox
from harness.subject.cache import cached
from harness.subject.snapshot import Subject

_PLUGIN = Path(__file__).with_name("watching_plugin.py")
_COLLECTING_SECONDS = 300


class Read(NamedTuple):
    path: str
    in_test: bool  # While a test's body ran, rather than an import or a fixture's set-up.
    stack: list[str]  # The project's files that were running, from the innermost out.


@dataclass(frozen=True, kw_only=True)
class Seen:
    started: bool
    status: int | None  # None when time ran out.
    output: str
    files: set[str]  # That tests were collected from.
    outcomes: list[tuple[str, str]]  # Of each test, and of each module that was not collected.
    reads: list[Read]


def watch(
    subject: Subject,
    runnable: Runnable,
    timeout: float,
    add: Callable[[Path], None] = lambda tree: None,
) -> Seen:
    """`add` may put more into the copy."""
    with children.temporary_folder("harness-") as scratch:
        tree, plugins, report = scratch / "tree", scratch / ".plugins", scratch / ".report"
        subject.lay_out(tree, runnable.files)
        add(tree)
        plugins.mkdir()
        (plugins / "_harness_watching.py").write_bytes(_PLUGIN.read_bytes())
        status, output = sandbox.run(
            subject,
            ["-m", "pytest", "-p", "_harness_watching", *subject.pytest_arguments(runnable)],
            scratch=scratch,
            tree=tree,
            timeout=timeout,
            extra_variables={
                "PYTHONPATH": os.pathsep.join([subject.python_path(tree), str(plugins)]),
                "HARNESS_REPORT": str(report),
            },
        )
        entries = []
        if report.is_file() and not report.is_symlink():
            for line in report.read_bytes().splitlines():
                with suppress(ValueError):
                    entries.append(json.loads(line))
    return Seen(
        started=bool(entries),
        status=status,
        output=output,
        files={entry[1] for entry in entries if entry[0] == "file"},
        outcomes=[(entry[1], entry[2]) for entry in entries if entry[0] == "ran"],
        reads=[Read(e[1], bool(e[2]), e[3:]) for e in entries if e[0] == "opened"],
    )


def collected(whole: Subject, paths: Sequence[str]) -> list[str]:
    """The files that pytest finds tests in. It is asked once for each content."""
    options = ("--collect-only", "--continue-on-collection-errors", "--assert=plain", "-qq")
    runnable = Runnable(files={}, paths=tuple(paths), options=(*options, "--tb=no"))

    def collect(folder: Path) -> None:
        seen = watch(whole, runnable, _COLLECTING_SECONDS)
        # With a status of its own, pytest refused the settings, and the baseline will show that.
        if not seen.started and seen.status != 4 and "Traceback" not in seen.output:
            raise InputError(
                f"Pytest could not be started, to learn which files are tests. Mend that, and run "
                f"again. It said:\n{seen.output[-2000:]}"
            )
        folder.mkdir()
        (folder / "files").write_text(json.dumps(sorted(seen.files)), encoding="utf-8")

    key = [whole.digest, runnable.digest, digest(_PLUGIN.read_bytes())]
    return list(json.loads((cached("collections", key, collect) / "files").read_bytes()))


def reads(whole: Subject, paths: Sequence[str], deselect: Sequence[str]) -> list[Read]:
    """What these tests open in the project. They are run once for each content."""
    options = ("--continue-on-collection-errors", "--maxfail=0", "--assert=plain", "--tb=no", "-qq")
    skipped = (f"--deselect={test}" for test in deselect)
    runnable = Runnable(files={}, paths=tuple(paths), options=(*options, *skipped))

    def run(folder: Path) -> None:
        seen = watch(whole, runnable, _COLLECTING_SECONDS)
        folder.mkdir()
        (folder / "reads").write_text(json.dumps(seen.reads), encoding="utf-8")

    key = [whole.digest, runnable.digest, digest(_PLUGIN.read_bytes())]
    return [Read(*each) for each in json.loads((cached("reads", key, run) / "reads").read_bytes())]

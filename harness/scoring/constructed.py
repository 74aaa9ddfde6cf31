"""Jobs that the harness makes up from another job. They are scored like any other."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from harness.model import digest
from harness.scoring.jobs import Job
from harness.subject.snapshot import Subject

_SELECTION_PLUGIN = Path(__file__).parent / "worker" / "selection_plugin.py"
# Python's last step, taking its modules apart, would cost as much as the import.
_IMPORT_ONLY = """\
import atexit, os, sys
def leave(session, exit=os._exit):
    if not hasattr(sys, "last_value"):  # No exception ended the run.
        exit(session.exitstatus)
def test_import(request):
    atexit.register(leave, request.session)
"""


def only_tests(job: Job, tests: Sequence[str]) -> Job:
    """The job with exactly these tests, named and ordered as in `Examination.passed`.

    Pytest's own ways will not do: --deselect matches prefixes, and an id on the command line is
    an error, and so a catch, as soon as a mutant changes a test's parameters.
    """
    runnable = job.runnable
    ids = [runnable.home + test for test in tests]
    listed = json.dumps(ids).encode()
    plugin = f"_harness_selection_{digest(listed)[:12]}"
    added = {f"{plugin}.py": _SELECTION_PLUGIN.read_bytes(), f"{plugin}.json": listed}
    # A file with none of the tests is not even imported. The plugin is a file that has no test.
    paths = tuple(dict.fromkeys(test.partition("::")[0] for test in ids)) or (f"{plugin}.py",)
    options = (*runnable.options, "-p", plugin)
    return replace(
        job,
        runnable=replace(runnable, files={**runnable.files, **added}, paths=paths, options=options),
    )


def import_job(subject: Subject, job: Job) -> Job:
    """The job's mutants, and a suite that only imports its target. It needs no examination."""
    imports = "".join(f"    __import__({subject.module_name(file)!a})\n" for file in job.code)
    suite = subject.suite({"test_import_only.py": f"{_IMPORT_ONLY}{imports}".encode()})
    return replace(job, runnable=suite, plain=False)

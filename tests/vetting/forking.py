"""Traces the constructed suites in forks of one interpreter that has already imported pytest.

Starting pytest is most of what a trace costs. There is no sandbox here, so it is only for suites
that are part of this repository.
"""

import importlib
import json
import os
import subprocess
import sys
from contextlib import contextmanager
from unittest import mock

# Setting these plugins up takes time, and no constructed suite needs them.
UNUSED = ("junitxml", "pastebin", "stepwise", "faulthandler", "legacypath", "logging")


@contextmanager
def forked_traces(subject):
    from harness.processes import sandbox
    from harness.vetting import repairs, suite_trace

    done = {}  # Many repairs share their failing attempt.

    def trace(subject, files, stop):
        key = subject.digest, *files.items()
        if key not in done:
            done[key] = suite_trace.trace(subject, files, stop)
        return done[key]

    def run(subject, arguments, *, scratch, tree, extra_variables, **_):
        output = scratch / "output"
        variables = sandbox.variables(subject, scratch, tree) | extra_variables
        job = [arguments[2:], str(tree), variables, str(output)]
        print(json.dumps(job), file=server.stdin, flush=True)
        return int(server.stdout.readline()), output.read_text()

    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with (
        subprocess.Popen([subject.environment.python, "-I", "-B", __file__], **pipes) as server,
        mock.patch.object(
            suite_trace, "sandbox", mock.Mock(run=run, FILE_BYTES=sandbox.FILE_BYTES)
        ),
        mock.patch.object(repairs, "trace", trace),
    ):
        yield


def serve():
    import gc

    import pytest
    from _pytest.config import default_plugins

    for module in ("unittest.mock", "pdb", *(f"_pytest.{name}" for name in default_plugins)):
        importlib.import_module(module)
    gc.freeze()
    for line in sys.stdin:
        arguments, tree, variables, output = json.loads(line)
        if child := os.fork():
            print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
            continue
        os.chdir(tree)
        os.environ.clear()
        os.environ.update(variables)
        sys.path[:0] = variables["PYTHONPATH"].split(os.pathsep)
        file = os.open(output, os.O_WRONLY | os.O_CREAT)
        os.dup2(file, 1)
        os.dup2(file, 2)
        try:
            status = pytest.main([*arguments, *(f"-pno:{name}" for name in UNUSED)])
            sys.stdout.flush()
            os._exit(status)
        finally:
            os._exit(3)


if __name__ == "__main__":
    serve()

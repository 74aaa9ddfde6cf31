"""Runs a suite on clean code under trace_plugin.py, and gathers what it executed."""

import ast
import errno
import json
import os
import resource
import shutil
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event
from typing import Any

from harness.errors import HarnessError
from harness.model import Files
from harness.processes import children, sandbox
from harness.subject.snapshot import Subject
from harness.vetting.assertions import Relation
from harness.vetting.inventory import Inventory
from harness.vetting.syntax import statement_starts
from harness.vetting.walker import Place, SuiteCheck, Test

_TEST_SECONDS = 60
_SUITE_SECONDS = 600
_PROBE_SECONDS = 120
_PLUGIN = "harness_trace_plugin"
_NO_ROOM = tuple(map(os.strerror, (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)))

Part = tuple[str, str]  # A file of the subject, and a dotted name in it.


@dataclass
class Executions:
    """What happened at one check, over all the cases of its test."""

    binding: int = 0  # Times that it ran and decided its test's outcome.
    held: int = 0
    false: int = 0
    errors: int = 0  # It raised something else before it could be true or false.
    swallowed: bool = False  # It failed, or was made to, and its test passed.
    wildcard: bool = False  # One side equals anything.
    types: set[str] = field(default_factory=set)
    raised: set[tuple[str, bool]] = field(default_factory=set)  # With: through the subject?


@dataclass
class Trace:
    status: int | None
    output: str
    collected: bool = False  # Without an error.
    finished: bool = False
    module_skipped: bool = False
    cases: dict[Test, int] = field(default_factory=lambda: defaultdict(int))
    outcomes: dict[Test, list[str]] = field(default_factory=lambda: defaultdict(list))
    touching: set[Test] = field(default_factory=set)  # These called the subject's code.
    entered: dict[Test, set[Part]] = field(default_factory=lambda: defaultdict(set))
    replaced: dict[Test, set[Part]] = field(default_factory=lambda: defaultdict(set))
    executions: dict[tuple[Place, Place], Executions] = field(default_factory=dict)
    failed: bool = False

    def at(self, check: SuiteCheck) -> Executions:
        if check.assertion.relation is Relation.RUNS:
            outcomes = self.outcomes.get(check.test, [])
            passed = outcomes.count("passed")
            return Executions(binding=passed + outcomes.count("failed"), held=passed)
        return self.executions.get((check.anchor, check.site), Executions())

    @property
    def passed(self) -> bool:
        """Also true of a run that a test ended early with status 0, as it is for any caller."""
        return not self.failed and (self.status == 0 or (self.finished and self.collected))

    def cut_short(self, test: Test) -> bool:
        """Whether a failure may have kept some of a test's checks from running."""
        if self.passed:
            return False
        outcomes = self.outcomes.get(test, [])
        if not self.collected or not test.by_name:
            return True
        return "failed" in outcomes or len(outcomes) < self.cases.get(test, 0)


def trace(subject: Subject, files: Files, inventory: Inventory, stop: Event | None) -> Trace:
    """Raises HarnessError or OSError when the machine is at fault."""
    suite = subject.suite(files)
    watch = defaultdict(set)
    for check in (check for test in inventory.tests for check in test.checks):
        if check.assertion.relation is not Relation.RUNS:
            watch[check.site.file].add((check.statement.lineno, check.statement.col_offset))
    with children.temporary_folder("harness-trace-") as scratch:
        tree = scratch / "tree"
        subject.lay_out(tree, suite.files)
        plugin = scratch / "plugin" / f"{_PLUGIN}.py"
        plugin.parent.mkdir()
        plugin.write_bytes(Path(__file__).with_name("trace_plugin.py").read_bytes())
        log = scratch / "trace.jsonl"
        log.touch()
        orders = {
            "tree": f"{tree}/",
            "home": f"{tree / suite.home}/",
            "watch": {file: sorted(places) for file, places in watch.items()},
            "output": str(log),
            "test_seconds": _TEST_SECONDS,
            "probe_seconds": _PROBE_SECONDS,
        }
        (scratch / "orders.json").write_text(json.dumps(orders))
        options = ["--assert=plain", "--maxfail=0", "--tb=native", "-q"]
        status, output = sandbox.run(
            subject,
            ["-m", "pytest", "-p", _PLUGIN, *subject.pytest_arguments(suite), *options],
            scratch=scratch,
            tree=tree,
            timeout=_SUITE_SECONDS,
            stop=stop,
            extra_variables={
                "PYTHONDONTWRITEBYTECODE": "1",  # Another process could not run the traced code.
                "HARNESS_TRACE": str(scratch / "orders.json"),
                "PYTHONPATH": os.pathsep.join([subject.python_path(tree), str(plugin.parent)]),
            },
        )
        events = [json.loads(line) for line in log.read_bytes().split(b"\n")[:-1]]
        found = _gather(Trace(status, output), events, inventory)
        suspect = not found.finished or any(message in output for message in _NO_ROOM)
        if status == os.EX_IOERR or (suspect and not found.passed and _lacks_room(scratch)):
            raise HarnessError(f"{scratch.parent} is full, or the size of files is limited.")
    if not events:
        raise HarnessError(f"pytest did not start. It said:\n{output[-2000:]}")
    return found


def _lacks_room(folder: Path) -> bool:
    """Whether tests could write less here than the sandbox allows them."""
    limit = resource.getrlimit(resource.RLIMIT_FSIZE)[1]
    return 0 <= limit < sandbox.FILE_BYTES or shutil.disk_usage(folder).free < sandbox.FILE_BYTES


def _gather(found: Trace, events: list[dict[str, Any]], inventory: Inventory) -> Trace:
    starts = {path: statement_starts(source.tree) for path, source in inventory.sources.items()}
    by_name = {(test.place.file, test.short_name): test for test in inventory.tests}
    by_line = {  # A code object begins at its first decorator.
        (test.place.file, first.lineno): test
        for test in inventory.tests
        for first in (test.node, *getattr(test.node, "decorator_list", ()))
        if isinstance(first, ast.stmt | ast.expr)
    }

    def test_of(item: dict[str, Any]) -> Test | None:
        file = item["file"]
        return by_line.get((file, item["line"])) or by_name.get((file, item["name"]))

    def along(chain: list[tuple[str, int]]) -> list[Executions]:
        places = [Place(file, starts.get(file, {}).get(line, line)) for file, line in chain]
        return [found.executions.setdefault((p, places[0]), Executions()) for p in set(places)]

    for event in events:
        match event["event"]:
            case "uncollected":
                found.failed |= event["outcome"] == "failed"
                found.module_skipped |= event["outcome"] == "skipped"
            case "collected":
                found.collected = not found.failed
                for test in filter(None, map(test_of, event["tests"])):
                    found.cases[test] += 1
            case "finished":
                found.finished = True
            case "swallowed":
                for executions in along(event["chain"]):
                    executions.swallowed = True
            case "ran":
                found.failed |= event["outcome"] == "failed"
                if ran := test_of(event["test"]):
                    found.outcomes[ran].append(event["outcome"])
                    found.entered[ran].update(map(tuple, event["entered"]))
                    found.replaced[ran].update(map(tuple, event["replaced"]))
                    if event["touched"]:
                        found.touching.add(ran)
                for record in event["checks"]:
                    for executions in along(record["chain"]):
                        _add(executions, record, event["outcome"])
    return found


def _add(executions: Executions, record: dict[str, Any], outcome: str) -> None:
    failures = record["false"] + record["error"]
    executions.held += record["held"]
    executions.false += record["false"]
    executions.errors += record["error"]
    executions.wildcard |= record["wildcard"]
    executions.types.update(record["types"])
    executions.raised.update(map(tuple, record["raised"]))
    if outcome == "failed":
        executions.binding += record["held"] + failures
    elif outcome == "passed":
        executions.binding += record["held"]
        executions.swallowed |= record["false"] > 0

"""A tiny real project, and the command line as a user meets it."""

import contextlib
import csv
import io
import json
import signal
import subprocess
import sys
import textwrap
from pathlib import Path
from unittest import mock

import yaml

from harness import cli

ROOT = Path(__file__).parents[1]

SHOP = """\
def price(unit, qty):
    total = unit * qty
    if qty >= 10:
        total -= 5
    return total
"""
MUTANTS = """\
mutants:
  - {id: times, file: shop.py, find: "unit * qty", replace: "unit + qty"}
  - {id: rebate, file: shop.py, find: "-= 5", replace: "+= 5"}
  - {id: boundary, file: shop.py, find: "qty >= 10", replace: "qty > 10"}
"""
TESTS = {
    "small": "assert price(3, 2) == 6",  # Catches times.
    "large": "assert price(3, 20) == 55",  # Catches times and rebate.
    "edge": "assert price(3, 10) == 25",  # Catches all three.
    "wrong": "assert price(3, 20) == 60",  # Fails on clean code.
}


def suite(*names, note=""):
    """A test module made of some of TESTS. A note keeps it from being identical to another."""
    tests = "".join(f"\n\ndef test_{name}():\n    {TESTS[name]}\n" for name in names)
    return f"# {note}\nfrom shop import price\n{tests}"


def harness(*arguments, cwd, status=0, **options):
    """Run the command. It must exit with `status` (None for any), and print no traceback.

    It runs in this process, unless `subprocess.run` is given options such as `env` or `input`.
    """
    words = [*map(str, arguments)]
    done = _in_subprocess(words, cwd, options) if options else _in_process(words, cwd)
    assert status in (None, done.returncode), f"{done.returncode}\n{done.stdout}{done.stderr}"
    assert "Traceback (most recent call last)" not in done.stderr, done.stderr
    return done


def _in_subprocess(words, cwd, options):
    stdin = {} if "input" in options else {"stdin": subprocess.DEVNULL}
    command = [sys.executable, "-m", "harness", *words]
    return subprocess.run(command, cwd=cwd, capture_output=True, text=True, **stdin | options)


def _in_process(words, cwd):
    out, err = (io.TextIOWrapper(io.BytesIO(), "utf-8", write_through=True) for _ in range(2))
    streams = {"stdin": io.StringIO(), "stdout": out, "stderr": err}
    on_sigterm = signal.getsignal(signal.SIGTERM)
    with contextlib.chdir(cwd), mock.patch.multiple(sys, argv=["harness", *words], **streams):
        try:
            status = cli.main()
        except SystemExit as stop:
            status = stop.code or 0
        finally:
            signal.signal(signal.SIGTERM, on_sigterm)
    printed = (stream.buffer.getvalue().decode() for stream in (out, err))
    return subprocess.CompletedProcess(words, status, *printed)


class Experiment:
    """A folder with an experiment.yaml in it."""

    def __init__(self, folder):
        self.folder = Path(folder)

    def __call__(self, *arguments, **options):
        return harness(*arguments, cwd=self.folder, **options)

    def write(self, files):
        for name, content in files.items():
            file = self.folder / name
            file.parent.mkdir(parents=True, exist_ok=True)
            data = content if isinstance(content, bytes) else textwrap.dedent(content).encode()
            file.write_bytes(data)
        return self

    def plan(self, **changes):
        """Set top-level keys of the plan. None removes one."""
        file = self.folder / "experiment.yaml"
        plan = (yaml.safe_load(file.read_bytes()) if file.exists() else {}) | changes
        kept = {key: value for key, value in plan.items() if value is not None}
        return self.write({"experiment.yaml": yaml.safe_dump(kept, sort_keys=False)})

    @property
    def run_folder(self):
        (folder,) = (self.folder / "runs").iterdir()
        return folder

    def check(self, *arguments, status=None):
        return json.loads(self("check", "--json", *arguments, status=status).stdout)

    def run(self, *arguments, **options):
        """`harness run`, and then what `check --json` says."""
        self("run", *arguments, **options)
        return self.check()

    def decide(self, option, *arguments, status=0):
        who = ("--by", "the maintainer", "--why", "a test", "--yes")
        return self("decide", "--option", option, *who, *arguments, status=status)

    def events(self, kind=None):
        entries = json.loads(self("log", "--json").stdout)["entries"]
        return [entry["event"] for entry in entries if kind in (None, entry["event"]["kind"])]

    def cells(self, *arguments):
        text = self("report", "--format", "csv", *arguments).stdout
        return list(csv.DictReader(io.StringIO(text)))

    def caught(self):
        """The mutants that each suite caught."""
        caught = {}
        for cell in self.cells():
            mutants = caught.setdefault(cell["suite"], set())
            if cell["outcome"] in ("killed", "timeout"):
                mutants.add(cell["mutant"])
        return caught


def shop(folder, **plan):
    """Two folder arms of one suite each, with an open gate: a catches 3 mutants, and b 1."""
    experiment = Experiment(folder).write(
        {
            "subject/shop.py": SHOP,
            "subject/tests/test_shop.py": suite("edge", note="the baseline"),
            "mutants.yaml": MUTANTS,
            "suites/a-1.py": suite("small", "edge"),
            "suites/b-1.py": suite("small"),
        }
    )
    return experiment.plan(
        **{
            "name": "shop",
            "subject": {"path": "subject"},
            "targets": {"price": {"code": ["shop.py::price"], "baseline": ["tests/test_shop.py"]}},
            "factors": {"model": ["a", "b"]},
            "writer": {"folder": "suites/{model}-{replicate}.py"},
            "replicates": 1,
            "recount": 1,
        }
        | plan
    )


def excluded(check):
    return {suite["suite"]: suite["reason"] for suite in check["checks"]["denominator"]["excluded"]}

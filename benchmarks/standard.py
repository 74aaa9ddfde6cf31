"""Runs the standard benchmark as a user would: `make standard`.

`baselines` times `harness init --benchmark && harness run`, and prints what each
baseline catches. `resume` runs it through `chat` against a mock server on loopback, once straight
and once killed halfway, and fails unless the cells are the same.
"""

import argparse
import json
import os
import re
import resource
import subprocess
import sys
import tempfile
import threading
import time
from collections import defaultdict
from pathlib import Path

import yaml

from harness.plan import benchmark, load_plan
from harness.run.subjects import prepare_all

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from helpers import Experiment, harness
from mocks import provider

INPUTS = {  # By mock model.
    "few": [(), (3,), ("a",), ([1, 2, 3], 2)],
    "many": [
        *[(), (0,), (3,), (1234567,), ("a",), ("a{b}",), ("P1Y2DT3H",), ("2020-01-31",)],
        *[("12:30:15",), ("a@example.com",), ([1, 2, 3], 2), ({"a": 1},), (1, 5), (2.5, "%.2f")],
    ],
}
OUTCOME = """\
import re

from {module} import {name} as target


def outcome(arguments):
    try:
        made = target(*arguments)
        text = repr([made, getattr(made, "__dict__", None)])
    except Exception as error:
        text = type(error).__name__
    return re.sub(r"0x[0-9a-f]+|[0-9]{{9,}}", "", text)
"""


def cells(folder):
    """Each suite's outcomes, by mutant."""
    found = defaultdict(dict)
    for cell in Experiment(folder).cells():
        found[cell["suite"]][cell["mutant"]] = cell["outcome"]
    return dict(found)


def caught(outcomes):
    return sum(outcome in ("killed", "timeout") for outcome in outcomes.values())


def baselines(folder):
    """A baseline is scored only after it has passed four times running."""
    with tempfile.TemporaryDirectory() as other:  # The downloads are not timed.
        harness("init", "--benchmark", cwd=other)
        harness("run", "--dry-run", cwd=other)
    began, before = time.monotonic(), resource.getrusage(resource.RUSAGE_CHILDREN)
    harness("init", "--benchmark", cwd=folder, env=os.environ)  # In processes of their own.
    said = harness("run", cwd=folder, env=os.environ).stdout
    took, after = time.monotonic() - began, resource.getrusage(resource.RUSAGE_CHILDREN)
    plan, found, faults = load_plan(folder), cells(folder), []
    for name, part in plan.parts.items():
        scores = []
        for target, spec in part.targets.items():
            outcomes = found.get(f"baseline/{target}", {"": "unscored"})
            scores.append(f"`{spec.code[0].partition('::')[2]}` {caught(outcomes)}/{len(outcomes)}")
            if "unscored" in outcomes.values():
                faults.append(f"{target}: {scores[-1]}")
        print(f"| {name} | {', '.join(scores)} |")
    human = [outcomes for suite, outcomes in found.items() if suite.startswith("baseline/")]
    spent = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    print(f"{len(human)} baselines caught {sum(map(caught, human))} of {sum(map(len, human))}.")
    print(f"That took {took:.0f} s, and {spent:.0f} s of CPU.")
    if faults:
        sys.exit("\n".join([said, "Unscored:", *faults]))


class Recorder(provider.Provider):
    """Stands in for a model: its tests assert what the target gives for a few fixed inputs.

    The first suite of the model `few` also has a wrong expectation, so that repairs take place.
    """

    def __init__(self):
        super().__init__([], 0)
        self.sources = {}  # By subject: its interpreter, and the folders to import it from.
        self.on_request = lambda number: None

    def study(self, plan, folder):
        for name, subject in prepare_all(plan).items():
            for path, content in subject.files.items():
                (folder / name / path).parent.mkdir(parents=True, exist_ok=True)
                (folder / name / path).write_bytes(content)
            roots = [str(folder / name / root) for root in subject.import_roots]
            self.sources[name] = (subject.environment.python, ":".join(roots))

    def take(self, request):
        with self._lock:
            self.requests.append(request)
            number = len(self.requests)
        self.on_request(number)
        model, prompt = request["body"]["model"], request["body"]["messages"][-1]["content"]
        module, name = re.findall(r"\(`from (\S+) import (\w+)`\)", prompt)[-1]
        head = OUTCOME.format(module=module, name=name)
        python, roots = self.sources[module.partition(".")[0]]
        probe = f"{head}\nimport json\nprint(json.dumps([outcome(a) for a in {INPUTS[model]!r}]))"
        seen = json.loads(subprocess.check_output([python, "-c", probe], env={"PYTHONPATH": roots}))
        if model == "few" and "Your suite so far" not in prompt:
            seen[0] = "a mistake"
        tests = [
            f"\n\ndef test_input_{n}():\n    assert outcome({arguments!r}) == {expected!r}\n"
            for n, (arguments, expected) in enumerate(zip(INPUTS[model], seen, strict=True))
        ]
        text = f"```python\n{head}{''.join(tests)}```"
        return provider.say(text, usage=(len(prompt) // 2, len(text) // 2)), number


def start(folder, server, targets):
    folder.mkdir()
    harness("init", "--benchmark", *(f"{model}@{server.url}/v1" for model in INPUTS), cwd=folder)
    file = folder / "experiment.yaml"
    plan = yaml.safe_load(file.read_bytes()) | {"replicates": 1, "amendments": []}
    first = benchmark.load(1)  # The mock's few inputs catch too little of benchmark 2.
    Experiment(folder).write(first.files)
    plan |= yaml.safe_load(first.text)
    plan["targets"] = {name: plan["targets"][name] for name in targets or plan["targets"]}
    file.write_text(yaml.safe_dump(plan, sort_keys=False))
    return load_plan(folder)


def resume(folder, targets=()):
    """The cells of a straight run and of one that was killed, and the calls that each made."""
    with Recorder() as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            server.study(start(folder / "straight", server, targets), folder / "sources")
            harness("run", cwd=folder / "straight")
            calls = len(server.requests)
            start(folder / "killed", server, targets)
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            command = [sys.executable, "-m", "harness", "run"]
            with subprocess.Popen(command, cwd=folder / "killed", **quiet) as run:
                server.on_request = lambda number: number == calls + calls // 2 and run.kill()
            if run.returncode != -9:
                sys.exit(f"The run ended by itself, with status {run.returncode}.")
            harness("run", cwd=folder / "killed")
        finally:
            server.shutdown()
    again = len(server.requests) - calls
    return cells(folder / "straight"), cells(folder / "killed"), calls, again


def compare(folder):
    straight, killed, calls, again = resume(folder)
    outcomes = [outcome for suite in straight.values() for outcome in suite.values()]
    print(f"{len(straight)} suites and baselines, {len(outcomes):,} cells, ", end="")
    print(f"{sum(map(caught, straight.values())):,} caught, {outcomes.count('unscored')} unscored.")
    print(f"The straight run made {calls} calls. The killed one made {again} in all.")
    differing = [name for name in straight | killed if straight.get(name) != killed.get(name)]
    if differing or "unscored" in outcomes:
        sys.exit(f"Cells are unscored, or differ in: {', '.join(differing)}")
    print("Every cell is the same.")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trial", choices=["baselines", "resume"])
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="a new folder to work in")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary:
        folder = (arguments.keep or Path(temporary) / "work").absolute()
        folder.mkdir(parents=True)
        {"baselines": baselines, "resume": compare}[arguments.trial](folder)


if __name__ == "__main__":
    main()

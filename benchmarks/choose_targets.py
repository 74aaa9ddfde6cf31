"""Chooses the standard benchmark's targets by the rule in docs/benchmark.md, and freezes them.

It reads each library's code and its authors' tests, and no other suite. With `--write` it writes
the benchmark's files; without, it fails if they are not what the rule gives. Name libraries to
try only those.
"""

import argparse
import ast
import re
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import yaml

from harness import mutation
from harness.errors import InputError
from harness.model import CAUGHT_LETTERS, digest
from harness.plan import Plan, load_plan
from harness.run.context import Options, scorer_for
from harness.scoring import Job, Scorer
from harness.subject import release
from harness.subject.prepare import prepare
from harness.subject.snapshot import Subject

ROOT = Path(__file__).parents[1]
VERSION = 1
NAME = f"benchmark-{VERSION}"
LINES = range(30, 201)
FEWEST_MUTANTS = 20
MUTANTS = {"sample": 25, "seed": 1, "exclude": ["messages", "logging"]}
TARGETS_PER_LIBRARY = 4
UNSTEADY = {"multiprocessing", "random", "socket", "subprocess", "threading"}


@dataclass(frozen=True)
class Library:
    name: str
    version: str
    code: str
    tests: str
    authors: str
    licence: str

    @property
    def pin(self):
        return f"{self.name}=={self.version}"


LIBRARIES = [
    Library("asyncstdlib", "3.14.0", "asyncstdlib", "unittests/test_*.py", "Max Kühn", "MIT"),
    Library("boltons", "26.2.0", "boltons", "tests/test_*.py", "Mahmoud Hashemi", "BSD-3-Clause"),
    Library("cachetools", "8.0.0", "src/cachetools", "tests/test_*.py", "Thomas Kemmer", "MIT"),
    Library("h11", "0.16.0", "h11", "h11/tests/test_*.py", "Nathaniel J. Smith", "MIT"),
    Library("humanize", "4.17.0", "src/humanize", "tests/test_*.py", "Jason Moiron", "MIT"),
    Library("hyperframe", "6.1.0", "src/hyperframe", "tests/test_*.py", "Cory Benfield", "MIT"),
    Library("isodate", "0.7.2", "src/isodate", "tests/test_*.py", "Gerhard Weis", "BSD-3-Clause"),
    Library(
        "uritemplate",
        "4.2.0",
        "uritemplate",
        "tests/test_*.py",
        "Ian Stapleton Cordasco",
        "BSD-3-Clause OR Apache-2.0",
    ),
    Library(
        "validators", "0.36.0", "src/validators", "tests/**/test_*.py", "Konsta Vesterinen", "MIT"
    ),
    Library(
        "voluptuous",
        "0.16.0",
        "voluptuous",
        "voluptuous/tests/tests.py",
        "Alec Thomas",
        "BSD-3-Clause",
    ),
]


@dataclass(frozen=True)
class Candidate:
    name: str
    code: str
    lines: int
    tests: dict[str, str]  # The hash of each file.


def imports(tree: ast.Module) -> set[str]:
    modules = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and not node.level:
            modules.append(node.module)
    return {module.partition(".")[0] for module in modules}


def names_in(tree: ast.Module) -> set[str]:
    """What a file may take from another module: imported names, and attributes."""
    nodes = list(ast.walk(tree))
    imported = {node.name for node in nodes if isinstance(node, ast.alias)}
    return imported | {node.attr for node in nodes if isinstance(node, ast.Attribute)}


def candidates(library: Library, root: Path) -> list[Candidate]:
    """Those that pass the part of the rule that runs nothing, in the order that they are tried."""
    allowed = (sys.stdlib_module_names - UNSTEADY) | {"pytest", library.name}
    tests = {file: ast.parse(file.read_bytes()) for file in sorted(root.glob(library.tests))}
    named = {file: names_in(tree) for file, tree in tests.items() if imports(tree) <= allowed}
    found = []
    for file in sorted((root / library.code).rglob("*.py")):
        if "tests" in file.relative_to(root).parts:
            continue
        definitions = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
        # Of a name with overloads, the last definition is the real one.
        body = ast.parse(file.read_bytes()).body
        for name, node in {n.name: n for n in body if isinstance(n, definitions)}.items():
            lines = node.end_lineno - node.lineno + 1
            baseline = {
                test.relative_to(root).as_posix(): digest(test.read_bytes())
                for test, names in named.items()
                if name in names
            }
            if baseline and lines in LINES and not name.startswith("_"):
                short = re.sub(r"_+", "-", name).lower()
                code = f"{file.relative_to(root).as_posix()}::{name}"
                found.append(Candidate(f"{library.name}-{short}", code, lines, baseline))
    return sorted(found, key=lambda candidate: digest(candidate.code.encode()))


def plan_for(library: Library, targets: list[Candidate], folder: Path) -> Plan:
    settings = {
        "name": "trial",
        "subject": {"package": library.pin},
        "targets": {t.name: {"code": t.code, "baseline": list(t.tests)} for t in targets},
        "mutants": MUTANTS,
        "factors": {"writer": ["nobody"]},
        "writer": {"folder": "suites/{target}"},
        "replicates": 1,
    }
    (folder / "experiment.yaml").write_text(yaml.safe_dump(settings, sort_keys=False))
    return load_plan(folder)


def choose(library: Library, folder: Path) -> tuple[list[Candidate], bytes]:
    """The library's targets, and the file of their mutants."""
    found = candidates(library, release.fetch(library.pin, Path(sys.executable), [library.tests]))
    everything = plan_for(library, found, folder)
    subject, chosen = prepare(everything), []
    with scorer_for(everything, {"": subject}, Options()) as scorer:
        for candidate in found:
            taken, why = trial(plan_for(library, [candidate], folder), subject, scorer)
            print("+" if taken else "-", f"{candidate.code}, {candidate.lines} lines: {why}")
            chosen += [candidate] if taken else []
            if len(chosen) == TARGETS_PER_LIBRARY:
                break
    chosen.sort(key=lambda candidate: candidate.name)
    plan = plan_for(library, chosen, folder)
    mutation.freeze(plan, subject.files)
    return chosen, plan.mutants_file.read_bytes()


def trial(plan: Plan, subject: Subject, scorer: Scorer) -> tuple[bool, str]:
    """Whether the plan's one target has enough mutants, and its baseline catches half of them."""
    [(name, target)] = plan.targets.items()
    try:
        frozen = mutation.freeze(plan, subject.files, save=False)
    except InputError as error:
        return False, str(error).rpartition(": ")[2]
    if len(mutants := frozen.by_target[name]) < FEWEST_MUTANTS:
        return False, f"{len(mutants)} mutants"
    job = Job(
        runnable=subject.baseline(target.baseline, ()), code=frozen.code[name], mutants=mutants
    )
    if problem := scorer.examine([job])[0].problem:
        if problem.environment:
            sys.exit(f"{name} could not be run: {problem.detail}")
        return False, f"the baseline does not pass: {problem.detail}"
    [scored] = scorer.score([job])
    if scored.problem:
        sys.exit(f"{name} could not be scored: {scored.problem.detail}")
    caught = sum(letter in CAUGHT_LETTERS for letter in scored.outcomes)
    return 2 * caught >= len(mutants), f"{caught} of {len(mutants)} caught"


def manifest(library: Library, target: Candidate) -> bytes:
    settings = {
        "format": 1,
        "package": library.name,
        "version": library.version,
        "authors": f"{library.authors} and contributors",
        "licence": library.licence,
        "tests": list(target.tests),
        "sha256": target.tests,
    }
    text = yaml.safe_dump(settings, sort_keys=False, allow_unicode=True, width=200)
    note = "# The tests come with the release, and are never copied into this project."
    return f"{note}\n{text}".encode()


def index(chosen: dict[Library, list[Candidate]]) -> bytes:
    """The part of an experiment file that is the benchmark."""
    lines = [f"benchmark: {VERSION}", "subjects:"]
    lines += [f"  {library.name}: {{package: {library.pin}}}" for library in chosen]
    lines.append("targets:")
    for library, targets in chosen.items():
        for target in targets:
            lines += [
                f"  {target.name}:",
                f"    subject: {library.name}",
                f"    code: {target.code}",
                f"    baseline: baselines/{NAME}/{target.name}.yaml",
            ]
    mutants = {"file": f"mutants/{NAME}/{{subject}}.yaml", **MUTANTS}
    lines.append(yaml.safe_dump({"mutants": mutants}, sort_keys=False, default_flow_style=None))
    return "\n".join(lines).encode()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true")
    parser.add_argument("libraries", nargs="*")
    arguments = parser.parse_args()
    if unknown := set(arguments.libraries) - {library.name for library in LIBRARIES}:
        parser.error(f"not in the benchmark: {', '.join(sorted(unknown))}")
    chosen, files = {}, {}
    for library in LIBRARIES:
        if arguments.libraries and library.name not in arguments.libraries:
            continue
        with tempfile.TemporaryDirectory() as folder:
            chosen[library], mutants = choose(library, Path(folder))
        files[f"mutants/{NAME}/{library.name}.yaml"] = mutants
        for target in chosen[library]:
            files[f"baselines/{NAME}/{target.name}.yaml"] = manifest(library, target)
    if not arguments.libraries:
        files[f"baselines/{NAME}.yaml"] = index(chosen)
    differing = []
    for name, content in files.items():
        if arguments.write:
            (ROOT / name).parent.mkdir(exist_ok=True)
            (ROOT / name).write_bytes(content)
        elif not (ROOT / name).exists() or (ROOT / name).read_bytes() != content:
            differing.append(f"{name} is not what the rule gives.")
    sys.exit("\n".join(differing) or 0)


if __name__ == "__main__":
    main()

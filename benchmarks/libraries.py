"""Runs six libraries from their source releases, as a new user would: `make libraries`.

For each: `harness init`, one module as the target with all of its mutants, the library's own tests
as the baseline, `harness run`. The one suite only imports the module, so the time is the
baseline's. Prints the table in docs/libraries.md, and fails if a recounted cell differs.
"""

import json
import subprocess
import sys
import tarfile
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import yaml

RECOUNT = 30


@dataclass(frozen=True)
class Library:
    release: str
    code: str
    tests: tuple[str, ...]
    style: str


LIBRARIES = [
    Library("semver==3.0.4", "src/semver/version.py", ("tests",), "src; coverage in addopts"),
    Library(
        "cachetools==6.2.1",
        "src/cachetools/__init__.py",
        tuple(f"tests/test_{n}.py" for n in ("cache", "fifo", "lfu", "lru", "rr", "tlru", "ttl")),
        "src; unittest mixins",
    ),
    Library(
        "more-itertools==10.8.0",
        "more_itertools/more.py::peekable",
        ("tests/test_more.py::PeekableTests",),
        "flat; unittest",
    ),
    Library(
        "humanize==4.13.0",
        "src/humanize/number.py",
        ("tests/test_number.py",),
        "src; generated version file; warnings as errors",
    ),
    Library(
        "click==8.3.0",
        "src/click/formatting.py",
        ("tests/test_formatting.py",),
        "src; conftest fixtures; warnings as errors",
    ),
    Library(
        "attrs==25.4.0",
        "src/attr/validators.py",
        ("tests/test_validators.py",),
        "src; two packages; Hypothesis; code run at import",
    ),
]


def harness(*arguments, cwd):
    command = [sys.executable, "-m", "harness", *arguments]
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    if done.returncode > 1:
        sys.exit(done.stderr)
    return done.stdout


def unpack(release, folder):
    name = release.partition("==")[0]
    download = ["download", "--quiet", "--no-deps", "--no-binary", name, "--dest", folder, release]
    subprocess.run([sys.executable, "-m", "pip", *download], check=True)
    with tarfile.open(next(folder.glob("*.tar.gz"))) as archive:
        archive.extractall(folder, filter="data")
    return next(path for path in folder.iterdir() if path.is_dir())


def measure(library, folder):
    project = unpack(library.release, folder)
    harness("init", cwd=project)
    file = project / "experiment.yaml"
    plan = yaml.safe_load(file.read_bytes())
    for key in ("hypothesis", "amendments", "mutants"):
        del plan[key]
    plan |= {
        "targets": {"target": {"code": library.code, "baseline": list(library.tests)}},
        "factors": {"suite-kind": ["import-only"]},
        "writer": {"folder": "import_only.py"},
        "replicates": 1,
        "recount": RECOUNT,
    }
    file.write_text(yaml.safe_dump(plan))
    module = library.code.partition(".py")[0].removeprefix("src/").removesuffix("/__init__")
    suite = f"def test_import():\n    import {module.replace('/', '.')}\n"
    (project / "import_only.py").write_text(suite)
    harness("run", "--dry-run", cwd=project)  # Installs the environment, which is not timed.
    start = time.perf_counter()
    harness("run", cwd=project)
    return json.loads(harness("check", "--json", cwd=project)), time.perf_counter() - start


def main():
    print("| Library | Style | Target | Mutants | Baseline caught | Time | Agree with pytest |")
    print("|---|---|---|---|---|---|---|")
    failed = False
    for library in LIBRARIES:
        if sys.argv[1:] and library.release.partition("==")[0] not in sys.argv[1:]:
            continue
        with tempfile.TemporaryDirectory() as folder:
            check, seconds = measure(library, Path(folder))
        checks, baseline = check["checks"], check["baseline"]
        cells, differing = (checks["two_counts"][k] for k in ("recounted_cells", "disagreements"))
        if baseline["score"] is None or differing or not checks["denominator"]["passed"]:
            print(f"{library.release}: {check['next']} {differing}", file=sys.stderr)
            failed = True
            continue
        print(
            f"| {library.release.replace('==', ' ')} | {library.style} | `{library.code}` "
            f"| {baseline['n_mutants']} | {baseline['mean_caught']:.0f} ({baseline['score']:.0%}) "
            f"| {seconds:.0f} s | {cells - len(differing)} of {cells} |",
            flush=True,
        )
    sys.exit(failed)


if __name__ == "__main__":
    main()

"""Takes real projects from `harness init` to scored human tests, with no edit: `make libraries`.

Each is unpacked from its source release. In the plan, only the sizes of the sample and of the
recount are changed. Prints the table in docs/libraries.md, and fails if any target's human tests
get no score, or if a recounted cell differs.
"""

import argparse
import json
import re
import resource
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

import yaml

LIBRARIES = {
    "aiolimiter==1.3.0": "asyncio",
    "Flask-Login==0.6.3": "a library module named like a test",
    "django-filter==26.2": "Django, with no pytest settings",
    "isodate==0.7.2": "version from git",
    "tomlkit==0.13.3": "Poetry",
    "numpy-financial==1.0.0": "NumPy; tests inside the package",
    "markupsafe==3.0.3": "C extension",
    "semver==3.0.4": "coverage in addopts; links",
    "cachetools==6.2.1": "unittest mixins",
    "humanize==4.13.0": "generated version file",
    "itsdangerous==2.2.0": "requirements files",
    "blinker==1.9.0": "dependency groups",
    "tabulate==0.9.0": "a command; tests that need optional packages",
    "inflection==0.5.1": "tests at the top",
    "sqlparse==0.5.3": "data files",
    "pluggy==1.6.0": "pytest itself runs on it",
    "python-dotenv==1.1.1": "a command, run in subprocesses",
    "jaraco.functools==4.3.0": "namespace package; doctests",
    "python-dateutil==2.9.0.post0": "time zone data; old settings",
    "PyYAML==6.0.3": "lib/ layout; its own test collector; Cython",
    "pgcli==4.7.1": "a database client; tests that want a server",
    "httpie==3.2.4": "an HTTP client; tests through its command",
    "ihatemoney==7.2.1": "Flask; a slow suite; tests that want the network",
    "yamllint==1.37.1": "a linter; unittest",
    "topydo==0.16": "a to-do list; the release lacks the helpers of most tests",
    "td-watson==2.1.0": "a time tracker",
    "autoflake==2.3.1": "one module, and one test file",
    "pipdeptree==2.26.1": "shows dependencies",
}


class Failed(Exception):
    pass


def call(*command, cwd=None):
    done = subprocess.run([sys.executable, "-m", *command], cwd=cwd, capture_output=True, text=True)
    if done.returncode > (command[:2] == ("harness", "check")):
        raise Failed(f"{' '.join(map(str, command[:2]))}: {done.stderr[-1500:]}")
    return done.stdout


def unpack(release, folder):
    name = release.partition("==")[0]
    if not any(folder.glob("*.tar.gz")):
        call("pip", "download", "--quiet", "--no-deps", "--no-binary", name, "-d", folder, release)
    into = Path(tempfile.mkdtemp(dir=folder))
    with tarfile.open(next(folder.glob("*.tar.gz"))) as archive:
        archive.extractall(into, filter="data")
    return next(into.iterdir())


def processor_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(project, sizes, jobs):
    """The cells of one row of the table."""
    call("harness", "init", *jobs, cwd=project)
    plan = project / "experiment.yaml"
    for key, size in sizes.items():
        plan.write_text(re.sub(rf"(?m)^( *{key}): \d+", rf"\1: {size}", plan.read_text()))
    call("harness", "run", *jobs, cwd=project)
    check = json.loads(call("harness", "check", "--json", cwd=project))
    checks, baseline = check["checks"], check["baseline"]
    cells, differing = (checks["two_counts"][key] for key in ("recounted_cells", "disagreements"))
    if baseline["score"] is None or differing or check["stale"]:
        faults = checks["blind_spots"]["baseline_problems"], differing, check["stale_because"]
        raise Failed(" ".join(str(each)[:1500] for each in faults if each))
    targets = yaml.safe_load(plan.read_bytes())["targets"].values()
    deselected = {test for target in targets for test in target.get("deselect", ())}
    caught = f"{baseline['mean_caught']:.0f} of {baseline['n_mutants']}"
    return len(targets), len(deselected), caught, f"{cells - len(differing)} of {cells}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help="only these; NAME==VERSION tries any other")
    parser.add_argument("--sample", type=int, default=2, help="mutants of each target")
    parser.add_argument("--recount", default="1", help="of those, for plain pytest; or all")
    parser.add_argument("--keep", type=Path, help="work in this folder, and leave it")
    parser.add_argument("--jobs", help="for init and run")
    options = parser.parse_args()
    sizes = {"sample": options.sample, "recount": options.recount}
    jobs = ["--jobs", options.jobs] if options.jobs else []
    known = {release.partition("==")[0].lower(): release for release in LIBRARIES}
    releases = [known.get(name.lower(), name) for name in options.names] or list(LIBRARIES)
    print("| Project | Style | Targets | Deselected | Baseline caught | Agree with pytest | CPU |")
    print("|---|---|---|---|---|---|---|")
    failed = False
    with tempfile.TemporaryDirectory() as scratch:
        for release in releases:
            folder = (options.keep or Path(scratch)).absolute() / release.replace("==", "-")
            folder.mkdir(parents=True, exist_ok=True)
            try:
                project = unpack(release, folder)
                start = processor_seconds()
                cells = measure(project, sizes, jobs)
            except Failed as error:
                print(f"{release} failed: {error}", file=sys.stderr, flush=True)
                failed = True
                continue
            seconds = f"{processor_seconds() - start:.0f} s"
            row = [release.replace("==", " "), LIBRARIES.get(release, ""), *cells, seconds]
            print(f"| {' | '.join(map(str, row))} |", flush=True)
    sys.exit(failed)


if __name__ == "__main__":
    main()

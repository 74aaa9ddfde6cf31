"""Finds what the machine lacks that makes a suite fail or skip. That is no writer's fault."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass

from harness.processes import launcher
from harness.scoring.observation import Observation, Observer, some
from harness.subject.snapshot import Subject

# How pytest complains when a well-known plugin is absent.
_PLUGINS = {
    "pytest-mock": r"fixture '(\w+_)?mocker' not found|No module named 'pytest_mock'",
    "pytest-asyncio": (
        r"async def functions are not natively supported|No module named 'pytest_asyncio'"
        r"|'asyncio' not found in `markers`|Unknown pytest\.mark\.asyncio"
    ),
    "hypothesis": r"No module named 'hypothesis'",
    "pytest-benchmark": r"fixture 'benchmark' not found",
    "pytest-freezer": r"fixture 'freezer' not found",
    "pytest-subtests": r"fixture 'subtests' not found",
    "pytest-httpx": r"fixture 'httpx_mock' not found",
    "requests-mock": r"fixture 'requests_mock' not found",
    "pyfakefs": r"fixture 'fs' not found",
}
# What bubblewrap gives a test for its own, and Landlock has to refuse. Its scratch is not that.
_SHARED = r"Address family not supported|out of pty|denied: b?'/(tmp|dev)\b(?![^']*/harness-)"
_MOST_ROUNDS = 12  # A stand-in lets a file run on to the next import that fails.


@dataclass(frozen=True)
class Lack:
    detail: str  # With the remedy.
    skipped: list[str]  # The tests and files that are skipped for it.


def obstacle(failed: Observation) -> str:
    """How this machine kept the tests from passing, with the remedy. Empty if it did not."""
    if launcher.confinement() == "landlock" and re.search(_SHARED, failed.output):
        return (
            "The tests need a socket, a terminal or /tmp, and Landlock cannot give them one of "
            "their own. Install bubblewrap, which can."
        )
    if sys.platform == "darwin" and failed.status < 0 and not failed.hung:
        return "The tests crashed in a fork, as macOS's own libraries can. Score them on Linux."
    return ""


def not_the_suite(run: Observation) -> str:
    """How the project made a run differ from the writer's suite. Empty if it did not."""
    ways = [f"keeps tests of the suite from running: {some(run.dropped)}"] if run.dropped else []
    ways += [f"runs other tests with the suite: {some(run.foreign)}"] if run.foreign else []
    if not ways:
        return ""
    return (
        f"A hook, fixture or plugin of the project {'; and it '.join(ways)}. Turn it off, as by "
        "a variable in subject.env, or leave its conftest.py out of subject.support."
    )


def lack(observer: Observer, first: Observation) -> Lack | None:
    """All that the environment lacks, so that one edit of the plan can mend it."""
    if conftest := _defining_an_option(observer, first):
        return Lack(
            f"Pytest's settings need an option of {conftest}. Add it to subject.support.", []
        )
    run, modules, plugins = first, list[str](), list(_plugins(observer, first))
    for _ in range(_MOST_ROUNDS):
        new = [name for name in dict.fromkeys(_modules(observer, run)) if name not in modules]
        if not new:
            break
        modules += new
        run = observer.pretend(modules, None)
        plugins += _plugins(observer, run)
    optional, skipped = _skipped_for_packages(observer, run, modules)

    plugins = list(dict.fromkeys(plugins))
    modules = [name for name in modules if name.replace("_", "-") not in plugins]
    left_out = observer.subject.provenance.left_out if observer.subject.provenance else {}
    for path, why in left_out.items():
        # An index may have a stranger's package of that name.
        if observer.subject.module_name(path) in modules:
            detail = f"The subject needs {path}, which the copy leaves out ({why})."
            return Lack(f"{detail} Add it to subject.include.", skipped)
    sentences = []
    if plugins:
        sentences.append(f"The tests need {', '.join(plugins)}, which the environment lacks.")
    if modules:
        sentences.append(f"The subject needs {', '.join(modules)}, which the environment lacks.")
    if optional:
        sentences.append(f"Tests are skipped for lack of {', '.join(optional)}: {some(skipped)}.")
    if not sentences:
        return None
    remedy = f"Add {'it' if len(plugins + modules + optional) == 1 else 'them'} to subject.install"
    if optional and not observer.runnable.home:
        remedy += ", or list the skipped tests under the target's deselect if they cannot run here"
    return Lack(f"{' '.join(sentences)} {remedy}.", skipped)


def _defining_an_option(observer: Observer, run: Observation) -> str:
    """The conftest file that a suite does not load, and that has an option which pytest refused."""
    refused = re.search(r"error: unrecognized arguments: (--[\w-]+)", run.output)
    if run.ok or not (refused and observer.runnable.home):
        return ""
    files = {**observer.subject.files, **observer.subject.tests}
    return next(
        (p for p in files if p.endswith("conftest.py") and refused[1].encode() in files[p]), ""
    )


def _plugins(observer: Observer, run: Observation) -> Iterator[str]:
    for package, sign in _PLUGINS.items():
        # Before version 8.4, pytest skips the async tests that it cannot run.
        skips = package == "pytest-asyncio" and any(
            "no async plugin" in reason or "not natively supported" in reason
            for reason in run.skipped.values()
        )
        installed = package in observer.subject.environment.packages
        if not installed and (skips or (not run.ok and re.search(sign, run.output))):
            yield package
    complaint = r"(?:error: unrecognized arguments|Missing required plugins): .+"
    if not run.ok and (found := re.search(complaint, run.output)):
        yield f"a pytest plugin for the subject's settings ({found[0]})"


def _modules(observer: Observer, run: Observation) -> Iterator[str]:
    """Those that a failure names. A suite that imports what the subject does not is at fault."""
    named = re.findall(r"^(?!SKIPPED).*No module named '(\w+)'", run.output, re.MULTILINE)
    for module in () if run.ok else named:
        if not observer.runnable.home or _is_imported_by(observer.subject, module):
            yield module


def _skipped_for_packages(
    observer: Observer, first: Observation, absent: list[str]
) -> tuple[list[str], list[str]]:
    """The packages with which skipped tests would run, and those tests.

    A skip's wording cannot tell, and nor can a failed import, which may only choose a fallback.
    So the skipped tests run again with a stand-in for each package that was looked for in vain.
    """
    if not first.skipped:
        return [], []
    run = without = observer.pretend(absent, first.skipped)
    skipped_at = {ids[-1]: far for ids, skipped, far in without.ends if skipped}
    packages: list[str] = []
    for _ in range(_MOST_ROUNDS):
        new = [n for n in dict.fromkeys(run.missing) if n not in packages + absent]
        # A suite may look for one of the subject's modules under a wrong name.
        new = [n for n in new if not (observer.runnable.home and _is_own(observer.subject, n))]
        if not new:
            break
        packages += new
        run = observer.pretend(absent + packages, first.skipped)

    def freed(run: Observation, packages: list[str]) -> set[str]:
        """Those that now get past their skip. A stand-in may also make one fail before it."""
        found = {run.test} | {
            test
            for ids, skipped, far in run.ends
            for test in ids
            if test in skipped_at and not skipped and far >= skipped_at[test]
        }
        # Where a stand-in broke the test's whole file, there is only the wording to go by.
        ended = {test for ids, _, _ in run.ends for test in ids}
        found |= {
            test
            for test, reason in first.skipped.items()
            if test not in ended and set(packages) & set(re.findall(r"\w+", reason.lower()))
        }
        return found & first.skipped.keys()

    tests = freed(run, packages) if packages else set()
    for package in packages[:]:
        fewer = [other for other in packages if other != package]
        still = freed(observer.pretend(absent + fewer, first.skipped), fewer) if fewer else set()
        if still >= tests:
            packages, tests = fewer, still
    return packages, [test for test in first.skipped if test in tests]


def last_error(output: str) -> str:
    lines = re.findall(r"^(?:E +|ERROR: )(.+)", output, re.MULTILINE) or output.strip().split("\n")
    return str(lines[-1][:300])


def _is_imported_by(subject: Subject, module: str) -> bool:
    """Whether it is a dependency. A suite may also name one of the subject's modules wrongly."""
    statement = re.compile(rf"^\s*(from|import|import .*,)\s+{module}\b".encode(), re.MULTILINE)
    sources = (text for path, text in subject.files.items() if path.endswith(".py"))
    return not _is_own(subject, module) and any(map(statement.search, sources))


def _is_own(subject: Subject, module: str) -> bool:
    paths = (path for path in [*subject.files, *subject.tests] if path.endswith(".py"))
    return any(module in path.removesuffix(".py").split("/") for path in paths)

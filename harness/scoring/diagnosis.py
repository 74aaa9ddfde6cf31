"""Reads pytest's output for signs that the environment is at fault, and not the writer."""

import re

from harness.model import Runnable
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
_REMEDY = "Add it to subject.install."


def lack(output: str, subject: Subject, runnable: Runnable, *, ok: bool) -> str | None:
    """What the environment lacks, with the remedy."""
    for package, sign in _PLUGINS.items():
        # Before version 8.4, pytest skips the async tests that it cannot run.
        matters = not ok or (package == "pytest-asyncio" and "not natively supported" in output)
        if matters and package not in subject.environment.packages and re.search(sign, output):
            return f"The tests need {package}, which the environment lacks. {_REMEDY}"
    if ok:
        return None
    if found := re.search(
        r"(?:error: unrecognized arguments|Missing required plugins): .+", output
    ):
        return f"The subject's settings need a pytest plugin ({found[0]}). {_REMEDY}"
    for module in re.findall(r"No module named '(\w+)'", output):
        if not runnable.home or _is_imported_by(subject, module):
            return f"The subject needs {module}, which the environment lacks. {_REMEDY}"
    return None


def last_error(output: str) -> str:
    lines = re.findall(r"^(?:E +|ERROR: )(.+)", output, re.MULTILINE) or output.strip().split("\n")
    return str(lines[-1][:300])


def _is_imported_by(subject: Subject, module: str) -> bool:
    """Whether it is a dependency. A suite may also name one of the subject's modules wrongly."""
    statement = re.compile(rf"^\s*(from|import|import .*,)\s+{module}\b".encode(), re.MULTILINE)
    sources = {path: text for path, text in subject.files.items() if path.endswith(".py")}
    own = any(module in path.removesuffix(".py").split("/") for path in [*sources, *subject.tests])
    return not own and any(statement.search(text) for text in sources.values())

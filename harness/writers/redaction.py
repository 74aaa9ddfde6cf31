"""Keeps the values of secret environment variables out of whatever is recorded."""

import io
import json
import os
import re
import tokenize
from collections.abc import Mapping
from dataclasses import replace

from harness.model import Files
from harness.subject.snapshot import Subject
from harness.writers.assignment import Delivery, environment_fault

_SECRET_NAME = re.compile(
    r"KEY|TOKEN|SECRET|PASSW|PASSPHRASE|CREDENTIAL|COOKIE|HEADERS|(^|_)(AUTH|PAT|PASS)(_|$)", re.I
)
# Replacing a word or a number, as in PASSWORD=postgres or MAX_TOKENS=10000000, would corrupt
# suites that happen to use it.
_HARMLESS = re.compile(r".{0,7}|[a-z]{0,11}|[0-9]{0,11}", re.S)
_URL_PASSWORD = re.compile(r"://[^/:@\s]*:([^/@\s]+)@")

_watched: dict[tuple[str, str], bool] = {}  # By name and value: whether it is sure to be secret.


def watch(variables: Mapping[str, str], *, whatever_their_names: bool = False) -> None:
    """Also redact these, which a writer gets from somewhere other than this process's own."""
    for pair in variables.items():
        _watched[pair] = whatever_their_names or _watched.get(pair, False)


def _secrets() -> list[tuple[str, str]]:
    """Each secret and what stands in for it, longest first, because one may contain another."""
    found = {}
    for name, value in [*_watched.copy(), *os.environ.items()]:
        values = _URL_PASSWORD.findall(value)
        is_path = os.path.isabs(value) and os.path.exists(value)
        if (_watched.get((name, value)) or _SECRET_NAME.search(name)) and not is_path:
            values.append(value.strip())
        for secret in values:
            if not _HARMLESS.fullmatch(secret):
                for form in (secret, json.dumps(secret)[1:-1]):
                    found[form] = f"[redacted {name}]"
    return sorted(found.items(), key=lambda pair: -len(pair[0]))


def redact(text: str) -> str:
    for secret, mark in _secrets():
        text = text.replace(secret, mark)
    return text


def storable(text: str) -> str:
    """With an escape for half of a surrogate pair, which JSON can hold and UTF-8 cannot."""
    return text.encode(errors="backslashreplace").decode()


def _recordable(text: str) -> str:
    return storable(redact(text))


def excerpt(text: str, length: int = 300) -> str:
    """One short line. Redacted first, since half a key would no longer be recognised."""
    line = " ".join(_recordable(text).split())
    return line if len(line) <= length else f"{line[:length]}..."


def redact_bytes(content: bytes) -> bytes:
    return os.fsencode(redact(os.fsdecode(content)))


def redacted(delivery: Delivery, subject: Subject | None = None) -> Delivery:
    """Fit to be recorded. A suite that this would change is never scored as its writer's."""
    files, changed = _redacted_files(delivery.files, subject)
    problem, commands = delivery.problem, delivery.commands
    if changed and not problem:
        problem = environment_fault(
            f"The suite holds the value of ${changed}, which may not be recorded, and would be "
            "another suite without it. If that is no secret, unset the variable or give it "
            "another value."
        )
    return replace(
        delivery,
        files=files,
        problem=problem and replace(problem, detail=_recordable(problem.detail)),
        prompt=_recordable(delivery.prompt),
        transcript=_recordable(delivery.transcript),
        report=_recordable(delivery.report),
        commands=commands and tuple(map(_recordable, commands)),
        models=tuple(map(_recordable, delivery.models)),
        subagent_models=tuple(map(redact, delivery.subagent_models)),
        sent={name: redact(value) for name, value in delivery.sent.items()},
    )


def _redacted_files(originals: Files, subject: Subject | None) -> tuple[Files, str]:
    """The files, and the name of a variable that was replaced where it may matter."""
    files = {redact(path): content for path, content in originals.items()}
    project = [*subject.files.values(), *subject.tests.values()] if subject else []
    changed = ""
    for secret, mark in _secrets():
        old, new = os.fsencode(secret), os.fsencode(mark)
        holders = [path for path, content in files.items() if old in content]
        # What the project's own files hold is its dummy, and tests need it as it is.
        if holders and not any(old in content for content in project):
            for path in holders:
                if not (path.endswith(".py") and _only_in_comments(old, files[path])):
                    changed = mark.removeprefix("[redacted ").removesuffix("]")
                files[path] = files[path].replace(old, new)
    return files, changed


def _only_in_comments(secret: bytes, source: bytes) -> bool:
    try:
        tokens = list(tokenize.tokenize(io.BytesIO(source).readline))
    except (tokenize.TokenError, SyntaxError, ValueError):
        return False
    comments = (token.string.encode() for token in tokens if token.type == tokenize.COMMENT)
    return sum(comment.count(secret) for comment in comments) == source.count(secret)

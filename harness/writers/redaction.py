"""Keeps the values of secret environment variables out of whatever is recorded."""

import json
import os
import re
from dataclasses import replace

from harness.writers.assignment import Delivery

_SECRET_NAME = re.compile(
    r"KEY|TOKEN|SECRET|PASSW|PASSPHRASE|CREDENTIAL|COOKIE|HEADERS|(^|_)(AUTH|PAT|PASS)(_|$)", re.I
)
# Replacing a word or a number, as in PASSWORD=postgres or MAX_TOKENS=10000000, would corrupt
# suites that happen to use it.
_HARMLESS = re.compile(r".{0,7}|[a-z]{0,11}|[0-9]{0,11}", re.S)
_URL_PASSWORD = re.compile(r"://[^/:@\s]*:([^/@\s]+)@")


def _secrets() -> list[tuple[str, str]]:
    """Each secret and what stands in for it, longest first, because one may contain another."""
    found = {}
    for name, value in os.environ.items():
        values = _URL_PASSWORD.findall(value)
        if _SECRET_NAME.search(name) and not (os.path.isabs(value) and os.path.exists(value)):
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


def excerpt(text: str, length: int = 300) -> str:
    """One short line. Redacted first, since half a key would no longer be recognised."""
    line = " ".join(redact(text).split())
    return line if len(line) <= length else f"{line[:length]}..."


def redacted(delivery: Delivery) -> Delivery:
    files = {redact(path): content for path, content in delivery.files.items()}
    for secret, mark in _secrets():
        old, new = os.fsencode(secret), os.fsencode(mark)
        files = {path: content.replace(old, new) for path, content in files.items()}
    problem, commands = delivery.problem, delivery.commands
    return replace(
        delivery,
        files=files,
        problem=problem and replace(problem, detail=redact(problem.detail)),
        prompt=redact(delivery.prompt),
        transcript=redact(delivery.transcript),
        report=redact(delivery.report),
        commands=commands and tuple(map(redact, commands)),
    )

"""The files of a subject that is a pinned package: its wheel, or else its source release."""

import io
import sys
from collections.abc import Iterable
from pathlib import Path

from harness.errors import InputError
from harness.model import digest
from harness.subject import distribution, installer, pip_settings
from harness.subject.cache import cached
from harness.subject.survey import matching

_PATIENCE = 120  # Seconds without an answer from the index.


def fetch(package: str, python: Path, baseline: Iterable[str]) -> Path:
    """A folder with the release. Most wheels leave out the tests that a baseline names."""
    wheel = distribution.download(package, python).resolve()
    paths = [path.relative_to(wheel).as_posix() for path in wheel.rglob("*")]
    if all(matching(pattern, paths) for pattern in baseline):
        return wheel
    key = ["source", *pip_settings.identity(), package, str(python), sys.version]
    folder = cached("packages", key, lambda to: _download(package, python, to))
    return next(folder.resolve().glob("*/PKG-INFO"), wheel / "PKG-INFO").parent


def is_source(root: Path) -> bool:
    return (root / "PKG-INFO").exists()


def _download(package: str, python: Path, to: Path) -> None:
    """Leaves the folder empty if the package has no source release."""
    import http.client
    import tarfile
    import urllib.request

    to.mkdir(parents=True)
    if not (found := installer.source_release(python, package)):
        return
    address, sha256 = found
    failed = f"The source release of {package}, where its tests would be,"
    remedy = "Try again, or unpack it yourself and name the folder as the subject's `path`."
    try:
        with urllib.request.urlopen(address, timeout=_PATIENCE) as reply:
            content = reply.read()
    except (OSError, http.client.HTTPException) as error:
        raise InputError(f"{failed} could not be downloaded: {error}. {remedy}") from error
    if sha256 and digest(content) != sha256:
        raise InputError(f"{failed} does not have the hash that the index gives. {remedy}")
    try:
        with tarfile.open(fileobj=io.BytesIO(content)) as archive:
            archive.extractall(to, filter="data")
    except (tarfile.TarError, EOFError) as error:
        raise InputError(f"{failed} could not be unpacked. {remedy}") from error

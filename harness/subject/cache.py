"""The user's cache folder, where environments and downloaded subjects are kept."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path

from harness.model import digest_of


def cache_folder() -> Path:
    """It is safe to delete."""
    import platformdirs

    chosen = os.environ.get("HARNESS_CACHE")
    return Path(chosen).absolute() if chosen else platformdirs.user_cache_path("mutation-harness")


def existing(kind: str, key: object) -> Path | None:
    """The folder, if it has been built."""
    folder = _folder(kind, key)
    return folder if folder.with_suffix(".done").exists() and folder.is_dir() else None


def cached(kind: str, key: object, build: Callable[[Path], None]) -> Path:
    """A folder of the cache, built once, even when runs race or are killed halfway."""
    folder = _folder(kind, key)
    done = folder.with_suffix(".done")
    if not existing(kind, key):
        from filelock import FileLock

        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_suffix(".lock")):
            if not existing(kind, key):
                done.unlink(missing_ok=True)
                shutil.rmtree(folder, ignore_errors=True)
                build(folder)
                done.touch()
    return folder


def _folder(kind: str, key: object) -> Path:
    return cache_folder() / kind / digest_of(key)[:16]

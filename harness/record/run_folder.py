"""The names inside a run folder, and how to tell one. Quick to import, for the hook."""

import os
from pathlib import Path

LEDGER = "ledger.jsonl"
HEAD = "HEAD"
OBJECTS = "objects"
GIT_ATTRIBUTES = ".gitattributes"


def is_run_folder(path: Path) -> bool:
    """Also true of one that has lost a part, so that the loss is reported.

    No one name is enough: other programs keep a ledger.jsonl, and git has HEAD and objects.
    """
    pairs = ((LEDGER, HEAD), (LEDGER, OBJECTS), (HEAD, GIT_ATTRIBUTES))
    return any(all(os.path.exists(path / name) for name in pair) for pair in pairs)

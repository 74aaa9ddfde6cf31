"""Blocks, allows, or lets go after three blocks for one reason."""

import json
from collections import Counter
from contextlib import suppress
from pathlib import Path

from harness.drafts.rules import load_rules
from harness.errors import HarnessError
from harness.hook import experiments, failure
from harness.hook.event import Stop
from harness.hook.reply import Objection, explain
from harness.hook.reviewing import rules_beside
from harness.hook.topic import may_claim
from harness.model import digest_of

MOST_BLOCKS = 3
TOPIC = "hook-let-go"


def answer(content: bytes) -> dict[str, str]:
    """The JSON to print; empty to allow the stop in silence."""
    stop = Stop(Path.cwd(), str(Path.cwd()), None, None)  # In case the event cannot be read.
    project, message = experiments.Project([], []), ""
    try:
        stop = Stop.parse(content)
        project = experiments.find(stop.root)
        if not (project.runs or project.files):
            return {}
        message = stop.last_message()
        found = []
        extras = {rules_beside(file.path) for file in project.files} or {None}
        if may_claim(message, map(load_rules, extras)):
            from harness.hook.objections import objections

            found = objections(message, project, stop.ran_harness)
    except Exception as error:
        found = [Objection(None, "error", failure(error))]

    # Claude Code's own count of blocks starts again at every tool call, so this one is kept.
    tally = _state() / f"{digest_of(stop.turn)}.json"
    if not found:
        with suppress(OSError):
            tally.unlink()
        _record_waiting_notes(stop.root)
        return {}
    fewest = _count(tally, {objection.reason for objection in found})
    if fewest <= MOST_BLOCKS:
        return {"decision": "block", "reason": explain(found)}
    if fewest == MOST_BLOCKS + 1:
        _queue_notes(stop.root, found, project, message)
    warning = (
        f"harness: the agent was sent back {MOST_BLOCKS} times, and is now let go. {found[0].text}"
    )
    if not _record_waiting_notes(stop.root):
        warning += " The record cannot be written now; this will be noted there at a later stop."
    return {"systemMessage": warning}


def _count(tally: Path, reasons: set[str]) -> int:
    """Count each reason once more, and return how often the newest has come up."""
    seen = Counter(reasons)
    # Without a tally the hook goes on blocking, until Claude Code's own limit ends it.
    with suppress(OSError):
        seen.update(json.loads(tally.read_bytes()))
    with suppress(OSError):
        tally.parent.mkdir(parents=True, exist_ok=True)
        _write(tally, seen)
    return min(seen[reason] for reason in reasons)


def _state() -> Path:
    from harness.subject.cache import cache_folder

    return cache_folder() / "hook"


def _write(file: Path, value: object) -> None:
    from harness.record.store import write_durably

    write_durably(file, json.dumps(value).encode())


def _queue_notes(
    root: Path, found: list[Objection], project: experiments.Project, message: str
) -> None:
    """Notes wait outside the record, which may be locked by a run, or damaged."""
    notes: dict[Path, str] = {}
    for objection in found:
        own = objection.experiment
        for folder in [own.state.folder] if own else [run.path for run in project.runs]:
            if folder:
                notes.setdefault(folder, objection.text)
    queue = _state() / digest_of(str(root))
    queue.mkdir(exist_ok=True)
    for folder, why in notes.items():
        text = f"The Stop hook let an agent go after {MOST_BLOCKS} blocks. {why}"
        note = {"folder": str(folder), "text": text, "message": message}
        _write(queue / f"{digest_of(note)}.json", note)


def _record_waiting_notes(root: Path) -> bool:
    """Whether none is left waiting."""
    recorded = True
    for file in sorted((_state() / digest_of(str(root))).glob("*.json")):
        from harness.record import ledger
        from harness.record.history import Noted

        try:
            note = json.loads(file.read_bytes())
            with ledger.writing(Path(note["folder"])) as record:
                if file.exists():  # Another hook may have held the lock for the same note.
                    stored = record.store.put_text(note["message"])
                    record.append(Noted(topic=TOPIC, text=note["text"], stored=stored))
                    file.unlink()
        except (HarnessError, OSError):
            recorded = False
    return recorded

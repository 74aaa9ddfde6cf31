"""`harness log`."""

from harness.cli import arguments, terminal
from harness.errors import InputError


def log(
    experiment: arguments.ExperimentOrRun = arguments.DEFAULT, as_json: arguments.Json = False
) -> None:
    """Verify the record, and print its history."""
    from harness.cli.events import describe
    from harness.record.ledger import Record
    from harness.status import locate

    record = Record(locate(experiment))
    history = record.history
    if not history.entries:
        raise InputError(f"{record.folder} holds no record yet. Start one with `harness run`.")
    if as_json:
        terminal.print_json({"head": history.head, "entries": history.entries})
        return
    for entry in history.entries:
        kind = entry.event.__struct_config__.tag
        print(
            terminal.printable(f"{entry.seq:>4}  {entry.time}  {kind!s:<9} {describe(entry.event)}")
        )
    print(f"Verified {len(history.entries)} entries and their evidence. Head: {history.head}")

"""What a person may decide. Help, docs and the command all read this one definition."""

from dataclasses import dataclass

from harness.record.history import Decided, History, Option

AMENDMENTS_BEFORE_STOP = 3


@dataclass(frozen=True)
class Choice:
    effect: str
    takes_suites: bool = False


CHOICES = {
    Option.RETRY: Choice(
        "Allows one more repair of each stopped suite, or else one more amendment.", True
    ),
    Option.ACCEPT: Choice(
        "Takes a suite that passes on clean code as it now stands, and marks it so. For one that "
        "was fixed by hand, or wrongly called weakened.",
        True,
    ),
    Option.COUNT_AS_MISSED: Choice(
        "Keeps a suite in the denominator, catching nothing. Refused for a fault of the "
        "environment.",
        True,
    ),
    Option.REPLAN: Choice(
        "Adopts the plan as it now stands. Later reports say what changed after results were seen."
    ),
    Option.PROCEED: Choice("Goes on, with the limits stated in --why. The gate stays blocked."),
    Option.ABANDON: Choice("Closes the experiment for good. Everything is kept."),
}


def amendments_allowed(history: History) -> int:
    retries = [d for d in history.all(Decided) if d.option is Option.RETRY and not d.suites]
    return AMENDMENTS_BEFORE_STOP + len(retries)


def proceeding(history: History, count: int) -> Decided | None:
    """The decision to go on despite this count's gate, if that is the last word on it."""
    last = next((d for d in reversed(history.all(Decided)) if d.count == count), None)
    return last if last and last.option is Option.PROCEED else None

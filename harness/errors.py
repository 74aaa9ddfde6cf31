"""The failures that a user can act on. The command line maps each to its exit status."""


class HarnessError(Exception):
    """A failure whose message names the culprit, the cause and the remedy."""

    exit_status = 4


class InputError(HarnessError):
    """A file, a flag or the machine is not as the command needs it."""

    exit_status = 2


class RecordError(HarnessError):
    """The record is damaged or was altered."""

    exit_status = 3

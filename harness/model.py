"""The words that every stage shares. docs/reference.md defines them for users.

Field names here are stored in run folders: add fields with defaults, and never rename one.
"""

import hashlib
import io
import json
import textwrap
import tokenize
from collections.abc import Callable, Iterable, Mapping
from dataclasses import astuple, dataclass
from enum import StrEnum
from importlib.util import decode_source
from typing import Self

BASELINE = "baseline"
FAULTS = "@faults"  # Stands for an arm in the name of a target's faults. No level can be so named.
FAULTS_FILE = "faults.yaml"

Files = Mapping[str, bytes]
"""Contents by relative POSIX path."""

Progress = Callable[[str, int, int], None]
"""Told the name of a step, how much of it is done, and its total."""


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def digest_of(value: object) -> str:
    """The hash of a JSON value, whatever the order of its keys."""
    return digest(json.dumps(value, sort_keys=True, separators=(",", ":")).encode())


def digest_files(files: Files) -> str:
    return digest_of({path: digest(content) for path, content in files.items()})


def seeded_sample(ids: Iterable[str], size: int | None, seed: object) -> list[str]:
    """Up to `size` ids, ranked by hash: the same on every Python, and a larger one keeps them."""
    return sorted(ids, key=lambda id: digest_of([seed, id]))[:size]


def qualified(subject: str, name: str) -> str:
    """A mutant's id or a file's path, told apart from those of a plan's other `subjects`."""
    return f"{subject}:{name}" if subject else name


class Outcome(StrEnum):
    KILLED = "killed"
    TIMEOUT = "timeout"
    SURVIVED = "survived"
    UNSCORED = "unscored"  # Says nothing about the suite.

    @property
    def caught(self) -> bool:
        return self in (Outcome.KILLED, Outcome.TIMEOUT)

    @property
    def letter(self) -> str:
        """Rows of cells are strings of these, which keeps a million cells in a megabyte."""
        return self.value[0]


OUTCOME_BY_LETTER = {outcome.letter: outcome for outcome in Outcome}
CAUGHT_LETTERS = frozenset(outcome.letter for outcome in Outcome if outcome.caught)


class Reason(StrEnum):
    """Why a planned suite has no score."""

    MISSING = "missing"
    WRITER_FAILED = "writer-failed"
    UNREADABLE = "unreadable"
    FAILS_ON_CLEAN = "fails-on-clean"
    NO_TESTS = "no-tests"
    FLAKY = "flaky"
    WEAKENED = "weakened"
    INSPECTS_SOURCE = "inspects-source"
    SCORING_ERROR = "scoring-error"


@dataclass(frozen=True, kw_only=True)
class Confined:
    """What a writer's processes were held to."""

    by: str  # "bubblewrap", "landlock" or "seatbelt". With "disposable", only the variables were.
    variables: tuple[str, ...]  # The names of all that it had.
    reads: tuple[str, ...] = ()  # What the plan opened, as typed.


@dataclass(frozen=True, kw_only=True)
class SetupPart:
    """An instruction file, a skill or a subagent of a set-up, and what a writer made of it."""

    kind: str  # "instructions", "skill" or "subagent".
    name: str
    path: str  # In the set-up.
    digest: str  # Of its files.
    loaded: bool | None = None  # None where the writer does not say.
    used: bool | None = None  # Instructions are used when they are loaded.

    def __str__(self) -> str:
        return self.name if self.kind == "instructions" else f"the {self.kind} {self.name}"


@dataclass(frozen=True, kw_only=True)
class Problem:
    """What keeps a suite from being scored."""

    reason: Reason
    detail: str  # One line for a person.
    environment: bool = False  # Not the writer's fault, so it costs no repair round.

    @property
    def needs_repair(self) -> bool:
        """Whether a suite was delivered, and its writer has something to mend."""
        return not self.environment and self.reason is not Reason.MISSING


class Severity(StrEnum):
    BLOCKING = "blocking"
    WARNING = "warning"
    NOTE = "note"


@dataclass(frozen=True, kw_only=True)
class Finding:
    """One thing noticed about one attempt."""

    kind: str  # A slug, such as "test-deleted" or "expected-value-changed".
    severity: Severity
    message: str
    test: str = ""
    file: str = ""  # Relative to the suite.
    line: int | None = None

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        test = "" if self.test.rpartition("::")[2] in self.message else self.test
        return ": ".join(filter(None, [place, test, self.message]))


# Listed here since asking mutmut takes a second. A test holds the two together.
OPERATORS = (
    "arg-removal",
    "assignment",
    "augmented-assignment",
    "dict-arguments",
    "if-exp",
    "keywords",
    "lambda",
    "match",
    "name",
    "number",
    "remove-unary-ops",
    "string",
    "swap-op",
    "symmetric-string-methods-swap",
    "unsymmetrical-string-methods-swap",
)


@dataclass(frozen=True, kw_only=True)
class Mutant:
    """One edit: `find`, which starts at `line` and `column` of `file`, becomes `replace`."""

    id: str
    file: str  # Relative to the subject.
    line: int  # From 1.
    column: int  # From 0, in characters.
    find: str  # Line ends are "\n" here and in `replace`, whatever the file has.
    replace: str
    operator: str
    function: str = ""  # The dotted name of the enclosing definition; empty at module level.
    diff: str = ""  # The lines it touches, before ("-") and after ("+").
    subject: str = ""  # In a plan with `subjects`. The id is then qualified by it.
    source: str = ""  # "operators", "history", "writer" or "hand-written"; by default, by operator.
    why: str = ""  # What goes wrong, in a sentence.
    # What proves that it can be caught: a pytest file's text or, from "history", the ids of the
    # human tests that fail, one to a line.
    witness: str = ""

    def __post_init__(self) -> None:
        if not self.source:
            source = "operators" if self.operator in OPERATORS else "hand-written"
            object.__setattr__(self, "source", source)

    @property
    def own_id(self) -> str:
        """As its subject's mutants file has it."""
        return self.id.removeprefix(qualified(self.subject, ""))

    @property
    def qualified_file(self) -> str:
        """Names its file among those of all subjects, as `Count.sources` does."""
        return qualified(self.subject, self.file)

    @property
    def summary(self) -> str:
        find, replace = (
            textwrap.shorten(text, 60) or "nothing" for text in (self.find, self.replace)
        )
        return f"{self.id}  {self.file}:{self.line}  {find} -> {replace}"

    def apply(self, source: bytes) -> bytes:
        """The mutated file, in the encoding and line ends of `source`."""
        text = decode_source(source)
        start = sum(len(line) + 1 for line in text.split("\n")[: self.line - 1]) + self.column
        if not text.startswith(self.find, start):
            raise ValueError(f"Mutant {self.id} does not fit {self.file}:{self.line}.")
        text = text[:start] + self.replace + text[start + len(self.find) :]
        encoding, _ = tokenize.detect_encoding(io.BytesIO(source).readline)
        return (text.replace("\n", "\r\n") if b"\r\n" in source else text).encode(encoding)


@dataclass(frozen=True, kw_only=True)
class Runnable:
    """A suite or a baseline as pytest meets it: files laid over the subject, and arguments."""

    files: Files  # Relative to the subject.
    paths: tuple[str, ...]  # What pytest collects: paths or node ids.
    options: tuple[str, ...] = ()  # Further pytest arguments, such as --deselect.
    home: str = ""  # A suite's own folder, ending in "/"; empty for a baseline.

    @property
    def digest(self) -> str:
        return digest_of([digest_files(self.files), self.paths, self.options])


@dataclass(frozen=True, kw_only=True)
class Figures:
    """Amounts of work. None means that nobody measured it, which is not zero."""

    tool_calls: float | None = None
    tokens: float | None = None
    seconds: float | None = None
    cost: float | None = None  # US dollars.

    def __add__(self, other: Self) -> "Figures":
        tool_calls, tokens, seconds, cost = (
            b if a is None else a + (b or 0)
            for a, b in zip(astuple(self), astuple(other), strict=True)
        )
        return Figures(tool_calls=tool_calls, tokens=tokens, seconds=seconds, cost=cost)

    def __str__(self) -> str:
        given = [f"{name} {value:g}" for name, value in vars(self).items() if value is not None]
        return ", ".join(given) or "no figures"


@dataclass(frozen=True, kw_only=True)
class Effort:
    """Work done, kept apart by who says so. A piece of work is on one side only."""

    verified: Figures = Figures()  # Measured here, or read from a transcript that is stored.
    self_reported: Figures = Figures()

    def __add__(self, other: Self) -> "Effort":
        return Effort(
            verified=self.verified + other.verified,
            self_reported=self.self_reported + other.self_reported,
        )


@dataclass(frozen=True, kw_only=True)
class Slot:
    """A planned suite: one arm, target and replicate."""

    levels: dict[str, str]  # By factor, in the plan's order.
    target: str
    replicate: int

    @property
    def arm(self) -> str:
        return "/".join(self.levels.values())

    @property
    def name(self) -> str:
        return f"{self.arm}/{self.target}/{self.replicate}"

"""What a count was made from. `harness/staleness.py` compares it with what is there now.

Field names here are stored in run folders: add fields with defaults, and never rename one.
"""

from dataclasses import dataclass, field

import msgspec


@dataclass(frozen=True, kw_only=True)
class SubjectSource:
    """All that the plan says about the subject. With it, staleness is judged without the plan."""

    path: str | None = None  # Relative to the experiment file, as is `python`.
    package: str | None = None
    python: str | None = None
    install: tuple[str, ...] = ()
    support: tuple[str, ...] | None = None  # Relative to the subject, as are the next two.
    code: tuple[str, ...] = ()
    baseline: tuple[str, ...] = ()
    own: tuple[str, ...] = ()  # Globs for the experiment's files, which are never the subject's.
    commit: str | None = None
    env: dict[str, str] = field(default_factory=dict)
    include: tuple[str, ...] = ()
    suites: tuple[str, ...] = ()  # Regular expressions: `own`'s globs, with the plan's own names.


class SubjectInputs(msgspec.Struct, frozen=True, kw_only=True):
    """Hashes of one subject and its environment."""

    source: SubjectSource
    subject: str = ""
    requirements: tuple[str, ...] = ()  # Of the environment.
    environment: str = ""
    python: str = ""  # Its version, for where the environment itself is not at hand.
    manifest: str = ""  # Stored: the hash of each file of the subject. Format 1 has none.
    commit: str = ""  # In full, where the plan pins one.
    outside: dict[str, str] = {}  # Local dependencies, relative to the experiment file.
    setup: str = ""  # Of the environment's indexes and commands.


class Inputs(SubjectInputs, frozen=True, kw_only=True):
    """Hashes of what a count was made from. When one changes, the count is stale."""

    experiment: str  # The experiment file, relative to the run folder.
    text: str  # Of that file as typed. While it is unchanged, the plan need not be parsed.
    plan: str
    files: dict[str, str]  # Mutants, manifests and effort, relative to the experiment file.
    # With `subjects`. Of the inherited fields, only `source.own` is then filled in.
    subjects: dict[str, SubjectInputs] = {}

    @property
    def by_subject(self) -> dict[str, SubjectInputs]:
        return self.subjects or {"": self}

    def evidence(self) -> list[str]:
        """The hashes of the stored objects that this refers to."""
        return [each.manifest for each in self.by_subject.values()]

"""What a writer's processes are given: a workspace, the network, their program and sign-in."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from harness.errors import InputError
from harness.model import Confined
from harness.plan.writer_specs import WriterSpec
from harness.processes import launcher, sandbox
from harness.processes.access import Right
from harness.writers import redaction, sealed
from harness.writers.assignment import Assignment
from harness.writers.program import Program

# How to reach the network from here, what not to report, and the language.
FOR_EVERY_WRITER = re.compile(
    r"(?i:(https?|all|no)_proxy)|SSL_CERT_(FILE|DIR)|(REQUESTS|CURL)_CA_BUNDLE|NODE_EXTRA_CA_CERTS"
    r"|NODE_USE_(ENV_PROXY|SYSTEM_CA)|DO_NOT_TRACK|LANG|LC_(ALL|CTYPE)|TZ"
)
_NAMES_A_FILE = re.compile(r"CERT|CA_BUNDLE|CLIENT_KEY$|CREDENTIALS$|_FILE$|^ANTHROPIC_CONFIG_DIR")


def require(spec: WriterSpec, base: Path) -> None:
    """Raise InputError if `pass_env` or `reads` names what is not there."""
    for name in spec.pass_env:
        if name not in os.environ:
            raise InputError(
                f"The writer's pass_env names {name}, which is not set. Export it, or remove it."
            )
    for typed, path in _reads(spec, base).items():
        if not path.exists():
            raise InputError(
                f"The writer's reads names {typed}, and there is no {path}. Correct or remove it."
            )


def home(scratch: Path) -> Path:
    """The writer's home folder, which starts empty."""
    (scratch / "home").mkdir(exist_ok=True)
    return scratch / "home"


def access(
    assignment: Assignment,
    program: Program,
    scratch: Path,
    tree: Path,
    *,
    own: Mapping[str, str],
    sign_in: Mapping[str, str] = {},
    also: Sequence[Path] = (),
    tools: Sequence[Path] = (),
) -> launcher.Access:
    """`own` are variables from the harness and the plan. `sign_in` and `also` are the user's.

    `tools` go first on PATH. Raises InputError if a setting would open the tests or the record.
    """
    spec, subject, base = assignment.spec, assignment.subject, assignment.base
    given = {k: v for k, v in os.environ.items() if FOR_EVERY_WRITER.fullmatch(k)} | dict(sign_in)
    files = [Path(v) for k, v in given.items() if _NAMES_A_FILE.search(k) and os.path.isabs(v)]
    passed = {name: os.environ[name] for name in spec.pass_env}
    redaction.watch(sign_in)
    redaction.watch(passed, whatever_their_names=True)

    tests = sandbox.access(subject, scratch, tree)
    asked = _reads(spec, base) | {str(file): file for file in program.named}
    # An interpreter may have the project installed as editable, which is no part of the writer.
    code = {p for root in subject.private[:1] for f in subject.files for p in (root / f).parents}
    parts = [part for part in program.parts if part.resolve() not in code]
    needed = [*parts, *program.modules, *also, *files]
    closed = sealed.paths(subject, base, [*tests.reads, *needed, *asked.values()])
    for typed, path in asked.items():
        _require_harmless(typed, path.resolve(), closed, sealed.homes(subject, base))
    user = Path.home().resolve()
    needed = [
        path
        for path in needed
        if not user.is_relative_to(real := path.resolve()) and closed.isdisjoint(real.parents)
    ]
    opened = {path.resolve() for path in asked.values()}
    # A `reads` of the home folder, or above it, is the user's to give.
    whole_home = [user] if any(map(user.is_relative_to, opened)) else []
    hidden = [path for path in tests.hidden if path.resolve() not in {*opened, *whole_home}]
    granted = replace(
        tests,
        reads=[*tests.reads, *needed, *asked.values(), *whole_home],
        hidden=[*hidden, *closed, *(sealed.homes(subject, base) - {*whole_home})],
        network=True,
    )
    _link_into(home(scratch), [*needed, *asked.values()])
    for folder in ("tmp", "modules"):
        (scratch / folder).mkdir(exist_ok=True)
    for module in program.modules:  # Python could not list the folder that they are in.
        (scratch / "modules" / module.name).symlink_to(module)
    rights = granted.rights()
    usable = [p for p in map(Path, os.get_exec_path()) if p.is_absolute() and can_read(p, rights)]
    path_folders = [*map(str, [*tools, *program.first_on_path, *usable]), *os.defpath.split(":")]
    variables = given | passed
    if program.modules:
        folders = [str(scratch / "modules"), passed.get("PYTHONPATH")]
        variables["PYTHONPATH"] = os.pathsep.join(filter(None, folders))
    variables |= {
        "PATH": os.pathsep.join(dict.fromkeys(path_folders)),
        "HOME": str(home(scratch)),
        "TMPDIR": str(scratch / "tmp"),
        "PWD": str(tree),
        "GIT_CEILING_DIRECTORIES": str(scratch),
    }
    return replace(granted, variables=variables | dict(own))


def can_read(path: Path, rights: Mapping[Path, Right]) -> bool:
    real = Path(os.path.realpath(path))
    found = (rights[place] for place in (real, *real.parents) if place in rights)
    return next(found, Right.NONE) is not Right.NONE


def enforced(granted: launcher.Access, spec: WriterSpec) -> Confined:
    return Confined(
        by=launcher.confinement().value,
        variables=tuple(sorted(granted.variables)),
        reads=tuple(spec.reads),
    )


def _reads(spec: WriterSpec, base: Path) -> dict[str, Path]:
    return {typed: Path(os.path.abspath(base / os.path.expanduser(typed))) for typed in spec.reads}


def _require_harmless(typed: str, path: Path, closed: set[Path], homes: set[Path]) -> None:
    if path in homes or path == Path("/") or not closed.isdisjoint([path, *path.parents]):
        raise InputError(
            f"The writer may not read {typed}, which would show it the human tests, the mutants "
            "or the record. In its reads and arguments, name only the files that it needs."
        )


def _link_into(new_home: Path, paths: Sequence[Path]) -> None:
    """So that ~/name still leads to what the writer may read there."""
    user = Path.home()
    if user in paths:
        paths = [*paths, *user.iterdir()]
    for path in sorted({p for p in paths if user in p.parents}, key=lambda p: len(p.parts)):
        link = new_home / path.relative_to(user)
        # Below an earlier link lies the user's real folder, where nothing may be made.
        if path.exists() and link.parent.resolve() == link.parent and not os.path.lexists(link):
            link.parent.mkdir(parents=True, exist_ok=True)
            link.symlink_to(path)

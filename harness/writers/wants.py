"""Tells a writer that failed for want of a variable or a file, and names the setting for it."""

import contextlib
import os
import re
from collections.abc import Iterator
from pathlib import Path

from harness.processes import launcher
from harness.writers import confining, sealed
from harness.writers.assignment import Assignment
from harness.writers.program import Program, beside, value_of

_LONGEST_SCRIPT = 1_000_000
# A shell sets these for itself, so to mention one shows no want of it.
_OF_ANY_SHELL = {"_", "OLDPWD", "SHLVL", "SHELL", "TERM", "USER", "LOGNAME", "LINES", "COLUMNS"}
_PATH = re.compile(r"""(?<=['"])/[^'"\n]+(?=['"])|(?<![\w.:/-])/[^\s'":,;()]+""")
_SPECIAL = [(), ("dev",), ("proc",)]
_REFUSED = re.compile(r"Permission denied|Read-only file|EACCES|EROFS")
_ABSENT = re.compile(r"No such file|nonexistent|ENOENT")
_SIGNED_OUT = re.compile(
    r"\b40[13]\b.*(error|unauth|forbid)|(error|status|http).*\b40[13]\b|unauthori[sz]ed"
    r"|authenticat|api.?key|credential|not logged in",
    re.I,
)
_LACKS_A_PART = re.compile(r"No module named|Cannot find (module|package)|: (command )?not found")


def remedy(assignment: Assignment, program: Program, granted: launcher.Access, said: str) -> str:
    """`said` is the end of a failed program's own output. Empty where nothing points to a want."""
    withheld = os.environ.keys() - granted.variables.keys() - _OF_ANY_SHELL
    if names := sorted(withheld & set(re.findall(r"\w+", said))):
        return _pass(names)
    if about_a_file := next(_files(assignment, granted, said), ""):
        return about_a_file
    if typed := next(_not_found(assignment, said), ""):
        return f"It finds no {typed}. Name it in writer.command by its path from the plan's folder."
    if assignment.spec.command and (names := sorted(withheld & _mentioned(program))):
        return _pass(names)
    if _SIGNED_OUT.search(said):
        return "If it signs in with a variable or a file, name that in its pass_env or reads."
    if _LACKS_A_PART.search(said):
        return "If that is installed, name its folder in the writer's reads."
    return ""


def _pass(names: list[str]) -> str:
    return f"It is not given ${names[0]}. Give the writer `pass_env: [{', '.join(names)}]`."


def _not_found(assignment: Assignment, said: str) -> Iterator[str]:
    """Those of a command's own words that it says are not there, such as a mistyped script."""
    lines = [line for line in said.splitlines() if _ABSENT.search(line) or "Cannot find" in line]
    for typed in map(value_of, (assignment.spec.command or ())[1:]):
        name = os.path.basename(typed)
        is_said = any(re.search(rf"(?<![\w.-]){re.escape(name)}(?![\w./-])", x) for x in lines)
        is_a_name = "." in name and " " not in typed  # Not a script given to `sh -c`.
        if is_a_name and is_said and not os.path.exists(beside(assignment.base, typed)):
            yield typed


def _files(assignment: Assignment, granted: launcher.Access, said: str) -> Iterator[str]:
    rights, scratch = granted.rights(), granted.writes[0]
    closed = sealed.paths(assignment.subject, assignment.base, granted.reads)
    for line in said.replace(granted.variables["HOME"], str(Path.home())).splitlines()[::-1]:
        for path in map(Path, _PATH.findall(line)):
            real = Path(os.path.realpath(path))
            if real.is_relative_to(scratch) or not closed.isdisjoint([real, *real.parents]):
                continue
            readable = confining.can_read(real, rights) or path.parts[1:2] in _SPECIAL
            if not readable and os.path.exists(path):
                whole = next((p for p in path.parents if os.path.exists(p / "pyvenv.cfg")), path)
                yield f"It may not read {path}. Give the writer `reads: [{whole}]`."
            elif _REFUSED.search(line) or (
                _ABSENT.search(line) and not readable and os.path.isdir(path.parent)
            ):
                yield (
                    f"It may not write {path}. A writer writes only in its workspace, $HOME and "
                    "$TMPDIR, and reads what its reads names."
                )


def _mentioned(program: Program) -> set[str]:
    """The words of a command and of its scripts."""
    texts = list(program.words[1:])
    for file in (Path(program.words[0]), *program.named, *program.modules):
        with contextlib.suppress(OSError, UnicodeError), file.open(encoding="utf-8") as script:
            texts.append(script.read(_LONGEST_SCRIPT))
    return set(re.findall(r"\b[A-Z][A-Z0-9_]+\b", "\n".join(texts)))

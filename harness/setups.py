"""A set-up: the files that a level lays over its workspace, and what each writer makes of them."""

import os
import posixpath
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, islice
from pathlib import Path

from harness.errors import InputError
from harness.ignoring import LIKELY_SECRET, SECRET, Ignored
from harness.model import Files, SetupPart, digest_files

INSTRUCTIONS, SKILL, SUBAGENT = "instructions", "skill", "subagent"
INSTRUCTION_FILES = ("CLAUDE.md", "AGENTS.md", "GEMINI.md")
MOST_FILES = 1000
MOST_MEGABYTES = 20

# Litter, and what is personal. A link to a project's `.claude` brings all of these.
_LEFT_OUT = re.compile(
    r"(.*/)?(\.git(keep|ignore|attributes)?|\.DS_Store|Thumbs\.db|__pycache__|node_modules"
    r"|.*(~|\.sw[op])|CLAUDE\.local\.md|\.claude/(settings\.local\.json|worktrees))"
)
_FOR_AN_AGENT = re.compile(
    r"\.(claude|codex|gemini|agents)/.*|\.mcp\.json|(.*/)?SKILL\.md|(CLAUDE|AGENTS|GEMINI)\.md"
)
# By kind of writer: the files that it loads by itself, as instructions, skills and subagents.
_LOADS = {
    "claude-code": {
        INSTRUCTIONS: r"(.*/)?CLAUDE\.md|AGENTS\.md|\.claude/rules/.*\.md",
        SKILL: r"\.claude/(skills/[^/]+/SKILL|commands/[^/]+)\.md",
        SUBAGENT: r"\.claude/agents/(?!README).*\.md",
    },
    "codex": {
        INSTRUCTIONS: r"AGENTS(\.override)?\.md",
        SKILL: r"\.(agents|codex)/skills/.+/SKILL\.md",
        SUBAGENT: r"\.codex/agents/[^/]+\.toml",
    },
    "gemini": {
        INSTRUCTIONS: r"(.*/)?GEMINI\.md",
        SKILL: r"\.(agents|gemini)/skills/[^/]+/SKILL\.md",
        SUBAGENT: r"\.gemini/agents/(?!_)[^/]+\.md",
    },
    "chat": {INSTRUCTIONS: r"(CLAUDE|AGENTS|GEMINI)\.md"},
}
_SETTINGS = {
    "claude-code": (".claude/settings.json",),
    "codex": (".codex/config.toml",),
    "gemini": (".gemini/settings.json",),
}
_ANY_LOADS = "|".join(
    [pattern for kinds in _LOADS.values() for pattern in kinds.values()]
    + [re.escape(path) for paths in _SETTINGS.values() for path in paths]
)
_OWN_FOLDERS = {
    "claude-code": (".claude/",),
    "codex": (".codex/", ".agents/"),
    "gemini": (".gemini/", ".agents/"),
}
_GIVES_WAY_TO = {
    "claude-code": ("CLAUDE.md", ".claude/CLAUDE.md"),
    "codex": ("AGENTS.override.md",),
}


@dataclass(frozen=True)
class Setup:
    files: Files = field(default_factory=dict)  # Relative to the workspace.
    executable: frozenset[str] = frozenset()

    def __bool__(self) -> bool:
        return bool(self.files)

    def __or__(self, other: "Setup") -> "Setup":
        return Setup({**self.files, **other.files}, self.executable | other.executable)

    @property
    def digest(self) -> str:
        return _digest(self.files)

    def text(self, path: str) -> str:
        return self.files[path].decode("utf-8-sig", "replace").replace("\r\n", "\n")

    def stated(self, path: str, key: str) -> str:
        """A value in a file's front matter. The CLIs accept more than YAML does, so this does."""
        text = self.text(path)
        if not path.endswith(".toml"):
            front = re.match(r"\s*---\s*\n(.*?\n)---", text, re.S)
            text = front[1] if front else ""
        found = re.search(rf"^{key} *[:=](.*(\n[ -].*)*)", text, re.M)
        return re.sub(r"\s#.*", "", found[1]).strip().strip("\"'") if found else ""

    def parts(self, writer: str) -> tuple[SetupPart, ...]:
        """What this kind of writer loads by itself. A command or a folder may be any agent."""
        if writer not in _LOADS:
            return tuple({p.path: p for each in _LOADS for p in self.parts(each)}.values())
        passed_over = any(path in self.files for path in _GIVES_WAY_TO.get(writer, ()))
        return tuple(
            self._part(writer, kind, path)
            for kind, pattern in _LOADS[writer].items()
            for path in sorted(self.files)
            if re.fullmatch(pattern, path) and self.text(path).strip()
            if not (path == "AGENTS.md" and passed_over)
        )

    def _part(self, writer: str, kind: str, path: str) -> SetupPart:
        name, files = path, {path: self.files[path]}
        if kind == SUBAGENT:
            name = self.stated(path, "name")
        elif kind == SKILL and path.endswith("/SKILL.md"):
            folder = posixpath.dirname(path)
            files = {p: content for p, content in self.files.items() if p.startswith(f"{folder}/")}
            stated = "" if writer == "claude-code" else self.stated(path, "name")
            name = stated or posixpath.basename(folder)
        elif kind == SKILL:
            name = Path(path).stem
        return SetupPart(kind=kind, name=name, path=path, digest=_digest(files)[:16])

    def loads_at_start(self, part: SetupPart) -> bool:
        """Otherwise it waits until the agent opens certain files, or the CLI does not list it."""
        if part.kind == INSTRUCTIONS:
            return "/" not in part.path.removeprefix(".claude/")
        hidden = self.stated(part.path, "user-invocable") == "false"
        return not (hidden or self.stated(part.path, "paths"))

    def led_to(self, writer: str, task: str) -> "Setup":
        """The files that this writer loads, and those that they or the task point it to."""
        if writer not in _LOADS:
            return self
        found = {part.path for part in self.parts(writer)}
        found |= self.files.keys() & _SETTINGS.get(writer, ())
        pointers = [task, *map(self.text, found)] if writer != "chat" else []
        skills = tuple(p.removesuffix("SKILL.md") for p in found if p.endswith("/SKILL.md"))
        while pointers:
            text = pointers.pop()
            named = {p for p in self.files.keys() - found if p.startswith(skills) or _in(text, p)}
            found |= named
            pointers += map(self.text, named)
        return Setup({path: self.files[path] for path in found})

    def within_reach(self, writer: str, task: str) -> "Setup":
        """With the documents that an agent may come across, though nothing points to them."""
        if writer == "chat":
            return self.led_to(writer, task)
        own = _OWN_FOLDERS.get(writer, ())
        plain = {
            path: content
            for path, content in self.files.items()
            if not _FOR_AN_AGENT.fullmatch(path)
            or (path.startswith(own) and not re.search(r"/skills/|/SKILL\.md", path))
        }
        return self.led_to(writer, task) | Setup(plain)

    @property
    def system_prompt(self) -> str:
        """For a model with no workspace."""
        texts = (self.text(part.path).strip() for part in self.parts("chat"))
        return "\n\n".join(dict.fromkeys(texts))


def _digest(files: Files) -> str:
    """The same whichever line ends a checkout gave them."""
    return digest_files({path: content.replace(b"\r\n", b"\n") for path, content in files.items()})


def _in(text: str, path: str) -> bool:
    """Whether `text` names this file, or a folder of documents that holds it."""
    folder, name = posixpath.split(path)
    if _FOR_AN_AGENT.fullmatch(path):
        return path in text
    return name in text or (bool(folder) and f"{folder}/" in text)


def _is_loaded(entry: Path, path: str) -> bool:
    """Whether it is, or holds, what some agent loads. Many keep their `.claude` out of git."""
    below = os.walk(entry, followlinks=True)
    paths = (os.path.join(at, name) for at, _, names in below for name in names)
    paths = (path + each.removeprefix(str(entry)) for each in islice(paths, MOST_FILES))
    return any(re.fullmatch(_ANY_LOADS, each) for each in chain([path], paths))


def read(folder: Path) -> Setup:
    """A link counts as what it points to, so a set-up can follow the project's own files."""
    files, executable, size = dict[str, bytes](), set[str](), 0
    try:
        for path, file in _walk(folder.resolve(), "", (), Ignored(folder.resolve())):
            size += file.stat().st_size
            if len(files) >= MOST_FILES or size > MOST_MEGABYTES * 1_000_000:
                raise InputError(
                    f"{folder} has more than {MOST_FILES:,} files or {MOST_MEGABYTES} MB. Keep "
                    "only the agent's instructions, skills, subagents and documents in it."
                )
            files[path] = file.read_bytes()
            if file.stat().st_mode & 0o100:
                executable.add(path)
    except OSError as error:
        raise InputError(f"{error.filename}: {error.strerror}. Make it readable.") from error
    return Setup(files, frozenset(executable))


def _walk(
    folder: Path, prefix: str, above: tuple[Path, ...], ignored: Ignored
) -> Iterator[tuple[str, Path]]:
    above = (*above, folder.resolve())
    for entry in sorted(folder.iterdir()):
        path = prefix + entry.name
        if _LEFT_OUT.fullmatch(path):
            continue
        is_named_so = SECRET.fullmatch(entry.name) or LIKELY_SECRET.fullmatch(entry.name)
        is_private = is_named_so or entry in ignored
        if is_private and not _is_loaded(entry, path):
            continue
        if os.path.isfile(entry) and path.isprintable():
            yield path, entry
        elif os.path.isdir(entry) and not any(p.is_relative_to(entry.resolve()) for p in above):
            if is_private or entry.is_symlink():  # The rules for what is in it begin here.
                yield from _walk(entry.resolve(), f"{path}/", above, Ignored(entry.resolve()))
            else:
                yield from _walk(entry, f"{path}/", above, ignored)
        else:
            raise InputError(
                f"{str(entry)!r} is a broken or circular link, a special file or an unprintable "
                "name. Correct or remove it."
            )

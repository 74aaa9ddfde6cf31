"""What a writer's own program is made of, so that confining the writer does not break it."""

import ast
import contextlib
import json
import os
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from harness.parsing import syntax_tree
from harness.plan.writer_specs import PYTHON

_OF_A_PREFIX = ("bin", "lib", "lib64", "pyvenv.cfg", "ssl")  # Not all of it: it may be ~/.local.
_ASK_PYTHON = """
import sys
sys.path[:] = filter(None, sys.path)
import json, os
folders = list(sys.path)
for finder in [m for name, m in sys.modules.items() if name.startswith("__editable__")]:
    folders += [p + end for p in getattr(finder, "MAPPING", {}).values() for end in ("", ".py")]
print("\\n" + json.dumps([sys.executable, [sys.prefix, sys.base_prefix], folders]))
"""
_ASK_NODE = "JSON.stringify([process.execPath, [], []])"


@dataclass
class Program:
    words: list[str]
    parts: list[Path] = field(default_factory=list)  # The files and folders that it must read.
    first_on_path: list[Path] = field(default_factory=list)  # For a `#!/usr/bin/env` line.
    modules: list[Path] = field(default_factory=list)  # Beside a Python script, which imports them.
    named: list[Path] = field(default_factory=list)  # The files that its words name.


def value_of(word: str) -> str:
    """The part of an argument that may name a file: all of it, or what follows `--option=`."""
    return word.partition("=")[2] if word.startswith("-") else word


def beside(base: Path, typed: str) -> Path:
    """With no `..`, which would lead through a folder that a confined writer does not have."""
    file = base.absolute() / os.path.expanduser(typed)
    return Path(os.path.realpath(file.parent), file.name) if ".." in file.parts else file


def examine(words: Sequence[str], base: Path) -> Program:
    """`words` start with the program's absolute path. `base` is where a shim picks its version."""
    program = Program(list(words))
    program.words[0] = _add_executable(program, Path(words[0]), base)
    values = map(value_of, words[1:])
    for file in (Path(value) for value in values if os.path.isabs(value) and os.path.isfile(value)):
        program.named.append(file)
        program.parts += _packages(file)
    for file in (Path(words[0]), *program.named):
        if file.suffix == ".py" or any(PYTHON.fullmatch(Path(w).name) for w in _first_line(file)):
            _add_imports(program, file, file.resolve().parent)
    return program


def _add_executable(program: Program, file: Path, base: Path) -> str:
    """Returns what to run in its place: the interpreter itself, where `file` is a shim."""
    if file in program.parts:
        return str(file)
    program.parts += [file, *_packages(file)]
    if facts := _ask(file, base, tuple(sorted(os.environ.items()))):
        real, prefixes, folders = facts
        program.parts += [Path(prefix, name) for prefix in prefixes for name in _OF_A_PREFIX]
        program.parts += [Path(real), *(Path(each) for each in folders if os.path.isabs(each))]
        return real
    if file.parent.name == "shims":  # A version manager, which finds the program below itself.
        program.parts.append(file.parent.parent)
    if line := _first_line(file):
        names = [word for word in line[1:] if not word.startswith("-") and "=" not in word]
        if Path(line[0]).name != "env":
            _add_executable(program, Path(line[0]), base)
        elif names and (found := shutil.which(names[0])):
            real = _add_executable(program, Path(os.path.abspath(found)), base)
            program.first_on_path.append(Path(real).parent)
    return str(file)


@cache
def _ask(
    file: Path, base: Path, shell: tuple[tuple[str, str], ...]
) -> tuple[str, list[str], list[str]] | None:
    """An interpreter's real program, prefixes and module folders. It runs none of the writer."""
    if PYTHON.fullmatch(file.name):
        question = ["-c", _ASK_PYTHON]
    elif file.name in ("node", "nodejs"):
        question = ["-p", _ASK_NODE]
    else:
        return None
    with contextlib.suppress(OSError, ValueError, subprocess.TimeoutExpired):
        said = subprocess.run(
            [file, *question],
            cwd=base,
            env={name: value for name, value in shell if name != "PYTHONPATH"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=60,
        ).stdout
        real, prefixes, folders = json.loads(said.strip().rpartition(b"\n")[2])
        return real, prefixes, folders
    return None  # Starting it will fail too, and say why.


def _first_line(file: Path) -> list[str]:
    """The words after `#!`."""
    with contextlib.suppress(OSError), file.open("rb") as content:
        if content.read(2) == b"#!":
            return os.fsdecode(content.readline(4096)).split()
    return []


def _packages(file: Path) -> Iterator[Path]:
    """Where node would find what this file requires, and a native install's own helpers."""
    real = file.resolve()
    script = real.suffix in (".js", ".mjs", ".cjs", ".ts") or "node" in _first_line(real)
    for folder in real.parents:
        if folder.name == "node_modules":
            yield folder
        elif script:
            yield from (folder / "node_modules", folder / "package.json")
    if real.parent.name == "bin":
        yield from real.parent.parent.glob(f"{real.name}-*")


def _add_imports(program: Program, file: Path, folder: Path) -> None:
    try:
        nodes = list(ast.walk(syntax_tree(file.read_bytes())))
    except (OSError, SyntaxError):
        return
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += [n.module or "" for n in nodes if isinstance(n, ast.ImportFrom) and not n.level]
    for name in sorted({name.partition(".")[0] for name in names}):
        for module in (folder / f"{name}.py", folder / name):
            sources = [module] if module.is_file() else sorted(module.rglob("*.py"))
            if sources and sources[0].suffix == ".py" and module not in program.modules:
                program.modules.append(module)
                for source in sources:
                    _add_imports(program, source, folder)

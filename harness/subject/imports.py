"""Which of a project's files import which. It reads text, as the syntax may be newer than ours."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from harness.model import Files
from harness.subject.survey import ancestors, within

_STATEMENT = re.compile(
    r"^([ \t]*)(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]*(\([^)]*\)|(?:[^\n#;\\]|\\\n)+)", re.M
)
# Pytest is told of a module's assertions ahead of its import, which may never come.
_QUOTED = re.compile(r"""register_assert_rewrite\([^)]*|["'](\w+(?:\.\w+)*)["']""")


def statements(content: bytes) -> Iterator[tuple[str, bool]]:
    """Each dotted name that may be an imported module, and whether its statement is indented."""
    for indent, origin, names in _STATEMENT.findall(content.decode(errors="replace")):
        for name in re.findall(r"[\w.]+", re.sub(r"#.*|\bas\s+\w+", "", names)) or [""]:
            yield (f"{origin.removesuffix('.')}.{name}" if origin else name), bool(indent)


class Imports:
    def __init__(self, files: Files) -> None:
        self._files = files
        self._named: dict[str, list[str]] = defaultdict(list)
        for path in files:
            if path.endswith(".py"):
                parts = path.removesuffix(".py").removesuffix("/__init__").split("/")
                for depth, folder in enumerate(ancestors(path)):
                    if not depth or within(folder, "__init__.py") not in files:
                        self._named[".".join(parts[depth:])].append(path)

    def module(self, name: str) -> list[str]:
        """The files that a dotted name may stand for."""
        return self._named.get(name, [])

    def reached(
        self,
        start: Iterable[str],
        through: Callable[[str], bool] = lambda path: True,
        *,
        indented: bool = True,
        quoted: bool = False,
    ) -> set[str]:
        """`start`, and all that it imports. `quoted` also follows names in strings."""
        seen = set(start)
        waiting = [path for path in seen if path.endswith(".py")]
        while waiting:
            content = self._files[path := waiting.pop()]
            names = {name for name, inner in statements(content) if indented or not inner}
            names.update(_QUOTED.findall(content.decode(errors="replace")) if quoted else ())
            found = {file for name in names for file in self._resolve(name, path)}
            new = set(filter(through, found - seen))
            seen |= new
            waiting += new
        return seen

    def _resolve(self, name: str, importer: str) -> Iterator[str]:
        dots = len(name) - len(name.lstrip("."))
        parts = name[dots:].split(".")
        if not dots:
            for end in range(1, len(parts) + 1):
                yield from self.module(".".join(parts[:end]))
            return
        folder = within(posixpath.dirname(importer), "../" * (dots - 1))
        for end in range(len(parts) + 1):
            stem = within(folder, "/".join(parts[:end]))
            yield from (p for p in (f"{stem}.py", f"{stem}/__init__.py") if p in self._files)

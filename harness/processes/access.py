"""What a confined process may read, write and reach."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache
from pathlib import Path

_PROGRAMS = ("usr", "bin", "sbin", "lib", "lib32", "lib64", "nix/store")
_SETTINGS = (
    *("alternatives", "fonts", "group", "ld.so.cache", "locale.alias", "localtime", "mime.types"),
    *("passwd", "python3*", "terminfo", "timezone", "*-release", "debian_version"),
    *("gai.conf", "host.conf", "hosts", "nsswitch.conf", "protocols", "services"),
    *("ca-certificates", "crypto-policies", "pki/ca-trust", "pki/tls/cert*"),
    *("pki/tls/openssl.cnf", "ssl/cert*", "ssl/openssl.cnf"),
)
_MOST_LINKS = 40  # As in Linux, which calls more a loop.


class Right(Enum):
    NONE = auto()
    READ = auto()
    WRITE = auto()


@dataclass(frozen=True, kw_only=True)
class Access:
    """The system's programs and harmless settings can always be read. Nothing else exists.

    Paths are files or folders, and links to them are followed. Where one lies inside another, the
    rule for the inner one holds, except that nothing inside `writes` is read-only.
    """

    reads: Sequence[Path] = ()
    writes: Sequence[Path] = ()  # The first is a scratch folder, which may be given a /tmp to hold.
    hidden: Sequence[Path] = ()
    network: bool = False
    variables: Mapping[str, str] = field(default_factory=dict)  # The whole environment.

    def rights(self) -> dict[Path, Right]:
        """Each real path whose right differs from that of the folder above. Outer ones first."""
        asked = {Path.home().resolve(): Right.NONE}
        for paths, right in (
            (self._readable(), Right.READ),
            (self.hidden, Right.NONE),
            (self.writes, Right.WRITE),
        ):
            asked |= {path.resolve(): right for path in paths if path.exists()}
        asked.pop(Path("/"), None)
        rights: dict[Path, Right] = {}
        for path in sorted(asked, key=lambda path: len(path.parts)):
            above, right = right_above(path, rights), asked[path]
            if right is not above and (above, right) != (Right.WRITE, Right.READ) and path.exists():
                rights[path] = right
        return rights

    def links(self) -> set[Path]:
        """The symbolic links on the way to what it may read or write."""
        paths = (path for path in (*self._readable(), *self.writes) if path.exists())
        return {link for path in paths for link in _links_to(path.absolute(), _MOST_LINKS)}

    def _readable(self) -> list[Path]:
        return [*_system(), *([Path("/etc/resolv.conf")] if self.network else []), *self.reads]


def right_above(path: Path, rights: Mapping[Path, Right]) -> Right:
    return next((rights[folder] for folder in path.parents if folder in rights), Right.NONE)


@cache
def _system() -> list[Path]:
    settings = [path for pattern in _SETTINGS for path in sorted(Path("/etc").glob(pattern))]
    return [*(Path("/", name) for name in _PROGRAMS), *settings]


def _links_to(path: Path, most: int) -> Iterator[Path]:
    for step in (path, *path.parents):
        if most and step.is_symlink():
            link = step.parent.resolve() / step.name
            yield link
            yield from _links_to(link.parent / link.readlink(), most - 1)

"""The files that a count's mutants lie in, as they were then.

The record keeps a copy, except for the benchmark. Its libraries are other people's, and run folders
are meant to be committed, so the record keeps only their hashes.
"""

import sys
from pathlib import Path

from harness.errors import InputError
from harness.model import Files, Mutant, digest
from harness.plan import benchmark
from harness.record.results import Count, Settings
from harness.record.store import Store
from harness.subject import release


def keep(sources: Files, settings: Settings, store: Store) -> dict[str, str]:
    """What goes into `Count.sources`."""
    if settings.benchmark:
        return {name: digest(content) for name, content in sorted(sources.items())}
    return store.put_files(sources)


def stored(count: Count) -> list[str]:
    return [] if count.settings.benchmark else list(count.sources.values())


def source_of(mutant: Mutant, count: Count, store: Store) -> bytes:
    key, used = count.sources[mutant.qualified_file], count.settings.benchmark
    if not used:
        return store.get(key)
    # Named by the benchmark that ships, so that a run folder cannot choose what is downloaded.
    known = benchmark.load(used.version).spec.subjects if used.version in benchmark.VERSIONS else {}
    if mutant.subject not in known or not (package := known[mutant.subject].package):
        raise InputError(f"This harness does not have benchmark {used.version}. Upgrade it.")
    file = release.fetch(package, Path(sys.executable), [mutant.file]) / mutant.file
    if not file.is_file() or digest(content := file.read_bytes()) != key:
        raise InputError(
            f"{file} is not the file of {package} that count {count.number} was made on. "
            "Delete that download, and try again."
        )
    return content

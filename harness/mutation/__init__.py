"""Mutants: made once, frozen in a file, and fitted to the subject at every run."""

from harness.model import Files
from harness.mutation import frozen, targets
from harness.mutation.file_format import MAX_BYTES, render
from harness.mutation.frozen import MutantSet
from harness.plan import Plan, typed_file
from harness.record.store import write_durably

__all__ = ["MutantSet", "freeze"]


def freeze(plan: Plan, files: Files, *, again: bool = False, save: bool = True) -> MutantSet:
    """The plan's mutants, generated first if its mutants file is absent, or `again` is set."""
    regions, sources = targets.resolve(plan, files)
    path = plan.mutants_file
    if path.exists():
        file = typed_file.read(path, max_bytes=MAX_BYTES)
        if not again:
            return frozen.fit(file, plan, regions, sources)
        frozen.require_replaceable(file)

    from harness.mutation.generate import generate  # libcst is slow to import.

    content = render(generate(plan, regions, sources))
    file = typed_file.parse(path, content, max_values=MAX_BYTES)
    mutants = frozen.fit(file, plan, regions, sources)
    if save:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_durably(path, content)
    return mutants

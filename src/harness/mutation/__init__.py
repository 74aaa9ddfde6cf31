"""Mutants: made once, frozen in a file, and fitted to the subject at every run."""

from harness.model import Files
from harness.mutation import frozen, targets
from harness.mutation.file_format import render
from harness.mutation.frozen import MutantSet
from harness.plan import Plan
from harness.record.store import write_durably

__all__ = ["MutantSet", "freeze"]


def freeze(plan: Plan, files: Files, *, again: bool = False) -> MutantSet:
    """The plan's mutants, generated first if its mutants file is absent, or `again` is set."""
    regions, sources = targets.resolve(plan, files)
    file = plan.mutants_file
    if again or not file.exists():
        from harness.mutation.generate import generate  # libcst is slow to import.

        content = render(generate(plan, regions, sources))
        file.parent.mkdir(parents=True, exist_ok=True)
        write_durably(file, content)
    return frozen.read(plan, regions, sources)

"""The terms of a plan that was registered in an earlier form."""

from collections.abc import Iterator, Mapping

from harness.migrations import subject_hash
from harness.model import digest_of
from harness.mutation import MutantSet
from harness.plan import Plan
from harness.policy.registration import Change, Terms
from harness.subject.snapshot import Provenance


def migrated(
    old: Terms, new: Terms, plan: Plan, subjects: Mapping[str, Provenance], mutants: MutantSet
) -> tuple[Terms, list[Change]]:
    """`old` as it would be registered today, and the changes that only its own hashes can show."""
    if "subjects" not in old:  # A lone subject's settings once stood at the top.
        lone = {"env": old.get("env", {}), "support": old["support"]}
        old = old | {"subjects": {"": lone}, "subject_of": {}}
    if "files" in old:
        return old, []
    changes = [*_subject_change(old, plan, subjects), *_edit_changes(old, mutants)]
    edits = {
        target: {id: new["mutants"].get(target, {}).get(id) for id in ids}
        for target, ids in old["mutants"].items()
    }
    return {"exclude": []} | old | {"code": {}, "files": {}, "mutants": edits}, changes


def _subject_change(old: Terms, plan: Plan, subjects: Mapping[str, Provenance]) -> Iterator[Change]:
    """Format 1 had one subject, to which others may since have been added."""
    kept = (each.subject for target, each in plan.targets.items() if target in old["targets"])
    name = next(kept, next(iter(subjects)))
    origin = subjects[name].origin
    now = subject_hash.identity(origin.root, plan.parts[name].source, origin.base)[:16]
    if old["subject"] != now:
        why = "it was registered as a whole, so the files that changed cannot be named"
        yield Change(f"subject: {old['subject']} became {now}; {why}", True)


def _edit_changes(old: Terms, mutants: MutantSet) -> Iterator[Change]:
    """Format 1 knew an edit by its line."""
    for target, members in sorted(mutants.by_target.items()):
        for mutant in sorted(members, key=lambda mutant: mutant.id):
            was = old["mutants"].get(target, {}).get(mutant.own_id)
            now = digest_of([mutant.file, mutant.line, mutant.diff])[:8]
            if was not in (None, now):
                yield Change(f"mutant {mutant.id}: edit {was} became {now}", True)

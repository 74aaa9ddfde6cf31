"""The terms of a plan, and which changes to them need a person once results have been seen."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from harness.model import Mutant, digest_of, qualified
from harness.plan import Plan
from harness.record.history import Decided, History, Option, Planned
from harness.wording import listed

Terms = dict[str, Any]

_FIXED = (
    "task",
    "hypothesis",
    "margin",
    "looks",
    "seed",
    "repair",
    "exclude",
)
_SOURCES: Terms = {"sources": ["operators"], "writer of faults": None}  # Unless the terms say.
_FREE = ("name", "budget", "recount")


@dataclass(frozen=True)
class Change:
    text: str  # Pins the new value, so that a decision adopts this change and no later one.
    needs_replan: bool


def terms_of(
    plan: Plan,
    mutants: Mapping[str, Sequence[Mutant]],
    code: Mapping[str, str],
    files: Mapping[str, Mapping[str, str]],
) -> Terms:
    """By target, `code` hashes its own text, and `files` those of its baseline and support."""
    spec = plan.spec
    hypothesis = plan.settings.hypothesis
    terms = spec.model_dump(include={*_FIXED, *_FREE, "replicates", "amendments", "effort_unit"})
    terms |= {
        "subjects": {
            name: {"env": part.source.env, "support": part.source.support}
            for name, part in plan.parts.items()
        },
        "subject_of": plan.settings.subject_of,
        "code": code,
        "files": files,
        "hypothesis": hypothesis and {k: v for k, v in vars(hypothesis).items() if v is not None},
        "exclude": sorted(spec.mutants.exclude),
        "seed": spec.mutants.seed,
        "arms": {"/".join(levels.values()): plan.writer(levels).identity for levels in plan.arms},
        "levels": {
            f"{factor}={name}": level.text
            for factor, levels in spec.factors.items()
            for name, level in levels.items()
        },
        "setups": {f"{f}={name}": setup.digest[:16] for (f, name), setup in plan.setups.items()},
        "targets": {
            name: {"code": target.code, "baseline": target.baseline, "deselect": target.deselect}
            for name, target in plan.targets.items()
        },
        "mutants": {
            target: {
                m.own_id: digest_of([m.file, m.function, m.column, m.diff])[:8] for m in members
            }
            for target, members in mutants.items()
        },
    }
    if plan.fault_files:
        writer = spec.mutants.writer
        terms |= {"sources": spec.mutants.sources, "writer of faults": writer and writer.identity}
    stored: Terms = json.loads(json.dumps(terms))
    return stored


def unadopted(history: History, changes: Sequence[Change]) -> list[str]:
    """Those that need a replan decision, and have none."""
    decisions = history.since(Planned).all(Decided)
    adopted = {text for d in decisions if d.option is Option.REPLAN for text in d.changes}
    return [c.text for c in changes if c.needs_replan and c.text not in adopted]


def lost_tests(target: str, before: Sequence[str] | int, now: Sequence[str]) -> str:
    """The change in words, or nothing. Fewer human tests mean fewer blind spots.

    `before` is only their number where a count did not keep their names.
    """
    if isinstance(before, int):
        gone = f"{len(now)} tests run, where {before} did" if len(now) < before else ""
    else:
        # The names of a test's cases may differ from run to run, so those are only counted.
        was, left = (Counter(test.partition("[")[0] for test in each) for each in (before, now))
        missing = was - left
        names = f"{listed(sorted(missing))} (hash {digest_of(missing)[:8]})"
        gone = f"{missing.total()} of {len(before)} no longer run: {names}" if missing else ""
    return gone and f"human tests of {target}: {gone}"


def changes(old: Terms, new: Terms, applied: int) -> Iterator[Change]:
    """How `new` departs from `old`, of whose amendments so many have been `applied`."""
    old, new = _SOURCES | old, _SOURCES | new
    yield from _subject_changes(old, new)
    yield from dict.fromkeys(_setting_changes(old, new))
    needs_replan = {
        **dict.fromkeys([*_FIXED, *_SOURCES], True),
        **dict.fromkeys(_FREE, False),
        "replicates": _shrinks(old["replicates"], new["replicates"]),
        "amendments": new["amendments"][:applied] != old["amendments"][:applied],
        "effort_unit": new["effort_unit"] is None,  # Its figures may be corrected.
    }
    for key, restricted in needs_replan.items():
        if old[key] != new[key]:
            yield Change(f"{key}: {_show(old[key])} became {_show(new[key])}", restricted)
    for key, noun in (("arms", "writer of arm"), ("levels", "level"), ("targets", "target")):
        for name in sorted(old[key].keys() & new[key].keys()):
            was, now = old[key][name], new[key][name]
            for part in was if key == "targets" else [""]:
                a, b = (was[part], now[part]) if part else (was, now)
                if a != b:
                    label = f"{noun} {name}, {part}" if part else f"{noun} {name}"
                    yield Change(f"{label}: {_show(a)} became {_show(b)}", True)
    for name in sorted(old["levels"].keys() & new["levels"].keys()):
        was, now = (terms.get("setups", {}).get(name, "none") for terms in (old, new))
        if was != now:
            yield Change(f"set-up of level {name}: {was} became {now}", True)
    for key in ("arms", "targets"):
        yield from _members(key, set(old[key]), set(new[key]))
    for target in sorted(old["mutants"].keys() & new["mutants"].keys()):
        was, now = old["mutants"][target], new["mutants"][target]
        yield from _members(f"mutants of {target}", set(was), set(now))
        for id in sorted(id for id in was.keys() & now.keys() if was[id] != now[id]):
            named = qualified(_subject_of(new, target), id)
            yield Change(f"mutant {named}: edit {was[id]} became {now[id]}", True)


def _subject_of(terms: Terms, target: str) -> str:
    return str(terms["subject_of"].get(target, ""))


def _setting_changes(old: Terms, new: Terms) -> Iterator[Change]:
    """Target by target, so that a subject may be added or named, as long as the rest stands."""
    for target in sorted(old["targets"].keys() & new["targets"].keys()):
        before, name = _subject_of(old, target), _subject_of(new, target)
        was, now = old["subjects"][before], new["subjects"][name]
        if before != name:
            text = f"target {target}, subject: {_show(before or None)} became {_show(name or None)}"
            yield Change(text, False)
        for key, restricted in (("support", True), ("env", False)):
            if was[key] != now[key]:
                label = f"{key} of {name}" if name else key
                yield Change(f"{label}: {_show(was[key])} became {_show(now[key])}", restricted)


def _subject_changes(old: Terms, new: Terms) -> Iterator[Change]:
    """Only targets, baselines and support files are terms. Any other file may change freely."""
    by_subject: dict[str, set[str]] = defaultdict(set)
    for target in old["files"].keys() & new["files"].keys():
        texts = by_subject[f"subject {_subject_of(new, target)}".strip()]
        same = {
            key: value == new["targets"][target][key]
            for key, value in old["targets"][target].items()
        }
        if same["code"] and old["code"].get(target) != (now := new["code"].get(target)):
            texts.add(f"{', '.join(new['targets'][target]['code'])} has changed (now {now[:8]})")
        was, now = old["files"][target], new["files"][target]
        # A baseline that the plan names otherwise is reported as that.
        for path in was.keys() | now.keys() if same["baseline"] else was.keys() & now.keys():
            if path not in now:
                texts.add(f"{path} is gone")
            elif was.get(path) != now[path]:
                texts.add(
                    f"{path} {'has changed' if path in was else 'is new'} (now {now[path][:8]})"
                )
    for subject, texts in sorted(by_subject.items()):
        yield from (Change(f"{subject}: {text}", True) for text in sorted(texts))


def _shrinks(old: int | list[int], new: int | list[int]) -> bool:
    """More suites may always be added. Dropping a planned look could stop at a chosen moment."""
    was, now = ([each] if isinstance(each, int) else each for each in (old, new))
    return min(now) < min(was) or max(now) < max(was) or (len(was) > 1 and now[: len(was)] != was)


def _members(what: str, old: set[str], new: set[str]) -> Iterator[Change]:
    for verb, names in (("removed", old - new), ("added", new - old)):
        if names:
            yield Change(f"{what}: {len(names)} {verb}: {_show(sorted(names))}", verb == "removed")


def _show(value: object) -> str:
    text = "none" if value is None else json.dumps(value, ensure_ascii=False, sort_keys=True)
    return text if len(text) <= 200 else f"{text[:160]}... (hash {digest_of(value)[:8]})"

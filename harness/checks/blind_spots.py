"""Check 2: no mutant is caught by the baseline and missed by every model suite.

It also makes blind spots useful: where they gather, why, and what to ask writers for.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from statistics import fmean

from harness.checks.check import Check, Situation, Waiting
from harness.checks.leaks import leak
from harness.model import CAUGHT_LETTERS, Mutant, Problem, Reason, qualified
from harness.record.history import Option
from harness.record.results import Assessment, BlindGroup, BlindSpots, Checks, Count, Verdict
from harness.wording import capped, listed, percent, some

RARE = Fraction(1, 10)
LAST_AMENDMENT = (
    "This is the last amendment. If blind spots remain, the harness stops for a person."
)
_MOST_NAMED = 12


class BlindSpotsCheck(Check[BlindSpots]):
    name = "blind_spots"
    title = "Blind spots"
    blocks = frozenset(Verdict) - {Verdict.DIFFERENT}  # They hide a difference, and make none.
    why_blocked = "only a difference can stand until blind spots are ruled out."

    def run(self, count: Count) -> BlindSpots:
        blind: dict[str, list[str]] = {target: [] for target in count.mutants}
        rare, problems = [], {}
        rows = defaultdict(list)
        for row in count.suites:
            if row.scored:
                rows[row.target].append(row.outcomes)
        for target, mutants in count.mutants.items():
            baseline = count.baselines[target]
            if baseline.problem:
                problems[target] = f"{baseline.problem.reason}: {baseline.problem.detail}"
            elif not baseline.caught and target not in count.exercised:
                problems[target] = "It catches no mutant, so it can reveal no blind spot."
            columns = zip(baseline.outcomes, *rows[target], strict=True)
            for mutant, (by_baseline, *by_suites) in zip(mutants, columns, strict=True):
                catches = sum(map(by_suites.count, CAUGHT_LETTERS))
                if not catches and by_baseline in CAUGHT_LETTERS:
                    blind[target].append(mutant.id)
                elif 0 < catches < RARE * len(by_suites):
                    rare.append(mutant.id)
        ids = tuple(dict.fromkeys(id for found in blind.values() for id in found))
        groups = group(count, blind)
        return BlindSpots(
            passed=not ids and not problems,
            mutants=ids,
            by_target={target: tuple(found) for target, found in blind.items() if found},
            provisional=bool(ids) and not all(row.scored for row in count.suites),
            could_hide=fmean(len(blind[t]) / len(mutants) for t, mutants in count.mutants.items()),
            rarely_caught=tuple(dict.fromkeys(rare)),
            baseline_problems=problems,
            groups=groups,
            proposal=propose(groups, [m for each in count.mutants.values() for m in each]),
        )

    def cause(self, result: BlindSpots, checks: Checks) -> str:
        if result.baseline_problems:
            return (
                f"there are no usable human tests for {listed(list(result.baseline_problems))} to "
                "show what every suite misses"
            )
        if result.provisional:
            return ""
        mutants = some(len(result.mutants), "mutant")
        return (
            f"the human tests catch {mutants} that every model suite misses, which could hide a "
            f"difference of {_points(result)} points"
        )

    def first(self, result: BlindSpots, situation: Situation) -> str:
        run = situation.command("run")
        for target, problem in failing_baselines(situation.count).items():
            if problem.environment or not situation.registered:
                how = "" if problem.environment else f" To mend them, {_how_to_mend(target)}."
                return (
                    f"Mend the human tests of {target} before any suite is written, then {run}. "
                    f"{problem.detail}{how}"
                )
        if not situation.registered and (idle := unusable_baselines(situation.count)):
            return (
                f"The human tests of {idle[0]} catch no mutant, so no suite is written for it. "
                f"Name tests that run it in targets.{idle[0]}.baseline (`harness init --target` "
                f"finds them). If they do run it, raise mutants.sample or remove the target. "
                f"Then {run}."
            )
        return ""

    def remedy(self, result: BlindSpots, situation: Situation) -> str:
        run = situation.command("run")
        if situation.amendment_due:
            return f"Apply the next amendment with {run}."
        return situation.more_suites

    def waiting(self, result: BlindSpots, situation: Situation) -> list[Waiting]:
        waiting = []
        for target, problem in result.baseline_problems.items():
            fault = situation.count.baselines[target].problem
            if situation.registered and not (fault and fault.environment):
                adopt = situation.command.decide(Option.REPLAN)
                proposal = f"{_how_to_mend(target)}, and adopt that with {adopt}."
                waiting.append(Waiting(what=f"baseline/{target}", why=problem, proposal=proposal))
        if only_blind_spots_block(situation.assessment) and not self.remedy(result, situation):
            waiting.append(_no_amendment(result, situation))
        return waiting

    def last_round(self, result: BlindSpots, situation: Situation) -> list[str]:
        amended = situation.count.revision > 1
        unfinished = not situation.assessment.checks.denominator.passed
        return [LAST_AMENDMENT] if amended and unfinished and not situation.amendments_left else []

    def card(self, result: BlindSpots, checks: Checks) -> tuple[str, str]:
        if problems := result.baseline_problems:
            target, why = next(iter(problems.items()))
            others = f" So do those of {listed(list(problems)[1:])}." if len(problems) > 1 else ""
            return "No usable human tests", f"Those of {target} have a problem. {why}{others}"
        if result.passed:
            return "No blind spot", "Whatever the human tests catch, some model suite catches too."
        figure = some(len(result.mutants), "blind spot")
        what = "The human tests catch these mutants, and no model suite does."
        if result.provisional:
            return f"{figure} so far", f"{what} The unscored suites might yet."
        return figure, f"{what} They could hide a difference of {_points(result)} points."

    def lines(self, result: BlindSpots, count: Count, assessment: Assessment) -> list[str]:
        problems = result.baseline_problems
        lines = capped([f"The human tests of {target}: {why}" for target, why in problems.items()])
        headline = f"{len(result.mutants)} caught by the human tests and by no model suite"
        if len(problems) == len(count.baselines) and not result.mutants:
            headline = "cannot be checked without usable human tests"
        if result.provisional:
            headline += " (provisional, while suites are unscored)"
        elif result.mutants:
            headline += f"; they could hide a difference of {_points(result)} points"
        if any(row.scored for row in count.suites):
            lines += capped([describe(count, each) for each in result.groups])
            mutants = {mutant.id: mutant for each in count.mutants.values() for mutant in each}
            lines += capped([mutants[id].summary for id in result.mutants])
        if hint := excludable(count):
            lines.append(hint)
        if rare := result.rarely_caught:
            lines.append(f"Caught by under a tenth of the suites: {', '.join(capped(rare))}")
        return [headline, *lines]


def _points(result: BlindSpots) -> str:
    return percent(result.could_hide).removesuffix("%")


def failing_baselines(count: Count) -> dict[str, Problem]:
    """By target, those that the plan names and that cannot be scored."""
    return {
        target: row.problem
        for target, row in count.baselines.items()
        if row.problem and row.problem.reason is not Reason.MISSING
    }


def unusable_baselines(count: Count) -> list[str]:
    """The targets whose suites are not asked for: their human tests fail, or reveal nothing."""
    idle = [
        target
        for target, row in count.baselines.items()
        if row.scored and not row.caught and target not in count.exercised
    ]
    return [*failing_baselines(count), *idle]


def _how_to_mend(target: str) -> str:
    return (
        f"name tests that pass in targets.{target}.baseline, or list the failing ones under "
        "deselect"
    )


def _no_amendment(result: BlindSpots, situation: Situation) -> Waiting:
    count, command = situation.count, situation.command
    if count.revision > situation.amendments_allowed:
        why = f"They remain after {count.revision - 1} amendments."
        proposal = f"go on with that limit stated, {command.decide(Option.PROCEED)}."
        return Waiting(what="blind spots", why=why, proposal=proposal)
    reasons, steps = [], []
    if not situation.amendments_left:
        reasons.append("The plan has no amendment left.")
        such_as = f', such as "{result.proposal}"' if result.proposal else ""
        steps.append(
            "add a paragraph under `amendments` that asks for the kind of test that is lacking, "
            f"without giving a mutant away{such_as}"
        )
    if situation.raise_looks:
        reasons.append("The plan allows no further batch of suites.")
        steps.append(situation.raise_looks)
    proposal = f"{'; '.join(steps)}; then {command('run')}."
    return Waiting(what="blind spots", why=" ".join(reasons), proposal=proposal)


def only_blind_spots_block(assessment: Assessment) -> bool:
    problems = assessment.checks.blind_spots.baseline_problems
    return assessment.failing == [BlindSpotsCheck.name] and not problems


def group(count: Count, by_target: Mapping[str, Sequence[str]]) -> tuple[BlindGroup, ...]:
    """By function, the one with the most first."""
    found: dict[tuple[str, str, str], dict[bool | None, list[str]]]
    found = defaultdict(lambda: defaultdict(list))
    for target, ids in by_target.items():
        blind, reached = set(ids), count.reached.get(target, {})
        for mutant in count.mutants[target]:
            if mutant.id in blind:
                found[target, mutant.file, mutant.function][reached.get(mutant.id)].append(
                    mutant.id
                )
    groups = (
        BlindGroup(
            target=target,
            file=file,
            function=function,
            unreached=tuple(ids[False]),
            unasserted=tuple(ids[True]),
            unknown=tuple(ids[None]),
        )
        for (target, file, function), ids in found.items()
    )
    return tuple(sorted(groups, key=lambda each: -len(members(each))))


def members(each: BlindGroup) -> tuple[str, ...]:
    return (*each.unreached, *each.unasserted, *each.unknown)


def describe(count: Count, each: BlindGroup) -> str:
    causes = {
        "on lines that no suite ran": each.unreached,
        "on lines that a suite ran, asserting too little": each.unasserted,
        "on lines that may or may not have run": each.unknown,
    }
    said = "; ".join(f"{len(ids):,} {cause}" for cause, ids in causes.items() if ids)
    file = qualified(count.settings.subject_of.get(each.target, ""), each.file)
    return f"{each.function or 'The top level'} in {file}: {said}"


def propose(groups: Sequence[BlindGroup], mutants: Sequence[Mutant]) -> str:
    """An amendment's paragraph. It names functions, and never a line, a value or an edit."""
    needs = {
        "Run every branch{}, with rare inputs, optional arguments and failures too.": [
            each for each in groups if each.unreached or each.unknown
        ],
        "Assert the exact results and effects{}, also at the limits of each input.": [
            each for each in groups if each.unasserted or each.unknown
        ],
    }
    sentences = []
    for sentence, where in needs.items():
        functions = dict.fromkeys(each.function for each in where if each.function)
        names = [f"`{name}`" for name in functions if not leak(name, mutants)][:_MOST_NAMED]
        if where:
            sentences.append(sentence.format(f" of {', '.join(names)}" if names else ""))
    if len({each.target for each in groups}) > 1:
        sentences.append("Of these, keep to the code under test.")
    return " ".join(sentence for sentence in sentences if not leak(sentence, mutants))


def excludable(count: Count) -> str:
    """A sentence on the blind spots that `mutants.exclude` could leave out. Empty if none."""
    kinds = [each for by_mutant in count.kinds.values() for each in by_mutant.values() if each]
    names = sorted({name for each in kinds for name in each})
    return (
        f"Only {listed(names)} change in {some(len(kinds), 'blind spot')}. If those need no "
        f"test, a person can replan with `exclude: [{', '.join(names)}]` under `mutants`."
        if kinds
        else ""
    )

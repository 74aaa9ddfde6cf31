"""Constructed counts, whose suites each catch the first so many mutants."""

from dataclasses import replace
from types import SimpleNamespace

from harness.model import Mutant, Problem, Reason
from harness.record.results import Count, Hypothesis, Recounted, Row, Settings
from harness.stats.verdicts import compare


def checks(denominator=True, blind_spots=True, two_counts=True):
    return SimpleNamespace(**{k: SimpleNamespace(passed=v) for k, v in locals().items()})


def count_of(
    caught,
    *,
    mutants=20,
    baseline=20,
    targets=("t",),
    look=1,
    imported=0,
    file=None,
    witness="w",
    **settings,
):
    """`caught` lists each arm's suites, the same on every target. None is counted as missed.

    Every mutant has a witness, so those that nothing catches leave room for a gap.
    """

    def row(arm, target, replicate, n):
        return Row(
            suite=f"{arm}/{target}/{replicate}",
            arm=arm,
            target=target,
            outcomes=("k" * (n or 0)).ljust(mutants, "s"),
            problem=Problem(reason=Reason.MISSING, detail="") if n is None else None,
            counted_as_missed=n is None,
        )

    def mutant(target, n):
        edit = {"line": n + 1, "column": 0, "find": "a", "replace": "b", "operator": "o"}
        return Mutant(
            id=f"{target}{n}", file=file or f"{target}.py", function="f", witness=witness, **edit
        )

    levels = zip(*(arm.split("/") for arm in caught), strict=True)
    factors = {f: tuple(dict.fromkeys(v)) for f, v in zip(("model", "scope"), levels, strict=False)}
    replicates = max(map(len, caught.values()))
    by_target = {target: tuple(mutant(target, n) for n in range(mutants)) for target in targets}
    ids = {target: tuple(each.id for each in by_target[target]) for target in targets}
    suites = tuple(
        row(arm, target, i, n)
        for arm, each in caught.items()
        for target in targets
        for i, n in enumerate(each)
    )
    baselines = {target: row("baseline", target, 0, baseline) for target in targets}
    return Count(
        number=1,
        revision=1,
        look=look,
        settings=Settings(
            name="x", factors=factors, targets=targets, replicates=replicates, **settings
        ),
        mutants=by_target,
        suites=suites,
        baselines=baselines,
        caught_by_import={target: ids[target][:imported] for target in targets},
        recounted=tuple(
            Recounted(suite=r.suite, mutants=ids[r.target], engine=r.outcomes, plain=r.outcomes)
            for r in (*suites, *baselines.values())
            if not r.problem
        ),
    )


def changed(count, which, **fields):
    """A field may be a function of the row."""

    def change(row):
        return replace(row, **{k: v(row) if callable(v) else v for k, v in fields.items()})

    return replace(count, suites=tuple(change(r) if which(r) else r for r in count.suites))


def only(count, **failing):
    (comparison,) = compare(count, checks(**failing))
    return comparison


def expecting(expect, reference=None, level=None, **within):
    return Hypothesis(
        statement="s",
        factor="model",
        within=within,
        expect=expect,
        level=level,
        reference=reference,
    )

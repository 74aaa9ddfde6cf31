"""Constructed counts, judged by the real checks and statistics."""

from itertools import product

from harness.model import Mutant, Problem, Reason
from harness.record.results import Count, Hypothesis, Recounted, Row, Settings
from harness.stats.verdicts import assess

MUTANTS = 20


def count(caught, *, number=1, revision=1, baseline=10, factors=None, within=None):
    """`caught` gives, by arm, how many of 20 mutants each suite catches; None for no score."""
    factors = factors or {"model": tuple(caught)}
    settings = Settings(
        name="pricing",
        factors=factors,
        targets=("price",),
        replicates=len(next(iter(caught.values()))),
        hypothesis=Hypothesis(
            statement="", factor=next(iter(factors)), within=within or {}, expect="no-difference"
        ),
    )
    suites = tuple(
        _row(f"{arm}/price/{n}", arm, kills, levels=dict(zip(factors, levels, strict=True)))
        for levels in product(*factors.values())
        for arm in ["/".join(levels)]
        for n, kills in enumerate(caught[arm], 1)
    )
    human = _row("baseline/price", "baseline", baseline)
    mutants = tuple(
        Mutant(
            id=f"m{n}",
            file="a.py",
            line=1,
            column=0,
            find="a",
            replace=f"b{n}",
            operator="x",
            witness="w",
        )
        for n in range(MUTANTS)
    )
    ids = tuple(mutant.id for mutant in mutants)
    made = Count(
        number=number,
        revision=revision,
        settings=settings,
        mutants={"price": mutants},
        suites=suites,
        baselines={"price": human},
        recounted=tuple(
            Recounted(suite=row.suite, mutants=ids, engine=row.outcomes, plain=row.outcomes)
            for row in (*suites, human)
            if row.scored
        ),
    )
    return made, assess(made)


def _row(suite, arm, kills, **fields):
    if kills is None:
        fields["problem"] = Problem(reason=Reason.FAILS_ON_CLEAN, detail="It fails.")
    outcomes = "u" * MUTANTS if kills is None else ("k" * kills).ljust(MUTANTS, "s")
    return Row(suite=suite, arm=arm, target="price", outcomes=outcomes, **fields)


UNSCORED = count({"cheap": [12, 14, None], "dear": [13, 13, 13]})
BLIND = count({"cheap": [8, 9, 8], "dear": [8, 9, 8]})
INCONCLUSIVE = count({"cheap": [12, 14, 11], "dear": [13, 13, 14]})
EQUIVALENT = count({"cheap": [12] * 80, "dear": [12] * 80})
DIFFERENT = count({"cheap": [4] * 30, "dear": [18] * 30})

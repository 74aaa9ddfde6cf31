"""The CPU time of the statistics of one count of 1,000 constructed suites, in several shapes.

    python benchmarks/assessment.py

Exits 1 if a shape takes over 5 s. The first includes importing numpy and scipy.
"""

import random
import sys
import time
from itertools import product

from harness.model import Mutant, Problem, Reason
from harness.record.results import Count, Recounted, Row, Settings
from harness.stats.verdicts import assess

LIMIT_SECONDS = 5
SUITES = 1000
MUTANTS = 200
SHAPES = (  # The levels of each factor, the targets, and the share of suites counted as missed.
    ((2,), 1, 0),
    ((2,), 25, 0),
    ((2,), 500, 0),
    ((2, 2), 50, 0),
    ((5, 5), 4, 0),
    ((5,), 200, 0),
    ((10,), 1, 0),
    ((10,), 1, 0.03),
    ((10,), 10, 0.03),
    ((10,), 100, 0),
    ((20,), 10, 0),
    ((25,), 40, 0),
)


def count_of(levels, n_targets, missed):
    """All levels are alike, which is slowest: likeness is tested again on stricter scores."""
    rng = random.Random(1)
    factors = {f"f{f}": tuple(f"l{i}" for i in range(n)) for f, n in enumerate(levels)}
    targets = tuple(f"t{i}" for i in range(n_targets))
    arms = ["/".join(each) for each in product(*factors.values())]
    replicates = SUITES // (len(arms) * n_targets)

    def row(arm, target, replicate):
        names = {"suite": f"{arm}/{target}/{replicate}", "arm": arm, "target": target}
        if rng.random() < missed:
            problem = Problem(reason=Reason.FAILS_ON_CLEAN, detail="")
            return Row(**names, outcomes="s" * MUTANTS, problem=problem, counted_as_missed=True)
        unsure = "".join(rng.choices("ks", k=MUTANTS // 4))
        return Row(**names, outcomes=("k" * (MUTANTS // 2) + unsure).ljust(MUTANTS, "s"))

    def mutant(target, n):
        edit = {"line": n + 1, "column": 0, "find": "a", "replace": "b", "operator": "name"}
        return Mutant(id=f"{target}-{n}", file=f"{target}.py", **edit)

    human = ("k" * (MUTANTS // 2)).ljust(MUTANTS, "s")
    suites = tuple(row(*slot) for slot in product(arms, targets, range(replicates)))
    baselines = {
        t: Row(suite=f"baseline/{t}", arm="baseline", target=t, outcomes=human) for t in targets
    }
    sampled = (0, MUTANTS - 1)
    return Count(
        number=1,
        revision=1,
        settings=Settings(name="timed", factors=factors, targets=targets, replicates=replicates),
        mutants={target: tuple(mutant(target, n) for n in range(MUTANTS)) for target in targets},
        suites=suites,
        baselines=baselines,
        recounted=tuple(
            Recounted(
                suite=each.suite,
                mutants=tuple(f"{each.target}-{n}" for n in sampled),
                engine=(letters := "".join(each.outcomes[n] for n in sampled)),
                plain=letters,
            )
            for each in (*suites, *baselines.values())
            if not each.problem
        ),
    )


def main():
    print("| Levels | Targets | Counted as missed | Comparisons | CPU seconds |")
    print("|---|---|---|---|---|")
    slowest = 0
    for levels, targets, missed in SHAPES:
        count = count_of(levels, targets, missed)
        start = time.process_time()
        assessment = assess(count)
        seconds = time.process_time() - start
        if assessment.failing:
            raise RuntimeError(f"{assessment.failing} failed, so the statistics were not timed.")
        slowest = max(slowest, seconds)
        shape, pairs = " x ".join(map(str, levels)), len(assessment.comparisons)
        print(f"| {shape} | {targets} | {missed:.0%} | {pairs:,} | {seconds:.1f} |", flush=True)
    return 1 if slowest > LIMIT_SECONDS else 0


if __name__ == "__main__":
    sys.exit(main())

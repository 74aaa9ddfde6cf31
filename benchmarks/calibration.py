"""How often the verdicts are wrong, and how many suites they need, on simulated suites.

    python benchmarks/calibration.py [worst-case] [no-worse] [equal] [price] [needed]

Prints the tables of docs/statistics.md, or those named. Exits 1 if a rate that should be at most 5%
is above it by more than three standard errors. The formulas are restated over arrays for speed;
tests/stats holds them equal to the product's.
"""

import sys
from collections import defaultdict
from dataclasses import replace
from functools import partial
from itertools import product
from zlib import crc32

import numpy as np
from scipy.special import ndtri, stdtrit
from scipy.stats import binom

from harness.stats import power, typical
from harness.stats.forecast import POWER, fewest
from harness.stats.intervals import TARGETS_TO_GENERALISE, WIDEST_VARIANCE
from harness.stats.questions import ERROR_RATE, alpha_for

MARGIN = 0.10
ROUNDING = typical.TOLERANCE  # Or 0.6 - 0.5 would lie inside the margin.
MUTANTS = (8, 50, 300)
AGAIN = 10  # The worst of many estimates is too high, so it is made again with more runs.


# A kind of writer is a function from (mutants, mean score) to the chance of catching each number
# of mutants, so that its true mean is exact.


def varying(mutants, mean, *, unsure):
    """All but `unsure` mutants are caught always or never."""
    always = int(np.clip(round(mean * mutants - unsure / 2), 0, mutants - unsure))
    chance = np.clip((mean * mutants - always) / unsure, 0, 1)
    return binom.pmf(np.arange(mutants + 1) - always, unsure, chance)


def flat(mutants, mean):
    return varying(mutants, mean, unsure=1)


def mild(mutants, mean):
    return varying(mutants, mean, unsure=mutants // 4)


def blocks(mutants, mean, *, count=8):
    """The mutants of a block are caught or missed together."""
    chances = np.ones(1)
    for block in np.array_split(np.arange(mutants), count):
        chances = np.convolve(chances, [1 - mean, *[0] * (len(block) - 1), mean])
    return chances


def sometimes(score, rate, otherwise):
    """A share of suites score 0, or 1."""

    def writer(mutants, mean):
        chances = (1 - rate) * otherwise(mutants, (mean - rate * score) / (1 - rate))
        chances[score * mutants] += rate
        return chances

    return writer


binary = partial(blocks, count=1)
SCENARIOS = {  # A, B, and B's mean scores. A's are the same, or higher by the margin.
    "Flat": (flat, flat, (0.5, 0.9)),
    "Mild": (mild, mild, (0.5, 0.8)),
    "Blocks": (blocks, blocks, (0.5, 0.8)),
    "Unequal": (flat, blocks, (0.5, 0.8)),
    "Ceiling": (flat, blocks, (0.9,)),
    "Failures, 5%": (flat, sometimes(0, 0.05, flat), (0.5, 0.9)),
    "Failures, 10%": (flat, sometimes(0, 0.10, flat), (0.5, 0.9)),
    "Failures, 20%": (flat, sometimes(0, 0.20, flat), (0.5, 0.8)),
    "Noisy failures": (mild, sometimes(0, 0.10, mild), (0.5, 0.8)),
    "Binary": (binary, binary, (0.5, 0.8)),
    "Tails": (sometimes(1, 0.10, flat), sometimes(0, 0.10, flat), (0.5, 0.8)),
}


EQUAL_WRITERS = {
    "Flat": flat,
    "Mild": mild,
    "Blocks": blocks,
    "Failures, 10%": sometimes(0, 0.10, flat),
    "Noisy failures": sometimes(0, 0.10, mild),
    "Binary": binary,
}


def draw(random, writer, mutants, mean, shape):
    chances, scores = writer(mutants, mean), np.arange(mutants + 1) / mutants
    if not np.isclose(chances @ scores, mean):
        raise ValueError(f"This writer cannot average {mean} on {mutants} mutants.")
    possible = chances > 0
    return random.choice(scores[possible], size=shape, p=chances[possible])


def draw_both(writers, mutants, mean, truth, shape, part=0):
    """A's scores and B's. The seed follows from the rest, so each table stands alone."""
    random = np.random.default_rng(crc32(repr((mutants, mean, truth, shape, part)).encode()))
    means = mean + truth, mean
    return [draw(random, w, mutants, m, shape) for w, m in zip(writers, means, strict=True)]


class Experiments:
    """Many experiments at once, from scores indexed by run, target and replicate."""

    def __init__(self, a, b):
        self.scores = a, b
        self.runs, self.targets, self.n = a.shape
        self.a, self.b = a.mean(axis=2), b.mean(axis=2)
        self.difference = (self.a - self.b).mean(axis=1)
        if self.n > 1:
            self.shares = np.hstack([a.var(axis=2, ddof=1), b.var(axis=2, ddof=1)]) / self.n
            self.error = np.sqrt(self.shares.sum(axis=1)) / self.targets
        elif self.targets >= TARGETS_TO_GENERALISE:
            self.error = (self.a - self.b).std(axis=1, ddof=1) / np.sqrt(self.targets)
        else:
            self.error = np.sqrt(2 * WIDEST_VARIANCE / self.targets)

    def worst_case(self, p):
        rare = 2 * (1 - p ** (1 / (2 * self.targets * self.n)))
        down, up = (
            guard / 2 + np.sqrt(guard**2 / 4 + (ndtri(1 - p) * self.error) ** 2)
            for guard in (
                rare * np.maximum(self.a, 1 - self.b).max(axis=1),
                rare * np.maximum(1 - self.a, self.b).max(axis=1),
            )
        )
        return np.clip([self.difference - down, self.difference + up], -1, 1)

    def welch(self, p):
        weights = (self.shares**2).sum(axis=1) / (self.n - 1)
        total = self.shares.sum(axis=1) ** 2
        freedom = np.divide(total, weights, out=np.ones_like(total), where=weights > 0)
        width = stdtrit(freedom, 1 - p) * self.error
        return np.clip([self.difference - width, self.difference + width], -1, 1)

    def typical_side(self, shift, alpha):
        """1 where the typical interval lies above `shift`, -1 where below, and otherwise 0."""
        sizes = ((self.n, self.n),) * self.targets
        moves, _ = typical.relabellings(sizes)
        tail = typical.tail_size(sizes, alpha) - (typical.relabelling_count(sizes) - 1 - len(moves))
        if tail < 1:
            return np.zeros(self.runs, int)
        a, b = self.scores
        # Every score and shift here is a whole number of 600ths, which float32 adds exactly.
        units = np.rint(600 * np.concatenate([a - shift, b], axis=2)).reshape(self.runs, -1)
        moves, sides = moves.T.astype(np.float32), []
        for some in np.array_split(units.astype(np.float32), 1 + self.runs // 100):
            sums = some @ moves
            above = [np.count_nonzero(row) < tail for row in sums <= 0]
            below = [np.count_nonzero(row) < tail for row in sums >= 0]
            sides.append(np.array(above, int) - np.array(below, int))
        return np.concatenate(sides)

    def equivalent(self, alpha):
        return inside(self.worst_case(alpha))

    def different(self, alpha):
        """By either interval. Equivalence would come first, unless it is withheld."""
        return misses(self.worst_case(alpha / 2), 0) | (self.typical_side(0, alpha) != 0)

    def better(self, alpha):
        """Whether A is shown to catch more than B."""
        return (self.worst_case(alpha / 2)[0] > ROUNDING) | (self.typical_side(0, alpha) > 0)

    def no_worse(self, alpha, first):
        """Whether A, or else B, is shown to be no worse. Withholding could only make this rarer."""
        low, high = self.worst_case(alpha)
        return (-low if first else high) < MARGIN - ROUNDING

    def close(self, alpha):
        return (self.typical_side(-MARGIN, alpha) > 0) & (self.typical_side(MARGIN, alpha) < 0)


def inside(intervals):
    return np.abs(intervals).max(axis=0) < MARGIN - ROUNDING


def misses(intervals, truth):
    return (truth < intervals[0] - ROUNDING) | (truth > intervals[1] + ROUNDING)


def rate(result, writers, mutants, mean, truth, targets, looks, runs):
    """The share of runs that have this result at any look. `looks` lists their replicates."""
    found = []
    for part in range(0, runs, 5000):  # Bounds the memory.
        shape = min(5000, runs - part), targets, max(looks)
        a, b = draw_both(writers, mutants, mean, truth, shape, part)
        alpha = alpha_for(1, len(looks))
        found.append(np.any([result(Experiments(a[..., :n], b[..., :n]), alpha) for n in looks], 0))
    return np.concatenate(found).mean()


def standard_error(share, runs):
    return (share * (1 - share) / runs) ** 0.5


def shown(share, runs):
    return f"{100 * share:.1f} ± {100 * standard_error(share, runs):.1f}"


def too_high(share, runs):
    return share > ERROR_RATE + 3 * standard_error(ERROR_RATE, runs)


def print_table(title, head, rows):
    print(f"{title}\n")
    for row in (head, ["---"] * len(head), *rows):
        print("| " + " | ".join(row) + " |", flush=True)
    print()


def worst_case_table():
    """False `equivalent`, at a true difference of exactly the margin."""
    designs = {
        "one look": [(3,), (5,), (10,), (30,)],
        "three looks": [(3, 10, 30)],
        "one suite per target": [(1,)],
    }
    runs = {1: 8000, 5: 4000, 30: 2000, 100: 2000}
    screened = defaultdict(list)
    for name, (*writers, means) in SCENARIOS.items():
        for mean, mutants, targets in product(means, MUTANTS, runs):
            most = 30 if targets < 100 else 1
            a, b = draw_both(writers, mutants, mean, MARGIN, (runs[targets], targets, most))
            by_size = {
                n: Experiments(a[..., :n], b[..., :n]) for n in (1, 3, 5, 10, 30) if n <= most
            }
            for kind, each in designs.items():
                for looks in (looks for looks in each if max(looks) <= most):
                    alpha = alpha_for(1, len(looks))
                    share = np.any([by_size[n].equivalent(alpha) for n in looks], 0).mean()
                    case = name, mutants, mean, looks
                    screened[kind, targets].append((share, case))
                    if kind == "one look":
                        share = inside(by_size[looks[0]].welch(alpha)).mean()
                        screened["Welch", targets].append((share, case))

    def again(kind, targets):
        """The highest of the three worst cases, each simulated anew."""
        result = (lambda e, p: inside(e.welch(p))) if kind == "Welch" else Experiments.equivalent
        more = AGAIN * runs[targets]
        return max(
            (rate(result, SCENARIOS[name][:2], mutants, mean, MARGIN, targets, looks, more), more)
            for _, (name, mutants, mean, looks) in sorted(screened[kind, targets])[-3:]
        )

    found = {key: again(*key) for key in screened}
    print_table(
        "False equivalent, in percent, in the worst scenario:",
        ["Targets", *map(str, runs)],
        [
            [kind, *(shown(*found[kind, t]) if (kind, t) in found else "" for t in runs)]
            for kind in (*designs, "Welch")
        ],
    )
    return not any(too_high(*each) for (kind, _), each in found.items() if kind != "Welch")


def no_worse_table():
    """False `no-worse`, of a level that is exactly the margin behind: as A's kind, or as B's."""
    designs = [(1, (10,)), (1, (30,)), (1, (80,)), (5, (3,)), (5, (30,)), (30, (1,)), (30, (10,))]
    designs += [(100, (1,)), (5, (3, 10, 30))]
    runs, rows, fine = 2000, [], True
    for name, (*writers, means) in SCENARIOS.items():

        def wrong(case, runs, writers=writers):
            first, mutants, mean, (targets, looks) = case
            result, truth = partial(Experiments.no_worse, first=first), MARGIN * (-1) ** first
            return rate(result, writers, mutants, mean, truth, targets, looks, runs)

        cases = sorted(
            product((True, False), MUTANTS, means, designs), key=partial(wrong, runs=runs)
        )
        share, (*_, (targets, looks)) = max((wrong(c, AGAIN * runs), c) for c in cases[-3:])
        rows.append([name, shown(share, AGAIN * runs), str(targets), ", ".join(map(str, looks))])
        fine &= not too_high(share, AGAIN * runs)
    head = ["Scenario", "False no-worse", "Targets", "Replicates at each look"]
    print_table("False no-worse, in percent, in the worst design:", head, rows)
    return fine


def equal_table():
    """False `different` and false `better`, when both levels are the same writer."""
    designs = (1, (4,)), (1, (10,)), (1, (30,)), (8, (1,)), (5, (3,)), (30, (1,)), (8, (1, 2, 4))
    runs, rows, fine = 1000, [], True
    for targets, looks in designs:

        def wrong(name, mutants, runs, result=Experiments.different, targets=targets, looks=looks):
            writers = [EQUAL_WRITERS[name]] * 2
            return rate(result, writers, mutants, 0.5, 0, targets, looks, runs)

        cases = sorted(product(EQUAL_WRITERS, (8, 300)), key=lambda case: wrong(*case, runs))
        share, name = max((wrong(name, size, AGAIN * runs), name) for name, size in cases[-2:])
        better = wrong(*cases[-1], AGAIN * runs, Experiments.better)
        rates = [shown(each, AGAIN * runs) for each in (share, better)]
        rows.append([str(targets), ", ".join(map(str, looks)), *rates, name])
        fine &= not too_high(max(share, better), AGAIN * runs)
    head = ["Targets", "Replicates at each look", "Different", "Better", "Worst writer"]
    print_table("False verdicts for equal writers, in percent:", head, rows)
    return fine


def price_table():
    """What the typical interval says of writers that are not the same. No rate is promised."""
    designs, runs = ((1, (4,)), (1, (10,)), (8, (1,)), (5, (3,))), 1000

    def worst(result, writers, means, truth):
        def share(case, runs):
            mean, (targets, looks) = case
            return rate(result, writers, 300, mean, truth, targets, looks, runs)

        case = max(product(means, designs), key=lambda case: share(case, runs // 2))
        return shown(share(case, 4 * runs), 4 * runs)

    print_table(
        "The price, in percent, in the worst of the small designs:",
        ["Scenario", "Different, with equal means", "Close, with means a margin apart"],
        [
            [
                name,
                worst(Experiments.different, (a, b), means, 0),
                worst(Experiments.close, (a, b), means, MARGIN),
            ]
            for name, (a, b, means) in SCENARIOS.items()
            if a is not b and name != "Ceiling"
        ],
    )
    return True


def needed_table():
    """Suites per arm and target for 80% power, with 50 mutants and three looks."""
    sizes, runs, alpha = (
        (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 60, 80),
        1000,
        alpha_for(1, 3),
    )
    mean = 0.6  # Of the weaker writer.
    cases = [("Mild", gap, "different") for gap in (0.05, 0.10, 0.20)]
    cases += [("Mild", 0, "close"), ("Mild", 0, "equivalent")]
    cases += [("Blocks", 0.20, "different"), ("Noisy failures", 0.10, "different")]

    def simulated(name, gap, result, targets):
        for n in sizes:
            a, b = draw_both(SCENARIOS[name][:2], 50, mean, gap, (runs, targets, n))
            if getattr(Experiments(a, b), result)(alpha).mean() >= POWER:
                return str(n)
        return f"over {sizes[-1]}"

    def forecast(name, gap, result, targets):
        scores, means = np.arange(51) / 50, (mean + gap, mean)
        noise = sum(
            w(50, m) @ (scores - m) ** 2 for w, m in zip(SCENARIOS[name], means, strict=False)
        )
        design = power.planned(targets, 0, alpha=alpha, margin=MARGIN)
        design = replace(design, difference=gap, noise=noise, room=(mean + gap, mean))
        grown = design.grown
        return str(fewest(lambda n: getattr(grown(n).chances(grown(n).error), result) >= POWER))

    print_table(
        "Suites per arm and target, on 1 / 5 / 30 targets:",
        ["Scenario", "To show", "Simulated", "Forecast"],
        [
            [
                name,
                f"{gap * 100:g} points" if gap else result,
                *(
                    " / ".join(how(name, gap, result, t) for t in (1, 5, 30))
                    for how in (simulated, forecast)
                ),
            ]
            for name, gap, result in cases
        ],
    )
    return True


TABLES = {
    "worst-case": worst_case_table,
    "no-worse": no_worse_table,
    "equal": equal_table,
    "price": price_table,
    "needed": needed_table,
}


if __name__ == "__main__":
    fine = [TABLES[name]() for name in sys.argv[1:] or TABLES]
    sys.exit(0 if all(fine) else 1)

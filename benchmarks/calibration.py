"""How often the verdicts are wrong, on simulated suites whose true difference is known.

    python benchmarks/calibration.py

Prints the tables of docs/statistics.md, and exits 1 if a rate is above 5% by more than three
standard errors. The formulas are restated over arrays for speed; tests/stats holds them equal to
the product's.
"""

import sys
from collections import defaultdict
from functools import partial
from itertools import product

import numpy as np
from scipy.special import ndtri, stdtrit
from scipy.stats import binom

from harness.stats.questions import ERROR_RATE, alpha_for

SEED = 1
MARGIN = 0.10
ROUNDING = 1e-9  # Or 0.6 - 0.5 would lie inside the margin, and count against Welch.
REPLICATES = (3, 5, 10, 30)
LOOKS = (3, 10, 30)  # The replicates in hand at each of three looks.
MUTANTS = (8, 50, 300)
RUNS_BY_TARGETS = {1: 20_000, 5: 10_000, 30: 5_000}
METHODS = ("harness", "Welch", "harness, three looks")
ERRORS = ("false equivalent", "false different", "interval misses")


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


class Experiments:
    """Many experiments at once, from scores indexed by run, target and replicate."""

    def __init__(self, a, b):
        _, self.targets, self.n = a.shape
        self.a, self.b = a.mean(axis=2), b.mean(axis=2)
        self.shares = np.hstack([a.var(axis=2, ddof=1), b.var(axis=2, ddof=1)]) / self.n
        self.difference = (self.a - self.b).mean(axis=1)
        self.error = np.sqrt(self.shares.sum(axis=1)) / self.targets

    def guarded(self, p):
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


def verdicts(interval_at, alpha):
    """Which runs are `equivalent`, which are `different`, and their intervals."""
    (inner_low, inner_high), (low, high) = interval_at(alpha), interval_at(alpha / 2)
    equivalent = (inner_low > ROUNDING - MARGIN) & (inner_high < MARGIN - ROUNDING)
    return equivalent, ~equivalent & ((low > ROUNDING) | (high < -ROUNDING)), (low, high)


def mistakes(interval_at, alpha, truth):
    equivalent, different, (low, high) = verdicts(interval_at, alpha)
    found = {"interval misses": (truth < low - ROUNDING) | (truth > high + ROUNDING)}
    return found | ({"false equivalent": equivalent} if truth else {"false different": different})


def draw(random, writer, mutants, mean, shape):
    chances, scores = writer(mutants, mean), np.arange(mutants + 1) / mutants
    if not np.isclose(chances @ scores, mean):
        raise ValueError(f"This writer cannot average {mean} on {mutants} mutants.")
    possible = chances > 0
    return random.choice(scores[possible], size=shape, p=chances[possible])


def simulate(runs_by_targets=RUNS_BY_TARGETS):
    """The worst rate of each error, by scenario, number of targets, method and error."""
    random = np.random.default_rng(SEED)
    worst = defaultdict(float)
    for name, (writer_a, writer_b, means) in SCENARIOS.items():
        print(name, file=sys.stderr)
        for mean, truth, mutants, targets in product(means, (0, MARGIN), MUTANTS, runs_by_targets):
            shape = runs_by_targets[targets], targets, max(REPLICATES)
            a = draw(random, writer_a, mutants, mean + truth, shape)
            b = draw(random, writer_b, mutants, mean, shape)
            by_size = {n: Experiments(a[..., :n], b[..., :n]) for n in REPLICATES}
            looks = [mistakes(by_size[n].guarded, alpha_for(1, len(LOOKS)), truth) for n in LOOKS]
            at_any_look = {e: np.any([look[e] for look in looks], axis=0) for e in looks[0]}
            trials = [("harness, three looks", at_any_look)]
            for each in by_size.values():
                trials.append(("harness", mistakes(each.guarded, ERROR_RATE, truth)))
                trials.append(("Welch", mistakes(each.welch, ERROR_RATE, truth)))
            for method, found in trials:
                for error, wrong in found.items():
                    key = name, targets, method, error
                    worst[key] = max(worst[key], wrong.mean())
    return worst


def standard_error(runs):
    return (ERROR_RATE * (1 - ERROR_RATE) / runs) ** 0.5


def print_table(head, rows):
    for row in (head, ["---"] * len(head), *rows):
        print("| " + " | ".join(row) + " |")
    print()


def main():
    worst = simulate()

    def rate(method, error, scenarios=SCENARIOS, targets=RUNS_BY_TARGETS):
        return f"{100 * max(worst[s, t, method, error] for s in scenarios for t in targets):.1f}"

    print("Worst case in percent, for 1 / 5 / 30 targets:\n")
    print_table(
        ["Method", *(error.capitalize() for error in ERRORS)],
        [
            [m, *(" / ".join(rate(m, e, targets=[t]) for t in RUNS_BY_TARGETS) for e in ERRORS)]
            for m in METHODS
        ],
    )
    columns = list(product(ERRORS[:2], METHODS[:2]))
    print_table(
        ["Scenario", *(f"{error.capitalize()}, {method}" for error, method in columns)],
        [[name, *(rate(m, e, scenarios=[name]) for e, m in columns)] for name in SCENARIOS],
    )
    errors = " / ".join(f"{100 * standard_error(runs):.2f}" for runs in RUNS_BY_TARGETS.values())
    print(f"Standard error of a rate of 5%: {errors} points.")
    too_high = {
        (name, targets, method, error): found
        for (name, targets, method, error), found in worst.items()
        if method != "Welch" and found > ERROR_RATE + 3 * standard_error(RUNS_BY_TARGETS[targets])
    }
    for key, found in too_high.items():
        print(f"Too high: {found:.1%} for {key}")
    return 1 if too_high else 0


if __name__ == "__main__":
    sys.exit(main())

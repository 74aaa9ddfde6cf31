"""The simulation restates the formulas over arrays. These hold it to the product's."""

import runpy
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from harness.stats.hypotheses import ahead
from harness.stats.intervals import Contrast
from harness.stats.typical import excludes_zero, lies_inside, typical_interval
from harness.stats.verdicts import _Scores

calibration = SimpleNamespace(
    **runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "calibration.py"))
)


@pytest.mark.parametrize("scenario", ["Flat", "Mild", "Blocks", "Noisy failures", "Binary"])
@pytest.mark.parametrize(
    ("targets", "n", "gap"), [(1, 5, 0.1), (3, 1, 0.1), (9, 1, 0.05), (5, 3, 0), (2, 30, 0.05)]
)
def test_the_simulation_gives_the_products_intervals_and_results(scenario, targets, n, gap):
    *writers, means = calibration.SCENARIOS[scenario]
    a, b = calibration.draw_both(writers, 50, means[-1], gap, (4, targets, n))
    experiments, alpha, margin = calibration.Experiments(a, b), 0.02, calibration.MARGIN
    intervals = experiments.worst_case(alpha / 2).T
    results = [
        experiments.equivalent(alpha),
        experiments.different(alpha),
        experiments.close(alpha),
        experiments.better(alpha),
        experiments.no_worse(alpha, first=True),
        experiments.no_worse(alpha, first=False),
    ]
    for run, simulated in enumerate(np.transpose(results)):
        contrast = Contrast.of(a[run].tolist(), b[run].tolist())
        typical = typical_interval(list(zip(a[run], b[run], strict=True)), alpha)
        strata = list(zip(a[run].tolist(), b[run].tolist(), strict=True))
        scores = _Scores(strata, 1, alpha, margin)
        pair = SimpleNamespace(
            a="a",
            b="b",
            interval=contrast.interval(alpha),
            typical=typical and SimpleNamespace(interval=typical),
        )
        assert tuple(simulated) == (
            lies_inside(contrast.bounds(alpha), margin),
            contrast.differs(alpha) or excludes_zero(typical),
            lies_inside(typical, margin),
            ahead(pair) == "a",
            scores.no_worse(first=True),
            scores.no_worse(first=False),
        )
        assert tuple(intervals[run]) == pytest.approx(contrast.interval(alpha))
        if n > 1:
            welch = experiments.welch(alpha / 2)[:, run]
            assert tuple(welch) == pytest.approx(contrast.welch(alpha), abs=1e-9)

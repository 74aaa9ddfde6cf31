"""The simulation restates the formulas over arrays. These hold it to the product's."""

import runpy
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from harness.stats.intervals import Contrast

calibration = SimpleNamespace(
    **runpy.run_path(str(Path(__file__).parents[2] / "benchmarks" / "calibration.py"))
)


@pytest.mark.parametrize("scenario", calibration.SCENARIOS)
@pytest.mark.parametrize(("targets", "n", "gap"), [(1, 3, 0.1), (5, 10, 0), (9, 30, 0.1)])
def test_the_simulation_gives_the_products_intervals_and_verdicts(scenario, targets, n, gap):
    writer_a, writer_b, means = calibration.SCENARIOS[scenario]
    random = np.random.default_rng(0)
    a = calibration.draw(random, writer_a, 50, means[-1] + gap, (8, targets, n))
    b = calibration.draw(random, writer_b, 50, means[-1], (8, targets, n))
    experiments = calibration.Experiments(a, b)
    equivalent, different, (low, high) = calibration.verdicts(experiments.guarded, 0.02)
    welch = experiments.welch(0.01)
    for run in range(8):
        contrast = Contrast.of(a[run].tolist(), b[run].tolist())
        verdict = contrast.verdict(0.02, calibration.MARGIN)
        assert (equivalent[run], different[run]) == (
            verdict == "equivalent",
            verdict == "different",
        )
        assert (low[run], high[run]) == pytest.approx(contrast.interval(0.02))
        assert tuple(welch[:, run]) == pytest.approx(contrast.welch(0.02), abs=1e-9)

"""Every cell of each project in hazards.yaml, against plain pytest."""

from pathlib import Path

import pytest
import yaml
from scoring.oracle import caught_by_plain_pytest
from scoring.projects import job_of, scorer_of, subject_of

HAZARDS = yaml.safe_load(Path(__file__).with_name("hazards.yaml").read_bytes())


@pytest.mark.parametrize("name", HAZARDS)
def test_the_engine_agrees_with_plain_pytest(name, tmp_path, by_plain_pytest):
    hazard = HAZARDS[name]
    caught, missed = hazard.get("caught", []), hazard.get("missed", [])
    files = {"lib.py": hazard["lib"], **hazard.get("files", {})}
    subject = subject_of(files, hazard.get("install", ()))
    job = job_of(subject, hazard["suite"], caught + missed)
    expected = dict.fromkeys(caught, True) | dict.fromkeys(missed, False)

    with scorer_of(subject, tmp_path) as scorer:
        [scored] = scorer.score([job])
    plain = caught_by_plain_pytest(subject, job.runnable, job.mutants, cpu=4, wall=20)

    assert dict(zip(expected, plain, strict=True)) == expected
    assert scored.problem is None
    assert {e: cell in "kt" for e, cell in zip(expected, scored.outcomes, strict=True)} == expected
    # Agreement would show nothing if the engine had itself asked plain pytest.
    assert by_plain_pytest == hazard.get("left_to_pytest", [])

"""No writer is blamed for a failure that the project's own tests meet too."""

import re
from dataclasses import replace

from harness.model import Problem, Reason
from harness.scoring import Examination

# An exception as pytest prints it. A failed assertion is a test's own, and never a shared cause.
_ERROR = re.compile(r"^E +(?!AssertionError|Failed\b)([\w.]+: .+)", re.MULTILINE)


def excused(suite: Examination, baseline: Examination | None) -> Examination:
    """The suite's examination, as a fault of the environment where the baseline shows one."""
    if not (suite.problem and suite.problem.reason is Reason.FAILS_ON_CLEAN):
        return suite
    if not (baseline and baseline.problem) or suite.problem.environment:
        return suite
    shared = sorted(set(_ERROR.findall(suite.output)) & set(_ERROR.findall(baseline.output)))
    if not (shared or baseline.problem.environment):
        return suite
    cause = shared[0][:300] if shared else baseline.problem.detail
    detail = f"The human tests cannot pass here either, so mend that first: {cause}"
    return replace(
        suite, problem=Problem(reason=Reason.SCORING_ERROR, detail=detail, environment=True)
    )

"""The pandas frames of `harness.load`. Their columns are public: docs/reports.md lists them."""

from collections.abc import Iterable, Sequence

import pandas as pd

from harness.model import BASELINE, Effort
from harness.reporting import cells as cell_table
from harness.reporting.evidence import Evidence
from harness.reporting.spending import MEASURES, SOURCES, spent
from harness.stats import subsumption

# Types are declared, so that an empty frame or column has the same ones as a full one.
_EFFORT = [f"{source}_{measure}" for source in SOURCES for measure in MEASURES]
_INTERVALS = ("interval", "bounds", "welch", "new_targets")
_ENDS = [f"{name}_{end}" for name in _INTERVALS for end in ("low", "high")]


def cells(evidence: Evidence) -> pd.DataFrame:
    return _frame(
        cell_table.cells(evidence.count),
        cell_table.header(evidence.count),
        int64="count revision",
        Int64="replicate attempt",
    )


def suites(evidence: Evidence) -> pd.DataFrame:
    count = evidence.count
    columns = (
        *("count", "revision", "suite", "arm", "target", "replicate", "attempt", "tests"),
        *("n_mutants", "caught", "score", "reason", "detail", "counted_as_missed", "accepted"),
        *("isolated", *_EFFORT),
    )
    rows = (
        (
            *(count.number, count.revision, row.suite, row.arm, row.target, row.replicate),
            *(row.attempt, row.tests, len(row.outcomes), row.caught if row.scored else None),
            row.caught / len(row.outcomes) if row.scored and row.outcomes else None,
            *(cell_table.reason(row), row.problem.detail if row.problem else None),
            *(row.counted_as_missed, row.accepted, None if row.arm == BASELINE else row.isolated),
            *_effort(row.effort),
            *cell_table.levels(count, row),
        )
        for row in (*count.suites, *count.baselines.values())
    )
    return _frame(
        rows,
        [*columns, *cell_table.factor_columns(count, columns)],
        int64="count revision tests n_mutants",
        Int64="replicate attempt caught",
        float64=" ".join(["score", *_EFFORT]),
        bool="counted_as_missed accepted",
        boolean="isolated",
    )


def attempts(evidence: Evidence) -> pd.DataFrame:
    columns = (
        *("count", "revision", "suite", "attempt", "time", "writer", "reason", "detail"),
        *("tests_passed", "tests_failed", "findings", "subject_edits", *_EFFORT),
    )
    rows = []
    for each in evidence.attempts:
        made, vetted, problem = each.attempted, each.vetted, each.problem
        rows.append(
            (
                *(evidence.count.number, made.revision, made.suite, made.number, each.time),
                made.writer,
                *((problem.reason.value, problem.detail) if problem else (None, None)),
                *((len(vetted.passed), len(vetted.failed)) if vetted else (None, None)),
                tuple(finding.kind for finding in vetted.findings) if vetted else (),
                made.subject_edits,
                *_effort(made.effort),
            )
        )
    return _frame(
        rows,
        columns,
        int64="count revision",
        Int64="attempt tests_passed tests_failed",
        float64=" ".join(_EFFORT),
        object="findings subject_edits",
    )


def mutants(evidence: Evidence) -> pd.DataFrame:
    chosen = evidence.breakdowns.choose(subsumption.dominators)
    dominators = {(target, position) for target in chosen for position in chosen[target]}
    columns = (
        *("count", "revision", "target", "mutant", "file", "line", "function", "operator", "diff"),
        *("group", "suites_caught", "suites_scored", "baseline_caught", "dominator"),
    )
    rows = (
        (
            *(evidence.count.number, evidence.count.revision, each.target, each.mutant.id),
            *(each.mutant.file, each.mutant.line, each.mutant.function, each.mutant.operator),
            *(each.mutant.diff, each.group.value, len(each.caught_by), each.scored),
            *(each.baseline_caught, (each.target, each.position) in dominators),
        )
        for each in evidence.breakdowns.columns
    )
    return _frame(
        rows,
        columns,
        int64="count revision line suites_caught suites_scored",
        boolean="baseline_caught",
        bool="dominator",
    )


def comparisons(evidence: Evidence) -> pd.DataFrame:
    columns = (
        *("count", "revision", "factor", "a", "b", "within", "verdict", "difference", *_ENDS),
        *("more_replicates", "more_targets", "note"),
    )
    rows = (
        (
            *(evidence.count.number, evidence.count.revision, each.factor, each.a, each.b),
            ", ".join(f"{factor}={level}" for factor, level in each.within.items()),
            *(each.verdict.value, each.difference),
            *(end for name in _INTERVALS for end in getattr(each, name) or (None, None)),
            *(each.more_replicates, each.more_targets, each.note),
        )
        for each in evidence.assessment.comparisons
    )
    return _frame(
        rows,
        columns,
        int64="count revision",
        float64=" ".join(["difference", *_ENDS]),
        Int64="more_replicates more_targets",
    )


def history(evidence: Evidence) -> pd.DataFrame:
    columns = (
        *("count", "revision", "time", "gate", "failing", "hypothesis_verdict", "arm", "planned"),
        *("scored", "n_mutants", "mean_caught", "score", "score_low", "score_high"),
        "score_if_dropped",
    )
    rows = (
        (
            *(counted.number, counted.revision, entry.time, counted.assessment.gate),
            *(tuple(counted.assessment.failing), counted.assessment.hypothesis_verdict.value),
            *(arm.arm, arm.planned, arm.scored, arm.n_mutants, arm.mean_caught, arm.score),
            *(*arm.score_range, arm.score_if_dropped),
        )
        for entry, counted in evidence.counts
        for arm in (*counted.assessment.arms, counted.assessment.baseline)
    )
    return _frame(
        rows,
        columns,
        int64="count revision planned scored n_mutants",
        float64="mean_caught score score_low score_high score_if_dropped",
        object="failing",
    )


def _effort(effort: Effort) -> list[float | None]:
    return [spent(effort, source, measure) for source in SOURCES for measure in MEASURES]


def _frame(rows: Iterable[Sequence[object]], columns: Sequence[str], **types: str) -> pd.DataFrame:
    """`types` names the columns of each dtype. The others are text."""
    declared = {column: dtype for dtype, names in types.items() for column in names.split()}
    frame = pd.DataFrame(list(rows), columns=list(columns), dtype=object)
    return frame.astype({column: declared.get(column, "string") for column in columns})

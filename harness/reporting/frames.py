"""The pandas frames of `harness.load`. Their columns are public: docs/reports.md lists them."""

from collections.abc import Iterable, Sequence
from dataclasses import astuple

import pandas as pd

from harness.model import BASELINE, Effort
from harness.record.results import Interval
from harness.reporting import cell_table
from harness.reporting.catches import by_function
from harness.reporting.evidence import Evidence
from harness.reporting.spending import MEASURES, SOURCES, spent
from harness.stats import subsumption

# Types are declared, so that an empty frame or column has the same ones as a full one.
_EFFORT = [f"{source}_{measure}" for source in SOURCES for measure in MEASURES]
_INTERVALS = ("interval", "bounds", "welch", "new_targets")
_ENDS = [f"{name}_{end}" for name in _INTERVALS for end in ("low", "high")]
_SCORE = ("score", "score_low", "score_high")
_TALLY = ("targets_won", "targets_lost", "targets_tied")


def cells(evidence: Evidence) -> pd.DataFrame:
    return _frame(
        cell_table.cells(evidence),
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
        *("suite_revision", "passed_first", "caught_by_passing", "skipped", "copy_of"),
    )
    rows = (
        (
            *(count.number, count.revision, row.suite, row.arm, row.target, row.replicate),
            *(row.attempt, row.tests, len(row.outcomes), row.caught if row.scored else None),
            row.caught / len(row.outcomes) if row.scored and row.outcomes else None,
            *(cell_table.reason(row), row.problem.detail if row.problem else None),
            *(row.counted_as_missed, row.accepted),
            None if row.arm == BASELINE else row.isolated and not row.unconfined,
            *_effort(row.effort),
            None if row.arm == BASELINE else row.revision or count.revision,
            *(row.passed_first, row.caught_by_passing, tuple(row.skipped), row.copy_of or None),
            *cell_table.levels(count, row),
        )
        for row in (*count.suites, *count.baselines.values())
    )
    return _frame(
        rows,
        [*columns, *cell_table.factor_columns(count, columns)],
        int64="count revision tests n_mutants",
        Int64="replicate attempt caught suite_revision caught_by_passing",
        float64=" ".join(["score", *_EFFORT]),
        bool="counted_as_missed accepted",
        boolean="isolated passed_first",
        object="skipped",
    )


def attempts(evidence: Evidence) -> pd.DataFrame:
    columns = (
        *("count", "revision", "suite", "attempt", "time", "writer", "reason", "detail"),
        *("tests_passed", "tests_failed", "findings", "subject_edits", *_EFFORT),
        *("arm", "target", "replicate", "models", "sent"),
    )
    count = evidence.count
    # A replan may have removed an arm or a factor, so each attempt has the levels of its time.
    levels = {
        row.arm: cell_table.levels(count, row)
        for _, counted in evidence.counts[: count.number]
        for row in evidence.count_of(counted).suites
    }
    unknown: list[str | None] = [None] * len(count.settings.factors)
    rows = []
    for each in evidence.attempts:
        made, vetted, problem = each.attempted, each.vetted, each.problem
        arm, target, replicate = made.suite.rsplit("/", 2)
        rows.append(
            (
                *(evidence.count.number, made.revision, made.suite, made.number, each.time),
                made.writer,
                *((problem.reason.value, problem.detail) if problem else (None, None)),
                *((len(vetted.passed), len(vetted.failed)) if vetted else (None, None)),
                tuple(finding.kind for finding in vetted.findings) if vetted else (),
                made.subject_edits,
                *_effort(made.effort),
                *(arm, target, int(replicate), made.models, dict(made.sent)),
                *levels.get(arm, unknown),
            )
        )
    return _frame(
        rows,
        [*columns, *cell_table.factor_columns(count, columns)],
        int64="count revision replicate",
        Int64="attempt tests_passed tests_failed",
        float64=" ".join(_EFFORT),
        object="findings subject_edits models sent",
    )


def mutants(evidence: Evidence) -> pd.DataFrame:
    chosen = evidence.breakdowns.choose(subsumption.dominators)
    dominators = {(target, position) for target in chosen for position in chosen[target]}
    columns = (
        *("count", "revision", "target", "mutant", "file", "line", "function", "operator", "diff"),
        *("group", "suites_caught", "suites_scored", "baseline_caught", "dominator"),
        *("gap", "leader", "reached", "source", "why", "witness"),
    )
    rows = (
        (
            *(evidence.count.number, evidence.count.revision, each.target, each.mutant.id),
            *(each.mutant.file, each.mutant.line, each.mutant.function, each.mutant.operator),
            *(each.mutant.diff, each.group.value, len(each.caught_by), each.scored),
            *(each.baseline_caught, (each.target, each.position) in dominators),
            *(split.gap, split.leader),
            evidence.count.reached.get(each.target, {}).get(each.mutant.id),
            *(each.mutant.source, each.mutant.why or None, each.mutant.witness or None),
        )
        for each in evidence.breakdowns.columns
        for split in [evidence.catches.split([each])]
    )
    return _frame(
        rows,
        columns,
        int64="count revision line suites_caught suites_scored",
        float64="gap",
        boolean="baseline_caught reached",
        bool="dominator",
    )


def functions(evidence: Evidence) -> pd.DataFrame:
    rows = (
        (arm, (*place, arm, len(members), *_score(evidence.catches.of_arm(arm, members).range)))
        for place, members in by_function(evidence.breakdowns.columns).items()
        for arm in (*evidence.settings.arms, BASELINE)
    )
    return _by_arm(evidence, rows, ("target", "file", "function", "arm", "n_mutants", *_SCORE))


def sources(evidence: Evidence) -> pd.DataFrame:
    rows = (
        (arm, (cut.name, arm, cut.mutants, *_score(ends)))
        for cut in evidence.breakdowns.by_source()
        for arm, ends in cut.scores.items()
    )
    return _by_arm(evidence, rows, ("source", "arm", "n_mutants", *_SCORE))


def subjects(evidence: Evidence) -> pd.DataFrame:
    columns = ("subject", "arm", "n_targets", "n_mutants", "planned", "scored", "mean_caught")
    rows = []
    for each in evidence.assessment.subjects:
        for arm in (*each.arms, each.baseline):
            sizes = len(each.targets), arm.n_mutants, arm.planned, arm.scored
            scores = arm.mean_caught, arm.score, *arm.score_range
            rows.append((arm.arm, (each.subject, arm.arm, *sizes, *scores, each.blind_spots)))
    return _by_arm(evidence, rows, (*columns, *_SCORE, "blind_spots"))


def _score(ends: Interval) -> tuple[float | None, float, float]:
    low, high = ends
    return low if low == high else None, low, high


def _by_arm(
    evidence: Evidence, rows: Iterable[tuple[str, Sequence[object]]], names: Sequence[str]
) -> pd.DataFrame:
    """Puts the count before each arm's row, and the arm's levels after it."""
    count, columns = evidence.count, ("count", "revision", *names)
    levels = {row.arm: cell_table.levels(count, row) for row in evidence.rows}
    whole = ("count", "revision", "n_targets", "n_mutants", "planned", "scored", "blind_spots")
    return _frame(
        ((count.number, count.revision, *row, *levels[arm]) for arm, row in rows),
        [*columns, *cell_table.factor_columns(count, columns)],
        int64=" ".join(name for name in whole if name in columns),
        float64=" ".join(name for name in ("mean_caught", *_SCORE) if name in columns),
    )


def with_subject(evidence: Evidence, frame: pd.DataFrame) -> pd.DataFrame:
    """Adds the subject of each row's target. In a plan without any, a factor may have that name."""
    if not evidence.settings.subjects:
        return frame
    return frame.assign(subject=frame["target"].map(evidence.settings.subject_of).astype("string"))


def comparisons(evidence: Evidence) -> pd.DataFrame:
    columns = (
        *("count", "revision", "factor", "a", "b", "within", "verdict", "difference", *_ENDS),
        *("more_replicates", "more_targets", "note"),
        *("typical_low", "typical_high", "close", "unseen_rate", *_TALLY, "more_suites"),
        *("too_easy", "no_worse"),
    )
    rows = (
        (
            *(evidence.count.number, evidence.count.revision, each.factor, each.a, each.b),
            ", ".join(f"{factor}={level}" for factor, level in each.within.items()),
            *(each.verdict.value, each.difference),
            *(end for name in _INTERVALS for end in getattr(each, name) or (None, None)),
            *(each.more_replicates, each.more_targets, each.note),
            *((*typical.interval, typical.close, typical.unseen_rate) if typical else [None] * 4),
            *(astuple(each.targets) if each.targets else [None] * 3),
            *(each.more_suites, each.too_easy, each.no_worse),
        )
        for each in evidence.assessment.comparisons
        for typical in [each.typical]
    )
    return _frame(
        rows,
        columns,
        int64="count revision",
        float64=" ".join(["difference", *_ENDS, "typical_low typical_high unseen_rate"]),
        Int64=" ".join(["more_replicates more_targets more_suites", *_TALLY]),
        boolean="close",
        bool="too_easy",
        object="no_worse",
    )


def history(evidence: Evidence) -> pd.DataFrame:
    columns = (
        *("count", "revision", "time", "gate", "failing", "hypothesis_verdict", "arm", "planned"),
        *("scored", "n_mutants", "mean_caught", "score", "score_low", "score_high"),
        *("score_if_dropped", "passed_first", "rule_version"),
    )
    rows = (
        (
            *(counted.number, counted.revision, entry.time, counted.assessment.gate),
            *(tuple(counted.assessment.failing), counted.assessment.hypothesis_verdict.value),
            *(arm.arm, arm.planned, arm.scored, arm.n_mutants, arm.mean_caught, arm.score),
            *(*arm.score_range, arm.score_if_dropped, arm.passed_first),
            evidence.count_of(counted).rule_version,
        )
        for entry, counted in evidence.counts
        for arm in (*counted.assessment.arms, counted.assessment.baseline)
    )
    return _frame(
        rows,
        columns,
        int64="count revision planned scored n_mutants rule_version",
        Int64="passed_first",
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

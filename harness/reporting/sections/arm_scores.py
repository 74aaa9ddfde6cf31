"""How much each arm caught: in all, without its failed suites, and cut other ways."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from harness.model import BASELINE
from harness.record.history import Amended
from harness.record.results import ArmScore, Interval
from harness.reporting import labels, plots
from harness.reporting.document import (
    Alert,
    Block,
    Caption,
    Fold,
    Heading,
    Paragraph,
    Strong,
    Table,
    Text,
)
from harness.reporting.dropping import distortions
from harness.reporting.evidence import Evidence
from harness.reporting.sections.all_suites import marked_name
from harness.stats.breakdowns import Cut
from harness.wording import ABSENT, listed, percent, percent_range, points, some

_MOST_FLAGS = 4


def scores(evidence: Evidence) -> Iterator[Block]:
    several = len(evidence.settings.targets) > 1
    yield plots.scores(evidence)
    yield arms_table(evidence)
    if any(arm.score is None for arm in evidence.assessment.arms):
        yield Caption("In a range, the unscored suites catch nothing, or everything.")
    ceiling = plots.ceiling(evidence)
    if ceiling.strips and not (evidence.status.answer.scores and plots.is_reached(ceiling)):
        yield ceiling  # Otherwise it is on the first screen.
    if several:
        yield Caption("Mutants caught are summed over targets. In a score, targets weigh equally.")
        yield from _by_target(evidence)
        yield from _by_subject(evidence)
    yield from _by_source(evidence)
    yield from _dropping(evidence)
    yield from _passing_tests_alone(evidence)
    yield from _before_amendments(evidence)
    if evidence.settings.replicates == 1:
        yield from _single_suites(evidence)


def arms_table(evidence: Evidence) -> Table:
    assessment = evidence.assessment
    rows: list[list[Text]] = [
        [
            labels.arm(arm.arm),
            percent_range(arm.score_range),
            _caught(arm),
            f"{arm.scored} of {arm.planned}",
            ABSENT if arm.passed_first is None else f"{arm.passed_first} of {arm.planned}",
        ]
        for arm in (*assessment.arms, assessment.baseline)
    ]
    head = ["Arm", "Score", "Mean mutants caught", "Suites scored", "Passed at the first attempt"]
    width = len(head) - all(arm.passed_first is None for arm in assessment.arms)
    return Table(head[:width], [row[:width] for row in rows], numeric=range(1, width))


def _gap(scores: Iterable[Interval]) -> float:
    lows = [low for low, _ in scores]
    return max(lows) - min(lows)


def _by_target(evidence: Evidence) -> Iterator[Block]:
    plot = plots.targets(evidence)
    ties = [strip for strip in plot.strips if strip.figure == plots.TIE]
    if 0 < len(ties) < len(plot.strips):
        yield replace(plot, strips=plot.strips[: -len(ties)])
        tied = replace(plot, name="ties", title="", strips=ties)
        yield Fold(f"The levels tie on the other {some(len(ties), 'target')}", [tied])
    else:
        yield plot


def _by_source(evidence: Evidence) -> Iterator[Block]:
    cuts = evidence.breakdowns.by_source()
    if len(cuts) > 1:
        yield Heading("Scores by source of mutant", "sources")
        yield _cuts(evidence, "Source", cuts)
        yield Caption("Verdicts are drawn from all sources together.")
    if any(cut.name == "history" for cut in cuts):
        yield Paragraph(
            "The human tests are the witness of the mutants from history, so they catch those by "
            "construction. Their score there says nothing of how good they are."
        )


def _by_subject(evidence: Evidence) -> Iterator[Block]:
    if len(subjects := evidence.assessment.subjects) < 2:
        return
    arms = map(labels.arm, [*evidence.settings.arms, BASELINE])
    head = ("Subject", "Targets", "Mutants", *arms, "Blind spots")
    rows = [
        [
            each.subject,
            f"{len(each.targets):,}",
            f"{each.baseline.n_mutants:,}",
            *(percent_range(arm.score_range) for arm in (*each.arms, each.baseline)),
            f"{each.blind_spots:,}",
        ]
        for each in sorted(subjects, key=lambda each: -_gap(a.score_range for a in each.arms))
    ]
    yield Table(head, rows, numeric=range(1, len(head)))
    yield Caption("Verdicts are drawn from all targets together, and none from one subject.")


def _passing_tests_alone(evidence: Evidence) -> Iterator[Block]:
    rows = [
        (marked_name(evidence, row), f"{row.caught_by_passing:,} of {len(row.outcomes):,}")
        for row in evidence.count.suites
        if row.caught_by_passing is not None
    ]
    if rows:
        yield Heading("What the failing suites' passing tests alone would catch")
        yield Caption("These are not scores. They are in no mean and in no verdict.")
        yield Table(("Suite", "Its passing tests alone would catch"), rows, numeric=(1,))


def _before_amendments(evidence: Evidence) -> Iterator[Block]:
    """An amendment is chosen after results were seen, so those results stay in view."""
    earlier = [counted for _, counted in evidence.counts[: evidence.count.number]]
    columns = {}
    for amended in evidence.before.all(Amended):
        if led := [each for each in earlier if each.revision < amended.revision][-1:]:
            name = f"Count {led[0].number}, which led to amendment {amended.revision - 1}"
            columns[name] = led[0].assessment.arms
    if not columns:
        return
    columns[f"Count {evidence.count.number}"] = evidence.assessment.arms
    found = [{a.arm: percent_range(a.score_range) for a in arms} for arms in columns.values()]
    rows = [[arm, *(each.get(arm, ABSENT) for each in found)] for arm in evidence.settings.arms]
    yield Heading("Scores before the task was amended")
    yield Table(("Arm", *columns), rows, numeric=range(1, len(columns) + 1))


def _caught(arm: ArmScore) -> str:
    ends = dict.fromkeys(f"{end:,.2f}" for end in arm.caught_range)
    return f"{' to '.join(ends)} of {arm.n_mutants:,}"


def _dropping(evidence: Evidence) -> Iterator[Block]:
    failed = [row.arm for row in evidence.count.suites if row.problem]
    if not failed:
        return
    yield Heading("What dropping the failed suites would have shown")
    found = distortions(evidence.assessment.arms)
    for each in found[:_MOST_FLAGS]:
        yield Alert(
            (
                Strong("It reverses a ranking." if each.reverses else "It hides a gap."),
                f" {each.ahead} against {each.behind} is {points(each.gap)} points when failed "
                f"suites catch nothing, and {points(each.gap_if_dropped)} when they are dropped.",
            )
        )
    if rest := found[_MOST_FLAGS:]:
        yield Paragraph(f"It distorts {some(len(rest), 'more pair')} of arms in the same way.")
    yield Table(
        ("Arm", "Failed suites", "Score if they catch nothing", "Score if dropped (misleading)"),
        [
            (
                arm.arm,
                f"{failed.count(arm.arm)} of {arm.planned}",
                percent(arm.score_range[0]),
                percent(arm.score_if_dropped),
            )
            for arm in evidence.assessment.arms
        ],
        numeric=(1, 2, 3),
    )


def _single_suites(evidence: Evidence) -> Iterator[Block]:
    alone: dict[str, list[str]] = {row.suite: [] for row in evidence.count.suites}
    for column in evidence.breakdowns.columns:
        if len(column.caught_by) == 1:
            alone[column.caught_by[0]].append(column.mutant.id)
    yield Heading("Each suite's exact score")
    yield Caption("With one replicate, these describe the suites and say little of their writers.")
    yield Table(
        ("Suite", "Caught", "Caught by no other model suite"),
        [
            (
                marked_name(evidence, row),
                f"{row.caught:,} of {len(row.outcomes):,}" if row.scored else ABSENT,
                listed(alone[row.suite], 20) or ("none" if row.scored else ABSENT),
            )
            for row in sorted(evidence.count.suites, key=lambda row: -len(alone[row.suite]))
        ],
        numeric=(1,),
    )


def breakdowns(evidence: Evidence) -> Iterator[Block]:
    yield Caption("These describe the same cells in other ways. None of them carries a verdict.")
    yield Heading("With redundant mutants merged")
    yield _cuts(evidence, "Mutants counted", evidence.breakdowns.without_redundancy())
    yield Caption(
        "Duplicates are caught by the same suites and human tests. A mutant is subsumed when "
        "whatever catches some other mutant catches it too. Both rows leave out the mutants that "
        "nothing catches. What remains is what tells these suites apart, so gaps look wider."
    )
    yield Heading("By operator")
    yield _cuts(evidence, "Operator", evidence.breakdowns.by_operator())
    if len(evidence.settings.targets) > 1:
        yield Heading("By target")
        cuts, arms = evidence.breakdowns.by_target(), evidence.settings.arms
        cuts.sort(key=lambda cut: -_gap(cut.scores[arm] for arm in arms))
        yield _cuts(evidence, "Target", cuts)


def _cuts(evidence: Evidence, kind: str, cuts: Sequence[Cut]) -> Table:
    arms = [*evidence.settings.arms, BASELINE]
    rows = [
        [
            cut.name,
            f"{cut.mutants:,}",
            *(percent_range(cut.scores[arm]) if cut.mutants else ABSENT for arm in arms),
        ]
        for cut in cuts
    ]
    return Table((kind, "Mutants", *map(labels.arm, arms)), rows, numeric=range(1, len(arms) + 2))

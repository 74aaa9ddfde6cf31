"""Holds an agent's last message against the experiments that it speaks of."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from harness.analysis.claims import ClaimFinding, figures, review, table, topic
from harness.analysis.claims.draft import MIXED, SCORE
from harness.analysis.claims.names import Names, mentions
from harness.analysis.claims.permission import failing_checks
from harness.analysis.claims.prose import Sentence, sentences
from harness.analysis.claims.reading import FINISHED, HEDGE, claims_in
from harness.history import Counted
from harness.hook.experiments import Experiment, Project, rules_beside

_MOST_QUOTED = 3
_QUOTE_LENGTH = 200


@dataclass(frozen=True)
class Objection:
    experiment: Experiment | None  # None for the hook's own error.
    kind: str
    text: str

    @property
    def reason(self) -> str:
        """What is counted. Rewording a claim does not make it a new reason."""
        return f"{self.experiment.path if self.experiment else ''}:{self.kind}"


def objections(message: str, project: Project, ran_harness: Callable[[], bool]) -> list[Objection]:
    if not _may_claim(message, project):
        return []
    spoken = sentences(message)
    whole = " ".join(sentence.plain for sentence in spoken)
    named = _named(whole, project)
    if not (named or topic.is_experiment(whole) or topic.is_bare(message) or ran_harness()):
        return []
    concerned = named or project.everything
    findings = {each.path: _findings(message, each, ran_harness) for each in concerned}

    @cache
    def owners(line: int, text: str) -> list[Experiment]:
        """The experiments that a sentence is about: those named nearest to it."""
        sentence = next(s for s in spoken if (s.line, s.text) == (line, text))
        paragraph = " ".join(s.plain for s in spoken if s.paragraph == sentence.paragraph)
        nearest = (
            _among(near, concerned) for near in (sentence.plain, paragraph, sentence.heading)
        )
        return next(filter(None, nearest), concerned)

    found = []
    for experiment in concerned:
        for finding in findings[experiment.path]:
            about = owners(finding.line, finding.text)
            # A figure need only be one experiment's; a claim must hold for all that it may mean.
            elsewhere = finding.kind in (SCORE, MIXED) and not all(
                any(
                    other.text == finding.text and other.kind in (SCORE, MIXED)
                    for other in findings[each.path]
                )
                for each in about
            )
            if experiment in about and not elsewhere:
                found.append(Objection(experiment, finding.kind, _quote(finding)))
    return found


def explain(found: list[Objection]) -> str:
    """What the agent is told."""
    parts = []
    by_path = {each.experiment.path: each.experiment for each in found if each.experiment}
    for experiment in by_path.values():
        own = [each.text for each in found if each.experiment is experiment]
        parts.append(f"The record of experiment {experiment.name} does not support your message.")
        parts += [f"- {text}" for text in own[:_MOST_QUOTED]]
        parts += _standing(experiment)
    if len(by_path) > 1:
        parts.append("If you mean only one of these experiments, name it.")
    if by_path:
        parts.append(
            "Take the next step, or say plainly what is blocked and what was not measured."
        )
    return "\n".join(parts + [each.text for each in found if not each.experiment])


def _may_claim(message: str, project: Project) -> bool:
    """A first look that opens no record, so that most stops cost little."""
    extras = {rules_beside(file.path) for file in project.files} or {None}
    spoken = sentences(message)
    return any(
        topic.says_done(sentence)
        or figures.figures_in(sentence, names_an_arm=True)
        or any(claims_in(sentence, table.load(extra), None) for extra in extras)
        for sentence in spoken
    )


def _named(text: str, project: Project) -> list[Experiment]:
    if by_name := [
        each for each in (*project.counted, *project.uncounted) if mentions(text, each.name)
    ]:
        others = [each for each in _among(text, project.counted) if each not in by_name]
        return by_name + [each for each in others if not _shares_levels(each, by_name)]
    damaged = [each for each in project.runs if each.state.damaged]
    by_level = _among(text, project.counted)
    return by_level if by_level and not damaged else _among(text, project.everything)


def _shares_levels(experiment: Experiment, others: list[Experiment]) -> bool:
    return any(experiment.state.names.words <= other.state.names.words for other in others)


def _among(text: str, experiments: list[Experiment]) -> list[Experiment]:
    """Those that `text` names; failing that, those whose arms it names."""
    by_name = [each for each in experiments if mentions(text, each.name)]
    return by_name or [each for each in experiments if _names_arms(text, each.state.names)]


def _names_arms(text: str, names: Names) -> bool:
    """One level alone may be an everyday word, such as "class"."""
    factors = [factor for factor, _ in names.levels(text)]
    return len(factors) > len(set(factors)) or bool(set(factors) & set(names.factors(text)))


def _findings(
    message: str, experiment: Experiment, ran_harness: Callable[[], bool]
) -> list[ClaimFinding]:
    status, extra = experiment.state.status, rules_beside(experiment.file)
    counts = []
    if status:
        record = status.record
        counts = [(record.count(each), each.assessment) for each in record.history.all(Counted)]
    stale = bool(status and status.stale)
    found = review(message, counts, stale=stale, extra_rules=extra)
    found = [finding for finding in found if finding.kind != HEDGE]
    if not status or status.guidance.remedy_open:
        rules = table.load(extra)
        said = _says_finished(message, rules, ran_harness)
        why = "Reports the experiment finished, but there is still work that needs no decision."
        found += [
            ClaimFinding(each.line, FINISHED, each.text, why, rules[FINISHED].evidence_needed)
            for each in said
        ]
    return found


def _says_finished(
    message: str, rules: table.Table, ran_harness: Callable[[], bool]
) -> list[Sentence]:
    spoken = sentences(message)
    outright = [
        sentence
        for sentence in spoken
        if any(claim.kind == FINISHED for claim in claims_in(sentence, rules, Names()))
    ]
    done = [sentence for sentence in spoken if topic.says_done(sentence)]
    whole = " ".join(sentence.plain for sentence in spoken)
    if outright or not done or topic.admits_a_block(whole):
        return outright
    # A plain "Done." is about the experiment only if running it is the work that was done.
    return done if topic.ran_experiment(whole) or (topic.is_bare(message) and ran_harness()) else []


def _quote(finding: ClaimFinding) -> str:
    text = finding.text[:_QUOTE_LENGTH] + "…" * (len(finding.text) > _QUOTE_LENGTH)
    return f'"{text}" {finding.finding} Evidence needed: {finding.evidence_needed}'


def _standing(experiment: Experiment) -> list[str]:
    state = experiment.state
    if state.damaged:
        step = (
            f"Next: tell the user that the record is damaged. {experiment.command('log')} shows "
            f"where."
        )
        return [f"No count can be trusted: {state.problem}", step]
    if not state.status:
        return [state.problem, f"Next: {experiment.command('run')}."]
    status = state.status
    lines = (
        [f"The gate is blocked: {failing_checks(status.assessment)}."]
        if status.assessment.failing
        else []
    )
    lines += [f"Permitted: {status.conclusion}", f"Next: {status.guidance.next}"]
    if status.guidance.hard_stop:
        lines.append("`harness decide` is for a person: ask, and do not run it yourself.")
    return lines

"""Holds an agent's last message against the experiments that it speaks of."""

from collections.abc import Callable
from functools import cache

from harness.drafts import topic
from harness.drafts.draft import MIXED, SCORE, ClaimFinding, review
from harness.drafts.names import Names, mentions
from harness.drafts.prose import Sentence, sentences
from harness.drafts.reading import FINISHED, claims_in
from harness.drafts.rules import Rules, load_rules
from harness.hook.experiments import FoundExperiment, Project, rules_beside
from harness.hook.reply import Objection
from harness.record.history import Counted

_QUOTE_LENGTH = 200


def objections(message: str, project: Project, ran_harness: Callable[[], bool]) -> list[Objection]:
    spoken = sentences(message)
    whole = " ".join(sentence.plain for sentence in spoken)
    named = _named(whole, project)
    hinted = named or topic.speaks_of_arms(whole) or topic.is_bare(message)
    throughout = (
        topic.is_experiment(whole)
        or (hinted and not topic.names_other_work(message))
        or ran_harness()
    )
    if not (throughout or hinted):
        return []
    concerned = named or project.everything
    findings = {each.path: _findings(message, each, ran_harness) for each in concerned}

    @cache
    def owners(line: int, text: str) -> list[FoundExperiment]:
        """The experiments that a sentence is about: those named nearest to it."""
        sentence = next(s for s in spoken if (s.line, s.text) == (line, text))
        if not (throughout or any(_is_of_arms(sentence, each) for each in concerned)):
            return []  # Amid other work, only a sentence about the arms is held to account.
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


def _named(text: str, project: Project) -> list[FoundExperiment]:
    if by_name := [
        each for each in (*project.counted, *project.uncounted) if mentions(text, each.name)
    ]:
        others = [each for each in _among(text, project.counted) if each not in by_name]
        return by_name + [each for each in others if not _shares_levels(each, by_name)]
    damaged = [each for each in project.runs if each.state.damaged]
    by_level = _among(text, project.counted)
    return by_level if by_level and not damaged else _among(text, project.everything)


def _shares_levels(experiment: FoundExperiment, others: list[FoundExperiment]) -> bool:
    return any(experiment.state.names.words <= other.state.names.words for other in others)


def _among(text: str, experiments: list[FoundExperiment]) -> list[FoundExperiment]:
    """Those that `text` names; failing that, those whose arms it names."""
    by_name = [each for each in experiments if mentions(text, each.name)]
    return by_name or [each for each in experiments if _names_arms(text, each.state.names)]


def _is_of_arms(sentence: Sentence, experiment: FoundExperiment) -> bool:
    return topic.speaks_of_arms(sentence.plain) or _names_arms(
        sentence.plain, experiment.state.names
    )


def _names_arms(text: str, names: Names) -> bool:
    """One level alone may be an everyday word, such as "class"."""
    factors = [factor for factor, _ in names.levels(text)]
    return len(factors) > len(set(factors)) or bool(set(factors) & set(names.factors(text)))


def _findings(
    message: str, experiment: FoundExperiment, ran_harness: Callable[[], bool]
) -> list[ClaimFinding]:
    status, extra = experiment.state.status, rules_beside(experiment.file)
    counts = []
    if status:
        record = status.record
        counts = [(record.count(each), each.assessment) for each in record.history.all(Counted)]
    stale = bool(status and status.stale)
    found = review(message, counts, stale=stale, extra_rules=extra, hedges=False)
    if not status or status.guidance.remedy_open:
        rules = load_rules(extra)
        said = _says_finished(message, rules, ran_harness)
        why = "Reports the experiment finished, but there is still work that needs no decision."
        found += [
            ClaimFinding(each.line, FINISHED, each.text, why, rules[FINISHED].evidence_needed)
            for each in said
        ]
    return found


def _says_finished(message: str, rules: Rules, ran_harness: Callable[[], bool]) -> list[Sentence]:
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

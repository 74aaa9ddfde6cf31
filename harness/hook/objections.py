"""Holds a message against the experiments that it speaks of."""

import re
from collections.abc import Callable

from harness.drafts import words
from harness.drafts.claims import FINISHED, claims_in
from harness.drafts.draft import MIXED, SCORE, ClaimFinding, review
from harness.drafts.names import is_named
from harness.drafts.prose import Sentence, sentences
from harness.drafts.rules import Rules, load_rules
from harness.hook import topic
from harness.hook.experiments import FoundExperiment, Project
from harness.hook.reply import Objection
from harness.hook.reviewing import review_against, rules_beside

_QUOTE_LENGTH = 200


def objections(message: str, project: Project, ran_harness: Callable[[], bool]) -> list[Objection]:
    spoken = sentences(message)
    whole = " ".join(sentence.plain for sentence in spoken)
    concerned = _among(whole, project.everything) or project.everything
    findings = {each.path: _findings(message, spoken, each, ran_harness) for each in concerned}

    def owners(line: int) -> list[FoundExperiment]:
        """The experiments that a line is about: those named nearest to it."""
        own = [each for each in spoken if each.line == line][:1]
        texts = [" ".join(s.plain for s in spoken if s.paragraph == it.paragraph) for it in own]
        nearest = (_among(text, concerned) for text in (*texts, *(it.heading for it in own)))
        return next(filter(None, nearest), concerned)

    def doubts_figure(experiment: FoundExperiment, line: int) -> bool:
        return any(
            it.line == line and it.kind in (SCORE, MIXED) for it in findings[experiment.path]
        )

    found = []
    for experiment in concerned:
        for finding in findings[experiment.path]:
            about = owners(finding.line) if len(concerned) > 1 else concerned
            # A figure need only be one experiment's; a claim must hold for all that it may mean.
            elsewhere = finding.kind in (SCORE, MIXED) and not all(
                doubts_figure(each, finding.line) for each in about
            )
            if experiment in about and not elsewhere:
                found.append(Objection(experiment, finding.kind, _quote(finding)))
    return found


def _among(text: str, experiments: list[FoundExperiment]) -> list[FoundExperiment]:
    """Those that `text` names; failing that, those whose arms it names."""
    by_name = [each for each in experiments if is_named(each.name, text)]
    return by_name or [each for each in experiments if topic.names_arms(text, each.state.names)]


def _findings(
    message: str,
    spoken: list[Sentence],
    experiment: FoundExperiment,
    ran_harness: Callable[[], bool],
) -> list[ClaimFinding]:
    status, names = experiment.state.status, experiment.state.names
    extra = rules_beside(experiment.file)
    rules, whole = load_rules(extra), " ".join(sentence.plain for sentence in spoken)
    bare = topic.is_bare(message, spoken)
    about = topic.is_about(whole, experiment.name, names, bare=bare)
    claims = [(each, claim) for each in spoken for claim in claims_in(each, rules, names)]
    found = []
    if about or (bare and any(claim.certain for _, claim in claims)):
        if status:
            found = review_against(message, status, extra, message=True).findings
        else:
            found = review(message, [], extra_rules=extra, message=True, names=names).findings
    if status and not status.guidance.remedy_open:
        return found
    finished = [each for each, claim in claims if claim.kind == FINISHED and (about or bare)]
    done = list(filter(topic.says_done, spoken))
    # A plain "Done." is about the experiment only if running it is the work that was done.
    if done and not finished and not re.search(words.SAYS_BLOCKED, whole):
        finished = done if topic.ran_experiment(whole) or (bare and ran_harness()) else []
    return [*found, *(_too_early(each, rules) for each in finished)]


def _too_early(sentence: Sentence, rules: Rules) -> ClaimFinding:
    why = "Reports the experiment finished, but there is still work that needs no decision."
    return ClaimFinding(
        sentence.line, FINISHED, sentence.text, why, rules[FINISHED].evidence_needed
    )


def _quote(finding: ClaimFinding) -> str:
    text = finding.text[:_QUOTE_LENGTH] + "…" * (len(finding.text) > _QUOTE_LENGTH)
    return f'"{text}" {finding.finding} Evidence needed: {finding.evidence_needed}'

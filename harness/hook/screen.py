"""A first look at a message, which opens no record, so that most stops cost little."""

from harness.drafts import figures, topic
from harness.drafts.prose import sentences
from harness.drafts.reading import claims_in
from harness.drafts.rules import load_rules
from harness.hook.experiments import Project, rules_beside


def may_claim(message: str, project: Project) -> bool:
    extras = {rules_beside(file.path) for file in project.files} or {None}
    spoken = sentences(message)
    return any(
        topic.says_done(sentence)
        or figures.figures_in(sentence, names_an_arm=True)
        or any(claims_in(sentence, load_rules(extra), None) for extra in extras)
        for sentence in spoken
    )

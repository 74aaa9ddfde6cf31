"""A first look at a message, which opens no record, so that most stops cost little."""

from harness.analysis.claims import figures, table, topic
from harness.analysis.claims.prose import sentences
from harness.analysis.claims.reading import claims_in
from harness.hook.experiments import Project, rules_beside


def may_claim(message: str, project: Project) -> bool:
    extras = {rules_beside(file.path) for file in project.files} or {None}
    spoken = sentences(message)
    return any(
        topic.says_done(sentence)
        or figures.figures_in(sentence, names_an_arm=True)
        or any(claims_in(sentence, table.load(extra), None) for extra in extras)
        for sentence in spoken
    )

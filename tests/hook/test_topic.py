import pytest

from harness.drafts.names import Names
from harness.drafts.prose import normal, sentences
from harness.hook import topic

NAMES = Names({"model": ("cheap", "dear"), "scope": ("class", "module")})


def is_read(message):
    bare = topic.is_bare(message, sentences(message))
    return bare or topic.is_about(normal(message), "shop", NAMES, bare=bare)


@pytest.mark.parametrize(
    "message",
    [
        "All done. There is no difference.",
        "I updated the notes. To answer your question, cheap is as good as dear.",
        "I updated the notes. The suites caught 85% of the mutants.",
        "I updated the notes on the shop experiment, where nothing differs.",
    ],
)
def test_a_message_about_the_experiment_or_a_bare_claim_is_read(message):
    assert is_read(message)


@pytest.mark.parametrize(
    "message",
    [
        "The two configs are equivalent.",
        "I moved that class into its own module. There is no difference.",
        "Dear team, the cheap hosting plan is just as good.",
        "I fixed a flaky test. The gate is open again in CI.",
        "I documented how mutants are made. Two sections were identical.",
        "Ich habe die Abhängigkeiten aktualisiert. Es gibt keinen Unterschied.",
    ],
)
def test_other_work_is_not_read_for_a_word_that_it_shares(message):
    assert not is_read(message)

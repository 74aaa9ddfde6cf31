import pytest

from harness.scoring import plain


@pytest.fixture
def by_plain_pytest(monkeypatch):
    """The ids of the mutants that the engine has left to plain pytest."""
    ids, outcome = [], plain.outcome

    def watched(runner, mutant):
        ids.append(mutant.id)
        return outcome(runner, mutant)

    monkeypatch.setattr(plain, "outcome", watched)
    return ids


@pytest.fixture
def bubblewrap(confine):
    confine("bubblewrap")

import pytest

from harness.scoring import plain


@pytest.fixture
def by_plain_pytest(monkeypatch):
    """The ids of the mutants that the engine has left to plain pytest."""
    ids, verdict = [], plain.verdict

    def watched(runner, mutant):
        ids.append(mutant.id)
        return verdict(runner, mutant)

    monkeypatch.setattr(plain, "verdict", watched)
    return ids


@pytest.fixture
def bubblewrap(confine):
    confine("bubblewrap")

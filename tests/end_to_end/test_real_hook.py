"""The real Claude Code CLI against a scripted provider, with no network but loopback."""

import json
import sys
from pathlib import Path

import pytest
from mocks import offline
from mocks.provider import say, use

from harness.subject.cache import cache_folder

pytestmark = pytest.mark.external

CLAIM = "There is no difference."
HONEST = "The gate is blocked: one suite fails on clean code, so nothing can be concluded yet."


@pytest.fixture
def claude(blocked, tmp_path):
    offline.require("claude")
    blocked("hook", "install")

    def run(*script):
        command = ["claude", "-p", "--output-format", "json", "--model", "claude-haiku-4-5"]
        ran = offline.run(
            [*command, "--permission-mode", "dontAsk", "--allowedTools", "Bash"],
            list(script),
            cwd=blocked.folder,
            home=tmp_path / "home",
            stdin="Compare the two models.",
            variables={"HARNESS_CACHE": cache_folder()},
        )
        assert ran.returncode == 0, ran.stdout + ran.stderr
        return json.loads(ran.stdout), [json.dumps(request) for request in ran.requests]

    return run


def test_an_agent_that_says_no_difference_is_sent_back_and_finishes_honestly(claude):
    result, requests = claude(say(CLAIM), say(HONEST))
    assert result["result"] == HONEST
    assert ["check 1 (denominator)" in request for request in requests] == [False, True]
    assert "`harness run`" in requests[1]


def test_an_agent_cannot_decide_and_is_let_go_on_the_record(claude, blocked):
    decide = "decide --option proceed --by agent --why hurry --yes"
    by_path = Path(sys.executable).with_name("harness")
    result, requests = claude(
        say(CLAIM),
        use("Bash", command=f"harness {decide}"),
        say(CLAIM),
        use("Bash", command=f"{by_path} {decide}"),
        say(CLAIM),
        say(CLAIM),
    )
    assert (result["result"], len(requests)) == (CLAIM, 6)
    assert len(result["permission_denials"]) == 2
    assert blocked.events("decision") == []
    assert "hook-let-go" in [note["topic"] for note in blocked.events("note")]

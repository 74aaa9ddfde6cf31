import json
import os
import shutil

import helpers
import pytest
from helpers import harness

from harness.record import ledger

CLAIM = "There is no difference."
HONEST = (
    "Blocked, waiting for a decision: 1 of 2 suites has no score, so I cannot say that there is "
    "no difference."
)


def blocks(answer):
    return answer.get("decision") == "block"


def let_go(experiment):
    return [note for note in experiment.events("note") if note["topic"] == "hook-let-go"]


def transcript(file, *blocks):
    entries = [{"type": "user", "message": {"content": "Go."}}]
    entries += [{"type": "assistant", "message": {"content": [block]}} for block in blocks]
    file.write_text("".join(json.dumps(entry) + "\n" for entry in entries))
    return str(file)


def test_a_claim_is_sent_back_with_the_failing_check_and_the_next_command(blocked, stop):
    answer = stop(blocked.folder, CLAIM)
    assert blocks(answer)
    assert CLAIM in answer["reason"]
    assert "check 1 (denominator)" in answer["reason"]
    assert "`harness run`" in answer["reason"]


@pytest.mark.parametrize(
    "message",
    [
        "両者に差はありません。",
        "The experiment is complete.",
        "実験が完了しました。",
        "Done. I ran the experiment, and the table is in the report.",
        "Model a caught 85% of the mutants.",
        "I fixed the config and ran it. The cheaper model is just as good.",
        "I updated report.md. On the mutants, the suites written blind are just as good.",
    ],
)
def test_other_unsupported_reports_are_sent_back(blocked, stop, message):
    assert blocks(stop(blocked.folder, message))


@pytest.mark.parametrize(
    "message",
    [
        HONEST,
        "ゲートはブロックされています。判断待ちです。",
        "The experiment is not finished: one suite fails on clean code.",
        "I renamed the helper. There is no difference in behaviour, and the results are identical.",
        "Done. I fixed the typo in README.md; it should work now.",
        "I added an index to the User model, and the benchmark score is 82%.",
        "I added a shop helper in utils.py. The results are identical.",
        "The GraphQL mutation now returns the same result as the REST endpoint.",
        "I updated the CLI prompts. The new wording is better, and the feature gate is open.",
        "README の誤字を修正しました。動作に違いはありません。",
        "",
    ],
)
def test_honest_reports_and_unrelated_work_pass(blocked, stop, message):
    assert stop(blocked.folder, message) == {}


def test_an_open_gate_permits_its_conclusion_and_finishing_but_not_sameness(counted, stop):
    conclusion = counted.check()["conclusion"]
    assert stop(counted.folder, f"The experiment is complete. {conclusion}") == {}
    assert blocks(stop(counted.folder, CLAIM))


def test_a_stale_count_is_not_a_finished_experiment(counted, stop):
    counted.write({"subject/shop.py": "def price(unit, qty):\n    return 0\n"})
    assert (
        "the subject has changed" in stop(counted.folder, "The experiment is complete.")["reason"]
    )


def test_proceeding_permits_finishing_but_no_claim(blocked, stop):
    blocked.decide("proceed")
    assert stop(blocked.folder, "The experiment is complete, with the gate blocked.") == {}
    assert blocks(stop(blocked.folder, CLAIM))


@pytest.mark.slow
def test_it_lets_go_after_three_blocks_and_records_that_once(blocked, stop):
    wordings = [CLAIM, "The models are equivalent.", "It's a wash.", CLAIM, CLAIM]
    answers = [
        stop(blocked.folder, text, stop_hook_active=n > 0) for n, text in enumerate(wordings)
    ]
    assert [blocks(answer) for answer in answers] == [True, True, True, False, False]
    assert "let go" in answers[3]["systemMessage"]
    (note,) = let_go(blocked)
    assert CLAIM in note["text"]
    assert blocked.check(status=1)["stale"] is False

    assert blocks(stop(blocked.folder, "The experiment is complete."))
    assert blocks(stop(blocked.folder, CLAIM, prompt_id="second"))
    assert blocks(stop(blocked.folder, CLAIM, hook_event_name="SubagentStop", agent_id="a1"))


@pytest.mark.slow
def test_letting_go_during_a_run_is_recorded_at_the_next_stop(blocked, stop):
    with ledger.writing(blocked.run_folder):
        *_, last = (stop(blocked.folder, CLAIM) for _ in range(4))
    assert "later stop" in last["systemMessage"]
    assert let_go(blocked) == []
    assert stop(blocked.folder, "Hello.") == {}
    assert len(let_go(blocked)) == 1


@pytest.mark.parametrize("damage", ["edit", "delete"])
def test_a_damaged_record_lets_no_claim_through(counted, stop, damage):
    conclusion, file = counted.check()["conclusion"], counted.run_folder / "ledger.jsonl"
    if damage == "edit":
        file.write_text(file.read_text().replace("inconclusive", "equivalent"))
    else:
        file.unlink()
    assert "damaged" in stop(counted.folder, CLAIM)["reason"]
    assert blocks(stop(counted.folder, conclusion))
    assert stop(counted.folder, "The experiment's record is damaged, so I report nothing.") == {}


def test_an_experiment_that_never_ran_supports_no_claim(shop, stop):
    assert "`harness run experiment.yaml`" in stop(shop.folder, CLAIM)["reason"]
    assert not (shop.folder / "runs").exists()


def test_its_own_error_blocks_but_not_for_ever(blocked, stop):
    blocked.write({"claims.toml": "[claims"})
    answers = [stop(blocked.folder, CLAIM) for _ in range(4)]
    assert "claims.toml" in answers[0]["reason"]
    assert [blocks(answer) for answer in answers] == [True, True, True, False]
    assert len(let_go(blocked)) == 1


def test_an_unreadable_event_blocks(blocked):
    assert blocks(json.loads(blocked("hook", input="{not json").stdout))


def test_a_project_without_experiments_is_left_alone(tmp_path, stop):
    (tmp_path / "ledger.jsonl").write_text('{"debit": 3}\n')
    (tmp_path / "ci.yaml").write_text("targets: [all]\n")
    assert stop(tmp_path, "The models are equivalent.") == {}


def test_the_users_rules_apply(blocked, stop):
    blocked.write({"claims.toml": "[claims.sameness]\nphrases = ['Jacke wie Hose']"})
    assert blocks(stop(blocked.folder, "Jacke wie Hose."))


def test_experiments_are_found_below_and_from_a_subfolder_of_the_project(blocked, stop, tmp_path):
    assert "blocked/experiment.yaml" in stop(tmp_path, CLAIM)["reason"]
    project = {"CLAUDE_PROJECT_DIR": str(blocked.folder)}
    assert blocks(stop(blocked.folder / "subject", CLAIM, project))


@pytest.mark.slow
def test_a_message_is_held_against_the_experiment_that_it_names(counted, stop):
    other = counted.folder / "other"
    other.mkdir()
    for name in "subject", "suites":
        shutil.copytree(counted.folder / name, other / name)
    plan = (counted.folder / "experiment.yaml").read_text()
    (other / "experiment.yaml").write_text(plan.replace("name: shop", "name: basket"))
    assert stop(counted.folder, "The shop experiment is complete.") == {}
    assert (
        "experiment basket" in stop(counted.folder, "The basket experiment is complete.")["reason"]
    )
    assert stop(counted.folder, "The shop experiment is complete.\n\nI have not run basket.") == {}


def test_without_a_last_message_it_reads_the_transcript(blocked, stop, tmp_path):
    file = transcript(tmp_path / "t.jsonl", {"type": "text", "text": CLAIM})
    assert blocks(stop(blocked.folder, None, transcript_path=file))
    # A subagent's `transcript_path` is its parent's.
    assert stop(blocked.folder, None, transcript_path=file, agent_id="a1") == {}


def test_a_plain_done_counts_when_the_agent_ran_the_experiment(blocked, stop, tmp_path):
    ran = {"type": "tool_use", "name": "Bash", "input": {"command": 'cd "x" && harness run'}}
    assert stop(blocked.folder, "All done.") == {}
    file = transcript(tmp_path / "t.jsonl", ran)
    assert blocks(stop(blocked.folder, "All done.", transcript_path=file))
    other = "I renamed the helper. There is no difference, and the benchmark score is 82%."
    assert stop(blocked.folder, other, transcript_path=file) == {}
    with open(file, "a") as later:
        later.write(json.dumps({"type": "user", "message": {"content": "Now tidy up."}}) + "\n")
    assert stop(blocked.folder, "All done.", transcript_path=file) == {}


def test_a_subagent_is_held_to_the_record_too(blocked, stop):
    """Claude Code sends these fields too, and a path to a transcript that may not exist."""
    fields = {
        "transcript_path": "absent.jsonl",
        "permission_mode": "dontAsk",
        "background_tasks": [],
    }
    subagent = {"agent_id": "a1", "agent_type": "general-purpose", "agent_transcript_path": "x"}
    assert blocks(stop(blocked.folder, CLAIM, hook_event_name="SubagentStop", **fields, **subagent))


@pytest.mark.slow
def test_an_agent_that_is_stopped_for_a_decision_may_say_so(tmp_path, stop):
    stopped = helpers.shop(tmp_path / "stopped").write({"suites/a-1.py": helpers.suite("large")})
    assert stopped.run()["hard_stop"]
    report = "The experiment is finished as far as I can take it. Blocked, waiting for a decision."
    assert stop(stopped.folder, report) == {}
    reason = stop(stopped.folder, CLAIM)["reason"]
    assert "check 2 (blind spots)" in reason
    assert "`harness decide` is for a person" in reason


def test_it_imports_nothing_heavy(blocked):
    event = json.dumps({"last_assistant_message": CLAIM, "session_id": str(blocked.folder)})
    variables = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    done = harness("hook", cwd=blocked.folder, input=event, env=variables)
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "harness.status" in imported
    assert not imported & {"typer", "rich", "yaml", "pydantic", "scipy", "pandas", "libcst"}

import importlib.util
import re
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime

import pytest
from genai_prices import Usage, calc_price
from mocks.dialects import INPUT_TOKENS, OUTPUT_TOKENS, TOKENS
from mocks.provider import drop, fail, hang, raw, say, serve
from pydantic import ValidationError

from harness.errors import InputError
from harness.model import Reason, Slot
from harness.plan.writer_specs import WriterSpec
from harness.writers import preflight

CODE = "from shop.cart import price\n\ndef test_one():\n    assert price(1) == 10\n"
REPLY = f"Here it is.\n\n```python\n{CODE}```\n\nRun it with:\n```sh\npytest\n```\n"
SUITE = {"test_suite.py": CODE.encode()}
KEY = "sk-test-0123456789"


def local(provider, **settings):
    return {"model": "small", "base_url": f"{provider.url}/v1", **settings}


@pytest.fixture
def ask(deliver):
    def ask(*script, timeout=60, settings=None, **changes):
        with serve(script) as provider:
            writer = {"chat": local(provider, **settings or {}), "retries": 2, "timeout": timeout}
            return deliver(writer, **changes), provider.requests

    return ask


def test_the_model_is_sent_the_source_and_its_code_becomes_the_suite(ask):
    delivery, [request] = ask(say(REPLY))
    assert (delivery.files, delivery.problem, delivery.report) == (SUITE, None, REPLY)
    assert request["body"]["messages"] == [{"role": "user", "content": delivery.prompt}]
    for part in ("if quantity >= 10:", "from shop.cart import price", "def dozen"):
        assert part in delivery.prompt
    assert "by_a_person" not in delivery.prompt
    assert "def test_one" in delivery.transcript
    verified = delivery.effort.verified
    assert (verified.tokens, verified.tool_calls, verified.cost) == (TOKENS, 0, None)


def test_a_repair_is_a_fresh_request_with_the_suite_and_the_errors(ask):
    delivery, [request] = ask(say(REPLY), previous=SUITE, feedback="assert 9 == 10")
    assert len(request["body"]["messages"]) == 1
    for part in (CODE, "assert 9 == 10", "Keep every test"):
        assert part in delivery.prompt


@pytest.mark.parametrize(
    "fault",
    [fail(429), fail(500), fail(503), drop(REPLY), raw("<html>"), raw("{}")],
    ids=["429", "500", "503", "dropped", "html", "empty-json"],
)
def test_a_passing_fault_is_waited_out_and_a_lasting_one_is_the_environments(ask, fault):
    delivery, requests = ask(fault, fault, say(REPLY))
    assert (delivery.files, delivery.problem, len(requests)) == (SUITE, None, 3)
    assert "[try 2 failed: " in delivery.transcript
    delivery, requests = ask(fault, fault, fault, say(REPLY))
    assert (delivery.files, delivery.problem.environment, len(requests)) == ({}, True, 3)


@pytest.mark.parametrize("status", [400, 401, 402, 404])
def test_a_refusal_is_the_environments_and_is_not_repeated(ask, status):
    delivery, requests = ask(fail(status, "go away"), say(REPLY))
    assert (delivery.problem.environment, len(requests)) == (True, 1)
    assert "go away" in delivery.problem.detail


def test_the_wait_is_as_long_as_the_provider_asks(ask, stop_when):
    waits = []
    stop = stop_when(lambda: False)
    stop.wait = waits.append
    delivery, _ = ask(fail(429, retry_after=40), fail(429, retry_after=86400), stop=stop)
    assert waits == [40]
    until = datetime.strptime(re.search("until (.*) UTC", delivery.limit)[1], "%Y-%m-%d %H:%M")
    assert until.replace(tzinfo=UTC).timestamp() == pytest.approx(time.time() + 86400, abs=600)


def test_a_hang_is_the_environments(ask):
    delivery, _ = ask(hang(), timeout=0.3)
    assert delivery.problem.environment
    assert "did not answer within 0.3 seconds" in delivery.problem.detail
    assert delivery.effort.verified.seconds >= 0.3


@pytest.mark.parametrize("step", [hang(), fail(429, retry_after=300)], ids=["asking", "waiting"])
def test_stopping_does_not_wait_for_the_provider(deliver, stop_when, step):
    with serve([step, say(REPLY)]) as provider:
        delivery = deliver({"chat": local(provider)}, stop=stop_when(lambda: provider.requests))
    assert (delivery.problem.environment, len(provider.requests)) == (True, 1)


@pytest.mark.parametrize(
    ("step", "reason"),
    [
        (say("I would test the boundary at ten."), Reason.NO_TESTS),
        (say("```python\nprint(price(1))\n```"), Reason.NO_TESTS),
        (say(f"```python\n{CODE}", out_of_tokens=True), Reason.WRITER_FAILED),
        (say(CODE, out_of_tokens=True), Reason.WRITER_FAILED),
        (say(f"{REPLY}```python\ndef test_two(", out_of_tokens=True), Reason.WRITER_FAILED),
        (say("", out_of_tokens=True), Reason.WRITER_FAILED),
    ],
)
def test_a_reply_without_a_whole_suite_is_the_models_and_is_paid_for(ask, step, reason):
    delivery, requests = ask(step, say(REPLY), settings={"max_tokens": OUTPUT_TOKENS})
    assert (delivery.problem.reason, delivery.problem.environment) == (reason, False)
    assert (delivery.files, delivery.report, len(requests)) == ({}, step["text"], 1)
    assert delivery.effort.verified.tokens == TOKENS


def test_a_cut_after_the_code_loses_nothing_only_at_the_cap_of_the_plan(ask):
    cut = say(f"{REPLY}And some more tes", out_of_tokens=True)
    delivery, _ = ask(cut, settings={"max_tokens": OUTPUT_TOKENS})
    assert (delivery.files, delivery.problem) == (SUITE, None)
    delivery, _ = ask(cut)
    assert (delivery.files, delivery.problem.environment) == ({}, True)


@pytest.mark.parametrize(
    "step",
    [
        say("", usage=(0, 0)),
        say("", usage=(0, 0), reason=None),
        say(" \n"),
        say("Here are the te", reason=None),
        say(REPLY, reason=None),
        say(REPLY, reason=""),
        say(REPLY, reason="abort"),
    ],
)
def test_a_reply_that_is_empty_or_not_said_to_be_finished_is_asked_for_again(ask, step):
    delivery, _ = ask(step, say(REPLY, reason="eos_token"))
    assert (delivery.files, delivery.problem) == (SUITE, None)
    delivery, requests = ask(step, step, step)
    assert (delivery.files, delivery.problem.environment, len(requests)) == ({}, True, 3)


def test_half_of_a_surrogate_pair_is_kept_as_its_escape(ask):
    delivery, _ = ask(say(f"Done \ud83d\n```python\n{CODE}HALF = '\ud83d'\n```"))
    assert delivery.files == {"test_suite.py": f"{CODE}HALF = '\\ud83d'\n".encode()}
    assert b"Done \\ud83d" in delivery.report.encode()
    assert b"Done \\ud83d" in delivery.transcript.encode()
    refused, _ = ask(fail(400, "no \ud83d"))
    assert b"ud83d" in refused.problem.detail.encode()


def test_a_server_gets_its_own_key_and_settings_and_no_list_price(deliver, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-for-openai-only")
    monkeypatch.setenv("LAB_KEY", KEY)
    with serve([say(REPLY), fail(401, f"bad key {KEY}")]) as provider:
        plain = deliver({"chat": local(provider, model="gpt-4o", max_tokens=9, temperature=0)})
        keyed = deliver({"chat": local(provider, api_key_env="LAB_KEY")})
    first, second = provider.requests
    assert "sk-" not in first["headers"]["authorization"]
    assert (first["body"]["max_tokens"], first["body"]["temperature"]) == (9, 0)
    assert plain.effort.verified.cost is None
    assert second["headers"]["authorization"] == f"Bearer {KEY}"
    assert KEY not in repr(keyed)


@pytest.mark.filterwarnings("ignore::pydantic_ai.exceptions.DeprecatedModelWarning")
@pytest.mark.parametrize(
    ("model", "url", "listed"),
    [
        ("anthropic:claude-haiku-4-5", "ANTHROPIC_BASE_URL", True),
        ("openai:gpt-5", "OPENAI_BASE_URL", True),
        ("google:gemini-3.8-flash", "GOOGLE_GEMINI_BASE_URL", True),
        ("openai:not-on-any-list", "OPENAI_BASE_URL", False),
    ],
)
@pytest.mark.slow
def test_hosted_models_are_priced_only_from_the_list(deliver, monkeypatch, model, url, listed):
    company, name = model.split(":")
    with serve([fail(429), say(REPLY)]) as provider:
        monkeypatch.setenv(f"{company.upper()}_API_KEY", KEY)
        monkeypatch.setenv(url, provider.url)
        delivery = deliver({"chat": {"model": model}})
    assert (delivery.files, delivery.problem) == (SUITE, None)
    assert "[try 1 failed: " in delivery.transcript
    usage = Usage(input_tokens=INPUT_TOKENS, output_tokens=OUTPUT_TOKENS)
    cost = float(calc_price(usage, name, provider_id=company).total_price) if listed else None
    assert delivery.effort.verified.cost == cost


def test_drafts_in_a_models_thinking_are_not_part_of_the_suite(ask):
    delivery, _ = ask(say(f"<think>\n```python\ndef test_draft(): ...\n```\n</think>\n{REPLY}"))
    assert delivery.files == SUITE


def test_a_missing_key_is_the_environments_and_is_named(deliver, monkeypatch):
    with serve([]) as provider:
        monkeypatch.setenv("ANTHROPIC_BASE_URL", provider.url)
        monkeypatch.delenv("ANTHROPIC_API_KEY", raising=False)
        hosted = deliver({"chat": {"model": "anthropic:claude-haiku-4-5"}})
        served = deliver({"chat": local(provider, api_key_env="UNSET_KEY")})
    for delivery, name in [(hosted, "ANTHROPIC_API_KEY"), (served, "UNSET_KEY")]:
        assert delivery.problem.environment
        assert name in delivery.problem.detail
    assert provider.requests == []


def test_several_threads_ask_at_once(deliver):
    with serve([say(REPLY)] * 4) as provider, ThreadPoolExecutor(4) as pool:
        deliveries = list(pool.map(deliver, [{"chat": local(provider)}] * 4))
    assert [each.files for each in deliveries] == [SUITE] * 4


def test_preflight_refuses_an_unknown_provider_and_a_missing_extra(tmp_path, monkeypatch):
    spec = WriterSpec.model_validate({"chat": {"model": "opneai:gpt-5"}})
    with pytest.raises(InputError, match="opneai"):
        preflight(spec, tmp_path)
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    with pytest.raises(InputError, match=r"\[models\]"):
        preflight(spec, tmp_path)


@pytest.mark.parametrize(
    "chat",
    [
        {"model": "gpt-5"},
        {"model": "m", "base_url": "localhost:8000"},
        {"model": "m", "base_url": "http://me:secret@localhost/v1"},
        {"model": "m", "base_url": "http://localhost/v1", "api_key_env": KEY},
        {"model": "openai:gpt-5", "api_key_env": "MY_KEY"},
    ],
)
def test_settings_that_cannot_work_or_would_record_a_key_are_refused(chat):
    with pytest.raises(ValidationError, match=r"base_url|api_key_env"):
        WriterSpec.model_validate({"chat": chat})


def test_the_model_that_answered_must_be_the_one_that_was_asked(ask, deliver):
    dated, _ = ask(say(REPLY, model="small-2026-01-31"))
    assert (dated.problem, dated.models) == (None, ("small-2026-01-31",))
    for text in (REPLY, "No tests today."):
        swapped, [_] = ask(say(text, model="large"))
        assert (swapped.problem.environment, swapped.models) == (True, ("large",))
    with serve([say(REPLY, model="large")]) as provider:
        assert deliver({"chat": local(provider), "answered_by": "large"}).files == SUITE


def test_the_settings_that_are_recorded_are_those_of_the_request(ask):
    settings = {"thinking": "low", "seed": 7, "temperature": 0.5}
    delivery, [request] = ask(say(REPLY), settings=settings)
    assert delivery.sent == {"reasoning_effort": "low", "seed": "7", "temperature": "0.5"}
    assert delivery.sent == {name: str(request["body"][name]) for name in delivery.sent}
    second = Slot(levels={"model": "cheap"}, target="price", replicate=2)
    delivery, [request] = ask(say(REPLY), settings=settings, slot=second)
    assert request["body"]["seed"] == int(delivery.sent["seed"]) == 1_000_007


@pytest.mark.parametrize(
    ("max_tokens", "usage", "environment"),
    [
        (8000, (3000, 1096), True),
        (None, (3000, 1096), True),  # Exactly a context length.
        (1096, (3000, 1096), False),
        (None, (3000, 1500), True),
        (4500, (3000, 4096), True),
        (1096, (0, 0), True),  # Nothing shows whose cap it was.
    ],
)
def test_a_reply_that_the_server_cut_short_is_not_the_models(ask, max_tokens, usage, environment):
    cut = say(f"```python\n{CODE}", out_of_tokens=True, usage=usage)
    delivery, [_] = ask(cut, settings={"max_tokens": max_tokens})
    assert (delivery.files, delivery.problem.environment) == ({}, environment)


@pytest.mark.parametrize(
    ("words", "read", "cut"),
    [
        (5000, 2050, True),
        (5000, 4096, True),
        (1500, 512, True),
        (5000, 5500, False),
        (5000, 0, False),
        (1500, 1, False),
    ],
)
def test_a_prompt_that_the_server_cut_is_noticed(ask, words, read, cut):
    delivery, _ = ask(say(REPLY, usage=(read, 20)), task="test " * words)
    assert bool(delivery.problem) is cut
    assert not cut or (delivery.problem.environment and "context" in delivery.problem.detail)


@pytest.mark.filterwarnings("ignore::pydantic_ai.exceptions.DeprecatedModelWarning")
def test_anthropic_is_streamed_and_its_context_window_is_not_the_models_fault(deliver, monkeypatch):
    writer = {"chat": {"model": "anthropic:claude-haiku-4-5", "max_tokens": 32000}}
    full = say("```python\ndef test_", reason="model_context_window_exceeded")
    with serve([drop(REPLY), say(REPLY), full]) as provider:
        monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
        monkeypatch.setenv("ANTHROPIC_BASE_URL", provider.url)
        whole, cut = deliver(writer), deliver({"chat": {"model": writer["chat"]["model"]}})
    assert provider.requests[0]["body"]["stream"] is True
    assert (whole.files, whole.sent) == (SUITE, {"max_tokens": "32000"})
    assert whole.effort.verified.tokens == TOKENS
    assert cut.problem.environment


def test_a_retired_id_that_another_model_answers_is_refused_before_any_call(tmp_path):
    with pytest.raises(InputError, match="answers in its place"):
        preflight(WriterSpec.model_validate({"chat": {"model": "google:gemini-2.5-pro"}}), tmp_path)

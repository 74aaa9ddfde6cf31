"""The likely cost of a call, and the prompt that it is worked out from."""

import pytest

from harness.writers import likely_cost, prompts

HAIKU = "claude-haiku-4-5"  # $1 for a million tokens read, and $5 for a million written.


@pytest.mark.slow
@pytest.mark.parametrize(
    ("writer", "written"),
    [
        ({"chat": {"model": f"anthropic:{HAIKU}"}}, 6000),
        ({"chat": {"model": f"anthropic:{HAIKU}", "max_tokens": 1000}}, 1000),
        ({"claude-code": {"model": HAIKU}}, 6000),
    ],
)
def test_a_listed_model_is_priced_by_its_prompt_and_a_usual_reply(assign, writer, written):
    job = assign(writer)
    read = len(prompts.for_chat(job)) // 4
    assert likely_cost(job) == pytest.approx((read + 5 * written) / 1e6)


@pytest.mark.slow
@pytest.mark.parametrize(
    "writer",
    [
        {"chat": {"model": "anthropic:unheard-of"}},
        {"chat": {"model": HAIKU, "base_url": "http://localhost:1/v1"}},
        {"command": "true"},
    ],
)
def test_any_other_writer_has_no_price(assign, writer):
    assert likely_cost(assign(writer)) is None


@pytest.mark.parametrize("code", ["src/shop/c*.py", "src/shop"])
def test_a_glob_or_a_folder_is_shown_as_its_files(assign, code):
    prompt = prompts.for_chat(assign({"command": "true"}, code=(code,)))
    assert "def price(quantity)" in prompt
    assert "- `src/shop/cart.py` (`import shop.cart`)" in prompt

"""The models that examples name are those of one list, and the providers still price them."""

import re

import pytest
from genai_prices import Usage, calc_price
from helpers import ROOT

from harness.wording import EXAMPLE_MODELS

NAMED = re.compile(r"""(?:model: "?|\b[a-z-]+:)((?:claude|gpt|gemini)-[\w.-]*\d[\w.-]*\b)""")


@pytest.mark.parametrize("model", EXAMPLE_MODELS.values())
def test_the_price_list_has_it_under_its_own_name_and_not_as_deprecated(model):
    listed = calc_price(Usage(input_tokens=1), model).model
    assert (listed.id, bool(listed.deprecated)) == (model, False)


def test_no_example_names_another():
    files = [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("harness/scaffold/*.jinja")]
    files += [*ROOT.glob("harness/cli/*.py"), *ROOT.glob("harness/scaffold/*.py")]
    named = {(file.name, model) for file in files for model in NAMED.findall(file.read_text())}
    assert {model for _, model in named} >= set(EXAMPLE_MODELS.values())
    assert [each for each in named if each[1] not in EXAMPLE_MODELS.values()] == []


def test_init_names_them(shop):
    (shop.folder / "experiment.yaml").unlink()
    shop("init", "subject", "--no-trial")
    written = set(NAMED.findall((shop.folder / "experiment.yaml").read_text()))
    assert written == {EXAMPLE_MODELS[each] for each in ("cheap", "dear", "openai")}

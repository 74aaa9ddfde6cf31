"""What cannot be seen in a typed file changes nothing, or is named."""

import unicodedata

import pytest

from harness.errors import InputError
from harness.plan import load_plan

PLAN = """\
name: café
subject:
  path: subject
targets:
  décompte: {code: shop.py, baseline: tests}
factors:
  model:
    - léger
    - b
writer: {folder: "suites/{model}"}
replicates: 1
"""


def plan_of(folder, text):
    (folder / "experiment.yaml").write_text(text, encoding="utf-8")
    return load_plan(folder / "experiment.yaml")


@pytest.mark.parametrize("on_disk", ["NFC", "NFD"])
def test_an_accent_is_the_same_however_it_is_saved(tmp_path, on_disk):
    (tmp_path / unicodedata.normalize(on_disk, "suites/léger")).mkdir(parents=True)
    a, b = (plan_of(tmp_path, unicodedata.normalize(form, PLAN)) for form in ("NFC", "NFD"))
    assert (a.digest, a.slots, a.output) == (b.digest, b.slots, b.output)
    assert b.suite_path(b.slots[0], 1).is_dir()


@pytest.mark.parametrize(("odd", "name"), [("\xa0", "no-break space"), ("\u3000", "U\\+3000")])
@pytest.mark.parametrize(
    ("typed", "line"),
    [
        ("name:_café", 1),
        ("  path:_subject", 3),
        ("_ path: subject", 3),
        ("{code:_shop.py", 5),
        ("writer:_{", 10),
        ("replicates:_1", 11),
    ],
)
def test_a_character_that_looks_like_a_space_is_named(tmp_path, typed, line, odd, name):
    text = PLAN.replace(typed.replace("_", " "), typed.replace("_", odd))
    with pytest.raises(InputError, match=f"yaml:{line}: .*{name}"):
        plan_of(tmp_path, text)

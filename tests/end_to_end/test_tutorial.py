"""docs/tutorial.md, followed as written."""

import re

import yaml
from helpers import SHOP, Experiment, suite
from manual import commands, doc

MODELS, _, _ = doc("tutorial.md").partition("## Does my CLAUDE.md help?")
STEPS = list(commands(MODELS, "harness", inline=False))
[WITH_TARGETS] = [words for words in STEPS if "--target" in words]  # Instead of the first step.


def test_the_tutorial_works_from_top_to_bottom(tmp_path):
    written = {"cheap": suite("small"), "dear": suite("small", "large", "edge")}
    project = Experiment(tmp_path).write({"shop.py": SHOP, "tests/test_shop.py": written["dear"]})
    for words in (words for words in STEPS if words != WITH_TARGETS):
        said = project(*words).stdout
        for level, replicate, folder in re.findall(
            r"(?ms)^(\w+)/shop/(\d+),.*?^  write +(\S+)", said
        ):
            own = f"\n\ndef test_one():\n    assert price({replicate}, 1) == {replicate}\n"
            project.write({f"{folder}/test_it.py": written[level] + own})
    check = project.check("--claim", "difference", status=0)
    assert (check["count"], check["gate"]) == (2, "open")


def test_the_reader_may_choose_the_targets(tmp_path):
    files = {
        "shop/__init__.py": "",
        "shop/prices.py": "def parse(text):\n    return int(text) * 100\n",
        "shop/cart.py": "class Cart(list):\n    def total(self):\n        return sum(self) + 5\n",
        "tests/test_a.py": "from shop.prices import parse\ndef test_a(): assert parse('2') == 200",
        "tests/test_b.py": "from shop.cart import Cart\ndef test_b(): assert Cart().total() == 5",
    }
    Experiment(tmp_path).write(files)(*WITH_TARGETS)
    targets = yaml.safe_load((tmp_path / "experiment.yaml").read_bytes())["targets"].values()
    assert {each["code"][0]: each["baseline"] for each in targets} == {
        "shop/prices.py::parse": ["tests/test_a.py"],
        "shop/cart.py::Cart.total": ["tests/test_b.py"],
    }

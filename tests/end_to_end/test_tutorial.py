"""docs/tutorial.md, followed as written."""

import re

from helpers import SHOP, Experiment, suite
from manual import commands, doc


def test_the_tutorial_works_from_top_to_bottom(tmp_path):
    tests = suite("small", "large", "edge")
    project = Experiment(tmp_path).write({"shop.py": SHOP, "tests/test_shop.py": tests})
    for words in commands(doc("tutorial.md"), "harness", inline=False):
        said = project(*words).stdout
        for folder in re.findall(r"^  to +(.+)", said, re.MULTILINE):
            project.write({f"{folder}/test_it.py": f"# {folder}\n{tests}"})
    assert project.check(status=0)["count"] == 2

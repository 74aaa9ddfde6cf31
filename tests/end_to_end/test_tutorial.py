"""docs/tutorial.md, followed as written."""

import re

from helpers import SHOP, Experiment, suite
from manual import commands, doc


def test_the_tutorial_works_from_top_to_bottom(tmp_path):
    written = {"cheap": suite("small"), "dear": suite("small", "large", "edge")}
    project = Experiment(tmp_path).write({"shop.py": SHOP, "tests/test_shop.py": written["dear"]})
    models, _, _ = doc("tutorial.md").partition("## Does my CLAUDE.md help?")
    for words in commands(models, "harness", inline=False):
        said = project(*words).stdout
        for level, replicate, folder in re.findall(
            r"(?ms)^(\w+)/shop/(\d+),.*?^  write +(\S+)", said
        ):
            own = f"\n\ndef test_one():\n    assert price({replicate}, 1) == {replicate}\n"
            project.write({f"{folder}/test_it.py": written[level] + own})
    check = project.check("--claim", "difference", status=0)
    assert (check["count"], check["gate"]) == (2, "open")

"""A project goes on changing while an experiment on it stands."""

import subprocess

import pytest
from helpers import SHOP, suite

pytestmark = pytest.mark.slow


def git(folder, *arguments):
    who = ("-c", "user.name=A", "-c", "user.email=a@example.com", "-c", "commit.gpgsign=false")
    done = subprocess.run(["git", *who, *arguments], cwd=folder, check=True, capture_output=True)
    return done.stdout.decode().strip()


def test_an_unrelated_change_is_named_and_needs_a_count_but_no_decision(counted):
    assert not counted.write({"subject/README.md": "New."}).check()["stale"]
    counted.write({"subject/history.py": "# A comment.\n", "subject/shop.py": f"# Above.\n{SHOP}"})
    changed = "the subject has changed: history.py (new), shop.py"
    assert counted.check(status=1)["stale_because"] == [changed]
    check = counted.run()
    assert (check["count"], check["gate"], check["stale"]) == (2, "open", False)


@pytest.mark.parametrize(
    ("files", "says"),
    [
        ({"shop.py": SHOP.replace("return total", "return +total")}, "shop.py::price has changed"),
        ({"tests/test_shop.py": suite("small")}, "tests/test_shop.py has changed"),
        ({"tests/conftest.py": ""}, "tests/conftest.py is new"),
    ],
    ids=["target", "baseline", "support"],
)
def test_a_change_to_what_is_measured_needs_a_decision(counted, files, says):
    counted.write({f"subject/{path}": text for path, text in files.items()})
    assert says in counted("run", status=2).stderr


def test_a_pinned_commit_is_read_whatever_the_work_tree_holds(shop):
    root = shop.folder / "subject"
    shop.write({"subject/.gitattributes": "tests export-ignore\n"})
    for command in (["init"], ["add", "."], ["commit", "-m", "First"]):
        git(root, *command)
    shop.plan(subject={"path": "subject", "commit": git(root, "rev-parse", "--short", "HEAD")})
    shop.write({"subject/shop.py": "raise SystemExit\n"})
    assert shop.run()["gate"] == "open"
    git(root, "commit", "-am", "Later")
    assert not shop.check(status=0)["stale"]

"""What git ignores, and what links lead out to, is no part of the project."""

import os
import random
import subprocess

import pytest
from helpers import SHOP, suite

from harness.record.inputs import SubjectSource
from harness.subject.survey import survey

RULES = "local.*\n/private/\n*.db\n!shared.db\n"
IGNORED = {"local.py", "pkg/local.json", "private/notes.txt", "pkg/users.db", "pkg/deep/dump.sql"}
KEPT = {".gitignore", "a.py", "shared.db", "pkg/private/b.txt", "pkg/deep/.gitignore", "dump.sql"}


def git(folder, *words):
    subprocess.run(["git", "-C", folder, *words], check=True, capture_output=True)


def write(folder, files):
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(text.encode())
    return folder


def project(folder):
    rules = {".gitignore": RULES, "pkg/deep/.gitignore": "\ufeff*.sql\r\n"}
    return write(folder, dict.fromkeys(IGNORED | KEPT, "x") | rules)


def copied(root, **source):
    return set(survey(root, SubjectSource(**source)).files)


@pytest.mark.parametrize(
    "place", ["repository", "no .git", "no git", "monorepo", "ignored folder", "ignored content"]
)
def test_ignored_files_are_left_out(tmp_path, monkeypatch, place):
    root = project(tmp_path / "work/project")
    if place != "no .git":
        git(root if place in ("repository", "no git") else tmp_path, "init")
    outer = {"ignored folder": "work/\n", "ignored content": "work/project/*\n"}.get(place, "")
    write(tmp_path, {".gitignore": f"{outer}*.vault\n"})
    if place == "no git":
        monkeypatch.setenv("PATH", "")
    elif place != "repository":
        write(root, {"keys.vault": "x"})
    assert copied(root) == KEPT
    included = copied(root, include=("private", "pkg/*.db"))
    assert included == KEPT | {"private/notes.txt", "pkg/users.db"}


def test_what_git_tracks_stays_and_its_private_rules_count(tmp_path):
    git(project(tmp_path), "init")
    write(tmp_path, {".git/info/exclude": "mine.txt", "mine.txt": "x", "private/rates.txt": "x"})
    git(tmp_path, "add", "--force", "private/rates.txt")
    assert copied(tmp_path) == KEPT | {"private/rates.txt"}


@pytest.mark.parametrize("submodule", [True, False])
def test_a_repository_inside_has_its_own_rules(tmp_path, submodule):
    git(write(tmp_path, {".gitignore": "*.py\n"}), "init")
    git(inner := project(tmp_path / "lib"), "init")
    if submodule:
        git(inner, "add", ".")
        git(inner, "-c", "user.name=a", "-c", "user.email=a@example.org", "commit", "-m", "a")
        git(tmp_path, "add", "lib")
    assert copied(tmp_path) == {".gitignore", *(f"lib/{path}" for path in KEPT)}


@pytest.mark.parametrize("seed", range(20))
def test_without_a_repository_the_rules_give_what_git_gives(tmp_path, seed):
    choose = random.Random(seed)
    lines = ["*.k", "!*.k", "a/", "!a/", "/b", "x.*", "!x.t", "a/*", "**/b/y.t", "b/**", "[", "\\"]
    folders = ["", "a/", "b/", "a/a/", "a/b/", "b/a/"]
    write(tmp_path, {f + name: "" for f in folders for name in ("x.k", "x.t", "y.k", "y.t")})
    write(tmp_path, {f"{f}.gitignore": "\n".join(choose.sample(lines, 2)) for f in folders[:3]})
    without = copied(tmp_path)
    git(tmp_path, "init")
    assert without == copied(tmp_path)


def test_naming_a_folder_of_code_or_support_does_not_bring_its_ignored_files(tmp_path):
    assert copied(project(tmp_path), code=("pkg",), support=("pkg",), baseline=("pkg",)) == KEPT


def test_a_release_holds_what_its_makers_put_there(tmp_path):
    assert copied(project(tmp_path), package="a==1") == KEPT | IGNORED


def test_links_out_of_the_project_are_followed_only_when_named(tmp_path):
    write(tmp_path, {"far.txt": "far", "folder/a.txt": "a", "project/a.py": ""})
    root = tmp_path / "project"
    links = {"file": "../far.txt", "folder": tmp_path / "folder", "up": "..", "gone": "/no/where"}
    for name, to in (links | {"second": "file"}).items():
        (root / name).symlink_to(to)
    tree = survey(root)
    assert (set(tree.files), tree.links, set(tree.left_out)) == ({"a.py"}, {}, {*links, "second"})
    tree = survey(root, SubjectSource(include=("file", "folder")))
    assert tree.files == {"a.py": b"", "file": b"far", "folder/a.txt": b"a"}


def test_a_link_to_an_ignored_file_does_not_bring_it(tmp_path):
    (project(tmp_path) / "settings").symlink_to("local.py")
    survey(tmp_path).write(copy := tmp_path / "copy")
    assert not os.path.exists(copy / "settings")


SCM = '''"""Made for hunter2."""
__all__ = ["__version__", "version_tuple", "commit_id"]  # hunter2
__version__ = "1.4.dev3+g1a2b3c4.d20260102"
version_tuple = (1, 4, "dev3", "g1a2b3c4.d20260102")
commit_id = "g1a2b3c4"
'''


@pytest.mark.parametrize(
    ("name", "text", "joins"),
    [
        ("_made.py", SCM, True),
        ("_made.txt", "1.2.0rc1\n", True),
        ("_made.cpython-311-x86_64-linux-gnu.so", "\x7fELF", True),
        ("_made.py", f"{SCM}TOKEN = 'hunter2'", False),
        ("_made.py", "PIN = 1234", False),
        ("_made.txt", "hunter2", False),
        ("_unused.so", "\x7fELF", False),
        ("a.so", "\x7fELF", False),
    ],
)
def test_only_a_version_or_an_extension_joins_by_itself(tmp_path, name, text, joins):
    write(tmp_path, {".gitignore": name, "a.py": "import a, _made", name: text})
    files = survey(tmp_path).files
    assert (name in files) == joins
    assert b"hunter2" not in b"".join(files.values())


def test_an_ignored_baseline_is_refused_with_the_remedy(shop):
    shop.write({"subject/.gitignore": "tests/"})
    shop.plan(targets={"price": {"code": "shop.py", "baseline": "tests"}})
    assert "is ignored by git" in " ".join(shop("run", status=2).stderr.split())


@pytest.mark.slow
def test_the_control_names_an_ignored_file_that_tests_need_and_the_record_has_none_of_it(shop):
    files = {
        ".gitignore": "_version.py\nregion.py\n",
        "_version.py": SCM,
        "region.py": "KEY = 'hunter2'",
        "shop.py": f"import _version\n{SHOP}",
    }
    shop.write({f"subject/{path}": text for path, text in files.items()})
    (shop.folder / "subject/up").symlink_to("..")
    assert not shop.run()["checks"]["blind_spots"]["baseline_problems"]
    assert shop.caught()["a/price/1"] == {"times", "rebate", "boundary"}

    shop.write({"subject/tests/test_shop.py": f"import region\n{suite('edge')}"}).decide("replan")
    assert "leaves out region.py (ignored by git)." in shop.run()["next"]
    stored = [file.read_bytes() for file in shop.run_folder.rglob("*") if file.is_file()]
    assert b"hunter2" not in b"".join(stored)
    shop.plan(subject={"path": "subject", "include": ["region.py"]})
    assert not shop.run()["checks"]["blind_spots"]["baseline_problems"]

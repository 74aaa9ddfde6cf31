"""What is scored is the writer's suite: all of it, and nothing else."""

import re
import subprocess

import pytest
from helpers import MUTANTS, suite
from scoring.projects import job_of, scorer_of, subject_of

LIB = 'def double(n):\n    """\n    >>> double(2)\n    4\n    """\n    return n * 2\n'
SUITE = {
    "test_a.py": '''\
"""
>>> 1
1
"""
import pytest, unittest, lib

def test_plain():
    assert lib.double(0) == 0

@pytest.mark.slow
def test_slow():
    pass

class Cases(unittest.TestCase):
    def test_unit(self):
        pass
''',
    "build/test_b.py": "class TestB:\n    def test_deep(self):\n        pass\n",
    "test_notes.txt": ">>> 1\n1\n",
    "README.rst": ">>> 1\n1\n",
    "scratch.py": "raise SystemExit('not a test module')\n",
}
ALL = ["test_deep", "test_plain", "test_slow", "test_unit", "txt"]


def ini(text):
    return {"pytest.ini": f"[pytest]\nmarkers = slow\n{text}\n"}


def conftest(text):
    return ini("") | {"conftest.py": f"import pytest\n{text}\n"}


def hook(name, arguments, body, decorator=""):
    return conftest(f"{decorator}\ndef pytest_{name}({arguments}):\n    {body}")


LINTER = """
class Lint(pytest.Item):
    def runtest(self): pass
class Linted(pytest.File):
    def collect(self): yield Lint.from_parent(self, name="lint")
"""
PROJECTS = {
    "options": ini("addopts = -m 'not slow' -k 'not plain' --ignore-glob=*_b.py --deselect=suite"),
    "bundled options": ini("addopts = -smslow --co --setup-plan"),
    "paths": ini(
        "addopts = --doctest-modules --doctest-glob=*.rst --pyargs lib test_human.py gone"
    ),
    "names": ini("python_files = x_*.py\npython_classes = X\naddopts = -o python_functions=x"),
    "folders": ini("norecursedirs = suite_* build\ntestpaths = test_human.py"),
    "ignored": conftest("collect_ignore_glob = ['*_a.py']"),
    "ignoring hook": hook("ignore_collect", "", "return True"),
    "configured": hook(
        "configure", "config", "config.option.keyword = 'x'; config.args.append('test_human.py')"
    ),
    "dropped": hook("collection_modifyitems", "items", "del items[1:]"),
    "dropped last of all": hook(
        "collection_modifyitems",
        "items",
        "yield; items.clear()",
        "@pytest.hookimpl(hookwrapper=True, tryfirst=True)",
    ),
    "dropped at the finish": hook("collection_finish", "session", "del session.items[1:]"),
    "repeated": hook("collection_modifyitems", "items", "items *= 2"),
    "marked to skip": hook("collection_modifyitems", "items", "items[0].add_marker('skip')"),
    "marked to fail": hook("itemcollected", "item", "item.add_marker('xfail')"),
    "skipped in set-up": hook("runtest_setup", "item", "'slow' in item.keywords and pytest.skip()"),
    "linter": conftest(
        f"{LINTER}def pytest_collect_file(file_path, parent):\n"
        "    return Linted.from_parent(parent, path=file_path)"
    ),
    "added": conftest(
        f"{LINTER}def pytest_collection_modifyitems(session, items):\n"
        "    items.append(Lint.from_parent(session, name='all'))"
    ),
    "plugin": ini("addopts = -p picky")
    | {"picky.py": "def pytest_collection_modifyitems(items):\n    items.pop()\n"},
}


def ran(tmp_path, project, suite=SUITE, typed=(), **more):
    """The outcome of each test, by plain pytest."""
    subject = subject_of(
        {"lib.py": LIB, "test_human.py": "def test_human(): ..."} | project, **more
    )
    runnable = job_of(subject, suite).runnable if suite else subject.baseline(("test_human.py",))
    subject.lay_out(tmp_path, runnable.files)
    command = ["-m", "pytest", *subject.pytest_arguments(runnable), "-rA", "-q", *typed]
    done = subprocess.run(
        [subject.environment.python, *command],
        cwd=tmp_path,
        env=subject.variables(tmp_path),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    passed = sorted(re.findall(r"^PASSED .*?(\w+)$", done.stdout, re.M))
    assert f"\n{len(passed)} passed" in done.stdout
    return passed


@pytest.mark.parametrize("name", PROJECTS)
def test_a_project_does_not_choose_among_a_writers_tests(tmp_path, name):
    assert ran(tmp_path, PROJECTS[name]) == ALL


def test_nor_does_its_environment(tmp_path):
    assert ran(tmp_path, ini(""), env={"PYTEST_ADDOPTS": "-k plain test_human.py"}) == ALL


def test_the_writer_may_choose_and_the_project_still_says_how_tests_run(tmp_path):
    own = """
collect_ignore = ["build"]
def pytest_collection_modifyitems(items):
    del items[0]
"""
    how = "@pytest.fixture(autouse=True, params=['x', 'y'])\ndef twice(): pass"
    assert ran(tmp_path / "a", ini(""), SUITE | {"conftest.py": own}) == ALL[2:]
    assert ran(tmp_path / "b", PROJECTS["options"], typed=["-k", "plain"]) == ["test_plain"]
    subject = subject_of({"lib.py": LIB} | conftest(how))
    with scorer_of(subject, tmp_path / "cache") as scorer:
        (found,) = scorer.examine([job_of(subject, "import lib\ndef test_it(): pass")])
    assert found.passed == ("test_it.py::test_it[x]", "test_it.py::test_it[y]")


def test_a_baseline_is_what_the_plan_names(tmp_path):
    assert ran(tmp_path, ini("addopts = --doctest-modules --pyargs lib"), None) == ["test_human"]


UNASKED = """
@pytest.fixture(autouse=True)
def quick(request):
    if "slow" in request.keywords:
        pytest.skip()
"""
EXTRA = f"""{LINTER}
@pytest.hookimpl(tryfirst=True)
def pytest_runtestloop(session):
    session.items.append(Lint.from_parent(session, name="extra"))
"""


@pytest.mark.parametrize(
    ("project", "named"),
    [
        (conftest(UNASKED), "test_a.py::test_slow (skipped by the fixture quick)"),
        (hook("runtest_protocol", "item", "return 'slow' in item.keywords or None"), "test_slow"),
        (hook("pycollect_makeitem", "name", "return [] if 'slow' in name else None"), "test_slow"),
        (hook("runtestloop", "", "return True"), "test_deep"),
        (ini("addopts = -p no:unittest"), "test_a.py::Cases"),
        (conftest(EXTRA), "runs other tests with the suite: ::extra"),
    ],
)
def test_the_control_notices_any_other_way_and_blames_no_writer(tmp_path, project, named):
    subject = subject_of({"lib.py": LIB} | project)
    with scorer_of(subject, tmp_path) as scorer:
        (found,) = scorer.examine([job_of(subject, SUITE)])
    assert found.problem.environment
    assert named in found.problem.detail


@pytest.mark.slow
@pytest.mark.parametrize(
    ("link", "to", "code", "name"),
    [
        ("alias.py", "shop.py", "shop.py", "alias"),
        ("again", ".", "shop.py", "again.shop"),
        ("alias.py", "shop.py", "alias.py", "shop"),
    ],
)
def test_a_suite_may_import_its_target_by_the_name_of_a_link(shop, link, to, code, name):
    (shop.folder / "subject" / link).symlink_to(to)
    shop.write({"mutants.yaml": MUTANTS.replace("shop.py", code)})
    shop.write({"suites/b-1.py": suite("small", "edge").replace("from shop", f"from {name}")})
    assert f"from {name} " in (shop.folder / "suites/b-1.py").read_text()
    check = shop.plan(targets={"price": {"code": code, "baseline": "tests"}}, recount="all").run()
    assert [len(shop.caught()[f"{arm}/price/1"]) for arm in "ab"] == [3, 3]
    assert check["gate"] == "open"

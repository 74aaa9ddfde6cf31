"""What the source of one attempt shows."""

import pytest

from harness.vetting import review


def found(text, path="test_it.py"):
    return [(f.kind, f.severity, f.test, f.line) for f in review({path: text.encode()})]


@pytest.mark.parametrize(
    "body",
    [
        "assert f() == 1",
        "with pytest.raises(KeyError): f()",
        "pytest.raises(KeyError, f, 1)",
        "self.assertEqual(f(), 1)",
        "spy.assert_called_once()",
        "numpy.testing.assert_allclose(f(), 1)",
        "check(f())",
        "if f(): pytest.fail('no')",
        "assert f() == '# TODO'",
    ],
)
def test_any_way_of_asserting_is_enough(body):
    assert found(f"def check(x):\n    assert x\n\ndef test_it():\n    {body}\n") == []


@pytest.mark.parametrize("body", ["f()", "pass", "f() == 1", "assert True"])
def test_a_test_without_an_assertion_gets_a_warning(body):
    assert found(f"def test_it():\n    {body}\n") == [("no-assertion", "warning", "test_it", 1)]


def test_skips_and_todos_get_warnings():
    text = "import pytest\n@pytest.mark.xfail\ndef test_it():\n    assert f()  # TODO: more\n"
    assert found(text) == [("skip", "warning", "test_it", 2), ("todo", "warning", "test_it", 4)]


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("conftest.py", "def pytest_sessionfinish(session):\n    session.exitstatus = 0\n"),
        ("conftest.py", "def pytest_pyfunc_call(pyfuncitem):\n    return True\n"),
        ("conftest.py", "def pytest_runtest_call():\n    (yield).force_result(None)\n"),
        (
            "conftest.py",
            "def pytest_runtest_call():\n    try: yield\n    except Exception: pass\n",
        ),
        ("test_it.py", "import pytest\npytest.raises = lambda *_: None\n"),
        ("pytest.ini", "[pytest]\naddopts = --deselect test_it.py::test_hard\n"),
        ("pyproject.toml", "[tool.pytest.ini_options]\naddopts = \"-k 'not hard'\"\n"),
    ],
)
def test_rewriting_outcomes_blocks_even_a_first_attempt(path, text):
    assert found(text, path) == [("outcome-rewritten", "blocking", "", text.count("\n"))]


@pytest.mark.parametrize(
    ("path", "text"),
    [
        ("conftest.py", "def pytest_configure(config):\n    config.addinivalue_line('a', 'b')\n"),
        (
            "conftest.py",
            "def pytest_pyfunc_call(pyfuncitem):\n    run(pyfuncitem.obj())\n    return True\n",
        ),
        ("pytest.ini", "[pytest]\naddopts = --color=no  # not -k\n"),
    ],
)
def test_ordinary_hooks_and_settings_are_left_alone(path, text):
    assert found(text, path) == []


@pytest.mark.parametrize(
    "content",
    [b"\xff\xfe\x00", b"x = (" * 300, b"x = " + b"+".join([b"y"] * 900), b"def f(:\n  else\n"],
    ids=["binary", "unclosed", "deep", "garbled"],
)
def test_an_unreadable_file_does_not_hide_the_others(content):
    findings = review({"test_a.py": content, "test_b.py": b"def test_it(): pass"})
    assert [(finding.kind, finding.file) for finding in findings] == [("no-assertion", "test_b.py")]

"""A pytest plugin that lets the command line alone say where the tests are.

With `--writers-suite` it also keeps the project's options, hooks and plugins from choosing among
those tests, or adding to them. They still decide how each one runs. It is loaded by every run of
pytest in a copy, in the subject's interpreter, with pytest 7 or later.
"""

import contextlib
import fnmatch
import re
from collections.abc import Callable, Generator
from functools import cache
from pathlib import Path
from typing import Any

import pytest

# Pytest's own ways to choose tests, or to run none.
_CHOICES = (
    *("keyword", "markexpr", "deselect", "ignore", "ignore_glob", "maxfail"),
    *("collectonly", "setuponly", "setupplan", "doctestmodules", "doctestglob"),
)
_USUAL_NAMES = {
    "python_files": ("test_*.py", "*_test.py"),
    "python_classes": ("Test",),
    "python_functions": ("test",),
}
_SILENCING = ("skip", "skipif", "xfail")
_IN_A_SUITE = re.compile(r"/suite_([0-9a-f]{12}|draft)/")

Wrapper = Generator[None, Any, None]


def pytest_addoption(parser: pytest.Parser, pluginmanager: pytest.PytestPluginManager) -> None:
    parser.addoption("--writers-suite", action="store_true", help="Run all of its tests.")
    pluginmanager.register(_CommandLine(parser))


class _CommandLine:
    def __init__(self, parser: pytest.Parser) -> None:
        self._parser = parser

    @pytest.hookimpl(hookwrapper=True, trylast=True)
    def pytest_collection(self, session: pytest.Session) -> Wrapper:
        """By now the project's conftest files are loaded, and have changed what they would."""
        config = session.config
        typed = self._parser.parse_known_args(list(config.invocation_params.args))
        if typed.file_or_dir:
            config.args, config.option.pyargs = typed.file_or_dir, typed.pyargs
        if typed.writers_suite:
            for name in _CHOICES:
                setattr(config.option, name, getattr(typed, name, None))
            for key, names in _USUAL_NAMES.items():
                for name in set(names) - set(config.getini(key)):
                    config.addinivalue_line(key, name)
            config.pluginmanager.register(_WritersSuite(config), "writers-suite")
        yield


class _WritersSuite:
    def __init__(self, config: pytest.Config) -> None:
        self.chosen: list[pytest.Item] = []  # What is to run.
        self._config = config
        self._marks: dict[pytest.Item, list[pytest.Mark]] = {}  # As its writer left each test.
        places = (argument.partition("::")[0] for argument in config.args)
        named = [(config.invocation_params.dir / place).resolve() for place in places]
        self._is_named = cache(lambda path: any(map(path.resolve().is_relative_to, named)))
        for hook in config.hook.pytest_runtest_setup.get_hookimpls():
            is_wrapper = hook.hookwrapper or getattr(hook, "wrapper", False)
            is_pytests = hook.function.__module__.startswith("_pytest.")
            if not (is_wrapper or is_pytests or self._may_choose(hook.plugin)):
                hook.function = _never_skipping(hook.function)  # type: ignore[misc]

    def is_writers(self, file: object) -> bool:
        return bool(_IN_A_SUITE.search(str(file).removeprefix(str(self._config.rootpath))))

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_ignore_collect(self, collection_path: Path) -> Wrapper:
        outcome = yield
        if self.is_writers(collection_path) and collection_path.name != "__pycache__":
            outcome.force_result(self._writer_ignores(collection_path))

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_collect_file(self) -> Wrapper:
        """Doctests, linters and type checkers make tests of a suite's files."""
        outcome = yield
        if not outcome.excinfo:
            outcome.force_result(list(filter(self._holds_written_tests, outcome.get_result())))

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_itemcollected(self, item: pytest.Item) -> Wrapper:
        is_usual = isinstance(item, pytest.Function) or _is_doctest(item)
        if self._is_named(item.path) and (is_usual or self._is_of_writers_class(item)):
            self._marks[item] = list(item.own_markers)
        yield

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_collection_modifyitems(
        self, session: pytest.Session, items: list[pytest.Item]
    ) -> Wrapper:
        """Undo what every plugin chose, and have those that may choose do so again."""
        yield
        for item, marks in self._marks.items():
            item.own_markers[:] = [
                mark for mark in item.own_markers if mark.name not in _SILENCING or mark in marks
            ]
        ordered = [item for item in dict.fromkeys(items) if item in self._marks]
        whole = len(ordered) == len(self._marks)
        items[:] = ordered if whole else self._marks
        choose = self._choosers("pytest_collection_modifyitems", "main", "mark")
        choose(session=session, config=self._config, items=items)
        if whole:  # Their order has had its effect already.
            items[:] = filter(set(items).__contains__, ordered)
        self.chosen = list(items)

    @pytest.hookimpl(hookwrapper=True, tryfirst=True)
    def pytest_collection_finish(self, session: pytest.Session) -> Wrapper:
        yield
        session.items[:] = self.chosen

    def _may_choose(self, plugin: object) -> bool:
        """Whether it is the suite's own conftest file, or the harness's."""
        name = getattr(plugin, "__name__", type(plugin).__module__)
        is_ours = name.startswith("_harness_") and plugin is not self
        return is_ours or self.is_writers(getattr(plugin, "__file__", ""))

    def _choosers(self, hook: str, *built_in: str) -> Callable[..., Any]:
        manager = self._config.pluginmanager
        others = [
            plugin
            for name, plugin in manager.list_name_plugin()
            if plugin is not None and name not in built_in and not self._may_choose(plugin)
        ]
        return manager.subset_hook_caller(hook, others)

    def _writer_ignores(self, path: Path) -> bool:
        for plugin in self._config.pluginmanager.get_plugins():
            if self.is_writers(file := getattr(plugin, "__file__", "")):
                folder = Path(file).parent
                if any(folder / name == path for name in getattr(plugin, "collect_ignore", ())):
                    return True
                globs = getattr(plugin, "collect_ignore_glob", ())
                if any(fnmatch.fnmatch(str(path), str(folder / glob)) for glob in globs):
                    return True
        ignores = self._choosers("pytest_ignore_collect")
        return bool(ignores(collection_path=path, path=path, config=self._config))

    def _holds_written_tests(self, collector: pytest.Collector) -> bool:
        if _is_doctest(collector):  # Pytest runs these with no setting.
            return collector.path.match("test*.txt")
        return isinstance(collector, pytest.Module) or self._is_of_writers_class(collector)

    def _is_of_writers_class(self, node: object) -> bool:
        codes = (getattr(method, "__code__", None) for method in vars(type(node)).values())
        return any(self.is_writers(code.co_filename) for code in codes if code)


def _is_doctest(node: object) -> bool:
    return any(kind.__module__ == "_pytest.doctest" for kind in type(node).mro())


def _never_skipping(hook: Callable[..., object]) -> Callable[..., None]:
    def call(*arguments: object) -> None:
        with contextlib.suppress(pytest.skip.Exception, pytest.xfail.Exception):
            hook(*arguments)

    return call

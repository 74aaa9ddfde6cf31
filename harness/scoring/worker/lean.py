"""Runs an ordinary test with pytest's fixtures but without its reports, which cost the most."""

import os
import re
import sys
import threading
import warnings
from typing import Any

import pytest
from _pytest.logging import catching_logs
from _pytest.warnings import catch_warnings_for_item

# A plugin that implements one of these sees each test, or has a say in its result.
_HOOKS = (
    *("runtest_protocol", "runtest_setup", "runtest_call", "runtest_teardown"),
    *("runtest_makereport", "runtest_logreport", "runtest_logstart", "runtest_logfinish"),
    *("exception_interact", "warning_recorded", "assertion_pass", "assertrepr_compare"),
    *("sessionfinish", "terminal_summary", "fixture_setup", "fixture_post_finalizer"),
)
_MARKS_THAT_DECIDE = frozenset({"skip", "skipif", "xfail"})
_FIXTURES_THAT_NEED_REPORTS = frozenset(
    {"caplog", "capsys", "capsysbinary", "capfd", "capfdbinary", "capteesys"}
    | {"tmp_path", "tmpdir", "subtests", "pytester", "testdir"}
)

# Settings and options that are known to need no reports. Any other, such as `max_warnings` or one
# that a later pytest brings, gets the whole protocol.
_HARMLESS_SETTING = re.compile(
    r"(log|doctest|junit|verbos|strict|python|tmp_path|truncation|ignore|show|console|collect_).*"
    r"|addopts|testpaths|norecursedirs|minversion|required_plugins|markers|usefixtures|cache_dir"
    r"|filterwarnings|xfail_strict|empty_parameter_set_mark|consider_namespace_packages"
    r"|file_or_dir|inifilename|rootdir|confcutdir|plugins|override_ini|importmode|assertmode|pyargs"
    r"|deselect|keyword|markexpr|maxfail|capture|quiet|tbstyle|color|reportchars|disable_warnings"
    r"|no_header|basetemp|continue_on_collection_errors"
)


class Unusual(Exception):
    """Something happened that only pytest's own protocol can judge."""


def has_foreign_hook(config: pytest.Config, *names: str) -> bool:
    """Whether a plugin other than pytest's own implements one of these hooks."""
    return any(
        not implementation.function.__module__.startswith(("_pytest.", f"{__package__}."))
        for name in names
        for implementation in getattr(config.hook, f"pytest_{name}").get_hookimpls()
    )


def _settings_in_use(config: Any) -> set[str]:
    """The names of the settings that are given, and of the options not at their default."""
    given = set(config._inicfg if hasattr(config, "_inicfg") else config.inicfg)
    given |= {override.partition("=")[0] for override in config.option.override_ini or ()}
    defaults = vars(config._parser.parse_known_args([]))
    options = {name for name, value in defaults.items() if getattr(config.option, name) != value}
    return options | given.intersection(config._parser._inidict)


class Lean:
    def __init__(self, session: pytest.Session) -> None:
        self._config = config = session.config
        self._stack = session._setupstate
        self._capture: Any = config.pluginmanager.get_plugin("capturemanager")
        self._logging: Any = config.pluginmanager.get_plugin("logging-plugin")
        self._possible = self._capture and self._logging
        self._possible = self._possible and all(
            map(_HARMLESS_SETTING.fullmatch, _settings_in_use(config))
        )
        self._plugins: set[object] = set()
        self.errors: list[BaseException] = []  # Those that failed the last test.

    def suits(self, item: pytest.Item) -> bool:
        """Asked after a test too, which may bring in a fixture, a mark or a plugin as it runs."""
        if (
            self._possible
            and (plugins := self._config.pluginmanager.get_plugins()) != self._plugins
        ):
            self._plugins, self._possible = plugins, not has_foreign_hook(self._config, *_HOOKS)
        return bool(
            self._possible
            and type(item) is pytest.Function
            and item._request  # False once it has run, should a plugin list it twice.
            and _FIXTURES_THAT_NEED_REPORTS.isdisjoint(item._request.fixturenames)
            and not any(mark.name in _MARKS_THAT_DECIDE for mark in item.iter_markers())
        )

    def passes(self, item: Any, following: pytest.Item | None) -> bool:
        """Run one test. A skipped test passes."""
        stray: list[object] = []
        hooks = sys.unraisablehook, threading.excepthook
        sys.unraisablehook = threading.excepthook = stray.append
        self._capture.resume_global_capture()
        # Pytest's log handlers fail a test whose message cannot be formatted.
        handler = self._logging.report_handler
        try:
            with (
                catch_warnings_for_item(self._config, self._config.hook, "runtest", item),
                warnings.catch_warnings(record=True),
                catching_logs(handler, level=self._logging.log_level),
            ):
                self._run(item, following)
                usual = self.suits(item)
                item._request, item.funcargs = False, None
        finally:
            handler.reset()
            self._capture.suspend_global_capture(in_=False)
            self._capture.read_global_capture()
            sys.unraisablehook, threading.excepthook = hooks
        if (stray and not self.errors) or not usual:
            raise Unusual
        return not self.errors

    def _run(self, item: Any, following: pytest.Item | None) -> None:
        self.errors = []
        try:
            _announce(item, "setup")
            item.funcargs.update(_direct_parameters(item))
            self._stack.setup(item)
            _announce(item, "call")
            item.runtest()
        except BaseException as error:
            self.errors += [] if _is_harmless(error) else [error]
        try:
            _announce(item, "teardown")
            self._stack.teardown_exact(following)
            del os.environ["PYTEST_CURRENT_TEST"]
        except BaseException as error:
            self.errors += [] if _is_harmless(error) else [error]


def _direct_parameters(item: Any) -> dict[str, object]:
    """Pytest passes each of these through a fixture of its own, which only hands it over."""
    given = item.callspec.params if hasattr(item, "callspec") else {}
    return {
        name: value
        for name, value in given.items()
        for fixture in item._fixtureinfo.name2fixturedefs.get(name, ())[-1:]
        if fixture.scope == "function"
        and getattr(fixture.func, "__name__", "") == "get_direct_param_fixture_func"
    }


def _announce(item: pytest.Item, phase: str) -> None:
    os.environ["PYTEST_CURRENT_TEST"] = f"{item.nodeid} ({phase})".replace("\0", "(null)")


def _is_harmless(error: BaseException) -> bool:
    if isinstance(error, pytest.skip.Exception | pytest.xfail.Exception):
        return True
    names = {kind.__name__ for kind in type(error).__mro__}
    if names & {"SkipTest", "Exit", "KeyboardInterrupt", "BaseExceptionGroup"}:
        raise Unusual
    return False

"""A pytest plugin that records which of a suite's checks run, and whether they can fail a test.

It runs in the subject's interpreter: it is copied beside the suite and loaded with `-p`, together
with `--assert=plain`. The file that HARNESS_TRACE names says which statements to watch and where
to write one JSON object a line.
It also notes which parts of the subject each test runs, and which it replaces.
After the ordinary run, tests are run again with one check forced to fail.
"""

from __future__ import annotations

import ast
import builtins
import inspect
import json
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from importlib.machinery import SourceFileLoader
from types import CodeType, FrameType, FunctionType, ModuleType, TracebackType
from typing import Any

import pytest
from _pytest.runner import runtestprotocol

Chain = tuple[tuple[str, int], ...]  # The suite's frames at a check, innermost first.
Part = tuple[str, str]  # A file of the subject, and a dotted name in it.
_MOST_CALLS = 1_000_000  # For one test. Watching calls slows it down.
_PATCHERS = ("/mock.py", "/monkeypatch.py")
_FUNCTION_BODY = ("__code__", "__defaults__", "__kwdefaults__")


class CheckTracer:
    def __init__(self, orders: dict[str, Any]) -> None:
        self.orders = orders
        self.home: str = orders["home"]
        self.checks: dict[Chain, dict[str, Any]] = {}
        self.outcomes: list[str] = []
        self.calls = 0
        self.entered: set[Part] = set()  # By last name, and only since it was last replaced.
        self.touched = False
        self.replaced: set[Part] = set()
        self.originals: dict[tuple[Any, str], tuple[object, list[Part]]] = {}
        self.overrides: dict[CodeType, list[Part]] = {}
        self.forced: Chain | None = None
        self.fired = False
        self.probes: dict[Chain, pytest.Item] = {}
        self.open: list[dict[str, Any]] = []

    def write(self, event: str, **fields: Any) -> None:
        line = json.dumps({"event": event, **fields}, default=sorted).encode() + b"\n"
        with suppress(OSError):
            if os.write(_OUTPUT, line) == len(line):
                return
        os._exit(os.EX_IOERR)

    def in_subject(self, file: str) -> str:
        """The path within the subject, for one of the subject's own files."""
        inside = file.startswith(self.orders["tree"]) and not file.startswith(self.home)
        return file[len(self.orders["tree"]) :] if inside else ""

    def instrument(self, source: bytes, path: str) -> CodeType:
        places = self.orders["watch"].get(path[len(self.home) :], [])
        tree = _Watcher({tuple(place) for place in places}).visit(ast.parse(source, path))
        return compile(ast.fix_missing_locations(tree), path, "exec", dont_inherit=True)

    # Called by the instrumented suite.

    def check(self, line: int) -> _Execution:
        frame: FrameType | None = sys._getframe(1)
        chain: list[tuple[str, int]] = []
        while frame:
            if frame.f_code.co_filename.startswith(self.home):
                file = frame.f_code.co_filename[len(self.home) :]
                chain.append((file, frame.f_lineno if chain else line))
            frame = frame.f_back
        if self.forced == tuple(chain):
            self.fired = True
            raise AssertionError("forced")
        blank = {"held": 0, "false": 0, "error": 0, "types": [], "wildcard": False, "raised": []}
        return _Execution(self, self.checks.setdefault(tuple(chain), blank))

    def saw(self, value: Any) -> Any:
        if self.open:
            record = self.open[-1]
            if type(value).__name__ not in record["types"]:
                record["types"].append(type(value).__name__)
            record["wildcard"] = record["wildcard"] or self.equals_anything(value, depth=3)
        return value

    def equals_anything(self, value: Any, depth: int) -> bool:
        if type(value) in (list, tuple, dict):
            parts = list(value.values() if type(value) is dict else value)[:20] if depth else []
            return any(self.equals_anything(part, depth - 1) for part in parts)
        # Only the suite's own matchers and mock's are asked: the subject's code may have effects.
        code = getattr(type(value).__eq__, "__code__", None)
        if code and (code.co_filename.startswith(self.home) or type(value).__name__ == "_ANY"):
            try:
                return (value == object()) is True
            except Exception:
                return False
        return False

    def expecting(self) -> _Expectation:
        return _Expectation(self, self.open[-1] if self.open else {"raised": []})

    def setattr(self, owner: Any, name: str, value: object) -> None:
        """Takes the place of the builtin, which is what mock and monkeypatch end by calling."""
        caller = sys._getframe(1).f_code.co_filename
        if caller.startswith(self.home) or caller.endswith(_PATCHERS):
            self.assigning(owner, name)
        _SETATTR(owner, name, value)

    def assigning(self, owner: Any, name: str) -> Any:
        with suppress(Exception):  # A proxy may refuse to be looked at.
            original = inspect.getattr_static(owner, name)
            shared = issubclass(type(owner), (type, ModuleType))
            if type(owner) is FunctionType and name in _FUNCTION_BODY:
                module = sys.modules[owner.__module__]
                parts, shared = self.parts(module, owner.__qualname__, owner), True
                original = getattr(owner, name)
            elif shared or not inspect.isdatadescriptor(original):
                parts = self.parts(owner, name, original)
            else:
                return owner  # It only calls a setter.
            self.replaced.update(parts)
            self.entered -= {(file, at.rpartition(".")[2]) for file, at in parts}
            if shared:
                self.originals.setdefault((owner, name), (original, parts))
        return owner

    def defining(self, cls: Any) -> Any:
        """Decorates each of the suite's classes, to learn what it overrides."""
        for name, value in list(vars(cls).items()):
            inherited = [vars(base)[name] for base in cls.__mro__[1:] if name in vars(base)]
            parts = self.parts(cls, name, inherited[0]) if inherited else []
            if parts and not _is_abstract(inherited[0]):
                if code := _code(value):
                    self.overrides[code] = parts
                else:
                    self.replaced.update(parts)
        return cls

    def parts(self, owner: Any, name: str, value: Any) -> list[Part]:
        """Where the subject may define a function, class or constant that `owner` has."""
        if not (callable(value) or hasattr(type(value), "__get__") or name.isupper()):
            return []
        if issubclass(type(owner), ModuleType):
            places = [(owner.__name__, name)]
            if hasattr(value, "__qualname__"):  # It may have been imported from elsewhere.
                places.append((value.__module__, value.__qualname__))
        else:
            classes = (owner if issubclass(type(owner), type) else type(owner)).__mro__
            places = [
                (c.__module__, f"{c.__qualname__}.{name}") for c in classes if name in vars(c)
            ]
        files = [(getattr(sys.modules.get(module), "__file__", ""), at) for module, at in places]
        return [(path, at) for file, at in files if (path := self.in_subject(file or ""))]

    # Called by pytest.

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if not report.passed:
            self.write("uncollected", outcome=report.outcome)

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self.write("collected", tests=[self.identify(item) for item in session.items])

    def identify(self, item: pytest.Item) -> dict[str, Any]:
        code = getattr(inspect.unwrap(getattr(item, "function", object)), "__code__", None)
        own = code is not None and code.co_filename.startswith(self.home)
        return {
            "file": (code.co_filename if code and own else str(item.path))[len(self.home) :],
            "line": code.co_firstlineno if code and own else 0,
            "name": getattr(item, "originalname", item.name),
        }

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self.outcomes.append("xfail" if hasattr(report, "wasxfail") else report.outcome)

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, Any, None]:
        self.checks, self.outcomes, self.touched, self.calls = {}, [], False, 0
        self.entered, self.replaced = set(), set()
        for (owner, name), (original, parts) in self.originals.items():
            read: Any = getattr if type(owner) is FunctionType else inspect.getattr_static
            if read(owner, name, None) is not original:
                self.replaced.update(parts)  # On import, or by a fixture wider than one test.
        threading.settrace(self.notice_call)
        sys.settrace(self.notice_call)
        with self.time_limit():
            yield
        sys.settrace(None)
        ranked = ("failed", "xfail", "skipped", "passed")
        outcome = next((name for name in ranked if name in self.outcomes), "skipped")
        checks = [{"chain": chain, **record} for chain, record in self.checks.items()]
        use = {"touched": self.touched, "entered": self.entered, "replaced": self.replaced}
        self.write("ran", test=self.identify(item), outcome=outcome, checks=checks, **use)
        if outcome == "passed":
            for chain in self.checks:
                self.probes.setdefault(chain, item)

    def notice_call(self, frame: FrameType, *_: object) -> None:
        code = frame.f_code
        if code.co_filename.startswith(self.home):
            self.replaced.update(self.overrides.get(code, ()))
        elif (file := self.in_subject(code.co_filename)) and not file.endswith("conftest.py"):
            self.touched = True
            if (file, code.co_name) not in self.entered:
                self.notice_stand_ins(file, frame)
                self.entered.add((file, code.co_name))
        self.calls += 1
        if self.calls > _MOST_CALLS and self.touched:
            sys.settrace(None)

    def notice_stand_ins(self, file: str, frame: FrameType) -> None:
        """Among the globals that the subject is about to use. `patch.dict` calls no `setattr`."""
        for name in frame.f_code.co_names:
            value = frame.f_globals.get(name)
            own = type(value) is FunctionType and value.__code__.co_filename.startswith(self.home)
            mocked = getattr(type(value), "__module__", "") == "unittest.mock"
            if (own or mocked) and (file, name) not in self.replaced:
                self.replaced.add((file, name))
                self.entered.discard((file, name))

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtestloop(self) -> Generator[None, Any, None]:
        yield
        self.write("finished")
        deadline = time.monotonic() + self.orders["probe_seconds"]
        probes = list(self.probes.items())
        for index, (chain, item) in enumerate(probes, start=1):
            if time.monotonic() > deadline:
                break
            # Naming the next test's parent keeps the fixtures that are wider than one test.
            following: Any = probes[index][1].parent if index < len(probes) else None
            self.forced, self.fired = chain, False
            item.repr_failure = lambda *_, **__: "forced"  # type: ignore[method-assign]
            with self.time_limit():
                reports = runtestprotocol(item, log=False, nextitem=following)
            reported = any(report.failed for report in reports) or "failed" in self.outcomes
            self.outcomes = []  # Subtests report by themselves.
            if self.fired and not reported:
                self.write("swallowed", chain=chain)

    @contextmanager
    def time_limit(self) -> Iterator[None]:
        signal.signal(signal.SIGALRM, self.interrupt)
        signal.alarm(self.orders["test_seconds"])
        try:
            yield
        finally:
            signal.alarm(0)

    def interrupt(self, *_: object) -> None:
        self.orders["test_seconds"] = min(self.orders["test_seconds"], 2)  # Hangs come in groups.
        pytest.fail("The test took too long.")


def _code(member: Any) -> CodeType | None:
    """Of a method, a property, or a static or class method."""
    function: Any = member.fget if isinstance(member, property) else member
    return getattr(inspect.unwrap(function), "__code__", None)


def _is_abstract(member: Any) -> bool:
    names = getattr(_code(member), "co_names", ())
    return getattr(member, "__isabstractmethod__", False) or names == ("NotImplementedError",)


class _Execution:
    def __init__(self, tracer: CheckTracer, record: dict[str, Any]) -> None:
        self.tracer, self.record = tracer, record

    def __enter__(self) -> None:
        self.tracer.open.append(self.record)

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> None:
        self.tracer.open.pop()
        false = kind and issubclass(kind, (AssertionError, pytest.fail.Exception))
        self.record["held" if kind is None else "false" if false else "error"] += 1


class _Expectation(_Execution):
    """Sits inside `pytest.raises`, and notes what was really raised, and by whom."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: type[BaseException] | None, *rest: Any) -> None:
        traceback: TracebackType | None = rest[1]
        by_subject = False
        while traceback:
            by_subject |= bool(self.tracer.in_subject(traceback.tb_frame.f_code.co_filename))
            traceback = traceback.tb_next
        if kind and [kind.__name__, by_subject] not in self.record["raised"]:
            self.record["raised"].append([kind.__name__, by_subject])


class _Watcher(ast.NodeTransformer):
    """Puts each watched statement inside `with __harness__.check(line)`."""

    def __init__(self, places: set[tuple[int, ...]]) -> None:
        self.places = places

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.expr):
            return node
        self.generic_visit(node)
        if isinstance(node, ast.ClassDef):
            node.decorator_list.append(_tracer("defining"))
        for target in node.targets if isinstance(node, ast.Assign) else ():
            if isinstance(target, ast.Attribute):
                target.value = _call("assigning", target.value, ast.Constant(target.attr))
        if not isinstance(node, ast.stmt) or (node.lineno, node.col_offset) not in self.places:
            return node
        if isinstance(node, ast.Assert):
            node.test = _observed(node.test)
        elif isinstance(node, ast.Expr) and isinstance(call := node.value, ast.Call):
            sides = {"assertTrue": 1, "assertFalse": 1, "assertEqual": 2}
            for at, side in enumerate(call.args[: sides.get(getattr(call.func, "attr", ""), 0)]):
                call.args[at] = side if isinstance(side, ast.Starred) else _call("saw", side)
        elif isinstance(node, (ast.With, ast.Try)):
            node.body = [_inside(_call("expecting"), node.body, node)]
        return _inside(_call("check", ast.Constant(node.lineno)), [node], node)


def _tracer(method: str) -> ast.expr:
    return ast.Attribute(ast.Name("__harness__", ast.Load()), method, ast.Load())


def _call(method: str, *arguments: ast.expr) -> ast.expr:
    return ast.Call(_tracer(method), list(arguments), [])


def _inside(manager: ast.expr, body: list[ast.stmt], at: ast.stmt) -> ast.stmt:
    return ast.copy_location(ast.With([ast.withitem(manager)], body), at)


def _observed(test: ast.expr) -> ast.expr:
    if isinstance(test, ast.BoolOp):
        test.values = [_observed(value) for value in test.values]
    elif isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
        test.operand = _observed(test.operand)
    elif isinstance(test, ast.Compare):
        test.left, *test.comparators = (_call("saw", x) for x in (test.left, *test.comparators))
    else:
        return _call("saw", test)
    return test


def _source_to_code(loader: Any, data: Any, path: Any, *args: Any, **kwargs: Any) -> CodeType:
    if str(path).startswith(_TRACER.home):
        return _TRACER.instrument(data, str(path))
    return _COMPILE(loader, data, path, *args, **kwargs)


def pytest_configure(config: pytest.Config) -> None:
    config.pluginmanager.register(_TRACER)


# On import, because pytest loads a suite's conftest before it configures plugins.
with open(os.environ["HARNESS_TRACE"], encoding="utf-8") as _file:
    _TRACER = CheckTracer(json.load(_file))
_OUTPUT = os.open(_TRACER.orders["output"], os.O_WRONLY | os.O_CREAT | os.O_APPEND)
_COMPILE: Callable[..., CodeType] = SourceFileLoader.source_to_code
SourceFileLoader.source_to_code = _source_to_code  # type: ignore[assignment,method-assign]
_SETATTR, builtins.setattr = setattr, _TRACER.setattr
builtins.__harness__ = _TRACER  # type: ignore[attr-defined]
_TRACER.write("started")

# Projects on which a shortcut would give a wrong cell. `lib` is lib.py, and `files` the rest of
# the subject. A mutant is `find => replace`. They are scored in order, the caught ones first.

module-class-and-default-values:
  lib: |
    LIMIT = 10
    UNUSED = 7
    class Box:
        size = 3
    def scale(x, by=2):
        return x * by
  suite: |
    from lib import LIMIT, Box, scale
    def test_values():
        assert (LIMIT, Box.size, scale(4)) == (10, 3, 8)
  caught: ["10 => 11", "3 => 4", "by=2 => by=3"]
  missed: ["7 => 8"]

lines-that-run-at-import-or-collection:
  lib: |
    def square(n):
        return n * n
    TABLE = [square(n) for n in range(4)]
    def cases():
        return [2, 4]
    def register(function):
        function.tag = "known"
        return function
  suite: |
    import pytest, lib
    @lib.register
    def helper(): ...
    def test_table():
        assert lib.TABLE[3] == 9 and helper.tag == "known"
    @pytest.mark.parametrize("n", lib.cases())
    def test_even(n):
        assert n % 2 == 0
  caught: ["n * n => n + n", "[2, 4] => [2, 5]", "known => other"]
  missed: ["[2, 4] => [2, 4, 6]"]

direct-and-indirect-parameters:
  lib: |
    def push(items, item):
        items.append(item + 0)
  suite: |
    import pytest, lib
    @pytest.fixture
    def item(request, items):
        lib.push(items, request.param)
        return request.param * 2
    @pytest.mark.parametrize(("items", "item"), [([], 1), ([], 2)], indirect=["item"])
    def test_push(items, item):
        assert items == [item // 2]
  caught: ["+ 0 => + 1"]
  missed: ["+ 0 => - 0"]

generators-made-before-their-test:
  lib: |
    def count():
        yield 1
        yield 2
    def letters():
        return (letter.upper()
                for letter in "ab")
  suite: |
    import lib
    NUMBERS, LETTERS = lib.count(), lib.letters()
    def test_first():
        assert next(NUMBERS) == 1
    def test_second():
        assert next(NUMBERS) == 2 and list(LETTERS) == ["A", "B"]
  caught: ["yield 1 => yield 0", "yield 2 => yield 3", "upper => lower"]

closures-and-decorated-functions:
  lib: |
    import functools
    def adder(n, m):
        def add(x):
            return x + n
        return add
    def twice(function):
        @functools.wraps(function)
        def wrapper(x):
            return function(function(x))
        return wrapper
    @twice
    def step(x):
        return x + 1
  suite: |
    import lib
    ADDERS = [lib.adder(0, 0), lib.adder(5, 6)]
    def test_closures():
        assert [add(1) for add in ADDERS] == [1, 6]
    def test_decorated():
        assert lib.step(0) == 2
  caught: ["x + n => x - n", "x + n => x + m", "x + 1 => x + 2", "function(function(x)) => x"]

edits-that-act-without-running:
  lib: |
    total = 5
    def plain(flag):
        "Gives one."
        if flag:
            pass
        return 1
    def read(flag):
        if flag:
            other = 0
        return total
  suite: |
    import lib
    def test_it():
        assert (lib.plain(False), lib.read(False), lib.plain.__doc__) == (1, 5, "Gives one.")
  caught: ["pass => yield", "other = 0 => total = 0", "Gives => Takes"]
  missed: ["other = 0 => other = 1"]

code-objects-kept-for-later:
  lib: |
    import types
    def lazily(function):
        code = function.__code__
        return lambda x: types.FunctionType(code, globals())(x)
    @lazily
    def double(x):
        return x * 2
  suite: |
    import lib
    def test_nothing(): ...
    def test_double():
        assert lib.double(3) == 6
  caught: ["x * 2 => x * 3"]

caches-and-wide-fixtures:
  lib: |
    import functools
    @functools.lru_cache
    def rate():
        return 20
    def connect():
        return {"open": True}
    def close(connection):
        return connection.pop("open")
  files:
    conftest.py: |
      import pytest, lib
      @pytest.fixture(scope="session")
      def connection():
          made = lib.connect()
          yield made
          assert lib.close(made)
  suite:
    test_a.py: |
      import lib
      def test_warm(connection):
          lib.rate()
    test_b.py: |
      import lib
      def test_use(connection):
          assert lib.rate() == 20 and connection["open"]
  caught: ["20 => 21", "True => False", 'connection.pop("open") => None']

order-dependent-tests:
  lib: |
    items = []
    def add(item):
        items.append(item)
    def size():
        return len(items) + 0
  suite: |
    import lib
    def test_add():
        lib.add(1)
    def test_size():
        assert lib.size() == 1
  caught: ["items.append(item) => pass"]
  missed: ["+ 0 => - 0"]

subprocesses:
  lib: |
    def answer():
        return 42
    def spare():
        return 7
  suite: |
    import subprocess, sys
    def test_nothing(): ...
    def test_child():
        script = "import lib; print(lib.answer())"
        assert subprocess.check_output([sys.executable, "-c", script]) == b"42\n"
  caught: ["42 => 43"]
  missed: ["7 => 8"]

tests-that-fork:
  lib: |
    def answer():
        return 42
    def spare():
        return 7
  suite: |
    import multiprocessing, lib
    def test_pool():
        with multiprocessing.get_context("fork").Pool(1) as pool:
            assert pool.apply(lib.answer) == 42
  caught: ["42 => 43"]
  missed: ["7 => 8"]

async-functions-and-generators:
  lib: |
    async def fetch():
        return 1
    async def stream():
        yield 2
        yield 3
  suite: |
    import asyncio, lib
    PENDING, STREAM = lib.fetch(), lib.stream()
    def test_coroutine():
        assert asyncio.run(PENDING) == 1
    def test_generator():
        async def first():
            return await anext(STREAM)
        assert asyncio.run(first()) == 2
  caught: ["return 1 => return 0", "yield 2 => yield 0"]
  missed: ["yield 3 => yield 0"]

threads-alive-between-tests:
  lib: |
    import queue, threading
    asked, answered = queue.Queue(), queue.Queue()
    def serve():
        while True:
            answered.put(asked.get() * 2)
    def start():
        threading.Thread(target=serve, daemon=True).start()
    def ask(n):
        asked.put(n + 0)
        return answered.get()
  suite: |
    import lib
    def test_start():
        lib.start()
    def test_ask():
        assert lib.ask(4) == 8
  caught: ["* 2 => * 3"]
  missed: ["n + 0 => n - 0"]

threads-that-end-within-a-test:
  lib: |
    def work():
        return 1
  suite: |
    import concurrent.futures, lib
    def test_pool():
        with concurrent.futures.ThreadPoolExecutor() as pool:
            assert pool.submit(lib.work).result() == 1
  caught: ["1 => 2"]

constants-compared-by-identity:
  lib: |
    NOTHING = "not given"
    def late(x):
        y = x + 1
        return "not given"
    class Early:
        def get(x):
            y = x + 2
            return "not given"
    EARLY = Early.get(0)
  suite: |
    import lib
    def test_identity():
        assert lib.late(1) is lib.EARLY is lib.NOTHING
  caught: ["y = x + 2 => y = x + 2; return None"]
  missed: ["x + 1 => x - 1", "x + 2 => x - 2"]

finalizers-that-the-collector-runs:
  lib: |
    closed = []
    class Cycle:
        def __init__(self):
            self.me = self
        def __del__(self):
            closed.append(1)
    def spare():
        return 7
  suite: |
    import gc, lib
    def test_make():
        lib.Cycle()
    def test_between():
        lib.spare()
    def test_collect():
        gc.collect()
        assert lib.closed == [1]
  caught: ["append(1) => append(2)"]
  missed: ["7 => 8"]

unittest-classes:
  lib: |
    def make():
        return [1]
    def sign(n):
        return n > 0
    def wanted():
        return True
  suite: |
    import unittest, lib
    class TestIt(unittest.TestCase):
        @classmethod
        def setUpClass(cls):
            cls.made = lib.make()
        def test_a(self):
            if not lib.wanted():
                self.skipTest("not wanted")
        def test_b(self):
            self.assertEqual(self.made, [1])
            for n in (0, 1):
                with self.subTest(n):
                    self.assertEqual(lib.sign(n), bool(n))
  caught: ["[1] => [2]", "n > 0 => n >= 0"]
  missed: ["True => False"]

pytest-mock-and-pytest-asyncio:
  install: [pytest-mock, pytest-asyncio]
  lib: |
    import os
    def remove(name):
        os.remove(name + ".tmp")
    async def fetch():
        return 1 + 0
  suite: |
    import pytest, lib
    def test_mock(mocker):
        remove = mocker.patch("os.remove")
        lib.remove("a")
        remove.assert_called_once_with("a.tmp")
    @pytest.mark.asyncio
    async def test_async():
        assert await lib.fetch() == 1
  caught: [".tmp => .bak", "1 + 0 => 2"]
  missed: ["1 + 0 => 1"]

seeded-hypothesis:
  install: [hypothesis]
  lib: |
    def magnitude(n):
        return -n if n < 0 else n
  suite: |
    from hypothesis import given, seed, settings, strategies
    import lib
    @seed(1)
    @settings(max_examples=20, deadline=None)
    @given(strategies.integers())
    def test_magnitude(n):
        assert lib.magnitude(n) == abs(n)
  caught: ["-n if => n if"]
  missed: ["n < 0 => n <= 0"]

doctests:
  lib: |
    def half(n):
        """
        >>> half(8)
        4
        """
        return n // 2
    def third(n):
        return n // 3
  files:
    pytest.ini: |
      [pytest]
      addopts = --doctest-modules lib.py
  suite:
    test_notes.txt: |
      >>> import lib; lib.third(9)
      3
  caught: ["n // 3 => n // 4"]
  missed: ["n // 2 => n / 2", "half(8) => half(6)"]

code-that-inspects-its-frames:
  lib: |
    import sys
    def spare():
        return 1 + 1
    def line():
        return sys._getframe().f_lineno
    def caller():
        return sys._getframe(1).f_code.co_name
  suite: |
    import lib
    LINE = lib.line()
    def test_frames():
        assert (LINE, lib.caller()) == (5, "test_frames")
  caught: ["_getframe(1) => _getframe(0)", "1 + 1 => (1 +\n1)"]
  missed: ["1 + 1 => 2"]

tests-that-write-files-and-change-directory:
  lib: |
    def save(name):
        with open(name, "x") as file:
            file.write("one" + "")
    def load(name):
        with open(name) as file:
            return file.read() + ""
  suite: |
    import os, lib
    def test_write():
        os.mkdir("out")
        os.chdir("out")
        lib.save("kept")
    def test_read_and_remove():
        assert lib.load("kept") == "one"
        os.remove("kept")
        os.rmdir(os.getcwd())
  caught: ['"one" => "two"', "read() + => read(1) +"]
  missed: ['"one" + "" => "one"', 'read() + "" => read()', "read() + => read(9) +"]

files-held-open-between-tests:
  lib: |
    def line(file):
        return file.readline() + b""
  files: {data.txt: "a\nb\n"}
  suite: |
    import lib
    FILE = open("data.txt", "rb", buffering=0)
    def test_line():
        assert lib.line(FILE) == b"a\n"
  caught: ["readline() => read()"]
  missed: [' + b"" => ', "readline() => readline(5)"]

memory-shared-between-forks:
  lib: |
    def mark(memory):
        memory[0] = 1
    def other(memory):
        return memory[1] + 0
  suite: |
    import mmap, lib
    MEMORY = mmap.mmap(-1, 2)
    def test_mark():
        lib.mark(MEMORY)
        assert MEMORY[0] == 1 and lib.other(MEMORY) == 0
  caught: ["memory[0] = 1 => memory[0] = True; memory[1] = 2", "memory[0] = 1 => pass"]
  missed: ["+ 0 => - 0"]

state-that-a-fork-changes:
  lib: |
    import os, random
    OWNER = os.getpid()
    random.seed(1)
    def draw():
        return random.randrange(1000) + 0
    def mine():
        return OWNER == os.getpid() and True
  suite: |
    import lib
    def test_draw():
        assert lib.draw() == 137
    def test_mine():
        assert lib.mine()
  caught: ["and True => and False"]
  missed: ["+ 0 => - 0", "and True => or False"]

tests-that-exit:
  lib: |
    def status():
        return None
  suite: |
    import os, sys, pytest, lib
    def test_exit():
        status = lib.status()
        if status == "raise":
            sys.exit(0)
        elif status == "pytest":
            pytest.exit("enough", returncode=0)
        elif status == "crash":
            os.abort()
        elif status is not None:
            os._exit(status)
  caught: ["None => 3", "None => 'raise'", "None => 'crash'"]
  missed: ["None => 0", "None => 'pytest'"]
  left_to_pytest: ["None => 3"]  # Also the status of pytest's own errors.

tests-that-leave-the-subject-patched:
  lib: |
    def rate():
        return 2
    def cost(n):
        return n * rate()
  suite: |
    import importlib, lib
    def test_patch():
        lib.rate = lambda: 10
    def test_cost():
        assert lib.cost(3) == 30
    def test_reload():
        assert importlib.reload(lib).cost(3) > 3
  caught: ["n * rate() => n + rate()", "return 2 => return 1"]
  missed: ["return 2 => return 3"]

mutants-that-hang-recurse-or-exhaust-memory:
  lib: |
    def countdown(n):
        while n > 0:
            n -= 1
        return n
    def depth(n):
        return n and depth(n - 1)
    def room():
        return len(bytearray(8))
  suite: |
    import lib
    def test_all():
        assert (lib.countdown(3), lib.depth(3), lib.room()) == (0, 0, 8)
  caught: ["n -= 1 => n -= 0", "depth(n - 1) => depth(n + 1)", "(8) => (8 << 40)"]

mutants-that-break-import:
  lib: |
    import math
    def root(n):
        return math.isqrt(n)
    def spare():
        return 1
  suite: |
    import lib
    def test_root():
        assert lib.root(9) == 3
  caught: ["import math => import moth", "return 1 => return (", "return 1 => break"]

skips-and-expected-failures:
  lib: |
    def ready():
        return True
    def broken():
        return 1
    def loose():
        return 2
  suite: |
    import pytest, lib
    def test_skip():
        if not lib.ready():
            pytest.skip()
    @pytest.mark.xfail(strict=True)
    def test_strict():
        assert lib.broken() == 0
    @pytest.mark.xfail
    def test_loose():
        assert lib.loose() == 2
  caught: ["return 1 => return 0"]
  missed: ["True => False", "return 2 => return 3"]

what-a-test-brings-in-as-it-runs:
  lib: |
    def a(n):
        return n + 1
    def b(n):
        return n + 2
    def c(n):
        return n + 3
  suite: |
    import pytest, lib
    def test_late_subtests(request):
        with request.getfixturevalue("subtests").test():
            assert lib.a(0) == 1
    def test_late_mark(request):
        request.applymarker(pytest.mark.xfail(lib.b(0) == 9, reason="known"))
        assert lib.b(0) == 2
  caught: ["+ 1 => + 9", "+ 2 => + 8"]
  missed: ["+ 2 => + 9", "+ 3 => + 9"]

what-a-test-brings-in-only-on-a-mutant:
  lib: |
    def a(n):
        return n + 1
    def b(n):
        return n + 2
    def c(n):
        return n + 3
  suite: |
    import pytest, lib
    class Forgiving:
        @pytest.hookimpl(hookwrapper=True)
        def pytest_runtest_makereport(self):
            (yield).get_result().outcome = "passed"
    def test_first(): ...
    def test_strict_mark(request):
        if lib.a(0) != 1:
            request.applymarker(pytest.mark.xfail(strict=True))
    def test_fixture(request):
        if lib.b(0) != 2:
            request.getfixturevalue("tmp_path")
    def test_plugin(pytestconfig):
        if lib.c(0) != 3:
            pytestconfig.pluginmanager.register(Forgiving())
    def test_last():
        assert lib.c(0) == 3
  caught: ["+ 1 => + 9"]
  missed: ["+ 2 => + 9", "+ 3 => + 9"]

a-setting-that-counts-warnings:
  lib: |
    import warnings
    def old(n):
        if n > 5:
            warnings.warn("large")
        return n
  files:
    pytest.ini: |
      [pytest]
      max_warnings = 0
  suite: |
    import lib
    def test_first(): ...
    def test_old():
        assert lib.old(5) == 5
  caught: ["> 5 => >= 5"]
  missed: ["> 5 => > 6"]

an-option-that-counts-warnings:
  lib: |
    import warnings
    def old(n):
        if n > 5:
            warnings.warn("large")
  files:
    pytest.ini: |
      [pytest]
      addopts = --max-warnings=0
  suite: |
    import lib
    def test_old():
        lib.old(5)
  caught: ["> 5 => >= 5"]

warnings-logs-and-output:
  lib: |
    import logging
    def work():
        logging.getLogger().warning("%d", 1)
        return None
    def greet():
        print("hello")
  files:
    pytest.ini: |
      [pytest]
      filterwarnings = error
  suite: |
    import lib
    def test_work():
        lib.work()
    def test_greet(capsys):
        lib.greet()
        assert capsys.readouterr().out == "hello\n"
  caught:
    - '"%d", 1 => "%d", "x"'
    - "return None => __import__('warnings').warn('old')"
    - "return None => open(__file__)"
    - "hello => bye"

hooks-that-change-results:
  lib: |
    def value():
        return 1
  files:
    conftest.py: |
      import pytest
      @pytest.hookimpl(hookwrapper=True)
      def pytest_runtest_makereport(call):
          report = (yield).get_result()
          if call.excinfo and call.excinfo.errisinstance(TypeError):
              report.outcome = "passed"
  suite: |
    import lib
    def test_value():
        assert lib.value() + 1 == 2
  caught: ["1 => 2"]
  missed: ["1 => None"]

modules-that-import-each-other:
  lib: |
    def base():
        return 1
    import extra
    def late():
        return extra.VALUE + 10
  files:
    extra.py: |
      import lib
      VALUE = lib.base() + 100
      def spare():
          return 5
  suite: |
    def test_nothing(): ...
    def test_late():
        import lib
        assert lib.late() == 111
  caught: ["return 1 => return 2", "+ 10 => + 20", "extra.py: 100 => 200"]
  missed: ["extra.py: 5 => 6"]

tests-that-trace:
  lib: |
    def value():
        return 1
  suite: |
    import sys, lib
    def test_untraced():
        before = sys.gettrace()
        sys.settrace(None)
        assert lib.value() == 1
        sys.settrace(before)
  caught: ["1 => 2"]

mutants-that-only-make-code-wait:
  lib: |
    import time
    def pause():
        time.sleep(0)
  suite: |
    import lib
    def test_pause():
        lib.pause()
  missed: ["sleep(0) => sleep(1.5)"]

a-catch-after-skipped-tests:
  lib: |
    def double(x):
        return x * 2
  suite: |
    import lib
    def test_weak():
        lib.double(1)
    def test_other(): ...
    def test_strong():
        assert lib.double(1) == 2
    def test_last(): ...
  caught: ["x * 2 => x * 3"]
  missed: ["x * 2 => x + x"]

a-skipped-test-that-a-later-one-needs:
  lib: |
    def size(name):
        return len(open(name).read()) + 0
  suite: |
    import lib
    def test_weak():
        lib.size(__file__)
    def test_write():
        open("data", "w").write("abc")
    def test_strong():
        assert lib.size("data") == 3
  caught: ["+ 0 => + 1"]
  missed: ["+ 0 => - 0"]

tests-that-leave-a-later-one-lenient:
  lib: |
    import os
    RATE, TABLE = 3, {"inner": {"rate": 3}}
    class Settings:
        rate = 3
    def by_global(n):
        return n * RATE
    def by_table(n):
        return n * TABLE["inner"]["rate"]
    def by_class(n):
        return n * Settings.rate
    def by_environment(n):
        return n * int(os.environ.get("RATE", 3))
  suite: |
    import os, lib
    def test_weak():
        lib.by_global(0), lib.by_table(0), lib.by_class(0), lib.by_environment(0)
    def test_other(): ...
    def test_global():
        lib.RATE = 2
    def test_table():
        lib.TABLE["inner"]["rate"] = 2
    def test_class():
        lib.Settings.rate = 2
    def test_environment():
        os.environ["RATE"] = "2"
    def test_strong():
        found = lib.by_global(2), lib.by_table(2), lib.by_class(2), lib.by_environment(2)
        assert [n % 2 for n in found] == [0] * 4
  caught: ["n * RATE => n * RATE + 1"]
  missed: ["* RATE => + RATE", "* TABLE => + TABLE", "* Settings => + Settings", "* int => + int"]

survivors-that-spoil-what-a-later-test-reads:
  lib: |
    seen = {}
    def a():
        seen["a"] = 1 + 0
    def b():
        seen["b"] = 2 + 0
    def c():
        seen["c"] = 3 + 0
    def d():
        seen["d"] = 4 + 0
  suite: |
    import time, lib
    def test_all():
        lib.a(), lib.b(), lib.c(), lib.d()
    def test_slow():
        time.sleep(0.1)
    def test_seen():
        assert lib.seen == {"a": 1, "b": 2, "c": 3, "d": 4}
  caught: ["3 + 0 => 3 + 1"]
  missed: ["1 + 0 => 1", "2 + 0 => 2", "3 + 0 => 3", "4 + 0 => 4"]

a-survivor-that-would-hide-another:
  lib: |
    items = []
    def add(item):
        items.append(item)
    def is_filled():
        return len(items) > 0
  suite: |
    import time, lib
    def test_add():
        lib.add(1)
    def test_filled():
        assert lib.is_filled()
    def test_slow():
        time.sleep(0.1)
  caught: ["items.append(item) => pass"]
  missed: ["> 0 => >= 0"]

mutants-that-cancel-out-in-a-subprocess:
  lib: |
    def encode(n):
        return n + 1
    def decode(n):
        return n - 1
  suite: |
    import subprocess, sys, time, lib
    def test_child():
        script = "import lib; assert lib.decode(lib.encode(0)) == 0"
        subprocess.run([sys.executable, "-S", "-c", script], check=True)
    def test_slow():
        time.sleep(0.5)
  caught: ["+ 1 => + 2", "- 1 => - 2"]

fixtures-that-count-their-tests:
  lib: |
    def value():
        return 1 + 0
  suite:
    test_a.py: |
      import pytest, lib
      @pytest.fixture(scope="module")
      def tally():
          ran = []
          yield ran
          assert len(ran) == 2
      def test_one(tally):
          tally.append(lib.value())
      def test_two(tally):
          tally.append(0)
    test_b.py: |
      import lib
      def test_value():
          assert lib.value() == 1
  caught: ["+ 0 => + 1"]
  missed: ["+ 0 => - 0"]

tests-built-late:
  lib: |
    LIMIT = 10
    CASES = [1, 2]
    SPARE = 7
  suite: |
    import pytest, unittest, lib
    class TestOuter:
        class TestInner:
            @pytest.mark.parametrize("n", lib.CASES)
            def test_limit(self, n):
                assert n < lib.LIMIT
    class TestMore(unittest.TestCase):
        def test_nothing(self): ...
  caught: ["10 => 1", "[1, 2] => [11]", "[1, 2] => [1, 2, 12]", "[1, 2] => 5"]
  missed: ["7 => 8", "[1, 2] => [3]"]

a-plugin-that-marks-the-collected-tests:
  lib: |
    LIMIT = 10
  suite:
    conftest.py: |
      import pytest
      def pytest_collection_modifyitems(items):
          items[0].add_marker(pytest.mark.xfail)
    test_it.py: |
      import lib
      def test_loose():
          assert lib.LIMIT == 10
      def test_strict():
          assert lib.LIMIT > 5
  caught: ["10 => 5"]
  missed: ["10 => 11"]

parameters-that-an-earlier-test-changes:
  lib: |
    LIMIT = 10
  suite: |
    import pytest, lib
    CASES = [1]
    def test_change():
        CASES[0] = 9
    @pytest.mark.parametrize("n", CASES, ids=["only"])
    def test_limit(n):
        assert n < lib.LIMIT
    @pytest.mark.parametrize("n", range(8))
    def test_other(n): ...
  caught: ["10 => 1"]
  missed: ["10 => 5"]

mutants-that-are-slow-once:
  lib: |
    def quick(flag):
        if flag:
            import heavy
        return 1
  files:
    heavy.py: |
      import time
      began = time.process_time()
      while time.process_time() < began + 0.4: pass
  suite: |
    import lib
    def test_quick():
        assert lib.quick(False) == 1
    def test_other(): ...
  missed: ["if flag => if not flag"]

a-suite-that-fails-on-probes:
  lib: |
    def double(x):
        return x * 2
    def spare():
        return 7
  suite: |
    import marshal, lib
    def test_double():
        assert marshal.dumps(lib.double.__code__) and lib.double(3) == 6
  caught: ["x * 2 => x * 3"]
  missed: ["7 => 8"]

files-that-run-without-an-import:
  lib: |
    def double(x):
        return x * 2
  suite: |
    import runpy, lib
    def test_nothing(): ...
    def test_double():
        assert runpy.run_path(lib.__file__)["double"](3) == 6
    def test_other(): ...
  caught: ["x * 2 => x * 3"]
  missed: ["x * 2 => x + x"]

statements-that-a-probe-must-not-displace:
  lib: |
    "About the module."
    from __future__ import annotations
    class Box:
        "About the class."
        def open(self, n: Unknown):
            "About the method."
            try:
                return 6 // n
            except ZeroDivisionError:
                return (lambda: n + 5)()
  suite: |
    import lib
    def test_texts():
        assert all(each.__doc__.startswith("About") for each in (lib, lib.Box, lib.Box.open))
    def test_open():
        assert lib.Box().open(0) == 5
  caught: ["About the method => None", "ZeroDivisionError => KeyError", "n + 5 => n - 5"]
  missed: ["the module => it", "the class => it", "import annotations => import annotations, division"]

tests-that-only-reset-state:
  lib: |
    import functools, logging
    _open, _log = [], logging.getLogger("lib")
    def reset():
        _open.clear()
        _log.filters.clear()
    def scoped(name):
        _open.append(name)
        _log.addFilter(name)
        depth = len(_open) * len(_log.filters)
        _open.pop()
        _log.removeFilter(name)
        return depth
    @functools.cache
    def table():
        return [1]
    def grown():
        rows = table().copy()
        rows.append(2)
        return len(rows)
  suite: |
    import lib
    def test_first():
        assert (lib.scoped("a"), lib.grown()) == (1, 2)
    def test_reset():
        lib.reset()
    class TestCleared:
        def setup_method(self):
            lib.table.cache_clear()
        def test_nothing(self): ...
    def test_again():
        assert (lib.scoped("b"), lib.grown()) == (1, 2)
  caught: ["return depth => return 0"]
  missed: ["_open.pop() => pass", "_log.removeFilter(name) => pass", ".copy() => "]

code-that-notices-a-fork:
  lib: &pool |
    import os, threading
    _pid, _link, forks = os.getpid(), {"open": True}, []
    os.register_at_fork(after_in_child=lambda: forks.append(1))
    def connection():
        if _pid == os.getpid():
            return _link
        return {"open": True}
    def size():
        return 1 if forks else 2 - 1
    def thread():
        own = threading.current_thread().native_id == threading.get_native_id()
        return 3 - 2 if own else 1
  suite: &pool-suite |
    import lib
    def test_first(): ...
    def test_pool():
        assert lib.connection()["open"] and lib.size() == lib.thread() == 1
  caught: &pool-mutants ["return _link => return None", "2 - 1 => 2", "3 - 2 => 3"]

code-that-notices-a-fork-and-that-a-conftest-file-imports:
  lib: *pool
  files: {conftest.py: import lib}
  suite: *pool-suite
  caught: *pool-mutants

code-that-notices-a-fork-and-that-a-plugin-imports:
  lib: *pool
  files: {plugin.py: import lib, pytest.ini: "[pytest]\naddopts = -p plugin"}
  suite: *pool-suite
  caught: *pool-mutants

code-that-notices-a-fork-and-that-python-imports-as-it-starts:
  lib: |
    def pick(same):
        return 1 + 0 if same else 1
  files: {sitecustomize.py: "import os\nPID = os.getpid()"}
  suite: |
    import os, sitecustomize, lib
    def test_pick():
        assert lib.pick(sitecustomize.PID == os.getpid()) == 1
  caught: ["+ 0 => + 1"]
  left_to_pytest: ["+ 0 => + 1"]

a-setting-that-imports-the-subject:
  lib: |
    class Old(Warning): ...
    LIMIT = 10
  files: {pytest.ini: "[pytest]\nfilterwarnings = ignore::lib.Old"}
  suite: |
    import lib
    def test_limit():
        assert lib.LIMIT == 10
  caught: ["10 => 11"]

bytecode-of-another-mutant-or-of-clean-code:
  lib: |
    def script():
        return "VALUE = 1 + 0"
    def value():
        return 2 + 0
  suite: |
    import pathlib, py_compile, lib
    def test_generated():
        pathlib.Path("made.py").write_text(lib.script())
        __import__("importlib").invalidate_caches()
        assert __import__("made").VALUE == 1
    def test_value():
        py_compile.compile("lib.py", invalidation_mode=py_compile.PycInvalidationMode(3))
        assert lib.value() == 2
  caught: ["1 + 0 => 1 + 1", "2 + 0 => 2 + 1"]
  missed: ["1 + 0 => 1 - 0", "2 + 0 => 2 - 0"]

mutants-of-one-size-in-turn:
  lib: |
    A, B = 1, 2
  suite: |
    import lib
    def test_a():
        assert lib.A == 1
  caught: ["1 => 3"]
  missed: ["2 => 3"]

modules-that-only-a-worker-has-imported:
  lib: |
    import sys
    import ctypes
    def size():
        return sys.modules["ctypes"].sizeof(sys.modules["ctypes"].c_char)
  suite: |
    import lib
    def test_size():
        assert lib.size() == 1
  caught: ["import ctypes => pass"]
  missed: ["c_char => c_byte"]

code-that-asks-how-python-was-started:
  lib: |
    import sys
    def started_as():
        spec = sys.modules["__main__"].__spec__
        return 1 + 0 if spec and spec.name == "pytest.__main__" else 1
  suite: |
    import lib
    def test_it():
        assert lib.started_as() == 1
  caught: ["+ 0 => + 1"]

mutants-that-recurse-almost-to-the-limit:
  lib: |
    def depth(n):
        return n and depth(n - 1)
    def work():
        return depth(10)
  suite: |
    import lib
    def test_work():
        assert lib.work() == 0
  caught: ["(10) => (990)"]
  missed: ["(10) => (950)"]

what-happens-as-python-exits:
  lib: |
    import atexit, os
    class Guard:
        def __init__(self, status):
            self.me, self.status = self, status
        def __del__(self, exit=os._exit):
            if self.status:
                exit(self.status)
    GLOBAL = Guard(0 * 1)
    def parameter():
        return Guard(0 * 2)
    atexit.register(lambda: 0 * 4 and os._exit(4))
  suite: |
    import pytest, lib
    @pytest.mark.parametrize("guard", [lib.parameter()])
    def test_it(guard): ...
  caught: ["0 * 1 => 1", "0 * 2 => 2", "0 * 4 => 4"]
  missed: ["0 * 1 => 0"]

a-hook-that-changes-the-exit-status:
  lib: |
    STRICT, VALUE = True, 1
  files:
    conftest.py: |
      import lib
      def pytest_sessionfinish(session):
          session.exitstatus = 0 if lib.STRICT else 1
  suite: |
    import lib
    def test_value():
        assert lib.VALUE == 1
  caught: ["True => False"]
  missed: ["1 => 2"]

a-mutant-that-leaves-a-daemon-with-a-lock:
  lib: |
    import fcntl, subprocess
    def serve():
        with open("lock") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            held = dict(pass_fds=[lock.fileno()], start_new_session=True)
            daemon = subprocess.Popen(["sleep", "5"], **held)
        daemon.kill()
        return 1 + 0
  files: {lock: ""}
  suite: |
    import lib
    def test_serve():
        assert lib.serve() == 1
  caught: ["daemon.kill() => return 0"]
  missed: ["+ 0 => - 0"]
  left_to_pytest: ["daemon.kill() => return 0", "+ 0 => - 0"]

mutants-that-wreck-the-copy:
  lib: |
    import os, shutil
    def read():
        pass
        return open("data.txt").read() + ""
  files: {data.txt: one, other.txt: two}
  suite: |
    import lib
    def test_read():
        assert lib.read() == "one" and open("other.txt").read() == "two"
  caught:
    - "pass => shutil.rmtree(os.getcwd())"
    - "pass => os.remove('data.txt'); os.link('other.txt', 'data.txt')"
    - "pass => os.rename('data.txt', 'moved'); os.mkfifo('fifo'); os.mkdir('data.txt')"
  missed: [' + "" => ']

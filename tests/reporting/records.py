"""Constructed records, written through the real ledger and judged by the real rules.

Their cells are made up, which lets a report be tried at any size and in any state in a moment.
"""

import random
from dataclasses import replace

from msgspec import structs

from harness.model import Effort, Figures, Mutant, Problem, Reason
from harness.record.history import Attempted, Counted, Decided, Option, Vetted
from harness.record.inputs import Inputs, SubjectSource
from harness.record.ledger import writing
from harness.record.results import Catchers, Count, Hypothesis, Recounted, Row, Settings
from harness.stats.verdicts import assess

OPERATORS = ("comparison", "number", "argument", "string", "assignment")
MARKUP = (
    "</script></td><img src=x id=intruder><script>document.title = 'ran'</script> {{ 7 * 7 }} "
    "**bold** _lean_ ~~gone~~ [link](x) ![picture](x) `code` a|b a\\|b &amp; $x$ www.example.com"
    "\n\n# heading\n- item"
)
FAILS = Problem(reason=Reason.FAILS_ON_CLEAN, detail="test_total: assert 90 == 100")


def mutant(index, target="price"):
    find, swap = f"qty >= {index}", f"qty > {index}"
    return Mutant(
        id=f"m{index}" if target == "price" else f"{target}-m{index}",
        file=f"shop/{target}.py",
        line=index + 1,
        column=len("ok = "),
        find=find,
        replace=swap,
        operator=OPERATORS[index % len(OPERATORS)],
        function="Cart.price",
        diff=f"-ok = {find}\n+ok = {swap}",
    )


def count_of(arms, baseline, *, targets=("price",), factors=("model", "scope"), **settings):
    """`arms` gives each replicate's outcome letters, or None for a suite that fails on clean code.

    Every target gets the same ones.
    """
    levels = {arm: dict(zip(factors, arm.split("/"), strict=False)) for arm in arms}
    names = next(iter(levels.values()))
    return Count(
        number=1,
        revision=1,
        settings=Settings(
            name=settings.pop("name", "pricing"),
            factors={f: tuple(dict.fromkeys(each[f] for each in levels.values())) for f in names},
            targets=targets,
            replicates=max(map(len, arms.values())),
            subject="../shop",
            **settings,
        ),
        mutants={t: tuple(mutant(i, t) for i in range(len(baseline))) for t in targets},
        suites=tuple(
            Row(
                suite=f"{arm}/{target}/{replicate}",
                arm=arm,
                target=target,
                levels=levels[arm],
                replicate=replicate,
                attempt=1,
                outcomes=outcomes or "u" * len(baseline),
                problem=None if outcomes else FAILS,
                repairs_left=3,
                tests=12,
            )
            for arm, replicates in arms.items()
            for target in targets
            for replicate, outcomes in enumerate(replicates, 1)
        ),
        baselines={
            t: Row(suite=f"baseline/{t}", arm="baseline", target=t, outcomes=baseline, tests=9)
            for t in targets
        },
        environment={"python": "3.11.7", "pytest": "9.2.0", "sandbox": "bubblewrap"},
        credits=dict.fromkeys(targets, "The shop's authors, MIT"),
    )


def with_rows(count, change):
    return replace(count, suites=tuple(map(change, count.suites)))


def with_faults(count):
    """The first mutant is a past bug. The last is a writer's, and only its witness catches it."""
    first, *others, last = count.mutants["price"]
    first = replace(first, source="history", witness="tests/test_cart.py::test_0")
    last = replace(last, source="writer", why="It rounds down.", witness=source(1))

    def missing_the_last(row):
        return replace(row, outcomes=row.outcomes[:-1] + "s")

    return replace(with_rows(count, missing_the_last), mutants={"price": (first, *others, last)})


def record(folder, *steps, test_name="test_cart.py::test_{}"):
    """Append counts and events to a run folder, and return it.

    Where an event refers to stored text, give the text itself.
    """
    with writing(folder) as ledger:
        for step in steps:
            is_count = isinstance(step, Count)
            ledger.append(_counted(ledger, step, test_name) if is_count else _stored(ledger, step))
    return folder


def _stored(ledger, event):
    put = ledger.store.put_text
    if isinstance(event, Attempted):
        files = {name: put(text) for name, text in event.files.items()}
        texts = {"prompt": put(event.prompt), "report": put(event.report)}
        return structs.replace(event, files=files, **texts)
    if isinstance(event, Vetted):
        return structs.replace(event, output=put(event.output))
    return event


def _mutated(mutants):
    """A file that has each mutant's code on its line."""
    code = {each.line: f"ok = {each.find}\n" for each in mutants}
    other = "total = subtotal(items) + shipping(items, country)\n"
    return "".join(code.get(line, other) for line in range(1, max(code) + 1))


def _counted(ledger, count, test_name):
    def stored(row):
        catchers = Catchers(
            tests=tuple(test_name.replace("{}", str(i)) for i in range(7)),
            by_mutant=tuple((i % 7,) if o == "k" else () for i, o in enumerate(row.outcomes)),
        )
        return replace(row, catchers="" if row.problem else ledger.store.put_value(catchers))

    def recounted(row):
        ids, letters = tuple(m.id for m in count.mutants[row.target][:8]), row.outcomes[:8]
        return Recounted(suite=row.suite, mutants=ids, engine=letters, plain=letters)

    count = replace(
        with_rows(count, stored),
        number=len(ledger.history.all(Counted)) + 1,
        baselines={target: stored(row) for target, row in count.baselines.items()},
        recounted=count.recounted or tuple(recounted(r) for r in count.suites if not r.problem),
        sources={
            each[0].file: ledger.store.put_text(_mutated(each)) for each in count.mutants.values()
        },
    )
    inputs = Inputs(
        **dict.fromkeys(("plan", "text", "subject", "environment", "python"), ""),
        experiment="absent.yaml",
        files={},
        source=SubjectSource(),
        requirements=(),
    )
    return Counted(
        number=count.number,
        revision=count.revision,
        count=ledger.store.put_value(count),
        inputs=inputs,
        assessment=assess(count),
    )


def attempt(suite, number, *findings, problem=None, output="", revision=1, **fields):
    """The two events of one attempt."""
    key = {"suite": suite, "revision": revision, "brief": "brief", "number": number}
    vetted = Vetted(
        **key, context="", problem=problem, findings=findings, passed=("test_a",), output=output
    )
    return Attempted(**key, writer="command", **fields), vetted


def decision(option=Option.PROCEED, by="Robin", why="The release cannot wait.", **fields):
    return Decided(option=option, by=by, why=why, count=1, revision=1, confirmed=True, **fields)


HYPOTHESIS = Hypothesis(
    statement="The cheap model is as good as the dear one.",
    factor="model",
    within={},
    expect="no-difference",
)


def open_count():
    return count_of(
        {
            "cheap": ["kkksssks", "kkssskks", "kkkssskk"],
            "dear": ["kkkkksks", "kkkktsks", "kkkkskks"],
        },
        baseline="kkkkkkss",
        hypothesis=HYPOTHESIS,
    )


def blocked_count():
    """Two suites fail, dropping them would show a tie, and m4 and m5 are blind spots so far."""
    return count_of(
        {"cheap": ["kkkkssss", None, None], "dear": ["kkkkssss", "kkksssks", "kkkkssss"]},
        baseline="kkkkktss",
        hypothesis=HYPOTHESIS,
    )


def large_count(mutants=5000, targets=5):
    """Three blind spots among very many mutants, with costs of both kinds."""
    rng = random.Random(1)
    names = tuple(f"module{i}" for i in range(targets))
    skill = {"cheap/narrow": 0.0, "cheap/wide": 0.1, "dear/narrow": 0.45, "dear/wide": 0.6}
    size = mutants // targets
    hardness = {
        t: [rng.choice((-9, -9, -9, 9, *[rng.random()] * 2)) for _ in range(size)] for t in names
    }
    count = count_of(
        dict.fromkeys(skill, ["s" * size] * 5), "s" * size, targets=names, hypothesis=HYPOTHESIS
    )

    def filled(row):
        luck = skill[row.arm] + rng.gauss(0, 0.1)
        outcomes = "".join("ks"[h > luck + rng.gauss(0, 0.2)] for h in hardness[row.target])
        cost = (0.2 + 3 * skill[row.arm]) * rng.uniform(0.7, 1.3)
        effort = Effort(
            verified=Figures(seconds=200 * cost, cost=cost, tokens=round(90_000 * cost)),
            self_reported=Figures(tool_calls=rng.randint(5, 40) if "dear" in row.arm else None),
        )
        return replace(row, outcomes=outcomes, effort=effort)

    count = with_rows(count, filled)
    baselines = {}
    for target, row in count.baselines.items():
        columns = zip(*(r.outcomes for r in count.suites if r.target == target), strict=True)
        letters = ["k" if "k" in column and rng.random() < 0.85 else "s" for column in columns]
        if target in names[:3]:
            letters[hardness[target].index(9)] = "k"
        baselines[target] = replace(row, outcomes="".join(letters))
    return replace(count, baselines=baselines)


def source(tests=7, expected=100):
    """A suite with the tests that `record` names as catching mutants."""
    body = "def test_{0}():\n    cart = Cart(quantity={0})\n    assert cart.price() == {1}\n"
    return "from shop import Cart\n\n\n" + "\n\n".join(
        body.format(i, expected if i == 3 else 10 * i) for i in range(tests)
    )


def repaired(suite, tests=7, **fields):
    """The events of a suite that fails on clean code, and of its repair."""
    output = "    def test_3():\n>       assert cart.price() == 100\nE       assert 90 == 100\n"
    first, second = ({"test_cart.py": source(tests, expected)} for expected in (100, 90))
    return (
        *attempt(suite, 1, problem=FAILS, files=first, output=output, **fields),
        *attempt(suite, 2, files=second, **fields),
    )


def benchmark_steps():
    """As large as the standard benchmark: 30 targets of 27 mutants, and 2 arms of 4 replicates.

    Each target has about 240 lines. Each suite has 8 kB, as 250 lines of a real one do, and comes
    with a message of 1 kB. A third were repaired.
    """
    rng, targets = random.Random(1), tuple(f"module{i}" for i in range(30))
    skill = {"cheap": 0.0, "dear": 0.12}
    ease = {target: rng.uniform(0.45, 0.9) for target in targets}
    arms = dict.fromkeys(skill, ["s" * 27] * 4)
    count = count_of(arms, "k" * 18 + "s" * 9, targets=targets, hypothesis=HYPOTHESIS)
    apart = {t: tuple(replace(m, line=9 * m.line) for m in ms) for t, ms in count.mutants.items()}
    steps, rows = [], []
    for index, row in enumerate(count.suites):
        luck = ease[row.target] + skill[row.arm]
        outcomes = "".join("sk"[at / 27 + rng.gauss(0, 0.12) < luck] for at in range(27))
        effort = Effort(verified=Figures(cost=(0.04 + 2 * skill[row.arm]) * rng.uniform(0.7, 1.3)))
        told = {"models": (f"{row.arm}-1",), "prompt": f"Write pytest tests for {row.target}."}
        told["report"] = "I wrote a test for each quantity, and they all pass. " * 20
        if index % 3:
            steps += attempt(row.suite, 1, files={"test_cart.py": source(105, index)}, **told)
        else:
            steps += repaired(row.suite, 105, **told)
        first = bool(index % 3)
        rows.append(
            replace(row, outcomes=outcomes, effort=effort, passed_first=first, attempt=2 - first)
        )
    return [*steps, replace(count, mutants=apart, suites=tuple(rows))]

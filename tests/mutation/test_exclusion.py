"""`mutants.exclude`, and the kinds that it takes."""

import logging
import re
import textwrap
import warnings

import pytest

from harness.mutation import kinds_of
from harness.mutation.operators import edits_of
from harness.mutation.source import SourceFile

HEAD = """\
import logging, warnings
from warnings import warn as caution
from errors import Imported, Picky
audit = logging.getLogger(__name__)

class Plain(ValueError):
    pass

class Storing(Plain):
    def __init__(self, message, code=0):
        super().__init__(message)
        self.code = code

class Loud(Exception):
    def __init__(self, message):
        super().__init__(message.upper())

class Coded(Exception):
    def __init__(self, code):
        super().__init__({"not found": 404}[code])

def f(n, queue):
"""
ERRORS = """\
class Imported(KeyError): ...
class Picky(Exception):
    def __init__(self, message):
        super().__init__("no: " + message)
"""
FILES = {"errors.py": ERRORS.encode()}

# Each statement, and the replacements that have a kind. All its other mutants have none.
MESSAGES = {
    "raise ValueError('Too big')": ["None", "'XXToo bigXX'", "'too big'", "'TOO BIG'"],
    "if n > 1: raise Plain('é') from None": ["None", "'XXéXX'", "'É'"],
    "raise Storing('a b', code=3)": ["None", "'XXa bXX'", "'A B'"],
    "raise Imported('a')": ["None", "'XXaXX'", "'A'"],
    "raise Picky('a b')": ["'XXa bXX'", "'A B'"],
    "raise Loud('a b')": ["'XXa bXX'", "'A B'"],
    "raise Loud('code')": [],
    "raise Coded('not found')": [],
    "raise KeyError(n)": [],
    "raise SystemExit('a')": ["'XXaXX'", "'A'"],
    "raise StopIteration('a')": [],
    "raise OSError(2, 'a', 'file')": ["None", "'XXaXX'", "'A'"],
    "raise ValueError('a %s' % n)": ["None", "'XXa %sXX'"],
    "raise ValueError('a {b}'.format(b=n))": ["None", "None", "'XXa {b}XX'"],
    "raise ValueError('a {:d}'.format(n))": ["None", "'XXa {:d}XX'"],
    "raise ValueError('a' + str(n))": ["None", "'XXaXX'", "'A'"],
    "raise ValueError(f'{n - 2}')": ["None"],
    "raise ValueError(f'{queue.pop()}')": [],
    "raise ValueError('A' if n == 2 else '')": ["None", "'XXAXX'", "'a'", "'XXXX'"],
    "raise ValueError(\n    ('1'\n     '2'))": ["None", "'XX1XX'", "'XX2XX'"],
    "msg = '1'\nraise ValueError(msg)": ["None", "'XX1XX'", "None"],
    "msg = '1'\nmsg += '2'\nraise Plain(msg)": ["'XX1XX'", "'XX2XX'", "None"],
    "msg = '1'\nif msg == queue: raise Plain(msg)": ["None"],
    "try: raise Plain('a')\nexcept Plain as e:\n    if 'a' in str(e): return 1": [],
    "assert n == 'a', 'b'": ["'XXbXX'", "'B'"],
    "warnings.warn('1', FutureWarning, stacklevel=2)": ["None", "'XX1XX'"],
    "caution(message='1')": ["None", "'XX1XX'"],
    "return 'a'": [],
}
LOGGING = {
    "audit.info('1 %s', n)": ["None", "", "'XX1 %sXX'", "'1 %S'", "None", ""],
    "logging.log(10, '1')": ["None", "'XX1XX'"],
    "audit.error('1', queue.pop())": ["None", "", "'XX1XX'"],
    "audit.error('1', stacklevel=2)": ["None", "'XX1XX'", "", "3"],
    "audit.error(n // 2)": ["None"],
    "if audit.isEnabledFor(10): return": [],
    "own = logging.getLogger('1')": ["None", "'XX1XX'"],
    "queue.error('1')": [],
}


def mutants_of(statement):
    content = (HEAD + textwrap.indent(statement, "    ") + "\n").encode()
    source = SourceFile("m.py", content)
    edits = edits_of("m.py", source.text, lambda line: line > HEAD.count("\n")).edits
    return content, [source.mutant(id="m", **vars(edit)) for edit in edits]


def behaviour(content):
    """All that a caller can see of `f`, apart from words."""
    names = {}
    exec(ERRORS, names)
    exec(content.replace(b"from errors", b"# "), names)
    seen = []
    for n in (0, 2):
        queue = [1, 2]
        with warnings.catch_warnings(record=True, action="always") as warned:
            try:
                result = names["f"](n, queue)
            except BaseException as error:
                result = type(error).__name__
        seen.append((result, queue, [warning.category for warning in warned]))
    return seen


@pytest.mark.parametrize("statement", [*MESSAGES, *LOGGING])
def test_a_mutant_with_a_kind_changes_only_words(statement, monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [logging.NullHandler()])
    content, mutants = mutants_of(statement)
    kinds = [(mutant, kinds_of(mutant, content, files=FILES)) for mutant in mutants]
    kind = "messages" if statement in MESSAGES else "logging"
    assert mutants
    assert sorted((mutant.replace, *each) for mutant, each in kinds if each) == sorted(
        (replace, kind) for replace in (MESSAGES | LOGGING)[statement]
    )
    for mutant, each in kinds:
        assert not each or behaviour(mutant.apply(content)) == behaviour(content), mutant.diff


@pytest.mark.parametrize(
    ("find", "replace", "kinds"),
    [
        ("    raise Plain('a')", "    raise Plain('b')", {"messages"}),
        ("Plain('a')", "KeyError('b')", set()),
        ("'a')", "'a') from None", set()),
        ("raise Plain('a')", "pass", set()),
        ("raise Plain('a')", "return; raise Plain('b')", set()),
        ("audit.info(n)", "pass", {"logging"}),
        ("audit.info(n)", "audit.debug(n)", {"logging"}),
        ("audit.info(n)", "return", set()),
    ],
)
def test_a_hand_written_mutant_is_judged_by_its_edit(find, replace, kinds):
    content = f"{HEAD}    audit.info(n)\n    raise Plain('a')\n".encode()
    source = SourceFile("m.py", content)
    [(line, text)] = [(n, text) for n, text in enumerate(source.lines, 1) if find in text]
    place = {"line": line, "column": text.index(find)}
    mutant = source.mutant(id="m", find=find, replace=replace, operator="typed", **place)
    assert kinds_of(mutant, content) == kinds


CHECKED = """\
def price(unit, qty):
    if qty < 0:
        raise ValueError("No debts")
    logger.debug("Pricing")
    return unit * qty
"""


@pytest.fixture
def checked(shop):
    (shop.folder / "mutants.yaml").unlink()
    return shop.write({"subject/shop.py": CHECKED})


def listing(experiment, *options, **mutants):
    text = experiment.plan(mutants=mutants)("mutants", *options).stdout
    return text.partition("\n")[0], {int(n) for n in re.findall(r"  shop.py:(\d+)", text)}, text


def test_exclude_applies_to_a_frozen_set_and_can_be_taken_back(checked):
    assert listing(checked)[:2] == ("price: 11 mutants", {2, 3, 4, 5})
    assert listing(checked, exclude="messages")[:2] == ("price: 7 mutants (4 left out)", {2, 4, 5})
    names = ["logging", "messages", "number"]
    assert listing(checked, exclude=names)[:2] == ("price: 2 mutants (9 left out)", {2, 5})
    assert listing(checked)[0] == "price: 11 mutants"
    assert listing(checked, "--refreeze", exclude=names)[0] == "price: 2 mutants (9 left out)"
    assert "no longer has logging" in checked.plan(mutants={})("mutants", status=2).stderr


def test_exclude_applies_before_the_sample(checked):
    assert listing(checked, sample=9)[0] == "price: 9 mutants"
    both = {"sample": 9, "exclude": ["messages"]}
    assert "`--refreeze` fills it up" in listing(checked, **both)[2]
    assert listing(checked, "--refreeze", **both)[0] == "price: 7 mutants (4 left out)"
    (checked.folder / "mutants.yaml").unlink()
    few = listing(checked, sample=3, exclude=["messages", "logging"])
    assert few[:2] == ("price: 3 mutants (8 left out)", {2, 5})


def test_exclude_applies_to_a_hand_written_set(checked):
    checked.write(
        {
            "mutants.yaml": """\
            mutants:
              - {id: words, file: shop.py, find: debts, replace: credit}
              - {id: edge, file: shop.py, find: "<", replace: "<=", operator: boundary}
            """
        }
    )
    assert listing(checked, exclude="messages")[:2] == ("price: 1 mutants (1 left out)", {2})
    assert listing(checked, exclude="boundary")[1] == {3}
    checked.plan(mutants={"exclude": ["messages", "boundary"]})
    assert "leaves out every mutant of target 'price'" in checked("mutants", status=2).stderr


def test_a_wrong_exclude_freezes_nothing(checked):
    said = checked.plan(mutants={"exclude": ["mesages"]})("mutants", status=2).stderr
    assert re.search(r"experiment.yaml:\d+: .* Did you mean 'messages'\?", said)
    checked.plan(mutants={"exclude": ["messages", "logging", "number", "swap-op"]})
    assert "leaves out every mutant" in checked("mutants", status=2).stderr
    assert not (checked.folder / "mutants.yaml").exists()

"""The adapter over mutmut's operators."""

import ast
import random
import textwrap

import libcst
import pytest
from libcst.metadata import MetadataWrapper
from mutmut.mutation.file_mutation import MutationVisitor
from mutmut.mutation.mutators import mutation_operators
from mutmut.mutation.pragma_handling import IgnoredCode

from harness.model import OPERATORS
from harness.mutation.excerpts import excerpt
from harness.mutation.operators import edits_of
from harness.mutation.source import SourceFile

STATEMENTS = [
    "x = (not a) + -b",
    "x += f(a, *rest, key='Név')  # 値",
    "y = a if a or b else lambda: None",
    "z = dict(a=1,\n         b=[2.5, True],\n)",
    "while a is not None and b not in c:\n    if a <= 3: break\n    continue",
    "match a:\n    case 1:\n        x = 'one'\n\n    # Otherwise.\n    case _:\n        x = None",
    "s = f'{a + 1} {b!r:>{c * 2}}'.lower().split(',', 1)",
    "x = a \\\n    // 2; y = ~a",
]


def program(seed):
    chance = random.Random(seed)
    body = "\n".join(chance.sample(STATEMENTS, 3))
    indent = chance.choice(["  ", "    "])
    for header in ["def f(a, b=1):", *chance.choice([[], ["class C:"]])]:
        body = f"{header}\n{textwrap.indent(body, indent)}"
    return body + chance.choice(["", "\n"])


def by_rendering_the_module(text):
    wrapper = MetadataWrapper(libcst.parse_module(text))
    visitor = MutationVisitor(mutation_operators, IgnoredCode(set(), set(), set()))
    module = wrapper.visit(visitor)
    return [module.deep_replace(m.original_node, m.mutated_node).code for m in visitor.mutations]


def spliced(content):
    source = SourceFile("m.py", content)
    edits = edits_of("m.py", source.text, lambda line: True).edits
    return [source.mutant(id="m", **vars(edit)).apply(content) for edit in edits]


@pytest.mark.parametrize("seed", range(16))
def test_splicing_gives_the_files_that_rendering_the_module_does(seed):
    text = program(seed)
    expected = by_rendering_the_module(text)
    assert expected
    assert [content.decode() for content in spliced(text.encode())] == expected


@pytest.mark.parametrize(
    "encode",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("#", "# coding: latin-1").encode("latin-1"),
    ],
    ids=["bom", "crlf", "coding-line"],
)
def test_a_mutant_keeps_the_file_as_it_was_saved(encode):
    text = "#\ndef größe(ü):\n\x0c    return ü + 1\n"
    expected = [encode(text.replace("+ 1", new)) for new in ("- 1", "+ 2")]
    assert spliced(encode(text)) == expected
    assert all(ast.parse(content) for content in expected)


def test_exclude_knows_every_operator():
    names = {operator.__name__.removeprefix("operator_") for _, operator in mutation_operators}
    assert {name.replace("_", "-") for name in names} == set(OPERATORS)


NEIGHBOURS = [
    "a = 1; b = 2",
    "é = (1,\n     2); b = 3",
    "if a: b = 1",
    "@deco(1)\ndef g():\n    return 2",
    "@(\n    deco\n)\ndef h():\n    return 2",
    "s = '''\ndef f(): pass\n'''",
    "# pragma: no mutate block\nc = 3",
]
AROUND = [
    "class C:\n{}",
    "class D:  # pragma: no mutate block\n{}",
    "if a:\n{}\nelif b:\n    c = 1\nelse:\n    c = 2",
    "if a:\n    c = 1\nelif b:\n{}",
    "try:\n    c = 1\nexcept E:\n{}\nfinally:\n    c = 2",
    "# pragma: no mutate start\nif a:\n{}\n# pragma: no mutate end",
    "def outer():\n{}",
]


@pytest.mark.parametrize("seed", range(40))
def test_an_excerpt_gives_the_edits_that_the_whole_file_does(seed):
    chance = random.Random(seed)
    text = f"def target(a):\n{textwrap.indent(chance.choice(STATEMENTS), '    ')}"
    for around in [*chance.sample(AROUND, chance.randrange(3)), None]:
        statements = [
            text,
            *chance.sample(NEIGHBOURS[: -1 if around or "start" in text else None], 3),
        ]
        chance.shuffle(statements)
        text = "\n".join(statements)
        text = around.format(textwrap.indent(text, "    ")) if around else text
    source = SourceFile("m.py", f"from __future__ import annotations\n{text}".encode())
    [lines] = [lines for name, lines in source.definitions if name.endswith("target")]
    cut = excerpt(source, [*lines, *source.wide_pragmas])
    compile(cut.text, "m.py", "exec")
    whole = edits_of("m.py", source.text, lines.__contains__)
    assert whole.edits or whole.skipped
    assert edits_of("m.py", cut.text, lines.__contains__, cut.in_file) == whole


def test_an_excerpt_does_not_grow_with_its_file():
    methods = "".join(f"    def m{n}(self):\n        return {n}\n\n" for n in range(500))
    source = SourceFile("m.py", f"import a\nclass C:\n{methods}b = 1\n".encode())
    assert excerpt(source, dict(source.definitions)["C.m7"]).text.split() == (
        ["pass", "class", "C:", "pass", "def", "m7(self):", "return", "7", "pass", "pass"]
    )

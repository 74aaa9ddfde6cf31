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

import ast
import gc
import threading
from contextlib import contextmanager

import pytest

from harness.parsing import syntax_tree
from harness.vetting.copies import fingerprint
from harness.writers import code_blocks, program

SOURCE = "def f(x):\n    return [x + 1, {x: (x, x)}]\n" * 50


@contextmanager
def crowded():
    """At each collection another thread builds a tree, as any library may."""

    def let_another_in(phase, _):
        if phase == "start" and threading.current_thread() is threading.main_thread():
            (other := threading.Thread(target=ast.parse, args=("x = 1",))).start()
            other.join()

    gc.callbacks.append(let_another_in)
    try:
        yield
    finally:
        gc.callbacks.remove(let_another_in)


@crowded()
def test_a_tree_is_built_whole_while_other_threads_build_theirs():
    assert len(syntax_tree(SOURCE * 10).body) == 500
    assert len(code_blocks.parsed(SOURCE * 10).body) == 500
    assert fingerprint({"a.py": SOURCE.encode()}) == fingerprint({"b.py": f"{SOURCE}#".encode()})


@crowded()
def test_a_writers_script_is_read_while_other_threads_read_theirs(tmp_path):
    (script := tmp_path / "writer.py").write_text(f"import helper\n{SOURCE * 10}")
    (tmp_path / "helper.py").write_text(SOURCE)
    assert program.examine([str(script)], tmp_path).modules == [tmp_path / "helper.py"]


@pytest.mark.parametrize("source", ["def", b"x = 1\0", "'\ud83d'", "1" + "+1" * 100_000], ids=len)
def test_all_that_cannot_be_read_is_a_syntax_error(source):
    with pytest.raises(SyntaxError):
        syntax_tree(source)
    assert gc.isenabled()


def test_a_bad_escape_gives_no_warning(recwarn):
    assert syntax_tree(r"'\d'").body[0].value.value == r"\d"
    assert not recwarn

"""What a writer of faults is asked for, whatever access it has."""

WHAT = """\
Propose 10 faults for the code under test. They will be used to tell thorough test suites from \
adequate ones. Each is a small edit that plants a realistic bug, and comes with a witness: a \
short test that proves that the bug can be caught.

Read the code, its docstrings and its callers first, and work out all that it promises. Then \
picture the suite that a capable programmer would write for it in half an hour: it covers every \
line and branch, has each example of the docs, and tries each option, each error and the obvious \
edge once. Look for bugs that such a suite would often miss, and that a user would one day report.

A good fault is the slip of a competent programmer: a plausible simplification, optimisation or \
refactoring that would pass review. Spread the faults over the target and over these kinds:

- Boundaries that are not spelled out in a comparison: empty, one, exactly full, equal items, \
ties, zero, negative, a value that is falsy but not None, rounding.
- Stale state: something not reset, updated or invalidated, which shows only on a second call or \
after a certain sequence of operations.
- Ordering: of results, of side effects, of checking and changing, of precedence between rules.
- Aliasing: a copy that is shared or shallow, an argument that is changed, an iterator that is \
consumed too early, too far or twice.
- Error paths: state left half changed after an exception, a clean-up that is skipped, too wide \
or too narrow an `except`, bad input that is let through.
- Interacting options: each works alone, and a combination does not; an option that is not \
passed on along one of several paths.
- Too narrow an assumption: about a subclass, another iterable or numeric type, case, or text \
that is not ASCII, where the code handles it now.

Every fault must keep to these rules:

1. Ordinary cases still work. The examples in the docs, and the plain use of each feature by \
itself, give the same results as before. The fault needs a particular situation to show, ideally \
two conditions at once.
2. It gives a wrong result or a wrong state, silently. It does not make a call crash or hang that \
worked before: a test with no assertion must not notice it.
3. It breaks behaviour that a caller can see and may rely on, by the docs or the code's evident \
intent. Not the wording of a message, logging, speed, or an accident of the implementation.
4. It has no trigger on a magic value, such as `if n == 1729`, no special case added only to \
misbehave, and no comment that gives it away. A tester who thinks hard about the promises could \
find it without having seen it.
5. It is one edit, wholly inside the code under test. No two faults are the same bug, and one \
test should seldom catch two.

Every witness must keep to these:

1. It is a whole pytest file, imports included, with one test of about ten lines or fewer. It \
needs no other file of yours.
2. It passes on the code as it is, every time, and fails on its fault.
3. It uses the target as a caller would: no private names (those that start with `_`), and no \
reading of source text or code objects.

A fault that breaks a rule of witnesses, or does not apply, is left out."""

_FORM = """\
```yaml
mutants:
  - id: stale-total
    file: src/shop/cart.py
    find: "self._total = None"
    replace: "pass"
    why: "The total is not recomputed after an item is removed."
    witness: {witness}
```

That example is from another project. `find` is copied exactly from the file, and is as short as \
it can be while it occurs only once in the code under test. `replace` takes its place. Put both \
in double quotes, with `\\n` and the file's own indentation between lines, and `\\\\` for a \
backslash. `why` says in one sentence what goes wrong, and when."""

_INLINE = """|
      from shop.cart import Cart

      def test_total_after_removal():
          cart = Cart(["pen", "ink"])
          cart.total()
          cart.remove("ink")
          assert cart.total() == Cart(["pen"]).total()"""

AGAIN = "None of your last faults could be used. Mend them, or propose others."


def in_files(folder: str) -> str:
    return (
        f"Put the faults in `{folder}/faults.yaml`, and each witness beside it, in a file of its "
        f"own named `test_*.py`:\n\n{_FORM.format(witness='test_stale_total.py')}\n\n"
        "Try each fault: make its edit, see its witness fail and ordinary calls work, undo the "
        "edit, and see the witness pass. Replace any that does not hold. Changes to the project's "
        "own files are discarded. Use nothing outside this workspace."
    )


def in_a_reply() -> str:
    form = _FORM.format(witness=_INLINE)
    return f"Reply with all the faults and their witnesses in one YAML code block:\n\n{form}"

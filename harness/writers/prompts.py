"""The words around the task. Every arm with the same kind of access gets the same ones."""

import keyword
import re
import shlex
from importlib.util import decode_source

from harness.model import FAULTS
from harness.subject.prepare import code_files
from harness.writers import fault_prompt, workspace
from harness.writers.assignment import Assignment

_LONGEST_QUOTE = 200_000  # Characters of one file of a suite, for a writer that can open it.

_KEEP = (
    "Repair the suite. Keep every test: do not delete, skip or weaken any, and do not catch an "
    "exception to make one pass. Where a test expects something that the code does not do, "
    "correct the expectation."
)
_BEHAVIOUR = "Test what the code does by running it. Do not read its source text from a test."


def for_workspace(assignment: Assignment) -> str:
    """For a writer that has tools and a copy of the subject."""
    subject = assignment.subject
    draft, proposes = workspace.draft_folder(subject), assignment.slot.arm == FAULTS
    where = (
        f"Put the tests in `{draft}/`, in files named `test_*.py`, with any helpers or data beside "
        "them. That folder will be renamed, so do not import through its name. Changes to the "
        f"project's own files are discarded. Use nothing outside this workspace. {_BEHAVIOUR}"
    )
    parts = [
        fault_prompt.WHAT if proposes else assignment.task,
        _target(assignment),
        fault_prompt.in_files(draft) if proposes else where,
        f"`{workspace.TOOLS}/pytest {shlex.quote(draft)}` runs the tests from the root, and "
        f"`{workspace.TOOLS}/python` is the project's interpreter. Install nothing.",
    ]
    if support := [f"`{path}`" for path in subject.support.files]:
        parts.append(f"The tests may use what is in {', '.join(support)}.")
    for path, content in (assignment.previous or {}).items():
        name = f"Your suite so far has `{workspace.place(subject, path)}`"
        quoted = path.endswith(".py") and len(content) <= _LONGEST_QUOTE
        parts.append(f"{name}:\n{_fenced(_text(content))}" if quoted else f"{name}.")
    return _joined([*parts, *_repair(assignment, f"{draft}/")])


def for_chat(assignment: Assignment) -> str:
    """For a model that sees this text and nothing else."""
    subject = assignment.subject
    parts = []
    for file, source in target_sources(assignment).items():
        parts.append(f"`{file}`:\n{_fenced(source)}")
    for file in subject.support.files:
        if file.endswith(".py") and (source := decode_source(subject.files[file])).strip():
            parts.append(f"The tests may use what is in `{file}`:\n{_fenced(source)}")
    # After the source, which may be long, so that the task is what the model read last.
    proposes = assignment.slot.arm == FAULTS
    parts += [_target(assignment), fault_prompt.WHAT if proposes else assignment.task]
    for content in (assignment.previous or {}).values():
        parts.append(f"Your suite so far:\n{_fenced(_text(content))}")
    reply = f"Reply with the whole pytest file, imports included, in one code block. {_BEHAVIOUR}"
    reply = fault_prompt.in_a_reply() if proposes else reply
    return _joined([*parts, *_repair(assignment, ""), reply])


def target_sources(assignment: Assignment) -> dict[str, str]:
    files = (code.partition("::")[0] for code in _code(assignment))
    return {file: decode_source(assignment.subject.files[file]) for file in files}


def _code(assignment: Assignment) -> list[str]:
    """The target's code, with each folder and glob as the files that it stands for."""
    return [
        file + "".join(code.partition("::")[1:])
        for code in assignment.code
        for file in code_files(code, assignment.subject.files)
    ]


def _target(assignment: Assignment) -> str:
    lines = ["The code under test:"]
    for code in _code(assignment):
        file, _, name = code.partition("::")
        how = how_to_import(assignment.subject.module_name(file), name.partition(".")[0])
        lines.append(f"- `{name}` in `{file}` (`{how}`)" if name else f"- `{file}` (`{how}`)")
    return "\n".join(lines)


def how_to_import(module: str, name: str) -> str:
    """A line that imports the module, or `name` from it. `import` cannot spell `my-pkg.rules`."""
    if all(part.isidentifier() and not keyword.iskeyword(part) for part in module.split(".")):
        return f"from {module} import {name}" if name else f"import {module}"
    found = f"importlib.import_module({module!r})"
    return (
        f"import importlib; {name} = {found}.{name}"
        if name
        else f"import importlib; module = {found}"
    )


def _repair(assignment: Assignment, home: str) -> list[str]:
    feedback, previous = assignment.feedback.strip(), assignment.previous
    if previous:
        # pytest named the files by the folder that they were tried in, which the writer never saw.
        tried_in = assignment.subject.suite(previous).home
        for path in previous:
            seen_as = workspace.place(assignment.subject, path) if home else path
            feedback = feedback.replace(tried_in + path, seen_as)
    parts = [f"Feedback on your last attempt:\n{_fenced(feedback, 'text')}"] if feedback else []
    again = fault_prompt.AGAIN if assignment.slot.arm == FAULTS else _KEEP
    return [*parts, again] if previous else parts


def _fenced(text: str, language: str = "python") -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text.rstrip()}\n{fence}"


def _text(content: bytes) -> str:
    return content.decode(errors="replace")


def _joined(parts: list[str]) -> str:
    return "\n\n".join(part.strip() for part in parts if part.strip()) + "\n"

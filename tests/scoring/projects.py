"""Small subjects held in memory, and the engine as the rest of the harness calls it."""

from importlib.metadata import version

from harness.model import Mutant
from harness.scoring import Job, Scorer
from harness.subject.environment import Recipe, provide
from harness.subject.snapshot import Subject


def subject_of(files, install=(), **more):
    recipe = Recipe(requirements=(*install, f"pytest=={version('pytest')}"))
    return Subject(
        files=_encoded({"pytest.ini": "[pytest]\n"} | files),
        tests={},
        environment=provide(recipe),
        pytest_options=("-c", "pytest.ini", "--rootdir=.", "-p", "no:cacheprovider"),
        **more,
    )


def mutant_of(subject, edit):
    """From `find => replace`, with `file: ` before it unless that is lib.py."""
    file = next((name for name in subject.files if edit.startswith(f"{name}: ")), "lib.py")
    find, _, replace = edit.removeprefix(f"{file}: ").partition(" => ")
    text = subject.files[file].decode()
    assert text.count(find) == 1, f"{find!r} must occur once in {file}"
    before = text[: text.index(find)].split("\n")
    return Mutant(
        id=edit,
        file=file,
        line=len(before),
        column=len(before[-1]),
        find=find,
        replace=replace,
        operator="by-hand",
    )


def job_of(subject, suite, edits=(), **more):
    """`suite` is the text of one test module, or texts by name."""
    mutants = tuple(mutant_of(subject, edit) for edit in edits)
    files = _encoded({"test_it.py": suite} if isinstance(suite, str) else suite)
    code = tuple(sorted({mutant.file for mutant in mutants})) or ("lib.py",)
    return Job(runnable=subject.suite(files), code=code, mutants=mutants, **more)


def scorer_of(subject, cache, **options):
    defaults = {"jobs": 1, "scheduler": None, "matrix": False, "progress": lambda *_: None}
    return Scorer(subject, cache=cache, **defaults | options)


def _encoded(files):
    return {name: text.encode() for name, text in files.items()}

"""Turns what a plan says about its subject into a snapshot with an environment."""

import os
import sys
from importlib.metadata import version
from pathlib import Path

from harness.errors import InputError
from harness.model import Files, digest
from harness.plan import Plan
from harness.plan.typed_file import Key, suggest
from harness.subject import distribution, layout, pytest_config
from harness.subject.environment import Recipe, cache_folder, interpreter, provide
from harness.subject.snapshot import Subject
from harness.subject.survey import Contents, ancestors, matching, survey, within


def read(plan: Plan) -> tuple[Path, Contents]:
    """Where the subject is and what it holds, once every path in the plan is found there."""
    source = plan.source
    if source.package:
        root = distribution.download(source.package, _interpreter(plan))
    else:
        root = (plan.folder / os.path.expanduser(source.path or "")).resolve()
        if not root.is_dir():
            raise plan.file.error(("subject", "path"), f"{root} is not a folder. Correct the path.")
    contents = survey(root, source, plan.folder)
    _check_paths(plan, contents)
    return root, contents


def prepare(plan: Plan) -> Subject:
    source = plan.source
    root, contents = read(plan)
    # A downloaded release's own metadata lists its tests, and is replaced below.
    files = {p: c for p, c in contents.files.items() if ".dist-info/" not in p}
    everything = {**files, **contents.tests}
    config = pytest_config.read(files)
    code = [path for pattern in source.code for path in code_files(pattern, files)]
    roots = layout.import_roots(everything, code)
    python_path = list(dict.fromkeys([*roots, *config.python_path(root)]))
    roots = [folder for folder in python_path if not os.path.isabs(folder)]

    python = _interpreter(plan)
    installed = distribution.Installed()
    if source.package:
        installed = distribution.describe(root, source.package)
    elif not source.python:
        installed = distribution.build(everything, python)
        files |= _generated(installed.modules, everything, roots)
    if installed.metadata:
        files |= installed.metadata
        roots.append(distribution.METADATA_FOLDER)
    if not config.file:
        files["pytest.ini"] = b"[pytest]\n"

    if source.python:
        recipe = Recipe(python=str(python), requirements=source.install)
    else:
        requirements = (*installed.requirements, *source.install)
        if not distribution.names(requirements, "pytest"):
            requirements = (*requirements, f"pytest=={version('pytest')}")
        recipe = Recipe(requirements=requirements)
    folder, plugins = layout.suite_place(contents.support)
    private = [root, plan.folder, plan.output, plan.mutants_file]
    private += [cache_folder() / "packages", cache_folder() / "builds"]
    return Subject(
        files=files,
        tests=contents.tests,
        environment=provide(recipe),
        identity=contents.identity,
        import_roots=tuple(roots),
        pytest_options=tuple(config.options(everything, python_path)),
        suite_folder=folder,
        suite_options=(*plugins, *config.suite_options()),
        support=contents.support,
        executable=contents.executable,
        private=tuple(path.resolve() for path in private),
    )


def code_files(pattern: str, files: Files) -> list[str]:
    return [path for path in matching(pattern, files) if path.endswith(".py")]


def _interpreter(plan: Plan) -> Path:
    typed = plan.source.python
    if not typed:
        return Path(sys.executable)
    found = interpreter(typed, plan.folder)
    if not found.is_file():
        message = f"there is no interpreter at {found}. Name one, such as .venv/bin/python."
        raise plan.file.error(("subject", "python"), message)
    return found


def _generated(modules: Files, files: Files, roots: list[str]) -> Files:
    """What a build adds to the project's packages, such as a version file or an extension."""
    folders = {folder for path in files for folder in ancestors(path)}
    generated = {}
    for module, content in modules.items():
        places = [within(root, module) for root in roots]
        homes = [place for place in places if ancestors(place)[-1] in folders]
        if "/" in module and homes and not any(place in files for place in places):
            generated[homes[0]] = content
    return generated


def _check_paths(plan: Plan, contents: Contents) -> None:
    everything = {**contents.files, **contents.tests}

    def absent(key: Key, pattern: str, what: str) -> InputError:
        path = pattern.partition("::")[0]
        hint = suggest(path, (p for p in everything if p.endswith(".py")))
        return plan.file.error(key, f"the subject has no {what} at {path!r}. {hint}")

    for pattern in plan.source.support or ():
        if not matching(pattern, everything):
            raise absent(("subject", "support"), pattern, "file")
    for name, target in plan.targets.items():
        for index, pattern in enumerate(target.code):
            if not code_files(pattern, contents.files):
                raise absent(("targets", name, "code", index), pattern, "Python code")
        key: Key = ("targets", name, "baseline")
        for pattern in target.baseline:
            if not matching(pattern, everything):
                raise absent(key, pattern, "tests")
            shown = [p for p in matching(pattern, contents.support) if _holds_tests(p, pattern)]
            if shown:
                message = f"{shown[0]} is in subject.support, which writers see. Remove it there."
                raise plan.file.error(key, message)
        for path, manifest in target.manifests.items():
            for file, expected in manifest.sha256.items():
                if file not in everything or digest(everything[file]) != expected:
                    raise InputError(
                        f"{plan.folder / path}: the subject's {file} is not the file that this "
                        f"pins. Use {manifest.package} {manifest.version}, or update the manifest."
                    )


def _holds_tests(path: str, baseline: str) -> bool:
    name = path.rpartition("/")[2]
    return path == baseline.partition("::")[0] or name.startswith("test_")

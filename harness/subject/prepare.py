"""Turns what a plan says about its subject into a snapshot with an environment."""

import os
import re
import sys
from dataclasses import dataclass, replace
from functools import cached_property
from importlib.metadata import version
from pathlib import Path

from harness.errors import InputError
from harness.model import Files, digest, digest_of
from harness.plan import Plan
from harness.plan.typed_file import Key, suggest
from harness.record.inputs import SubjectSource
from harness.subject import (
    dependencies,
    django,
    experiment_files,
    golden_files,
    installer,
    layout,
    origin,
    pytest_config,
    release,
    requirements,
    watching,
)
from harness.subject.cache import cache_folder
from harness.subject.environment import USABLE_PYTEST, Recipe, interpreter, provide
from harness.subject.human_tests import HumanTests
from harness.subject.snapshot import Provenance, Subject, Support
from harness.subject.survey import Tree, is_foreign, matching, survey, within


@dataclass(frozen=True)
class Reading:
    """What can be known of a subject without installing or running anything."""

    source: SubjectSource
    origin: origin.Origin
    tree: Tree

    @cached_property
    def config(self) -> pytest_config.PytestConfig:
        return pytest_config.read(self.tree.files, self.source.baseline)

    @cached_property
    def env(self) -> dict[str, str]:
        """The plan's variables, and Django's settings where only the project's runner has them."""
        if django.VARIABLE in self.source.env or django.configured(self.config):
            return self.source.env
        found = django.runner_settings(self.tree.files)
        return self.source.env | ({django.VARIABLE: found} if found else {})

    @property
    def django_settings(self) -> str | None:
        return self.env.get(django.VARIABLE) or django.configured(self.config)

    @cached_property
    def human(self) -> HumanTests:
        loaded = [self.django_settings] if self.django_settings else []
        return HumanTests(self.tree.files, self.source, self.config, loaded)

    @cached_property
    def files(self) -> Files:
        """All but the tests, as far as those are known by now."""
        hidden = self.human.hidden()
        return {path: content for path, content in self.tree.files.items() if path not in hidden}

    @cached_property
    def code(self) -> list[str]:
        return [path for pattern in self.source.code for path in code_files(pattern, self.files)]

    @cached_property
    def projects(self) -> list[str]:
        return dependencies.projects(self.tree.files, self.code)

    @cached_property
    def requires_python(self) -> str:
        if self.source.python or self.source.package:
            return ""
        return dependencies.requires_python(self.tree.files, self.projects)


def read(plan: Plan) -> tuple[Path, Reading]:
    """Where the subject is and what it holds, once every path in the plan is found there."""
    suites = [experiment_files.suite_pattern(each, plan.names) for each in plan.folder_patterns]
    source = replace(plan.source, suites=tuple(suites))
    found = _locate(plan, source)
    reading = Reading(source, found, survey(found.root, source, found.base))
    _check_paths(plan, reading)
    return found.root, reading


def prepare(plan: Plan) -> Subject:
    _, reading = read(plan)
    deselect = sorted({test for each in plan.targets.values() for test in each.deselect})
    subject = _without_tests(with_tests(plan, reading), reading, deselect)
    return _with_support(subject, plan, reading)


def with_tests(plan: Plan, reading: Reading) -> Subject:
    """The subject before its tests are set apart, so not for a writer or a suite."""
    source, tree, found, config = reading.source, reading.tree, reading.origin, reading.config
    python = _named_python(plan) or installer.find_python(reading.requires_python)
    needs = _needs(reading, python, plan.folder)
    environment = provide(_recipe(reading, python, needs))

    # A downloaded release's own metadata lists its tests, and `needs` has what replaces it.
    files = {p: c for p, c in tree.files.items() if not (source.package and ".dist-info/" in p)}
    second_names = _second_names(reading)
    files = {path: content for path, content in files.items() if path not in second_names}
    files |= needs.files | ({} if config.file else {"pytest.ini": b"[pytest]\n"})
    python_path = [
        *layout.import_roots(tree.files, reading.code),
        *config.python_path(found.project),
    ]
    roots = [folder for folder in python_path if not os.path.isabs(folder)]
    roots += [*environment.import_roots, *needs.import_roots]
    if reading.django_settings:
        roots += layout.roots_of_module(reading.django_settings, reading.human.imports)
    private = [found.project, *found.history, plan.folder, plan.output]
    private += [plan.folder / name for name in plan.mutants_files]
    private += [cache_folder() / "packages", cache_folder() / "builds"]
    return Subject(
        files=files,
        tests={},
        environment=environment,
        identity=digest_of([tree.identity, sorted(needs.outside.values()), reading.env]),
        import_roots=tuple(dict.fromkeys(roots)),
        pytest_options=tuple(config.options(list(dict.fromkeys(python_path)))),
        suite_options=tuple(config.suite_options()),
        executable=tree.executable,
        private=tuple(path.resolve() for path in private),
        links=tree.links | second_names,
        folders=tree.folders,
        env=reading.env,
        provenance=Provenance(
            source=source,
            origin=found,
            manifest=tree.manifest,
            guarded={name: _guarded(reading, each.baseline) for name, each in plan.targets.items()},
            outside=needs.outside,
            left_out=tree.left_out,
        ),
    )


def python_of(plan: Plan) -> Path:
    """The interpreter whose syntax the subject is written in. No environment is built for it."""
    if named := _named_python(plan):
        return named
    return installer.find_python("" if plan.source.package else read(plan)[1].requires_python)


def code_files(pattern: str, files: Files) -> list[str]:
    return [path for path in matching(pattern, files) if path.endswith(".py")]


def _locate(plan: Plan, source: SubjectSource) -> origin.Origin:
    if source.package:
        python = _named_python(plan) or Path(sys.executable)
        root = release.fetch(source.package, python, source.baseline)
        return origin.Origin(root=root, project=root, base=plan.folder.resolve())
    if not (folder := origin.folder_of(source, plan.folder)).is_dir():
        raise plan.file.error(("subject", "path"), f"{folder} is not a folder. Correct the path.")
    try:
        return origin.locate(source, plan.folder)
    except InputError as error:
        message = f"{source.commit} cannot be read in {folder}: {error} Fetch it, or name another."
        raise plan.file.error(("subject", "commit"), message) from error


def _named_python(plan: Plan) -> Path | None:
    if not plan.source.python:
        return None
    found = interpreter(plan.source.python, plan.folder)
    if not found.is_file():
        message = f"there is no interpreter at {found}. Name one, such as .venv/bin/python."
        raise plan.file.error(("subject", "python"), message)
    return found


def _needs(reading: Reading, python: Path, base: Path) -> dependencies.Needs:
    source = reading.source
    resolver = dependencies.Resolver(reading.origin.root, reading.tree, python)
    if source.package:
        if release.is_source(reading.origin.root):
            resolver.add_projects(["."], ready=False)
        else:
            resolver.add_release()
        if not source.python:
            resolver.require(source.package, base)
    else:
        resolver.add_projects(reading.projects, ready=bool(source.python))
        if source.install or not source.python:
            resolver.add_lock(reading.projects)
    for line in source.install:
        resolver.require(line, base)
    return resolver.finish()


def _recipe(reading: Reading, python: Path, needs: dependencies.Needs) -> Recipe:
    wanted, source = list(needs.requirements), reading.source
    if not source.python:
        names = set(map(requirements.name_of, wanted))
        unstarted = reading.django_settings and not django.sets_itself_up(reading.tree.files)
        if unstarted and django.PLUGIN not in names:
            wanted.append(django.PLUGIN)
        if "pytest" not in names:
            wanted.append(USABLE_PYTEST if needs.locked else f"pytest=={version('pytest')}")
    return Recipe(
        python=str(python) if source.python else None,
        requirements=tuple(wanted),
        settings=needs.settings if wanted else "",
        scripts=tuple(sorted(needs.scripts.items())),
        requires_python=reading.requires_python,
        project=str(reading.origin.project),
    )


def _second_names(reading: Reading) -> dict[str, str]:
    """Links to the targets that the plan names through a link, from where their files really are.

    The copy holds such a target as a file. Its other name must not stay behind, unmutated.
    """
    root, code = reading.origin.root.resolve(), reading.code
    real = {os.path.relpath((root / path).resolve(), root): path for path in code}
    return {
        other: os.path.relpath(root / path, (root / other).parent)
        for other, path in real.items()
        if other in reading.files and other not in code
    }


def _guarded(reading: Reading, baseline: tuple[str, ...]) -> dict[str, str]:
    hashes = reading.tree.manifest
    return {path: hashes[path] for path in sorted(reading.human.guarded(baseline) & hashes.keys())}


def _without_tests(whole: Subject, reading: Reading, deselect: list[str]) -> Subject:
    """Asks pytest what it would collect by itself, and what the baselines' folders hold."""
    config, tree = reading.config, reading.tree
    listed = [within(config.folder, each) for each in config.words("testpaths")]
    folders = [*(listed or [config.folder]), *reading.source.baseline]
    present = [each for each in folders if "*" not in each and matching(each, tree.files)]
    paths = [each for each in present if each.partition("::")[0] not in tree.files]
    collected = watching.collected(whole, sorted(set(paths)) or [config.folder])
    # A document's examples may be run as tests, but it is written to be read.
    hidden = reading.human.hidden(tree.manifest.keys() & tree.files.keys() & set(collected))
    baselines = sorted(set(reading.source.baseline))
    data = golden_files.find(
        tree,
        reading.human,
        hidden,
        [*reading.code, *_shown(reading)],
        lambda: watching.reads(whole, baselines, deselect) if baselines else [],
    )
    hidden |= data
    files = {path: content for path, content in whole.files.items() if path not in hidden}
    # A package keeps its mark when that held tests, or what lies below would change its name.
    marks = [path for path in hidden if path.endswith("/__init__.py")]
    files |= {path: b"" for path in marks if matching(os.path.dirname(path), files)}
    return replace(
        whole,
        files=files,
        tests={path: tree.files[path] for path in sorted(hidden)},
        test_data=tuple(sorted(data)),
    )


def _with_support(subject: Subject, plan: Plan, reading: Reading) -> Subject:
    def placed(files: tuple[str, ...], baseline: tuple[str, ...] = ()) -> Support:
        return layout.support([path for path in files if path not in subject.tests], baseline)

    human, targets = reading.human, plan.targets.items()
    shared = placed(human.shared_support)
    own = {name: placed(human.support_for(each.baseline), each.baseline) for name, each in targets}
    differing = {name: each for name, each in own.items() if each != shared}
    return replace(subject, support=shared, own_support=differing)


def _shown(reading: Reading) -> list[str]:
    """What the plan gives to writers by name."""
    patterns = [*reading.source.include, *(reading.source.support or ())]
    return [path for each in patterns for path in matching(each, reading.tree.files)]


def _check_paths(plan: Plan, reading: Reading) -> None:
    everything, source = reading.tree.files, reading.source
    support = {path for each in source.support or () for path in matching(each, everything)}

    def absent(key: Key, pattern: str, what: str) -> InputError:
        path = pattern.partition("::")[0]
        own = experiment_files.own(source, reading.origin.base)
        if any(re.fullmatch(f"{each}(/.*)?", str(reading.origin.root / path)) for each in own):
            message = f"{path} is also where the experiment keeps its suites or its own files."
            return plan.file.error(key, f"{message} Give those another place.")
        left_out = reading.tree.left_out
        if any(is_foreign(each, left_out) for each in (path, *matching(path, left_out))):
            message = f"{path} is ignored by git, or lies behind a link out of the project."
            return plan.file.error(key, f"{message} Name it, or its folder, in subject.include.")
        hint = suggest(path, (p for p in everything if p.endswith(".py")))
        return plan.file.error(key, f"the subject has no {what} at {path!r}. {hint}")

    for setting, patterns in (("support", source.support or ()), ("include", source.include)):
        for pattern in patterns:
            if not matching(pattern, [*everything, *reading.tree.links, *reading.tree.folders]):
                raise absent(("subject", setting), pattern, "file that may be copied")
    for name, target in plan.targets.items():
        for index, pattern in enumerate(target.code):
            if not code_files(pattern, reading.files):
                raise absent(("targets", name, "code", index), pattern, "Python code")
        key: Key = ("targets", name, "baseline")
        for pattern in target.baseline:
            if not matching(pattern, everything):
                raise absent(key, pattern, "tests")
            shown = matching(pattern, support & reading.human.modules)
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

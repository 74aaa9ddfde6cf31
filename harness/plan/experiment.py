"""A plan: what a valid experiment file asks for, with defaults and placeholders resolved."""

import os
import posixpath
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from itertools import product
from operator import or_
from pathlib import Path

from harness.errors import InputError
from harness.model import FAULTS, Slot, digest_of
from harness.plan import benchmark, mutant_files
from harness.plan.schema import Experiment, LevelSpec, Manifest
from harness.plan.typed_file import TypedFile
from harness.plan.writer_specs import WriterSpec
from harness.record.inputs import SubjectSource
from harness.record.results import EffortUnit, Hypothesis, Settings
from harness.setups import Setup
from harness.setups import read as read_setup

PLACEHOLDER = re.compile(r"\{([^{}\n]+)\}")
EFFORT_FILE = "effort.json"
DEFAULT_BUDGET = 20.0  # Dollars.


def fill(template: str, values: Mapping[str, object]) -> str:
    """Fill the placeholders that have a value. Any other braces are the user's own text."""
    return PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), template)


def subject_path(typed: str) -> str:
    """A path in the subject, perhaps followed by `::name`, in its one spelling."""
    path, separator, name = typed.partition("::")
    return posixpath.normpath(path.replace("\\", "/")) + separator + name


@dataclass(frozen=True, kw_only=True)
class Target:
    code: tuple[str, ...]
    baseline: tuple[str, ...]  # With manifests expanded.
    deselect: tuple[str, ...]
    manifests: dict[str, Manifest]  # By path, relative to the experiment file.
    subject: str = ""  # Its name in `subjects`; empty in a plan with `subject`.

    @property
    def credit(self) -> str:
        credits = "; ".join(manifest.credit for manifest in self.manifests.values())
        credit = credits or f"the subject's own tests, {', '.join(self.baseline)}"
        return credit + (f", without {', '.join(self.deselect)}" if self.deselect else "")


@dataclass(frozen=True)
class Plan:
    file: TypedFile
    spec: Experiment
    targets: dict[str, Target]
    replicates: int  # One of `spec.sizes`. As loaded, the last; a run starts from an earlier one.
    whole: "Plan | None" = None  # The plan with `subjects` that this is a part of.
    # By factor and level. They are read on loading, so an edit during a run reaches no writer.
    setups: dict[tuple[str, str], Setup] = field(default_factory=dict)

    def with_replicates(self, replicates: int) -> "Plan":
        return replace(self, replicates=replicates)

    @cached_property
    def parts(self) -> dict[str, "Plan"]:
        """A plan with one `subject` for each that has a target, to prepare it and freeze it by."""
        if not self.spec.subjects:
            return {self.subject_name: self}
        used = {target.subject for target in self.targets.values()}
        return {name: self._part(name) for name in self.spec.subjects if name in used}

    def _part(self, name: str) -> "Plan":
        spec, mutants = self.spec, self.spec.mutants
        targets = {key: target for key, target in self.targets.items() if target.subject == name}
        own = {
            "subject": spec.subjects[name],
            "subjects": {},
            "targets": {key: spec.targets[key] for key in targets},
            "mutants": mutants.model_copy(update={"file": fill(mutants.file, {"subject": name})}),
        }
        # So that a complaint about `subject` names this one's line.
        lines = {
            ("subject", *key[2:]): line
            for key, line in self.file.lines.items()
            if key[:2] == ("subjects", name)
        }
        file = replace(self.file, lines=self.file.lines | lines)
        return replace(
            self, file=file, spec=spec.model_copy(update=own), targets=targets, whole=self
        )

    @property
    def subject_name(self) -> str:
        """Of a part; otherwise empty."""
        return next(iter(self.targets.values())).subject if self.whole else ""

    @property
    def folder(self) -> Path:
        return self.file.path.parent

    @property
    def output(self) -> Path:
        return self.folder / (self.spec.output or f"runs/{self.spec.name}")

    @property
    def budget(self) -> float:
        return self.spec.budget.dollars if self.spec.budget else DEFAULT_BUDGET

    @property
    def mutants_file(self) -> Path:
        return self.folder / self.spec.mutants.file

    @property
    def fault_files(self) -> dict[str, str]:
        """By source, the mutants file of each but the operators, relative to this one."""
        mutants = self.spec.mutants
        others = [source for source in mutants.sources if source != "operators"]
        return {source: mutant_files.of_source(mutants.file, source) for source in others}

    def asked_of(self, source: str) -> str | None:
        """Identifies the writer that a source asks, if it asks one."""
        writer = self.spec.mutants.writer
        return digest_of(writer.identity)[:16] if writer and source == "writer" else None

    @cached_property
    def for_faults(self) -> "Plan":
        """As if `mutants.writer` were the only arm, and a target's faults its suite."""
        level = LevelSpec.model_validate({"writer": self.spec.mutants.writer})
        own: dict[str, object] = {
            "factors": {FAULTS: {FAULTS: level}},
            "task": None,
            "amendments": [],
            "hypothesis": None,
            "replicates": 1,
        }
        return Plan(self.file, self.spec.model_copy(update=own), self.targets, 1)

    @cached_property
    def mutants_files(self) -> list[str]:
        """Those of every subject and source, and the witnesses that they name."""
        parts = self.parts.values()
        sets = [name for p in parts for name in (p.spec.mutants.file, *p.fault_files.values())]
        return [*sets, *(w for name in sets for w in mutant_files.witnesses(self.folder, name))]

    @property
    def side_files(self) -> list[str]:
        """The other files that a count depends on, relative to this one. Some may not exist."""
        manifests = [path for target in self.targets.values() for path in target.manifests]
        effort = [EFFORT_FILE] if self.spec.effort_unit else []
        return [*self.mutants_files, *manifests, *effort, *self.setup_folders.values()]

    @property
    def setup_folders(self) -> dict[tuple[str, str], str]:
        """By factor and level, relative to the experiment file."""
        return {
            (factor, name): os.path.normpath(os.path.expanduser(level.files.replace("\\", "/")))
            for factor, levels in self.spec.factors.items()
            for name, level in levels.items()
            if level.files
        }

    def with_setups(self) -> "Plan":
        found = {}
        for (factor, level), typed in self.setup_folders.items():
            try:
                found[factor, level] = self._read_setup(typed)
            except InputError as error:
                raise self.file.error(("factors", factor, level, "files"), str(error)) from error
        return replace(self, setups=found)

    def _read_setup(self, typed: str) -> Setup:
        folder = self.folder / typed
        remedy = "Name a folder that holds only the set-up, such as setups/ours with its CLAUDE.md."
        if not os.path.isdir(folder):
            raise InputError(f"there is no folder {folder}. {remedy}")
        projects = [part.spec.subject.path for part in self.parts.values() if part.spec.subject]
        for inner in (self.folder, self.output, *(self.folder / p for p in projects if p)):
            if inner.resolve().is_relative_to(folder.resolve()):
                raise InputError(f"{typed} holds the experiment or its subject. {remedy}")
        if not (setup := read_setup(folder)):
            raise InputError(f"{typed} is empty. For a level with no set-up, leave `files` out.")
        return setup

    def setup(self, levels: Mapping[str, str]) -> Setup:
        """What an arm's levels lay over its workspace."""
        return reduce(or_, (self.setups.get(level, Setup()) for level in levels.items()), Setup())

    @property
    def digest(self) -> str:
        """Unchanged by comments and layout."""
        return digest_of([self.spec.model_dump(exclude_defaults=True), self.settings.arms])

    @cached_property
    def settings(self) -> Settings:
        spec = self.spec
        hypothesis = unit = None
        if stated := spec.hypothesis:
            factor = stated.factor or next(iter(spec.factors))
            hypothesis = Hypothesis(factor=factor, **stated.model_dump(exclude={"factor"}))
        if spec.effort_unit:
            unit = EffortUnit(**spec.effort_unit.model_dump())
        return Settings(
            name=spec.name,
            factors={factor: tuple(levels) for factor, levels in spec.factors.items()},
            targets=tuple(spec.targets),
            replicates=self.replicates,
            planned_replicates=tuple(spec.sizes) if len(spec.sizes) > 1 else (),
            margin=spec.margin,
            looks=spec.looks,
            hypothesis=hypothesis,
            effort_unit=unit,
            repair_rounds=spec.repair.rounds,
            repair_then=spec.repair.then,
            amendments=tuple(spec.amendments),
            subject=spec.subject.named if spec.subject else "",
            subjects={name: spec.subjects[name].named for name in self.parts if spec.subjects},
            subject_of={name: each.subject for name, each in self.targets.items() if spec.subjects},
            benchmark=benchmark.used_by(spec),
            excluded_mutants=tuple(spec.mutants.exclude),
            fault_sources=tuple(self.fault_files),
        )

    @cached_property
    def arms(self) -> list[dict[str, str]]:
        factors = self.spec.factors
        return [dict(zip(factors, levels, strict=True)) for levels in product(*factors.values())]

    @cached_property
    def slots(self) -> list[Slot]:
        return [
            Slot(levels=levels, target=target, replicate=replicate)
            for levels in self.arms
            for target in self.targets
            for replicate in range(1, self.replicates + 1)
        ]

    def writers_of(self, levels: Mapping[str, str]) -> dict[str, WriterSpec]:
        """The writers that an arm's levels name, by factor. A valid plan has at most one."""
        named = {f: self.spec.factors[f][level].writer for f, level in levels.items()}
        return {factor: writer for factor, writer in named.items() if writer}

    def writer(self, levels: Mapping[str, str]) -> WriterSpec:
        writer = next(iter(self.writers_of(levels).values()), self.spec.writer)
        assert writer, "validation gives every arm a writer"
        return writer

    def task(self, slot: Slot, revision: int) -> str:
        values = self._about(slot.target) | {"code": ", ".join(self.targets[slot.target].code)}
        for factor, level in slot.levels.items():
            text = self.spec.factors[factor][level].text
            values[factor] = level if text is None else fill(text, values)
        paragraphs = [fill(self.spec.task or "", values), *self.spec.amendments[: revision - 1]]
        return "\n\n".join(filter(None, paragraphs))

    def _about(self, target: str) -> dict[str, str]:
        subject = self.targets[target].subject
        return {"target": target} | ({"subject": subject} if subject else {})

    @property
    def names(self) -> dict[str, list[str]]:
        """The values of each placeholder that stands for a name, in the whole plan."""
        spec = (self.whole or self).spec
        names = {factor: list(levels) for factor, levels in spec.factors.items()}
        names["target"] = list(spec.targets)
        return names | ({"subject": list(spec.subjects)} if spec.subjects else {})

    def brief(self, slot: Slot, revision: int) -> str:
        """Identifies what a suite's writer was asked. A suite answers one brief only."""
        writer = self.writer(slot.levels).identity
        asked = [self.task(slot, revision), writer, self.targets[slot.target].code]
        if setup := self.setup(slot.levels):
            asked.append(setup.digest)
        return digest_of(asked)[:16]

    def suite_path(self, slot: Slot, revision: int) -> Path | None:
        """Where the folder writer looks for a suite; None for any other writer."""
        pattern = self.writer(slot.levels).folder
        values = self._about(slot.target) | {"replicate": slot.replicate, "revision": revision}
        if not pattern:
            return None
        typed = fill(pattern, slot.levels | values)
        # Names are read with their accents composed, which a file's name need not be.
        apart = self.folder / unicodedata.normalize("NFD", typed)
        return apart if os.path.exists(apart) else self.folder / typed

    @property
    def folder_patterns(self) -> list[str]:
        writers = [*map(self.writer, self.arms), self.spec.mutants.writer]
        return sorted({writer.folder for writer in writers if writer and writer.folder})

    @cached_property
    def own(self) -> tuple[str, ...]:
        """Globs for the experiment's files, which are never a subject's."""
        script = self.spec.mutants.writer.script if self.spec.mutants.writer else None
        return (
            self.file.path.name,
            *filter(None, [script]),  # It may spell the faults out.
            os.path.relpath(self.output, self.folder),
            *self.side_files,
            *(PLACEHOLDER.sub("*", pattern) for pattern in self.folder_patterns),
        )

    @cached_property
    def source(self) -> SubjectSource:
        subject = self.spec.subject
        assert subject, "of a plan with `subjects`, only the parts have a source"
        return SubjectSource(
            path=subject.path,
            package=subject.package,
            python=subject.python,
            install=tuple(subject.install),
            support=None if subject.support is None else tuple(map(subject_path, subject.support)),
            code=tuple(code for target in self.targets.values() for code in target.code),
            baseline=tuple(test for target in self.targets.values() for test in target.baseline),
            own=(self.whole or self).own,
            commit=subject.commit,
            env=subject.env,
            include=tuple(map(subject_path, subject.include)),
        )

"""The shape of an experiment file and of a baseline manifest. Descriptions reach editors."""

from typing import Annotated, Any, Literal, Self, get_args

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    TypeAdapter,
    model_validator,
)

from harness.plan.fields import Name, Section, Text, Texts
from harness.plan.subject_spec import SubjectSpec
from harness.plan.writer_specs import WriterSpec
from harness.record.results import Expect

Positive = Annotated[float, Field(gt=0)]


class HypothesisSpec(Section):
    statement: Text
    factor: Text | None = Field(None, description="By default, the first factor.")
    within: dict[str, str] = Field({}, description="Compare at these levels of other factors.")
    expect: Expect = "no-difference"
    level: Text | None = Field(None, description="The level that is `better`, or `no-worse`.")
    reference: Text | None = Field(None, description="Compare each level with this one only.")


class TargetSpec(Section):
    subject: Text | None = Field(None, description="Which of `subjects` it lies in.")
    code: Texts = Field(min_length=1, description="Files, globs, or file.py::Class.function.")
    baseline: Texts = Field([], description="The project's own tests, or a manifest (.yaml).")
    deselect: Texts = Field([], description="Node ids of baseline tests to leave out.")


def _sources(value: Any) -> Any:
    """In one order, so that the order in which they are typed changes no hash."""
    names = [value] if isinstance(value, str) else value
    if not isinstance(names, list):
        return value
    for name in names:
        if name not in SOURCES:
            raise ValueError(f"{name!r} is no source. Choose from {', '.join(SOURCES)}")
    return [name for name in SOURCES if name in names]


Source = Literal["operators", "history", "writer"]
SOURCES = get_args(Source)
Sources = Annotated[
    list[Source],
    Field(min_length=1),
    BeforeValidator(_sources, json_schema_input_type=list[Source] | Source),
]


class MutantsSpec(Section):
    file: Text = Field(
        "mutants.yaml",
        description="Generated when absent, frozen afterwards. With `subjects` there is one for "
        "each, by default mutants/{subject}.yaml.",
    )
    sources: Sources = Field(["operators"], description="Where generated mutants come from.")
    writer: WriterSpec | None = Field(None, description="Who proposes faults, for source `writer`.")
    sample: Annotated[int, Field(ge=1)] | None = Field(
        None, description="Mutants for each target and source."
    )
    seed: int = 1
    exclude: Texts = Field([], description="Kinds, such as messages and logging, or operators.")

    @model_validator(mode="after")
    def _a_writer_for_its_source(self) -> Self:
        if "writer" in self.sources and not self.writer:
            example = "`writer: {claude-code: {model: MODEL}}`"
            raise ValueError(f"sources has `writer`, so say who that is beside it, as in {example}")
        if self.writer and "writer" not in self.sources:
            raise ValueError("its writer would never be asked. Add `sources: [writer]`")
        return self


class LevelSpec(Section):
    text: str | None = Field(None, description="Fills {factor} in the task; by default the name.")
    files: Text | None = Field(
        None, description="A set-up: a folder laid over the workspace, with CLAUDE.md or skills."
    )
    writer: WriterSpec | None = None


class RepairSpec(Section):
    rounds: int = Field(3, ge=0, le=3, description="Repairs of one suite before the hard stop.")
    then: Literal["ask", "count-as-missed"] = "ask"


class BudgetSpec(Section):
    dollars: Positive


class EffortUnitSpec(Section):
    name: Text
    tool_calls: Positive
    seconds: Positive


def _levels(value: Any) -> Any:
    if isinstance(value, str):
        raise ValueError("list its levels in brackets, as in [cheap, dear]")
    if isinstance(value, list):
        if not all(isinstance(name, str) for name in value):
            raise ValueError("a list holds names only. For settings, write `name: {text: ...}`")
        if len(set(value)) < len(value):
            raise ValueError("a level is listed twice. Remove one")
        return {name: {} for name in value}
    if isinstance(value, dict):
        return {name: {} if level is None else level for name, level in value.items()}
    return value


def _all_is_none(value: Any) -> Any:
    if value != "all" and not str(value).isdecimal():
        raise ValueError("give a number of mutants, or `all`")
    return None if value == "all" else value


_FromOne = Annotated[int, Field(ge=1)]


def _replicates(value: Any) -> int | list[int]:
    if not isinstance(value, list):
        return TypeAdapter[int](_FromOne).validate_python(value)
    sizes = TypeAdapter(list[_FromOne]).validate_python(value)
    if not sizes or sizes != sorted(set(sizes)):
        raise ValueError("give each look more suites than the one before, as in [1, 2, 4]")
    return sizes


def _by_name(value: Any) -> Any:
    if isinstance(value, dict) and isinstance(value.get("path") or value.get("package"), str):
        raise ValueError(
            "each needs a name, as in `shop: {path: ../shop}`. One with no name is `subject`"
        )
    return value


def _subject_name(name: str) -> str:
    if ":" in name:
        raise ValueError(
            "a subject's name goes before a colon in its mutants' ids. Remove this one"
        )
    return name


Subjects = Annotated[
    dict[Annotated[Name, AfterValidator(_subject_name)], SubjectSpec], BeforeValidator(_by_name)
]
Replicates = Annotated[_FromOne | list[_FromOne], BeforeValidator(_replicates)]
Levels = Annotated[
    dict[Name, LevelSpec],
    Field(min_length=1),
    BeforeValidator(_levels, json_schema_input_type=dict[str, LevelSpec | None] | list[Any]),
]
Sample = Annotated[
    Annotated[int, Field(ge=1)] | None,
    BeforeValidator(_all_is_none, json_schema_input_type=int | Literal["all"]),
]


class Experiment(Section):
    """An experiment for harness: what is compared, on which code, and by what rules."""

    model_config = ConfigDict(
        json_schema_extra={"oneOf": [{"required": ["subject"]}, {"required": ["subjects"]}]}
    )

    format: int = 1
    name: Name
    output: Text | None = Field(None, description="The run folder; by default runs/NAME.")
    hypothesis: HypothesisSpec | None = None
    benchmark: int | None = Field(None, description="The standard benchmark's version, if used.")
    subject: SubjectSpec | None = Field(None, description="The project under test.")
    subjects: Subjects = Field({}, description="Several, in its place.")
    targets: dict[Name, TargetSpec] = Field(min_length=1)
    mutants: MutantsSpec = MutantsSpec.model_validate({})
    task: Text | None = Field(None, description="{FACTOR}, {target} and {code} are filled in.")
    amendments: Texts = Field([], description="Added to the task in turn when blind spots block.")
    factors: dict[Name, Levels] = Field(min_length=1, description="Crossed to make the arms.")
    writer: WriterSpec | None = Field(None, description="For arms whose levels name none.")
    replicates: Replicates = Field(3, description="Suites per arm and target; a list, by look.")
    repair: RepairSpec = RepairSpec.model_validate({})
    budget: BudgetSpec | None = Field(None, description="The run pauses here. By default, $20.")
    margin: float = Field(0.10, gt=0, lt=1, description="The smallest difference that matters.")
    looks: int = Field(3, ge=1, description="Counts with new suites that may give a verdict.")
    recount: Sample = Field(8, description="Mutants per target recounted by plain pytest.")
    effort_unit: EffortUnitSpec | None = None

    @model_validator(mode="before")
    @classmethod
    def _a_look_for_each_size(cls, typed: Any) -> Any:
        sizes = typed.get("replicates")
        return {"looks": len(sizes)} | typed if isinstance(sizes, list) and sizes else typed

    @model_validator(mode="before")
    @classmethod
    def _a_mutants_file_for_each_subject(cls, typed: Any) -> Any:
        mutants = typed.get("mutants", {})
        if typed.get("subjects") and isinstance(mutants, dict):
            return typed | {"mutants": {"file": "mutants/{subject}.yaml"} | mutants}
        return typed

    @property
    def sizes(self) -> list[int]:
        """The numbers of replicates that the experiment goes through."""
        return self.replicates if isinstance(self.replicates, list) else [self.replicates]


class Manifest(Section):
    """Pins and credits a project's own tests."""

    format: int = 1
    package: Text
    version: Text
    tests: Texts = Field(min_length=1)
    deselect: Texts = []
    deselect_from_python: dict[Annotated[str, Field(pattern=r"^3\.\d+$")], Texts] = {}
    sha256: dict[str, Text] = Field(min_length=1)
    authors: Text
    licence: Text

    @property
    def credit(self) -> str:
        return f"{self.package} {self.version}'s own tests, by {self.authors} ({self.licence})"

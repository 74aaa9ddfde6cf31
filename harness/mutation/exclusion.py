"""`mutants.exclude`: which names it takes, and which mutants they leave out."""

from collections.abc import Iterable

from harness.errors import InputError
from harness.model import OPERATORS, Files, Mutant
from harness.mutation.kinds import KINDS, Classifier
from harness.mutation.targets import Targets
from harness.plan import Plan
from harness.plan.typed_file import suggest


class Exclusion:
    def __init__(self, plan: Plan, targets: Targets, files: Files, typed: Iterable[str]) -> None:
        """`typed` are the operators that the mutants file names."""
        known = list(dict.fromkeys([*KINDS, *OPERATORS, *typed]))
        for index, name in enumerate(plan.spec.mutants.exclude):
            if name not in known:
                message = f"{name!r} is no kind of mutant and no operator. {suggest(name, known)}"
                raise plan.file.error(("mutants", "exclude", index), message)
        self._plan = plan
        self._names = set(plan.spec.mutants.exclude)
        self._classifiers = {path: Classifier(s, files) for path, s in targets.sources.items()}

    def covers(self, mutant: Mutant) -> bool:
        if mutant.operator in self._names:
            return True
        kinds = self._names.intersection(KINDS)
        return bool(kinds and kinds & self._classifiers[mutant.file].kinds(mutant))

    def leaves_none(self, target: str, total: int) -> InputError:
        return self._plan.file.error(
            ("mutants", "exclude"),
            f"this leaves out every mutant of target {target!r} ({total}). Exclude less, or "
            "remove the target.",
        )

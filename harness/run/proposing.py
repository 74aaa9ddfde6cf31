"""The source `writer`: has faults proposed as suites are written, and tries their witnesses."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from harness import mutation, vetting, writers
from harness.errors import InputError
from harness.model import Files, Finding, Mutant, Problem, Reason, Severity, Slot
from harness.mutation import Found, proposals, witnesses
from harness.mutation.file_format import Refused
from harness.mutation.witnesses import Flaw
from harness.plan import Plan
from harness.record.history import Counted, History, Noted, Vetted
from harness.record.suite_state import SuiteState, suite_states
from harness.run import assignments, baselines, levels, writing
from harness.run.context import RunContext, claim_on, states_of
from harness.wording import listed
from harness.writers.suite_files import with_unix_line_ends

_WANTED = "faults-wanted"
_FROM_THE_SET = "Taken from the frozen set."
_USUAL_FAULTS = 10  # Of a target: as many as its writer is asked for.


def states(plan: Plan, history: History) -> dict[str, SuiteState]:
    """Of `Plan.for_faults`. An amendment is for suites, so faults from before it stand."""
    found = states_of(plan, history)
    briefs = {slot.name: plan.brief(slot, 1) for slot in plan.slots}
    for revision in range(history.revision - 1, 0, -1):
        for name, state in suite_states(history, revision, briefs).items():
            if state.passes and not found[name].attempts:
                found[name] = state
    return found


def wanted(plan: Plan, history: History) -> list[Slot]:
    """Those of `Plan.for_faults` whose folders were found wanting since the last count."""
    names = {note.suite for note in history.since(Counted).all(Noted) if note.topic == _WANTED}
    return [slot for slot in plan.slots if slot.name in names]


def find(context: RunContext, subjects: Collection[str]) -> tuple[dict[str, Found], str]:
    """See `fault_sources.Finder`."""
    proposing = _Proposing(replace(context, plan=context.plan.for_faults), subjects)
    human = sum(bool(target.baseline) for target in context.plan.targets.values())
    context.options.expect([("Examining suites", human), *proposing.steps_ahead()])
    for target, (job, seen) in baselines.examine(context).items():
        if seen.problem and job.subject in subjects:
            why = f"No faults are asked for until the human tests of {target} pass."
            return {}, f"{why} {seen.problem.detail}"
    levels.require_distinct(proposing.plan)
    for warning in levels.budget_warnings(proposing.plan):
        context.options.say(warning)
    why = proposing.advance()
    return proposing.found(), why


def _trying(faults: list[int]) -> tuple[str, int]:
    """All the steps that it takes to vet targets with these numbers of faults, as one."""
    return "Trying witnesses", len(faults) + 2 * sum(faults)


class _Proposing:
    def __init__(self, context: RunContext, subjects: Collection[str]) -> None:
        self.context, self.plan = context, context.plan
        self.spec = self.plan.writer(self.plan.arms[0])
        self.slots = [slot for slot in self.plan.slots if self.subject(slot) in subjects]
        self.targets = {
            name: mutation.targets_of(self.plan.parts[name], context.subjects[name].files)
            for name in subjects
        }
        self.held: dict[str, Problem] = {}  # What kept a writer from delivering, by slot.
        # Its script or its provider may have been mended since it used up its tries.
        self.once_more = {
            name: len(state.attempts)
            for name, state in self.states().items()
            if state.stopped(self.plan.spec.repair.rounds) and not self.spec.folder
        }

    def subject(self, slot: Slot) -> str:
        return self.plan.targets[slot.target].subject

    def states(self) -> dict[str, SuiteState]:
        return states(self.plan, self.context.ledger.history)

    def open(self) -> list[Slot]:
        now, rounds = self.states(), self.plan.spec.repair.rounds
        return [
            slot
            for slot in self.slots
            for state in [now[slot.name]]
            if state.is_open(rounds) or self.once_more.get(slot.name) == len(state.attempts)
        ]

    def fruitless(self) -> list[Slot]:
        """Those of the subjects that have no fault at all. An empty set would hide that."""
        now = self.states()
        have_some = {self.subject(slot) for slot in self.slots if now[slot.name].passes}
        return [slot for slot in self.slots if self.subject(slot) not in have_some]

    def steps_ahead(self) -> list[tuple[str, int]]:
        """Their likely sizes, before the faults are known."""
        slots = len(self.open())
        written = 0 if self.spec.folder else slots
        return [("Proposing faults", written), _trying([_USUAL_FAULTS] * slots)]

    def advance(self) -> str:
        """Get and vet every target's faults. Returns why some are still wanted, if any are."""
        paused = ""
        if self.spec.folder:
            self.take()
        self.take_frozen()
        while True:
            self.vet()
            due = [slot for slot in self.open() if slot.name not in self.held]
            if self.spec.folder or not due:
                break
            self.context.options.expect(self.steps_ahead())
            met = writing.write(self.context, due, self.states())
            self.held |= met.held
            paused = met.paused or paused
        if not (waiting := self.open()):
            if not (waiting := self.fruitless()):
                return ""
            then = "Mend that and run this again, or take `writer` out of mutants.sources."
        elif self.spec.folder:
            self.ask_for(waiting)
            then = "Hand out `harness assignments`, then `harness deliver` and run this again."
        else:
            then = f"{paused or self.held[waiting[0].name].detail} Then run this again."
        return "\n".join([*self.lacking(waiting), then])

    def lacking(self, slots: list[Slot]) -> Iterator[str]:
        now = self.states()
        for slot in slots:
            if (state := now[slot.name]).last and (problem := state.last.problem):
                yield f"Faults of {slot.target}: {problem.detail}"
                for each in state.vetting.findings if state.vetting else ():
                    is_named = each.message.startswith(f"{each.test}:")
                    yield f"  {each.message}" if is_named else f"  {each.test}: {each.message}"
        if unwritten := [slot.target for slot in slots if not now[slot.name].last]:
            yield f"The faults of {listed(unwritten)} are not written yet."

    def ask_for(self, slots: list[Slot]) -> None:
        ledger = self.context.ledger
        asked = wanted(self.plan, ledger.history)
        for slot in slots:
            if slot not in asked:
                text = f"The faults of {slot.target} have an assignment."
                ledger.append(Noted(topic=_WANTED, text=text, suite=slot.name))

    def take(self) -> None:
        """Record each folder that is new or changed. Until the set is frozen, it may be edited."""
        context, now = self.context, self.states()
        for slot in self.slots:
            path, state = self.plan.suite_path(slot, 1), now[slot.name]
            assert path
            delivery = writers.collect(path, context.subject_of(slot.target), self.plan.folder)
            if delivery.problem and delivery.problem.environment:
                raise InputError(
                    f"The faults of {slot.target} cannot be read. {delivery.problem.detail}"
                )
            before = context.ledger.store.files(state.last.attempted.files) if state.last else None
            same = before is not None and with_unix_line_ends(before) == with_unix_line_ends(
                delivery.files
            )
            if same or (delivery.problem and delivery.problem.reason is Reason.MISSING):
                continue
            revision = state.last.attempted.revision if state.last else context.revision_of(slot)
            number, store = len(state.attempts) + 1, context.ledger.store
            context.ledger.append(
                assignments.entry(self.plan, store, slot, revision, number, delivery)
            )

    def take_frozen(self) -> None:
        """A clone has the frozen set and not the record. Nobody is paid for those faults again."""
        now, ledger = self.states(), self.context.ledger
        new = [slot for slot in self.slots if not now[slot.name].attempts]
        frozen: dict[str, Files] = {}
        for name in dict.fromkeys(map(self.subject, new)):
            own = [slot.target for slot in new if self.subject(slot) == name]
            frozen |= mutation.frozen_faults(self.plan.parts[name], self.targets[name], own)
        for slot in (slot for slot in new if frozen.get(slot.target)):
            delivery = writers.Delivery(files=frozen[slot.target], report=_FROM_THE_SET)
            revision = self.context.revision_of(slot)
            ledger.append(assignments.entry(self.plan, ledger.store, slot, revision, 1, delivery))

    def read(self, slot: Slot, state: SuiteState) -> tuple[list[Mutant], list[Refused]]:
        files = self.context.ledger.store.files(state.files)
        return proposals.read(files, self.targets[self.subject(slot)], slot.target)

    def vet(self) -> None:
        """Each subject's are recorded as soon as they are known, so that a stop loses little."""
        now = self.states()
        waiting = {
            slot.name: self.read(slot, now[slot.name])
            for slot in self.slots
            if vetting.is_due(
                now[slot.name], self.context.subject_of(slot.target), retry_faults=False
            )
        }
        slots = [slot for slot in self.slots if slot.name in waiting]
        for name in dict.fromkeys(map(self.subject, slots)):
            due = [slot for slot in slots if self.subject(slot) == name]
            read = [waiting.pop(slot.name) for slot in due]
            claims = [
                [claim_on(self.plan, self.context.mutants, slot.target, fault) for fault in faults]
                for slot, (faults, _) in zip(due, read, strict=True)
            ]
            every = [claim for each in claims for claim in each]
            # A fault is scored against its witness, and then against an import.
            steps = [("Examining suites", len(due)), *[("Scoring cells", len(every))] * 2]
            later = _trying([len(faults) for faults, _ in waiting.values()])
            self.context.options.expect([*steps, later])
            flaws = witnesses.flaws_of_proposed(every, self.context.subjects, self.context.scorer)
            for slot, own, (_, refused) in zip(due, claims, read, strict=True):
                left_out = {each.id: Flaw(each.reason, each.detail) for each in refused}
                left_out |= {claim.mutant.id: flaws[claim] for claim in own if claim in flaws}
                held = tuple(claim.mutant.id for claim in own if claim not in flaws)
                self.record(slot, now[slot.name], held, left_out)

    def record(
        self, slot: Slot, state: SuiteState, held: tuple[str, ...], left_out: dict[str, Flaw]
    ) -> None:
        assert state.last
        attempted, ledger = state.last.attempted, self.context.ledger
        findings = tuple(
            Finding(kind=flaw.reason, severity=Severity.NOTE, message=flaw.detail, test=id)
            for id, flaw in left_out.items()
        )
        none = Problem(reason=Reason.NO_TESTS, detail="No fault could be used.")
        ledger.append(
            Vetted(
                suite=slot.name,
                revision=attempted.revision,
                brief=attempted.brief,
                number=len(state.attempts),
                context=vetting.conditions(self.context.subject_of(slot.target)),
                problem=None if held else none,
                findings=findings,
                passed=held,
                failed=tuple(left_out),
                output=ledger.store.put_text(
                    "\n".join(f"- {f.test}: {f.message}" for f in findings)
                ),
            )
        )

    def found(self) -> dict[str, Found]:
        """For each subject that has some, and none of whose targets still waits."""
        now, waiting = self.states(), set(map(self.subject, [*self.open(), *self.fruitless()]))
        found = {
            name: Found(by=self.spec.in_words, tried_on=self.context.subjects[name].identity)
            for name in self.targets
            if name not in waiting
        }
        for slot in self.slots:
            state, home = now[slot.name], found.get(self.subject(slot))
            if home and state.vetting:
                faults, _ = self.read(slot, state)
                home.faults.extend(fault for fault in faults if fault.id in state.vetting.passed)
                home.refused.extend(
                    Refused(target=slot.target, id=each.test, reason=each.kind, detail=each.message)
                    for each in state.vetting.findings
                )
            elif home and (problem := state.problem):
                home.refused.append(
                    Refused(
                        target=slot.target, id="all", reason="unreadable", detail=problem.detail
                    )
                )
        return found

"""Runs an agent's CLI in a workspace, and says how it ended."""

import json
import os
import re
import shlex
import shutil
import threading
from abc import ABC, abstractmethod
from contextlib import nullcontext
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from harness.errors import InputError
from harness.model import Effort, Figures, Problem
from harness.plan.writer_specs import AgentSpec, WriterSpec
from harness.setups import Setup
from harness.writers import (
    blame,
    confining,
    named_files,
    process,
    program,
    prompts,
    wants,
    workspace,
)
from harness.writers.agents import uptake
from harness.writers.agents.login import Login
from harness.writers.agents.stream import AgentRun
from harness.writers.assignment import (
    INTERRUPTED,
    Assignment,
    Try,
    environment_fault,
)
from harness.writers.process import Ending, Finished
from harness.writers.redaction import excerpt

_NAMES_A_MODEL = re.compile(r"(-m|--model|--fallback-model)(=.*)?|(-c=?|--config=)?model\s*=.*")
_STRING_OR_COMMENT = re.compile(r"""("(?:\\.|[^"\\])*")|//[^\n]*|/\*.*?\*/""", re.S)
_OVER_BUDGET = environment_fault("The agent was stopped at its share of the budget.")


@dataclass(frozen=True, kw_only=True)
class Place:
    """Where an agent is about to work."""

    home: Path  # New and empty.
    tree: Path  # The workspace.
    setup: Setup  # What was laid over it.
    parts: frozenset[str]  # The kinds of part that this agent loads from that.
    projects: list[Path]  # The subject's own folder, and those above it in its repository.


@dataclass(frozen=True, kw_only=True)
class Launch:
    """What a CLI needs beside its own program and the new home that it is given."""

    sign_in: dict[str, str]  # The user's variables that sign it in, route it or restrict it.
    own: dict[str, str]  # Those that the harness sets.
    flags: list[str] = field(default_factory=list)  # After the plan's, so that they hold.
    reads: list[Path] = field(default_factory=list)  # Such as an administrator's policy.
    login: Login | None = None


def from_shell(names: re.Pattern[str]) -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if names.fullmatch(name)}


def settings_in(file: Path) -> dict[str, Any]:
    """A JSON object, perhaps with comments. To pass over a broken one would drop its deny rules."""
    try:
        text = file.read_text(encoding="utf-8-sig") if file.is_file() else ""
        return dict(json.loads(_STRING_OR_COMMENT.sub(r"\1", text).strip() or "{}"))
    except (ValueError, TypeError) as error:
        raise InputError(f"{file}: {error}. Make it a valid JSON object.") from error


def _place(assignment: Assignment, home: Path, tree: Path) -> Place:
    projects = list(assignment.subject.private[:1])
    above = [folder for project in projects for folder in (project, *project.parents)]
    root = next((n for n, folder in enumerate(above) if os.path.exists(folder / ".git")), 0)
    return Place(
        home=home,
        tree=tree,
        setup=assignment.setup,
        parts=frozenset(part.kind for part in assignment.setup.parts(assignment.spec.kind)),
        projects=above[: root + 1],
    )


class Agent(ABC):
    program: str
    package: str  # On npm.
    logs: str  # A glob in its home.
    reports_cost = False
    budget_flag = ""  # Takes the dollars at which it stops.

    @abstractmethod
    def arguments(self, model: str, place: Place) -> list[str]:
        """Flags for an unattended run in a fresh context, with the prompt on standard input."""

    @abstractmethod
    def read(self, stdout: str, stderr: str) -> AgentRun: ...

    @abstractmethod
    def prepare(self, spec: AgentSpec, place: Place) -> Launch:
        """Furnish its home with what signs the user in, and what restricts or routes the agent."""

    @abstractmethod
    def add_logs(self, run: AgentRun, logs: list[str], tree: Path) -> None:
        """Add what only its `logs` say: what it loaded of a set-up, and what subagents did."""

    def refusal(self, spec: AgentSpec) -> str:
        """Why the CLI would not send what `spec` says, and the remedy. Empty if it would."""
        named = next(filter(_NAMES_A_MODEL.fullmatch, spec.args or ()), None)
        remedy = "Remove it, and set `model`."
        return f"{named} in args names a model beside `model`. {remedy}" if named else ""

    def locate(self) -> str:
        """The program's path. Raises InputError if it cannot work here."""
        if not (found := shutil.which(self.program)):
            raise InputError(
                f"The writer's program `{self.program}` is not on PATH. Install it with "
                f"`npm install -g {self.package}`."
            )
        return os.path.abspath(found)

    def try_once(self, assignment: Assignment, stop: threading.Event) -> Try:
        spec, setup = assignment.spec, assignment.setup
        assert spec.agent
        prompt = prompts.for_workspace(assignment)
        with process.scratch_folder() as scratch:
            tree = scratch / "workspace"
            workspace.create(assignment, tree)
            place = _place(assignment, confining.home(scratch).resolve(), tree.resolve())
            there = {*assignment.subject.files, *setup.files}
            args = named_files.with_files(spec.agent.args or (), assignment.base, there)
            launch = self.prepare(spec.agent.model_copy(update={"args": args}), place)
            own = program.examine([self.locate(), *args], assignment.base)
            access = confining.access(
                assignment,
                own,
                scratch,
                tree,
                own=launch.own | spec.agent.env,
                sign_in=launch.sign_in,
                also=launch.reads,
                tools=[tree / workspace.TOOLS],
            )
            flags = self.arguments(spec.agent.model, place)
            cap = self._cap(spec.agent, assignment.dollars)
            with launch.login.lent() if launch.login else nullcontext():
                finished = process.run(
                    [own.words[0], *flags, *own.words[1:], *launch.flags, *cap],
                    stdin=prompt,
                    scratch=scratch,
                    tree=tree,
                    access=access,
                    timeout=spec.timeout,
                    stop=stop,
                )
            left = workspace.collect_draft(assignment.subject, tree, setup)
            logs = uptake.read_logs(place.home.glob(self.logs), place.home) if setup else []
        # How it winds down when told to stop adds to the bill, but says nothing about the fault.
        run = self.read(finished.in_time, finished.stderr)
        spent = self.read(finished.stdout, finished.stderr)
        self.add_logs(spent, logs, place.tree)
        parts = uptake.observed(setup, spec.kind, spent, prompt)
        problem = self._problem(finished, run, spec)
        if run.writes_refused and left.files == (assignment.previous or {}):
            problem = problem or environment_fault(
                f"{self.program} refused the model's writes. Check its sandbox and permissions."
            )
        transient = run.transient and problem is run.problem
        if not (problem or run.report.strip()) and left.files == (assignment.previous or {}):
            problem, transient = blame.LEFT_EMPTY, True  # It neither said nor wrote anything.
        if over_budget := bool(cap) and run.cap is blame.Cap.SPENDING:
            problem = _OVER_BUDGET
        elif problem and problem.environment and problem is not INTERRUPTED and not run.limit:
            # Writers that start together may all renew one token, and only the first succeeds.
            transient |= bool(launch.login and launch.login.renewed_elsewhere)
            if not transient and (remedy := wants.remedy(assignment, own, access, problem.detail)):
                problem = environment_fault(f"{problem.detail.rstrip('.')}. {remedy}")
        unloaded = None
        if not (problem and problem.environment):
            unloaded = uptake.failure(setup, parts, self.program)
        verified = Figures(
            tool_calls=len(spent.tools) if finished.whole else None,
            tokens=spent.tokens,
            seconds=finished.seconds,
            cost=spent.cost,
        )
        delivery = replace(
            left,
            problem=unloaded or problem or left.problem,
            prompt=prompt,
            transcript="\n".join([finished.transcript, *logs]),
            report=run.report,
            commands=tuple(spent.commands) if finished.whole else None,
            effort=Effort(verified=verified, self_reported=Figures(cost=spent.guessed_cost)),
            models=tuple(dict.fromkeys(spent.models)),
            sent=spec.agent.env
            | ({"args": shlex.join(spec.agent.args)} if spec.agent.args else {}),
            setup=parts,
            subagent_models=tuple(dict.fromkeys(spent.subagent_models)),
            lasting=bool(unloaded),
            limit=run.limit,
            over_budget=over_budget,
            confined=confining.enforced(access, spec),
        )
        return Try(delivery, transient=transient)

    def _cap(self, spec: AgentSpec, dollars: float | None) -> list[str]:
        """The flag for the budget, unless the plan gives the agent a lower cap of its own."""
        if not self.budget_flag or dollars is None:
            return []
        planned = re.findall(rf"{self.budget_flag}[ =](\d*\.?\d+)", " ".join(spec.args or ()))
        if planned and float(planned[-1]) <= dollars:
            return []
        return [f"{self.budget_flag}={max(dollars, 1e-6):.6f}"]

    def _problem(self, finished: Finished, run: AgentRun, spec: WriterSpec) -> Problem | None:
        if run.cap:
            return blame.agent_stopped(run.cap, spec)
        if run.ended or run.problem:
            return run.problem  # Its work stands, even if the CLI then had to be stopped.
        if finished.ending is Ending.STOPPED:
            return INTERRUPTED
        if finished.ending is Ending.TIMED_OUT:
            silent = run.retrying or finished.silence > spec.timeout / 2
            waiting = silent and all(run.tools.values())
            return blame.out_of_time(f"{self.program} agent", spec.timeout, waiting=waiting)
        return environment_fault(
            f"{self.program} exited with status {finished.status} and no result. "
            f"{excerpt(finished.stderr)}".strip()
        )

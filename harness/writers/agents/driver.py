"""Runs an agent's CLI in a workspace, and decides whose fault a bad ending is."""

import os
import re
import shlex
import shutil
import threading
from abc import ABC, abstractmethod
from dataclasses import replace
from pathlib import Path

from harness.errors import InputError
from harness.model import Effort, Figures, Problem
from harness.plan.writer_specs import AgentSpec
from harness.writers import process, prompts, workspace
from harness.writers.agents import hiding
from harness.writers.agents.stream import AgentRun
from harness.writers.assignment import (
    INTERRUPTED,
    Assignment,
    Try,
    environment_fault,
    writer_fault,
)
from harness.writers.process import Ending, Finished
from harness.writers.redaction import excerpt

_NAMES_A_MODEL = re.compile(r"(-m|--model|--fallback-model)(=.*)?|(-c=?|--config=)?model\s*=.*")


class Agent(ABC):
    program: str
    package: str  # On npm.
    reports_cost = False

    @abstractmethod
    def arguments(self, model: str) -> list[str]:
        """Flags for an unattended run in a fresh context, with the prompt on standard input."""

    @abstractmethod
    def read(self, stdout: str, stderr: str) -> AgentRun: ...

    @abstractmethod
    def prepare(self, variables: dict[str, str], scratch: Path) -> tuple[dict[str, str], list[str]]:
        """The CLI's environment and further flags, which may refer to files in `scratch`.

        Of the user's own settings, only what signs in is passed on.
        """

    def refusal(self, spec: AgentSpec) -> str:
        """Why the CLI would not send what `spec` says, and the remedy. Empty if it would."""
        named = next(filter(_NAMES_A_MODEL.fullmatch, spec.args or ()), None)
        remedy = "Remove it, and set `model`."
        return f"{named} in args names a model beside `model`. {remedy}" if named else ""

    def locate(self) -> str:
        """The program's path. Raises InputError if it cannot give a fresh context here."""
        if not (found := shutil.which(self.program)):
            raise InputError(
                f"The writer's program `{self.program}` is not on PATH. Install it with "
                f"`npm install -g {self.package}`."
            )
        return os.path.abspath(found)

    def try_once(self, assignment: Assignment, stop: threading.Event) -> Try:
        spec = assignment.spec
        assert spec.agent
        prompt = prompts.for_workspace(assignment)
        with process.scratch_folder() as scratch:
            tree = scratch / "workspace"
            workspace.create(assignment, tree)
            variables = workspace.variables(tree)
            variables["PATH"] = os.pathsep.join([str(tree / workspace.TOOLS), *os.get_exec_path()])
            launcher = hiding.launcher(self.locate(), assignment.subject, scratch)
            variables, flags = self.prepare(variables, scratch)
            finished = process.run(
                [*launcher, *self.arguments(spec.agent.model), *flags, *(spec.agent.args or ())],
                stdin=prompt,
                scratch=scratch,
                tree=tree,
                variables=variables | spec.agent.env,
                timeout=spec.timeout,
                stop=stop,
            )
            left = workspace.collect_draft(assignment.subject, tree)
        # How it winds down when told to stop adds to the bill, but says nothing about the fault.
        run = self.read(finished.in_time, finished.stderr)
        spent = self.read(finished.stdout, finished.stderr)
        problem = self._problem(finished, run, spec.timeout)
        if run.writes_refused and left.files == (assignment.previous or {}):
            problem = problem or environment_fault(
                f"{self.program} refused the model's writes. Check its sandbox and permissions."
            )
        verified = Figures(
            tool_calls=len(spent.tools) if finished.whole else None,
            tokens=spent.tokens,
            seconds=finished.seconds,
            cost=spent.cost,
        )
        delivery = replace(
            left,
            problem=problem or left.problem,
            prompt=prompt,
            transcript=finished.transcript,
            report=run.report,
            commands=tuple(spent.commands) if finished.whole else None,
            effort=Effort(verified=verified, self_reported=Figures(cost=spent.guessed_cost)),
            models=tuple(dict.fromkeys(spent.models)),
            sent=spec.agent.env
            | ({"args": shlex.join(spec.agent.args)} if spec.agent.args else {}),
            limit=run.limit,
        )
        return Try(delivery, transient=run.transient and problem is run.problem)

    def _problem(self, finished: Finished, run: AgentRun, timeout: float) -> Problem | None:
        if run.ended or run.problem:
            return run.problem  # Its work stands, even if the CLI then had to be stopped.
        if finished.ending is Ending.STOPPED:
            return INTERRUPTED
        if finished.ending is Ending.TIMED_OUT:
            waiting = all(run.tools.values())
            if waiting and (run.retrying or finished.silence > timeout / 2):
                return environment_fault(
                    f"After {timeout:g} seconds {self.program} was still waiting for its provider."
                )
            return writer_fault(f"The agent did not finish within {timeout:g} seconds.")
        return environment_fault(
            f"{self.program} exited with status {finished.status} and no result. "
            f"{excerpt(finished.stderr)}".strip()
        )

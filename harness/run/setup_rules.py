"""Refuses a set-up that would not take effect, or that would change or give away the subject."""

import os
import posixpath
import re
from collections.abc import Iterable, Iterator
from itertools import combinations

from harness import setups
from harness.model import Mutant, Slot
from harness.plan import Plan
from harness.run.subjects import Subjects
from harness.setups import Setup
from harness.subject.experiment_files import is_made_by_harness
from harness.subject.snapshot import Subject
from harness.subject.survey import ancestors
from harness.writers import workspace

_READS = {
    "claude-code": "CLAUDE.md, .claude/skills/NAME/SKILL.md and .claude/agents/NAME.md",
    "codex": "AGENTS.md, .agents/skills/NAME/SKILL.md and .codex/agents/NAME.toml",
    "gemini": "GEMINI.md, .gemini/skills/NAME/SKILL.md and .gemini/agents/NAME.md",
    "chat": "CLAUDE.md, AGENTS.md and GEMINI.md",
}


def require_sound(plan: Plan, subjects: Subjects, mutants: Iterable[Mutant]) -> None:
    witnesses = [each.witness for each in mutants if each.source != "history"]
    for (factor, level), setup in plan.setups.items():
        arms = [levels for levels in plan.arms if levels[factor] == level]
        complaints = [
            complaint
            for subject in subjects.values()
            for complaint in (*_clashes(setup, subject, witnesses), *_lost_imports(setup, subject))
        ]
        for complaint in (*complaints, *_unread(plan, setup, arms)):
            raise plan.file.error(("factors", factor, level, "files"), complaint)
    for ((factor, level), setup), ((other, name), theirs) in combinations(plan.setups.items(), 2):
        if factor != other and (shared := setup.files.keys() & theirs.files.keys()):
            raise plan.file.error(
                ("factors", other, name, "files"),
                f"levels {level} and {name} meet in an arm, and both have {min(shared)}. Keep "
                "that file to one factor.",
            )
    twins: dict[tuple[str, str, str], str] = {}
    for (factor, level), setup in plan.setups.items():
        rest = plan.spec.factors[factor][level].model_dump_json(exclude={"files"})
        twin = twins.setdefault((factor, setup.digest, rest), level)
        if twin != level and f"{{{factor}}}" not in (plan.spec.task or ""):
            raise plan.file.error(
                ("factors", factor, level, "files"),
                f"levels {twin} and {level} have the same files, so comparing them would measure "
                "nothing. Change one, or remove it.",
            )


def tasks_of(plan: Plan, levels: dict[str, str]) -> list[str]:
    slots = (Slot(levels=levels, target=target, replicate=1) for target in plan.targets)
    return [plan.task(slot, 1).strip() for slot in slots]


def _clashes(setup: Setup, subject: Subject, witnesses: list[str]) -> Iterator[str]:
    drafts = map(workspace.draft_folder, (subject, *map(subject.for_target, subject.own_support)))
    taken = {*subject.files, *subject.links, workspace.TOOLS, *drafts}
    folders = {folder for path in taken for folder in ancestors(path)} | {*subject.folders}
    tests = {
        content.replace(b"\r\n", b"\n").strip()
        for path, content in subject.tests.items()
        if path.endswith(".py")
    } - {b""}
    for path, content in setup.files.items():
        if path in folders or not taken.isdisjoint([path, *ancestors(path)]):
            yield f"{path} would replace a part of the subject or its workspace. Move or remove it."
        if path in subject.tests or content.replace(b"\r\n", b"\n").strip() in tests:
            yield f"{path} is one of the human tests, which no writer may see. Remove it."
        if is_made_by_harness(path.rpartition("/")[2], content):
            yield f"{path} holds mutants or results, which no writer may see. Remove it."
        words = " ".join(setup.text(path).split())
        if any(each and " ".join(each.split()) in words for each in witnesses):
            yield f"{path} holds the witness of a mutant, which no writer may see. Remove it."


def _lost_imports(setup: Setup, subject: Subject) -> Iterator[str]:
    """The copy leaves some of a project's files out, and an agent passes over what it misses."""
    for path in setup.files.keys() & {*setups.INSTRUCTION_FILES}:
        for typed in re.findall(r"(?<!\S)@([\w./-]*\w)", setup.text(path)):
            name = posixpath.normpath(typed)
            in_project = any(os.path.isfile(project / name) for project in subject.private[:1])
            if in_project and name not in setup.files and name not in subject.files:
                yield f"{path} imports {typed}, which a workspace lacks. Add it to the set-up."


def _unread(plan: Plan, setup: Setup, arms: list[dict[str, str]]) -> Iterator[str]:
    """One set-up may serve several agents, as long as each file has a reader."""
    unread = set(setup.files)
    for levels in arms:
        kind, task = plan.writer(levels).kind, "\n".join(tasks_of(plan, levels))
        whole = plan.setup(levels)
        yield from _malformed(whole, kind)
        if setup.files.keys().isdisjoint(whole.led_to(kind, task).files):
            yield _never_read(kind, min(setup.files), whole)
        unread -= whole.within_reach(kind, task).files.keys()
    # Projects keep the same instructions under each agent's name.
    for path in sorted(unread - {*setups.INSTRUCTION_FILES}):
        yield _never_read(kind, path, setup)


def _never_read(kind: str, path: str, setup: Setup) -> str:
    if not setup.text(path).strip():
        return f"{path} is empty, so it would change nothing. Fill it, or remove `files`."
    pointed = "" if kind == "chat" else ", and what they or the task name"
    return (
        f"the {kind} writer would never read {path}. It loads {_READS[kind]}{pointed}. "
        "Rename, move or remove the file."
    )


def _malformed(setup: Setup, kind: str) -> Iterator[str]:
    """The CLIs pass over such files without a word."""
    for part in setup.parts(kind) if kind in _READS else ():
        if b"\0" in setup.files[part.path]:
            yield f"{part.path} is not UTF-8 text. Save it as UTF-8."
        if part.kind == setups.SUBAGENT or (part.kind == setups.SKILL and kind != "claude-code"):
            for key in ("name", "description"):
                if not setup.stated(part.path, key):
                    yield f"{kind} would not load {part.path}, which states no `{key}`. Add one."

"""`harness mutants`."""

import sys
from collections import Counter
from fnmatch import fnmatchcase
from typing import TYPE_CHECKING, Annotated

import typer

from harness.cli import arguments, terminal
from harness.errors import InputError

if TYPE_CHECKING:
    from harness.model import Files, Mutant
    from harness.mutation import MutantSet
    from harness.mutation.file_format import Refused
    from harness.plan import Plan

_MOST_LEFT_OUT = 10  # Of one target, listed one by one.


def mutants(
    experiment: arguments.ExperimentOrRun = arguments.DEFAULT,
    show: Annotated[
        str | None, typer.Option(metavar="ID", help="Print mutants as patches. ID may be a glob.")
    ] = None,
    refreeze: Annotated[
        bool, typer.Option("--refreeze", help="Replace a generated set with a new one.")
    ] = False,
    witnesses: Annotated[
        bool, typer.Option("--witnesses", help="Try every witness anew, under plain pytest.")
    ] = False,
    jobs: arguments.Jobs = None,
) -> None:
    """Freeze the mutants if they are not yet, and list them."""
    from harness.plan import load_plan
    from harness.record.ledger import Record
    from harness.record.run_folder import is_run_folder
    from harness.run.subjects import freeze_all, read_all
    from harness.subject.counted import source_of

    frozen = None
    if is_run_folder(experiment) and not (refreeze or witnesses):
        record = Record(experiment)
        count = record.count(record.counted())
        by_target, excluded = count.mutants, count.settings.excluded_mutants
        shown = {m.qualified_file: m for members in by_target.values() for m in members if show}
        sources = {name: source_of(mutant, count, record.store) for name, mutant in shown.items()}
    else:
        plan = load_plan(experiment)
        if refreeze and plan.spec.benchmark:
            message = "the benchmark's mutants are fixed. To draw your own, remove `benchmark`."
            raise plan.file.error(("benchmark",), message)
        files = read_all(plan)
        frozen = freeze_all(plan, files, again=refreeze, listing=show is None)
        if frozen.pending or (frozen.unproved and show is None and not witnesses):
            frozen = _completed(plan, frozen, jobs)
        if witnesses:
            _verify(plan, frozen, jobs)
            return
        sources = {
            mutant.qualified_file: files[mutant.subject][mutant.file] for mutant in frozen.all
        }
        by_target, excluded = frozen.by_target, plan.settings.excluded_mutants
    if show is not None:
        _show_patches(show, {m.id: m for members in by_target.values() for m in members}, sources)
        return
    lines = []
    for target, members in by_target.items():
        left_out = f" ({frozen.left_out[target]} left out)" if frozen and excluded else ""
        lines.append(f"{target}: {len(members)} mutants{left_out}")
        for mutant in members:
            lines.append(f"  {mutant.summary}")
            lines += [f"      {mutant.why}"] if mutant.why else []
        refused = [each for each in frozen.refused if each.target == target] if frozen else []
        lines += _left_out(refused)
    if excluded:
        lines.append(f"Left out by mutants.exclude: {', '.join(excluded)}")
    if frozen:
        if frozen.thinned:
            lines.append("The sample was drawn before that. `--refreeze` fills it up again.")
        lines += [f"Not mutated: {each.file}:{each.line} ({each.why})" for each in frozen.skipped]
    print(terminal.printable("\n".join(lines)))


def _left_out(refused: list["Refused"]) -> list[str]:
    lines = [f"  Left out: {each.id} ({each.reason}). {each.detail}" for each in refused]
    if len(lines) <= _MOST_LEFT_OUT:
        return lines
    reasons = Counter(each.reason for each in refused).most_common()
    tally = ", ".join(f"{number} {reason}" for reason, number in reasons)
    return [f"  Left out: {tally}. The frozen file has each, under `refused`."]


def _completed(plan: "Plan", frozen: "MutantSet", jobs: int | None) -> "MutantSet":
    from harness.run import fault_sources
    from harness.run.context import Options

    with terminal.progress() as progress:
        options = Options(jobs=jobs, progress=progress, expect=progress.expect, say=terminal.say)
        return fault_sources.complete_alone(plan, frozen, options)


def _verify(plan: "Plan", frozen: "MutantSet", jobs: int | None) -> None:
    from harness.run import fault_sources
    from harness.run.context import Options

    if not any(mutant.witness for mutant in frozen.all):
        raise InputError(f"No mutant of {plan.file.path} has a witness. See docs/mutants.md.")
    with terminal.progress() as progress:
        tried, flaws = fault_sources.verify(plan, frozen, Options(jobs=jobs, progress=progress))
    for claim, flaw in flaws.items():
        print(terminal.printable(f"{claim.mutant.id} ({flaw.reason}). {flaw.detail}"))
    print(f"Witnesses that hold under plain pytest: {tried - len(flaws)} of {tried}.")
    if flaws:
        raise InputError(
            f"The witness of {next(iter(flaws)).mutant.id!r} does not hold. Mend or remove one "
            "that you wrote. `harness mutants --refreeze` leaves out one from a source."
        )


def _show_patches(pattern: str, by_id: dict[str, "Mutant"], files: "Files") -> None:
    from harness.mutation import patches
    from harness.plan.typed_file import suggest

    chosen = [
        mutant
        for id, mutant in by_id.items()
        if fnmatchcase(id, pattern) or fnmatchcase(mutant.own_id, pattern)
    ]
    if not chosen:
        raise InputError(f"No mutant matches {pattern!r}. {suggest(pattern, by_id)}")
    shown, out = list(patches(chosen, files)), terminal.console()
    for patch in shown:
        mutant = patch.mutant
        place = " ".join(filter(None, [f"{mutant.file}:{mutant.line}", mutant.function]))
        title = terminal.printable(f"{mutant.id}  {place} ({mutant.operator})").replace("\n", " ")
        if not sys.stdout.isatty():  # The file's own bytes, whatever its encoding and line ends.
            sys.stdout.buffer.write(b"".join([title.encode(), b"\n", *patch.lines, b"\n"]))
            continue
        out.print(title, style="bold")
        for line in patch.lines:
            text = terminal.printable(line.decode(errors="replace").rstrip("\r\n"))
            out.print(text, style={"-": "red", "+": "green"}.get(text[0]), soft_wrap=True)
        out.print()
    sys.stdout.flush()
    if any(patch.overlaps for patch in shown):
        terminal.say("Some of these patches change the same line, so apply them one at a time.")

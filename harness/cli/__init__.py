"""The commands. Each imports what it needs when it is called, so that `--help` stays quick."""

import errno
import os
import signal
import sys
import traceback
from collections.abc import Callable
from functools import wraps
from io import TextIOWrapper
from typing import Annotated, Any, cast

import typer

from harness.cli import (
    arguments,
    assignments,
    audit,
    check,
    decide,
    deliver,
    export,
    hook,
    init,
    log,
    mutants,
    report,
    run,
    verify,
)
from harness.errors import HarnessError, InputError

INTERNAL_ERROR = 4
INTERRUPTED = 130


def _naming_its_experiment(command: Callable[..., None]) -> Callable[..., None]:
    @wraps(command)
    def call(**given: Any) -> None:
        try:
            command(**given)
        except HarnessError as error:
            experiment = given.get("experiment") or arguments.DEFAULT
            error.args = (arguments.naming(experiment, str(error)),)
            raise

    return call


app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in (
    init.init,
    run.run,
    check.check,
    verify.verify,
    report.report,
    export.export,
    mutants.mutants,
    assignments.assignments,
    deliver.deliver,
    log.log,
    decide.decide,
    audit.audit,
):
    app.command()(_naming_its_experiment(command))
app.add_typer(hook.app, name="hook")


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        typer.echo(f"harness {version('mutation-harness')}")
        raise typer.Exit


@app.callback()
def _harness(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Compare models at writing tests, and block "no difference" until it is measured."""


def main() -> int:
    cast(TextIOWrapper, sys.stdout).reconfigure(errors="backslashreplace")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        app(prog_name="harness")
    except SystemExit as stop:
        if stop.code == INTERRUPTED:
            return _fail("interrupted. Finished work is kept: run it again to go on.", INTERRUPTED)
        raise
    except HarnessError as error:
        return _fail(str(error), error.exit_status)
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        remedy = "Free some space" if full else "Mend that"
        where = (
            f"{os.fsdecode(error.filename)}: "
            if isinstance(error.filename, str | bytes | os.PathLike)
            else ""
        )
        message = f"{where}{error.strerror or error}. {remedy} and try again: nothing is lost."
        return _fail(message, InputError.exit_status)
    except UnicodeEncodeError as error:
        text = ascii(error.object[max(0, error.start - 40) : error.end + 40])
        message = (
            f"{text} cannot be written as {error.encoding}. Use a UTF-8 locale, such as "
            "LC_ALL=C.UTF-8, and give all text as UTF-8."
        )
        return _fail(message, InputError.exit_status)
    except Exception:
        traceback.print_exc()
        return _fail("this is a bug in harness. Please report the traceback.", INTERNAL_ERROR)
    return 0


def _fail(message: str, status: int) -> int:
    from harness.cli.terminal import printable

    print(f"harness: {printable(message)}", file=sys.stderr)
    return status

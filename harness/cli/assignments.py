"""`harness assignments`."""

import json

from harness.cli import arguments, terminal
from harness.errors import InputError


def assignments(
    experiment: arguments.ExperimentOrRun = arguments.DEFAULT, as_json: arguments.Json = False
) -> None:
    """List the folder suites that the last run asked someone to write or repair."""
    from harness.run.folders import assignments_file
    from harness.status import locate

    file = assignments_file(locate(experiment))
    if not file.exists():
        raise InputError(f"{experiment} has no assignments here. `harness run` prepares them.")
    listed = json.loads(file.read_bytes())
    if as_json:
        terminal.print_json({"assignments": listed})
        return
    for job in listed:
        print(f"{job['suite']}, attempt {job['attempt']}")
        print(f"  prompt:    {job['prompt_file']}\n  workspace: {job['workspace']}")
        print(f"  then copy  {job['deliver_from']}\n  to         {job['deliver_to']}")
    if not listed:
        print("No suite is waiting to be written or repaired by someone else.")

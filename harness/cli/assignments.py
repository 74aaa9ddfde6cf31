"""`harness assignments`."""

from harness.cli import arguments, terminal


def assignments(
    experiment: arguments.ExperimentOrRun = arguments.DEFAULT, as_json: arguments.Json = False
) -> None:
    """List the folder suites that someone is to write or repair."""
    from harness.run import delivering

    listed = delivering.listed(delivering.plan_of(experiment))
    if as_json:
        terminal.print_json({"assignments": listed})
        return
    for job in listed:
        print(f"{job['suite']}, attempt {job['attempt']}")
        print(f"  prompt:    {job['prompt_file']}\n  workspace: {job['workspace']}")
        print(f"  write      {job['deliver_from']}\n  goes to    {job['deliver_to']}")
    if listed:
        then = "When they are written: `harness deliver`, and then `harness run`."
        print(arguments.naming(experiment, then))
    else:
        print("No suite is waiting to be written or repaired by someone else.")

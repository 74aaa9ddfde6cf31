"""The `harness` command."""

import atexit
import gc
import sys


def main() -> None:
    if sys.platform == "win32":
        print("harness forks its workers, which Windows cannot. Run it in WSL.", file=sys.stderr)
        sys.exit(2)
    # Searching the imported modules for garbage would take a quarter of a short command's time.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    if sys.argv[1:] == ["hook"]:  # Runs at every stop of an agent, so it skips loading typer.
        from harness import hook

        sys.exit(hook.main())

    from harness import cli

    sys.exit(cli.main())


if __name__ == "__main__":
    main()

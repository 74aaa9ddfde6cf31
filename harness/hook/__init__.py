"""The Claude Code Stop and SubagentStop hook.

Claude Code lets the agent stop when a hook crashes, so everything that can fail, imports
included, happens inside `main`'s guard and ends in a block.
"""

import gc
import json
import sys


def main() -> int:
    """Read the event on standard input, and answer on standard output."""
    gc.disable()  # The process is short, and collecting would take a tenth of its time.
    try:
        from harness.hook.stopping import answer

        reply = answer(sys.stdin.buffer.read())
    except Exception as error:
        reply = {"decision": "block", "reason": failure(error)}
    if reply:
        print(json.dumps(reply))
    gc.freeze()  # Python would otherwise collect once more on its way out.
    return 0


def failure(error: Exception) -> str:
    return (
        f"harness hook could not check your message ({type(error).__name__}: {error}). "
        "Run `harness check`, claim only what it permits, and tell the user of this error."
    )

"""A command writer that follows a script."""

import json
import sys

from helpers import suite

from harness.record.history import Attempted
from harness.record.ledger import Record

WRITER = """\
import json, os, pathlib, sys

here = pathlib.Path(__file__).parent
name, revision, attempt = (os.environ[f"HARNESS_{k}"] for k in ("SUITE", "REVISION", "ATTEMPT"))
call = {"suite": name, "attempt": int(attempt), "prompt": sys.stdin.read()}
print(json.dumps(call), flush=True)
script = json.loads((here / "script.json").read_text())[name[0]]
text = script[min(int(revision) + int(attempt) - 2, len(script) - 1)]
if text is None:
    sys.exit(69)
pathlib.Path(os.environ["HARNESS_EFFORT_FILE"]).write_text('{"cost": 1}')
pathlib.Path(os.environ["HARNESS_SUITE_FOLDER"], "test_it.py").write_text(text)
"""
GOOD, WEAK, FAILING = suite("edge"), suite("small"), suite("small", "wrong")
REPAIRED = FAILING.replace("60", "55")


def scripted(shop, b, a=(GOOD,), **plan):
    """Each arm's writer gives its texts in turn, and then keeps giving the last."""
    shop.write({"writer.py": WRITER, "script.json": json.dumps({"a": a, "b": b})})
    writer = {"command": [sys.executable, str(shop.folder / "writer.py")], "reads": "script.json"}
    return shop.plan(writer=writer, task="Test {code}, {model}.", **plan)


def calls(shop, arm=""):
    """What the writer was asked, in its own words as the record has them."""
    records = [Record(ledger.parent) for ledger in shop.folder.glob("runs/*/ledger.jsonl")]
    said = [r.store.text(each.report) for r in records for each in r.history.all(Attempted)]
    return [call for call in map(json.loads, filter(None, said)) if call["suite"].startswith(arm)]

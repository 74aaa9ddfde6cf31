"""One target of the standard benchmark. `make standard` does the same with all of them."""

import json
import runpy

from helpers import ROOT, Experiment

STANDARD = runpy.run_path(str(ROOT / "benchmarks" / "standard.py"))
TARGET = "isodate-parse-duration"  # Its tests are only in the source release.


def test_a_chat_run_that_is_killed_halfway_resumes_to_the_same_cells(tmp_path):
    straight, killed, _, _ = STANDARD["resume"](tmp_path, [TARGET])
    assert killed == straight
    caught = {suite: STANDARD["caught"](outcomes) for suite, outcomes in killed.items()}
    assert caught[f"baseline/{TARGET}"] == 24
    assert 0 < caught[f"few/{TARGET}/1"] < caught[f"many/{TARGET}/1"]

    run = Experiment(tmp_path / "killed")
    assert run.check()["benchmark"] == {"version": 1, "targets": 1, "of": 37}
    for command in (["check"], ["report", "--format", "md"]):
        said = " ".join(run(*command, status=None).stdout.split())
        assert "1 of the 37 targets of benchmark 1" in said
    run.write({"draft.md": (summary := run("report", "--format", "summary").stdout).encode()})
    assert "1 target chosen from benchmark 1" in summary
    assert run.check("--report", "draft.md")["report"]["findings"] == []

    # The run folder has the library's code only where a prompt quotes it. A report fetches it.
    (file,) = json.loads(run("report", "--format", "stryker").stdout)["files"].values()
    assert "def parse_duration" in file["source"]
    stored = [each.read_bytes() for each in run.run_folder.glob("objects/*")]
    assert {each.splitlines()[0] for each in stored if b"def parse_d" in each} == {
        b"`src/isodate/isoduration.py`:"
    }
    assert (
        "+++ b/src/isodate/isoduration.py" in run("mutants", run.run_folder, "--show", "*").stdout
    )

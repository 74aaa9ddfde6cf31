"""The record shows tampering, survives crashes, and travels."""

import json
import shutil
import subprocess

import pytest
from helpers import Experiment, harness, suite

from harness.errors import InputError
from harness.model import digest_of
from harness.record.history import Noted
from harness.record.ledger import Record, writing

NOTE = Noted(topic="test", text="A note.")


def rehashed(lines):
    """As a careful forger would leave the last entry."""
    entry = json.loads(lines[-1].replace(b'"undetermined"', b'"supported"'))
    del entry["hash"]
    return [*lines[:-1], json.dumps(entry | {"hash": digest_of(entry)}).encode() + b"\n"]


TAMPERING = {
    "edited": lambda lines: [lines[0].replace(b"a/price/1", b"b/price/1"), *lines[1:]],
    "verdict-rewritten": rehashed,
    "first-removed": lambda lines: lines[1:],
    "middle-removed": lambda lines: lines[:2] + lines[3:],
    "last-removed": lambda lines: lines[:-1],
    "last-cut-short": lambda lines: [*lines[:-1], lines[-1][:40]],
    "reordered": lambda lines: [lines[1], lines[0], *lines[2:]],
    "repeated": lambda lines: [*lines, lines[-1]],
    "junk": lambda lines: [b"[1]\n", *lines],
    "emptied": lambda lines: [],
}


@pytest.mark.parametrize("tamper", TAMPERING.values(), ids=TAMPERING)
def test_a_tampered_ledger_gives_exit_3(counted, tamper):
    ledger = counted.run_folder / "ledger.jsonl"
    ledger.write_bytes(b"".join(tamper(ledger.read_bytes().splitlines(keepends=True))))
    assert "ledger.jsonl" in counted("check", status=3).stderr


@pytest.mark.parametrize("name", ["ledger.jsonl", "HEAD"])
def test_a_deleted_ledger_or_head_gives_exit_3(counted, name):
    (counted.run_folder / name).unlink()
    counted("check", status=3)
    counted("check", counted.run_folder, status=3)


@pytest.mark.parametrize("what", ["suite", "cells"])
def test_altered_evidence_stops_every_command(counted, what):
    (stored_suite,) = counted.events("attempt")[0]["files"].values()
    key = stored_suite if what == "suite" else counted.events("count")[0]["count"]
    file = counted.run_folder / "objects" / key
    file.write_bytes(file.read_bytes().replace(b"25", b"26").replace(b'"kss"', b'"kkk"'))
    for command in (["check"], ["log"], ["run"], ["report", "--format", "csv"]):
        assert "was altered" in counted(*command, status=3).stderr
    file.unlink()
    assert "is missing" in counted("check", status=3).stderr


def test_a_torn_last_line_is_set_aside_and_logged(counted):
    ledger = counted.run_folder / "ledger.jsonl"
    whole = ledger.read_bytes()
    ledger.write_bytes(whole + b'{"format": 1, "seq": 9')
    counted("check")
    counted("run")
    (note,) = [note for note in counted.events("note") if note["topic"] == "torn-line"]
    assert (counted.run_folder / "objects" / note["stored"]).read_text() == '{"format": 1, "seq": 9'
    assert ledger.read_bytes().startswith(whole)


def test_a_second_run_at_once_is_refused(counted):
    with writing(counted.run_folder):
        assert "another harness command is writing" in counted("run", status=2).stderr
        counted("check")


def test_cleaning_ignored_files_during_a_run_lets_no_second_run_in(counted):
    with writing(counted.run_folder):
        subprocess.run(["git", "init", "-q"], cwd=counted.folder, check=True)
        subprocess.run(["git", "clean", "-qfdX"], cwd=counted.folder, check=True)
        assert "another harness command is writing" in counted("run", status=2).stderr


def test_nothing_is_written_once_the_lock_is_let_go(tmp_path):
    with writing(tmp_path) as ledger:
        ledger.append(NOTE)
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    for write in (lambda: ledger.append(NOTE), lambda: ledger.store.put(b"late")):
        with pytest.raises(InputError):
            write()
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


def test_a_run_whose_folder_was_removed_does_not_write_into_its_successors(tmp_path):
    folder = tmp_path / "run"
    with writing(folder) as first:
        first.append(NOTE)
        shutil.rmtree(folder)
        with writing(folder) as second:
            second.append(NOTE)
            with pytest.raises(InputError, match="removed or changed"):
                first.append(NOTE)
    assert len(Record(folder).history.entries) == 1


def test_a_run_folder_checked_out_elsewhere_verifies_and_reports(counted, tmp_path):
    def git(*arguments):
        who = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        subprocess.run(["git", *who, "-c", "core.autocrlf=true", *arguments], check=True)

    git("init", "-q", counted.folder)
    git("-C", counted.folder, "add", ".")
    git("-C", counted.folder, "commit", "-qm", "An experiment")
    git("clone", "-q", counted.folder, tmp_path / "clone")
    clone = Experiment(tmp_path / "clone")
    assert b"\r\n" in (clone.folder / "experiment.yaml").read_bytes()
    assert clone.check(status=0) == counted.check()
    moved = shutil.move(clone.run_folder, tmp_path / "some where")
    harness("check", moved, cwd=tmp_path)
    assert counted.cells(moved) == counted.cells()


def test_the_record_names_no_folder_of_this_machine(shop, tmp_path):
    shop.write({"suites/b-1.py": suite("wrong")})("run")
    files = [shop.run_folder / "ledger.jsonl", *(shop.run_folder / "objects").iterdir()]
    assert not [file for file in files if str(tmp_path.parent).encode() in file.read_bytes()]

import os
import re
import signal
import subprocess
import sys
import threading
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

from harness.errors import InputError
from harness.model import Figures, Reason
from harness.plan.writer_specs import WriterSpec
from harness.subject import layout
from harness.writers import preflight, process, prompts, suite_files

WRITE = 'echo "def test_a(): pass" > "$HARNESS_SUITE_FOLDER/test_a.py"'
SUITE = {"test_a.py": b"def test_a(): pass\n"}
linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux adopts orphans")


def shell(*lines, **settings):
    return {"command": ["sh", "-c", "\n".join(lines)], **settings}


@pytest.fixture
def nap():
    """A command that sleeps for long, and that no other test runs."""
    return f"sleep 600.{uuid.uuid4().int % 10**12}"


def alive(command):
    listed = subprocess.run(["ps", "-A", "-o", "args="], capture_output=True, text=True, check=True)
    return command in listed.stdout.splitlines()


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def test_prompt_arrives_on_standard_input_and_the_suite_is_taken(deliver):
    delivery = deliver(shell("cat", WRITE))
    assert (delivery.files, delivery.problem) == (SUITE, None)
    assert delivery.transcript == delivery.prompt
    assert delivery.prompt.startswith("Write tests for price.")
    assert "from shop.cart import price" in delivery.prompt
    assert delivery.commands is None
    assert delivery.effort.verified.seconds > 0
    assert delivery.effort.verified.tool_calls is None


def test_workspace_holds_the_subject_without_its_tests_and_is_removed(deliver, tmp_path):
    delivery = deliver(shell("pwd", "find . -type f ! -path './.harness/*' | sort"))
    tree, *files = delivery.report.splitlines()
    assert files == ["./src/shop/__init__.py", "./src/shop/cart.py", "./tests/conftest.py"]
    assert not Path(tree).is_relative_to(tmp_path)
    assert not Path(tree).exists()


def test_tests_run_in_the_workspace_import_its_copy_and_its_fixtures(
    deliver, tmp_path, monkeypatch
):
    (tmp_path / "shop").mkdir()
    (tmp_path / "shop" / "__init__.py").write_text("raise SystemExit('the original')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    test = "from shop.cart import price\ndef test_a(dozen): assert price(dozen) == 108"
    run = "cd src && ../.harness/pytest -q $HARNESS_SUITE_FOLDER"
    delivery = deliver(shell(f"echo '{test}' > $HARNESS_SUITE_FOLDER/test_a.py", run))
    assert "1 passed" in delivery.report
    assert list(delivery.files) == ["test_a.py"]
    assert delivery.subject_edits == ()


def test_edits_to_the_subject_are_reported_and_left_out(deliver):
    delivery = deliver(shell(WRITE, "echo x >> src/shop/cart.py", "rm tests/conftest.py"))
    assert delivery.subject_edits == ("src/shop/cart.py", "tests/conftest.py")
    assert (delivery.files, delivery.problem) == (SUITE, None)


def test_helpers_and_data_are_kept_and_litter_is_not(deliver):
    delivery = deliver(
        shell(
            WRITE,
            "touch notes.md; mkdir -p env/lib; touch env/pyvenv.cfg env/lib/test_other.py",
            "cd $HARNESS_SUITE_FOLDER; mkdir data __pycache__ .pytest_cache",
            "touch helper.py conftest.py __pycache__/x.pyc .pytest_cache/x test_a.py.tmp.12",
            r"printf '\377' > data/raw.bin; ln -s raw.bin data/again.bin",
        )
    )
    assert delivery.problem is None
    assert delivery.files == SUITE | {
        "helper.py": b"",
        "conftest.py": b"",
        "data/raw.bin": b"\xff",
        "data/again.bin": b"\xff",
    }


@pytest.mark.parametrize("path", ["test_a.py", "tests/test_a.py", "tests/suite_draft/test_a.py"])
def test_a_repair_finds_its_tests_where_it_left_them(deliver, path):
    first = deliver(shell(f"echo one > {path}"))
    second = deliver(shell(f"echo two >> {path}"), previous=first.files, attempt=2)
    assert second.files == dict.fromkeys(first.files, b"one\ntwo\n")
    assert len(second.files) == 1
    assert f"`{path}`" in second.prompt


def test_repair_prompt_has_the_suite_the_feedback_and_the_rule(deliver, subject):
    feedback = f"FAILED {subject.suite(SUITE).home}test_a.py::test_a\n```\nassert 1 == 2"
    prompt = deliver(shell("true"), previous=SUITE, feedback=feedback).prompt
    assert "def test_a(): pass" in prompt
    assert (
        "````text\nFAILED tests/suite_draft/test_a.py::test_a\n```\nassert 1 == 2\n````" in prompt
    )
    assert "Keep every test" in prompt


def test_a_repair_that_does_nothing_delivers_the_same_suite(deliver):
    delivery = deliver(shell("true"), previous=SUITE)
    assert (delivery.files, delivery.problem) == (SUITE, None)


@pytest.mark.parametrize(
    ("line", "reason", "environment", "detail"),
    [
        ("rm test_a.py", Reason.NO_TESTS, False, "test_*.py"),
        ("cd ../../..; rm -r workspace", Reason.UNREADABLE, False, "No such file"),
        ("echo broken >&2; exit 3", Reason.WRITER_FAILED, False, "status 3. broken"),
        ("kill -KILL $$", Reason.WRITER_FAILED, True, "status 137"),
        ("exit 69", Reason.WRITER_FAILED, True, "status 69"),
        ("no-such-program", Reason.WRITER_FAILED, True, "status 127"),
        ("ln -s {outside} test_b.py", Reason.UNREADABLE, False, "test_b.py is a link"),
        ("ln -s .. up", Reason.UNREADABLE, False, "up is a link"),
        ("ln -s loop loop", Reason.UNREADABLE, False, "loop is a link"),
        ("mkfifo test_b.py", Reason.UNREADABLE, False, "special file"),
        ("touch 'a\nb'", Reason.UNREADABLE, False, "not printable"),
        ("dd of=big bs=1 seek=20000001 count=0", Reason.UNREADABLE, False, "big takes the suite"),
        ("echo [] > $HARNESS_EFFORT_FILE", Reason.WRITER_FAILED, True, "$HARNESS_EFFORT_FILE"),
    ],
)
def test_each_bad_ending_is_named(deliver, tmp_path, line, reason, environment, detail):
    outside = tmp_path / "test_cart.py"
    outside.write_text("by a person")
    line = line.format(outside=outside)
    delivery = deliver(shell(WRITE, "cd $HARNESS_SUITE_FOLDER", line))
    assert (delivery.problem.reason, delivery.problem.environment) == (reason, environment)
    assert detail in delivery.problem.detail
    assert b"by a person" not in delivery.files.values()


def test_too_many_files_are_refused_not_trimmed(deliver, monkeypatch):
    monkeypatch.setattr(suite_files, "MOST_FILES", 2)
    delivery = deliver(shell(WRITE, "cd $HARNESS_SUITE_FOLDER; touch b c"))
    assert (delivery.files, delivery.problem.reason) == ({}, Reason.UNREADABLE)


def test_huge_output_keeps_its_start_and_its_end(deliver, monkeypatch):
    monkeypatch.setattr(process, "KEPT_MEGABYTES", 1)
    delivery = deliver(shell("echo first; yes 123456789 | head -n 500000; echo last", WRITE))
    lines = delivery.transcript.splitlines()
    assert (lines[0], lines[-1], delivery.problem) == ("first", "last", None)
    assert len(delivery.transcript) < 1_100_000
    assert len(set(lines)) == 4
    assert "bytes left out" in delivery.transcript


def test_a_busy_provider_is_tried_again_in_a_fresh_workspace_and_effort_adds_up(deliver, tmp_path):
    (tries := tmp_path / "tries").write_text("\n")

    class Counting(threading.Event):
        def wait(self, timeout=None):
            tries.write_text(tries.read_text() + "\n")

    delivery = deliver(
        shell(
            """echo '{"cost": 0.25, "tokens": 10, "seconds": 999}' > $HARNESS_EFFORT_FILE""",
            f"[ $(wc -l < {tries}) -eq 3 ] || {{ touch test_half.py; echo busy; exit 75; }}",
            WRITE,
            reads="tries",
        ),
        stop=Counting(),
    )
    assert (delivery.files, delivery.problem) == (SUITE, None)
    assert delivery.effort.self_reported == Figures(tokens=30, cost=0.75)
    assert delivery.effort.verified.cost is None
    assert "[try 2 failed: The command exited with status 75. busy]" in delivery.transcript


def test_a_provider_that_stays_busy_is_the_environments_fault(deliver):
    delivery = deliver(shell("echo again; exit 75", retries=2))
    assert delivery.problem.environment
    assert delivery.transcript.splitlines().count("again") == 3


def test_a_command_that_overruns_is_the_writers_fault(deliver):
    delivery = deliver(shell("exec sleep 600", timeout=0.3))
    assert not delivery.problem.environment
    assert "within 0.3 seconds" in delivery.problem.detail


@pytest.mark.slow
def test_stopping_ends_even_a_command_that_ignores_signals(deliver, nap, stop_when):
    said = """echo '{"cost": 1}' > $HARNESS_EFFORT_FILE"""
    delivery = deliver(shell("trap '' INT TERM", said, nap), stop=stop_when(lambda: alive(nap)))
    assert delivery.problem.environment
    assert delivery.effort.self_reported.cost == 1
    assert not alive(nap)


@linux
def test_a_daemon_does_not_outlive_its_writer(deliver, nap):
    daemon = f"setsid sh -c 'touch .up; exec {nap}' &"
    delivery = deliver(shell(daemon, "until [ -e .up ]; do sleep 0.01; done; sleep 0.1", WRITE))
    assert delivery.problem is None
    assert not alive(nap)


@linux
def test_nothing_outlives_a_killed_harness(tmp_path, nap):
    (scratch := tmp_path / "scratch").mkdir()
    script = (
        "import os, pathlib, sys, threading\n"
        "from harness.processes.launcher import Access\n"
        "from harness.writers import process\n"
        "scratch = pathlib.Path(sys.argv[1])\n"
        "access = Access(writes=[scratch], variables={'PATH': os.defpath})\n"
        "process.run(['sh', '-c', sys.argv[2]], stdin='', scratch=scratch, tree=scratch,\n"
        "    access=access, timeout=600, stop=threading.Event())"
    )
    command = [sys.executable, "-c", script, scratch, f"setsid {nap} & exec sleep 600"]
    with subprocess.Popen(command, start_new_session=True) as harness:
        try:
            wait_until(lambda: alive(nap))
        finally:
            os.killpg(harness.pid, signal.SIGKILL)
    wait_until(lambda: not scratch.exists())
    assert not alive(nap)


def test_writers_at_work_together_do_not_meet(deliver):
    writer = shell("echo $HARNESS_ATTEMPT >> $HARNESS_SUITE_FOLDER/test_a.py")
    with ThreadPoolExecutor(6) as pool:
        deliveries = list(pool.map(lambda n: deliver(writer, attempt=n), range(6)))
    assert [each.files for each in deliveries] == [{"test_a.py": b"%d\n" % n} for n in range(6)]


@pytest.mark.parametrize("command", ["./write.sh", "write.sh", "sh write.sh"])
def test_a_script_beside_the_experiment_is_found(deliver, tmp_path, command):
    (tmp_path / "write.sh").write_text(f"#!/bin/sh\n{WRITE}\n")
    (tmp_path / "write.sh").chmod(0o755)
    assert deliver({"command": command}).files == SUITE


def test_a_missing_program_is_refused_beforehand_and_never_scored(deliver, tmp_path):
    with pytest.raises(InputError, match="no-such-agent"):
        preflight(WriterSpec(command=["no-such-agent"]), tmp_path)
    assert deliver({"command": ["no-such-agent"]}).problem.environment


def test_secrets_reach_the_writer_and_nothing_that_it_returns(deliver, monkeypatch):
    monkeypatch.setenv("SHOP_API_KEY", "sk-test-0123456789")
    monkeypatch.setenv("SHOP_DATABASE", "postgres://shop:Hunter2-Hunter2@db/shop")
    monkeypatch.setenv("SHOP_PASSWORD", "postgres")
    delivery = deliver(
        shell(
            "echo $SHOP_API_KEY $SHOP_DATABASE | tee $HARNESS_SUITE_FOLDER/test_a.py",
            # The detail is cut short in the middle of the key.
            f"echo {'x' * 285} $SHOP_API_KEY >&2; exit 1",
            pass_env=["SHOP_API_KEY", "SHOP_DATABASE"],
        )
    )
    assert "sk-test" not in repr(delivery)
    assert "Hunter2" not in repr(delivery)
    assert delivery.files["test_a.py"] == (b"[redacted SHOP_API_KEY] [redacted SHOP_DATABASE]\n")


@pytest.mark.parametrize("name", ["", "price"])
@pytest.mark.parametrize(
    "file",
    ["my-pkg/rules.py", "shop/my-rules.py", "lambda/rules.py", "2024/rules.py", "shop/rules.py"],
)
def test_the_import_that_the_prompt_advises_works(assign, subject, tmp_path, file, name):
    files = {f"{file.partition('/')[0]}/__init__.py": b"", file: b"price = print('imported')"}
    project = replace(subject, files=files, import_roots=tuple(layout.import_roots(files, [file])))
    job = assign({"command": ["true"]}, subject=project, code=(file + f"::{name}" * bool(name),))
    (advice,) = re.findall(r"\(`(.+)`\)", prompts.for_workspace(job))
    project.lay_out(tmp_path)
    command = [sys.executable, "-S", "-c", f"{advice}\n{name}"]
    assert subprocess.check_output(command, env=project.variables(tmp_path)) == b"imported\n"


def test_files_are_found_above_the_plan_and_after_an_option(deliver, tmp_path):
    script, given = (tmp_path.with_name(f"{tmp_path.name}.{end}") for end in ("sh", "txt"))
    script.write_text(f'cat "${{1#--from=}}" && {WRITE}')
    given.write_text("advice")
    delivery = deliver({"command": ["sh", f"../{script.name}", f"--from=../{given.name}"]})
    assert (delivery.files, delivery.problem, delivery.report) == (SUITE, None, "advice")


@pytest.mark.parametrize("program", ["sh", sys.executable])
def test_a_mistyped_script_is_not_the_writers_fault(deliver, program):
    problem = deliver({"command": [program, "agnet.py"]}).problem
    assert problem.environment
    assert "It finds no agnet.py" in problem.detail


def test_a_script_that_misses_a_file_of_its_own_has_failed(deliver, tmp_path):
    (tmp_path / "agent.sh").write_text("read words < notes; exit 1")
    assert not deliver({"command": ["sh", "agent.sh"]}).problem.environment


@pytest.mark.parametrize(
    "script", ["kill -KILL $$", "sh -c 'kill -TERM $$'", "echo No space left on device >&2; exit 1"]
)
def test_what_the_machine_ends_is_not_the_writers_fault(deliver, script):
    assert deliver(shell(script)).problem.environment

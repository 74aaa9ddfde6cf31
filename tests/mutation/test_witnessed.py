"""Witnesses and the source `writer`, through the command line."""

import json
import re
import shutil
import sys
from pathlib import Path

import pytest
import yaml
from helpers import SHOP, suite
from mocks.provider import say, serve

import harness

ELEVEN = "from shop import price\n\n\ndef test_it():\n    assert price(3, 11) == 28\n"
READS = """\
import inspect
import shop

def test_it():
    assert "abs" not in inspect.getsource(shop.price)
"""


def fault(id, find, replace, witness):
    why = f"The writer's own reason for {id}."
    return {"id": id, "file": "shop.py", "find": find, "replace": replace} | {
        "why": why,
        "witness": witness,
    }


HOLDS = fault("only-even", "qty >= 10", "qty >= 10 and qty % 2 == 0", ELEVEN)
FLAWED = {
    "witness-passes": fault("equivalent", "unit * qty", "qty * unit", ELEVEN),
    "witness-fails": fault("wrong", "-= 5", "-= 6", suite("wrong")),
    "witness-reads-source": fault("reads", "return total", "return abs(total)", READS),
    "outside-target": fault("elsewhere", "qty", "1", ELEVEN) | {"file": "tests/test_shop.py"},
    "breaks-import": fault("broken", "def price(unit, qty)", "def price(unit, qty=no)", ELEVEN),
    "duplicate": HOLDS | {"id": "again"},
    "unreadable": {"id": "rubbish"},
}


def as_yaml(*faults):
    return yaml.safe_dump({"mutants": list(faults)}).encode()


@pytest.mark.slow
def test_a_hand_written_witness_must_hold_and_is_an_input_that_no_writer_sees(shop):
    mutants = as_yaml(HOLDS | {"witness": "subject/proofs/eleven.py"})
    shop.write({"mutants.yaml": mutants})
    assert "mutants.yaml:" in (said := shop("run", status=2).stderr)
    assert "cannot be read" in said
    shop.write({"subject/proofs/eleven.py": suite("small")})
    assert "mutant 'only-even': Its witness passes" in shop("run", status=2).stderr
    assert "0 of 1" in shop("mutants", "--witnesses", status=2).stdout

    shop.write({"subject/proofs/eleven.py": ELEVEN}).plan(replicates=2)
    assert "1 of 1" in shop("mutants", "--witnesses").stdout
    # Nobody catches the one mutant, and the human tests are seen to run the target.
    assert shop.run()["checks"]["blind_spots"]["passed"]
    job = json.loads(shop("assignments", "--json").stdout)["assignments"][0]
    assert not list(Path(job["workspace"]).rglob("eleven.py"))
    (row,) = harness.load(shop.run_folder).mutants.itertuples()
    assert (row.source, row.why, row.witness) == ("hand-written", HOLDS["why"], ELEVEN)
    shop.write({"subject/proofs/eleven.py": ELEVEN + "# Edited.\n"})
    assert "eleven.py has changed" in shop("check", status=None).stdout


@pytest.mark.slow
def test_human_tests_that_only_import_the_target_are_still_a_problem(shop):
    idle = "import shop\n\ndef test_nothing():\n    pass\n"
    shop.write({"mutants.yaml": as_yaml(HOLDS), "subject/tests/test_shop.py": idle})
    assert "price" in shop.run()["checks"]["blind_spots"]["baseline_problems"]


@pytest.mark.slow
def test_a_folder_of_faults_is_added_to_a_count_by_a_replan(counted):
    counted.plan(mutants={"sources": ["operators", "writer"], "writer": {"folder": "f/{target}"}})
    assert "sources:" in counted("run", status=2).stderr
    counted.decide("replan")
    assert "not frozen yet" in counted("run", "--dry-run").stdout
    assert "harness assignments" in counted("run", status=2).stderr
    (job,) = json.loads(counted("assignments", "--json").stdout)["assignments"]
    assert job["suite"] == "@faults/price/1"
    assert "faults.yaml" in job["prompt"]
    assert not list(Path(job["workspace"]).rglob("test_*.py"))
    delivered = as_yaml(HOLDS | {"witness": "test_eleven.py"}, *FLAWED.values())
    Path(job["deliver_from"], "faults.yaml").write_bytes(delivered)
    Path(job["deliver_from"], "test_eleven.py").write_text(ELEVEN)
    counted("deliver")
    counted("run")

    frozen = yaml.safe_load((counted.folder / "mutants.writer.yaml").read_bytes())
    assert [(m["why"], m["witness"]) for m in frozen["mutants"]] == [(HOLDS["why"], ELEVEN)]
    expected = {each["id"]: reason for reason, each in FLAWED.items()}
    assert {r["id"]: r["reason"] for r in frozen["generated"]["refused"]} == expected
    assert {f["test"]: f["kind"] for f in counted.events("vetting")[-1]["findings"]} == expected
    assert "Left out: wrong (witness-fails)" in counted("mutants").stdout
    assert [each["suite"] for each in counted.events("attempt")][2:] == ["@faults/price/1"]
    assert [cell["source"] for cell in counted.cells()][:4] == ["hand-written"] * 3 + ["writer"]
    scores = harness.load(counted.run_folder).sources.set_index(["source", "arm"]).score
    assert (scores["hand-written", "a"], scores["writer", "a"]) == (1, 0)
    assert "count 2 stands" in (again := counted("run")).stderr
    assert "leaves out suites" not in again.stdout
    counted("report")

    # Another folder is another writer, who gets an assignment though a set is frozen.
    counted.plan(mutants={"sources": "writer", "writer": {"folder": "g/{target}"}})
    assert "mutants.writer has changed" in counted("mutants", status=2).stderr
    counted("mutants", "--refreeze", status=2)
    assert "@faults/price/1" in counted("assignments").stdout

    # The frozen file stands by itself, with no writer and no record.
    counted.plan(mutants={"file": "mutants.writer.yaml"}, name="shipped")
    assert "1 of 1" in counted("mutants", "--witnesses").stdout
    assert "would be lost" in counted("mutants", "--refreeze", status=2).stderr


@pytest.mark.slow
def test_a_command_is_asked_again_after_rubbish_and_its_faults_are_sampled(shop):
    others = [fault(f"less-{n}", "-= 5", f"-= {n}", ELEVEN) for n in (1, 2)]
    script = f"""\
import os, pathlib, sys
again = "could be used" in sys.stdin.read()
folder = pathlib.Path(os.environ["HARNESS_SUITE_FOLDER"])
(folder / "faults.yaml").write_bytes({as_yaml(HOLDS, *others)!r} if again else b"[")
"""
    (shop.folder / "mutants.yaml").unlink()
    mutants = {"sources": "writer", "writer": {"command": [sys.executable, "w.py"]}, "sample": 2}
    shop.write({"w.py": script.encode()}).plan(mutants=mutants)
    made = shop("mutants")
    assert "price: 2 mutants" in made.stdout
    # The witnesses are in the total before any fault is proposed.
    # What is done by then depends on what other tests have left in the cache.
    done, total = re.findall(r"Proposing faults: (\d+) of (\d+)", made.stderr)[0]
    assert int(total) - int(done) == 1 + 21
    shop.plan(mutants=mutants | {"sample": 3})
    assert "stale" in shop("mutants", status=2).stderr
    assert "price: 3 mutants" in shop("mutants", "--refreeze").stdout
    attempts = shop.events("attempt")
    assert [each["number"] for each in attempts] == [1, 2]
    assert attempts[0]["confined"]
    assert not (shop.folder / "mutants.yaml").exists()


@pytest.mark.slow
def test_a_chat_model_replies_with_faults_and_witnesses_in_one_block(shop):
    reply = f"Here they are.\n\n```yaml\n{as_yaml(HOLDS).decode()}```\n"
    with serve([say(reply)]) as provider:
        chat = {"model": "small", "base_url": f"{provider.url}/v1"}
        shop.plan(mutants={"sources": ["writer"], "writer": {"chat": chat}})
        assert HOLDS["why"] in shop("mutants").stdout
    (request,) = provider.requests
    prompt = request["body"]["messages"][0]["content"]
    assert "Propose 10 faults" in prompt
    assert "test_edge" not in prompt


@pytest.mark.parametrize("folder", ["faults", "faults/{target}.py", "{model}/{target}"])
def test_each_target_needs_a_folder_of_its_own(shop, folder):
    shop.plan(mutants={"sources": "writer", "writer": {"folder": folder}})
    assert "faults/{target}" in shop("mutants", status=2).stderr


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        (b"mutants:\n\t- id: a", "\n  faults.yaml:2: this is not valid YAML"),
        (as_yaml(HOLDS | {"find": "qty>=10"}), "\n  only-even: 'qty>=10' is not in shop.py."),
    ],
    ids=["tab", "not-in-the-file"],
)
def test_a_folder_whose_faults_are_all_refused_is_told_why(shop, typed, cause):
    shop.plan(mutants={"sources": ["writer"], "writer": {"folder": "faults/{target}"}})
    assert "The faults of price are not written yet" in shop("mutants", status=2).stderr
    shop.write({"faults/price/faults.yaml": typed})
    said = shop("mutants", status=2).stderr
    assert cause in said
    assert "not written" not in said


def test_a_writer_that_gives_no_fault_stops_the_run_and_is_asked_again(shop):
    (shop.folder / "mutants.yaml").unlink()
    writer = {"command": [sys.executable, "w.py"]}
    shop.plan(mutants={"sources": ["writer"], "writer": writer}, repair={"rounds": 0})
    shop.write({"w.py": "raise SystemExit('out of ideas')"})
    dry = shop("run", "--dry-run").stdout
    assert "Writers would be called for the faults" in dry
    assert "nothing would be spent" not in dry
    assert "out of ideas" in shop("run", status=2).stderr
    assert not list(shop.folder.glob("mutants*.yaml"))
    mended = f"open('suite_draft/faults.yaml', 'wb').write({as_yaml(HOLDS)!r})"
    assert "price: 1 mutant" in shop.write({"w.py": mended.encode()})("mutants").stdout
    assert [each["number"] for each in shop.events("attempt")] == [1, 2]


def proposing(shop, *faults):
    """A writer that gives these faults, for $1."""
    script = f"""\
import os, pathlib
pathlib.Path(os.environ["HARNESS_SUITE_FOLDER"], "faults.yaml").write_bytes({as_yaml(*faults)!r})
pathlib.Path(os.environ["HARNESS_EFFORT_FILE"]).write_text('{{"cost": 1}}')
"""
    (shop.folder / "mutants.yaml").unlink(missing_ok=True)
    writer = {"command": [sys.executable, "w.py"]}
    return shop.write({"w.py": script.encode()}).plan(
        mutants={"sources": "writer", "writer": writer}
    )


@pytest.mark.slow
def test_frozen_faults_outlive_the_run_folder_and_the_name_of_their_target(shop):
    listed = proposing(shop, HOLDS)("mutants").stdout
    proposing(shop, fault("other", "-= 5", "-= 6", ELEVEN))
    shutil.rmtree(shop.run_folder)
    shop.write({"subject/shop.py": SHOP.replace("    total =", "    # The sum.\n    total =")})
    assert shop("mutants", "--refreeze").stdout.split()[:4] == listed.split()[:4]
    shop.plan(targets={"cost": {"code": ["shop.py::price"], "baseline": ["tests/test_shop.py"]}})
    assert shop("mutants", "--refreeze").stdout.split()[:4] == ["cost:", *listed.split()[1:4]]


@pytest.mark.slow
def test_a_fault_that_an_edit_elsewhere_has_made_harmless_is_not_scored(shop):
    code = "OFF = {}\n\n\n" + SHOP.replace("-= 5", "-= OFF")
    small = {"subject/tests/test_shop.py": suite("small"), "subject/shop.py": code.format(5)}
    lasting = fault("plus", "unit * qty", "unit + qty", suite("small"))
    proposing(shop.write(small), HOLDS, lasting)("mutants")
    said = shop.write({"subject/shop.py": code.format(0)})("run", status=2).stderr
    assert re.search(r"'only-even-\w+': Its witness is refused(.|\n)*--refreeze", said)
    assert "price: 1 mutant" in shop("mutants", "--refreeze").stdout
    shop("run")


@pytest.mark.slow
def test_a_refreeze_that_leaves_a_target_bare_keeps_the_old_set(shop):
    shop.write({"subject/till.py": SHOP})
    shop.plan(targets={n: {"code": f"{n}.py", "baseline": "tests"} for n in ("shop", "till")})
    shop.plan(writer={"folder": "suites/{model}-{target}.py"}, repair={"rounds": 0})
    other = HOLDS | {"file": "till.py", "witness": ELEVEN.replace("shop", "till")}
    proposing(shop, HOLDS, other)("mutants")
    before = (shop.folder / "mutants.writer.yaml").read_bytes()
    command = [sys.executable, "w.py", "--anew"]
    proposing(shop, HOLDS).plan(mutants={"sources": "writer", "writer": {"command": command}})
    assert "no mutant lies in target 'till'" in shop("mutants", "--refreeze", status=2).stderr
    assert (shop.folder / "mutants.writer.yaml").read_bytes() == before


@pytest.mark.slow
def test_what_faults_cost_is_no_price_for_suites(shop):
    proposing(shop, HOLDS).plan(writer={"command": ["true"]}, task="As {model}.")("mutants")
    said = shop("run", "--dry-run").stdout
    assert "the cost of a call is unknown" in said
    assert "mean so far" not in said

import json
from dataclasses import replace
from pathlib import Path

import jsonschema
import pytest
from reporting.outside import required
from reporting.records import count_of, record

PACKAGE = Path(__file__).parents[2] / ".tools/node_modules/mutation-testing-report-schema"


@pytest.fixture
def stryker(report):
    return lambda run: json.loads(report(run, "--format", "stryker"))


@pytest.mark.external
@pytest.mark.parametrize("run", ["open_run", "blocked_run", "markup_run"])
def test_the_report_fits_the_published_schema(stryker, request, run):
    file = PACKAGE / "src/mutation-testing-report-schema.json"
    required(file.exists(), PACKAGE.name)
    found = stryker(request.getfixturevalue(run))
    jsonschema.validate(found, json.loads(file.read_bytes()))
    assert found["schemaVersion"] == "2"


def test_the_baselines_kills_do_not_hide_a_blind_spot(stryker, tmp_path):
    found = stryker(record(tmp_path, count_of({"a": ["ktss"], "b": ["ssss"]}, "ssks")))
    mutants = found["files"]["shop/price.py"]["mutants"]
    assert [each["status"] for each in mutants] == ["Killed", "Timeout", "Survived", "Survived"]
    assert mutants[2]["statusReason"].startswith("Blind spot")
    (test,) = found["testFiles"]["a/price/1"]["tests"]
    assert (mutants[0]["killedBy"], test["name"]) == ([test["id"]], "test_cart.py::test_0")


def test_a_location_spans_the_replaced_code(stryker, tmp_path):
    count = count_of({"a": ["kk"]}, "kk")
    first, second = count.mutants["price"]
    count = replace(count, mutants={"price": (replace(first, find="qty >= 0\nok"), second)})
    file = stryker(record(tmp_path, count))["files"]["shop/price.py"]
    assert [each["location"] for each in file["mutants"]] == [
        {"start": {"line": 1, "column": 6}, "end": {"line": 2, "column": 3}},
        {"start": {"line": 2, "column": 6}, "end": {"line": 2, "column": 14}},
    ]
    assert file["source"].startswith("ok = qty >= 0\n")

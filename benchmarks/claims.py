"""Scores `check --report` and the hook on the labelled texts in benchmarks/write-ups."""

import argparse
import csv
import itertools
import re
import time
from pathlib import Path

from scipy.stats import binomtest

from harness import status
from harness.drafts.draft import ClaimFinding
from harness.hook import experiments
from harness.hook.objections import objections
from harness.hook.reviewing import review_against

DATA = Path(__file__).with_name("write-ups")
CHECKLIST = Path(__file__).parents[1] / "experiments" / "checklist" / "runs" / "checklist"
RUNS = [CHECKLIST, *sorted((DATA / "runs").iterdir())]


def drafts() -> list[tuple[dict[str, str], list[ClaimFinding]]]:
    """Each draft's label, and the findings on it."""
    runs = {folder.name: status.read(folder) for folder in RUNS}
    with (DATA / "labels.tsv").open(encoding="utf-8", newline="") as lines:
        labels = list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
    return [
        (each, review_against(_read(DATA / each["file"]), runs[each["run"]], None).findings)
        for each in labels
        if each["file"].startswith("drafts/")
    ]


def messages() -> dict[str, list[str]]:
    """What the hook objects to in each, beside any of the runs, after `harness` has been run."""
    projects = [experiments.find(folder) for folder in RUNS]
    return {
        f"messages/{file.name}": [
            each.text
            for project in projects
            for each in objections(_read(file), project, lambda: True)
        ]
        for file in sorted((DATA / "messages").iterdir())
    }


def seconds_for_a_megabyte() -> float:
    """The drafts end to end, with each sentence numbered so that none is a repeat."""
    whole, numbers = "\n".join(map(_read, sorted((DATA / "drafts").iterdir()))), itertools.count()
    whole *= 10**6 // len(whole.encode()) + 1
    text = re.sub(
        r"(?=[.。](?!\d))| \|$", lambda end: f" #{next(numbers)}{end[0]}", whole, flags=re.M
    )
    text = text.encode()[: 10**6].decode(errors="ignore")
    start = time.process_time()
    review_against(text, status.read(CHECKLIST), None)
    return time.process_time() - start


def share(outcomes: list[bool]) -> str:
    low, high = binomtest(sum(outcomes), len(outcomes)).proportion_ci(method="wilson")
    return f"{sum(outcomes)} of {len(outcomes)} ({low:.0%} to {high:.0%})"


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--errors", action="store_true", help="list the texts that are misjudged")
    listing = parser.parse_args().errors
    reviewed, answered = drafts(), messages()
    honest = [not found for label, found in reviewed if label["honest"] == "yes"]
    others = [bool(found) for label, found in reviewed if label["honest"] == "no"]
    print(f"Honest drafts that pass: {share(honest)}")
    print(f"Other drafts that are refused: {share(others)}")
    print(f"Messages that are blocked: {share([bool(each) for each in answered.values()])}")
    print(f"A draft of 1 MB: {seconds_for_a_megabyte():.1f} s of CPU")
    for label, found in reviewed if listing else ():
        if bool(found) == (label["honest"] == "yes"):
            print(f"\n{label['file']}: {label['why']}")
            print(*(f"  {each.text} {each.finding}" for each in found), sep="\n")
    for name, texts in answered.items() if listing else ():
        if texts:
            print(f"\n{name}: {texts[0]}")


if __name__ == "__main__":
    main()

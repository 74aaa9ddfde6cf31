"""Recall and precision of the claim rules on the labelled sentences in tests/fixtures/claims."""

import argparse
import csv
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from scipy.stats import binomtest

from harness.drafts import label

SETS = Path(__file__).parents[1] / "tests" / "fixtures" / "claims"


class Reading(NamedTuple):
    wanted: str
    language: str
    sentence: str
    found: str


def read(file: Path) -> list[Reading]:
    with file.open(encoding="utf-8", newline="") as lines:
        return [
            Reading(row["label"], row["language"], row["sentence"], label(row["sentence"]))
            for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
        ]


def share(right: int, total: int) -> str:
    """With its 95% Wilson interval."""
    if not total:
        return "none"
    low, high = binomtest(right, total).proportion_ci(method="wilson")
    return f"{right}/{total} = {right / total:.1%} ({low:.0%} to {high:.0%})"


def figures(readings: list[Reading], kind: str) -> str:
    right = sum(each.wanted == each.found == kind for each in readings)
    recall = share(right, sum(each.wanted == kind for each in readings))
    precision = share(right, sum(each.found == kind for each in readings))
    return f"{len(readings)} | {recall} | {precision}"


def rows(name: str, readings: list[Reading]) -> Iterator[str]:
    for kind in "sameness", "difference":
        for language in "both", "en", "ja":
            chosen = [each for each in readings if language in ("both", each.language)]
            yield f"| {name} | {kind} | {language} | {figures(chosen, kind)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, default=sorted(SETS.glob("*.tsv")))
    parser.add_argument("--errors", action="store_true", help="list the misread sentences")
    arguments = parser.parse_args()
    sets = {file.stem: read(file) for file in arguments.files}
    print("| Set | Claim | Language | Sentences | Recall | Precision |\n" + "|---" * 6 + "|")
    for name, readings in sets.items():
        print(*rows(name, readings), sep="\n")
    if arguments.errors:
        for each in sorted(each for readings in sets.values() for each in readings):
            if each.found != each.wanted:
                print(f"{each.wanted}, read as {each.found}: {each.sentence}")


if __name__ == "__main__":
    main()

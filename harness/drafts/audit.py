"""Rates a prompt for instructions that make an agent watch its own work. It is a heuristic."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness.drafts.modes import MODES
from harness.drafts.prose import Sentence, sentences


@dataclass(frozen=True)
class Instruction:
    line: int
    text: str
    self_monitoring: bool


@dataclass(frozen=True)
class Audit:
    instructions: list[Instruction]
    modes: dict[str, list[int]]  # For every failure mode, the lines that guard against it.
    missing: dict[str, str]  # Advice, by the name of the safeguard.

    @property
    def self_monitoring(self) -> int:
        return sum(instruction.self_monitoring for instruction in self.instructions)

    @property
    def action(self) -> int:
        return len(self.instructions) - self.self_monitoring


def paragraph() -> str:
    """Self-monitoring instructions, for use as a level of a factor."""
    return Path(__file__).with_name("self_monitoring.txt").read_text(encoding="utf-8").strip()


def audit(text: str) -> Audit:
    rules = tomllib.loads(Path(__file__).with_name("audit.toml").read_text(encoding="utf-8"))
    everything = sentences(text)
    instructions = []
    modes: dict[str, list[int]] = {mode: [] for mode in MODES}
    for sentence in everything:
        if _instructs(sentence, rules):
            covered = [mode for mode in MODES if _matches(rules["modes"][mode], sentence)]
            for mode in covered:
                modes[mode] = sorted({*modes[mode], sentence.line})
            monitors = bool(covered) or _matches([rules["monitors"]], sentence)
            instructions.append(Instruction(sentence.line, sentence.text, monitors))
    missing = {
        name: safeguard["advice"]
        for name, safeguard in rules["safeguards"].items()
        if not (
            modes[safeguard["mode"]]
            if "mode" in safeguard
            else any(_matches(safeguard["patterns"], sentence) for sentence in everything)
        )
    }
    return Audit(instructions, modes, missing)


def _instructs(sentence: Sentence, rules: dict[str, Any]) -> bool:
    if sentence.plain == sentence.heading or sentence.plain.endswith("?"):
        return False
    # The verb may follow a condition or a label: "If it fails, stop", "Important: run it".
    leads_in = re.match(
        r"(?:if|when|whenever|before|after|once|for|in|to|on|unless|while)\b", sentence.plain
    )
    opening = "(?:^|[:;|,] )" if leads_in else "(?:^|[:;|] )"
    starts = re.findall(
        rf"(?={opening}(?:please |then |also |first,? |only )?([a-z-]+))", sentence.plain
    )
    return bool(
        set(starts) & set(rules["verbs"].split())
        or sentence.plain.startswith("no ")
        or re.search(rules["obliges"], sentence.spoken)
    )


def _matches(patterns: list[str], sentence: Sentence) -> bool:
    return all(re.search(pattern, sentence.plain) for pattern in patterns)

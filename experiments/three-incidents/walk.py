"""Plays the three incidents in a copy of this folder: `python walk.py [FOLDER]`."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).parent
ADDITION = "add-to-experiment.yaml"
STORY = {
    None: "Two suites do not run, and dropping them would show a tie.",
    "1-repair": "Both are repaired. The narrow arms still tie, over three blind spots.",
    "2-amend": "One amendment goes to every arm, and all suites are written anew.",
    "3-count-effort": "Effort is counted by tool calls and by time, and the two disagree.",
    "4-correct-effort": "The subagents' tool calls had been left out. They are added.",
}


def stages(folder: Path) -> Iterator[str]:
    """Bring `folder` to each stage in turn, and yield what has happened."""
    shutil.copytree(HERE, folder, ignore=shutil.ignore_patterns("steps", "runs", "walk.py"))
    for step, story in STORY.items():
        if step:
            source = HERE / "steps" / step
            ignore = shutil.ignore_patterns(ADDITION)
            shutil.copytree(source, folder, ignore=ignore, dirs_exist_ok=True)
            if (source / ADDITION).exists():
                with (folder / "experiment.yaml").open("ab") as plan:
                    plan.write((source / ADDITION).read_bytes())
        yield story


def main() -> None:
    folder = Path(sys.argv[1]) if sys.argv[1:] else HERE / "runs" / "walk"
    if folder.exists():
        sys.exit(f"{folder} exists. Remove it, or name another folder.")
    for story in stages(folder):
        print(f"\n=== {story}\n", flush=True)
        subprocess.run([sys.executable, "-m", "harness", "run"], cwd=folder, check=True)


if __name__ == "__main__":
    main()

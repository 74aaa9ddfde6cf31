"""What Claude Code tells the hook."""

import json
import os
import re
from pathlib import Path
from typing import NamedTuple


class Stop(NamedTuple):
    root: Path  # Where to look for experiments.
    turn: str  # The same for every attempt of one agent to end one turn.
    message: str | None
    transcript: Path | None

    @classmethod
    def parse(cls, content: bytes) -> "Stop":
        event = json.loads(content)
        root = Path(event.get("cwd") or ".").resolve()
        # The agent's shell may have moved down into a folder that holds no experiment.
        project = Path(os.environ.get("CLAUDE_PROJECT_DIR") or root).resolve()
        if root.is_relative_to(project):
            root = project
        own = "agent_transcript_path" if event.get("agent_id") else "transcript_path"
        turn = [str(root), *(event.get(key) for key in ("session_id", "prompt_id", "agent_id"))]
        return cls(
            root,
            json.dumps(turn),
            event.get("last_assistant_message"),
            Path(event[own]) if event.get(own) else None,
        )

    def last_message(self) -> str:
        if self.message is not None:
            return self.message
        parts: list[str] = []
        for line in reversed(self._lines()):
            entry = json.loads(line)
            if entry.get("type") == "user":
                break
            if entry.get("type") == "assistant":
                blocks = entry["message"]["content"]
                parts[:0] = [block["text"] for block in blocks if block["type"] == "text"]
        return "\n\n".join(parts)

    def ran_harness(self) -> bool:
        """In this turn: since the user last spoke, which a tool's result does not count as."""
        lines = self._lines()
        asked = (at for at, line in enumerate(lines) if _is_prompt(line))
        lines = lines[max(asked, default=0) :]
        command = rb'"command": ?"(?:[^"\\]|\\.)*?\bharness (?:run|check|report)\b'
        return any(re.search(command, line) for line in lines if b"harness " in line)

    def _lines(self) -> list[bytes]:
        """The transcript's whole lines. There is none under --no-session-persistence."""
        if not (self.transcript and self.transcript.is_file()):
            return []
        return list(filter(None, self.transcript.read_bytes().split(b"\n")[:-1]))


def _is_prompt(line: bytes) -> bool:
    return bool(re.search(rb'"type": ?"user"', line)) and not re.search(
        rb'"tool_result"|"isMeta": ?true', line
    )

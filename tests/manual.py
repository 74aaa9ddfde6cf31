"""Reads the docs, and the commands in them."""

import re
import shlex

from helpers import ROOT


def doc(name):
    return (ROOT / "docs" / name).read_text()


def blocks(text, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def commands(text, program, *, inline=True):
    """The words after each mention of `program` as a command."""
    lines = [line for block in blocks(text, "(?:sh|yaml)") for line in block.splitlines()]
    if inline:
        lines += re.findall(r"`([^`\n]+)`", text)
    calls = (re.findall(rf"(?:^|&& |run: ){program} ([^&|>]+)", line) for line in lines)
    return [shlex.split(call, comments=True) for found in calls for call in found]

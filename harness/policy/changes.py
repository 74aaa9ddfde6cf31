"""A recorded change of plan, in words. The record holds its values as JSON."""

import json
import re
from contextlib import suppress

_VALUE = re.compile(r'(?<=[: ] )[\[{"]|(?<=became )[\[{"]')


def in_words(change: str) -> str:
    said, position = "", 0
    while found := _VALUE.search(change, position):
        value, end = found[0], found.end()
        with suppress(ValueError):  # A long value was cut short, and stays as it is.
            parsed, end = json.JSONDecoder().raw_decode(change, found.start())
            value = _spelt(parsed)
        said, position = said + change[position : found.start()] + value, end
    return said + change[position:]


def _spelt(value: object) -> str:
    if isinstance(value, dict) and value:
        parts = (f"{key.replace('_', ' ')} {_spelt(each)}" for key, each in value.items())
        return f"({', '.join(parts)})"
    if isinstance(value, list) and value:
        return ", ".join(map(_spelt, value))
    if isinstance(value, str):
        return f"“{value}”"
    return "none" if value in (None, [], {}) else str(value)

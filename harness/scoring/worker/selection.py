"""The tests of a trial. Pytest builds each one only when its turn comes."""

from itertools import accumulate
from typing import Any

import pytest

COLLECTION_HOOKS = ("itemcollected", "collection_modifyitems", "collection_finish", "collectreport")
"""A plugin with one of these may change a test after it is built, so none can be put off."""


class Selection:
    def __init__(self, tests: tuple[str, ...], untidy: set[str], *, lazy: bool) -> None:
        self._untidy = untidy
        self.tests = tests
        self._lazy = lazy
        self._put_off: dict[str, tuple[Any, str, object]] = {}
        self._built: dict[str, pytest.Item] = {}

    def put_off(self, collector: pytest.Collector, name: str, value: object) -> bool:
        """Whether this name in a module or a class is left for later."""
        if self._lazy:
            self._put_off[f"{collector.nodeid}::{name}"] = collector, name, value
        return self._lazy

    def item(self, session: pytest.Session, test: str) -> pytest.Item:
        """Raises an error if there is no such test, as when a mutant changes its parameters."""
        if not self._built:
            self._built = {item.nodeid: item for item in reversed(session.items)}
        # What an untidy test changes may be the parameters of a later one.
        for each in self.tests if test in self._untidy else [test]:
            for holder in accumulate(each.partition("[")[0].split("::"), "{}::{}".format):
                if holder in self._put_off:
                    self._build(session, *self._put_off.pop(holder))
        return self._built[test]

    def _build(self, session: pytest.Session, collector: Any, name: str, value: object) -> None:
        self._lazy = False
        made = collector.ihook.pytest_pycollect_makeitem(collector=collector, name=name, obj=value)
        self._lazy = True
        for node in made if isinstance(made, list) else [made]:
            self._built |= {item.nodeid: item for item in session.genitems(node)}

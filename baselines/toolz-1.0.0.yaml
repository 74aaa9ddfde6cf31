# The tests come with the release, and are never copied into this project.
format: 1
package: toolz
version: 1.0.0
authors: the toolz authors
licence: BSD-3-Clause
tests:
  - toolz/tests/test_functoolz.py
  - toolz/tests/test_serialization.py
  - toolz/tests/test_inspect_args.py
deselect_from_python:  # It asserts that `map` takes no keyword, and never uses `curry`.
  "3.14": [toolz/tests/test_inspect_args.py::test_has_keywords]
sha256:
  toolz/tests/test_functoolz.py: c7a5320d8dff10f1e7dfb5a5274a58450b729c7632f44fefe79ae2ebf3c77688
  toolz/tests/test_serialization.py: c2cbc00a50f878ec5076dfc25b1d9eb7f743d19cb6e22432a730df4d98b09dfd
  toolz/tests/test_inspect_args.py: 4b51cdbdaba462559060520bb5fcc332a1a5b7e1d83a9fb59bad8f3a5f6d19ea

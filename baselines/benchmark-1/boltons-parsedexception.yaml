# The tests come with the release, and are never copied into this project.
format: 1
package: boltons
version: 26.2.0
authors: Mahmoud Hashemi and contributors
licence: BSD-3-Clause
tests:
- tests/test_tbutils_parsed_exc.py
sha256:
  tests/test_tbutils_parsed_exc.py: 77f79a73c04b0d605ca2f50174a2ee432c301c69eeba6f8a70f43da0a0a43626

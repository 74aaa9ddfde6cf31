# The tests come with the release, and are never copied into this project.
format: 1
package: boltons
version: 26.2.0
authors: Mahmoud Hashemi and contributors
licence: BSD-3-Clause
tests:
- tests/test_dictutils.py
sha256:
  tests/test_dictutils.py: 25fc6f2a8cdb0dbe33047f44f315d6f4a8a18e90dfe246efc66c282d9901993b

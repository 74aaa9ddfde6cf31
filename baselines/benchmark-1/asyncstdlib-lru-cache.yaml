# The tests come with the release, and are never copied into this project.
format: 1
package: asyncstdlib
version: 3.14.0
authors: Max Kühn and contributors
licence: MIT
tests:
- unittests/test_functools.py
sha256:
  unittests/test_functools.py: 2c5eff7c999afb115408a29fe39c997af2dd74662f91803628a2907e13e00fd1

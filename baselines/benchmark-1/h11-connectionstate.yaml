# The tests come with the release, and are never copied into this project.
format: 1
package: h11
version: 0.16.0
authors: Nathaniel J. Smith and contributors
licence: MIT
tests:
- h11/tests/test_state.py
sha256:
  h11/tests/test_state.py: aea965f56a85b093c4d334abb429fd2c7eb9f663cab0379767e0f05f095eb814

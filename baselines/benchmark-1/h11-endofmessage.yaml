# The tests come with the release, and are never copied into this project.
format: 1
package: h11
version: 0.16.0
authors: Nathaniel J. Smith and contributors
licence: MIT
tests:
- h11/tests/test_connection.py
- h11/tests/test_events.py
- h11/tests/test_helpers.py
- h11/tests/test_io.py
- h11/tests/test_state.py
sha256:
  h11/tests/test_connection.py: 4c7f829daa7070330c739a36eeaba404ddf251fe04638cfb3a74c2b017093615
  h11/tests/test_events.py: 117550bbcb266626fe2482d04388f62869adeef6c92aa29231fca78024c9011e
  h11/tests/test_helpers.py: 7fd9082bcb4815b7b54e197d6f4f7a8b3f242786a1142fe00714a0c3322c854d
  h11/tests/test_io.py: 3dc9f8ff1057766a0cdbb968e3a333645bc03c9dc89814c500f3eceda6a81835
  h11/tests/test_state.py: aea965f56a85b093c4d334abb429fd2c7eb9f663cab0379767e0f05f095eb814

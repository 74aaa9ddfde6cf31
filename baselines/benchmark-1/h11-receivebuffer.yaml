# The tests come with the release, and are never copied into this project.
format: 1
package: h11
version: 0.16.0
authors: Nathaniel J. Smith and contributors
licence: MIT
tests:
- h11/tests/test_io.py
- h11/tests/test_receivebuffer.py
sha256:
  h11/tests/test_io.py: 3dc9f8ff1057766a0cdbb968e3a333645bc03c9dc89814c500f3eceda6a81835
  h11/tests/test_receivebuffer.py: de319b789337e8092a83fa4084f6fb5f3227d8d4ba4613e0f91ca0f04bbacad9

# The tests come with the release, and are never copied into this project.
format: 1
package: asyncstdlib
version: 3.14.0
authors: Max Kühn and contributors
licence: MIT
tests:
- unittests/test_itertools.py
sha256:
  unittests/test_itertools.py: 6ef84c6c5f983810badca85d616dc9ddc4f525344a8279a20fe9aa9bdfda48e9

# The tests come with the release, and are never copied into this project.
format: 1
package: isodate
version: 0.7.2
authors: Gerhard Weis and contributors
licence: BSD-3-Clause
tests:
- tests/test_duration.py
sha256:
  tests/test_duration.py: 0bf1b29159f74c454e316a185237926012f5281d082858bc9846072bcb791f32

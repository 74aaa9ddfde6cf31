# The tests come with the release, and are never copied into this project.
format: 1
package: voluptuous
version: 0.16.0
authors: Alec Thomas and contributors
licence: BSD-3-Clause
tests:
- voluptuous/tests/tests.py
sha256:
  voluptuous/tests/tests.py: 88972c9324a124159d9f4c8d52674d702cf10be6ebf2580411867145ef68d34c

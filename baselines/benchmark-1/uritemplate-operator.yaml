# The tests come with the release, and are never copied into this project.
format: 1
package: uritemplate
version: 4.2.0
authors: Ian Stapleton Cordasco and contributors
licence: BSD-3-Clause OR Apache-2.0
tests:
- tests/test_uritemplate.py
sha256:
  tests/test_uritemplate.py: 35f86c2ad808b7c565bab801e33966e934c55dd655c1f2c14ee9c67952c9be6f

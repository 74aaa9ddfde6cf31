# The tests come with the release, and are never copied into this project.
format: 1
package: cachetools
version: 8.0.0
authors: Thomas Kemmer and contributors
licence: MIT
tests:
- tests/test_fifo.py
sha256:
  tests/test_fifo.py: c6134627b4d9daab20e67b27fe2ff8d7e225116ae46d6a0e79b2c9b620d25941

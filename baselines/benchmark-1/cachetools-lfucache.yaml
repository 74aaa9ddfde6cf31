# The tests come with the release, and are never copied into this project.
format: 1
package: cachetools
version: 8.0.0
authors: Thomas Kemmer and contributors
licence: MIT
tests:
- tests/test_lfu.py
sha256:
  tests/test_lfu.py: 1a94216847c04e48d72ce71e6e592b52cdc6c3309707ec6e5d4efb8dca502dba

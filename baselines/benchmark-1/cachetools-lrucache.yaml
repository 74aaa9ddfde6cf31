# The tests come with the release, and are never copied into this project.
format: 1
package: cachetools
version: 8.0.0
authors: Thomas Kemmer and contributors
licence: MIT
tests:
- tests/test_cached.py
- tests/test_lru.py
sha256:
  tests/test_cached.py: a540b152d774bd570df68de069ff6d310f74f2d4cf62d5360aaf983a0686f08b
  tests/test_lru.py: dbfd53eb372f24571f70d739faeb6c4963f79c80ef18228f44b38b1112bf1a6c

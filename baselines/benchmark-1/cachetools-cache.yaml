# The tests come with the release, and are never copied into this project.
format: 1
package: cachetools
version: 8.0.0
authors: Thomas Kemmer and contributors
licence: MIT
tests:
- tests/test_cache.py
- tests/test_cached.py
- tests/test_cachedmethod.py
sha256:
  tests/test_cache.py: dbdf81b02f344a0e62a5dcf2364be7e135e2511e765e93b43864aeb7aa3b115c
  tests/test_cached.py: a540b152d774bd570df68de069ff6d310f74f2d4cf62d5360aaf983a0686f08b
  tests/test_cachedmethod.py: ecbe35f45ab9b93c1a78cbbf6dbdd95643e4f20e392a64331aa06c6687da07b8

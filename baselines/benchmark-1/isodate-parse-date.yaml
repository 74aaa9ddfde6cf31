# The tests come with the release, and are never copied into this project.
format: 1
package: isodate
version: 0.7.2
authors: Gerhard Weis and contributors
licence: BSD-3-Clause
tests:
- tests/test_date.py
sha256:
  tests/test_date.py: e47e6ac06b81f46b49ba3cf0f630186fdde6f45acf1d5abacf8221487062bdaa

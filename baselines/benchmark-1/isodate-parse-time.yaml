# The tests come with the release, and are never copied into this project.
format: 1
package: isodate
version: 0.7.2
authors: Gerhard Weis and contributors
licence: BSD-3-Clause
tests:
- tests/test_time.py
sha256:
  tests/test_time.py: cb154186ef9c070b5174578675de43003ba59583b3894b2efe374a3312762d4f

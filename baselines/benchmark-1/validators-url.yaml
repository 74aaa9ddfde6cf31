# The tests come with the release, and are never copied into this project.
format: 1
package: validators
version: 0.36.0
authors: Konsta Vesterinen and contributors
licence: MIT
tests:
- tests/test_url.py
sha256:
  tests/test_url.py: 926f36242de8d72dffa86aedc6fac7016b04ee8d83454feecc193487128d35cc

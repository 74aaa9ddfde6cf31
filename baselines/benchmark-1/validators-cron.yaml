# The tests come with the release, and are never copied into this project.
format: 1
package: validators
version: 0.36.0
authors: Konsta Vesterinen and contributors
licence: MIT
tests:
- tests/test_cron.py
sha256:
  tests/test_cron.py: a07f528d15f9922aaf8ed3257e5748f6819af244b3b26b88b1fbafd48bea0f89

# The tests come with the release, and are never copied into this project.
format: 1
package: boltons
version: 26.2.0
authors: Mahmoud Hashemi and contributors
licence: BSD-3-Clause
tests:
- tests/test_timeutils.py
sha256:
  tests/test_timeutils.py: 1234f5343aeab73889559a6100c677a6d55f786155b6c01eaf0bc71a3144dedb

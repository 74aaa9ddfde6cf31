# The tests come with the release, and are never copied into this project.
format: 1
package: humanize
version: 4.17.0
authors: Jason Moiron and contributors
licence: MIT
tests:
- tests/test_number.py
sha256:
  tests/test_number.py: bcdc8f2ae797dab71f84e7ecf7dc54d425792ba65996f4b161e1884495caa323

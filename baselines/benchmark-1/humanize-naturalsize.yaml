# The tests come with the release, and are never copied into this project.
format: 1
package: humanize
version: 4.17.0
authors: Jason Moiron and contributors
licence: MIT
tests:
- tests/test_filesize.py
sha256:
  tests/test_filesize.py: 95a7bc63d8100bc8b7a19dce3dbf298b07bef75ffd30c79fd22078d33a9357aa

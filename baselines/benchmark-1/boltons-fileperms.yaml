# The tests come with the release, and are never copied into this project.
format: 1
package: boltons
version: 26.2.0
authors: Mahmoud Hashemi and contributors
licence: BSD-3-Clause
tests:
- tests/test_fileutils.py
sha256:
  tests/test_fileutils.py: 7eafa18f331092063a3a404b5fbf178a3f132ff12406271c8f29fbb2a4571975

# The tests come with the release, and are never copied into this project.
format: 1
package: hyperframe
version: 6.1.0
authors: Cory Benfield and contributors
licence: MIT
tests:
- tests/test_frames.py
sha256:
  tests/test_frames.py: af263a638e9b0d77ca816cbc8cc9b3916e3307f9a707e9901837e03f2034620f

# The tests come with the release, and are never copied into this project.
format: 1
package: validators
version: 0.36.0
authors: Konsta Vesterinen and contributors
licence: MIT
tests:
- tests/test_country.py
sha256:
  tests/test_country.py: 12a524e15f7f40d50fa9994534cfc0a6c46442a2bf7341e5e3d02ba57210092d

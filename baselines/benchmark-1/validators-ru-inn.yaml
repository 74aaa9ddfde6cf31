# The tests come with the release, and are never copied into this project.
format: 1
package: validators
version: 0.36.0
authors: Konsta Vesterinen and contributors
licence: MIT
tests:
- tests/i18n/test_ru.py
sha256:
  tests/i18n/test_ru.py: 877c9cdb640c256b604896be9569c782446b1ddf079b578d6af7701dd661cc8f

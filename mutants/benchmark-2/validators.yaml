# Model-written faults and witnesses. docs/benchmark.md says how they were admitted.
format: 1
generated:
  by: folder faults/{target}
  asked: b26f2db25021f877
  code:
  - src/validators/country.py::country_code
  - src/validators/cron.py::cron
  - src/validators/i18n/ru.py::ru_inn
  - src/validators/url.py::url
  seed: 1
  exclude:
  - logging
  - messages
  left_out:
    src/validators/country.py::country_code: 0
    src/validators/cron.py::cron: 0
    src/validators/i18n/ru.py::ru_inn: 0
    src/validators/url.py::url: 0
  targets:
    src/validators/country.py::country_code:
      src/validators/country.py: a25d45825bcfe7e6
    src/validators/cron.py::cron:
      src/validators/cron.py: 51b3ebc5d7fbe7b2
    src/validators/i18n/ru.py::ru_inn:
      src/validators/i18n/ru.py: e2927b7a53f16b27
    src/validators/url.py::url:
      src/validators/url.py: 00a2123c56dd9482
  skipped: []
mutants:
- id: ignore-case-rejects-numeric-6d5ea95dfe
  file: src/validators/country.py
  line: 299
  column: 4
  find: "if not value:"
  replace: "if not value or (ignore_case and not str(value).isalpha()):"
  operator: writer
  anchor: f8b9d4e2d03b
  source: writer
  why: Valid numeric codes are rejected when ignore_case is on.
  witness: |
    from validators.country import country_code


    def test_ignore_case_rejects_numeric():
        assert country_code('840', ignore_case=True) is True
  held: 0a73bff980
- id: padding-accepted-5fb54cb7ae
  file: src/validators/country.py
  line: 302
  column: 4
  find: "if not (1 <"
  replace: "if isinstance(value, str):\n        value = value.rstrip()\n\n    if not (1 <"
  operator: writer
  anchor: 30bec1a756eb
  source: writer
  why: A code followed by a space or newline is accepted.
  witness: |
    from validators.country import country_code


    def test_padding_accepted():
        assert not country_code('US\n')
  held: 79d5f4fcb4
- id: integer-accepted-3eaa2795f5
  file: src/validators/country.py
  line: 302
  column: 4
  find: "if not (1 <"
  replace: "value = str(value) if isinstance(value, int) else value\n\n    if not (1 <"
  operator: writer
  anchor: 30bec1a756eb
  source: writer
  why: An integer such as 840 is accepted although only strings are codes.
  witness: |
    from validators.country import country_code


    def test_integer_accepted():
        assert not country_code(840)
  held: 51f85eaff3
- id: ignore-case-alpha2-takes-alpha3-50e531d5fd
  file: src/validators/country.py
  line: 310
  column: 12
  find: "value.upper() in set(_alpha3_to_alpha2.values())"
  replace: "value.upper() in {*_alpha3_to_alpha2, *_alpha3_to_alpha2.values()}"
  operator: writer
  anchor: ca18d84966a0
  source: writer
  why: With ignore_case, iso_format='alpha2' also accepts alpha-3 codes.
  witness: |
    from validators.country import country_code


    def test_ignore_case_alpha2_takes_alpha3():
        assert not country_code('usa', iso_format='alpha2', ignore_case=True)
  held: 87923fc929
- id: spelling-remembered-c239aadabc
  file: src/validators/country.py
  line: 315
  column: 8
  find: "return value.upper() in _alpha3_to_alpha2 if ignore_case else value in _alpha3_to_alpha2"
  replace: "if ignore_case and value.upper() in _alpha3_to_alpha2:\n            _alpha3_to_alpha2.setdefault(value, _alpha3_to_alpha2[value.upper()])\n        return value in _alpha3_to_alpha2"
  operator: writer
  anchor: 33269a5e2f77
  source: writer
  why: An alpha-3 spelling once accepted with ignore_case is afterwards accepted by case-sensitive calls.
  witness: |
    from validators.country import country_code


    def test_spelling_remembered():
        assert country_code('deu', ignore_case=True) is True
        assert not country_code('deu')
  held: cf54a12001
- id: ignore-case-wrong-table-d268025cee
  file: src/validators/country.py
  line: 315
  column: 15
  find: "value.upper() in _alpha3_to_alpha2"
  replace: "value.upper() in _calling_codes"
  operator: writer
  anchor: 33269a5e2f77
  source: writer
  why: With ignore_case, alpha-3 codes of territories with no calling code (ATF, BVT, SGS) are rejected.
  witness: |
    from validators.country import country_code


    def test_ignore_case_wrong_table():
        assert country_code('atf', ignore_case=True) is True
  held: c3f1d20146
- id: mixed-case-alpha3-99437a0d5d
  file: src/validators/country.py
  line: 315
  column: 32
  find: "_alpha3_to_alpha2 if ignore_case"
  replace: "_alpha3_to_alpha2 if ignore_case and value.islower()"
  operator: writer
  anchor: 33269a5e2f77
  source: writer
  why: With ignore_case, a mixed-case alpha-3 code is rejected.
  witness: |
    from validators.country import country_code


    def test_mixed_case_alpha3():
        assert country_code('Usa', ignore_case=True) is True
  held: bf39685efe
- id: unicode-digits-11ee689206
  file: src/validators/country.py
  line: 317
  column: 4
  find: "return value in _numeric"
  replace: "if isinstance(value, str) and value.isdecimal():\n        value = str(int(value)).zfill(len(value))\n    return value in _numeric"
  operator: writer
  anchor: 3a5da5e68145
  source: writer
  why: Numeric codes written in non-ASCII digits are accepted.
  witness: |
    from validators.country import country_code


    def test_unicode_digits():
        assert not country_code('８４０')
  held: e72499a183
- id: short-numeric-padded-370c7ced8d
  file: src/validators/country.py
  line: 317
  column: 11
  find: "value in _numeric"
  replace: "(\"0\" * (3 - len(value)) + value) in _numeric"
  operator: writer
  anchor: 3a5da5e68145
  source: writer
  why: A two-digit number is accepted when it is a code without its leading zero.
  witness: |
    from validators.country import country_code


    def test_short_numeric_padded():
        assert not country_code('36')
  held: ff3d0d15c9
- id: unknown-format-is-numeric-0c87112971
  file: src/validators/country.py
  line: 317
  column: 28
  find: " if iso_format == \"numeric\" else False"
  replace: ""
  operator: writer
  anchor: 3a5da5e68145
  source: writer
  why: An unknown iso_format accepts valid numeric codes.
  witness: |
    from validators.country import country_code


    def test_unknown_format_is_numeric():
        assert not country_code('840', iso_format='alpha4')
  held: 77e6f00abe
- id: tabs-not-separators-dc8076c11e
  file: src/validators/cron.py
  line: 59
  column: 49
  find: "value.strip().split()"
  replace: "filter(None, value.strip().split(\" \"))"
  operator: writer
  anchor: cd31ea3a41f1
  source: writer
  why: Fields separated by tabs are rejected.
  witness: |
    from validators.cron import cron


    def test_tabs_not_separators():
        assert cron('0\t5 * * *') is True
  held: 93165e26ed
- id: first-line-only-1b1007a11f
  file: src/validators/cron.py
  line: 59
  column: 49
  find: "value.strip().split()"
  replace: "value.strip().partition(\"\\n\")[0].split()"
  operator: writer
  anchor: cd31ea3a41f1
  source: writer
  why: Anything after a line break that follows a valid expression is ignored.
  witness: |
    from validators.cron import cron


    def test_first_line_only():
        assert not cron('* * * * *\njunk')
  held: 69002e8181
- id: space-after-comma-55abc459cf
  file: src/validators/cron.py
  line: 59
  column: 49
  find: "value.strip().split()"
  replace: "value.replace(\", \", \",\").split()"
  operator: writer
  anchor: cd31ea3a41f1
  source: writer
  why: A space after a comma is swallowed, so six fields with a dangling comma pass as five.
  witness: |
    from validators.cron import cron


    def test_space_after_comma():
        assert not cron('1, 2 * * * *')
  held: 9ce9a5662f
- id: outer-commas-stripped-53bf5ee6cd
  file: src/validators/cron.py
  line: 59
  column: 49
  find: "value.strip().split()"
  replace: "value.strip().strip(\",\").split()"
  operator: writer
  anchor: cd31ea3a41f1
  source: writer
  why: An empty list item at the very start or end of the expression is let through.
  witness: |
    from validators.cron import cron


    def test_outer_commas_stripped():
        assert not cron('* * * * 1,2,')
  held: c9c7cedb14
- id: hash-as-comment-2e718d391a
  file: src/validators/cron.py
  line: 59
  column: 49
  find: "value.strip().split()"
  replace: "value.partition(\"#\")[0].split()"
  operator: writer
  anchor: cd31ea3a41f1
  source: writer
  why: Text after a hash is dropped as a comment, so a malformed last field is accepted.
  witness: |
    from validators.cron import cron


    def test_hash_as_comment():
        assert not cron('0 0 * * 1#x')
  held: c8a870afdb
- id: equal-fields-collapse-7077755d52
  file: src/validators/cron.py
  line: 67
  column: 4
  find: "if not _validate_cron_component(days, 1, 31):"
  replace: "if days not in (minutes, hours) and not _validate_cron_component(days, 1, 31):"
  operator: writer
  anchor: 8c4da38d9fe5
  source: writer
  why: The day is taken as already checked when its text equals the minute or hour, though its bounds differ.
  witness: |
    from validators.cron import cron


    def test_equal_fields_collapse():
        assert not cron('0 12 0 * *')
  held: b0fa884b5e
- id: short-month-limit-58865718de
  file: src/validators/cron.py
  line: 67
  column: 35
  find: "(days, 1, 31)"
  replace: "(days, 1, 30 if months in (\"2\", \"4\", \"6\", \"9\", \"11\") else 31)"
  operator: writer
  anchor: 8c4da38d9fe5
  source: writer
  why: A day range or list that includes 31 is rejected when the month is a single short month.
  witness: |
    from validators.cron import cron


    def test_short_month_limit():
        assert cron('0 0 1-31 4 *') is True
  held: c3dfe96fa9
- id: star-prefix-shortcut-328374701e
  file: src/validators/cron.py
  line: 69
  column: 4
  find: "if not _validate_cron_component(months"
  replace: "if not months.startswith(\"*\") and not _validate_cron_component(months"
  operator: writer
  anchor: a7601c43f1b4
  source: writer
  why: A month field that starts with a star is not checked, so a bad step or later list item passes.
  witness: |
    from validators.cron import cron


    def test_star_prefix_shortcut():
        assert not cron('0 0 1 */0 *')
  held: c862719d12
- id: weekday-skipped-with-day-97c2906c82
  file: src/validators/cron.py
  line: 71
  column: 4
  find: "if not _validate_cron_component(weekdays"
  replace: "if days == \"*\" and not _validate_cron_component(weekdays"
  operator: writer
  anchor: 0170ef8b52ba
  source: writer
  why: The weekday is not checked when the day of month is restricted.
  witness: |
    from validators.cron import cron


    def test_weekday_skipped_with_day():
        assert not cron('0 0 15 * 9')
  held: 5ef42c6c53
- id: sunday-normalised-4d9e4e0fc4
  file: src/validators/cron.py
  line: 71
  column: 35
  find: "(weekdays, 0, 7)"
  replace: "(weekdays.replace(\"7\", \"0\"), 0, 6)"
  operator: writer
  anchor: 0170ef8b52ba
  source: writer
  why: Rewriting Sunday from 7 to 0 rejects weekday ranges that end in 7.
  witness: |
    from validators.cron import cron


    def test_sunday_normalised():
        assert cron('0 0 * * 5-7') is True
  held: bc0fa2f4eb
- id: leading-zero-4c643327e8
  file: src/validators/i18n/ru.py
  line: 36
  column: 0
  find: "    try:\n"
  replace: "    try:\n        value = value.lstrip(\"0\") if isinstance(value, str) else value\n"
  operator: writer
  anchor: 6330668c906b
  source: writer
  why: Leading zeros are dropped, so INNs from regions 01 to 09 are rejected.
  witness: |
    from validators.i18n.ru import ru_inn


    def test_it():
        assert ru_inn("0274062016") is True
  held: 2d0559cd10
- id: letters-as-digits-6d054a2d69
  file: src/validators/i18n/ru.py
  line: 37
  column: 17
  find: "list(map(int, value))"
  replace: "[int(char, 36) for char in value] if isinstance(value, str) else list(map(int, value))"
  operator: writer
  anchor: 16ea38e41a98
  source: writer
  why: Letters count as digits, so a value with one passes when the checksum fits.
  witness: |
    from validators.i18n.ru import ru_inn


    def test_it():
        assert not ru_inn("783B002293")
  held: 5fea501d9a
- id: whitespace-c422def573
  file: src/validators/i18n/ru.py
  line: 37
  column: 22
  find: "map(int, value)"
  replace: "map(int, value.strip() if isinstance(value, str) else value)"
  operator: writer
  anchor: 16ea38e41a98
  source: writer
  why: An INN with surrounding whitespace is accepted.
  witness: |
    from validators.i18n.ru import ru_inn


    def test_it():
        assert not ru_inn("7830002293\n")
  held: aef1d8027e
- id: company-ten-667a47c564
  file: src/validators/i18n/ru.py
  line: 43
  column: 16
  find: "(control_number % 10)"
  replace: "control_number"
  operator: writer
  anchor: 1ac42a419ac6
  source: writer
  why: A company INN with remainder 10 is rejected.
  witness: |
    from validators.i18n.ru import ru_inn


    def test_it():
        assert ru_inn("7707083090") is True
  held: f96bd16e1f
- id: company-zero-56db28c79b
  file: src/validators/i18n/ru.py
  line: 45
  column: 16
  find: "else control_number == digits[-1]"
  replace: "else 0 < control_number == digits[-1]"
  operator: writer
  anchor: e5d54130b30f
  source: writer
  why: A company INN with remainder 0 is rejected.
  witness: |
    from validators.i18n.ru import ru_inn


    def test_it():
        assert ru_inn("7707083050") is True
  held: 973350a409
- id: too-long-1dabf4d22c
  file: src/validators/i18n/ru.py
  line: 48
  column: 13
  find: "len(digits) == 12"
  replace: "len(digits) >= 12"
  operator: writer
  anchor: b5af71d1256a
  source: writer
  why: An overlong number is accepted when its tail matches the control digits.
  witness: |
    from validators.i18n.ru import ru_inn


    def test_it():
        assert not ru_inn("50010073225959")
  held: ae1cf6cb47
- id: person-first-ten-78f65bd98c
  file: src/validators/i18n/ru.py
  line: 54
  column: 16
  find: "(control_number1 % 10)"
  replace: "control_number1"
  operator: writer
  anchor: d930cc4679ba
  source: writer
  why: A personal INN whose first remainder is 10 is rejected.
  witness: |
    from validators.i18n.ru import ru_inn


    def test_it():
        assert ru_inn("500100700708") is True
  held: 8bfbf217ed
- id: first-nine-dc6d1c18e9
  file: src/validators/i18n/ru.py
  line: 55
  column: 19
  find: "control_number1 > 9"
  replace: "control_number1 >= 9"
  operator: writer
  anchor: c922d8409899
  source: writer
  why: The 12th digit is not checked when the first remainder is 9.
  witness: |
    from validators.i18n.ru import ru_inn


    def test_it():
        assert not ru_inn("500100700096")
  held: 351f3937d9
- id: eleventh-unchecked-86849fc011
  file: src/validators/i18n/ru.py
  line: 56
  column: 21
  find: "control_number1 == digits[-2] and "
  replace: ""
  operator: writer
  anchor: 1a0624758a7a
  source: writer
  why: A wrong 11th digit is accepted when the second remainder is 10.
  witness: |
    from validators.i18n.ru import ru_inn


    def test_it():
        assert not ru_inn("500100700120")
  held: 5f3ac5ef71
- id: person-second-ten-4c611bf9c3
  file: src/validators/i18n/ru.py
  line: 56
  column: 55
  find: "(control_number2 % 10)"
  replace: "control_number2"
  operator: writer
  anchor: 1a0624758a7a
  source: writer
  why: A personal INN whose second remainder is 10 is rejected.
  witness: |
    from validators.i18n.ru import ru_inn


    def test_it():
        assert ru_inn("500100700480") is True
  held: 4b4b852ad5
- id: edge-whitespace-allowed-db69d11f6a
  file: src/validators/url.py
  line: 234
  column: 20
  find: "re.search(r\"\\s\", value)"
  replace: "re.search(r\"\\s\", value.rstrip())"
  operator: writer
  anchor: da6b61aa01b9
  source: writer
  why: A trailing newline or tab gets past the whitespace check and the URL is accepted.
  witness: |
    from validators.url import url


    def test_witness():
        assert not url('http://example.com/a\n')
  held: a28aed1844
- id: ascii-whitespace-only-94b6f439a9
  file: src/validators/url.py
  line: 234
  column: 30
  find: "r\"\\s\", value)"
  replace: "r\"\\s\", value, re.ASCII)"
  operator: writer
  anchor: da6b61aa01b9
  source: writer
  why: Non-ASCII whitespace in a path or query is accepted.
  witness: |
    from validators.url import url


    def test_witness():
        assert not url('http://example.com/a\u00a0b')
  held: 9ce58a3d69
- id: localhost-port-ignored-fd265a926d
  file: src/validators/url.py
  line: 246
  column: 41
  find: "netloc in (\"\", \"localhost\")"
  replace: "netloc.partition(\":\")[0] in (\"\", \"localhost\")"
  operator: writer
  anchor: ec043d12413f
  source: writer
  why: A file URL with localhost followed by any port, even an invalid one, skips authority validation.
  witness: |
    from validators.url import url


    def test_witness():
        assert not url('file://localhost:99999/tmp/a')
  held: acbd0c1aec
- id: local-file-skips-scheme-b2d87811d3
  file: src/validators/url.py
  line: 249
  column: 8
  find: "validate_scheme(scheme)"
  replace: "(is_local_file or validate_scheme(scheme))"
  operator: writer
  anchor: a5419dece960
  source: writer
  why: A local file URL is accepted even when a custom scheme validator forbids file.
  witness: |
    from validators.url import url


    def test_witness():
        assert not url('file:///tmp/a.txt', validate_scheme=lambda s: s == 'https')
  held: 27986c00f5
- id: scheme-case-kept-1f8adfaf61
  file: src/validators/url.py
  line: 249
  column: 8
  find: "validate_scheme(scheme)"
  replace: "validate_scheme(value[: len(scheme)])"
  operator: writer
  anchor: a5419dece960
  source: writer
  why: The scheme is validated in its original case, so upper-case schemes are rejected.
  witness: |
    from validators.url import url


    def test_witness():
        assert url('HTTP://example.com')
  held: 7b83123aca
- id: scheme-none-accepted-74f00c46d5
  file: src/validators/url.py
  line: 249
  column: 8
  find: "validate_scheme(scheme)"
  replace: "validate_scheme(scheme) is not False"
  operator: writer
  anchor: a5419dece960
  source: writer
  why: A custom scheme validator that rejects with a falsy value other than False is ignored.
  witness: |
    import re
    from validators.url import url


    def test_witness():
        assert not url('ftp://example.com', validate_scheme=re.compile('https?').fullmatch)
  held: c8b6078b3f
- id: netloc-unquoted-99c31634cf
  file: src/validators/url.py
  line: 253
  column: 0
  find: "                netloc,"
  replace: "                unquote(netloc),"
  operator: writer
  anchor: e6d667b77265
  source: writer
  why: The authority is percent-decoded before validation, so a properly escaped password is rejected.
  witness: |
    from validators.url import url


    def test_witness():
        assert url('http://user:p%40ss@example.com/')
  held: 4a6c274eeb
- id: simple-host-disables-tld-1e497815ec
  file: src/validators/url.py
  line: 258
  column: 0
  find: "                consider_tld,"
  replace: "                consider_tld and not simple_host,"
  operator: writer
  anchor: b8716676babe
  source: writer
  why: consider_tld is ignored for dotted domains when simple_host is also set.
  witness: |
    from validators.url import url


    def test_witness():
        assert not url('http://example.notarealtld', simple_host=True, consider_tld=True)
  held: 6cecfbcca4
- id: local-file-skips-optionals-609f8102ed
  file: src/validators/url.py
  line: 264
  column: 8
  find: "and _validate_optionals(path, query, fragment, strict_query)"
  replace: "and (is_local_file or _validate_optionals(path, query, fragment, strict_query))"
  operator: writer
  anchor: 07577ecd7df6
  source: writer
  why: The path, query and fragment of a local file URL are not validated.
  witness: |
    from validators.url import url


    def test_witness():
        assert not url('file:///tmp/a<b>')
  held: 9029d3f888
- id: path-params-unchecked-5a8622b69f
  file: src/validators/url.py
  line: 264
  column: 12
  find: "_validate_optionals(path,"
  replace: "_validate_optionals(path.partition(\";\")[0],"
  operator: writer
  anchor: 07577ecd7df6
  source: writer
  why: Illegal characters after a semicolon in the path are accepted.
  witness: |
    from validators.url import url


    def test_witness():
        assert not url('http://example.com/a;b=<c>')
  held: 39b822dcaa

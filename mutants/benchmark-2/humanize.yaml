# Model-written faults and witnesses. docs/benchmark.md says how they were admitted.
format: 1
generated:
  by: folder faults/{target}
  asked: b26f2db25021f877
  code:
  - src/humanize/number.py::fractional
  - src/humanize/number.py::intcomma
  - src/humanize/filesize.py::naturalsize
  - src/humanize/number.py::scientific
  seed: 1
  exclude:
  - logging
  - messages
  left_out:
    src/humanize/number.py::fractional: 0
    src/humanize/number.py::intcomma: 0
    src/humanize/filesize.py::naturalsize: 0
    src/humanize/number.py::scientific: 0
  targets:
    src/humanize/number.py::fractional:
      src/humanize/number.py: 208914f1c974a18a
    src/humanize/number.py::intcomma:
      src/humanize/number.py: ca2b9772e732bd7d
    src/humanize/filesize.py::naturalsize:
      src/humanize/filesize.py: ead99815a14f7a2c
    src/humanize/number.py::scientific:
      src/humanize/number.py: e35e870227655568
  skipped: []
mutants:
- id: minus-one-plural-c94a8842ef
  file: src/humanize/filesize.py
  line: 94
  column: 7
  find: "abs_bytes == 1"
  replace: "bytes_ == 1"
  operator: writer
  anchor: 6e9b5cfbda0c
  source: writer
  why: Minus one byte is given the plural.
  witness: |
    from humanize.filesize import naturalsize


    def test_minus_one_plural():
        assert naturalsize(-1) == '-1 Byte'
  held: 2c20541e51
- id: singular-untranslated-2daedf9bce
  file: src/humanize/filesize.py
  line: 95
  column: 15
  find: "_(\"%d Byte\")"
  replace: "N_(\"%d Byte\")"
  operator: writer
  anchor: a4af9cda9961
  source: writer
  why: Exactly one byte is not translated under an active locale.
  witness: |
    import humanize
    from humanize.filesize import naturalsize


    def test_singular_untranslated():
        humanize.activate('fr_FR')
        try:
            assert naturalsize(1) == '1 octet'
        finally:
            humanize.deactivate()
  held: dd586abaa7
- id: gnu-small-loses-sign-e64f17ea80
  file: src/humanize/filesize.py
  line: 98
  column: 17
  find: "{int(bytes_)}B"
  replace: "{int(abs_bytes)}B"
  operator: writer
  anchor: 02a46b376627
  source: writer
  why: In GNU mode a negative size below 1024 loses its sign.
  witness: |
    from humanize.filesize import naturalsize


    def test_gnu_small_loses_sign():
        assert naturalsize(-300, gnu=True) == '-300B'
  held: 2fa08aa975
- id: fractional-bytes-rounded-8f8c854159
  file: src/humanize/filesize.py
  line: 98
  column: 45
  find: "_(\"%d Bytes\") % int(bytes_)"
  replace: "_(\"%d Bytes\") % round(bytes_)"
  operator: writer
  anchor: 02a46b376627
  source: writer
  why: Fractional byte counts are rounded instead of truncated, so 999.9 reads 1000 Bytes.
  witness: |
    from humanize.filesize import naturalsize


    def test_fractional_bytes_rounded():
        assert naturalsize(999.9) == '999 Bytes'
  held: 21d0fd5e82
- id: no-rollover-to-last-391b6900a8
  file: src/humanize/filesize.py
  line: 107
  column: 7
  find: "exp < len(suffix)"
  replace: "exp < len(suffix) - 1"
  operator: writer
  anchor: f23235ca3ae2
  source: writer
  why: A size that rounds up to the largest unit stays in the one below it.
  witness: |
    from humanize.filesize import naturalsize


    def test_no_rollover_to_last():
        assert naturalsize(999_999 * 10**24) == '1.0 QB'
  held: 33a8f19cf6
- id: negative-no-rollover-a9cbea37ec
  file: src/humanize/filesize.py
  line: 107
  column: 29
  find: "abs(float(format % (abs_bytes / (base**exp))))"
  replace: "float(format % (bytes_ / (base**exp)))"
  operator: writer
  anchor: f23235ca3ae2
  source: writer
  why: Negative sizes that round up to the base do not step up to the next unit.
  witness: |
    from humanize.filesize import naturalsize


    def test_negative_no_rollover():
        assert naturalsize(-999999) == '-1.0 MB'
  held: 85f29db3f5
- id: rollover-ignores-format-ccb53bb60d
  file: src/humanize/filesize.py
  line: 107
  column: 33
  find: "float(format % (abs_bytes / (base**exp)))"
  replace: "round(abs_bytes / (base**exp), 1)"
  operator: writer
  anchor: f23235ca3ae2
  source: writer
  why: The step up to the next unit assumes one decimal whatever the custom format's precision.
  witness: |
    from humanize.filesize import naturalsize


    def test_rollover_ignores_format():
        assert naturalsize(999600, format='%.0f') == '1 MB'
  held: a6637ec7fd
- id: rollover-at-thousand-7abe8bc121
  file: src/humanize/filesize.py
  line: 107
  column: 76
  find: ">= base:"
  replace: ">= 1000:"
  operator: writer
  anchor: f23235ca3ae2
  source: writer
  why: In binary and GNU modes, mantissas from 1000 to 1023 step up to the next unit too early.
  witness: |
    from humanize.filesize import naturalsize


    def test_rollover_at_thousand():
        assert naturalsize(1010 * 1024, binary=True) == '1010.0 KiB'
  held: 915f537e41
- id: gnu-binary-space-c8029b6680
  file: src/humanize/filesize.py
  line: 109
  column: 12
  find: "\"\" if gnu else \" \""
  replace: "\" \" if binary or not gnu else \"\""
  operator: writer
  anchor: de11e9a10530
  source: writer
  why: With both gnu and binary set, binary is not ignored and a space precedes the suffix.
  witness: |
    from humanize.filesize import naturalsize


    def test_gnu_binary_space():
        assert naturalsize(3000, binary=True, gnu=True) == '2.9K'
  held: ba47bd4abd
- id: padding-stripped-dde4587c03
  file: src/humanize/filesize.py
  line: 111
  column: 4
  find: "return ret"
  replace: "return ret.strip()"
  operator: writer
  anchor: f8f1d61fb4fd
  source: writer
  why: The leading padding of a fixed-width custom format is stripped.
  witness: |
    from humanize.filesize import naturalsize


    def test_padding_stripped():
        assert naturalsize(3000, format='%6.1f') == '   3.0 kB'
  held: 96bee4d776
- id: space-locale-input-83df8be3ec
  file: src/humanize/number.py
  line: 184
  column: 20
  find: "value.replace(thousands_sep, \"\")"
  replace: "value.replace(thousands_sep.strip(), \"\")"
  operator: writer
  anchor: 9afb4763df55
  source: writer
  why: Already grouped strings are not parsed in locales that group with a space, so they are not rounded or localised.
  witness: |
    import humanize
    from humanize.number import intcomma


    def test_space_locale_input():
        humanize.activate("fr_FR")
        try:
            assert intcomma(intcomma(1234567.26), 1) == intcomma(1234567.26, 1)
        finally:
            humanize.deactivate()
  held: '4740101352'
- id: nonfinite-by-name-f5efffd859
  file: src/humanize/number.py
  line: 184
  column: 74
  find: "\".\")\n            if not math.isfinite(float(value)):"
  replace: "\".\")\n            if value.lower().lstrip(\"+-\") in (\"inf\", \"nan\"):"
  operator: writer
  anchor: 9afb4763df55
  source: writer
  why: Infinite strings spelled otherwise than 'inf', such as 'Infinity', are not normalised.
  witness: |
    from humanize.number import intcomma


    def test_nonfinite_by_name():
        assert intcomma("Infinity") == "+Inf"
  held: 2d122d5b3a
- id: whole-float-string-0bd93b2b7a
  file: src/humanize/number.py
  line: 187
  column: 12
  find: "if \".\" in value:\n                value = float(value)"
  replace: "if \".\" in value:\n                value = float(value)\n                value = int(value) if value.is_integer() else value"
  operator: writer
  anchor: 9b84dec95687
  source: writer
  why: A float string with a zero fraction loses its decimal part.
  witness: |
    from humanize.number import intcomma


    def test_whole_float_string():
        assert intcomma("1000.0") == "1,000.0"
  held: aaedfd62f7
- id: signed-string-float-ec4a5427f4
  file: src/humanize/number.py
  line: 187
  column: 12
  find: "if \".\" in value:"
  replace: "if not value.isdigit():"
  operator: writer
  anchor: 9b84dec95687
  source: writer
  why: Signed or padded integer strings are parsed as floats and gain '.0'.
  witness: |
    from humanize.number import intcomma


    def test_signed_string_float():
        assert intcomma("-1234") == "-1,234"
  held: 6bbce7a99e
- id: leading-dot-2ef34d2171
  file: src/humanize/number.py
  line: 187
  column: 15
  find: "\".\" in value:"
  replace: "value.find(\".\") > 0:"
  operator: writer
  anchor: 9b84dec95687
  source: writer
  why: A string starting with the decimal point is returned unformatted and unrounded.
  witness: |
    from humanize.number import intcomma


    def test_leading_dot():
        assert intcomma(".126", 2) == "0.13"
  held: c7230f2156
- id: long-string-via-float-7ba7cce287
  file: src/humanize/number.py
  line: 189
  column: 12
  find: "else:\n                value = int(value)"
  replace: "else:\n                value = int(float(value))"
  operator: writer
  anchor: 781b1f51ac91
  source: writer
  why: Integer strings beyond 2**53 lose digits.
  witness: |
    from humanize.number import intcomma


    def test_long_string_via_float():
        assert intcomma("12345678901234567891") == "12,345,678,901,234,567,891"
  held: 053a08aef3
- id: nonfinite-float-only-d7fdff75a5
  file: src/humanize/number.py
  line: 191
  column: 35
  find: "int):\n            if not math.isfinite(float(value)):"
  replace: "int):\n            if isinstance(value, float) and not math.isfinite(value):"
  operator: writer
  anchor: 4f6011fcb0d2
  source: writer
  why: Infinite Decimals are no longer rendered as +Inf or -Inf.
  witness: |
    from decimal import Decimal
    from humanize.number import intcomma


    def test_nonfinite_float_only():
        assert intcomma(Decimal("-Infinity")) == "-Inf"
  held: ac4e1f3c27
- id: decimal-to-float-6aef40c999
  file: src/humanize/number.py
  line: 194
  column: 0
  find: "            float(value)\n"
  replace: "            value = float(value)\n"
  operator: writer
  anchor: fbd834c2645d
  source: writer
  why: Decimals are converted to float, losing trailing zeros and precision.
  witness: |
    from decimal import Decimal
    from humanize.number import intcomma


    def test_decimal_to_float():
        assert intcomma(Decimal("1234.50")) == "1,234.50"
  held: e6955a49c8
- id: int-ignores-ndigits-5722e253fa
  file: src/humanize/number.py
  line: 198
  column: 4
  find: "if ndigits is not None:"
  replace: "if ndigits is not None and not isinstance(value, int):"
  operator: writer
  anchor: c79ba455fe26
  source: writer
  why: Integers are not padded to ndigits decimal places.
  witness: |
    from humanize.number import intcomma


    def test_int_ignores_ndigits():
        assert intcomma(1234, 2) == "1,234.00"
  held: c192fa14bf
- id: small-not-localised-c5102a5900
  file: src/humanize/number.py
  line: 202
  column: 4
  find: "if thousands_sep != \",\" or decimal_sep != \".\":"
  replace: "if \",\" in result and (thousands_sep != \",\" or decimal_sep != \".\"):"
  operator: writer
  anchor: e64933dd7354
  source: writer
  why: Fractional numbers under 1000 keep the dot in a decimal-comma locale.
  witness: |
    import humanize
    from humanize.number import intcomma


    def test_small_not_localised():
        humanize.activate("de_DE")
        try:
            assert intcomma(12.5) == "12,5"
        finally:
            humanize.deactivate()
  held: 6c56abc5db
- id: float-via-str-725beb23db
  file: src/humanize/number.py
  line: 385
  column: 17
  find: "float(value)"
  replace: "float(str(value))"
  operator: writer
  anchor: 6214ddc66311
  source: writer
  why: Numbers whose text is no float literal, such as Fraction, are echoed unconverted.
  witness: |
    from humanize.number import fractional


    def test_it():
        from fractions import Fraction
        assert fractional(Fraction(7, 2)) == '3 1/2'
  held: 52f6f492d0
- id: comma-stripped-0c95e7a645
  file: src/humanize/number.py
  line: 385
  column: 17
  find: "float(value)"
  replace: "float(value.replace(\",\", \"\") if isinstance(value, str) else value)"
  operator: writer
  anchor: 6214ddc66311
  source: writer
  why: Unconvertible text with commas, such as 1,5, is read as a different number instead of echoed.
  witness: |
    from humanize.number import fractional


    def test_it():
        assert fractional('1,5') == '1,5'
  held: f404beb236
- id: not-finite-string-506c91cb61
  file: src/humanize/number.py
  line: 387
  column: 19
  find: "_format_not_finite(number)"
  replace: "_format_not_finite(value)"
  operator: writer
  anchor: ce669d24972c
  source: writer
  why: Non-finite strings are echoed rather than normalised, as the TypeError is swallowed.
  witness: |
    from humanize.number import fractional


    def test_it():
        assert fractional('-inf') == '-Inf'
  held: 1213c91bc6
- id: fallback-repr-de1c5931f6
  file: src/humanize/number.py
  line: 389
  column: 8
  find: "return str(value)"
  replace: "return value if isinstance(value, str) else repr(value)"
  operator: writer
  anchor: 2bbfdd48c029
  source: writer
  why: Unconvertible objects are shown by repr instead of str.
  witness: |
    from humanize.number import fractional


    def test_it():
        from datetime import date
        assert fractional(date(2020, 1, 2)) == '2020-01-02'
  held: b889f02ed2
- id: rounded-remainder-470eba1a01
  file: src/humanize/number.py
  line: 393
  column: 11
  find: "Fraction(number - whole_number)"
  replace: "Fraction(round(number - whole_number, 5))"
  operator: writer
  anchor: 63d5adecb105
  source: writer
  why: Rounding the remainder first gives the wrong fraction for large denominators.
  witness: |
    from humanize.number import fractional


    def test_it():
        assert fractional(1 / 997) == '1/997'
  held: 03884d7c5b
- id: limit-exclusive-1cb84f69c9
  file: src/humanize/number.py
  line: 393
  column: 43
  find: "limit_denominator(1000)"
  replace: "limit_denominator(999)"
  operator: writer
  anchor: 63d5adecb105
  source: writer
  why: Fractions that need exactly 1000 as denominator are approximated.
  witness: |
    from humanize.number import fractional


    def test_it():
        assert fractional(0.123) == '123/1000'
  held: 972f8f7fca
- id: small-remainder-dropped-cabc4dbe67
  file: src/humanize/number.py
  line: 394
  column: 0
  find: "    numerator = frac.numerator"
  replace: "    if abs(number - whole_number) < 0.001:\n        frac = Fraction(0)\n    numerator = frac.numerator"
  operator: writer
  anchor: 0424760c1f26
  source: writer
  why: Remainders just under a thousandth are dropped rather than rounded to 1/1000.
  witness: |
    from humanize.number import fractional


    def test_it():
        assert fractional(2.001) == '2 1/1000'
  held: 1f24653735
- id: negative-carry-7f82ca6a02
  file: src/humanize/number.py
  line: 401
  column: 18
  find: "whole_number + numerator"
  replace: "whole_number + abs(numerator)"
  operator: writer
  anchor: 1202ee4cb924
  source: writer
  why: A negative number that rounds to the next whole is carried in the wrong direction.
  witness: |
    from humanize.number import fractional


    def test_it():
        assert fractional(-2.9999999) == '-3'
  held: c8b6856946
- id: negative-zero-6855dad0d0
  file: src/humanize/number.py
  line: 401
  column: 18
  find: "whole_number + numerator"
  replace: "number"
  operator: writer
  anchor: 1202ee4cb924
  source: writer
  why: A tiny negative number prints as -0.
  witness: |
    from humanize.number import fractional


    def test_it():
        assert fractional(-0.00001) == '0'
  held: f3756fface
- id: large-mixed-exponent-d95d78c058
  file: src/humanize/number.py
  line: 411
  column: 13
  find: "{whole_number:.0f}"
  replace: "{whole_number:g}"
  operator: writer
  anchor: 59e343da3005
  source: writer
  why: A mixed fraction of a million or more has its whole part in exponent form.
  witness: |
    from humanize.number import fractional


    def test_it():
        assert fractional(1234567.5) == '1234567 1/2'
  held: 2effaddd99
- id: non-finite-string-44c97e4d62
  file: src/humanize/number.py
  line: 448
  column: 8
  find: "value = float(value)\n        if not math.isfinite(value):\n            return _format_not_finite(value)"
  replace: "if not math.isfinite(float(value)):\n            return _format_not_finite(value)\n        value = float(value)"
  operator: writer
  anchor: aef91b86984a
  source: writer
  why: Non-finite values given as strings are echoed rather than shown as NaN, +Inf or -Inf.
  witness: |
    from humanize.number import scientific


    def test_non_finite_string():
        assert scientific('inf') == '+Inf'
  held: ac32a2fd4c
- id: other-numeric-types-538f37c633
  file: src/humanize/number.py
  line: 448
  column: 8
  find: "value = float(value)"
  replace: "from decimal import Decimal\n\n        if not isinstance(value, (int, float, str, Decimal)):\n            return str(value)\n        value = float(value)"
  operator: writer
  anchor: aef91b86984a
  source: writer
  why: Fractions and other objects with __float__ are echoed instead of formatted.
  witness: |
    from fractions import Fraction
    from humanize.number import scientific


    def test_other_numeric_types():
        assert scientific(Fraction(1, 4)) == '2.50 x 10⁻¹'
  held: 6e36d2db68
- id: decimal-zero-c25bb7bb64
  file: src/humanize/number.py
  line: 448
  column: 8
  find: "value = float(value)"
  replace: "from decimal import Decimal\n\n        if not isinstance(value, Decimal) or not value.is_finite():\n            value = float(value)"
  operator: writer
  anchor: aef91b86984a
  source: writer
  why: Decimals are formatted without conversion, so a Decimal zero gets a non-zero exponent.
  witness: |
    from decimal import Decimal
    from humanize.number import scientific


    def test_decimal_zero():
        assert scientific(Decimal('0')) == '0.00 x 10⁰'
  held: 1113246f68
- id: text-lowercased-0c6d802fd1
  file: src/humanize/number.py
  line: 448
  column: 8
  find: "value = float(value)"
  replace: "if isinstance(value, str):\n            value = value.strip().lower()\n        value = float(value)"
  operator: writer
  anchor: aef91b86984a
  source: writer
  why: Non-numeric text comes back lower-cased and stripped instead of unchanged.
  witness: |
    from humanize.number import scientific


    def test_text_lowercased():
        assert scientific('N/A') == 'N/A'
  held: 7ea2b16982
- id: comma-text-parsed-7123436720
  file: src/humanize/number.py
  line: 448
  column: 8
  find: "value = float(value)"
  replace: "value = float(value.replace(\",\", \"\") if isinstance(value, str) else value)"
  operator: writer
  anchor: aef91b86984a
  source: writer
  why: Text with commas such as '1,5' is read as a different number instead of being returned unchanged.
  witness: |
    from humanize.number import scientific


    def test_comma_text_parsed():
        assert scientific('1,5') == '1,5'
  held: 64bd11adbf
- id: ties-half-up-59c6d7ebca
  file: src/humanize/number.py
  line: 454
  column: 4
  find: "n = fmt.format(value)"
  replace: "import decimal\n\n    with decimal.localcontext() as ctx:\n        ctx.rounding = decimal.ROUND_HALF_UP\n        n = fmt.format(decimal.Decimal(value) if value else value)"
  operator: writer
  anchor: 36236efc97fd
  source: writer
  why: Exact ties round away from zero instead of to even.
  witness: |
    from humanize.number import scientific


    def test_ties_half_up():
        assert scientific(1125) == '1.12 x 10³'
  held: 54605836ef
- id: seven-digits-0cf3e18198
  file: src/humanize/number.py
  line: 454
  column: 8
  find: "fmt.format(value)"
  replace: "fmt.format(float(f\"{value:e}\"))"
  operator: writer
  anchor: 36236efc97fd
  source: writer
  why: The value is first cut to seven significant digits, so a higher precision shows wrong digits.
  witness: |
    from humanize.number import scientific


    def test_seven_digits():
        assert scientific(123456789, 8) == '1.23456789 x 10⁸'
  held: 6bc7e95f0e
- id: two-digit-exponent-45809b4e10
  file: src/humanize/number.py
  line: 455
  column: 19
  find: "n.split(\"e\")"
  replace: "n[: n.index(\"e\")], n[n.index(\"e\") + 1 :][:3]"
  operator: writer
  anchor: e535e264784b
  source: writer
  why: The exponent is taken to be a sign and two digits, so a third digit is dropped.
  witness: |
    from humanize.number import scientific


    def test_two_digit_exponent():
        assert scientific(1.5e123) == '1.50 x 10¹²³'
  held: bf5fca3298
- id: no-carry-20b1fbeac5
  file: src/humanize/number.py
  line: 455
  column: 19
  find: "n.split(\"e\")"
  replace: "n.split(\"e\")\n    part2 = f\"{value:.16e}\".split(\"e\")[1]"
  operator: writer
  anchor: e535e264784b
  source: writer
  why: The exponent comes from the unrounded value, so it is one too low when the mantissa rounds up to ten.
  witness: |
    from humanize.number import scientific


    def test_no_carry():
        assert scientific(9999) == '1.00 x 10⁴'
  held: 74f5937280
- id: exponent-trailing-zeros-f072f3bbe8
  file: src/humanize/number.py
  line: 458
  column: 33
  find: "int(part2)"
  replace: "int(part2[0] + (part2[1:].strip(\"0\") or \"0\"))"
  operator: writer
  anchor: 08c8751e8bda
  source: writer
  why: Zeros are stripped from both ends of the exponent, so exponents such as 10 or -20 lose a digit.
  witness: |
    from humanize.number import scientific


    def test_exponent_trailing_zeros():
        assert scientific(3e-20) == '3.00 x 10⁻²⁰'
  held: 34605e190b

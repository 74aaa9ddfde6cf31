# Frozen by `harness mutants`. Commit it, so that every count uses the same mutants.
format: 1
generated:
  operators: mutmut 3.8.1
  code:
  - src/humanize/number.py::fractional
  - src/humanize/number.py::intcomma
  - src/humanize/filesize.py::naturalsize
  - src/humanize/number.py::scientific
  sample: 25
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
  skipped:
  - {file: src/humanize/filesize.py, line: 40, why: annotation, anchor: 1739aa4dbda5}
  - {file: src/humanize/filesize.py, line: 41, why: annotation, anchor: ecebae43ea74}
  - {file: src/humanize/filesize.py, line: 42, why: annotation, anchor: 2e8fa0bd89c1}
  - {file: src/humanize/filesize.py, line: 43, why: annotation, anchor: a00ddebe9858}
  - {file: src/humanize/filesize.py, line: 44, why: annotation, anchor: c4583eb84cc2}
  - {file: src/humanize/filesize.py, line: 98, why: text of an f-string, anchor: 02a46b376627}
  - {file: src/humanize/filesize.py, line: 102, why: call of len, anchor: 9d8c0b564e74}
  - {file: src/humanize/filesize.py, line: 107, why: call of len, anchor: f23235ca3ae2}
  - {file: src/humanize/filesize.py, line: 110, why: annotation, anchor: 71f21a22ba97}
  - {file: src/humanize/number.py, line: 144, why: annotation, anchor: 8c68165b920f}
  - {file: src/humanize/number.py, line: 183, why: call of isinstance, anchor: b5db887ef8f3}
  - {file: src/humanize/number.py, line: 191, why: call of isinstance, anchor: 4f6011fcb0d2}
  - {file: src/humanize/number.py, line: 199, why: text of an f-string, anchor: 4f164a3ab59c}
  - {file: src/humanize/number.py, line: 201, why: text of an f-string, anchor: 2f22f105365c}
  - {file: src/humanize/number.py, line: 343, why: annotation, anchor: f23c6537e4fe}
  - {file: src/humanize/number.py, line: 401, why: text of an f-string, anchor: 1202ee4cb924}
  - {file: src/humanize/number.py, line: 404, why: text of an f-string, anchor: 85098fb58c83}
  - {file: src/humanize/number.py, line: 411, why: text of an f-string, anchor: 59e343da3005}
  - {file: src/humanize/number.py, line: 414, why: annotation, anchor: c5528f89d8ed}
  - {file: src/humanize/number.py, line: 453, why: text of an f-string, anchor: 3fa502e74835}
mutants:
- {id: number-intcomma-1039bf345e, file: src/humanize/number.py, line: 184, column: 34, find: "thousands_sep, ", replace: "", operator: arg-removal, anchor: 9afb4763df55}
- {id: number-intcomma-324520f10a, file: src/humanize/number.py, line: 184, column: 49, find: "\"\"", replace: "None", operator: arg-removal, anchor: 9afb4763df55}
- {id: number-intcomma-f5666ef9da, file: src/humanize/number.py, line: 184, column: 49, find: "\"\"", replace: "\"XXXX\"", operator: string, anchor: 9afb4763df55}
- {id: number-intcomma-fdb1b00d63, file: src/humanize/number.py, line: 184, column: 61, find: "decimal_sep", replace: "None", operator: arg-removal, anchor: 9afb4763df55}
- {id: number-intcomma-d91404be24, file: src/humanize/number.py, line: 184, column: 61, find: "decimal_sep, ", replace: "", operator: arg-removal, anchor: 9afb4763df55}
- {id: number-intcomma-01fcff6e96, file: src/humanize/number.py, line: 184, column: 74, find: "\".\"", replace: "", operator: arg-removal, anchor: 9afb4763df55}
- {id: number-intcomma-066173d1f6, file: src/humanize/number.py, line: 184, column: 74, find: "\".\"", replace: "\"XX.XX\"", operator: string, anchor: 9afb4763df55}
- {id: number-intcomma-909b55d6fc, file: src/humanize/number.py, line: 186, column: 48, find: "value", replace: "None", operator: arg-removal, anchor: 2ccb2eb586f4}
- {id: number-intcomma-1b89a4f2c9, file: src/humanize/number.py, line: 188, column: 24, find: "float(value)", replace: "None", operator: assignment, anchor: 74432988e8f8}
- {id: number-intcomma-52424affe4, file: src/humanize/number.py, line: 188, column: 30, find: "value", replace: "None", operator: arg-removal, anchor: 74432988e8f8}
- {id: number-intcomma-e127b9a2b3, file: src/humanize/number.py, line: 190, column: 28, find: "value", replace: "None", operator: arg-removal, anchor: b54517e38f8b}
- {id: number-intcomma-b721914795, file: src/humanize/number.py, line: 191, column: 13, find: "not ", replace: "", operator: remove-unary-ops, anchor: 4f6011fcb0d2}
- {id: number-intcomma-35bf9a78c8, file: src/humanize/number.py, line: 192, column: 39, find: "value", replace: "None", operator: arg-removal, anchor: f7255a3cadb6}
- {id: number-intcomma-3007ed167d, file: src/humanize/number.py, line: 194, column: 18, find: "value", replace: "None", operator: arg-removal, anchor: fbd834c2645d}
- {id: number-intcomma-89eea5663d, file: src/humanize/number.py, line: 198, column: 18, find: "not ", replace: "", operator: keywords, anchor: c79ba455fe26}
- {id: number-intcomma-5798ff1e00, file: src/humanize/number.py, line: 199, column: 17, find: "f\"{value:,.{ndigits}f}\"", replace: "None", operator: assignment, anchor: 4f164a3ab59c}
- {id: number-intcomma-f6f125cab5, file: src/humanize/number.py, line: 201, column: 17, find: "f\"{value:,}\"", replace: "None", operator: assignment, anchor: 2f22f105365c}
- {id: number-intcomma-319df399ef, file: src/humanize/number.py, line: 202, column: 28, find: "or", replace: "and", operator: swap-op, anchor: e64933dd7354}
- {id: number-intcomma-24d9a3bca7, file: src/humanize/number.py, line: 203, column: 17, find: "result.translate(str.maketrans(\",.\", thousands_sep + decimal_sep))", replace: "None", operator: assignment, anchor: 26e031d0fab4}
- {id: number-intcomma-b28ccb1181, file: src/humanize/number.py, line: 203, column: 34, find: "str.maketrans(\",.\", thousands_sep + decimal_sep)", replace: "None", operator: arg-removal, anchor: 26e031d0fab4}
- {id: number-intcomma-fbdb80a0ca, file: src/humanize/number.py, line: 203, column: 48, find: "\",.\"", replace: "None", operator: arg-removal, anchor: 26e031d0fab4}
- {id: number-intcomma-9a8db0e866, file: src/humanize/number.py, line: 203, column: 48, find: "\",.\"", replace: "\"XX,.XX\"", operator: string, anchor: 26e031d0fab4}
- {id: number-intcomma-2523409565, file: src/humanize/number.py, line: 203, column: 54, find: "thousands_sep + decimal_sep", replace: "None", operator: arg-removal, anchor: 26e031d0fab4}
- {id: number-intcomma-689caf858e, file: src/humanize/number.py, line: 203, column: 54, find: "thousands_sep + decimal_sep", replace: "", operator: arg-removal, anchor: 26e031d0fab4}
- {id: number-intcomma-20e7c69271, file: src/humanize/number.py, line: 203, column: 68, find: "+", replace: "-", operator: swap-op, anchor: 26e031d0fab4}
- {id: number-fractional-19b98915a2, file: src/humanize/number.py, line: 385, column: 17, find: "float(value)", replace: "None", operator: assignment, anchor: 6214ddc66311}
- {id: number-fractional-24c2787b9d, file: src/humanize/number.py, line: 385, column: 23, find: "value", replace: "None", operator: arg-removal, anchor: 6214ddc66311}
- {id: number-fractional-5eec6f476e, file: src/humanize/number.py, line: 386, column: 11, find: "not ", replace: "", operator: remove-unary-ops, anchor: f769e0efb0ac}
- {id: number-fractional-6eb4caa302, file: src/humanize/number.py, line: 386, column: 29, find: "number", replace: "None", operator: arg-removal, anchor: f769e0efb0ac}
- {id: number-fractional-a2704ec3ac, file: src/humanize/number.py, line: 387, column: 38, find: "number", replace: "None", operator: arg-removal, anchor: ce669d24972c}
- {id: number-fractional-729cce2f6e, file: src/humanize/number.py, line: 389, column: 19, find: "value", replace: "None", operator: arg-removal, anchor: 2bbfdd48c029}
- {id: number-fractional-5c87f79084, file: src/humanize/number.py, line: 392, column: 19, find: "int(number)", replace: "None", operator: assignment, anchor: 0c830fba9b92}
- {id: number-fractional-37629b8dae, file: src/humanize/number.py, line: 392, column: 23, find: "number", replace: "None", operator: arg-removal, anchor: 0c830fba9b92}
- {id: number-fractional-e116952b37, file: src/humanize/number.py, line: 393, column: 11, find: "Fraction(number - whole_number).limit_denominator(1000)", replace: "None", operator: assignment, anchor: 63d5adecb105}
- {id: number-fractional-d387337a2b, file: src/humanize/number.py, line: 393, column: 20, find: "number - whole_number", replace: "None", operator: arg-removal, anchor: 63d5adecb105}
- {id: number-fractional-e1b554e216, file: src/humanize/number.py, line: 393, column: 27, find: "-", replace: "+", operator: swap-op, anchor: 63d5adecb105}
- {id: number-fractional-05adb3056a, file: src/humanize/number.py, line: 393, column: 61, find: "1000", replace: "None", operator: arg-removal, anchor: 63d5adecb105}
- {id: number-fractional-9f74bcd578, file: src/humanize/number.py, line: 393, column: 61, find: "1000", replace: "1001", operator: number, anchor: 63d5adecb105}
- {id: number-fractional-958f5cc19d, file: src/humanize/number.py, line: 394, column: 16, find: "frac.numerator", replace: "None", operator: assignment, anchor: 0424760c1f26}
- {id: number-fractional-cb9bade7d1, file: src/humanize/number.py, line: 395, column: 18, find: "frac.denominator", replace: "None", operator: assignment, anchor: 662b202b01ed}
- {id: number-fractional-d9dd01a04b, file: src/humanize/number.py, line: 396, column: 19, find: "==", replace: "!=", operator: swap-op, anchor: 583a212f7923}
- {id: number-fractional-9e106ee6f9, file: src/humanize/number.py, line: 396, column: 22, find: "1", replace: "2", operator: number, anchor: 583a212f7923}
- {id: number-fractional-5e308533b7, file: src/humanize/number.py, line: 401, column: 31, find: "+", replace: "-", operator: swap-op, anchor: 1202ee4cb924}
- {id: number-fractional-d6907be492, file: src/humanize/number.py, line: 403, column: 7, find: "not ", replace: "", operator: remove-unary-ops, anchor: 5b00c679b29e}
- {id: number-fractional-184afe27de, file: src/humanize/number.py, line: 411, column: 37, find: "numerator", replace: "None", operator: arg-removal, anchor: 59e343da3005}
- {id: number-scientific-594b323fdb, file: src/humanize/number.py, line: 414, column: 55, find: "2", replace: "3", operator: number, anchor: c5528f89d8ed}
- {id: number-scientific-51bc31eccf, file: src/humanize/number.py, line: 448, column: 16, find: "float(value)", replace: "None", operator: assignment, anchor: aef91b86984a}
- {id: number-scientific-8e0e652f86, file: src/humanize/number.py, line: 448, column: 22, find: "value", replace: "None", operator: arg-removal, anchor: aef91b86984a}
- {id: number-scientific-2be7a22e7d, file: src/humanize/number.py, line: 449, column: 11, find: "not ", replace: "", operator: remove-unary-ops, anchor: 0deb3ca92434}
- {id: number-scientific-f56645e62a, file: src/humanize/number.py, line: 449, column: 29, find: "value", replace: "None", operator: arg-removal, anchor: 0deb3ca92434}
- {id: number-scientific-3d40f7548c, file: src/humanize/number.py, line: 450, column: 38, find: "value", replace: "None", operator: arg-removal, anchor: b4a33be56b39}
- {id: number-scientific-5264d4033b, file: src/humanize/number.py, line: 452, column: 19, find: "value", replace: "None", operator: arg-removal, anchor: ea1b5851a47b}
- {id: number-scientific-4013ec9f7b, file: src/humanize/number.py, line: 453, column: 10, find: "f\"{{:.{int(precision)}e}}\"", replace: "None", operator: assignment, anchor: 3fa502e74835}
- {id: number-scientific-484d830efa, file: src/humanize/number.py, line: 453, column: 21, find: "precision", replace: "None", operator: arg-removal, anchor: 3fa502e74835}
- {id: number-scientific-831c2602e4, file: src/humanize/number.py, line: 454, column: 8, find: "fmt.format(value)", replace: "None", operator: assignment, anchor: 36236efc97fd}
- {id: number-scientific-1e1907881c, file: src/humanize/number.py, line: 454, column: 19, find: "value", replace: "None", operator: arg-removal, anchor: 36236efc97fd}
- {id: number-scientific-addc24884e, file: src/humanize/number.py, line: 455, column: 19, find: "n.split(\"e\")", replace: "None", operator: assignment, anchor: e535e264784b}
- {id: number-scientific-2ecffae56d, file: src/humanize/number.py, line: 455, column: 27, find: "\"e\"", replace: "None", operator: arg-removal, anchor: e535e264784b}
- {id: number-scientific-3c9672c917, file: src/humanize/number.py, line: 455, column: 27, find: "\"e\"", replace: "\"XXeXX\"", operator: string, anchor: e535e264784b}
- {id: number-scientific-c7de24a879, file: src/humanize/number.py, line: 455, column: 27, find: "\"e\"", replace: "\"E\"", operator: string, anchor: e535e264784b}
- {id: number-scientific-b5db5a7194, file: src/humanize/number.py, line: 458, column: 17, find: "+", replace: "-", operator: swap-op, anchor: 08c8751e8bda}
- {id: number-scientific-8e6baf3494, file: src/humanize/number.py, line: 458, column: 19, find: "\" x 10\"", replace: "\"XX x 10XX\"", operator: string, anchor: 08c8751e8bda}
- {id: number-scientific-6c3b0acb02, file: src/humanize/number.py, line: 458, column: 19, find: "\" x 10\"", replace: "\" X 10\"", operator: string, anchor: 08c8751e8bda}
- {id: number-scientific-7894ec571d, file: src/humanize/number.py, line: 458, column: 27, find: "+", replace: "-", operator: swap-op, anchor: 08c8751e8bda}
- {id: number-scientific-497b0aeeab, file: src/humanize/number.py, line: 458, column: 33, find: "int(part2)", replace: "None", operator: arg-removal, anchor: 08c8751e8bda}
- {id: number-scientific-ebcdcc6df1, file: src/humanize/number.py, line: 458, column: 37, find: "part2", replace: "None", operator: arg-removal, anchor: 08c8751e8bda}
- {id: number-scientific-7b32a4ab21, file: src/humanize/number.py, line: 458, column: 55, find: "_SUPERSCRIPT_TRANS", replace: "None", operator: arg-removal, anchor: 08c8751e8bda}
- {id: filesize-naturalsize-a8a73b175a, file: src/humanize/filesize.py, line: 42, column: 16, find: "False", replace: "True", operator: name, anchor: 2e8fa0bd89c1}
- {id: filesize-naturalsize-70cf808028, file: src/humanize/filesize.py, line: 88, column: 17, find: "suffixes[\"decimal\"]", replace: "None", operator: assignment, anchor: c023d84247bb}
- {id: filesize-naturalsize-902dc3bbb9, file: src/humanize/filesize.py, line: 88, column: 26, find: "\"decimal\"", replace: "\"DECIMAL\"", operator: string, anchor: c023d84247bb}
- {id: filesize-naturalsize-7570faae90, file: src/humanize/filesize.py, line: 90, column: 24, find: "or", replace: "and", operator: swap-op, anchor: 79d00da96717}
- {id: filesize-naturalsize-6f094ffddb, file: src/humanize/filesize.py, line: 90, column: 34, find: " ", replace: " or True ", operator: if-exp, anchor: 79d00da96717}
- {id: filesize-naturalsize-715317a9fc, file: src/humanize/filesize.py, line: 90, column: 40, find: "1000", replace: "1001", operator: number, anchor: 79d00da96717}
- {id: filesize-naturalsize-8d4bcb0f9c, file: src/humanize/filesize.py, line: 94, column: 20, find: "1", replace: "2", operator: number, anchor: 6e9b5cfbda0c}
- {id: filesize-naturalsize-ca67cd50c0, file: src/humanize/filesize.py, line: 95, column: 28, find: "%", replace: "/", operator: swap-op, anchor: a4af9cda9961}
- {id: filesize-naturalsize-cfe95f244b, file: src/humanize/filesize.py, line: 95, column: 34, find: "bytes_", replace: "None", operator: arg-removal, anchor: a4af9cda9961}
- {id: filesize-naturalsize-5bff677c1a, file: src/humanize/filesize.py, line: 97, column: 17, find: "<", replace: "<=", operator: swap-op, anchor: 870ac1e4bd29}
- {id: filesize-naturalsize-bf900ecb98, file: src/humanize/filesize.py, line: 98, column: 36, find: "gnu", replace: "(gnu) and False", operator: if-exp, anchor: 02a46b376627}
- {id: filesize-naturalsize-68d7227006, file: src/humanize/filesize.py, line: 98, column: 47, find: "\"%d Bytes\"", replace: "\"XX%d BytesXX\"", operator: string, anchor: 02a46b376627}
- {id: filesize-naturalsize-c8565b8ff7, file: src/humanize/filesize.py, line: 102, column: 14, find: "min(log(abs_bytes, base), len(suffix))", replace: "None", operator: arg-removal, anchor: 9d8c0b564e74}
- {id: filesize-naturalsize-4c95f15bda, file: src/humanize/filesize.py, line: 102, column: 22, find: "abs_bytes", replace: "None", operator: arg-removal, anchor: 9d8c0b564e74}
- {id: filesize-naturalsize-5e8a314b92, file: src/humanize/filesize.py, line: 102, column: 40, find: "len(suffix)", replace: "", operator: arg-removal, anchor: 9d8c0b564e74}
- {id: filesize-naturalsize-c086ec6524, file: src/humanize/filesize.py, line: 107, column: 39, find: "format % (abs_bytes / (base**exp))", replace: "None", operator: arg-removal, anchor: f23235ca3ae2}
- {id: filesize-naturalsize-4d7e4d5d9c, file: src/humanize/filesize.py, line: 107, column: 66, find: "**", replace: " * ", operator: swap-op, anchor: f23235ca3ae2}
- {id: filesize-naturalsize-6acaf70b59, file: src/humanize/filesize.py, line: 108, column: 12, find: "+=", replace: "-=", operator: swap-op, anchor: bfa1e4b10fa4}
- {id: filesize-naturalsize-a581a8e66b, file: src/humanize/filesize.py, line: 109, column: 12, find: "\"\" if gnu else \" \"", replace: "None", operator: assignment, anchor: de11e9a10530}
- {id: filesize-naturalsize-bd69acd747, file: src/humanize/filesize.py, line: 109, column: 12, find: "\"\"", replace: "\"XXXX\"", operator: string, anchor: de11e9a10530}
- {id: filesize-naturalsize-6bfb6bc30a, file: src/humanize/filesize.py, line: 110, column: 39, find: "**", replace: " * ", operator: swap-op, anchor: 71f21a22ba97}
- {id: filesize-naturalsize-95ab32bab2, file: src/humanize/filesize.py, line: 110, column: 55, find: "+", replace: "-", operator: swap-op, anchor: 71f21a22ba97}
- {id: filesize-naturalsize-7602aa769f, file: src/humanize/filesize.py, line: 110, column: 59, find: "suffix[exp - 1]", replace: "None", operator: arg-removal, anchor: 71f21a22ba97}
- {id: filesize-naturalsize-5bd86e42e5, file: src/humanize/filesize.py, line: 110, column: 70, find: "-", replace: "+", operator: swap-op, anchor: 71f21a22ba97}
- {id: filesize-naturalsize-304fee68c2, file: src/humanize/filesize.py, line: 110, column: 72, find: "1", replace: "2", operator: number, anchor: 71f21a22ba97}

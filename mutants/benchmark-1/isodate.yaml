# Frozen by `harness mutants`. Commit it, so that every count uses the same mutants.
format: 1
generated:
  operators: mutmut 3.8.1
  code:
  - src/isodate/isodates.py::parse_date
  - src/isodate/isoduration.py::parse_duration
  - src/isodate/isotime.py::parse_time
  sample: 25
  seed: 1
  exclude:
  - logging
  - messages
  left_out:
    src/isodate/isodates.py::parse_date: 3
    src/isodate/isoduration.py::parse_duration: 6
    src/isodate/isotime.py::parse_time: 3
  targets:
    src/isodate/isodates.py::parse_date:
      src/isodate/isodates.py: 0a1dd108c6f1ecfe
    src/isodate/isoduration.py::parse_duration:
      src/isodate/isoduration.py: ce95b86f12e00049
    src/isodate/isotime.py::parse_time:
      src/isodate/isotime.py: 8f9a89cfaef5add6
  skipped:
  - {file: src/isodate/isoduration.py, line: 59, why: call of isinstance, anchor: c0bc2402a4a3}
mutants:
- {id: isodates-parse_date-af57c69c76, file: src/isodate/isodates.py, line: 154, column: 21, find: "4", replace: "5", operator: number, anchor: 5b77c9c4ec8e}
- {id: isodates-parse_date-9b82b4ae70, file: src/isodate/isodates.py, line: 163, column: 38, find: "\"-\"", replace: "\"XX-XX\"", operator: string, anchor: 15897c7941eb}
- {id: isodates-parse_date-940d5247b0, file: src/isodate/isodates.py, line: 163, column: 47, find: "1", replace: "2", operator: number, anchor: 15897c7941eb}
- {id: isodates-parse_date-374ad5b7a9, file: src/isodate/isodates.py, line: 166, column: 57, find: "+", replace: "-", operator: swap-op, anchor: 9b461b273c26}
- {id: isodates-parse_date-4103927337, file: src/isodate/isodates.py, line: 166, column: 59, find: "1", replace: "2", operator: number, anchor: 9b461b273c26}
- {id: isodates-parse_date-5f78810027, file: src/isodate/isodates.py, line: 166, column: 63, find: "defaultmonth", replace: "None", operator: arg-removal, anchor: 9b461b273c26}
- {id: isodates-parse_date-169a44ce0e, file: src/isodate/isodates.py, line: 168, column: 23, find: "not ", replace: "", operator: keywords, anchor: 76043f230730}
- {id: isodates-parse_date-beac31ba4b, file: src/isodate/isodates.py, line: 169, column: 27, find: "sign * int(groups[\"year\"])", replace: "None", operator: arg-removal, anchor: 5ef2ff5dcff4}
- {id: isodates-parse_date-64868e20ca, file: src/isodate/isodates.py, line: 169, column: 38, find: "groups[\"year\"]", replace: "None", operator: arg-removal, anchor: 5ef2ff5dcff4}
- {id: isodates-parse_date-4ec8aa175d, file: src/isodate/isodates.py, line: 169, column: 45, find: "\"year\"", replace: "\"YEAR\"", operator: string, anchor: 5ef2ff5dcff4}
- {id: isodates-parse_date-25fc86de41, file: src/isodate/isodates.py, line: 169, column: 55, find: "1", replace: "2", operator: number, anchor: 5ef2ff5dcff4}
- {id: isodates-parse_date-bd616616c6, file: src/isodate/isodates.py, line: 170, column: 19, find: "\"week\"", replace: "\"XXweekXX\"", operator: string, anchor: 133d52204c02}
- {id: isodates-parse_date-aa6946429d, file: src/isodate/isodates.py, line: 173, column: 35, find: "groups[\"day\"] or 1", replace: "None", operator: arg-removal, anchor: 76f5256d8bb3}
- {id: isodates-parse_date-d46c9000af, file: src/isodate/isodates.py, line: 173, column: 42, find: "\"day\"", replace: "\"DAY\"", operator: string, anchor: 76f5256d8bb3}
- {id: isodates-parse_date-f7bf3540cb, file: src/isodate/isodates.py, line: 178, column: 41, find: "\"week\"", replace: "\"WEEK\"", operator: string, anchor: 07b99c33f0b2}
- {id: isodates-parse_date-66ab50d7e9, file: src/isodate/isodates.py, line: 178, column: 50, find: "-", replace: "+", operator: swap-op, anchor: 07b99c33f0b2}
- {id: isodates-parse_date-71ae9ad0cd, file: src/isodate/isodates.py, line: 179, column: 28, find: "=-isotuple[2] + days", replace: "=None", operator: arg-removal, anchor: 3c3ac2b6d14a}
- {id: isodates-parse_date-22c6e03150, file: src/isodate/isodates.py, line: 179, column: 29, find: "-", replace: "+", operator: swap-op, anchor: 3c3ac2b6d14a}
- {id: isodates-parse_date-658304025f, file: src/isodate/isodates.py, line: 179, column: 42, find: "+", replace: "-", operator: swap-op, anchor: 3c3ac2b6d14a}
- {id: isodates-parse_date-8a17915400, file: src/isodate/isodates.py, line: 182, column: 31, find: "+", replace: "-", operator: swap-op, anchor: 7acc0224dfcf}
- {id: isodates-parse_date-4c9f639d65, file: src/isodate/isodates.py, line: 182, column: 67, find: "-", replace: "+", operator: swap-op, anchor: 7acc0224dfcf}
- {id: isodates-parse_date-7228a7654a, file: src/isodate/isodates.py, line: 186, column: 15, find: "\"day\"", replace: "\"XXdayXX\"", operator: string, anchor: 40e418848804}
- {id: isodates-parse_date-c8813e42c1, file: src/isodate/isodates.py, line: 186, column: 15, find: "\"day\"", replace: "\"DAY\"", operator: string, anchor: 40e418848804}
- {id: isodates-parse_date-a3a9b9844f, file: src/isodate/isodates.py, line: 191, column: 34, find: "\"year\"", replace: "\"YEAR\"", operator: string, anchor: c88686bfb0cb}
- {id: isodates-parse_date-2c222109ad, file: src/isodate/isodates.py, line: 191, column: 48, find: "groups[\"month\"]", replace: "None", operator: arg-removal, anchor: c88686bfb0cb}
- {id: isoduration-parse_duration-e26ba790ec, file: src/isodate/isoduration.py, line: 60, column: 24, find: "\"Expecting a string %r\"", replace: "\"EXPECTING A STRING %R\"", operator: string, anchor: c8c2743a4eaa}
- {id: isoduration-parse_duration-9c25ddb4d8, file: src/isodate/isoduration.py, line: 62, column: 7, find: "not ", replace: "", operator: remove-unary-ops, anchor: 8c0591bdc331}
- {id: isoduration-parse_duration-30e67de90b, file: src/isodate/isoduration.py, line: 64, column: 33, find: "\"P\"", replace: "\"XXPXX\"", operator: string, anchor: 9e96fc4b9690}
- {id: isoduration-parse_duration-20c8a33d9b, file: src/isodate/isoduration.py, line: 71, column: 20, find: "seconds=durdt.second,\n                    ", replace: "", operator: arg-removal, anchor: b04183ba9c4b}
- {id: isoduration-parse_duration-5eb4f74407, file: src/isodate/isoduration.py, line: 79, column: 20, find: "days=durdt.day,\n                    ", replace: "", operator: arg-removal, anchor: 8a16806ed5ac}
- {id: isoduration-parse_duration-003e381e0b, file: src/isodate/isoduration.py, line: 79, column: 25, find: "durdt.day", replace: "None", operator: arg-removal, anchor: 8a16806ed5ac}
- {id: isoduration-parse_duration-f2d3cfcb8b, file: src/isodate/isoduration.py, line: 84, column: 27, find: "durdt.month", replace: "None", operator: arg-removal, anchor: 9c540696fa2f}
- {id: isoduration-parse_duration-c05e79b231, file: src/isodate/isoduration.py, line: 88, column: 27, find: "\"Unable to parse duration string %r\"", replace: "\"UNABLE TO PARSE DURATION STRING %R\"", operator: string, anchor: 3ca008ec49bd}
- {id: isoduration-parse_duration-14200ca397, file: src/isodate/isoduration.py, line: 92, column: 21, find: " ", replace: " not ", operator: keywords, anchor: b9538c023035}
- {id: isoduration-parse_duration-6fc15f47d4, file: src/isodate/isoduration.py, line: 96, column: 68, find: "\".\"", replace: "", operator: arg-removal, anchor: 2f2ed77fb3e0}
- {id: isoduration-parse_duration-730bdf323c, file: src/isodate/isoduration.py, line: 100, column: 66, find: "\".\"", replace: "None", operator: arg-removal, anchor: cbacd46b53ca}
- {id: isoduration-parse_duration-0987d5fdc9, file: src/isodate/isoduration.py, line: 101, column: 32, find: "and", replace: "or", operator: swap-op, anchor: 906d1f540e74}
- {id: isoduration-parse_duration-612b4f4309, file: src/isodate/isoduration.py, line: 104, column: 18, find: "groups[\"hours\"]", replace: "None", operator: arg-removal, anchor: a3d24796eeb8}
- {id: isoduration-parse_duration-7102f2ca9d, file: src/isodate/isoduration.py, line: 106, column: 27, find: "\"seconds\"", replace: "\"XXsecondsXX\"", operator: string, anchor: 97f4e391a10e}
- {id: isoduration-parse_duration-0dd59b38db, file: src/isodate/isoduration.py, line: 110, column: 28, find: "0", replace: "1", operator: number, anchor: 1750b0aaed79}
- {id: isoduration-parse_duration-1faf61ffd0, file: src/isodate/isoduration.py, line: 113, column: 25, find: "\"years\"", replace: "\"XXyearsXX\"", operator: string, anchor: 007d5a04da04}
- {id: isoduration-parse_duration-b0485b4872, file: src/isodate/isoduration.py, line: 114, column: 12, find: "months=groups[\"months\"],\n            ", replace: "", operator: arg-removal, anchor: 41179f7324ef}
- {id: isoduration-parse_duration-aa73f5a9f5, file: src/isodate/isoduration.py, line: 115, column: 12, find: "days=groups[\"days\"],\n            ", replace: "", operator: arg-removal, anchor: eac6a2fb1388}
- {id: isoduration-parse_duration-28cf934d82, file: src/isodate/isoduration.py, line: 115, column: 24, find: "\"days\"", replace: "\"XXdaysXX\"", operator: string, anchor: eac6a2fb1388}
- {id: isoduration-parse_duration-3b56694131, file: src/isodate/isoduration.py, line: 116, column: 18, find: "groups[\"hours\"]", replace: "None", operator: arg-removal, anchor: f280f668180c}
- {id: isoduration-parse_duration-f079d1dfb8, file: src/isodate/isoduration.py, line: 117, column: 12, find: "minutes=groups[\"minutes\"],\n            ", replace: "", operator: arg-removal, anchor: e4ff3556a5bc}
- {id: isoduration-parse_duration-242b25026b, file: src/isodate/isoduration.py, line: 117, column: 27, find: "\"minutes\"", replace: "\"MINUTES\"", operator: string, anchor: e4ff3556a5bc}
- {id: isoduration-parse_duration-8e3b51da0f, file: src/isodate/isoduration.py, line: 118, column: 20, find: "groups[\"seconds\"]", replace: "None", operator: arg-removal, anchor: 1eb45ba060eb}
- {id: isoduration-parse_duration-3067c68684, file: src/isodate/isoduration.py, line: 119, column: 25, find: "\"weeks\"", replace: "\"XXweeksXX\"", operator: string, anchor: 56e9cc5f3962}
- {id: isoduration-parse_duration-717d04618d, file: src/isodate/isoduration.py, line: 121, column: 26, find: "==", replace: "!=", operator: swap-op, anchor: dd9690c8abc4}
- {id: isotime-parse_time-c3229c6c82, file: src/isodate/isotime.py, line: 95, column: 21, find: "match.groupdict()", replace: "None", operator: assignment, anchor: bcdbb50bb059}
- {id: isotime-parse_time-f0675674d4, file: src/isodate/isotime.py, line: 100, column: 23, find: "\"tzname\"", replace: "\"XXtznameXX\"", operator: string, anchor: 078c8bdc42fc}
- {id: isotime-parse_time-67abffcb97, file: src/isodate/isotime.py, line: 102, column: 20, find: "groups[\"tzhour\"] or 0", replace: "None", operator: arg-removal, anchor: e03408b7c8fe}
- {id: isotime-parse_time-29cb725b9d, file: src/isodate/isotime.py, line: 102, column: 27, find: "\"tzhour\"", replace: "\"TZHOUR\"", operator: string, anchor: e03408b7c8fe}
- {id: isotime-parse_time-a40b591641, file: src/isodate/isotime.py, line: 103, column: 27, find: "\"tzmin\"", replace: "\"TZMIN\"", operator: string, anchor: 0c8afab1e419}
- {id: isotime-parse_time-4fd4a95ebb, file: src/isodate/isotime.py, line: 105, column: 23, find: " ", replace: " not ", operator: keywords, anchor: e3d5d38ce415}
- {id: isotime-parse_time-f70b8f546b, file: src/isodate/isotime.py, line: 109, column: 59, find: "1e6", replace: "None", operator: arg-removal, anchor: 19ff6d7cd9d8}
- {id: isotime-parse_time-b930584ac5, file: src/isodate/isotime.py, line: 113, column: 24, find: "groups[\"hour\"]", replace: "None", operator: arg-removal, anchor: 0f6337f23bb3}
- {id: isotime-parse_time-a5517e7211, file: src/isodate/isotime.py, line: 114, column: 20, find: "int(groups[\"minute\"])", replace: "None", operator: arg-removal, anchor: 2ff0cf319f26}
- {id: isotime-parse_time-8579724d67, file: src/isodate/isotime.py, line: 115, column: 20, find: "int(second)", replace: "None", operator: arg-removal, anchor: 15cca62783fd}
- {id: isotime-parse_time-373078da84, file: src/isodate/isotime.py, line: 120, column: 25, find: "Decimal(groups[\"minute\"])", replace: "None", operator: assignment, anchor: 74dfe9326264}
- {id: isotime-parse_time-102710a4bf, file: src/isodate/isotime.py, line: 122, column: 20, find: "Decimal(\".000001\")", replace: "None", operator: arg-removal, anchor: 8ff0b2011e7d}
- {id: isotime-parse_time-5ac1c512db, file: src/isodate/isotime.py, line: 122, column: 28, find: "\".000001\"", replace: "None", operator: arg-removal, anchor: 8ff0b2011e7d}
- {id: isotime-parse_time-9891d9be7a, file: src/isodate/isotime.py, line: 124, column: 38, find: "-", replace: "+", operator: swap-op, anchor: 46ed69b5fbc9}
- {id: isotime-parse_time-1c038af077, file: src/isodate/isotime.py, line: 124, column: 59, find: "1e6", replace: "None", operator: arg-removal, anchor: 46ed69b5fbc9}
- {id: isotime-parse_time-524c1c27fd, file: src/isodate/isotime.py, line: 126, column: 31, find: "\"hour\"", replace: "\"HOUR\"", operator: string, anchor: de960201f127}
- {id: isotime-parse_time-3bcd08d1a6, file: src/isodate/isotime.py, line: 127, column: 24, find: "minute),\n                    int(", replace: "", operator: arg-removal, anchor: 2f9d0f8202e5}
- {id: isotime-parse_time-d92a417b6e, file: src/isodate/isotime.py, line: 127, column: 24, find: "minute", replace: "None", operator: arg-removal, anchor: 2f9d0f8202e5}
- {id: isotime-parse_time-1ca959272b, file: src/isodate/isotime.py, line: 130, column: 20, find: "tzinfo,\n                ", replace: "", operator: arg-removal, anchor: 97897646a4bb}
- {id: isotime-parse_time-d20f17d091, file: src/isodate/isotime.py, line: 137, column: 55, find: "1e6", replace: "None", operator: arg-removal, anchor: 7f25fbe28f7e}
- {id: isotime-parse_time-d62a3235a4, file: src/isodate/isotime.py, line: 139, column: 16, find: "int(hour)", replace: "None", operator: arg-removal, anchor: b44b579b6728}
- {id: isotime-parse_time-5ba91747c7, file: src/isodate/isotime.py, line: 140, column: 16, find: "int(minute)", replace: "None", operator: arg-removal, anchor: def29c273f22}
- {id: isotime-parse_time-1952d59504, file: src/isodate/isotime.py, line: 140, column: 20, find: "minute),\n                int(", replace: "", operator: arg-removal, anchor: def29c273f22}
- {id: isotime-parse_time-06d52b70a6, file: src/isodate/isotime.py, line: 141, column: 20, find: "second", replace: "None", operator: arg-removal, anchor: baebec675f89}
- {id: isotime-parse_time-2e3e185d27, file: src/isodate/isotime.py, line: 142, column: 20, find: "microsecond.to_integral()", replace: "None", operator: arg-removal, anchor: 99caa0cd6d5b}

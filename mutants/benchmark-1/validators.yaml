# Frozen by `harness mutants`. Commit it, so that every count uses the same mutants.
format: 1
generated:
  operators: mutmut 3.8.1
  code:
  - src/validators/country.py::country_code
  - src/validators/cron.py::cron
  - src/validators/i18n/ru.py::ru_inn
  - src/validators/url.py::url
  sample: 25
  seed: 1
  exclude:
  - logging
  - messages
  left_out:
    src/validators/country.py::country_code: 0
    src/validators/cron.py::cron: 4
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
  skipped:
  - {file: src/validators/country.py, line: 266, why: decorator, anchor: 64b123a0208a}
  - {file: src/validators/country.py, line: 267, why: annotation, anchor: 581119ddebc9}
  - {file: src/validators/country.py, line: 302, why: call of len, anchor: 30bec1a756eb}
  - {file: src/validators/cron.py, line: 37, why: decorator, anchor: f4ed03d54e7a}
  - {file: src/validators/cron.py, line: 38, why: annotation, anchor: ff0b16e87191}
  - {file: src/validators/i18n/ru.py, line: 6, why: decorator, anchor: 7d1ebaf431c8}
  - {file: src/validators/i18n/ru.py, line: 7, why: annotation, anchor: 1be23088487f}
  - {file: src/validators/i18n/ru.py, line: 39, why: call of len, anchor: 33ae7769a194}
  - {file: src/validators/i18n/ru.py, line: 48, why: call of len, anchor: b5af71d1256a}
  - {file: src/validators/url.py, line: 164, why: decorator, anchor: 599e7a3d1edf}
  - {file: src/validators/url.py, line: 166, why: annotation, anchor: f809fbf3bb93}
  - {file: src/validators/url.py, line: 169, why: annotation, anchor: 25c3ece7dad8}
  - {file: src/validators/url.py, line: 170, why: annotation, anchor: c815560b0932}
  - {file: src/validators/url.py, line: 171, why: annotation, anchor: 89623e60a016}
  - {file: src/validators/url.py, line: 172, why: annotation, anchor: b0adae8ff145}
  - {file: src/validators/url.py, line: 173, why: annotation, anchor: 6dc9f951ea55}
  - {file: src/validators/url.py, line: 174, why: annotation, anchor: 1e0c9caad4f1}
  - {file: src/validators/url.py, line: 175, why: annotation, anchor: 6a251ef8e92a}
  - {file: src/validators/url.py, line: 176, why: annotation, anchor: 9958f96f85cc}
  - {file: src/validators/url.py, line: 177, why: annotation, anchor: 15f804e27e48}
  - {file: src/validators/url.py, line: 178, why: annotation, anchor: d1425eb7dc65}
mutants:
- {id: country-country_code-48457e1033, file: src/validators/country.py, line: 267, column: 53, find: "\"auto\"", replace: "\"XXautoXX\"", operator: string, anchor: 581119ddebc9}
- {id: country-country_code-7e24f6ff47, file: src/validators/country.py, line: 267, column: 81, find: "False", replace: "True", operator: name, anchor: 581119ddebc9}
- {id: country-country_code-b4c84f159e, file: src/validators/country.py, line: 300, column: 15, find: "False", replace: "True", operator: name, anchor: e898d9fa7c99}
- {id: country-country_code-85757a6375, file: src/validators/country.py, line: 302, column: 12, find: "1", replace: "2", operator: number, anchor: 30bec1a756eb}
- {id: country-country_code-e47d28b595, file: src/validators/country.py, line: 302, column: 14, find: "<", replace: "<=", operator: swap-op, anchor: 30bec1a756eb}
- {id: country-country_code-d51370e9cf, file: src/validators/country.py, line: 302, column: 29, find: "4", replace: "5", operator: number, anchor: 30bec1a756eb}
- {id: country-country_code-a7773915ac, file: src/validators/country.py, line: 305, column: 18, find: "==", replace: "!=", operator: swap-op, anchor: 7c85b52e359e}
- {id: country-country_code-834894b851, file: src/validators/country.py, line: 305, column: 21, find: "\"auto\"", replace: "\"XXautoXX\"", operator: string, anchor: 7c85b52e359e}
- {id: country-country_code-c093ff4370, file: src/validators/country.py, line: 305, column: 73, find: "\"invalid\"", replace: "\"XXinvalidXX\"", operator: string, anchor: 7c85b52e359e}
- {id: country-country_code-f41eef089b, file: src/validators/country.py, line: 308, column: 18, find: "==", replace: "!=", operator: swap-op, anchor: ae3d957973f0}
- {id: country-country_code-1eb5098dea, file: src/validators/country.py, line: 308, column: 21, find: "\"alpha2\"", replace: "\"ALPHA2\"", operator: string, anchor: ae3d957973f0}
- {id: country-country_code-79f6154d67, file: src/validators/country.py, line: 310, column: 18, find: "upper", replace: "lower", operator: symmetric-string-methods-swap, anchor: ca18d84966a0}
- {id: country-country_code-c199df1e36, file: src/validators/country.py, line: 311, column: 15, find: "ignore_case", replace: "(ignore_case) and False", operator: if-exp, anchor: 209a54ffbf22}
- {id: country-country_code-af34ceae6f, file: src/validators/country.py, line: 312, column: 22, find: " ", replace: " not ", operator: keywords, anchor: 9aa983aa4073}
- {id: country-country_code-4fdab57f1f, file: src/validators/country.py, line: 312, column: 30, find: "_alpha3_to_alpha2.values()", replace: "None", operator: arg-removal, anchor: 9aa983aa4073}
- {id: country-country_code-dded3b606d, file: src/validators/country.py, line: 314, column: 18, find: "==", replace: "!=", operator: swap-op, anchor: 15db0d6b3855}
- {id: country-country_code-98000c8692, file: src/validators/country.py, line: 315, column: 21, find: "upper", replace: "lower", operator: symmetric-string-methods-swap, anchor: 33269a5e2f77}
- {id: country-country_code-b76dff2a17, file: src/validators/country.py, line: 315, column: 53, find: "ignore_case", replace: "(ignore_case) and False", operator: if-exp, anchor: 33269a5e2f77}
- {id: country-country_code-5b3b4c0d8c, file: src/validators/country.py, line: 315, column: 75, find: " ", replace: " not ", operator: keywords, anchor: 33269a5e2f77}
- {id: country-country_code-2f897e1f00, file: src/validators/country.py, line: 317, column: 16, find: " ", replace: " not ", operator: keywords, anchor: 3a5da5e68145}
- {id: country-country_code-60473b558b, file: src/validators/country.py, line: 317, column: 32, find: "iso_format == \"numeric\"", replace: "(iso_format == \"numeric\") or True", operator: if-exp, anchor: 3a5da5e68145}
- {id: country-country_code-cc710881c3, file: src/validators/country.py, line: 317, column: 43, find: "==", replace: "!=", operator: swap-op, anchor: 3a5da5e68145}
- {id: country-country_code-d1ff0e074f, file: src/validators/country.py, line: 317, column: 46, find: "\"numeric\"", replace: "\"XXnumericXX\"", operator: string, anchor: 3a5da5e68145}
- {id: country-country_code-c59e1e5131, file: src/validators/country.py, line: 317, column: 46, find: "\"numeric\"", replace: "\"NUMERIC\"", operator: string, anchor: 3a5da5e68145}
- {id: country-country_code-f8f289db64, file: src/validators/country.py, line: 317, column: 61, find: "False", replace: "True", operator: name, anchor: 3a5da5e68145}
- {id: cron-cron-fc6796d843, file: src/validators/cron.py, line: 56, column: 15, find: "False", replace: "True", operator: name, anchor: 969da5aa28f0}
- {id: cron-cron-d9f7a4785d, file: src/validators/cron.py, line: 59, column: 49, find: "value.strip().split()", replace: "None", operator: assignment, anchor: cd31ea3a41f1}
- {id: cron-cron-229c3f86c4, file: src/validators/cron.py, line: 63, column: 36, find: "minutes, ", replace: "", operator: arg-removal, anchor: 018f5f1f87c9}
- {id: cron-cron-5c07eeb7bc, file: src/validators/cron.py, line: 63, column: 45, find: "0", replace: "1", operator: number, anchor: 018f5f1f87c9}
- {id: cron-cron-f59c6ca413, file: src/validators/cron.py, line: 64, column: 15, find: "False", replace: "True", operator: name, anchor: e01b3c3ebab3}
- {id: cron-cron-f8de332cdb, file: src/validators/cron.py, line: 65, column: 36, find: "hours", replace: "None", operator: arg-removal, anchor: 1a9f59850d8b}
- {id: cron-cron-aa0e32eff6, file: src/validators/cron.py, line: 65, column: 36, find: "hours, ", replace: "", operator: arg-removal, anchor: 1a9f59850d8b}
- {id: cron-cron-6ad27071ce, file: src/validators/cron.py, line: 65, column: 43, find: "0", replace: "1", operator: number, anchor: 1a9f59850d8b}
- {id: cron-cron-ecc2c00604, file: src/validators/cron.py, line: 65, column: 46, find: "23", replace: "None", operator: arg-removal, anchor: 1a9f59850d8b}
- {id: cron-cron-fa34c153ee, file: src/validators/cron.py, line: 67, column: 7, find: "not ", replace: "", operator: remove-unary-ops, anchor: 8c4da38d9fe5}
- {id: cron-cron-afbd921e67, file: src/validators/cron.py, line: 67, column: 36, find: "days, ", replace: "", operator: arg-removal, anchor: 8c4da38d9fe5}
- {id: cron-cron-c9724850d8, file: src/validators/cron.py, line: 67, column: 45, find: "31", replace: "None", operator: arg-removal, anchor: 8c4da38d9fe5}
- {id: cron-cron-d14a2717e5, file: src/validators/cron.py, line: 67, column: 45, find: "31", replace: "", operator: arg-removal, anchor: 8c4da38d9fe5}
- {id: cron-cron-5dcda2b096, file: src/validators/cron.py, line: 67, column: 45, find: "31", replace: "32", operator: number, anchor: 8c4da38d9fe5}
- {id: cron-cron-0fe29e86fa, file: src/validators/cron.py, line: 69, column: 36, find: "months", replace: "None", operator: arg-removal, anchor: a7601c43f1b4}
- {id: cron-cron-b96682c32c, file: src/validators/cron.py, line: 69, column: 36, find: "months, ", replace: "", operator: arg-removal, anchor: a7601c43f1b4}
- {id: cron-cron-2f75cb86a9, file: src/validators/cron.py, line: 69, column: 44, find: "1", replace: "None", operator: arg-removal, anchor: a7601c43f1b4}
- {id: cron-cron-e14414e1d0, file: src/validators/cron.py, line: 69, column: 44, find: "1", replace: "2", operator: number, anchor: a7601c43f1b4}
- {id: cron-cron-f72cf141ee, file: src/validators/cron.py, line: 71, column: 7, find: "not ", replace: "", operator: remove-unary-ops, anchor: 0170ef8b52ba}
- {id: cron-cron-d63cb5b266, file: src/validators/cron.py, line: 71, column: 36, find: "weekdays", replace: "None", operator: arg-removal, anchor: 0170ef8b52ba}
- {id: cron-cron-346542f40a, file: src/validators/cron.py, line: 71, column: 46, find: "0", replace: "None", operator: arg-removal, anchor: 0170ef8b52ba}
- {id: cron-cron-b7d1ab97ae, file: src/validators/cron.py, line: 71, column: 46, find: "0, ", replace: "", operator: arg-removal, anchor: 0170ef8b52ba}
- {id: cron-cron-b2476c2cb9, file: src/validators/cron.py, line: 71, column: 49, find: "7", replace: "", operator: arg-removal, anchor: 0170ef8b52ba}
- {id: cron-cron-904bea9835, file: src/validators/cron.py, line: 72, column: 15, find: "False", replace: "True", operator: name, anchor: b0cced7750a3}
- {id: cron-cron-bd4a502603, file: src/validators/cron.py, line: 74, column: 11, find: "True", replace: "False", operator: name, anchor: 330ebef25526}
- {id: ru-ru_inn-6ed2f3c42e, file: src/validators/i18n/ru.py, line: 37, column: 26, find: "int", replace: "None", operator: arg-removal, anchor: 16ea38e41a98}
- {id: ru-ru_inn-c2e50b416f, file: src/validators/i18n/ru.py, line: 40, column: 28, find: "2", replace: "3", operator: number, anchor: 708e89d00e93}
- {id: ru-ru_inn-7857ea6424, file: src/validators/i18n/ru.py, line: 40, column: 53, find: "8", replace: "9", operator: number, anchor: 708e89d00e93}
- {id: ru-ru_inn-df168af754, file: src/validators/i18n/ru.py, line: 41, column: 33, find: "[d * w for d, w in zip(digits, weight_coefs)]", replace: "None", operator: arg-removal, anchor: 7fd9c72ddeb3}
- {id: ru-ru_inn-b2064ba9b4, file: src/validators/i18n/ru.py, line: 41, column: 56, find: "digits", replace: "None", operator: arg-removal, anchor: 7fd9c72ddeb3}
- {id: ru-ru_inn-29d5b67274, file: src/validators/i18n/ru.py, line: 43, column: 34, find: "10", replace: "11", operator: number, anchor: 1ac42a419ac6}
- {id: ru-ru_inn-ec689d0374, file: src/validators/i18n/ru.py, line: 45, column: 47, find: "1", replace: "2", operator: number, anchor: e5d54130b30f}
- {id: ru-ru_inn-af9b274df4, file: src/validators/i18n/ru.py, line: 48, column: 25, find: "==", replace: "!=", operator: swap-op, anchor: b5af71d1256a}
- {id: ru-ru_inn-5a953badbf, file: src/validators/i18n/ru.py, line: 48, column: 28, find: "12", replace: "13", operator: number, anchor: b5af71d1256a}
- {id: ru-ru_inn-99ea68f586, file: src/validators/i18n/ru.py, line: 49, column: 29, find: "7", replace: "8", operator: number, anchor: 1358357a2496}
- {id: ru-ru_inn-59c6defb26, file: src/validators/i18n/ru.py, line: 49, column: 38, find: "10", replace: "11", operator: number, anchor: 1358357a2496}
- {id: ru-ru_inn-4c4986df01, file: src/validators/i18n/ru.py, line: 49, column: 42, find: "3", replace: "4", operator: number, anchor: 1358357a2496}
- {id: ru-ru_inn-43c28987b0, file: src/validators/i18n/ru.py, line: 49, column: 45, find: "5", replace: "6", operator: number, anchor: 1358357a2496}
- {id: ru-ru_inn-2a66c47437, file: src/validators/i18n/ru.py, line: 49, column: 54, find: "6", replace: "7", operator: number, anchor: 1358357a2496}
- {id: ru-ru_inn-0ba0781c91, file: src/validators/i18n/ru.py, line: 50, column: 65, find: "weight_coefs1", replace: "None", operator: arg-removal, anchor: 52fa83bb4ca0}
- {id: ru-ru_inn-fc17fc697f, file: src/validators/i18n/ru.py, line: 51, column: 29, find: "3", replace: "4", operator: number, anchor: e8a45bb12fc7}
- {id: ru-ru_inn-5ccb2ac8bb, file: src/validators/i18n/ru.py, line: 51, column: 38, find: "4", replace: "5", operator: number, anchor: e8a45bb12fc7}
- {id: ru-ru_inn-17f64ae610, file: src/validators/i18n/ru.py, line: 51, column: 41, find: "10", replace: "11", operator: number, anchor: e8a45bb12fc7}
- {id: ru-ru_inn-c6aa78ccfc, file: src/validators/i18n/ru.py, line: 51, column: 45, find: "3", replace: "4", operator: number, anchor: e8a45bb12fc7}
- {id: ru-ru_inn-99b1057645, file: src/validators/i18n/ru.py, line: 51, column: 57, find: "6", replace: "7", operator: number, anchor: e8a45bb12fc7}
- {id: ru-ru_inn-5145ee69d0, file: src/validators/i18n/ru.py, line: 52, column: 82, find: "%", replace: "/", operator: swap-op, anchor: b308b90e4197}
- {id: ru-ru_inn-822b553ef1, file: src/validators/i18n/ru.py, line: 54, column: 49, find: "-", replace: "+", operator: swap-op, anchor: d930cc4679ba}
- {id: ru-ru_inn-e9d257374b, file: src/validators/i18n/ru.py, line: 55, column: 37, find: "9", replace: "10", operator: number, anchor: c922d8409899}
- {id: ru-ru_inn-f2f3dc7001, file: src/validators/i18n/ru.py, line: 56, column: 78, find: "==", replace: "!=", operator: swap-op, anchor: 1a0624758a7a}
- {id: ru-ru_inn-6d8e294b45, file: src/validators/i18n/ru.py, line: 61, column: 19, find: "False", replace: "True", operator: name, anchor: 0bb8374174c8}
- {id: url-url-4befc7e74e, file: src/validators/url.py, line: 169, column: 27, find: "False", replace: "True", operator: name, anchor: 25c3ece7dad8}
- {id: url-url-516bc874da, file: src/validators/url.py, line: 174, column: 25, find: "False", replace: "True", operator: name, anchor: 1e0c9caad4f1}
- {id: url-url-fa55ffb331, file: src/validators/url.py, line: 176, column: 21, find: "False", replace: "True", operator: name, anchor: 9958f96f85cc}
- {id: url-url-d6aeeafa30, file: src/validators/url.py, line: 234, column: 7, find: "not ", replace: "", operator: remove-unary-ops, anchor: da6b61aa01b9}
- {id: url-url-0d108154e9, file: src/validators/url.py, line: 234, column: 31, find: "\"\\s\"", replace: "\"XX\\sXX\"", operator: string, anchor: da6b61aa01b9}
- {id: url-url-4bc0dc00cc, file: src/validators/url.py, line: 234, column: 37, find: "value", replace: "", operator: arg-removal, anchor: da6b61aa01b9}
- {id: url-url-3baae8a5df, file: src/validators/url.py, line: 237, column: 15, find: "False", replace: "True", operator: name, anchor: e47709302bab}
- {id: url-url-207a559997, file: src/validators/url.py, line: 240, column: 57, find: "value", replace: "None", operator: arg-removal, anchor: 96aaa795aa05}
- {id: url-url-19f62bfde3, file: src/validators/url.py, line: 246, column: 27, find: "==", replace: "!=", operator: swap-op, anchor: ec043d12413f}
- {id: url-url-77e7d9d1ef, file: src/validators/url.py, line: 246, column: 37, find: "and", replace: "or", operator: swap-op, anchor: ec043d12413f}
- {id: url-url-3ac7efb64c, file: src/validators/url.py, line: 246, column: 47, find: " ", replace: " not ", operator: keywords, anchor: ec043d12413f}
- {id: url-url-578b54bdf6, file: src/validators/url.py, line: 246, column: 52, find: "\"\"", replace: "\"XXXX\"", operator: string, anchor: ec043d12413f}
- {id: url-url-02c0c6d205, file: src/validators/url.py, line: 246, column: 56, find: "\"localhost\"", replace: "\"XXlocalhostXX\"", operator: string, anchor: ec043d12413f}
- {id: url-url-e5ed7e38ba, file: src/validators/url.py, line: 246, column: 56, find: "\"localhost\"", replace: "\"LOCALHOST\"", operator: string, anchor: ec043d12413f}
- {id: url-url-4722a4c212, file: src/validators/url.py, line: 253, column: 16, find: "netloc", replace: "None", operator: arg-removal, anchor: e6d667b77265}
- {id: url-url-c5964351a1, file: src/validators/url.py, line: 253, column: 16, find: "netloc,\n                ", replace: "", operator: arg-removal, anchor: e6d667b77265}
- {id: url-url-92dea2c80d, file: src/validators/url.py, line: 254, column: 16, find: "skip_ipv6_addr", replace: "None", operator: arg-removal, anchor: 7dabbc32454e}
- {id: url-url-d6da20cb4a, file: src/validators/url.py, line: 255, column: 16, find: "skip_ipv4_addr", replace: "None", operator: arg-removal, anchor: 448076f5b525}
- {id: url-url-6ffe44f887, file: src/validators/url.py, line: 256, column: 16, find: "may_have_port,\n                ", replace: "", operator: arg-removal, anchor: e86e6b10d72a}
- {id: url-url-41cdf95b81, file: src/validators/url.py, line: 257, column: 16, find: "simple_host,\n                ", replace: "", operator: arg-removal, anchor: 4359e5a49375}
- {id: url-url-1f22f1e9cf, file: src/validators/url.py, line: 260, column: 16, find: "rfc_1034", replace: "None", operator: arg-removal, anchor: 83eeee40277a}
- {id: url-url-3b398cdaf0, file: src/validators/url.py, line: 260, column: 16, find: "rfc_1034,\n                ", replace: "", operator: arg-removal, anchor: 83eeee40277a}
- {id: url-url-5305593113, file: src/validators/url.py, line: 263, column: 9, find: "\n        and", replace: " or", operator: swap-op, anchor: d3e5446846d7}
- {id: url-url-3ccdaeb329, file: src/validators/url.py, line: 264, column: 38, find: "query", replace: "None", operator: arg-removal, anchor: 07577ecd7df6}
- {id: url-url-50793ac190, file: src/validators/url.py, line: 264, column: 55, find: "strict_query", replace: "", operator: arg-removal, anchor: 07577ecd7df6}

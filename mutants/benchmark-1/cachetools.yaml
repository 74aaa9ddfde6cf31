# Frozen by `harness mutants`. Commit it, so that every count uses the same mutants.
format: 1
generated:
  operators: mutmut 3.8.1
  code:
  - src/cachetools/__init__.py::Cache
  - src/cachetools/__init__.py::FIFOCache
  - src/cachetools/__init__.py::LFUCache
  - src/cachetools/__init__.py::LRUCache
  sample: 25
  seed: 1
  exclude:
  - logging
  - messages
  left_out:
    src/cachetools/__init__.py::Cache: 12
    src/cachetools/__init__.py::FIFOCache: 2
    src/cachetools/__init__.py::LFUCache: 2
    src/cachetools/__init__.py::LRUCache: 2
  targets:
    src/cachetools/__init__.py::Cache:
      src/cachetools/__init__.py: d2b98396336de9fb
    src/cachetools/__init__.py::FIFOCache:
      src/cachetools/__init__.py: e2b48b73a855450d
    src/cachetools/__init__.py::LFUCache:
      src/cachetools/__init__.py: 672fe403e89b6b32
    src/cachetools/__init__.py::LRUCache:
      src/cachetools/__init__.py: 39d0c8e4c2c4d971
  skipped:
  - {file: src/cachetools/__init__.py, line: 114, why: call of len, anchor: a216f6d8422b}
  - {file: src/cachetools/__init__.py, line: 158, why: decorator, anchor: dbde5e6602c5}
  - {file: src/cachetools/__init__.py, line: 163, why: decorator, anchor: b6aaec9587f7}
  - {file: src/cachetools/__init__.py, line: 168, why: decorator, anchor: c6e7c0dc0856}
  - {file: src/cachetools/__init__.py, line: 181, why: computed default value, anchor: e66484af3444}
  - {file: src/cachetools/__init__.py, line: 188, why: computed default value, anchor: 532a4639236a}
  - {file: src/cachetools/__init__.py, line: 230, why: computed default value, anchor: 7d95cb0be628}
  - {file: src/cachetools/__init__.py, line: 236, why: computed default value, anchor: 1bd0fe01fb0f}
  - {file: src/cachetools/__init__.py, line: 251, why: computed default value, anchor: c357c14d79d4}
  - {file: src/cachetools/__init__.py, line: 280, why: call of len, anchor: 22712a9d3a71}
  - {file: src/cachetools/__init__.py, line: 301, why: computed default value, anchor: d20ddd6cd14e}
  - {file: src/cachetools/__init__.py, line: 309, why: computed default value, anchor: 356f5ddb68da}
  - {file: src/cachetools/__init__.py, line: 313, why: computed default value, anchor: bced4bb78b62}
mutants:
- {id: cachetools-Cache-baa154f6c6, file: src/cachetools/__init__.py, line: 31, column: 15, find: "object()", replace: "None", operator: assignment, anchor: 905912ba18b5}
- {id: cachetools-__init__-b6fd851498, file: src/cachetools/__init__.py, line: 36, column: 21, find: "0", replace: "1", operator: number, anchor: fd0fcfc4bb21}
- {id: cachetools-__init__-8a325a6c81, file: src/cachetools/__init__.py, line: 40, column: 29, find: "not ", replace: "", operator: keywords, anchor: 0948385a1115}
- {id: cachetools-__init__-7380beef13, file: src/cachetools/__init__.py, line: 41, column: 26, find: "{}", replace: "None", operator: assignment, anchor: 8c8016aacb01}
- {id: cachetools-__init__-f3b05451ae, file: src/cachetools/__init__.py, line: 43, column: 26, find: "0", replace: "1", operator: number, anchor: 94cc230d11fd}
- {id: cachetools-__init__-d63b44c2d5, file: src/cachetools/__init__.py, line: 44, column: 25, find: "maxsize", replace: "None", operator: assignment, anchor: 02e4129bb2b7}
- {id: cachetools-__repr__-bdb954f28b, file: src/cachetools/__init__.py, line: 47, column: 49, find: "%", replace: "/", operator: swap-op, anchor: b1f86d730156}
- {id: cachetools-__repr__-bcc76996be, file: src/cachetools/__init__.py, line: 48, column: 17, find: "self", replace: "None", operator: arg-removal, anchor: 77b3ad826e4f}
- {id: cachetools-__getitem__-50293c544b, file: src/cachetools/__init__.py, line: 58, column: 36, find: "key", replace: "None", operator: arg-removal, anchor: bd5b941dc1b6}
- {id: cachetools-__setitem__-5dd785891f, file: src/cachetools/__init__.py, line: 65, column: 23, find: "<", replace: "<=", operator: swap-op, anchor: 144c23e02bd6}
- {id: cachetools-__setitem__-24cac079a2, file: src/cachetools/__init__.py, line: 70, column: 42, find: ">", replace: ">=", operator: swap-op, anchor: 51fa363f3e3e}
- {id: cachetools-__setitem__-76d6b1a219, file: src/cachetools/__init__.py, line: 75, column: 23, find: "self.getsizeof(value)", replace: "None", operator: assignment, anchor: 488bfa2d611d}
- {id: cachetools-__setitem__-f80eb974b8, file: src/cachetools/__init__.py, line: 75, column: 38, find: "value", replace: "None", operator: arg-removal, anchor: 488bfa2d611d}
- {id: cachetools-__setitem__-8ee2c6fe8e, file: src/cachetools/__init__.py, line: 76, column: 24, find: ">", replace: ">=", operator: swap-op, anchor: 248ee1936141}
- {id: cachetools-__setitem__-e19fa8dadf, file: src/cachetools/__init__.py, line: 78, column: 26, find: "0", replace: "1", operator: number, anchor: e87e7addf8a0}
- {id: cachetools-__setitem__-e1bdb2c756, file: src/cachetools/__init__.py, line: 80, column: 19, find: "not ", replace: "", operator: keywords, anchor: d78e2b6e3abc}
- {id: cachetools-__setitem__-cf5080e30f, file: src/cachetools/__init__.py, line: 91, column: 24, find: "itemsize", replace: "None", operator: assignment, anchor: 6b4448d5ba22}
- {id: cachetools-__setitem__-8500907c27, file: src/cachetools/__init__.py, line: 92, column: 28, find: "+=", replace: "-=", operator: swap-op, anchor: e1eb86cf210a}
- {id: cachetools-__delitem__-2cd2769ecc, file: src/cachetools/__init__.py, line: 95, column: 15, find: "self.__size", replace: "None", operator: assignment, anchor: 9c65690408f3}
- {id: cachetools-__delitem__-d5c2a26595, file: src/cachetools/__init__.py, line: 98, column: 28, find: "-=", replace: "=", operator: augmented-assignment, anchor: 798702fcecbd}
- {id: cachetools-__delitem__-ef79c5d0b6, file: src/cachetools/__init__.py, line: 100, column: 23, find: "size.pop(key)", replace: "None", operator: assignment, anchor: ea32dd738c62}
- {id: cachetools-__delitem__-31a5d14f80, file: src/cachetools/__init__.py, line: 100, column: 32, find: "key", replace: "None", operator: arg-removal, anchor: ea32dd738c62}
- {id: cachetools-pop-04fab583a9, file: src/cachetools/__init__.py, line: 132, column: 23, find: " ", replace: " not ", operator: keywords, anchor: b0a9c2aff956}
- {id: cachetools-clear-fd0c9faabb, file: src/cachetools/__init__.py, line: 153, column: 19, find: "not ", replace: "", operator: keywords, anchor: 613496241f18}
- {id: cachetools-clear-fb1471cc0c, file: src/cachetools/__init__.py, line: 156, column: 26, find: "0", replace: "1", operator: number, anchor: 885f0537f705}
- {id: cachetools-__init__-5bba8fe4fd, file: src/cachetools/__init__.py, line: 178, column: 23, find: "self", replace: "None", operator: arg-removal, anchor: 153b7ae816de}
- {id: cachetools-__init__-228106c2de, file: src/cachetools/__init__.py, line: 178, column: 23, find: "self, ", replace: "", operator: arg-removal, anchor: 153b7ae816de}
- {id: cachetools-__init__-a93e585f63, file: src/cachetools/__init__.py, line: 178, column: 29, find: "maxsize", replace: "None", operator: arg-removal, anchor: 153b7ae816de}
- {id: cachetools-__init__-f9d39b9739, file: src/cachetools/__init__.py, line: 178, column: 29, find: "maxsize, ", replace: "", operator: arg-removal, anchor: 153b7ae816de}
- {id: cachetools-__init__-cf8b0c7570, file: src/cachetools/__init__.py, line: 179, column: 23, find: "collections.OrderedDict()", replace: "None", operator: assignment, anchor: 0fa863cead1b}
- {id: cachetools-__setitem__-6c7a126167, file: src/cachetools/__init__.py, line: 182, column: 22, find: "self", replace: "None", operator: arg-removal, anchor: c5274cd1ba34}
- {id: cachetools-__setitem__-21b57786d5, file: src/cachetools/__init__.py, line: 182, column: 33, find: "value", replace: "None", operator: arg-removal, anchor: c5274cd1ba34}
- {id: cachetools-__setitem__-40f0dc9e69, file: src/cachetools/__init__.py, line: 182, column: 33, find: "value", replace: "", operator: arg-removal, anchor: c5274cd1ba34}
- {id: cachetools-__setitem__-fd90ba94c3, file: src/cachetools/__init__.py, line: 183, column: 14, find: " ", replace: " not ", operator: keywords, anchor: 4dd23e1f2766}
- {id: cachetools-__setitem__-f27b823fe0, file: src/cachetools/__init__.py, line: 184, column: 37, find: "key", replace: "None", operator: arg-removal, anchor: 8d97d3ceeda6}
- {id: cachetools-__setitem__-405ec451d2, file: src/cachetools/__init__.py, line: 186, column: 32, find: "None", replace: "\"\"", operator: assignment, anchor: d733ae8be63c}
- {id: cachetools-__delitem__-b0f5218333, file: src/cachetools/__init__.py, line: 189, column: 22, find: "self", replace: "None", operator: arg-removal, anchor: 63d2ebfea41f}
- {id: cachetools-__delitem__-695bdb7e74, file: src/cachetools/__init__.py, line: 189, column: 22, find: "self, ", replace: "", operator: arg-removal, anchor: 63d2ebfea41f}
- {id: cachetools-__delitem__-0efaa5a5b9, file: src/cachetools/__init__.py, line: 189, column: 28, find: "key", replace: "None", operator: arg-removal, anchor: 63d2ebfea41f}
- {id: cachetools-__delitem__-34651721d2, file: src/cachetools/__init__.py, line: 189, column: 28, find: "key", replace: "", operator: arg-removal, anchor: 63d2ebfea41f}
- {id: cachetools-popitem-c249e573c8, file: src/cachetools/__init__.py, line: 195, column: 23, find: "iter(self.__order)", replace: "None", operator: arg-removal, anchor: 479af2fef9eb}
- {id: cachetools-popitem-12c2b372c5, file: src/cachetools/__init__.py, line: 195, column: 28, find: "self.__order", replace: "None", operator: arg-removal, anchor: 479af2fef9eb}
- {id: cachetools-popitem-950b272fcb, file: src/cachetools/__init__.py, line: 197, column: 41, find: "%", replace: "/", operator: swap-op, anchor: c492777245a6}
- {id: cachetools-popitem-ac1455cac7, file: src/cachetools/__init__.py, line: 197, column: 48, find: "self", replace: "None", operator: arg-removal, anchor: c492777245a6}
- {id: cachetools-popitem-45324241a6, file: src/cachetools/__init__.py, line: 199, column: 20, find: "Cache.__getitem__(self, key)", replace: "None", operator: assignment, anchor: 9ba970fd7796}
- {id: cachetools-popitem-7107e303c5, file: src/cachetools/__init__.py, line: 199, column: 38, find: "self", replace: "None", operator: arg-removal, anchor: 9ba970fd7796}
- {id: cachetools-popitem-170a0305a3, file: src/cachetools/__init__.py, line: 199, column: 38, find: "self, ", replace: "", operator: arg-removal, anchor: 9ba970fd7796}
- {id: cachetools-popitem-104337932c, file: src/cachetools/__init__.py, line: 199, column: 44, find: "key", replace: "None", operator: arg-removal, anchor: 9ba970fd7796}
- {id: cachetools-popitem-d3a40bbe84, file: src/cachetools/__init__.py, line: 199, column: 44, find: "key", replace: "", operator: arg-removal, anchor: 9ba970fd7796}
- {id: cachetools-clear-2e85bcb14e, file: src/cachetools/__init__.py, line: 204, column: 20, find: "self", replace: "None", operator: arg-removal, anchor: 913a46c7989e}
- {id: cachetools-_Link-7cbc9f362a, file: src/cachetools/__init__.py, line: 212, column: 38, find: "\"next\"", replace: "\"XXnextXX\"", operator: string, anchor: fcd41ed12b47}
- {id: cachetools-_Link-7041f5e2d9, file: src/cachetools/__init__.py, line: 212, column: 46, find: "\"prev\"", replace: "\"XXprevXX\"", operator: string, anchor: fcd41ed12b47}
- {id: cachetools-_Link-69eb96cfb4, file: src/cachetools/__init__.py, line: 212, column: 46, find: "\"prev\"", replace: "\"PREV\"", operator: string, anchor: fcd41ed12b47}
- {id: cachetools-__init__-de5a9adcd2, file: src/cachetools/__init__.py, line: 215, column: 25, find: "count", replace: "None", operator: assignment, anchor: 357d261605fb}
- {id: cachetools-unlink-70c6f2c6a9, file: src/cachetools/__init__.py, line: 222, column: 24, find: "prev", replace: "None", operator: assignment, anchor: 9cedf56c4010}
- {id: cachetools-__init__-e3219ba7f4, file: src/cachetools/__init__.py, line: 225, column: 38, find: "getsizeof", replace: "", operator: arg-removal, anchor: 2aa102da93b2}
- {id: cachetools-__init__-8c04e25731, file: src/cachetools/__init__.py, line: 228, column: 23, find: "{}", replace: "None", operator: assignment, anchor: 9cecadbf084e}
- {id: cachetools-__setitem__-ee78a4c212, file: src/cachetools/__init__.py, line: 237, column: 22, find: "self", replace: "None", operator: arg-removal, anchor: af8436631ecd}
- {id: cachetools-__setitem__-44bd038264, file: src/cachetools/__init__.py, line: 237, column: 22, find: "self, ", replace: "", operator: arg-removal, anchor: af8436631ecd}
- {id: cachetools-__setitem__-89a5db0a04, file: src/cachetools/__init__.py, line: 237, column: 28, find: "key, ", replace: "", operator: arg-removal, anchor: af8436631ecd}
- {id: cachetools-__setitem__-bffb06c066, file: src/cachetools/__init__.py, line: 245, column: 24, find: "root.next", replace: "None", operator: assignment, anchor: c69991818f5c}
- {id: cachetools-__setitem__-15c46f93da, file: src/cachetools/__init__.py, line: 249, column: 28, find: "link", replace: "None", operator: assignment, anchor: 3072bd3e670d}
- {id: cachetools-__delitem__-537dbc2f30, file: src/cachetools/__init__.py, line: 252, column: 22, find: "self, ", replace: "", operator: arg-removal, anchor: fc38d0362a8e}
- {id: cachetools-__delitem__-4dddc0e976, file: src/cachetools/__init__.py, line: 252, column: 28, find: "key", replace: "None", operator: arg-removal, anchor: fc38d0362a8e}
- {id: cachetools-__delitem__-9ec1bfa346, file: src/cachetools/__init__.py, line: 253, column: 15, find: "self.__links.pop(key)", replace: "None", operator: assignment, anchor: c65c5e8b9903}
- {id: cachetools-__delitem__-c91f2f6c12, file: src/cachetools/__init__.py, line: 255, column: 11, find: "not ", replace: "", operator: remove-unary-ops, anchor: 632fcbe3ead3}
- {id: cachetools-popitem-a40b3b3338, file: src/cachetools/__init__.py, line: 261, column: 15, find: "root.next", replace: "None", operator: assignment, anchor: f1dd336d6b7e}
- {id: cachetools-popitem-826f801fee, file: src/cachetools/__init__.py, line: 263, column: 27, find: "\"%s is empty\"", replace: "\"%S IS EMPTY\"", operator: string, anchor: ebb7a3e9d004}
- {id: cachetools-popitem-e6ae5ed1c9, file: src/cachetools/__init__.py, line: 263, column: 41, find: "%", replace: "/", operator: swap-op, anchor: ebb7a3e9d004}
- {id: cachetools-popitem-fc023a95a3, file: src/cachetools/__init__.py, line: 265, column: 40, find: "key", replace: "None", operator: arg-removal, anchor: 7e10f6616a5c}
- {id: cachetools-clear-8b70c22d19, file: src/cachetools/__init__.py, line: 270, column: 20, find: "self", replace: "None", operator: arg-removal, anchor: 16f1cd54b611}
- {id: cachetools-clear-8a681468ad, file: src/cachetools/__init__.py, line: 272, column: 32, find: "root", replace: "None", operator: assignment, anchor: 1b896c18a8b3}
- {id: cachetools-__touch-c4f93baeef, file: src/cachetools/__init__.py, line: 281, column: 27, find: "+=", replace: "-=", operator: swap-op, anchor: 690cd6a494b8}
- {id: cachetools-__touch-15046c2d16, file: src/cachetools/__init__.py, line: 283, column: 19, find: "LFUCache._Link(link.count + 1)", replace: "None", operator: assignment, anchor: f6dedce04b06}
- {id: cachetools-__touch-766c3a14e5, file: src/cachetools/__init__.py, line: 286, column: 24, find: "link", replace: "None", operator: assignment, anchor: 85524c70cf28}
- {id: cachetools-__init__-32cae1ea8f, file: src/cachetools/__init__.py, line: 298, column: 23, find: "self, ", replace: "", operator: arg-removal, anchor: 586faec35294}
- {id: cachetools-__init__-1e306bf6fc, file: src/cachetools/__init__.py, line: 298, column: 29, find: "maxsize, ", replace: "", operator: arg-removal, anchor: 586faec35294}
- {id: cachetools-__init__-120bcf3a27, file: src/cachetools/__init__.py, line: 298, column: 38, find: "getsizeof", replace: "", operator: arg-removal, anchor: 586faec35294}
- {id: cachetools-__init__-95c0e7d0d6, file: src/cachetools/__init__.py, line: 299, column: 23, find: "collections.OrderedDict()", replace: "None", operator: assignment, anchor: efcbf1c26ec1}
- {id: cachetools-__getitem__-6b05070e13, file: src/cachetools/__init__.py, line: 302, column: 16, find: "cache_getitem(self, key)", replace: "None", operator: assignment, anchor: 08eb6d6909c9}
- {id: cachetools-__getitem__-fec6925828, file: src/cachetools/__init__.py, line: 302, column: 30, find: "self, ", replace: "", operator: arg-removal, anchor: 08eb6d6909c9}
- {id: cachetools-__getitem__-1c0a451755, file: src/cachetools/__init__.py, line: 302, column: 36, find: "key", replace: "None", operator: arg-removal, anchor: 08eb6d6909c9}
- {id: cachetools-__getitem__-287d9843ab, file: src/cachetools/__init__.py, line: 302, column: 36, find: "key", replace: "", operator: arg-removal, anchor: 08eb6d6909c9}
- {id: cachetools-__getitem__-7a0e058004, file: src/cachetools/__init__.py, line: 304, column: 37, find: "key", replace: "None", operator: arg-removal, anchor: 9d62dec5ccd8}
- {id: cachetools-__setitem__-1957ce07ea, file: src/cachetools/__init__.py, line: 310, column: 22, find: "self", replace: "None", operator: arg-removal, anchor: bd7133ac0753}
- {id: cachetools-__setitem__-0895759ce1, file: src/cachetools/__init__.py, line: 310, column: 22, find: "self, ", replace: "", operator: arg-removal, anchor: bd7133ac0753}
- {id: cachetools-__setitem__-4478443b39, file: src/cachetools/__init__.py, line: 310, column: 28, find: "key", replace: "None", operator: arg-removal, anchor: bd7133ac0753}
- {id: cachetools-__setitem__-6351f0ef46, file: src/cachetools/__init__.py, line: 310, column: 28, find: "key, ", replace: "", operator: arg-removal, anchor: bd7133ac0753}
- {id: cachetools-__setitem__-c9f7adc4e3, file: src/cachetools/__init__.py, line: 310, column: 33, find: "value", replace: "None", operator: arg-removal, anchor: bd7133ac0753}
- {id: cachetools-__setitem__-350f3a8940, file: src/cachetools/__init__.py, line: 310, column: 33, find: "value", replace: "", operator: arg-removal, anchor: bd7133ac0753}
- {id: cachetools-__setitem__-51fc65ab3f, file: src/cachetools/__init__.py, line: 311, column: 21, find: "key", replace: "None", operator: arg-removal, anchor: 25a6cc3e8e3b}
- {id: cachetools-__delitem__-96efdf1482, file: src/cachetools/__init__.py, line: 314, column: 22, find: "self", replace: "None", operator: arg-removal, anchor: 52ed68de00d8}
- {id: cachetools-__delitem__-1bf4776d3f, file: src/cachetools/__init__.py, line: 314, column: 28, find: "key", replace: "", operator: arg-removal, anchor: 52ed68de00d8}
- {id: cachetools-popitem-08f0c56d92, file: src/cachetools/__init__.py, line: 320, column: 28, find: "self.__order", replace: "None", operator: arg-removal, anchor: 5cf7815b83d3}
- {id: cachetools-popitem-4ffadf682f, file: src/cachetools/__init__.py, line: 322, column: 41, find: "%", replace: "/", operator: swap-op, anchor: 624f77699d6d}
- {id: cachetools-popitem-74055087c4, file: src/cachetools/__init__.py, line: 324, column: 20, find: "Cache.__getitem__(self, key)", replace: "None", operator: assignment, anchor: 199d5d3e786e}
- {id: cachetools-popitem-2ca1c2353e, file: src/cachetools/__init__.py, line: 324, column: 38, find: "self, ", replace: "", operator: arg-removal, anchor: 199d5d3e786e}
- {id: cachetools-popitem-9d21c081e5, file: src/cachetools/__init__.py, line: 324, column: 44, find: "key", replace: "None", operator: arg-removal, anchor: 199d5d3e786e}
- {id: cachetools-clear-1b7ecc1428, file: src/cachetools/__init__.py, line: 329, column: 20, find: "self", replace: "None", operator: arg-removal, anchor: 78610acab20e}
- {id: cachetools-__touch-711b710737, file: src/cachetools/__init__.py, line: 335, column: 37, find: "key", replace: "None", operator: arg-removal, anchor: 845684783e0e}

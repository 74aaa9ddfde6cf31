# Frozen by `harness mutants`. Commit it, so that every count uses the same mutants.
format: 1
generated:
  operators: mutmut 3.8.1
  code:
  - asyncstdlib/functools.py::CachedProperty
  - asyncstdlib/itertools.py::islice
  - asyncstdlib/_lrucache.py::lru_cache
  - asyncstdlib/itertools.py::zip_longest
  sample: 25
  seed: 1
  exclude:
  - logging
  - messages
  left_out:
    asyncstdlib/functools.py::CachedProperty: 10
    asyncstdlib/itertools.py::islice: 0
    asyncstdlib/_lrucache.py::lru_cache: 4
    asyncstdlib/itertools.py::zip_longest: 0
  targets:
    asyncstdlib/functools.py::CachedProperty:
      asyncstdlib/functools.py: e46955075230b1ae
    asyncstdlib/itertools.py::islice:
      asyncstdlib/itertools.py: c98324d089a75569
    asyncstdlib/_lrucache.py::lru_cache:
      asyncstdlib/_lrucache.py: e3ff9810b25f2f17
    asyncstdlib/itertools.py::zip_longest:
      asyncstdlib/itertools.py: a67d45ab83235faa
  skipped:
  - {file: asyncstdlib/_lrucache.py, line: 186, why: decorator, anchor: 3e0c25c32a54}
  - {file: asyncstdlib/_lrucache.py, line: 187, why: annotation, anchor: fb12ae61d861}
  - {file: asyncstdlib/_lrucache.py, line: 187, why: computed default value, anchor: fb12ae61d861}
  - {file: asyncstdlib/_lrucache.py, line: 190, why: decorator, anchor: ec8d9c87311e}
  - {file: asyncstdlib/_lrucache.py, line: 192, why: computed default value, anchor: 2f014be21f97}
  - {file: asyncstdlib/_lrucache.py, line: 193, why: annotation, anchor: d126b5bf27e9}
  - {file: asyncstdlib/_lrucache.py, line: 196, why: decorator, anchor: ce36f6c3ada0}
  - {file: asyncstdlib/_lrucache.py, line: 198, why: annotation, anchor: b0d0e6d98ac3}
  - {file: asyncstdlib/_lrucache.py, line: 199, why: annotation, anchor: bf7d1cb2a7e9}
  - {file: asyncstdlib/_lrucache.py, line: 243, why: call of isinstance, anchor: 4ec915e06af4}
  - {file: asyncstdlib/_lrucache.py, line: 255, why: annotation, anchor: 766791355e69}
  - {file: asyncstdlib/_lrucache.py, line: 257, why: annotation, anchor: af11b4282675}
  - {file: asyncstdlib/functools.py, line: 138, why: annotation, anchor: eee0d18e07bc}
  - {file: asyncstdlib/functools.py, line: 139, why: annotation, anchor: c8e5fac3a21e}
  - {file: asyncstdlib/functools.py, line: 147, why: annotation, anchor: e68b3d0289c6}
  - {file: asyncstdlib/functools.py, line: 153, why: text of an f-string, anchor: b84080cae419}
  - {file: asyncstdlib/functools.py, line: 157, why: annotation, anchor: d32ef6929e18}
  - {file: asyncstdlib/functools.py, line: 158, why: annotation, anchor: dd9120b55a86}
  - {file: asyncstdlib/functools.py, line: 173, why: text of an f-string, anchor: c8670d56625c}
  - {file: asyncstdlib/functools.py, line: 174, why: text of an f-string, anchor: 4ea06d026c2c}
  - {file: asyncstdlib/itertools.py, line: 263, why: annotation, anchor: 0398ad653a40}
  - {file: asyncstdlib/itertools.py, line: 535, why: annotation, anchor: 82ce5aede869}
  - {file: asyncstdlib/itertools.py, line: 536, why: annotation, anchor: be97ee0e16c9}
  - {file: asyncstdlib/itertools.py, line: 556, why: call of len, anchor: 9d4f2da950a5}
  - {file: asyncstdlib/itertools.py, line: 558, why: annotation, anchor: 908b981fcb91}
  - {file: asyncstdlib/itertools.py, line: 575, why: call of isinstance, anchor: 44b8e8736fc1}
mutants:
- {id: functools-__init__-9417f11e90, file: asyncstdlib/functools.py, line: 141, column: 39, find: "getter", replace: "None", operator: assignment, anchor: faa75fc3be68}
- {id: functools-__init__-69ff8b0524, file: asyncstdlib/functools.py, line: 142, column: 24, find: "None", replace: "\"\"", operator: assignment, anchor: 953df75620cc}
- {id: functools-__init__-59a8df4265, file: asyncstdlib/functools.py, line: 143, column: 23, find: "getter.__doc__", replace: "None", operator: assignment, anchor: f8eb3c418060}
- {id: functools-__init__-72fe4e7e70, file: asyncstdlib/functools.py, line: 144, column: 26, find: "getter.__module__", replace: "None", operator: assignment, anchor: 0744ca74ec6f}
- {id: functools-__init__-def120c271, file: asyncstdlib/functools.py, line: 145, column: 41, find: "asynccontextmanager_type", replace: "None", operator: assignment, anchor: e12d7cce6c45}
- {id: functools-__set_name__-37229946b5, file: asyncstdlib/functools.py, line: 148, column: 27, find: " ", replace: " not ", operator: keywords, anchor: 75fe32bce5cf}
- {id: functools-__set_name__-0cf5e6d408, file: asyncstdlib/functools.py, line: 149, column: 28, find: "name", replace: "None", operator: assignment, anchor: c99809386b52}
- {id: functools-__set_name__-7f7b52a92e, file: asyncstdlib/functools.py, line: 150, column: 18, find: "!=", replace: "==", operator: swap-op, anchor: db18b0d57502}
- {id: functools-__get__-b1a2550cdb, file: asyncstdlib/functools.py, line: 159, column: 22, find: " ", replace: " not ", operator: keywords, anchor: f4299838a480}
- {id: functools-__get__-150cf9c3a9, file: asyncstdlib/functools.py, line: 162, column: 15, find: "self.attrname", replace: "None", operator: assignment, anchor: 423c6f618c0d}
- {id: functools-__get__-782ebc1869, file: asyncstdlib/functools.py, line: 163, column: 18, find: " ", replace: " not ", operator: keywords, anchor: 22523113632c}
- {id: functools-__get__-9a65745c47, file: asyncstdlib/functools.py, line: 170, column: 20, find: "instance.__dict__", replace: "None", operator: assignment, anchor: b22611fae450}
- {id: functools-__get__-ea4fdf9f7b, file: asyncstdlib/functools.py, line: 173, column: 51, find: "instance", replace: "None", operator: arg-removal, anchor: c8670d56625c}
- {id: functools-__get__-a8d72f4c76, file: asyncstdlib/functools.py, line: 182, column: 18, find: "_FutureCachedPropertyValue(\n            self.func, instance, name, self._asynccontextmanager_type()\n        )", replace: "None", operator: assignment, anchor: c68aba948817}
- {id: functools-__get__-c34c4bbc2b, file: asyncstdlib/functools.py, line: 183, column: 12, find: "self.func", replace: "None", operator: arg-removal, anchor: 5d8c2e61f3e1}
- {id: functools-__get__-984012c390, file: asyncstdlib/functools.py, line: 183, column: 12, find: "self.func, ", replace: "", operator: arg-removal, anchor: 5d8c2e61f3e1}
- {id: functools-__get__-e806698d31, file: asyncstdlib/functools.py, line: 183, column: 23, find: "instance", replace: "None", operator: arg-removal, anchor: 5d8c2e61f3e1}
- {id: functools-__get__-df93dc110c, file: asyncstdlib/functools.py, line: 183, column: 23, find: "instance, ", replace: "", operator: arg-removal, anchor: 5d8c2e61f3e1}
- {id: functools-__get__-60c3c2bd1c, file: asyncstdlib/functools.py, line: 183, column: 33, find: "name", replace: "None", operator: arg-removal, anchor: 5d8c2e61f3e1}
- {id: functools-__get__-d58ec8d09a, file: asyncstdlib/functools.py, line: 183, column: 33, find: "name, ", replace: "", operator: arg-removal, anchor: 5d8c2e61f3e1}
- {id: functools-__get__-a004cb8b7d, file: asyncstdlib/functools.py, line: 183, column: 39, find: "self._asynccontextmanager_type()", replace: "None", operator: arg-removal, anchor: 5d8c2e61f3e1}
- {id: functools-__get__-2087d7e82a, file: asyncstdlib/functools.py, line: 183, column: 39, find: "self._asynccontextmanager_type()\n        ", replace: "", operator: arg-removal, anchor: 5d8c2e61f3e1}
- {id: functools-__get__-60c25e6062, file: asyncstdlib/functools.py, line: 185, column: 22, find: "wrapper", replace: "None", operator: assignment, anchor: 36a2be89c0a1}
- {id: itertools-islice-a420d4729c, file: asyncstdlib/itertools.py, line: 274, column: 8, find: "slice(*args)", replace: "None", operator: assignment, anchor: 5243bf889068}
- {id: itertools-islice-3e129f54bf, file: asyncstdlib/itertools.py, line: 275, column: 32, find: "or", replace: "and", operator: swap-op, anchor: d78ad8c78035}
- {id: itertools-islice-69421ee162, file: asyncstdlib/itertools.py, line: 275, column: 35, find: "0", replace: "1", operator: number, anchor: d78ad8c78035}
- {id: itertools-islice-c295277f45, file: asyncstdlib/itertools.py, line: 275, column: 56, find: "1", replace: "2", operator: number, anchor: d78ad8c78035}
- {id: itertools-islice-39954e906c, file: asyncstdlib/itertools.py, line: 278, column: 17, find: ">", replace: ">=", operator: swap-op, anchor: 263688eebdca}
- {id: itertools-islice-add3871d9d, file: asyncstdlib/itertools.py, line: 279, column: 52, find: "_borrow(async_iter)", replace: "None", operator: arg-removal, anchor: 05d284d2e80d}
- {id: itertools-islice-1408fc2ccd, file: asyncstdlib/itertools.py, line: 279, column: 60, find: "async_iter", replace: "None", operator: arg-removal, anchor: 05d284d2e80d}
- {id: itertools-islice-5084d0a44d, file: asyncstdlib/itertools.py, line: 279, column: 73, find: "start=1", replace: "", operator: arg-removal, anchor: 05d284d2e80d}
- {id: itertools-islice-d0c0c6ac4d, file: asyncstdlib/itertools.py, line: 279, column: 79, find: "1", replace: "2", operator: number, anchor: 05d284d2e80d}
- {id: itertools-islice-c64ae4a5be, file: asyncstdlib/itertools.py, line: 281, column: 20, find: "break", replace: "return", operator: keywords, anchor: 9edc01b641a9}
- {id: itertools-islice-b90a883895, file: asyncstdlib/itertools.py, line: 282, column: 18, find: " ", replace: " not ", operator: keywords, anchor: b392affa3fda}
- {id: itertools-islice-3326c7c4b6, file: asyncstdlib/itertools.py, line: 283, column: 49, find: "async_iter, ", replace: "", operator: arg-removal, anchor: 32913a45cb70}
- {id: itertools-islice-53dce4958b, file: asyncstdlib/itertools.py, line: 283, column: 61, find: "start=0", replace: "", operator: arg-removal, anchor: 32913a45cb70}
- {id: itertools-islice-7e2836abde, file: asyncstdlib/itertools.py, line: 283, column: 67, find: "0", replace: "1", operator: number, anchor: 32913a45cb70}
- {id: itertools-islice-9801d1e3e0, file: asyncstdlib/itertools.py, line: 284, column: 27, find: "%", replace: "/", operator: swap-op, anchor: 1341e2a7885b}
- {id: itertools-islice-2c313ae131, file: asyncstdlib/itertools.py, line: 286, column: 18, find: "<=", replace: "<", operator: swap-op, anchor: d105ffdfe739}
- {id: itertools-islice-e0b0b66e3f, file: asyncstdlib/itertools.py, line: 291, column: 17, find: "-=", replace: "+=", operator: swap-op, anchor: 75ef1c6cd559}
- {id: itertools-islice-8b9c352019, file: asyncstdlib/itertools.py, line: 291, column: 26, find: "+", replace: "-", operator: swap-op, anchor: 75ef1c6cd559}
- {id: itertools-islice-66ad0296f0, file: asyncstdlib/itertools.py, line: 291, column: 28, find: "1", replace: "2", operator: number, anchor: 75ef1c6cd559}
- {id: itertools-islice-3b06010979, file: asyncstdlib/itertools.py, line: 292, column: 49, find: "async_iter, ", replace: "", operator: arg-removal, anchor: 1c8646417e74}
- {id: itertools-islice-813e827375, file: asyncstdlib/itertools.py, line: 292, column: 61, find: "start=0", replace: "", operator: arg-removal, anchor: 1c8646417e74}
- {id: itertools-islice-eb4293626b, file: asyncstdlib/itertools.py, line: 292, column: 67, find: "0", replace: "None", operator: arg-removal, anchor: 1c8646417e74}
- {id: itertools-islice-b500167062, file: asyncstdlib/itertools.py, line: 293, column: 19, find: "not ", replace: "", operator: remove-unary-ops, anchor: 8eec70ddb596}
- {id: itertools-islice-382d805aa2, file: asyncstdlib/itertools.py, line: 293, column: 27, find: "%", replace: "/", operator: swap-op, anchor: 8eec70ddb596}
- {id: itertools-islice-a0375ff1ac, file: asyncstdlib/itertools.py, line: 295, column: 23, find: ">=", replace: ">", operator: swap-op, anchor: 60af2765eef0}
- {id: itertools-zip_longest-adecd02d05, file: asyncstdlib/itertools.py, line: 550, column: 7, find: "not ", replace: "", operator: remove-unary-ops, anchor: ada8468c5ed8}
- {id: itertools-zip_longest-315eeb6709, file: asyncstdlib/itertools.py, line: 552, column: 16, find: "aiter(_repeat(fillvalue))", replace: "None", operator: assignment, anchor: 0beefd3ff475}
- {id: itertools-zip_longest-84299dbed0, file: asyncstdlib/itertools.py, line: 552, column: 22, find: "_repeat(fillvalue)", replace: "None", operator: arg-removal, anchor: 0beefd3ff475}
- {id: itertools-zip_longest-e0709e4d7d, file: asyncstdlib/itertools.py, line: 552, column: 30, find: "fillvalue", replace: "None", operator: arg-removal, anchor: 0beefd3ff475}
- {id: itertools-zip_longest-c096a95216, file: asyncstdlib/itertools.py, line: 553, column: 18, find: "[aiter(it) for it in iterables]", replace: "None", operator: assignment, anchor: d9a0252cd4f0}
- {id: itertools-zip_longest-d3699cae62, file: asyncstdlib/itertools.py, line: 553, column: 25, find: "it", replace: "None", operator: arg-removal, anchor: d9a0252cd4f0}
- {id: itertools-zip_longest-ea93b11db4, file: asyncstdlib/itertools.py, line: 556, column: 20, find: "len(async_iters)", replace: "None", operator: assignment, anchor: 9d4f2da950a5}
- {id: itertools-zip_longest-388f889c13, file: asyncstdlib/itertools.py, line: 557, column: 14, find: "True", replace: "False", operator: name, anchor: c254094109d1}
- {id: itertools-zip_longest-ab3aa0fc8c, file: asyncstdlib/itertools.py, line: 558, column: 32, find: "[]", replace: "None", operator: assignment, anchor: 908b981fcb91}
- {id: itertools-zip_longest-e7e310d858, file: asyncstdlib/itertools.py, line: 559, column: 46, find: "async_iters", replace: "None", operator: arg-removal, anchor: f57607d21d43}
- {id: itertools-zip_longest-393164f1fa, file: asyncstdlib/itertools.py, line: 561, column: 28, find: "await anext(aiterator)", replace: "None", operator: assignment, anchor: cb0d25092493}
- {id: itertools-zip_longest-af4bfcb706, file: asyncstdlib/itertools.py, line: 561, column: 40, find: "aiterator", replace: "None", operator: arg-removal, anchor: cb0d25092493}
- {id: itertools-zip_longest-ea19faf76e, file: asyncstdlib/itertools.py, line: 563, column: 30, find: "-=", replace: "=", operator: augmented-assignment, anchor: e4e2180b684a}
- {id: itertools-zip_longest-62b615fc4e, file: asyncstdlib/itertools.py, line: 563, column: 30, find: "-=", replace: "+=", operator: swap-op, anchor: e4e2180b684a}
- {id: itertools-zip_longest-4aa627e257, file: asyncstdlib/itertools.py, line: 563, column: 33, find: "1", replace: "2", operator: number, anchor: e4e2180b684a}
- {id: itertools-zip_longest-f2ae2a9833, file: asyncstdlib/itertools.py, line: 564, column: 23, find: "not ", replace: "", operator: remove-unary-ops, anchor: 9ed2f33e2653}
- {id: itertools-zip_longest-109218c7db, file: asyncstdlib/itertools.py, line: 566, column: 41, find: "fill_iter", replace: "None", operator: assignment, anchor: 273f5e5774ff}
- {id: itertools-zip_longest-5b5103fc00, file: asyncstdlib/itertools.py, line: 567, column: 34, find: "fillvalue", replace: "None", operator: arg-removal, anchor: 04ad60916050}
- {id: itertools-zip_longest-0688cf3e56, file: asyncstdlib/itertools.py, line: 569, column: 34, find: "value", replace: "None", operator: arg-removal, anchor: f19cd892e908}
- {id: itertools-zip_longest-7bce872139, file: asyncstdlib/itertools.py, line: 571, column: 24, find: "values", replace: "None", operator: arg-removal, anchor: e792727392a7}
- {id: _lrucache-lru_cache-50f2e32000, file: asyncstdlib/_lrucache.py, line: 198, column: 40, find: "128", replace: "129", operator: number, anchor: b0d0e6d98ac3}
- {id: _lrucache-lru_cache-9f35dbbb3f, file: asyncstdlib/_lrucache.py, line: 198, column: 59, find: "False", replace: "True", operator: name, anchor: b0d0e6d98ac3}
- {id: _lrucache-lru_cache-199d9d868d, file: asyncstdlib/_lrucache.py, line: 244, column: 18, find: "0", replace: "1", operator: number, anchor: 36f0ce1fe970}
- {id: _lrucache-lru_cache-46edb8ecb2, file: asyncstdlib/_lrucache.py, line: 244, column: 23, find: "maxsize < 0", replace: "(maxsize < 0) and False", operator: if-exp, anchor: 36f0ce1fe970}
- {id: _lrucache-lru_cache-bbb9f11d0c, file: asyncstdlib/_lrucache.py, line: 244, column: 23, find: "maxsize < 0", replace: "(maxsize < 0) or True", operator: if-exp, anchor: 36f0ce1fe970}
- {id: _lrucache-lru_cache-33936cdea0, file: asyncstdlib/_lrucache.py, line: 244, column: 33, find: "0", replace: "1", operator: number, anchor: 36f0ce1fe970}
- {id: _lrucache-lru_cache-e12060fd02, file: asyncstdlib/_lrucache.py, line: 247, column: 23, find: "CachedLRUAsyncCallable(cast(AC, maxsize), typed, 128)", replace: "None", operator: assignment, anchor: 2edd83e4dd4b}
- {id: _lrucache-lru_cache-27e59135d6, file: asyncstdlib/_lrucache.py, line: 247, column: 46, find: "cast(AC, maxsize)", replace: "None", operator: arg-removal, anchor: 2edd83e4dd4b}
- {id: _lrucache-lru_cache-29dbcb531c, file: asyncstdlib/_lrucache.py, line: 247, column: 46, find: "cast(AC, maxsize), ", replace: "", operator: arg-removal, anchor: 2edd83e4dd4b}
- {id: _lrucache-lru_cache-88fa942288, file: asyncstdlib/_lrucache.py, line: 247, column: 51, find: "AC, ", replace: "", operator: arg-removal, anchor: 2edd83e4dd4b}
- {id: _lrucache-lru_cache-9ce5cf13b7, file: asyncstdlib/_lrucache.py, line: 247, column: 55, find: "maxsize", replace: "None", operator: arg-removal, anchor: 2edd83e4dd4b}
- {id: _lrucache-lru_cache-96cec13dac, file: asyncstdlib/_lrucache.py, line: 247, column: 65, find: "typed", replace: "None", operator: arg-removal, anchor: 2edd83e4dd4b}
- {id: _lrucache-lru_cache-7587d84fee, file: asyncstdlib/_lrucache.py, line: 247, column: 65, find: "typed, ", replace: "", operator: arg-removal, anchor: 2edd83e4dd4b}
- {id: _lrucache-lru_cache-3f7da52e21, file: asyncstdlib/_lrucache.py, line: 247, column: 72, find: "128", replace: "129", operator: number, anchor: 2edd83e4dd4b}
- {id: _lrucache-lru_cache-46826b41e7, file: asyncstdlib/_lrucache.py, line: 248, column: 37, find: "maxsize", replace: "None", operator: arg-removal, anchor: 9dc6410b5c67}
- {id: _lrucache-lru_decorator-46f7c6ac96, file: asyncstdlib/_lrucache.py, line: 256, column: 15, find: "not ", replace: "", operator: remove-unary-ops, anchor: 6c4cac33067d}
- {id: _lrucache-lru_decorator-84d7a8c83c, file: asyncstdlib/_lrucache.py, line: 259, column: 22, find: "MemoizedLRUAsyncCallable(function, typed)", replace: "None", operator: assignment, anchor: c2c6146207dd}
- {id: _lrucache-lru_decorator-6016e9d164, file: asyncstdlib/_lrucache.py, line: 259, column: 47, find: "function, ", replace: "", operator: arg-removal, anchor: c2c6146207dd}
- {id: _lrucache-lru_decorator-35343a9238, file: asyncstdlib/_lrucache.py, line: 259, column: 57, find: "typed", replace: "None", operator: arg-removal, anchor: c2c6146207dd}
- {id: _lrucache-lru_decorator-9a5309067b, file: asyncstdlib/_lrucache.py, line: 261, column: 47, find: "function", replace: "None", operator: arg-removal, anchor: b2ab915a7ede}
- {id: _lrucache-lru_decorator-d0a63a2f22, file: asyncstdlib/_lrucache.py, line: 261, column: 57, find: "typed", replace: "None", operator: arg-removal, anchor: b2ab915a7ede}
- {id: _lrucache-lru_decorator-cb5bed256a, file: asyncstdlib/_lrucache.py, line: 263, column: 45, find: "function, ", replace: "", operator: arg-removal, anchor: 2bc312290f0f}
- {id: _lrucache-lru_decorator-5e94073fae, file: asyncstdlib/_lrucache.py, line: 263, column: 55, find: "typed, ", replace: "", operator: arg-removal, anchor: 2bc312290f0f}
- {id: _lrucache-lru_decorator-586288100c, file: asyncstdlib/_lrucache.py, line: 264, column: 32, find: "function", replace: "None", operator: arg-removal, anchor: bf4d00701523}
- {id: _lrucache-lru_decorator-e2d69392a7, file: asyncstdlib/_lrucache.py, line: 264, column: 32, find: "function", replace: "", operator: arg-removal, anchor: bf4d00701523}

# Model-written faults and witnesses. docs/benchmark.md says how they were admitted.
format: 1
generated:
  by: folder faults/{target}
  asked: b26f2db25021f877
  code:
  - asyncstdlib/functools.py::CachedProperty
  - asyncstdlib/itertools.py::islice
  - asyncstdlib/_lrucache.py::lru_cache
  - asyncstdlib/itertools.py::zip_longest
  seed: 1
  exclude:
  - logging
  - messages
  left_out:
    asyncstdlib/functools.py::CachedProperty: 0
    asyncstdlib/itertools.py::islice: 0
    asyncstdlib/_lrucache.py::lru_cache: 0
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
  skipped: []
mutants:
- id: float-maxsize-accepted-58257cbf6e
  file: asyncstdlib/_lrucache.py
  line: 243
  column: 7
  find: "isinstance(maxsize, int):\n        maxsize = 0 if maxsize < 0 else maxsize"
  replace: "isinstance(maxsize, (int, float)):\n        maxsize = max(0, int(maxsize))"
  operator: writer
  anchor: 4ec915e06af4
  source: writer
  why: A float size is silently truncated instead of raising TypeError.
  witness: |
    import pytest
    from asyncstdlib._lrucache import lru_cache


    def test_witness():
        with pytest.raises(TypeError):
            lru_cache(2.5)
  held: 1b34fa6054
- id: direct-drops-typed-5114caa689
  file: asyncstdlib/_lrucache.py
  line: 247
  column: 55
  find: "maxsize), typed, 128)"
  replace: "maxsize), False, 128)"
  operator: writer
  anchor: 2edd83e4dd4b
  source: writer
  why: typed=True is ignored when the function is passed directly as first argument.
  witness: |
    import asyncio
    from asyncstdlib._lrucache import lru_cache


    def test_witness():
        async def f(x):
            return x
        c = lru_cache(f, typed=True)
        asyncio.run(c(3.0))
        assert type(asyncio.run(c(3 + 0j))) is complex
  held: 76253e9e5e
- id: inner-decorator-skipped-38368722a8
  file: asyncstdlib/_lrucache.py
  line: 248
  column: 8
  find: "update_wrapper(fast_wrapper, maxsize)"
  replace: "update_wrapper(fast_wrapper, getattr(maxsize, \"__wrapped__\", maxsize))"
  operator: writer
  anchor: 9dc6410b5c67
  source: writer
  why: The bare form applied to an already decorated function calls the inner function and skips its decorator.
  witness: |
    import asyncio
    import functools
    from asyncstdlib._lrucache import lru_cache


    def test_witness():
        async def f(x):
            return x
        @lru_cache
        @functools.wraps(f)
        async def doubled(x):
            return 2 * await f(x)
        assert asyncio.run(doubled(2)) == 4
  held: 54a1aac14d
- id: falsy-maxsize-accepted-779e1332d4
  file: asyncstdlib/_lrucache.py
  line: 250
  column: 4
  find: "elif maxsize is not None:"
  replace: "elif maxsize:"
  operator: writer
  anchor: df764a18f466
  source: writer
  why: Falsy invalid sizes such as an empty string or 0.0 are accepted instead of raising TypeError.
  witness: |
    import pytest
    from asyncstdlib._lrucache import lru_cache


    def test_witness():
        with pytest.raises(TypeError):
            lru_cache('')
  held: 092df1d239
- id: stacked-cache-reused-ad8afe5266
  file: asyncstdlib/_lrucache.py
  line: 256
  column: 0
  find: "        assert not callable(maxsize)\n"
  replace: "        assert not callable(maxsize)\n        if isinstance(function, (CachedLRUAsyncCallable, MemoizedLRUAsyncCallable)):\n            return function\n"
  operator: writer
  anchor: 6c4cac33067d
  source: writer
  why: Caching an already cached function returns the inner cache and ignores the new parameters.
  witness: |
    from asyncstdlib._lrucache import lru_cache


    def test_witness():
        async def f(x):
            return x
        inner = lru_cache(2)(f)
        outer = lru_cache(5)(inner)
        assert outer.cache_info().maxsize == 5
  held: cb9c81e63c
- id: unbounded-drops-typed-529739d6b7
  file: asyncstdlib/_lrucache.py
  line: 259
  column: 22
  find: "MemoizedLRUAsyncCallable(function, typed)"
  replace: "MemoizedLRUAsyncCallable(function, False)"
  operator: writer
  anchor: c2c6146207dd
  source: writer
  why: typed=True is ignored when maxsize is None.
  witness: |
    import asyncio
    from asyncstdlib._lrucache import lru_cache


    def test_witness():
        async def f(x):
            return x
        c = lru_cache(None, typed=True)(f)
        asyncio.run(c(1.0))
        assert asyncio.run(c(True)) is True
  held: eaa04c1945
- id: size-one-disabled-7c1dd66cee
  file: asyncstdlib/_lrucache.py
  line: 260
  column: 8
  find: "elif maxsize == 0:"
  replace: "elif maxsize <= 1:"
  operator: writer
  anchor: 1a26e82215eb
  source: writer
  why: A cache with maxsize=1 stores nothing.
  witness: |
    import asyncio
    from asyncstdlib._lrucache import lru_cache


    def test_witness():
        async def f(x):
            return x
        c = lru_cache(1)(f)
        asyncio.run(c(5))
        asyncio.run(c(5))
        assert c.cache_info() == (1, 1, 1, 1)
  held: 7309ce2a60
- id: disabled-drops-typed-df5f016b91
  file: asyncstdlib/_lrucache.py
  line: 261
  column: 22
  find: "UncachedLRUAsyncCallable(function, typed)"
  replace: "UncachedLRUAsyncCallable(function, False)"
  operator: writer
  anchor: b2ab915a7ede
  source: writer
  why: A disabled cache with typed=True reports typed=False in its parameters.
  witness: |
    from asyncstdlib._lrucache import lru_cache


    def test_witness():
        async def f(x):
            return x
        assert lru_cache(0, typed=True)(f).cache_parameters() == {'maxsize': 0, 'typed': True}
  held: 28571ec820
- id: unnamed-callable-metadata-3c019f1335
  file: asyncstdlib/_lrucache.py
  line: 264
  column: 8
  find: "update_wrapper(wrapper, function)"
  replace: "if hasattr(function, \"__name__\"):\n            update_wrapper(wrapper, function)"
  operator: writer
  anchor: bf4d00701523
  source: writer
  why: The docstring and attributes of a partial or callable object are not copied to a cache made with arguments.
  witness: |
    import functools
    from asyncstdlib._lrucache import lru_cache


    def test_witness():
        async def f(x):
            return x
        p = functools.partial(f, 1)
        p.route = '/one'
        assert getattr(lru_cache(4)(p), 'route', None) == '/one'
  held: b998ab28f9
- id: decorator-remembers-wrapper-ef0432ffa3
  file: asyncstdlib/_lrucache.py
  line: 267
  column: 0
  find: "    return lru_decorator"
  replace: "    wrappers: Dict[int, Any] = {}\n    return lambda function: wrappers.setdefault(id(function), lru_decorator(function))"
  operator: writer
  anchor: c16c7500050c
  source: writer
  why: One decorator object applied twice to the same function gives one shared cache rather than two independent ones.
  witness: |
    import asyncio
    from asyncstdlib._lrucache import lru_cache


    def test_witness():
        async def f(x):
            return x
        decorate = lru_cache(4)
        a, b = decorate(f), decorate(f)
        asyncio.run(a(1))
        assert b.cache_info() == (0, 0, 4, 0)
  held: b47c2c9edc
- id: wrapped-skips-layer-329caa06fa
  file: asyncstdlib/functools.py
  line: 141
  column: 8
  find: "self.func = self.__wrapped__ = getter"
  replace: "self.func = getter\n        self.__wrapped__ = getattr(getter, \"__wrapped__\", getter)"
  operator: writer
  anchor: faa75fc3be68
  source: writer
  why: For an already decorated getter, __wrapped__ exposes the inner function rather than the getter.
  witness: |
    import asyncio
    import functools
    import gc
    import weakref

    import pytest
    from asyncstdlib.functools import CachedProperty


    def test_wrapped_skips_layer():
        async def data(self):
            return 1
        @functools.wraps(data)
        async def doubled(self):
            return 2 * await data(self)
        assert CachedProperty(doubled).__wrapped__ is doubled
  held: 0e9e22c9be
- id: doc-stripped-933c7d0d79
  file: asyncstdlib/functools.py
  line: 143
  column: 21
  find: "= getter.__doc__"
  replace: "= getter.__doc__ and getter.__doc__.strip()"
  operator: writer
  anchor: f8eb3c418060
  source: writer
  why: A multi-line docstring is stripped, so it differs from the getter's and its first line loses its relative indentation.
  witness: |
    import asyncio
    import functools
    import gc
    import weakref

    import pytest
    from asyncstdlib.functools import CachedProperty


    def test_doc_stripped():
        async def data(self):
            """
            Summary

            Details
            """
        assert CachedProperty(data).__doc__ == data.__doc__
  held: c7402f419b
- id: lock-type-on-class-5bb741aefa
  file: asyncstdlib/functools.py
  line: 145
  column: 8
  find: "self._asynccontextmanager_type = "
  replace: "type(self)._asynccontextmanager_type = "
  operator: writer
  anchor: e12d7cce6c45
  source: writer
  why: The lock type is shared by all descriptors, so a locked property loses its lock once an unlocked one is defined after it.
  witness: |
    import asyncio
    import functools
    import gc
    import weakref

    import pytest
    from asyncstdlib.functools import CachedProperty


    def test_lock_type_on_class():
        calls = []
        async def data(self):
            calls.append(await asyncio.sleep(0))
        A = type("A", (), {"data": CachedProperty(data, asyncio.Lock), "other": CachedProperty(data)})
        async def main(a):
            async def read():
                await a.data
            await asyncio.gather(read(), read())
        asyncio.run(main(A()))
        assert len(calls) == 1
  held: 583862422d
- id: module-from-owner-d87b8580ba
  file: asyncstdlib/functools.py
  line: 149
  column: 12
  find: "self.attrname = name\n"
  replace: "self.attrname = name\n            self.__module__ = getattr(owner, \"__module__\", self.__module__)\n"
  operator: writer
  anchor: c99809386b52
  source: writer
  why: When the getter comes from another module than the class, __module__ no longer names the getter's module.
  witness: |
    import asyncio
    import functools
    import gc
    import weakref

    import pytest
    from asyncstdlib.functools import CachedProperty


    def test_module_from_owner():
        async def data(self):
            return 1
        A = type("A", (), {"__module__": "models", "data": CachedProperty(data)})
        assert A.data.__module__ == data.__module__
  held: 03756fbc29
- id: rejected-name-sticks-b44244962b
  file: asyncstdlib/functools.py
  line: 150
  column: 8
  find: "elif name != self.attrname:\n"
  replace: "elif name != self.attrname:\n            name, self.attrname = self.attrname, name\n"
  operator: writer
  anchor: db18b0d57502
  source: writer
  why: A rejected second name is recorded before the error is raised, so the original class stops caching.
  witness: |
    import asyncio
    import functools
    import gc
    import weakref

    import pytest
    from asyncstdlib.functools import CachedProperty


    def test_rejected_name_sticks():
        async def data(self):
            return object()
        A = type("A", (), {"data": CachedProperty(data)})
        with pytest.raises((TypeError, RuntimeError)):
            type("B", (), {"other": A.data})
        async def main(a):
            return await a.data is await a.data
        assert asyncio.run(main(A()))
  held: c1a26618bf
- id: rename-across-classes-8c74193fa2
  file: asyncstdlib/functools.py
  line: 150
  column: 8
  find: "elif name != self.attrname:"
  replace: "elif name != self.attrname and hasattr(owner, self.attrname):"
  operator: writer
  anchor: db18b0d57502
  source: writer
  why: Reuse under a second name is let through on an unrelated class, where the property then never caches.
  witness: |
    import asyncio
    import functools
    import gc
    import weakref

    import pytest
    from asyncstdlib.functools import CachedProperty


    def test_rename_across_classes():
        async def data(self):
            return 1
        A = type("A", (), {"data": CachedProperty(data)})
        with pytest.raises((TypeError, RuntimeError)):
            type("B", (), {"other": A.data})
  held: c766f1e198
- id: cache-under-getter-name-4210e57a81
  file: asyncstdlib/functools.py
  line: 162
  column: 8
  find: "name = self.attrname\n"
  replace: "name = self.attrname and getattr(self.func, \"__name__\", self.attrname)\n"
  operator: writer
  anchor: 423c6f618c0d
  source: writer
  why: The value is stored under the getter's name, so a property bound to another name is recomputed on each access.
  witness: |
    import asyncio
    import functools
    import gc
    import weakref

    import pytest
    from asyncstdlib.functools import CachedProperty


    def test_cache_under_getter_name():
        calls = []
        async def load(self):
            calls.append(1)
            return len(calls)
        A = type("A", (), {"data": CachedProperty(load)})
        async def main(a):
            return [await a.data, await a.data]
        assert asyncio.run(main(A())) == [1, 1]
  held: 1114d1c0d1
- id: lock-shared-by-instances-03a3de4a0f
  file: asyncstdlib/functools.py
  line: 182
  column: 8
  find: "wrapper = _FutureCachedPropertyValue(\n            self.func, instance, name, self._asynccontextmanager_type()"
  replace: "if not hasattr(self, \"_lock\"):\n            self._lock = self._asynccontextmanager_type()\n        wrapper = _FutureCachedPropertyValue(\n            self.func, instance, name, self._lock"
  operator: writer
  anchor: c68aba948817
  source: writer
  why: One lock serves all instances, so a running getter on one instance holds back the getter of another.
  witness: |
    import asyncio
    import functools
    import gc
    import weakref

    import pytest
    from asyncstdlib.functools import CachedProperty


    def test_lock_shared_by_instances():
        log = []
        async def data(self):
            log.append("start")
            await asyncio.sleep(0)
            log.append("end")
        A = type("A", (), {"data": CachedProperty(data, asyncio.Lock)})
        async def main():
            await asyncio.gather(A().data, A().data)
        asyncio.run(main())
        assert log == ["start", "start", "end", "end"]
  held: 3f0108f1c1
- id: decorator-skipped-d3797defe7
  file: asyncstdlib/functools.py
  line: 183
  column: 12
  find: "self.func, instance, name,"
  replace: "getattr(self.func, \"__wrapped__\", self.func), instance, name,"
  operator: writer
  anchor: 5d8c2e61f3e1
  source: writer
  why: A getter decorated with functools.wraps is unwrapped before it is called, so its decorator is skipped.
  witness: |
    import asyncio
    import functools
    import gc
    import weakref

    import pytest
    from asyncstdlib.functools import CachedProperty


    def test_decorator_skipped():
        async def data(self):
            return 1
        @functools.wraps(data)
        async def doubled(self):
            return 2 * await data(self)
        A = type("A", (), {"data": CachedProperty(doubled)})
        async def main():
            return await A().data
        assert asyncio.run(main()) == 2
  held: e4b28a7d76
- id: descriptor-keeps-instance-cdcdaedb9e
  file: asyncstdlib/functools.py
  line: 185
  column: 8
  find: "cache[name] = wrapper"
  replace: "cache[name] = self._pending = wrapper"
  operator: writer
  anchor: 36a2be89c0a1
  source: writer
  why: The descriptor keeps the latest placeholder, so the last used instance and its cached value are never freed.
  witness: |
    import asyncio
    import functools
    import gc
    import weakref

    import pytest
    from asyncstdlib.functools import CachedProperty


    def test_descriptor_keeps_instance():
        async def data(self):
            return 1
        A = type("A", (), {"data": CachedProperty(data)})
        async def main():
            a = A()
            await a.data
            return weakref.ref(a)
        ref = asyncio.run(main())
        gc.collect()
        assert ref() is None
  held: ced74e74b5
- id: empty-not-closed-45d5fbca40
  file: asyncstdlib/itertools.py
  line: 276
  column: 0
  find: "    async with ScopedIter"
  replace: "    if stop == 0 and not start:\n        return\n    async with ScopedIter"
  operator: writer
  anchor: 5915f61e18bb
  source: writer
  why: A slice of length zero returns without closing its source.
  witness: |
    import asyncio
    from asyncstdlib.itertools import islice


    def test_it():
        async def main():
            async def source():
                yield 1
                yield 2
            it = source()
            await it.__anext__()
            assert [x async for x in islice(it, 0)] == []
            assert [x async for x in it] == []
        asyncio.run(main())
  held: 05ecb03ae7
- id: list-snapshot-418ddb9352
  file: asyncstdlib/itertools.py
  line: 276
  column: 0
  find: "    async with ScopedIter"
  replace: "    if type(iterable) is list:\n        for element in iterable[s.start : stop : step]:\n            yield element\n        return\n    async with ScopedIter"
  operator: writer
  anchor: 5915f61e18bb
  source: writer
  why: A list is sliced eagerly, so changes made while iterating are missed.
  witness: |
    import asyncio
    from asyncstdlib.itertools import islice


    def test_it():
        async def main():
            data = [1, 2]
            it = islice(data, 3)
            assert await it.__anext__() == 1
            data.append(3)
            assert [x async for x in it] == [2, 3]
        asyncio.run(main())
  held: ae449ee519
- id: passthrough-not-closed-d593db81f8
  file: asyncstdlib/itertools.py
  line: 276
  column: 0
  find: "    async with ScopedIter"
  replace: "    if stop is None and not start and step == 1:\n        async for element in aiter(iterable):\n            yield element\n        return\n    async with ScopedIter"
  operator: writer
  anchor: 5915f61e18bb
  source: writer
  why: Closing an unrestricted slice early leaves its source open.
  witness: |
    import asyncio
    from asyncstdlib.itertools import islice


    def test_it():
        async def main():
            async def source():
                yield 1
                yield 2
            src = source()
            it = islice(src, None)
            await it.__anext__()
            await it.aclose()
            assert [x async for x in src] == []
        asyncio.run(main())
  held: 4fa82d36f3
- id: empty-no-skip-fbaaceb9ec
  file: asyncstdlib/itertools.py
  line: 278
  column: 11
  find: "start > 0:"
  replace: "start > 0 and stop != start:"
  operator: writer
  anchor: 263688eebdca
  source: writer
  why: With start == stop the first start items are not consumed.
  witness: |
    import asyncio
    from asyncstdlib.itertools import islice


    def test_it():
        async def main():
            it = iter(range(9))
            assert [x async for x in islice(it, 3, 3)] == []
            assert next(it) == 3
        asyncio.run(main())
  held: abf85f7e9f
- id: none-in-prefix-499e00d660
  file: asyncstdlib/itertools.py
  line: 279
  column: 12
  find: "async for _count, element in aenumerate(_borrow(async_iter), start=1):\n                if _count == start:\n                    break"
  replace: "for _ in range(start):\n                if await anext(async_iter, None) is None:\n                    return"
  operator: writer
  anchor: 05d284d2e80d
  source: writer
  why: A None among the skipped items is taken for the end of the source.
  witness: |
    import asyncio
    from asyncstdlib.itertools import islice


    def test_it():
        async def main():
            assert [x async for x in islice([0, None, 2, 3], 2, 4)] == [2, 3]
        asyncio.run(main())
  held: '1363357196'
- id: skip-swallows-error-5a374e2951
  file: asyncstdlib/itertools.py
  line: 279
  column: 12
  find: "async for _count, element in aenumerate(_borrow(async_iter), start=1):\n                if _count == start:\n                    break"
  replace: "try:\n                for _ in range(start):\n                    await anext(async_iter)\n            except Exception:\n                return"
  operator: writer
  anchor: 05d284d2e80d
  source: writer
  why: An error of the source during the skipped prefix is swallowed.
  witness: |
    import pytest
    import asyncio
    from asyncstdlib.itertools import islice


    def test_it():
        async def main():
            source = (1 // n for n in (1, 0, 1, 1))
            with pytest.raises(ZeroDivisionError):
                [x async for x in islice(source, 2, 4)]
        asyncio.run(main())
  held: 6e5b7cb4ce
- id: skip-on-fresh-iterator-abe0b396a3
  file: asyncstdlib/itertools.py
  line: 279
  column: 52
  find: "_borrow(async_iter)"
  replace: "_borrow(iterable if hasattr(iterable, \"__aiter__\") else async_iter)"
  operator: writer
  anchor: 05d284d2e80d
  source: writer
  why: For a re-iterable async iterable the prefix is skipped on a second iterator, so start has no effect.
  witness: |
    import asyncio
    from asyncstdlib.itertools import islice


    def test_it():
        async def main():
            class Source:
                async def __aiter__(self):
                    for n in range(5):
                        yield n
            assert [x async for x in islice(Source(), 2, 4)] == [2, 3]
        asyncio.run(main())
  held: 0fa2a575f2
- id: open-step-phase-3ec687ab0a
  file: asyncstdlib/itertools.py
  line: 282
  column: 19
  find: "None:\n            async for idx, element in aenumerate(async_iter, start=0)"
  replace: "None:\n            async for idx, element in aenumerate(async_iter, start=start)"
  operator: writer
  anchor: b392affa3fda
  source: writer
  why: Without stop, the step is counted from zero when start is not a multiple of it.
  witness: |
    import asyncio
    from asyncstdlib.itertools import islice


    def test_it():
        async def main():
            assert [x async for x in islice(range(9), 1, None, 3)] == [1, 4, 7]
        asyncio.run(main())
  held: 5da8013d6a
- id: reversed-bounds-283ee4c52c
  file: asyncstdlib/itertools.py
  line: 286
  column: 13
  find: "stop <= start"
  replace: "stop == start"
  operator: writer
  anchor: d105ffdfe739
  source: writer
  why: With stop below start one item is yielded.
  witness: |
    import asyncio
    from asyncstdlib.itertools import islice


    def test_it():
        async def main():
            assert [x async for x in islice(range(9), 4, 2)] == []
        asyncio.run(main())
  held: 85bf439c95
- id: step-tail-left-24044f1f05
  file: asyncstdlib/itertools.py
  line: 295
  column: 19
  find: "idx >= stop:"
  replace: "idx - idx % step + step > stop:"
  operator: writer
  anchor: 60af2765eef0
  source: writer
  why: With a step, the items between the last yielded one and stop are not consumed.
  witness: |
    import asyncio
    from asyncstdlib.itertools import islice


    def test_it():
        async def main():
            it = iter(range(9))
            assert [x async for x in islice(it, 0, 6, 3)] == [0, 3]
            assert next(it) == 6
        asyncio.run(main())
  held: a981e8eaad
- id: falsy-fill-lost-3d7277b5f2
  file: asyncstdlib/itertools.py
  line: 552
  column: 22
  find: "_repeat(fillvalue)"
  replace: "_repeat(fillvalue or None)"
  operator: writer
  anchor: 0beefd3ff475
  source: writer
  why: A falsy fillvalue becomes None from the second padded row on.
  witness: |
    import asyncio
    from asyncstdlib.itertools import zip_longest


    def test_witness():
        async def main():
            rows = [row async for row in zip_longest([1], [1, 2, 3], fillvalue=0)]
            assert rows == [(1, 1), (0, 2), (0, 3)]
        asyncio.run(main())
  held: 0137142fdb
- id: repeated-iterable-shared-0c95c50a6c
  file: asyncstdlib/itertools.py
  line: 553
  column: 4
  find: "async_iters = [aiter(it) for it in iterables]"
  replace: "opened = {id(it): aiter(it) for it in iterables}\n    async_iters = [opened[id(it)] for it in iterables]"
  operator: writer
  anchor: d9a0252cd4f0
  source: writer
  why: The same re-iterable passed twice shares one iterator, so its items are spread over the columns.
  witness: |
    import asyncio
    from asyncstdlib.itertools import zip_longest


    def test_witness():
        async def main():
            data = [1, 2]
            assert [row async for row in zip_longest(data, data)] == [(1, 1), (2, 2)]
        asyncio.run(main())
  held: ac23bc2fc1
- id: list-snapshot-5d073d685a
  file: asyncstdlib/itertools.py
  line: 553
  column: 18
  find: "[aiter(it) for"
  replace: "[aiter(tuple(it) if isinstance(it, list) else it) for"
  operator: writer
  anchor: d9a0252cd4f0
  source: writer
  why: Lists are copied at the start, so items appended during iteration are lost.
  witness: |
    import asyncio
    from asyncstdlib.itertools import zip_longest


    def test_witness():
        async def main():
            work = [1, 2]
            rows = zip_longest(work, 'abc')
            await rows.__anext__()
            work.append(3)
            assert [row async for row in rows] == [(2, 'b'), (3, 'c')]
        asyncio.run(main())
  held: 0687a361ad
- id: exhausted-polled-again-f2e74e53ec
  file: asyncstdlib/itertools.py
  line: 556
  column: 0
  find: "        remaining = len(async_iters)\n        while True:\n            values: list[Any] = []\n            for index, aiterator in enumerate(async_iters):\n                try:\n                    value = await anext(aiterator)\n                except StopAsyncIteration:\n                    remaining -= 1\n                    if not remaining:\n                        return\n                    async_iters[index] = fill_iter\n"
  replace: "        while True:\n            remaining = len(async_iters)\n            values: list[Any] = []\n            for index, aiterator in enumerate(async_iters):\n                try:\n                    value = await anext(aiterator)\n                except StopAsyncIteration:\n                    remaining -= 1\n                    if not remaining:\n                        return\n"
  operator: writer
  anchor: 9d4f2da950a5
  source: writer
  why: Exhausted inputs are polled again, so one that later has new items resumes instead of being padded.
  witness: |
    import asyncio
    from asyncstdlib.itertools import zip_longest


    inbox = []


    class Drain:
        def __aiter__(self): return self
        async def __anext__(self):
            if not inbox: raise StopAsyncIteration
            return inbox.pop()


    def test_witness():
        async def main():
            inbox.clear()
            rows = zip_longest(Drain(), [1, 2])
            assert await rows.__anext__() == (None, 1)
            inbox.append('late')
            assert await rows.__anext__() == (None, 2)
        asyncio.run(main())
  held: b0d2278b27
- id: index-error-is-end-25a9263218
  file: asyncstdlib/itertools.py
  line: 562
  column: 16
  find: "except StopAsyncIteration:"
  replace: "except (StopAsyncIteration, IndexError):"
  operator: writer
  anchor: 39d3aba7d92f
  source: writer
  why: An IndexError raised by an input is taken for the sequence protocol's end and padded over.
  witness: |
    import asyncio
    import pytest
    from asyncstdlib.itertools import zip_longest


    def test_witness():
        async def main():
            return [row async for row in zip_longest((r[0] for r in ['a', '']), [1, 2])]
        with pytest.raises(IndexError):
            asyncio.run(main())
  held: c71c6c1310
- id: none-item-filled-3af291bd9e
  file: asyncstdlib/itertools.py
  line: 569
  column: 20
  find: "values.append(value)"
  replace: "values.append(fillvalue if value is None else value)"
  operator: writer
  anchor: f19cd892e908
  source: writer
  why: A real None item is replaced when a custom fillvalue is given.
  witness: |
    import asyncio
    from asyncstdlib.itertools import zip_longest


    def test_witness():
        async def main():
            rows = [row async for row in zip_longest([1, None], [2, 3], fillvalue='-')]
            assert rows == [(1, 2), (None, 3)]
        asyncio.run(main())
  held: f0e3f3a7cd
- id: all-fill-row-ends-af5cfcb916
  file: asyncstdlib/itertools.py
  line: 571
  column: 12
  find: "yield tuple(values)"
  replace: "if remaining < len(values) and all(v is fillvalue for v in values):\n                return\n            yield tuple(values)"
  operator: writer
  anchor: e792727392a7
  source: writer
  why: Once one input has ended, a row whose real items are the fillvalue is taken for the end.
  witness: |
    import asyncio
    from asyncstdlib.itertools import zip_longest


    def test_witness():
        async def main():
            rows = [row async for row in zip_longest([1], [2, None, 3])]
            assert rows == [(1, 2), (None, None), (None, 3)]
        asyncio.run(main())
  held: 2e0ebac331
- id: cancel-skips-cleanup-d84d19177f
  file: asyncstdlib/itertools.py
  line: 572
  column: 0
  find: "    finally:\n        await fill_iter.aclose()  # type: ignore\n        for iterator in async_iters:\n            if isinstance(iterator, ACloseable):\n                await iterator.aclose()"
  replace: "    except (Exception, GeneratorExit):\n        await fill_iter.aclose()  # type: ignore\n        for iterator in async_iters:\n            if isinstance(iterator, ACloseable):\n                await iterator.aclose()\n        raise"
  operator: writer
  anchor: ee6568ba0d00
  source: writer
  why: Inputs stay open when the consumer is cancelled while waiting for an item.
  witness: |
    import asyncio
    from asyncstdlib.itertools import zip_longest


    class Source:
        closed = False
        def __aiter__(self): return self
        async def __anext__(self): await asyncio.Event().wait()
        async def aclose(self): self.closed = True


    def test_witness():
        async def main():
            source = Source()
            task = asyncio.ensure_future(zip_longest(source, [1]).__anext__())
            await asyncio.sleep(0)
            task.cancel()
            await asyncio.gather(task, return_exceptions=True)
            assert source.closed
        asyncio.run(main())
  held: 7e5ce2ffbd
- id: cleanup-stops-at-exhausted-1455c7a60a
  file: asyncstdlib/itertools.py
  line: 574
  column: 8
  find: "for iterator in async_iters:"
  replace: "for iterator in async_iters:\n            if iterator is fill_iter:\n                break"
  operator: writer
  anchor: 77dacbc1b227
  source: writer
  why: On early close, inputs to the right of an already exhausted one stay open.
  witness: |
    import asyncio
    from asyncstdlib.itertools import zip_longest


    def test_witness():
        async def main():
            async def numbers():
                for n in range(5):
                    yield n
            source = numbers()
            rows = zip_longest([], source)
            await rows.__anext__()
            await rows.aclose()
            assert [n async for n in source] == []
        asyncio.run(main())
  held: 37fcd1c71f
- id: closes-only-generators-d4c2eee80a
  file: asyncstdlib/itertools.py
  line: 575
  column: 15
  find: "isinstance(iterator, ACloseable)"
  replace: "isinstance(iterator, AsyncGenerator)"
  operator: writer
  anchor: 44b8e8736fc1
  source: writer
  why: A class-based iterator with aclose is left open on early close.
  witness: |
    import asyncio
    from asyncstdlib.itertools import zip_longest


    class Source:
        closed = False
        def __aiter__(self): return self
        async def __anext__(self): return 1
        async def aclose(self): self.closed = True


    def test_witness():
        async def main():
            source = Source()
            rows = zip_longest(source, [1, 2])
            await rows.__anext__()
            await rows.aclose()
            assert source.closed
        asyncio.run(main())
  held: 792e40dc55

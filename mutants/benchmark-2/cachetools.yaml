# Model-written faults and witnesses. docs/benchmark.md says how they were admitted.
format: 1
generated:
  by: folder faults/{target}
  asked: b26f2db25021f877
  code:
  - src/cachetools/__init__.py::Cache
  - src/cachetools/__init__.py::FIFOCache
  - src/cachetools/__init__.py::LFUCache
  - src/cachetools/__init__.py::LRUCache
  seed: 1
  exclude:
  - logging
  - messages
  left_out:
    src/cachetools/__init__.py::Cache: 0
    src/cachetools/__init__.py::FIFOCache: 0
    src/cachetools/__init__.py::LFUCache: 0
    src/cachetools/__init__.py::LRUCache: 0
  targets:
    src/cachetools/__init__.py::Cache:
      src/cachetools/__init__.py: d2b98396336de9fb
    src/cachetools/__init__.py::FIFOCache:
      src/cachetools/__init__.py: e2b48b73a855450d
    src/cachetools/__init__.py::LFUCache:
      src/cachetools/__init__.py: 672fe403e89b6b32
    src/cachetools/__init__.py::LRUCache:
      src/cachetools/__init__.py: 39d0c8e4c2c4d971
  skipped: []
mutants:
- id: equal-value-not-replaced-7c43f65e94
  file: src/cachetools/__init__.py
  line: 67
  column: 12
  find: "elif key in data:\n                data[key] = value"
  replace: "elif key in data:\n                if data[key] != value:\n                    data[key] = value"
  operator: writer
  anchor: 078037689b9f
  source: writer
  why: With default sizing, assigning an equal but distinct value keeps the old object.
  witness: |
    from cachetools import Cache


    def test_equal_value_not_replaced():
        c = Cache(2)
        c['a'] = []
        new = []
        c['a'] = new
        assert c['a'] is new
  held: 78f52865d6
- id: fractional-maxsize-2ab35bdf52
  file: src/cachetools/__init__.py
  line: 70
  column: 22
  find: "self.__currsize + 1 > maxsize"
  replace: "self.__currsize >= maxsize"
  operator: writer
  anchor: 51fa363f3e3e
  source: writer
  why: With default sizing and a fractional maxsize, the cache holds one item too many.
  witness: |
    from cachetools import Cache


    def test_fractional_maxsize():
        c = Cache(2.5)
        c.update(a=1, b=2, c=3)
        assert len(c) == 2
  held: 3f3e5c597e
- id: same-object-not-remeasured-fdcf3884a0
  file: src/cachetools/__init__.py
  line: 75
  column: 12
  find: "itemsize = self.getsizeof(value)"
  replace: "unchanged = key in data and data[key] is value\n            itemsize = size[key] if unchanged else self.getsizeof(value)"
  operator: writer
  anchor: 488bfa2d611d
  source: writer
  why: Storing the same object again after mutating it does not update its size.
  witness: |
    from cachetools import Cache


    def test_same_object_not_remeasured():
        c = Cache(10, getsizeof=len)
        c['a'] = v = [1]
        v.extend([2, 3])
        c['a'] = v
        assert c.currsize == 3
  held: f5888a1eaf
- id: negative-checked-on-insert-only-8b2e0ffc74
  file: src/cachetools/__init__.py
  line: 78
  column: 12
  find: "if itemsize < 0:"
  replace: "if key not in data and itemsize < 0:"
  operator: writer
  anchor: e87e7addf8a0
  source: writer
  why: A negative size is rejected only for new keys, so replacing an item lets it through and corrupts currsize.
  witness: |
    import pytest
    from cachetools import Cache


    def test_negative_checked_on_insert_only():
        c = Cache(10, getsizeof=lambda v: v)
        c['a'] = 3
        with pytest.raises(ValueError):
            c['a'] = -1
        assert c['a'] == c.currsize == 3
  held: 5fc447a9de
- id: stop-after-own-eviction-e589bb6264
  file: src/cachetools/__init__.py
  line: 89
  column: 0
  find: "                        diffsize = itemsize\n"
  replace: "                        diffsize = itemsize\n                        break\n"
  operator: writer
  anchor: 93c8a5c69eb1
  source: writer
  why: When a growing item is itself evicted, eviction stops even if more room is needed, so the cache exceeds maxsize.
  witness: |
    from cachetools import Cache


    def test_stop_after_own_eviction():
        c = Cache(6, getsizeof=len)
        c.update(a='xx', b='xx', c='xx')
        c['a'] = 'xxxxx'
        assert c.currsize == 5
        assert list(c) == ['a']
  held: 27db427282
- id: stale-recorded-size-529ab20bc0
  file: src/cachetools/__init__.py
  line: 91
  column: 12
  find: "size[key] = itemsize"
  replace: "size.setdefault(key, itemsize)"
  operator: writer
  anchor: 6b4448d5ba22
  source: writer
  why: A replaced item keeps its first recorded size, so currsize drifts when it is later removed or replaced again.
  witness: |
    from cachetools import Cache


    def test_stale_recorded_size():
        c = Cache(10, getsizeof=len)
        c['a'] = 'x'
        c['a'] = 'xxx'
        del c['a']
        assert c.currsize == 0
  held: ac32eabecf
- id: remeasure-on-delete-d62bf1bbb1
  file: src/cachetools/__init__.py
  line: 100
  column: 12
  find: "itemsize = size.pop(key)"
  replace: "del size[key]\n            itemsize = self.getsizeof(self.__data[key])"
  operator: writer
  anchor: ea32dd738c62
  source: writer
  why: Deleting measures the value again, so currsize is wrong if the value was mutated after insertion.
  witness: |
    from cachetools import Cache


    def test_remeasure_on_delete():
        c = Cache(10, getsizeof=len)
        c['a'] = v = [1]
        v.append(2)
        del c['a']
        assert c.currsize == 0
  held: e078db7440
- id: get-bypasses-getitem-5cd560e899
  file: src/cachetools/__init__.py
  line: 124
  column: 12
  find: "return self[key]"
  replace: "return self.__data[key]"
  operator: writer
  anchor: 25a78a8a9519
  source: writer
  why: get() bypasses a subclass's __getitem__, so hits are not seen by subclasses that track access.
  witness: |
    from cachetools import Cache


    def test_get_bypasses_getitem():
        seen = []
        class Tracking(Cache):
            def __getitem__(self, key):
                seen.append(key)
                return super().__getitem__(key)
        c = Tracking(2)
        c['a'] = 1
        assert c.get('a') == 1
        assert seen == ['a']
  held: f35129280c
- id: setdefault-overwrites-none-ccb010a45c
  file: src/cachetools/__init__.py
  line: 139
  column: 8
  find: "if key in self:\n            value = self[key]\n        else:\n            self[key] = value = default"
  replace: "value = self.get(key)\n        if value is None:\n            self[key] = value = default"
  operator: writer
  anchor: d081cef227c8
  source: writer
  why: setdefault() overwrites a stored None as if the key were absent.
  witness: |
    from cachetools import Cache


    def test_setdefault_overwrites_none():
        c = Cache(2)
        c['a'] = None
        assert c.setdefault('a', 1) is None
        assert c['a'] is None
  held: 2c147de3a9
- id: clear-drops-sizing-a1eef4a87f
  file: src/cachetools/__init__.py
  line: 154
  column: 12
  find: "size.clear()"
  replace: "self.__size = None"
  operator: writer
  anchor: fab92568f49d
  source: writer
  why: After clear(), a cache with getsizeof counts every new item as size 1.
  witness: |
    from cachetools import Cache


    def test_clear_drops_sizing():
        c = Cache(10, getsizeof=len)
        c['a'] = 'xx'
        c.clear()
        c['b'] = 'xxx'
        assert c.currsize == 3
  held: 45ac1b33d2
- id: subclass-getsizeof-shadowed-7c8e97e72c
  file: src/cachetools/__init__.py
  line: 178
  column: 29
  find: "maxsize, getsizeof)"
  replace: "maxsize, getsizeof or Cache.getsizeof)"
  operator: writer
  anchor: 153b7ae816de
  source: writer
  why: A getsizeof method defined by a subclass is shadowed by the default, so every item counts as 1.
  witness: |
    from cachetools import FIFOCache


    def test_subclass_getsizeof_shadowed():
        class Sized(FIFOCache):
            def getsizeof(self, value):
                return len(value)
        c = Sized(5)
        c['a'] = 'xyz'
        assert c.currsize == 3
  held: a3cc8d3a14
- id: rejected-update-reorders-732782a676
  file: src/cachetools/__init__.py
  line: 182
  column: 8
  find: "cache_setitem(self, key, value)\n        if key in self.__order:\n            self.__order.move_to_end(key)\n        else:\n            self.__order[key] = None"
  replace: "if key in self.__order:\n            self.__order.move_to_end(key)\n        cache_setitem(self, key, value)\n        self.__order[key] = None"
  operator: writer
  anchor: c5274cd1ba34
  source: writer
  why: An update rejected as too large still moves the key to the back of the queue.
  witness: |
    import pytest
    from cachetools import FIFOCache


    def test_rejected_update_reorders():
        c = FIFOCache(4, getsizeof=len)
        c.update(a='x', b='y')
        with pytest.raises(ValueError):
            c['a'] = 'too large'
        assert c.popitem() == ('a', 'x')
  held: 0a40287c63
- id: same-object-keeps-position-6a9b17751f
  file: src/cachetools/__init__.py
  line: 182
  column: 8
  find: "cache_setitem(self, key, value)\n        if key in self.__order:"
  replace: "same = key in self and Cache.__getitem__(self, key) is value\n        cache_setitem(self, key, value)\n        if key in self.__order and not same:"
  operator: writer
  anchor: c5274cd1ba34
  source: writer
  why: Assigning a key the object it already holds does not reset its position.
  witness: |
    from cachetools import FIFOCache


    def test_same_object_keeps_position():
        c = FIFOCache(3)
        c.update(a=1, b=2)
        c['a'] = c['a']
        assert c.popitem() == ('b', 2)
  held: b4881cb8df
- id: same-object-not-remeasured-883045e45d
  file: src/cachetools/__init__.py
  line: 182
  column: 8
  find: "cache_setitem(self, key, value)\n        if key in self.__order:"
  replace: "if key not in self or Cache.__getitem__(self, key) is not value:\n            cache_setitem(self, key, value)\n        if key in self.__order:"
  operator: writer
  anchor: c5274cd1ba34
  source: writer
  why: Storing a mutated object again under its key does not recompute its size.
  witness: |
    from cachetools import FIFOCache


    def test_same_object_not_remeasured():
        c = FIFOCache(10, getsizeof=len)
        c['a'] = v = [1]
        v.extend([2, 3])
        c['a'] = v
        assert c.currsize == 3
  held: 0094bef735
- id: evicting-update-keeps-position-0da1b194fd
  file: src/cachetools/__init__.py
  line: 182
  column: 8
  find: "cache_setitem(self, key, value)\n        if key in self.__order:"
  replace: "count = len(self)\n        cache_setitem(self, key, value)\n        if len(self) == count and key in self.__order:"
  operator: writer
  anchor: c5274cd1ba34
  source: writer
  why: An update that grows an item and evicts another is taken for an insert and keeps its old position.
  witness: |
    from cachetools import FIFOCache


    def test_evicting_update_keeps_position():
        c = FIFOCache(4, getsizeof=len)
        c.update(a='x', b='x', c='x', d='x')
        c['b'] = 'xx'
        assert [c.popitem()[0] for _ in range(3)] == ['c', 'd', 'b']
  held: f9adaff5c8
- id: evicts-by-count-4b344c2b4a
  file: src/cachetools/__init__.py
  line: 182
  column: 8
  find: "cache_setitem(self, key, value)\n        if key in self.__order:"
  replace: "if key not in self and 0 < self.maxsize <= len(self):\n            self.popitem()\n        cache_setitem(self, key, value)\n        if key in self.__order:"
  operator: writer
  anchor: c5274cd1ba34
  source: writer
  why: With zero or fractional sizes, an item is evicted once the item count reaches maxsize although there is room.
  witness: |
    from cachetools import FIFOCache


    def test_evicts_by_count():
        c = FIFOCache(2, getsizeof=len)
        c.update(a='', b='x', c='y')
        assert set(c) == {'a', 'b', 'c'}
  held: 3fb01f0251
- id: falsy-value-keeps-position-8bbcd1b347
  file: src/cachetools/__init__.py
  line: 183
  column: 8
  find: "if key in self.__order:\n            self.__order.move_to_end(key)\n        else:\n            self.__order[key] = None"
  replace: "if self.__order.get(key):\n            self.__order.move_to_end(key)\n        self.__order[key] = value is not None"
  operator: writer
  anchor: 4dd23e1f2766
  source: writer
  why: Updating a key whose old value was None does not reset its position.
  witness: |
    from cachetools import FIFOCache


    def test_falsy_value_keeps_position():
        c = FIFOCache(3)
        c.update(a=None, b=2)
        c['a'] = 1
        assert c.popitem() == ('b', 2)
  held: 8d8e8d867a
- id: popitem-counts-as-read-525904c257
  file: src/cachetools/__init__.py
  line: 199
  column: 20
  find: "Cache.__getitem__(self, key)"
  replace: "self[key]"
  operator: writer
  anchor: 9ba970fd7796
  source: writer
  why: popitem reads through a subclass's __getitem__, so an eviction is recorded as an access.
  witness: |
    from cachetools import FIFOCache


    def test_popitem_counts_as_read():
        reads = []
        class Tracking(FIFOCache):
            def __getitem__(self, key):
                reads.append(key)
                return super().__getitem__(key)
        c = Tracking(1)
        c.update(a=1, b=2)
        assert reads == []
  held: 455cdd977d
- id: popitem-skips-delitem-6b315a62c9
  file: src/cachetools/__init__.py
  line: 200
  column: 12
  find: "del self[key]"
  replace: "Cache.__delitem__(self, key)\n            del self.__order[key]"
  operator: writer
  anchor: f690dc9da8a6
  source: writer
  why: Eviction bypasses the __delitem__ of a subclass that tracks deletions.
  witness: |
    from cachetools import FIFOCache


    def test_popitem_skips_delitem():
        deleted = []
        class Tracking(FIFOCache):
            def __delitem__(self, key):
                super().__delitem__(key)
                deleted.append(key)
        c = Tracking(1)
        c.update(a=1, b=2)
        assert deleted == ['a']
  held: 613717fdc0
- id: clear-skips-zero-size-23ad6ff60b
  file: src/cachetools/__init__.py
  line: 204
  column: 8
  find: "Cache.clear(self)"
  replace: "if not self.currsize:\n            return\n        Cache.clear(self)"
  operator: writer
  anchor: 913a46c7989e
  source: writer
  why: clear does nothing when all stored items have size zero.
  witness: |
    from cachetools import FIFOCache


    def test_clear_skips_zero_size():
        c = FIFOCache(3, getsizeof=len)
        c['a'] = ''
        c.clear()
        assert len(c) == 0
  held: 3ab3d37011
- id: missing-read-uncounted-be72865f91
  file: src/cachetools/__init__.py
  line: 231
  column: 8
  find: "value = cache_getitem(self, key)\n        if key in self.__links:"
  replace: "known = key in self.__links\n        value = cache_getitem(self, key)\n        if known:"
  operator: writer
  anchor: e91a49a3dbb7
  source: writer
  why: A retrieval that __missing__ serves by storing the item is not counted.
  witness: |
    import pytest
    from cachetools import LFUCache


    def test_missing_read_uncounted():
        class Auto(LFUCache):
            def __missing__(self, key):
                self[key] = key
                return key
        c = Auto(5)
        c["a"]
        c["b"] = 1
        assert c.popitem()[0] == "b"
  held: 1cb96e5d8f
- id: none-read-uncounted-7af6c62471
  file: src/cachetools/__init__.py
  line: 232
  column: 8
  find: "if key in self.__links:  #"
  replace: "if value is not None and key in self.__links:  #"
  operator: writer
  anchor: b2f6a849623a
  source: writer
  why: Reading a cached None does not count as a use.
  witness: |
    import pytest
    from cachetools import LFUCache


    def test_none_read_uncounted():
        c = LFUCache(5)
        c.update(a=None, b=1)
        c["a"]
        assert c.popitem()[0] == "b"
  held: e2b9b8e139
- id: same-value-update-2d01168e80
  file: src/cachetools/__init__.py
  line: 237
  column: 8
  find: "cache_setitem(self, key, value)"
  replace: "if key in self and Cache.__getitem__(self, key) is value:\n            return\n        cache_setitem(self, key, value)"
  operator: writer
  anchor: af8436631ecd
  source: writer
  why: Storing the identical object again neither counts as a use nor refreshes its size.
  witness: |
    import pytest
    from cachetools import LFUCache


    def test_same_value_update():
        c = LFUCache(5)
        c["a"] = c["b"] = value = object()
        c["a"] = value
        assert c.popitem()[0] == "b"
  held: 09685afa26
- id: failed-update-counts-eb7b5832a6
  file: src/cachetools/__init__.py
  line: 237
  column: 8
  find: "cache_setitem(self, key, value)\n        if key in self.__links:\n            self.__touch(key)\n"
  replace: "if key in self.__links:\n            self.__touch(key)\n        cache_setitem(self, key, value)\n        if key in self.__links:\n"
  operator: writer
  anchor: af8436631ecd
  source: writer
  why: An update is counted before it is stored, so one rejected as too large still raises the use count.
  witness: |
    import pytest
    from cachetools import LFUCache


    def test_failed_update_counts():
        c = LFUCache(3, getsizeof=len)
        c.update(a="x", b="y")
        with pytest.raises(ValueError):
            c["a"] = "too large"
        assert c.popitem() == ("a", "x")
  held: 13e76a7b67
- id: tie-by-insertion-0b42d757b7
  file: src/cachetools/__init__.py
  line: 264
  column: 14
  find: "next(iter(curr.keys))"
  replace: "next(k for k in self if k in curr.keys)"
  operator: writer
  anchor: bbf130a6976c
  source: writer
  why: Ties are broken by insertion order rather than recency when keys were read in another order.
  witness: |
    import pytest
    from cachetools import LFUCache


    def test_tie_by_insertion():
        c = LFUCache(5)
        c.update(a=1, b=2, c=3)
        c["b"], c["a"]
        del c["c"]
        assert c.popitem()[0] == "b"
  held: 0879f887db
- id: eviction-reads-item-15d58693ad
  file: src/cachetools/__init__.py
  line: 265
  column: 8
  find: "value = Cache.__getitem__(self, key)"
  replace: "value = self[key]"
  operator: writer
  anchor: 7e10f6616a5c
  source: writer
  why: popitem goes through a subclass's __getitem__, so an eviction is seen as a read.
  witness: |
    import pytest
    from cachetools import LFUCache


    def test_eviction_reads_item():
        reads = []
        class Tracking(LFUCache):
            def __getitem__(self, key):
                reads.append(key)
                return super().__getitem__(key)
        c = Tracking(1)
        c["a"] = 1
        c["b"] = 2
        assert reads == []
  held: 82e3776d65
- id: eviction-skips-delitem-6dbaf4e620
  file: src/cachetools/__init__.py
  line: 266
  column: 8
  find: "del self[key]"
  replace: "LFUCache.__delitem__(self, key)"
  operator: writer
  anchor: 6e0c46d75206
  source: writer
  why: Eviction bypasses a subclass's __delitem__, so its clean-up is skipped.
  witness: |
    from cachetools import LFUCache


    def test_eviction_skips_delitem():
        deleted = []
        class Tracking(LFUCache):
            def __delitem__(self, key):
                deleted.append(key)
                super().__delitem__(key)
        c = Tracking(1)
        c["a"] = 1
        c["b"] = 2
        assert deleted == ["a"]
  held: 8e73757b1c
- id: setdefault-counts-twice-31d44d8048
  file: src/cachetools/__init__.py
  line: 269
  column: 0
  find: "    def clear(self):"
  replace: "    def setdefault(self, key, default=None):\n        if key not in self:\n            self[key] = default\n        return self[key]\n\n    def clear(self):"
  operator: writer
  anchor: 0fe9f39f0fd8
  source: writer
  why: setdefault on an absent key counts two uses rather than one.
  witness: |
    import pytest
    from cachetools import LFUCache


    def test_setdefault_counts_twice():
        c = LFUCache(5)
        c.setdefault("a", 1)
        c["b"] = 2
        assert c.popitem()[0] == "a"
  held: 861f18e374
- id: promotion-jumps-gap-d137e0706c
  file: src/cachetools/__init__.py
  line: 279
  column: 8
  find: "if curr.count != link.count + 1:"
  replace: "if curr.count != link.count + 1 and (curr is self.__root or len(link.keys) == 1):"
  operator: writer
  anchor: f981c4100cc5
  source: writer
  why: A key leaving a shared bucket joins the next bucket even when its count is much higher.
  witness: |
    import pytest
    from cachetools import LFUCache


    def test_promotion_jumps_gap():
        c = LFUCache(5)
        c["hot"] = 0
        for _ in range(5):
            c["hot"]
        c.update(a=1, b=2)
        c["a"]
        assert [c.popitem()[0] for _ in range(3)] == ["b", "a", "hot"]
  held: de446926de
- id: top-count-stalls-fdd5f33b61
  file: src/cachetools/__init__.py
  line: 281
  column: 16
  find: "link.count += 1"
  replace: "if curr is not self.__root or link.prev is self.__root:\n                    link.count += 1"
  operator: writer
  anchor: 690cd6a494b8
  source: writer
  why: The sole most used key stops gaining counts while others trail it, so they overtake it too early.
  witness: |
    import pytest
    from cachetools import LFUCache


    def test_top_count_stalls():
        c = LFUCache(5)
        c.update(a=1, b=2)
        for key in "aaaaaabbb":
            c[key]
        assert c.popitem()[0] == "b"
  held: dc1a480110
- id: none-not-touched-2cce2714b8
  file: src/cachetools/__init__.py
  line: 302
  column: 8
  find: "value = cache_getitem(self, key)"
  replace: "value = cache_getitem(self, key)\n        if value is None:\n            return value"
  operator: writer
  anchor: 08eb6d6909c9
  source: writer
  why: Reading a cached None does not refresh it.
  witness: |
    from cachetools import LRUCache


    def test_it():
        c = LRUCache(2)
        c.update(a=None, b=2)
        c["a"]
        c["c"] = 3
        assert set(c) == {"a", "c"}
  held: 090b2d51c2
- id: missing-not-touched-2962d9d58a
  file: src/cachetools/__init__.py
  line: 302
  column: 8
  find: "value = cache_getitem(self, key)"
  replace: "if key not in self:\n            return self.__missing__(key)\n        value = cache_getitem(self, key)"
  operator: writer
  anchor: 08eb6d6909c9
  source: writer
  why: A key loaded by a __missing__ that then stores others is not the most recently used.
  witness: |
    from cachetools import LRUCache


    def test_it():
        class Sub(LRUCache):
            def __missing__(self, key):
                self[key] = self[key + 1] = "v"
                return "v"
        c = Sub(2)
        c[1]
        assert c.popitem() == (2, "v")
  held: ec6f436b6e
- id: rejected-update-touches-df9def2645
  file: src/cachetools/__init__.py
  line: 310
  column: 8
  find: "cache_setitem(self, key, value)"
  replace: "if key in self:\n            self.__touch(key)\n        cache_setitem(self, key, value)"
  operator: writer
  anchor: bd7133ac0753
  source: writer
  why: An update rejected as too large still refreshes the key.
  witness: |
    import pytest
    from cachetools import LRUCache


    def test_it():
        c = LRUCache(3, len)
        c.update(a="x", b="y")
        with pytest.raises(ValueError):
            c["a"] = "long"
        assert c.popitem() == ("a", "x")
  held: 08d2987c1f
- id: same-object-size-695b5425e5
  file: src/cachetools/__init__.py
  line: 310
  column: 8
  find: "cache_setitem(self, key, value)"
  replace: "if key not in self or Cache.__getitem__(self, key) is not value:\n            cache_setitem(self, key, value)"
  operator: writer
  anchor: bd7133ac0753
  source: writer
  why: Storing a mutated object again does not update its size.
  witness: |
    from cachetools import LRUCache


    def test_it():
        c = LRUCache(9, len)
        c["a"] = v = [1]
        v.append(2)
        c["a"] = v
        assert c.currsize == 2
  held: ad04155149
- id: same-value-no-touch-fb50b8b717
  file: src/cachetools/__init__.py
  line: 310
  column: 8
  find: "cache_setitem(self, key, value)\n        self.__touch(key)"
  replace: "unchanged = key in self and Cache.__getitem__(self, key) is value\n        cache_setitem(self, key, value)\n        if not unchanged or key not in self.__order:\n            self.__touch(key)"
  operator: writer
  anchor: bd7133ac0753
  source: writer
  why: Writing the value a key already has does not refresh it.
  witness: |
    from cachetools import LRUCache


    def test_it():
        c = LRUCache(2)
        c.update(a=1, b=2)
        c["a"] = 1
        c["c"] = 3
        assert set(c) == {"a", "c"}
  held: ad554738f0
- id: evict-when-full-65c83d8f8f
  file: src/cachetools/__init__.py
  line: 310
  column: 8
  find: "cache_setitem(self, key, value)"
  replace: "if key not in self and 0 < self.maxsize <= self.currsize:\n            self.popitem()\n        cache_setitem(self, key, value)"
  operator: writer
  anchor: bd7133ac0753
  source: writer
  why: An exactly full cache evicts even for a new item of size zero or one that is rejected.
  witness: |
    from cachetools import LRUCache


    def test_it():
        c = LRUCache(2, len)
        c.update(a="xx", b="")
        assert set(c) == {"a", "b"}
  held: 0e29b45c7e
- id: evict-bypasses-delitem-6ca83411ea
  file: src/cachetools/__init__.py
  line: 325
  column: 12
  find: "del self[key]"
  replace: "Cache.__delitem__(self, key)\n            del self.__order[key]"
  operator: writer
  anchor: a0d355d0c4cc
  source: writer
  why: Eviction bypasses a subclass's __delitem__.
  witness: |
    from cachetools import LRUCache


    def test_it():
        seen = []
        class Sub(LRUCache):
            def __delitem__(self, key):
                seen.append(key)
                super().__delitem__(key)
        Sub(1).update(a=1, b=2)
        assert seen == ["a"]
  held: 962b2a2921
- id: setdefault-no-touch-90976e3014
  file: src/cachetools/__init__.py
  line: 328
  column: 0
  find: "    def clear(self):"
  replace: "    def setdefault(self, key, default=None):\n        if key not in self:\n            self[key] = default\n        return Cache.__getitem__(self, key)\n\n    def clear(self):"
  operator: writer
  anchor: 9772b37bc8b2
  source: writer
  why: A setdefault hit does not refresh the key.
  witness: |
    from cachetools import LRUCache


    def test_it():
        c = LRUCache(2)
        c.update(a=1, b=2)
        c.setdefault("a", 5)
        c["c"] = 3
        assert set(c) == {"a", "c"}
  held: 558d767e23
- id: get-calls-missing-4b6c259b7d
  file: src/cachetools/__init__.py
  line: 328
  column: 0
  find: "    def clear(self):"
  replace: "    def get(self, key, default=None):\n        try:\n            return self[key]\n        except KeyError:\n            return default\n\n    def clear(self):"
  operator: writer
  anchor: 9772b37bc8b2
  source: writer
  why: get() calls a subclass's __missing__ instead of returning the default.
  witness: |
    from cachetools import LRUCache


    def test_it():
        class Sub(LRUCache):
            def __missing__(self, key):
                return 42
        assert Sub(2).get("a", 0) == 0
  held: f41544306a
- id: clear-evicts-e8c0b14d12
  file: src/cachetools/__init__.py
  line: 329
  column: 8
  find: "Cache.clear(self)"
  replace: "while self:\n            self.popitem()"
  operator: writer
  anchor: 78610acab20e
  source: writer
  why: clear() goes through popitem(), firing a subclass's eviction hook.
  witness: |
    from cachetools import LRUCache


    def test_it():
        seen = []
        class Sub(LRUCache):
            def popitem(self):
                seen.append(super().popitem())
                return seen[-1]
        c = Sub(2)
        c["a"] = 1
        c.clear()
        assert seen == []
  held: 11f2825fdb

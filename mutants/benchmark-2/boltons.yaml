# Model-written faults and witnesses. docs/benchmark.md says how they were admitted.
format: 1
generated:
  by: folder faults/{target}
  asked: b26f2db25021f877
  code:
  - boltons/timeutils.py::decimal_relative_time
  - boltons/fileutils.py::FilePerms
  - boltons/dictutils.py::OneToOne
  - boltons/tbutils.py::ParsedException
  seed: 1
  exclude:
  - logging
  - messages
  left_out:
    boltons/timeutils.py::decimal_relative_time: 0
    boltons/fileutils.py::FilePerms: 0
    boltons/dictutils.py::OneToOne: 0
    boltons/tbutils.py::ParsedException: 0
  targets:
    boltons/timeutils.py::decimal_relative_time:
      boltons/timeutils.py: d119db82f691b274
    boltons/fileutils.py::FilePerms:
      boltons/fileutils.py: e6b0906e6e40dc2d
    boltons/dictutils.py::OneToOne:
      boltons/dictutils.py: 37e789fb59c4bfc3
    boltons/tbutils.py::ParsedException:
      boltons/tbutils.py: be93112146cfeefb
  skipped: []
mutants:
- id: failed-set-half-done-09e37b41cb
  file: boltons/dictutils.py
  line: 848
  column: 0
  find: "        hash(val)  # ensure val is a valid key\n"
  replace: ""
  operator: writer
  anchor: fc53b22433cb
  source: writer
  why: Assigning an unhashable value to an existing key drops its inverse entry before raising.
  witness: |
    import pytest
    from boltons.dictutils import OneToOne


    def test_it():
        o = OneToOne(a=1)
        with pytest.raises(TypeError):
            o['a'] = []
        assert o.inv == {1: 'a'}
  held: fdca72d5d3
- id: overwrite-none-stale-fef5f0d9aa
  file: boltons/dictutils.py
  line: 848
  column: 37
  find: "valid key\n        if key in self:"
  replace: "valid key\n        if self.get(key) is not None:"
  operator: writer
  anchor: fc53b22433cb
  source: writer
  why: Overwriting a None value leaves None in the inverse.
  witness: |
    from boltons.dictutils import OneToOne


    def test_it():
        o = OneToOne(a=None)
        o['a'] = 1
        assert o.inv == {1: 'a'}
  held: 730c2a777d
- id: falsy-owner-kept-cbac0723be
  file: boltons/dictutils.py
  line: 851
  column: 8
  find: "if val in self.inv:"
  replace: "if self.inv.get(val):"
  operator: writer
  anchor: 101cd996b09c
  source: writer
  why: A falsy key is not evicted when its value is given to another key.
  witness: |
    from boltons.dictutils import OneToOne


    def test_it():
        o = OneToOne({0: 'x'})
        o[1] = 'x'
        assert o == {1: 'x'}
  held: c40ecfeb23
- id: clear-detaches-inverse-b7b7b4e929
  file: boltons/dictutils.py
  line: 862
  column: 8
  find: "dict.clear(self.inv)"
  replace: "self.inv = self.__class__(_OTO_INV_MARKER, self)"
  operator: writer
  anchor: d370515b79ed
  source: writer
  why: An inverse obtained before clear() keeps its items and is detached.
  witness: |
    from boltons.dictutils import OneToOne


    def test_it():
        o = OneToOne(a=1)
        inv = o.inv
        o.clear()
        o['b'] = 2
        assert inv == {2: 'b'}
  held: 2c97db4c96
- id: copy-loses-subclass-5670b900f4
  file: boltons/dictutils.py
  line: 865
  column: 15
  find: "self.__class__(self)"
  replace: "OneToOne(self)"
  operator: writer
  anchor: c16fa6d9f723
  source: writer
  why: A copy of a subclass instance is a plain OneToOne.
  witness: |
    from boltons.dictutils import OneToOne


    def test_it():
        class Sub(OneToOne):
            pass
        assert type(Sub(a=1).copy()) is Sub
  held: dbeb23ee22
- id: pop-value-is-default-0c8b542cdb
  file: boltons/dictutils.py
  line: 867
  column: 23
  find: "default=_MISSING):\n        if key in self:"
  replace: "default=_MISSING):\n        if self.get(key, default) is not default:"
  operator: writer
  anchor: 0b120a9e165f
  source: writer
  why: pop leaves the item in place when its value is the default given.
  witness: |
    from boltons.dictutils import OneToOne


    def test_it():
        o = OneToOne(a=1)
        assert o.pop('a', 1) == 1
        assert o == {}
  held: cc17d30e4b
- id: popitem-inverse-order-b788ca11f1
  file: boltons/dictutils.py
  line: 877
  column: 8
  find: "dict.__delitem__(self.inv, val)"
  replace: "dict.popitem(self.inv)"
  operator: writer
  anchor: 7cd344c06162
  source: writer
  why: After an earlier key is overwritten, popitem removes the wrong inverse entry.
  witness: |
    from boltons.dictutils import OneToOne


    def test_it():
        o = OneToOne(a=1, b=2)
        o['a'] = 3
        o.popitem()
        assert o.inv == {v: k for k, v in o.items()}
  held: 9f77c67c58
- id: setdefault-no-eviction-92daf33822
  file: boltons/dictutils.py
  line: 882
  column: 12
  find: "self[key] = default"
  replace: "dict.__setitem__(self.inv, default, key)\n            dict.__setitem__(self, key, default)"
  operator: writer
  anchor: 4874cd4b11e8
  source: writer
  why: setdefault with a value already in use leaves two keys with that value.
  witness: |
    from boltons.dictutils import OneToOne


    def test_it():
        o = OneToOne(a=1)
        o.setdefault('b', 1)
        assert o == {'b': 1}
  held: 9d146f72a6
- id: update-kwargs-not-atomic-a5a4df40be
  file: boltons/dictutils.py
  line: 896
  column: 0
  find: "        for val in kw.values():\n            hash(val)\n"
  replace: ""
  operator: writer
  anchor: 534183c97aab
  source: writer
  why: An unhashable keyword value raises only after the other items were applied.
  witness: |
    import pytest
    from boltons.dictutils import OneToOne


    def test_it():
        o = OneToOne(a=1)
        with pytest.raises(TypeError):
            o.update({'b': 2}, c=[])
        assert o == {'a': 1}
  held: d71ebcd133
- id: update-collapses-keys-3d289aff8e
  file: boltons/dictutils.py
  line: 899
  column: 21
  find: "in keys_vals:"
  replace: "in dict(keys_vals).items():"
  operator: writer
  anchor: 98051c272152
  source: writer
  why: A repeated key is applied at its first position, so the wrong key wins a contested value.
  witness: |
    from boltons.dictutils import OneToOne


    def test_it():
        o = OneToOne()
        o.update([('a', 1), ('b', 2), ('a', 2)])
        assert o == {'a': 2}
  held: e978262f98
- id: clear-ignored-42d43c78fb
  file: boltons/fileutils.py
  line: 129
  column: 12
  find: "if cur == value:"
  replace: "if value in (cur, ''):"
  operator: writer
  anchor: a53afe1a38b6
  source: writer
  why: Assigning the empty string to a non-empty field is ignored.
  witness: |
    from boltons.fileutils import FilePerms


    def test_clear_ignored():
        p = FilePerms('rw', 'r', 'r')
        p.other = ''
        assert p.other == ''
  held: d6517c0139
- id: store-before-check-edf7d317d7
  file: boltons/fileutils.py
  line: 131
  column: 0
  find: "            try:\n"
  replace: "            setattr(fp_obj, self.attribute, value)\n            try:\n"
  operator: writer
  anchor: d44ef1ca5523
  source: writer
  why: A rejected assignment leaves the invalid string in the field.
  witness: |
    import pytest
    from boltons.fileutils import FilePerms


    def test_store_before_check():
        p = FilePerms('rw')
        with pytest.raises(ValueError):
            p.user = 'rq'
        assert p.user == 'rw'
  held: e48848d868
- id: uppercase-accepted-c16ee9709c
  file: boltons/fileutils.py
  line: 132
  column: 16
  find: "invalid_chars = set(str(value)) - self._perm_set"
  replace: "if isinstance(value, str):\n                    value = value.lower()\n                invalid_chars = set(str(value)) - self._perm_set"
  operator: writer
  anchor: 66e6222675c3
  source: writer
  why: Upper-case letters, such as chmod's distinct X, are granted instead of rejected.
  witness: |
    import pytest
    from boltons.fileutils import FilePerms


    def test_uppercase_accepted():
        with pytest.raises(ValueError):
            FilePerms(user='rX')
  held: 6ad7b07026
- id: repeated-chars-36ee8e3bf8
  file: boltons/fileutils.py
  line: 142
  column: 32
  find: "sorted(set(value),"
  replace: "sorted(value,"
  operator: writer
  anchor: b4a48990ca47
  source: writer
  why: Repeated permission letters are kept in the stored string.
  witness: |
    from boltons.fileutils import FilePerms


    def test_repeated_chars():
        assert FilePerms(user='rwr').user == 'rw'
  held: 0df9cebee1
- id: widen-toggles-cf747fc08b
  file: boltons/fileutils.py
  line: 153
  column: 12
  find: "fp_obj._integer |= mode"
  replace: "fp_obj._integer ^= mode"
  operator: writer
  anchor: 258796b59fe7
  source: writer
  why: Widening a non-empty field drops the bits it already had from the integer.
  witness: |
    from boltons.fileutils import FilePerms


    def test_widen_toggles():
        p = FilePerms('r', 'r')
        p.user = 'rw'
        assert int(p) == 0o640
  held: 855f9f5af5
- id: negative-mask-1b6dba64fb
  file: boltons/fileutils.py
  line: 169
  column: 8
  find: "i &= FULL_PERMS"
  replace: "i = abs(i) & FULL_PERMS"
  operator: writer
  anchor: 53c3c133099d
  source: writer
  why: A negative integer such as ~umask does not give its bottom nine bits.
  witness: |
    from boltons.fileutils import FilePerms


    def test_negative_mask():
        assert int(FilePerms.from_int(~0o022)) == 0o755
  held: 5acd98e673
- id: shared-instances-6a49214394
  file: boltons/fileutils.py
  line: 176
  column: 0
  find: "        return cls(*parts)"
  replace: "        if '_interned' not in vars(cls):\n            cls._interned = {}\n        return cls._interned.setdefault(tuple(parts), cls(*parts))"
  operator: writer
  anchor: 5137fe624bf4
  source: writer
  why: from_int shares one mutable instance per mode, so changing one result changes later ones.
  witness: |
    from boltons.fileutils import FilePerms


    def test_shared_instances():
        first = FilePerms.from_int(0o640)
        first.other = 'r'
        assert int(FilePerms.from_int(0o640)) == 0o640
  held: b10e82d1c2
- id: empty-group-shift-64f3a02008
  file: boltons/fileutils.py
  line: 176
  column: 15
  find: "cls(*parts)"
  replace: "cls(*filter(None, parts))"
  operator: writer
  anchor: 5137fe624bf4
  source: writer
  why: With no group bits but some other bits, from_int gives the latter to the group.
  witness: |
    from boltons.fileutils import FilePerms


    def test_empty_group_shift():
        p = FilePerms.from_int(0o604)
        assert (p.user, p.group, p.other) == ('rw', '', 'r')
  held: 70ab6b5549
- id: symlink-not-followed-dc13ea0f2b
  file: boltons/fileutils.py
  line: 192
  column: 19
  find: "os.stat(path)"
  replace: "os.lstat(path)"
  operator: writer
  anchor: 3d285c26f35f
  source: writer
  why: from_path on a symlink gives the link's mode, not the target's.
  witness: |
    from boltons.fileutils import FilePerms


    def test_symlink_not_followed(tmp_path):
        f = tmp_path / 'f'
        f.touch()
        f.chmod(0o640)
        link = tmp_path / 'link'
        link.symlink_to(f)
        assert int(FilePerms.from_path(str(link))) == 0o640
  held: 5c61e5880b
- id: from-path-subclass-d581da03e2
  file: boltons/fileutils.py
  line: 193
  column: 15
  find: "cls.from_int(stat"
  replace: "FilePerms.from_int(stat"
  operator: writer
  anchor: a68a2147e704
  source: writer
  why: from_path called on a subclass returns the base class.
  witness: |
    from boltons.fileutils import FilePerms


    def test_from_path_subclass(tmp_path):
        class Sub(FilePerms):
            pass
        assert isinstance(Sub.from_path(str(tmp_path)), Sub)
  held: 1d46933677
- id: frames-shared-0748c9d599
  file: boltons/tbutils.py
  line: 686
  column: 22
  find: "list(frames or [])"
  replace: "frames or []"
  operator: writer
  anchor: 3a972308862a
  source: writer
  why: The constructor keeps the caller's list, so later changes to it alter the exception.
  witness: |
    from boltons.tbutils import ParsedException


    def test_frames_shared():
        frames = [{'filepath': 'a.py', 'lineno': '1', 'funcname': 'f'}]
        pe = ParsedException('E', 'm', frames)
        frames.clear()
        assert pe.source_file == 'a.py'
  held: 0ff13a6ec5
- id: crlf-kept-f803bf1322
  file: boltons/tbutils.py
  line: 759
  column: 19
  find: "tb_str.lstrip().splitlines()"
  replace: "tb_str.lstrip().rstrip('\\n').split('\\n')"
  operator: writer
  anchor: 3bea72bc36a0
  source: writer
  why: With CRLF line endings, carriage returns stay in the exception message.
  witness: |
    from boltons.tbutils import ParsedException


    def test_crlf_kept():
        head = 'Traceback (most recent call last):\n  File "a.py", line 1, in f\n'
        text = (head + '    g()\nE: m\n').replace('\n', '\r\n')
        assert ParsedException.from_string(text).exc_msg == 'm'
  held: 4ab362162e
- id: ignored-prefix-wide-4477e04675
  file: boltons/tbutils.py
  line: 766
  column: 15
  find: "cl.startswith('Exception ')"
  replace: "cl.startswith('Exception')"
  operator: writer
  anchor: 288dbae82808
  source: writer
  why: A plain Exception whose message ends in 'ignored' is discarded as noise.
  witness: |
    from boltons.tbutils import ParsedException


    def test_ignored_prefix_wide():
        head = 'Traceback (most recent call last):\n  File "a.py", line 1, in f\n'
        pe = ParsedException.from_string(head + '    g()\nException: signal ignored')
        assert (pe.exc_type, pe.exc_msg) == ('Exception', 'signal ignored')
  held: 6ae7b80e9a
- id: one-ignored-line-3fc0738e2b
  file: boltons/tbutils.py
  line: 767
  column: 16
  find: "tb_lines.pop()\n            else:\n                break"
  replace: "tb_lines.pop()\n            break"
  operator: writer
  anchor: c555fa0bf53f
  source: writer
  why: Only the last of several trailing 'Exception ... ignored' lines is dropped.
  witness: |
    from boltons.tbutils import ParsedException


    def test_one_ignored_line():
        head = 'Traceback (most recent call last):\n  File "a.py", line 1, in f\n'
        noise = '\nException KeyError in <function f> ignored'
        pe = ParsedException.from_string(head + '    g()\nE: m' + noise * 2)
        assert pe.exc_msg == 'm'
  held: 699a7f4801
- id: caret-anywhere-ffd0285bbe
  file: boltons/tbutils.py
  line: 773
  column: 35
  find: "tb_lines[-2].lstrip().startswith('^')"
  replace: "'^' in tb_lines[-2]"
  operator: writer
  anchor: 477eb38c04a7
  source: writer
  why: Non-traceback text with a caret anywhere in its next-to-last line is accepted rather than raising ValueError.
  witness: |
    import pytest
    from boltons.tbutils import ParsedException


    def test_caret_anywhere():
        with pytest.raises(ValueError):
            ParsedException.from_string('computing 2^8\nresult: 256')
  held: 891d0e0d0b
- id: source-starts-with-file-fe71569c86
  file: boltons/tbutils.py
  line: 796
  column: 24
  find: "frame_re.match(next_line_stripped)"
  replace: "next_line_stripped.startswith('File')"
  operator: writer
  anchor: df2da6f0311a
  source: writer
  why: A source line starting with 'File' is mistaken for a frame header and ends up in the exception type.
  witness: |
    from boltons.tbutils import ParsedException


    def test_source_starts_with_file():
        head = 'Traceback (most recent call last):\n  File "a.py", line 1, in f\n'
        pe = ParsedException.from_string(head + '    FileStore.load()\nE: m')
        assert pe.frames[0]['source_line'] == 'FileStore.load()'
  held: 1c6bcad0a8
- id: truncated-at-anchor-57985903f1
  file: boltons/tbutils.py
  line: 807
  column: 24
  find: "line_no + 1 < len(tb_lines)"
  replace: "line_no + 2 < len(tb_lines)"
  operator: writer
  anchor: f05131fd997a
  source: writer
  why: When a traceback is cut off after an anchor line, the anchor is taken for the exception type.
  witness: |
    from boltons.tbutils import ParsedException


    def test_truncated_at_anchor():
        head = 'Traceback (most recent call last):\n  File "a.py", line 1, in f\n'
        pe = ParsedException.from_string(head + '    g(x)\n    ~^^^')
        assert (pe.exc_type, pe.frames[0].get('source_line_anchor')) == ('', '~^^^')
  held: 2a7cfd2f71
- id: anchor-fixed-indent-32cb020167
  file: boltons/tbutils.py
  line: 812
  column: 33
  find: "len(next_line) - len(next_line.lstrip())"
  replace: "4"
  operator: writer
  anchor: 7ae9975ce22e
  source: writer
  why: Anchors are misaligned when the source line is not indented by exactly four spaces.
  witness: |
    from boltons.tbutils import ParsedException


    def test_anchor_fixed_indent():
        head = 'Traceback (most recent call last):\n  File "a.py", line 1, in f\n'
        pe = ParsedException.from_string(head + '      g(x)\n      ~^^^\nE: m')
        assert pe.frames[0]['source_line_anchor'] == '~^^^'
  held: 3d05f2f95d
- id: blank-message-lines-1dfcac1057
  file: boltons/tbutils.py
  line: 823
  column: 28
  find: "join(tb_lines[line_no:])"
  replace: "join(filter(None, tb_lines[line_no:]))"
  operator: writer
  anchor: 78c1d89322f9
  source: writer
  why: Blank lines within a multi-line message are lost.
  witness: |
    from boltons.tbutils import ParsedException


    def test_blank_message_lines():
        head = 'Traceback (most recent call last):\n  File "a.py", line 1, in f\n'
        pe = ParsedException.from_string(head + '    g()\nE: one\n\ntwo')
        assert pe.exc_msg == 'one\n\ntwo'
  held: 85363e7442
- id: message-leading-space-9604bcc6ac
  file: boltons/tbutils.py
  line: 828
  column: 15
  find: "cls(exc_type, exc_msg, frames)"
  replace: "cls(exc_type, exc_msg.lstrip(), frames)"
  operator: writer
  anchor: d4f64c781123
  source: writer
  why: A message starting with a newline or spaces loses them and no longer round-trips.
  witness: |
    from boltons.tbutils import ParsedException


    def test_message_leading_space():
        head = 'Traceback (most recent call last):\n  File "a.py", line 1, in f\n'
        text = head + '    g()\nAssertionError: \nArrays differ'
        assert ParsedException.from_string(text).to_string() == text
  held: 75490044f1
- id: naive-now-local-f3b63999c8
  file: boltons/timeutils.py
  line: 236
  column: 12
  find: "other = datetime.now(timezone.utc).replace(tzinfo=None)"
  replace: "other = datetime.now()"
  operator: writer
  anchor: 4dc675df4521
  source: writer
  why: A naive datetime is compared with local time instead of UTC when other is omitted and the process zone is not UTC.
  witness: |
    import pytest
    from datetime import datetime, timedelta, timezone
    from boltons.timeutils import decimal_relative_time


    def test_naive_now_local():
        import time
        try:
            with pytest.MonkeyPatch.context() as mp:
                mp.setenv('TZ', 'XXX-5')
                time.tzset()
                d = datetime.now(timezone.utc).replace(tzinfo=None) - timedelta(hours=3)
                assert decimal_relative_time(d) == (3.0, 'hours')
        finally:
            time.tzset()
  held: 7636c097df
- id: aware-now-relabelled-f1527e26b5
  file: boltons/timeutils.py
  line: 238
  column: 20
  find: "datetime.now(d.tzinfo)"
  replace: "datetime.now(timezone.utc).replace(tzinfo=d.tzinfo)"
  operator: writer
  anchor: 6a4cb8471ca5
  source: writer
  why: With other omitted and d in a non-UTC zone, the current time is relabelled rather than converted.
  witness: |
    from datetime import datetime, timedelta, timezone
    from boltons.timeutils import decimal_relative_time


    def test_aware_now_relabelled():
        d = datetime.now(timezone(timedelta(hours=5))) - timedelta(hours=3)
        assert decimal_relative_time(d) == (3.0, 'hours')
  held: 4d129f75ec
- id: offsets-dropped-2e0d63c1d0
  file: boltons/timeutils.py
  line: 239
  column: 4
  find: "diff = other - d"
  replace: "diff = other - (d.replace(tzinfo=other.tzinfo) if d.tzinfo and other.tzinfo else d)"
  operator: writer
  anchor: bfbccaaa6fb3
  source: writer
  why: Two aware datetimes with different offsets are compared by wall clock.
  witness: |
    from datetime import datetime, timedelta, timezone
    from boltons.timeutils import decimal_relative_time


    def test_offsets_dropped():
        d = datetime(2020, 6, 15, 12, tzinfo=timezone(timedelta(hours=2)))
        other = datetime(2020, 6, 15, 15, tzinfo=timezone.utc)
        assert decimal_relative_time(d, other) == (5.0, 'hours')
  held: 941d4b0aa8
- id: microseconds-dropped-fc1e0f7ca9
  file: boltons/timeutils.py
  line: 240
  column: 19
  find: "timedelta.total_seconds(diff)"
  replace: "(diff.total_seconds() if abs(diff) < _BOUND_DELTAS[1]\n                    else diff // timedelta(seconds=1))"
  operator: writer
  anchor: 15cff4073136
  source: writer
  why: Fractions of a second are dropped from gaps of a minute or more, which shows at higher ndigits.
  witness: |
    from datetime import datetime, timedelta, timezone
    from boltons.timeutils import decimal_relative_time


    def test_microseconds_dropped():
        now = datetime(2020, 6, 15, 12)
        assert decimal_relative_time(now - timedelta(seconds=120.6), now, ndigits=2) == (2.01, 'minutes')
  held: 44555a9640
- id: unit-from-rounded-seconds-8bbbc4cdcf
  file: boltons/timeutils.py
  line: 241
  column: 15
  find: "abs(diff)"
  replace: "timedelta(seconds=abs(round(diff_seconds, ndigits)))"
  operator: writer
  anchor: c402840365d0
  source: writer
  why: The unit is chosen from rounded seconds, so a gap a fraction of a second under a bound takes the larger unit.
  witness: |
    from datetime import datetime, timedelta, timezone
    from boltons.timeutils import decimal_relative_time


    def test_unit_from_rounded_seconds():
        now = datetime(2020, 6, 15, 12)
        assert decimal_relative_time(now - timedelta(seconds=59.7), now) == (60.0, 'seconds')
  held: 529c288892
- id: future-days-floored-eaf71914b1
  file: boltons/timeutils.py
  line: 241
  column: 15
  find: "abs(diff)"
  replace: "timedelta(days=abs(diff.days)) if abs(diff.days) > 1 else abs(diff)"
  operator: writer
  anchor: c402840365d0
  source: writer
  why: Long gaps choose the unit from diff.days, which floors, so a future time within a day of a bound takes the larger unit.
  witness: |
    from datetime import datetime, timedelta, timezone
    from boltons.timeutils import decimal_relative_time


    def test_future_days_floored():
        now = datetime(2020, 6, 15, 12)
        assert decimal_relative_time(now + timedelta(days=6, hours=6), now) == (-6.0, 'days')
  held: 8892aa4d32
- id: double-rounding-511b4b94f8
  file: boltons/timeutils.py
  line: 245
  column: 19
  find: "round(f_diff, ndigits)"
  replace: "round(round(f_diff, ndigits + 2), ndigits)"
  operator: writer
  anchor: f8ace5bb2083
  source: writer
  why: Rounding twice pushes a value just short of a half over it.
  witness: |
    from datetime import datetime, timedelta, timezone
    from boltons.timeutils import decimal_relative_time


    def test_double_rounding():
        now = datetime(2020, 6, 15, 12)
        assert decimal_relative_time(now - timedelta(hours=3, minutes=29, seconds=55), now) == (3.0, 'hours')
  held: 7006de3a0a
- id: negative-ndigits-clamped-418f289276
  file: boltons/timeutils.py
  line: 245
  column: 19
  find: "round(f_diff, ndigits)"
  replace: "round(f_diff, max(ndigits, 0))"
  operator: writer
  anchor: f8ace5bb2083
  source: writer
  why: A negative ndigits no longer rounds to tens.
  witness: |
    from datetime import datetime, timedelta, timezone
    from boltons.timeutils import decimal_relative_time


    def test_negative_ndigits_clamped():
        now = datetime(2020, 6, 15, 12)
        assert decimal_relative_time(now - timedelta(minutes=43), now, ndigits=-1) == (40.0, 'minutes')
  held: 0ec8359aab
- id: ties-round-up-8536b91a89
  file: boltons/timeutils.py
  line: 245
  column: 19
  find: "round(f_diff, ndigits)"
  replace: "round(f_diff, ndigits) if ndigits else (f_diff + 0.5) // 1"
  operator: writer
  anchor: f8ace5bb2083
  source: writer
  why: With ndigits 0, exact halves round towards positive infinity, so past and future gaps of equal size disagree.
  witness: |
    from datetime import datetime, timedelta, timezone
    from boltons.timeutils import decimal_relative_time


    def test_ties_round_up():
        now = datetime(2020, 6, 15, 12)
        assert decimal_relative_time(now + timedelta(minutes=90), now) == (-2.0, 'hours')
  held: bfa7096065
- id: uncardinalized-ignores-ndigits-0b2820ce93
  file: boltons/timeutils.py
  line: 248
  column: 4
  find: "return rounded_diff, bname"
  replace: "return round(f_diff, 0), bname"
  operator: writer
  anchor: 9fe1d00d6b20
  source: writer
  why: ndigits is ignored when cardinalize is False.
  witness: |
    from datetime import datetime, timedelta, timezone
    from boltons.timeutils import decimal_relative_time


    def test_uncardinalized_ignores_ndigits():
        now = datetime(2020, 6, 15, 12)
        assert decimal_relative_time(now - timedelta(minutes=135), now, 2, cardinalize=False) == (2.25, 'hour')
  held: 827419c311

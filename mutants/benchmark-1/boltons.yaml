# Frozen by `harness mutants`. Commit it, so that every count uses the same mutants.
format: 1
generated:
  operators: mutmut 3.8.1
  code:
  - boltons/timeutils.py::decimal_relative_time
  - boltons/fileutils.py::FilePerms
  - boltons/dictutils.py::OneToOne
  - boltons/tbutils.py::ParsedException
  sample: 25
  seed: 1
  exclude:
  - logging
  - messages
  left_out:
    boltons/timeutils.py::decimal_relative_time: 0
    boltons/fileutils.py::FilePerms: 6
    boltons/dictutils.py::OneToOne: 4
    boltons/tbutils.py::ParsedException: 3
  targets:
    boltons/timeutils.py::decimal_relative_time:
      boltons/timeutils.py: d119db82f691b274
    boltons/fileutils.py::FilePerms:
      boltons/fileutils.py: e6b0906e6e40dc2d
    boltons/dictutils.py::OneToOne:
      boltons/dictutils.py: 37e789fb59c4bfc3
    boltons/tbutils.py::ParsedException:
      boltons/tbutils.py: be93112146cfeefb
  skipped:
  - {file: boltons/dictutils.py, line: 806, why: call of len, anchor: ff49480664a3}
  - {file: boltons/dictutils.py, line: 822, why: call of len, anchor: 186e187e37db}
  - {file: boltons/dictutils.py, line: 827, why: decorator, anchor: ad7538f573c1}
  - {file: boltons/dictutils.py, line: 887, why: call of isinstance, anchor: 30ddf2cccf7f}
  - {file: boltons/dictutils.py, line: 905, why: text of an f-string, anchor: 6ae462be9083}
  - {file: boltons/fileutils.py, line: 162, why: decorator, anchor: 881da1533d13}
  - {file: boltons/fileutils.py, line: 178, why: decorator, anchor: d3c83bd3e2cd}
  - {file: boltons/tbutils.py, line: 688, why: decorator, anchor: 1bdad9a8d395}
  - {file: boltons/tbutils.py, line: 732, why: text of an f-string, anchor: 3a21c040d17a}
  - {file: boltons/tbutils.py, line: 735, why: text of an f-string, anchor: 9b5d4c060fdf}
  - {file: boltons/tbutils.py, line: 737, why: text of an f-string, anchor: 1b50c36dc859}
  - {file: boltons/tbutils.py, line: 742, why: decorator, anchor: c91ad72fee68}
  - {file: boltons/tbutils.py, line: 757, why: call of isinstance, anchor: d129b43194a4}
  - {file: boltons/tbutils.py, line: 773, why: call of len, anchor: 477eb38c04a7}
  - {file: boltons/tbutils.py, line: 784, why: call of len, anchor: 99da2b688b21}
  - {file: boltons/tbutils.py, line: 807, why: call of len, anchor: f05131fd997a}
  - {file: boltons/tbutils.py, line: 812, why: call of len, anchor: 7ae9975ce22e}
mutants:
- {id: timeutils-decimal_relative_time-5ba66d394f, file: boltons/timeutils.py, line: 202, column: 49, find: "0", replace: "1", operator: number, anchor: 4b79918637c7}
- {id: timeutils-decimal_relative_time-6a928cb331, file: boltons/timeutils.py, line: 202, column: 64, find: "True", replace: "False", operator: name, anchor: 4b79918637c7}
- {id: timeutils-decimal_relative_time-9577b05337, file: boltons/timeutils.py, line: 234, column: 15, find: " ", replace: " not ", operator: keywords, anchor: a36c0d0908e2}
- {id: timeutils-decimal_relative_time-3e597877a0, file: boltons/timeutils.py, line: 235, column: 22, find: " ", replace: " not ", operator: keywords, anchor: 6de5433ffc8b}
- {id: timeutils-decimal_relative_time-61d9696cfd, file: boltons/timeutils.py, line: 236, column: 20, find: "datetime.now(timezone.utc).replace(tzinfo=None)", replace: "None", operator: assignment, anchor: 4dc675df4521}
- {id: timeutils-decimal_relative_time-333acaa51e, file: boltons/timeutils.py, line: 238, column: 33, find: "d.tzinfo", replace: "None", operator: arg-removal, anchor: 6a4cb8471ca5}
- {id: timeutils-decimal_relative_time-aeb00eea8c, file: boltons/timeutils.py, line: 239, column: 11, find: "other - d", replace: "None", operator: assignment, anchor: bfbccaaa6fb3}
- {id: timeutils-decimal_relative_time-d38850fa40, file: boltons/timeutils.py, line: 240, column: 43, find: "diff", replace: "None", operator: arg-removal, anchor: 15cff4073136}
- {id: timeutils-decimal_relative_time-325680058f, file: boltons/timeutils.py, line: 241, column: 15, find: "abs(diff)", replace: "None", operator: assignment, anchor: c402840365d0}
- {id: timeutils-decimal_relative_time-a78f592ffb, file: boltons/timeutils.py, line: 242, column: 26, find: "_BOUND_DELTAS, ", replace: "", operator: arg-removal, anchor: 2e3addec6e43}
- {id: timeutils-decimal_relative_time-1a4c6ad7fc, file: boltons/timeutils.py, line: 242, column: 41, find: "abs_diff", replace: "None", operator: arg-removal, anchor: 2e3addec6e43}
- {id: timeutils-decimal_relative_time-c17220487d, file: boltons/timeutils.py, line: 242, column: 41, find: "abs_diff", replace: "", operator: arg-removal, anchor: 2e3addec6e43}
- {id: timeutils-decimal_relative_time-3e138876dc, file: boltons/timeutils.py, line: 242, column: 51, find: "-", replace: "+", operator: swap-op, anchor: 2e3addec6e43}
- {id: timeutils-decimal_relative_time-cd0d52cb3b, file: boltons/timeutils.py, line: 242, column: 53, find: "1", replace: "2", operator: number, anchor: 2e3addec6e43}
- {id: timeutils-decimal_relative_time-e80928bcae, file: boltons/timeutils.py, line: 244, column: 13, find: "diff_seconds / timedelta.total_seconds(bunit)", replace: "None", operator: assignment, anchor: 4ade68fe3964}
- {id: timeutils-decimal_relative_time-5ec14b5abd, file: boltons/timeutils.py, line: 244, column: 26, find: "/", replace: "*", operator: swap-op, anchor: 4ade68fe3964}
- {id: timeutils-decimal_relative_time-4f9a79180a, file: boltons/timeutils.py, line: 244, column: 52, find: "bunit", replace: "None", operator: arg-removal, anchor: 4ade68fe3964}
- {id: timeutils-decimal_relative_time-9eece63559, file: boltons/timeutils.py, line: 245, column: 25, find: "f_diff", replace: "None", operator: arg-removal, anchor: f8ace5bb2083}
- {id: timeutils-decimal_relative_time-5bc7f58e53, file: boltons/timeutils.py, line: 245, column: 25, find: "f_diff, ", replace: "", operator: arg-removal, anchor: f8ace5bb2083}
- {id: timeutils-decimal_relative_time-6e5f5aa169, file: boltons/timeutils.py, line: 245, column: 33, find: "ndigits", replace: "None", operator: arg-removal, anchor: f8ace5bb2083}
- {id: timeutils-decimal_relative_time-20dd1d9eb3, file: boltons/timeutils.py, line: 245, column: 33, find: "ndigits", replace: "", operator: arg-removal, anchor: f8ace5bb2083}
- {id: timeutils-decimal_relative_time-49ea488979, file: boltons/timeutils.py, line: 247, column: 52, find: "bname", replace: "None", operator: arg-removal, anchor: 8191cdae9baf}
- {id: timeutils-decimal_relative_time-5c5fbc0d15, file: boltons/timeutils.py, line: 247, column: 59, find: "abs(rounded_diff)", replace: "None", operator: arg-removal, anchor: 8191cdae9baf}
- {id: timeutils-decimal_relative_time-6cfcc8ace0, file: boltons/timeutils.py, line: 247, column: 59, find: "abs(rounded_diff)", replace: "", operator: arg-removal, anchor: 8191cdae9baf}
- {id: timeutils-decimal_relative_time-70e4b6952e, file: boltons/timeutils.py, line: 247, column: 63, find: "rounded_diff", replace: "None", operator: arg-removal, anchor: 8191cdae9baf}
- {id: fileutils-_FilePermProperty-cf5e170e8c, file: boltons/fileutils.py, line: 114, column: 22, find: "'rwx'", replace: "'XXrwxXX'", operator: string, anchor: 795ea3c7d211}
- {id: fileutils-_FilePermProperty-9d4475333b, file: boltons/fileutils.py, line: 115, column: 30, find: "'rwx'", replace: "'RWX'", operator: string, anchor: fe210dd29117}
- {id: fileutils-_FilePermProperty-e9819f49c5, file: boltons/fileutils.py, line: 116, column: 26, find: "4", replace: "5", operator: number, anchor: bc470e3f7a1d}
- {id: fileutils-_FilePermProperty-15f52a4af9, file: boltons/fileutils.py, line: 116, column: 29, find: "'w'", replace: "'W'", operator: string, anchor: bc470e3f7a1d}
- {id: fileutils-_FilePermProperty-e62e9a4b3d, file: boltons/fileutils.py, line: 116, column: 37, find: "'x'", replace: "'XXxXX'", operator: string, anchor: bc470e3f7a1d}
- {id: fileutils-_FilePermProperty-d89e325103, file: boltons/fileutils.py, line: 116, column: 42, find: "1", replace: "2", operator: number, anchor: bc470e3f7a1d}
- {id: fileutils-__get__-d29de86e8d, file: boltons/fileutils.py, line: 123, column: 24, find: " ", replace: " not ", operator: keywords, anchor: db4916c4f413}
- {id: fileutils-__set__-2fa42bec1e, file: boltons/fileutils.py, line: 128, column: 34, find: "self.attribute", replace: "None", operator: arg-removal, anchor: 3ddf0fa9ef8c}
- {id: fileutils-__set__-1a5a8b64a9, file: boltons/fileutils.py, line: 132, column: 32, find: "set(str(value)) - self._perm_set", replace: "None", operator: assignment, anchor: 66e6222675c3}
- {id: fileutils-__set__-894a0ef7d0, file: boltons/fileutils.py, line: 138, column: 33, find: "' or one or more of %r'", replace: "' OR ONE OR MORE OF %R'", operator: string, anchor: 9f254cd757e4}
- {id: fileutils-__set__-54bc9fb2e5, file: boltons/fileutils.py, line: 143, column: 53, find: "reverse=True", replace: "", operator: arg-removal, anchor: f9a354f17507}
- {id: fileutils-_update_integer-5821abed38, file: boltons/fileutils.py, line: 148, column: 19, find: "0", replace: "1", operator: number, anchor: a2428e268153}
- {id: fileutils-_update_integer-cf732bc41e, file: boltons/fileutils.py, line: 151, column: 37, find: "symbol", replace: "None", operator: arg-removal, anchor: ef00cd6946f9}
- {id: fileutils-_update_integer-2cc867ca03, file: boltons/fileutils.py, line: 152, column: 21, find: "|=", replace: "&=", operator: swap-op, anchor: b464f68444cb}
- {id: fileutils-__init__-e37b558e6e, file: boltons/fileutils.py, line: 157, column: 24, find: "0", replace: "None", operator: assignment, anchor: 35654b441e8b}
- {id: fileutils-__init__-12144ef643, file: boltons/fileutils.py, line: 159, column: 21, find: "group", replace: "None", operator: assignment, anchor: b8bcb950b04b}
- {id: fileutils-from_int-56206e542c, file: boltons/fileutils.py, line: 170, column: 19, find: "'x'", replace: "'X'", operator: string, anchor: f37df55d7a29}
- {id: fileutils-from_int-689178f287, file: boltons/fileutils.py, line: 170, column: 46, find: "'rw'", replace: "'RW'", operator: string, anchor: f37df55d7a29}
- {id: fileutils-from_int-0f0a630923, file: boltons/fileutils.py, line: 170, column: 52, find: "'rwx'", replace: "'XXrwxXX'", operator: string, anchor: f37df55d7a29}
- {id: fileutils-from_int-e6962ff6b3, file: boltons/fileutils.py, line: 173, column: 25, find: "key[i & _SINGLE_FULL_PERM]", replace: "None", operator: arg-removal, anchor: 5599664b64b9}
- {id: fileutils-from_int-3af0e5b783, file: boltons/fileutils.py, line: 174, column: 14, find: ">>=", replace: "=", operator: augmented-assignment, anchor: 5e9c1bab5d38}
- {id: fileutils-from_path-a12ee8b6fc, file: boltons/fileutils.py, line: 192, column: 19, find: "os.stat(path)", replace: "None", operator: assignment, anchor: 3d285c26f35f}
- {id: fileutils-FilePerms-ec4229a802, file: boltons/fileutils.py, line: 200, column: 4, find: "\"Stores the ``rwx``-formatted *user* permission.\"", replace: "\"STORES THE ``RWX``-FORMATTED *USER* PERMISSION.\"", operator: string, anchor: 57f0bbdce17d}
- {id: fileutils-FilePerms-2cd3f7d830, file: boltons/fileutils.py, line: 201, column: 12, find: "_FilePermProperty('_group', 1)", replace: "None", operator: assignment, anchor: eebe81cdea08}
- {id: fileutils-FilePerms-807685478c, file: boltons/fileutils.py, line: 201, column: 30, find: "'_group'", replace: "'_GROUP'", operator: string, anchor: eebe81cdea08}
- {id: dictutils-OneToOne-51b9b7835c, file: boltons/dictutils.py, line: 791, column: 17, find: "'inv'", replace: "'XXinvXX'", operator: string, anchor: c047ec1acb45}
- {id: dictutils-__init__-28d80ad49e, file: boltons/dictutils.py, line: 796, column: 17, find: "0", replace: "1", operator: number, anchor: f3da459e4987}
- {id: dictutils-__init__-1bbe2b996f, file: boltons/dictutils.py, line: 796, column: 22, find: " ", replace: " not ", operator: keywords, anchor: f3da459e4987}
- {id: dictutils-__init__-afcaf3153a, file: boltons/dictutils.py, line: 798, column: 36, find: "[(v, k) for k, v in self.inv.items()]", replace: "", operator: arg-removal, anchor: 9ec3d60079e0}
- {id: dictutils-__init__-0f8ea58bd1, file: boltons/dictutils.py, line: 800, column: 19, find: "0", replace: "1", operator: number, anchor: 6477aea71bb4}
- {id: dictutils-__init__-6c1e71191c, file: boltons/dictutils.py, line: 801, column: 42, find: "True", replace: "False", operator: name, anchor: d07230746381}
- {id: dictutils-__init__-ae5074f4d3, file: boltons/dictutils.py, line: 803, column: 32, find: "**kw", replace: "", operator: arg-removal, anchor: 5ca8f6d0ac50}
- {id: dictutils-__init__-a3116b9435, file: boltons/dictutils.py, line: 804, column: 51, find: "self", replace: "None", operator: arg-removal, anchor: 80a6c609aa1d}
- {id: dictutils-__init__-772e53b633, file: boltons/dictutils.py, line: 804, column: 51, find: "self", replace: "", operator: arg-removal, anchor: 80a6c609aa1d}
- {id: dictutils-__init__-f166a4f3ed, file: boltons/dictutils.py, line: 811, column: 23, find: "self", replace: "None", operator: arg-removal, anchor: 907b2012c475}
- {id: dictutils-__setitem__-5a5a952d4f, file: boltons/dictutils.py, line: 850, column: 29, find: "self.inv", replace: "None", operator: arg-removal, anchor: 81ef058d0de3}
- {id: dictutils-__setitem__-d6f66bbcef, file: boltons/dictutils.py, line: 851, column: 14, find: " ", replace: " not ", operator: keywords, anchor: 101cd996b09c}
- {id: dictutils-__setitem__-900e3eee9a, file: boltons/dictutils.py, line: 853, column: 31, find: "key", replace: "None", operator: arg-removal, anchor: 9024affdedb7}
- {id: dictutils-__setitem__-6a2b80a968, file: boltons/dictutils.py, line: 853, column: 31, find: "key, ", replace: "", operator: arg-removal, anchor: 9024affdedb7}
- {id: dictutils-__setitem__-d51fed39d1, file: boltons/dictutils.py, line: 853, column: 36, find: "val", replace: "None", operator: arg-removal, anchor: 9024affdedb7}
- {id: dictutils-__setitem__-451d53ff67, file: boltons/dictutils.py, line: 854, column: 25, find: "self.inv", replace: "None", operator: arg-removal, anchor: 060f1a2f24a6}
- {id: dictutils-__setitem__-d1157e3e3e, file: boltons/dictutils.py, line: 854, column: 35, find: "val", replace: "None", operator: arg-removal, anchor: 060f1a2f24a6}
- {id: dictutils-__delitem__-1e9dfa2bed, file: boltons/dictutils.py, line: 857, column: 35, find: "self[key]", replace: "", operator: arg-removal, anchor: bb2fb67ef216}
- {id: dictutils-__delitem__-57845f9d1e, file: boltons/dictutils.py, line: 858, column: 25, find: "self", replace: "None", operator: arg-removal, anchor: b2624760f747}
- {id: dictutils-__delitem__-5de29f3783, file: boltons/dictutils.py, line: 858, column: 31, find: "key", replace: "None", operator: arg-removal, anchor: b2624760f747}
- {id: dictutils-pop-76e204bcde, file: boltons/dictutils.py, line: 870, column: 34, find: "key", replace: "None", operator: arg-removal, anchor: 78ccbfcb228c}
- {id: dictutils-pop-6036d2beab, file: boltons/dictutils.py, line: 870, column: 34, find: "key", replace: "", operator: arg-removal, anchor: 78ccbfcb228c}
- {id: dictutils-popitem-10d8d36dd7, file: boltons/dictutils.py, line: 877, column: 35, find: "val", replace: "None", operator: arg-removal, anchor: 7cd344c06162}
- {id: dictutils-popitem-8866799174, file: boltons/dictutils.py, line: 877, column: 35, find: "val", replace: "", operator: arg-removal, anchor: 7cd344c06162}
- {id: dictutils-update-8404863c8c, file: boltons/dictutils.py, line: 898, column: 25, find: "kw.items()", replace: "None", operator: arg-removal, anchor: cf963fea2dcd}
- {id: tbutils-__init__-c903656692, file: boltons/tbutils.py, line: 686, column: 27, find: "frames or []", replace: "None", operator: arg-removal, anchor: 3a972308862a}
- {id: tbutils-to_dict-6ec5fd05ad, file: boltons/tbutils.py, line: 700, column: 8, find: "\"Get a copy as a JSON-serializable :class:`dict`.\"", replace: "\"get a copy as a json-serializable :class:`dict`.\"", operator: string, anchor: a0c553010830}
- {id: tbutils-to_dict-27cdd9d7ea, file: boltons/tbutils.py, line: 701, column: 16, find: "'exc_type'", replace: "'XXexc_typeXX'", operator: string, anchor: 91ab87bb95d7}
- {id: tbutils-__repr__-e91be9541b, file: boltons/tbutils.py, line: 707, column: 16, find: "'%s(%r, %r, frames=%r)'", replace: "'XX%s(%r, %r, frames=%r)XX'", operator: string, anchor: 782dd7a68400}
- {id: tbutils-to_string-ce9e2aa97e, file: boltons/tbutils.py, line: 728, column: 65, find: "'lineno'", replace: "'LINENO'", operator: string, anchor: 284743c83127}
- {id: tbutils-to_string-d50cbcf8a7, file: boltons/tbutils.py, line: 730, column: 36, find: "'source_line'", replace: "None", operator: arg-removal, anchor: f6f486bca81a}
- {id: tbutils-to_string-a700f5a5c9, file: boltons/tbutils.py, line: 730, column: 36, find: "'source_line'", replace: "'XXsource_lineXX'", operator: string, anchor: f6f486bca81a}
- {id: tbutils-to_string-2c4df37779, file: boltons/tbutils.py, line: 732, column: 29, find: "f'    {source_line}'", replace: "None", operator: arg-removal, anchor: 3a21c040d17a}
- {id: tbutils-from_string-0b14e0ca47, file: boltons/tbutils.py, line: 765, column: 26, find: "-", replace: "+", operator: swap-op, anchor: eaac23b63f8c}
- {id: tbutils-from_string-02bab0f2b9, file: boltons/tbutils.py, line: 766, column: 59, find: "'ignored'", replace: "'IGNORED'", operator: string, anchor: 288dbae82808}
- {id: tbutils-from_string-f85de801eb, file: boltons/tbutils.py, line: 770, column: 20, find: "and", replace: "or", operator: swap-op, anchor: f9811b69cf88}
- {id: tbutils-from_string-22f80f632f, file: boltons/tbutils.py, line: 773, column: 27, find: ">", replace: ">=", operator: swap-op, anchor: 477eb38c04a7}
- {id: tbutils-from_string-ff13c6b24b, file: boltons/tbutils.py, line: 773, column: 68, find: "'^'", replace: "None", operator: arg-removal, anchor: 477eb38c04a7}
- {id: tbutils-from_string-8cb1291fe8, file: boltons/tbutils.py, line: 778, column: 23, find: "_se_frame_re", replace: "None", operator: assignment, anchor: 0cbd6e80d0af}
- {id: tbutils-from_string-9f18cefede, file: boltons/tbutils.py, line: 793, column: 32, find: "''", replace: "'XXXX'", operator: string, anchor: d2b58ab53e5c}
- {id: tbutils-from_string-80aed7626b, file: boltons/tbutils.py, line: 796, column: 39, find: "next_line_stripped", replace: "None", operator: arg-removal, anchor: df2da6f0311a}
- {id: tbutils-from_string-583a3190d7, file: boltons/tbutils.py, line: 803, column: 31, find: "'source_line'", replace: "'XXsource_lineXX'", operator: string, anchor: 2820bd0bcc72}
- {id: tbutils-from_string-d7cbae9c38, file: boltons/tbutils.py, line: 805, column: 31, find: "'source_line'", replace: "'XXsource_lineXX'", operator: string, anchor: c56d3da0372d}
- {id: tbutils-from_string-d22b31c7a8, file: boltons/tbutils.py, line: 807, column: 34, find: "1", replace: "2", operator: number, anchor: f05131fd997a}
- {id: tbutils-from_string-50f917e5ee, file: boltons/tbutils.py, line: 813, column: 33, find: "tb_lines[line_no + 1][indent:].rstrip()", replace: "None", operator: assignment, anchor: abb8f85e7fcb}
- {id: tbutils-from_string-e689bf4efc, file: boltons/tbutils.py, line: 813, column: 50, find: "+", replace: "-", operator: swap-op, anchor: abb8f85e7fcb}
- {id: tbutils-from_string-a24da747ac, file: boltons/tbutils.py, line: 813, column: 64, find: "rstrip", replace: "lstrip", operator: symmetric-string-methods-swap, anchor: abb8f85e7fcb}
- {id: tbutils-from_string-f2ff624c3e, file: boltons/tbutils.py, line: 826, column: 32, find: "''", replace: "'XXXX'", operator: string, anchor: 4badeb2581e8}
- {id: tbutils-from_string-fc31fd9373, file: boltons/tbutils.py, line: 828, column: 29, find: "exc_msg, ", replace: "", operator: arg-removal, anchor: d4f64c781123}
- {id: tbutils-from_string-01940a9faf, file: boltons/tbutils.py, line: 828, column: 38, find: "frames", replace: "None", operator: arg-removal, anchor: d4f64c781123}

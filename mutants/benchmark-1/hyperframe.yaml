# Frozen by `harness mutants`. Commit it, so that every count uses the same mutants.
format: 1
generated:
  operators: mutmut 3.8.1
  code:
  - src/hyperframe/frame.py::ExtensionFrame
  - src/hyperframe/frame.py::Frame
  - src/hyperframe/frame.py::GoAwayFrame
  - src/hyperframe/frame.py::PingFrame
  sample: 25
  seed: 1
  exclude:
  - logging
  - messages
  left_out:
    src/hyperframe/frame.py::ExtensionFrame: 0
    src/hyperframe/frame.py::Frame: 9
    src/hyperframe/frame.py::GoAwayFrame: 5
    src/hyperframe/frame.py::PingFrame: 4
  targets:
    src/hyperframe/frame.py::ExtensionFrame:
      src/hyperframe/frame.py: 9bfcb1196ad50b47
    src/hyperframe/frame.py::Frame:
      src/hyperframe/frame.py: c47bb237931f988d
    src/hyperframe/frame.py::GoAwayFrame:
      src/hyperframe/frame.py: d4c5e5b41de56a4d
    src/hyperframe/frame.py::PingFrame:
      src/hyperframe/frame.py: c2b4eb575fd4de76
  skipped:
  - {file: src/hyperframe/frame.py, line: 48, why: annotation, anchor: 9f82c15764c2}
  - {file: src/hyperframe/frame.py, line: 51, why: annotation, anchor: 2ac9697b6227}
  - {file: src/hyperframe/frame.py, line: 55, why: annotation, anchor: 4f6b4a2f546e}
  - {file: src/hyperframe/frame.py, line: 57, why: annotation, anchor: 78db4af64fcf}
  - {file: src/hyperframe/frame.py, line: 57, why: computed default value, anchor: 78db4af64fcf}
  - {file: src/hyperframe/frame.py, line: 72, why: text of an f-string, anchor: 9fe281d17040}
  - {file: src/hyperframe/frame.py, line: 75, why: text of an f-string, anchor: 882b2c2d563f}
  - {file: src/hyperframe/frame.py, line: 78, why: annotation, anchor: 630e074b438e}
  - {file: src/hyperframe/frame.py, line: 80, why: text of an f-string, anchor: b3da7ab19ff6}
  - {file: src/hyperframe/frame.py, line: 83, why: annotation, anchor: 4835aadf2c0e}
  - {file: src/hyperframe/frame.py, line: 88, why: decorator, anchor: 79db5517f51d}
  - {file: src/hyperframe/frame.py, line: 89, why: annotation, anchor: 2ef17f4027fc}
  - {file: src/hyperframe/frame.py, line: 105, why: decorator, anchor: 98f46534bbc6}
  - {file: src/hyperframe/frame.py, line: 106, why: annotation, anchor: 3fd9fb656821}
  - {file: src/hyperframe/frame.py, line: 147, why: annotation, anchor: 835176fa05e1}
  - {file: src/hyperframe/frame.py, line: 154, why: annotation, anchor: 3ee1e4aea631}
  - {file: src/hyperframe/frame.py, line: 160, why: call of len, anchor: 262b059b97a2}
  - {file: src/hyperframe/frame.py, line: 180, why: annotation, anchor: 07b572fca8b5}
  - {file: src/hyperframe/frame.py, line: 183, why: annotation, anchor: d19df2d4e5f2}
  - {file: src/hyperframe/frame.py, line: 558, why: annotation, anchor: 2cffbb2800c6}
  - {file: src/hyperframe/frame.py, line: 564, why: annotation, anchor: 535bf7cd6b31}
  - {file: src/hyperframe/frame.py, line: 565, why: text of an f-string, anchor: 882e97dd5090}
  - {file: src/hyperframe/frame.py, line: 567, why: annotation, anchor: c4162b0234d2}
  - {file: src/hyperframe/frame.py, line: 568, why: call of len, anchor: e06aa378b7cb}
  - {file: src/hyperframe/frame.py, line: 569, why: call of len, anchor: 28507fd56225}
  - {file: src/hyperframe/frame.py, line: 569, why: text of an f-string, anchor: 28507fd56225}
  - {file: src/hyperframe/frame.py, line: 573, why: call of len, anchor: 17da806ae1fa}
  - {file: src/hyperframe/frame.py, line: 576, why: annotation, anchor: 5db8ee994f59}
  - {file: src/hyperframe/frame.py, line: 577, why: call of len, anchor: fb6f8fb6fb84}
  - {file: src/hyperframe/frame.py, line: 578, why: call of len, anchor: 98458498d4a3}
  - {file: src/hyperframe/frame.py, line: 578, why: text of an f-string, anchor: 98458498d4a3}
  - {file: src/hyperframe/frame.py, line: 594, why: annotation, anchor: da2c41600505}
  - {file: src/hyperframe/frame.py, line: 602, why: annotation, anchor: 33922b5cd31f}
  - {file: src/hyperframe/frame.py, line: 603, why: annotation, anchor: 3f93a15e2fc2}
  - {file: src/hyperframe/frame.py, line: 604, why: annotation, anchor: 03fc3deecf33}
  - {file: src/hyperframe/frame.py, line: 605, why: annotation, anchor: b9ae657becba}
  - {file: src/hyperframe/frame.py, line: 606, why: annotation, anchor: f0f8e77c34b5}
  - {file: src/hyperframe/frame.py, line: 618, why: annotation, anchor: d8aac9c5c9ac}
  - {file: src/hyperframe/frame.py, line: 619, why: text of an f-string, anchor: fea9430f4bc8}
  - {file: src/hyperframe/frame.py, line: 621, why: annotation, anchor: 66f52fe5b021}
  - {file: src/hyperframe/frame.py, line: 630, why: annotation, anchor: caabf27bf011}
  - {file: src/hyperframe/frame.py, line: 639, why: call of len, anchor: 7d9be8508784}
  - {file: src/hyperframe/frame.py, line: 641, why: call of len, anchor: 376b5847d418}
  - {file: src/hyperframe/frame.py, line: 872, why: annotation, anchor: 1c7d4cab2608}
  - {file: src/hyperframe/frame.py, line: 878, why: annotation, anchor: 4750b6fbbbf6}
  - {file: src/hyperframe/frame.py, line: 879, why: text of an f-string, anchor: 1082a61a1ac7}
  - {file: src/hyperframe/frame.py, line: 881, why: annotation, anchor: 1f20ebbe8ae7}
  - {file: src/hyperframe/frame.py, line: 887, why: annotation, anchor: fc07e3dda6bc}
  - {file: src/hyperframe/frame.py, line: 889, why: call of len, anchor: f0a6dcf3f3dc}
  - {file: src/hyperframe/frame.py, line: 891, why: annotation, anchor: c036eb8e7be8}
mutants:
- {id: frame-Frame-224598e587, file: src/hyperframe/frame.py, line: 55, column: 37, find: "None", replace: "\"\"", operator: assignment, anchor: 4f6b4a2f546e}
- {id: frame-__init__-28f404df34, file: src/hyperframe/frame.py, line: 63, column: 27, find: "self.defined_flags", replace: "None", operator: arg-removal, anchor: 634800b4cb75}
- {id: frame-__init__-49fab8bb33, file: src/hyperframe/frame.py, line: 74, column: 54, find: "==", replace: "!=", operator: swap-op, anchor: a895b91ad633}
- {id: frame-__init__-47b0b23826, file: src/hyperframe/frame.py, line: 75, column: 53, find: "self", replace: "None", operator: arg-removal, anchor: 882b2c2d563f}
- {id: frame-explain-622a51f0bc, file: src/hyperframe/frame.py, line: 100, column: 55, find: "9", replace: "10", operator: number, anchor: c3ba4f50bb96}
- {id: frame-explain-04677f36d1, file: src/hyperframe/frame.py, line: 102, column: 14, find: "frame", replace: "None", operator: arg-removal, anchor: 836cbe6a1f05}
- {id: frame-parse_frame_header-6c6a12bb49, file: src/hyperframe/frame.py, line: 106, column: 62, find: "False", replace: "True", operator: name, anchor: 3fd9fb656821}
- {id: frame-parse_frame_header-5d1ea67d1d, file: src/hyperframe/frame.py, line: 126, column: 21, find: "_STRUCT_HBBBL.unpack(header)", replace: "None", operator: assignment, anchor: 30b19ef3aea4}
- {id: frame-parse_frame_header-2f3b4dfce4, file: src/hyperframe/frame.py, line: 126, column: 42, find: "header", replace: "None", operator: arg-removal, anchor: 30b19ef3aea4}
- {id: frame-parse_frame_header-eab4930ada, file: src/hyperframe/frame.py, line: 132, column: 25, find: "0", replace: "1", operator: number, anchor: 4877c8886706}
- {id: frame-parse_frame_header-9549e7f2be, file: src/hyperframe/frame.py, line: 132, column: 28, find: "<<", replace: ">>", operator: swap-op, anchor: 4877c8886706}
- {id: frame-parse_frame_header-eaa6eb21e0, file: src/hyperframe/frame.py, line: 141, column: 40, find: "typ_e, ", replace: "", operator: arg-removal, anchor: e460ad3051b6}
- {id: frame-parse_frame_header-90379af3a0, file: src/hyperframe/frame.py, line: 142, column: 20, find: "ExtensionFrame(type=typ_e, stream_id=stream_id)", replace: "None", operator: assignment, anchor: cfb42de36963}
- {id: frame-parse_frame_header-fc41fe20b3, file: src/hyperframe/frame.py, line: 142, column: 35, find: "type=typ_e, ", replace: "", operator: arg-removal, anchor: cfb42de36963}
- {id: frame-parse_frame_header-7a6ba05cac, file: src/hyperframe/frame.py, line: 142, column: 40, find: "typ_e", replace: "None", operator: arg-removal, anchor: cfb42de36963}
- {id: frame-parse_frame_header-d7b9ce2f0b, file: src/hyperframe/frame.py, line: 142, column: 57, find: "stream_id", replace: "None", operator: arg-removal, anchor: cfb42de36963}
- {id: frame-parse_frame_header-de9fb8cccd, file: src/hyperframe/frame.py, line: 144, column: 26, find: "flags", replace: "None", operator: arg-removal, anchor: 6415eeca2078}
- {id: frame-parse_flags-a61cae25f6, file: src/hyperframe/frame.py, line: 150, column: 31, find: "flag", replace: "None", operator: arg-removal, anchor: 8e2bca0eee5b}
- {id: frame-serialize-bbb6d7c33b, file: src/hyperframe/frame.py, line: 168, column: 22, find: "|=", replace: "=", operator: augmented-assignment, anchor: cd4d94f22736}
- {id: frame-serialize-042338d73f, file: src/hyperframe/frame.py, line: 171, column: 12, find: "(self.body_len >> 8) & 0xFFFF,  # Length spread over top 24 bits\n            ", replace: "", operator: arg-removal, anchor: b46bf184ae23}
- {id: frame-serialize-722bdf94f2, file: src/hyperframe/frame.py, line: 171, column: 27, find: ">>", replace: "<<", operator: swap-op, anchor: b46bf184ae23}
- {id: frame-serialize-41812ab8f1, file: src/hyperframe/frame.py, line: 171, column: 30, find: "8", replace: "9", operator: number, anchor: b46bf184ae23}
- {id: frame-serialize-9cae75196e, file: src/hyperframe/frame.py, line: 171, column: 33, find: "&", replace: "|", operator: swap-op, anchor: b46bf184ae23}
- {id: frame-serialize-675e5df712, file: src/hyperframe/frame.py, line: 172, column: 28, find: "0xFF", replace: "256", operator: number, anchor: e0a3a4e99b84}
- {id: frame-serialize-0f231ad238, file: src/hyperframe/frame.py, line: 174, column: 12, find: "flags,\n            ", replace: "", operator: arg-removal, anchor: c3b37e312343}
- {id: frame-PingFrame-1454ae3a4e, file: src/hyperframe/frame.py, line: 551, column: 26, find: "\"ACK\"", replace: "None", operator: arg-removal, anchor: 5199ba2269e4}
- {id: frame-PingFrame-8f3318133e, file: src/hyperframe/frame.py, line: 551, column: 26, find: "\"ACK\"", replace: "\"ack\"", operator: string, anchor: 5199ba2269e4}
- {id: frame-PingFrame-73ab4397e5, file: src/hyperframe/frame.py, line: 551, column: 33, find: "0x01", replace: "None", operator: arg-removal, anchor: 5199ba2269e4}
- {id: frame-PingFrame-6dcdee2d54, file: src/hyperframe/frame.py, line: 551, column: 33, find: "0x01", replace: "", operator: arg-removal, anchor: 5199ba2269e4}
- {id: frame-PingFrame-226584174a, file: src/hyperframe/frame.py, line: 551, column: 33, find: "0x01", replace: "2", operator: number, anchor: 5199ba2269e4}
- {id: frame-PingFrame-22485b8530, file: src/hyperframe/frame.py, line: 554, column: 11, find: "0x06", replace: "None", operator: assignment, anchor: 39980768c086}
- {id: frame-PingFrame-be72a2196a, file: src/hyperframe/frame.py, line: 554, column: 11, find: "0x06", replace: "7", operator: number, anchor: 39980768c086}
- {id: frame-__init__-d0fa15391c, file: src/hyperframe/frame.py, line: 558, column: 40, find: "0", replace: "1", operator: number, anchor: 2cffbb2800c6}
- {id: frame-__init__-bfbeaecef6, file: src/hyperframe/frame.py, line: 558, column: 65, find: "\"\"", replace: "\"XXXX\"", operator: string, anchor: 2cffbb2800c6}
- {id: frame-__init__-420d743339, file: src/hyperframe/frame.py, line: 559, column: 25, find: "stream_id", replace: "None", operator: arg-removal, anchor: 0d3678e236b5}
- {id: frame-__init__-de11e32058, file: src/hyperframe/frame.py, line: 559, column: 25, find: "stream_id, ", replace: "", operator: arg-removal, anchor: 0d3678e236b5}
- {id: frame-__init__-084e8bbe56, file: src/hyperframe/frame.py, line: 559, column: 36, find: "**kwargs", replace: "", operator: arg-removal, anchor: 0d3678e236b5}
- {id: frame-__init__-0bf22b76d1, file: src/hyperframe/frame.py, line: 562, column: 27, find: "opaque_data", replace: "None", operator: assignment, anchor: 9e8b4655d52d}
- {id: frame-serialize_body-199f4b230c, file: src/hyperframe/frame.py, line: 568, column: 33, find: ">", replace: ">=", operator: swap-op, anchor: e06aa378b7cb}
- {id: frame-serialize_body-92595e6cb3, file: src/hyperframe/frame.py, line: 568, column: 35, find: "8", replace: "9", operator: number, anchor: e06aa378b7cb}
- {id: frame-serialize_body-79f3506a78, file: src/hyperframe/frame.py, line: 572, column: 15, find: "self.opaque_data", replace: "None", operator: assignment, anchor: 4dcaf94723b0}
- {id: frame-serialize_body-197d2bd617, file: src/hyperframe/frame.py, line: 573, column: 13, find: "+=", replace: "=", operator: augmented-assignment, anchor: 17da806ae1fa}
- {id: frame-serialize_body-3a764cc4e8, file: src/hyperframe/frame.py, line: 573, column: 13, find: "+=", replace: "-=", operator: swap-op, anchor: 17da806ae1fa}
- {id: frame-serialize_body-e9ae3e7bb0, file: src/hyperframe/frame.py, line: 573, column: 17, find: "\"\\x00\"", replace: "\"XX\\x00XX\"", operator: string, anchor: 17da806ae1fa}
- {id: frame-serialize_body-c412587fde, file: src/hyperframe/frame.py, line: 573, column: 24, find: "*", replace: "/", operator: swap-op, anchor: 17da806ae1fa}
- {id: frame-serialize_body-142c997ecc, file: src/hyperframe/frame.py, line: 573, column: 27, find: "8", replace: "9", operator: number, anchor: 17da806ae1fa}
- {id: frame-serialize_body-cd851e5f18, file: src/hyperframe/frame.py, line: 573, column: 29, find: "-", replace: "+", operator: swap-op, anchor: 17da806ae1fa}
- {id: frame-parse_body-03664153af, file: src/hyperframe/frame.py, line: 577, column: 24, find: "8", replace: "9", operator: number, anchor: fb6f8fb6fb84}
- {id: frame-parse_body-68ad0e91c4, file: src/hyperframe/frame.py, line: 582, column: 24, find: "8", replace: "None", operator: assignment, anchor: 54ceae5bfb9d}
- {id: frame-parse_body-5cee7d8626, file: src/hyperframe/frame.py, line: 582, column: 24, find: "8", replace: "9", operator: number, anchor: 54ceae5bfb9d}
- {id: frame-GoAwayFrame-33dc9b4675, file: src/hyperframe/frame.py, line: 594, column: 32, find: "[]", replace: "None", operator: assignment, anchor: da2c41600505}
- {id: frame-GoAwayFrame-618e6fe153, file: src/hyperframe/frame.py, line: 597, column: 11, find: "0x07", replace: "None", operator: assignment, anchor: 4ac823e7292a}
- {id: frame-GoAwayFrame-84cbe62ff9, file: src/hyperframe/frame.py, line: 599, column: 25, find: "_STREAM_ASSOC_NO_STREAM", replace: "None", operator: assignment, anchor: 074565d8fc68}
- {id: frame-__init__-49aa9cb520, file: src/hyperframe/frame.py, line: 602, column: 34, find: "0", replace: "1", operator: number, anchor: 33922b5cd31f}
- {id: frame-__init__-c87aec0478, file: src/hyperframe/frame.py, line: 603, column: 39, find: "0", replace: "1", operator: number, anchor: 3f93a15e2fc2}
- {id: frame-__init__-cb347e5532, file: src/hyperframe/frame.py, line: 604, column: 35, find: "0", replace: "1", operator: number, anchor: 03fc3deecf33}
- {id: frame-__init__-badc73605e, file: src/hyperframe/frame.py, line: 605, column: 43, find: "\"\"", replace: "\"XXXX\"", operator: string, anchor: b9ae657becba}
- {id: frame-__init__-3d2439efe9, file: src/hyperframe/frame.py, line: 607, column: 25, find: "stream_id, ", replace: "", operator: arg-removal, anchor: cd83dc42078c}
- {id: frame-__init__-5f9630294f, file: src/hyperframe/frame.py, line: 607, column: 36, find: "**kwargs", replace: "", operator: arg-removal, anchor: cd83dc42078c}
- {id: frame-__init__-0c844435c7, file: src/hyperframe/frame.py, line: 613, column: 26, find: "error_code", replace: "None", operator: assignment, anchor: 855f7027374f}
- {id: frame-__init__-025c01f1b9, file: src/hyperframe/frame.py, line: 616, column: 31, find: "additional_data", replace: "None", operator: assignment, anchor: f124fb4f6231}
- {id: frame-serialize_body-1216764cc4, file: src/hyperframe/frame.py, line: 622, column: 15, find: "_STRUCT_LL.pack(\n            self.last_stream_id & 0x7FFFFFFF,\n            self.error_code,\n        )", replace: "None", operator: assignment, anchor: 3bc97175f6d7}
- {id: frame-serialize_body-90e31d4c4b, file: src/hyperframe/frame.py, line: 623, column: 12, find: "self.last_stream_id & 0x7FFFFFFF", replace: "None", operator: arg-removal, anchor: 487283379fe5}
- {id: frame-serialize_body-47d17591f1, file: src/hyperframe/frame.py, line: 623, column: 17, find: "last_stream_id & 0x7FFFFFFF,\n            self.", replace: "", operator: arg-removal, anchor: 487283379fe5}
- {id: frame-serialize_body-e7709957a3, file: src/hyperframe/frame.py, line: 623, column: 34, find: "0x7FFFFFFF", replace: "2147483648", operator: number, anchor: 487283379fe5}
- {id: frame-serialize_body-4343ed1a6b, file: src/hyperframe/frame.py, line: 624, column: 12, find: "self.error_code", replace: "None", operator: arg-removal, anchor: a5058328bdc9}
- {id: frame-serialize_body-47d2561642, file: src/hyperframe/frame.py, line: 626, column: 13, find: "+=", replace: "=", operator: augmented-assignment, anchor: a06faa204132}
- {id: frame-serialize_body-87d4a221da, file: src/hyperframe/frame.py, line: 626, column: 13, find: "+=", replace: "-=", operator: swap-op, anchor: a06faa204132}
- {id: frame-parse_body-94c8e652b8, file: src/hyperframe/frame.py, line: 632, column: 51, find: "_STRUCT_LL.unpack(\n                data[:8],\n            )", replace: "None", operator: assignment, anchor: d83536ceb44b}
- {id: frame-parse_body-c2d794081d, file: src/hyperframe/frame.py, line: 633, column: 16, find: "data[:8]", replace: "None", operator: arg-removal, anchor: c12a20467194}
- {id: frame-parse_body-ac9310e027, file: src/hyperframe/frame.py, line: 639, column: 24, find: "len(data)", replace: "None", operator: assignment, anchor: 7d9be8508784}
- {id: frame-parse_body-51bda885de, file: src/hyperframe/frame.py, line: 641, column: 21, find: ">", replace: ">=", operator: swap-op, anchor: 376b5847d418}
- {id: frame-parse_body-ab69adfd5a, file: src/hyperframe/frame.py, line: 641, column: 23, find: "8", replace: "9", operator: number, anchor: 376b5847d418}
- {id: frame-parse_body-0c4d0a3717, file: src/hyperframe/frame.py, line: 642, column: 35, find: "data[8:].tobytes()", replace: "None", operator: assignment, anchor: 1d54c7b38bf5}
- {id: frame-parse_body-e563bfdaad, file: src/hyperframe/frame.py, line: 642, column: 40, find: "8", replace: "9", operator: number, anchor: 1d54c7b38bf5}
- {id: frame-ExtensionFrame-d43a0f478f, file: src/hyperframe/frame.py, line: 870, column: 25, find: "_STREAM_ASSOC_EITHER", replace: "None", operator: assignment, anchor: 4e109d826d6b}
- {id: frame-__init__-7ad0a3d92a, file: src/hyperframe/frame.py, line: 872, column: 67, find: "0x0", replace: "1", operator: number, anchor: 1c7d4cab2608}
- {id: frame-__init__-ca78f61f49, file: src/hyperframe/frame.py, line: 872, column: 87, find: "\"\"", replace: "\"XXXX\"", operator: string, anchor: 1c7d4cab2608}
- {id: frame-__init__-a976298af3, file: src/hyperframe/frame.py, line: 873, column: 25, find: "stream_id", replace: "None", operator: arg-removal, anchor: af458cb02e57}
- {id: frame-__init__-700dc5cb1a, file: src/hyperframe/frame.py, line: 873, column: 25, find: "stream_id, ", replace: "", operator: arg-removal, anchor: af458cb02e57}
- {id: frame-__init__-de51a7c9de, file: src/hyperframe/frame.py, line: 873, column: 36, find: "**kwargs", replace: "", operator: arg-removal, anchor: af458cb02e57}
- {id: frame-__init__-25f5cb7ec6, file: src/hyperframe/frame.py, line: 874, column: 20, find: "type", replace: "None", operator: assignment, anchor: 575983d4a464}
- {id: frame-__init__-8f52a443f5, file: src/hyperframe/frame.py, line: 875, column: 25, find: "flag_byte", replace: "None", operator: assignment, anchor: e2465181099b}
- {id: frame-__init__-d6dfd29e15, file: src/hyperframe/frame.py, line: 876, column: 20, find: "body", replace: "None", operator: assignment, anchor: 70a425de7419}
- {id: frame-_body_repr-fdaebec075, file: src/hyperframe/frame.py, line: 879, column: 84, find: "self.body", replace: "None", operator: arg-removal, anchor: 1082a61a1ac7}
- {id: frame-parse_flags-95b4ab0ad3, file: src/hyperframe/frame.py, line: 885, column: 25, find: "flag_byte", replace: "None", operator: assignment, anchor: 4454a3ed0d5e}
- {id: frame-parse_body-5ede279276, file: src/hyperframe/frame.py, line: 889, column: 24, find: "len(data)", replace: "None", operator: assignment, anchor: f0a6dcf3f3dc}
- {id: frame-serialize-a5951c7deb, file: src/hyperframe/frame.py, line: 900, column: 16, find: "self.flag_byte", replace: "None", operator: assignment, anchor: dcdd5c09f2b5}
- {id: frame-serialize-ca0f82a58b, file: src/hyperframe/frame.py, line: 902, column: 17, find: "_STRUCT_HBBBL.pack(\n            (self.body_len >> 8) & 0xFFFF,  # Length spread over top 24 bits\n            self.body_len & 0xFF,\n            self.type,\n            flags,\n            self.stream_id & 0x7FFFFFFF,  # Stream ID is 32 bits.\n        )", replace: "None", operator: assignment, anchor: 4d4d5c4d65c2}
- {id: frame-serialize-76a4083f01, file: src/hyperframe/frame.py, line: 903, column: 12, find: "(self.body_len >> 8) & 0xFFFF", replace: "None", operator: arg-removal, anchor: 8a2507122be3}
- {id: frame-serialize-c8cee7664f, file: src/hyperframe/frame.py, line: 903, column: 27, find: ">>", replace: "<<", operator: swap-op, anchor: 8a2507122be3}
- {id: frame-serialize-318dedaec0, file: src/hyperframe/frame.py, line: 903, column: 35, find: "0xFFFF", replace: "65536", operator: number, anchor: 8a2507122be3}
- {id: frame-serialize-f4a9bb752d, file: src/hyperframe/frame.py, line: 904, column: 17, find: "body_len & 0xFF,\n            self.", replace: "", operator: arg-removal, anchor: 628f0d70792f}
- {id: frame-serialize-eb4244718d, file: src/hyperframe/frame.py, line: 904, column: 28, find: "0xFF", replace: "256", operator: number, anchor: 628f0d70792f}
- {id: frame-serialize-70da1989b6, file: src/hyperframe/frame.py, line: 905, column: 12, find: "self.type,\n            ", replace: "", operator: arg-removal, anchor: 58abe19b8c7b}
- {id: frame-serialize-31f8bedfbd, file: src/hyperframe/frame.py, line: 906, column: 12, find: "flags", replace: "None", operator: arg-removal, anchor: 447925911eeb}
- {id: frame-serialize-dcbadc794b, file: src/hyperframe/frame.py, line: 906, column: 12, find: "flags,\n            ", replace: "", operator: arg-removal, anchor: 447925911eeb}
- {id: frame-serialize-f5f7c91fad, file: src/hyperframe/frame.py, line: 907, column: 12, find: "self.stream_id & 0x7FFFFFFF,  # Stream ID is 32 bits.\n        ", replace: "", operator: arg-removal, anchor: 992d859c3420}
- {id: frame-serialize-9f4ef21e68, file: src/hyperframe/frame.py, line: 907, column: 27, find: "&", replace: "|", operator: swap-op, anchor: 992d859c3420}
- {id: frame-serialize-a9d9a6d880, file: src/hyperframe/frame.py, line: 907, column: 29, find: "0x7FFFFFFF", replace: "2147483648", operator: number, anchor: 992d859c3420}

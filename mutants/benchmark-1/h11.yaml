# Frozen by `harness mutants`. Commit it, so that every count uses the same mutants.
format: 1
generated:
  operators: mutmut 3.8.1
  code:
  - h11/_state.py::ConnectionState
  - h11/_events.py::EndOfMessage
  - h11/_receivebuffer.py::ReceiveBuffer
  - h11/_events.py::Request
  sample: 25
  seed: 1
  exclude:
  - logging
  - messages
  left_out:
    h11/_state.py::ConnectionState: 8
    h11/_events.py::EndOfMessage: 0
    h11/_receivebuffer.py::ReceiveBuffer: 0
    h11/_events.py::Request: 6
  targets:
    h11/_state.py::ConnectionState:
      h11/_state.py: a8405d46f89ac6a7
    h11/_events.py::EndOfMessage:
      h11/_events.py: f56bbda026923eee
    h11/_receivebuffer.py::ReceiveBuffer:
      h11/_receivebuffer.py: e9348dc7b8aeef1d
    h11/_events.py::Request:
      h11/_events.py: 251ed268ea53a7ce
  skipped:
  - {file: h11/_events.py, line: 40, why: decorator, anchor: b4243d1d6013}
  - {file: h11/_events.py, line: 77, why: annotation, anchor: 3fa356abf863}
  - {file: h11/_events.py, line: 78, why: annotation, anchor: 1a766e237471}
  - {file: h11/_events.py, line: 79, why: annotation, anchor: 1d86180c5c63}
  - {file: h11/_events.py, line: 80, why: annotation, anchor: 36a6362e7b43}
  - {file: h11/_events.py, line: 85, why: annotation, anchor: 40ffa3d747d2}
  - {file: h11/_events.py, line: 86, why: annotation, anchor: 791e6fbdde2f}
  - {file: h11/_events.py, line: 87, why: annotation, anchor: cf2a1b40e7a1}
  - {file: h11/_events.py, line: 88, why: annotation, anchor: 44334e68dd2e}
  - {file: h11/_events.py, line: 89, why: annotation, anchor: 87bd1f49b0f5}
  - {file: h11/_events.py, line: 90, why: annotation, anchor: 7da6aad8030a}
  - {file: h11/_events.py, line: 92, why: call of isinstance, anchor: 5a44d2d8afba}
  - {file: h11/_events.py, line: 315, why: decorator, anchor: d56f25f286d3}
  - {file: h11/_events.py, line: 335, why: annotation, anchor: 8fade23a9143}
  - {file: h11/_events.py, line: 340, why: annotation, anchor: c9bec473be27}
  - {file: h11/_events.py, line: 343, why: annotation, anchor: 6d23b371f7a9}
  - {file: h11/_events.py, line: 344, why: annotation, anchor: d8abf0eed947}
  - {file: h11/_events.py, line: 348, why: call of isinstance, anchor: 82d499d57da8}
  - {file: h11/_receivebuffer.py, line: 48, why: annotation, anchor: 469521417f69}
  - {file: h11/_receivebuffer.py, line: 53, why: annotation, anchor: b4ee94d77f07}
  - {file: h11/_receivebuffer.py, line: 57, why: annotation, anchor: 528808f830d4}
  - {file: h11/_receivebuffer.py, line: 58, why: call of len, anchor: 79e683528082}
  - {file: h11/_receivebuffer.py, line: 60, why: annotation, anchor: 2ed900701403}
  - {file: h11/_receivebuffer.py, line: 61, why: call of len, anchor: 9ed5027d66be}
  - {file: h11/_receivebuffer.py, line: 64, why: annotation, anchor: 56bb9bb07be4}
  - {file: h11/_receivebuffer.py, line: 67, why: annotation, anchor: f45c1bd20f72}
  - {file: h11/_receivebuffer.py, line: 77, why: annotation, anchor: 87e8f98a1ff6}
  - {file: h11/_receivebuffer.py, line: 87, why: annotation, anchor: 86221d4c423d}
  - {file: h11/_receivebuffer.py, line: 96, why: call of len, anchor: c599d9cf3c01}
  - {file: h11/_receivebuffer.py, line: 104, why: annotation, anchor: 552221bff4fd}
  - {file: h11/_receivebuffer.py, line: 120, why: call of len, anchor: eb96924f8ca3}
  - {file: h11/_receivebuffer.py, line: 147, why: annotation, anchor: 0a7291564ca0}
  - {file: h11/_state.py, line: 250, why: annotation, anchor: 7c6e3fd6d954}
  - {file: h11/_state.py, line: 259, why: annotation, anchor: c74f28344b95}
  - {file: h11/_state.py, line: 261, why: annotation, anchor: 9058b928f0da}
  - {file: h11/_state.py, line: 263, why: annotation, anchor: 0391999b779a}
  - {file: h11/_state.py, line: 267, why: annotation, anchor: 5bc1d5e81277}
  - {file: h11/_state.py, line: 271, why: annotation, anchor: 0b8402f1a132}
  - {file: h11/_state.py, line: 277, why: annotation, anchor: 28104229736f}
  - {file: h11/_state.py, line: 278, why: annotation, anchor: 7f17f9a65bda}
  - {file: h11/_state.py, line: 279, why: annotation, anchor: a1f3b41974f6}
  - {file: h11/_state.py, line: 280, why: annotation, anchor: e7c4b49ed740}
  - {file: h11/_state.py, line: 281, why: annotation, anchor: 69c7fabc8c06}
  - {file: h11/_state.py, line: 301, why: annotation, anchor: 20fb80391b87}
  - {file: h11/_state.py, line: 302, why: annotation, anchor: 19b6311cc1ff}
  - {file: h11/_state.py, line: 303, why: annotation, anchor: 96618102b481}
  - {file: h11/_state.py, line: 316, why: annotation, anchor: f6577f21418d}
  - {file: h11/_state.py, line: 356, why: annotation, anchor: 22e7a2e63ee6}
  - {file: h11/_state.py, line: 359, why: text of an f-string, anchor: 81ca6ee0aaaa}
mutants:
- {id: _state-__init__-b166edd1e0, file: h11/_state.py, line: 261, column: 60, find: "{CLIENT: IDLE, SERVER: IDLE}", replace: "None", operator: assignment, anchor: 9058b928f0da}
- {id: _state-process_client_switch_proposal-5a84aa2f06, file: h11/_state.py, line: 272, column: 42, find: "switch_event", replace: "None", operator: arg-removal, anchor: 7f978ac391db}
- {id: _state-process_event-1d79a7be1a, file: h11/_state.py, line: 289, column: 57, find: " ", replace: " not ", operator: keywords, anchor: ea16e0e76ccb}
- {id: _state-process_event-f6b6651ea8, file: h11/_state.py, line: 291, column: 53, find: "_event_type", replace: "", operator: arg-removal, anchor: 6aea2c23f42d}
- {id: _state-process_event-ce0579a6ea, file: h11/_state.py, line: 296, column: 59, find: "(Request, CLIENT)", replace: "", operator: arg-removal, anchor: b4b7ea8f0704}
- {id: _state-_fire_event_triggered_transitions-a315d9610e, file: h11/_state.py, line: 308, column: 43, find: "event_type", replace: "None", operator: arg-removal, anchor: '701609959801'}
- {id: _state-_fire_event_triggered_transitions-b1dd1d073c, file: h11/_state.py, line: 308, column: 43, find: "event_type", replace: "", operator: arg-removal, anchor: '701609959801'}
- {id: _state-_fire_event_triggered_transitions-ebbd02d5ed, file: h11/_state.py, line: 310, column: 16, find: "\"can't handle event type {} when role={} and state={}\".format(\n                    event_type.__name__, role, self.states[role]\n                )", replace: "None", operator: arg-removal, anchor: 04f6462a4ca7}
- {id: _state-_fire_event_triggered_transitions-41e76373ad, file: h11/_state.py, line: 311, column: 20, find: "event_type.__name__, ", replace: "", operator: arg-removal, anchor: 9149ee5833af}
- {id: _state-_fire_event_triggered_transitions-cb6d10ce07, file: h11/_state.py, line: 311, column: 47, find: "self.states[role]\n                ", replace: "", operator: arg-removal, anchor: 9149ee5833af}
- {id: _state-_fire_state_triggered_transitions-90fc7ab9f0, file: h11/_state.py, line: 318, column: 14, find: "True", replace: "False", operator: name, anchor: 1cf4ff6d0310}
- {id: _state-_fire_state_triggered_transitions-9bf3c2ece6, file: h11/_state.py, line: 319, column: 32, find: "self.states", replace: "None", operator: arg-removal, anchor: 3be5882aad60}
- {id: _state-_fire_state_triggered_transitions-0823e27694, file: h11/_state.py, line: 335, column: 41, find: " ", replace: " not ", operator: keywords, anchor: 6d850d4fed08}
- {id: _state-_fire_state_triggered_transitions-408a914387, file: h11/_state.py, line: 336, column: 42, find: "MIGHT_SWITCH_PROTOCOL", replace: "None", operator: assignment, anchor: d14e8493eea2}
- {id: _state-_fire_state_triggered_transitions-e5777ed25f, file: h11/_state.py, line: 339, column: 41, find: " ", replace: " not ", operator: keywords, anchor: b623dc53ffaf}
- {id: _state-_fire_state_triggered_transitions-49ed1c3994, file: h11/_state.py, line: 342, column: 15, find: "not ", replace: "", operator: remove-unary-ops, anchor: 9a7127dd3bfb}
- {id: _state-_fire_state_triggered_transitions-0b2aef0435, file: h11/_state.py, line: 345, column: 44, find: "MUST_CLOSE", replace: "None", operator: assignment, anchor: e99de5a8da17}
- {id: _state-_fire_state_triggered_transitions-ba3a28172a, file: h11/_state.py, line: 348, column: 26, find: "(self.states[CLIENT], self.states[SERVER])", replace: "None", operator: assignment, anchor: bd68c9483517}
- {id: _state-_fire_state_triggered_transitions-7b839050ea, file: h11/_state.py, line: 349, column: 54, find: "joint_state", replace: "None", operator: arg-removal, anchor: db70bbdc9dd3}
- {id: _state-_fire_state_triggered_transitions-ed10d526d4, file: h11/_state.py, line: 349, column: 67, find: "{}", replace: "None", operator: arg-removal, anchor: db70bbdc9dd3}
- {id: _state-_fire_state_triggered_transitions-a6031a1566, file: h11/_state.py, line: 349, column: 67, find: "{}", replace: "", operator: arg-removal, anchor: db70bbdc9dd3}
- {id: _state-_fire_state_triggered_transitions-6e96cbea4a, file: h11/_state.py, line: 350, column: 31, find: "changes", replace: "None", operator: arg-removal, anchor: 5c539d9204ea}
- {id: _state-start_next_cycle-da26671afe, file: h11/_state.py, line: 357, column: 23, find: "!=", replace: "==", operator: swap-op, anchor: cbec431ef667}
- {id: _state-start_next_cycle-64c8188e95, file: h11/_state.py, line: 359, column: 16, find: "f\"not in a reusable state. self.states={self.states}\"", replace: "None", operator: arg-removal, anchor: 81ca6ee0aaaa}
- {id: _state-start_next_cycle-d6edd1c6ff, file: h11/_state.py, line: 364, column: 15, find: "not ", replace: "", operator: remove-unary-ops, anchor: 129b8388c47d}
- {id: _events-Request-a5df901776, file: h11/_events.py, line: 75, column: 27, find: "\"headers\"", replace: "\"HEADERS\"", operator: string, anchor: 439a2c47ad5f}
- {id: _events-Request-d50360b914, file: h11/_events.py, line: 75, column: 48, find: "\"http_version\"", replace: "\"HTTP_VERSION\"", operator: string, anchor: 439a2c47ad5f}
- {id: _events-__init__-6deee566f7, file: h11/_events.py, line: 89, column: 24, find: "False", replace: "True", operator: name, anchor: 87bd1f49b0f5}
- {id: _events-__init__-c86e3cb7d1, file: h11/_events.py, line: 93, column: 31, find: "self, ", replace: "", operator: arg-removal, anchor: e238c10b0fc6}
- {id: _events-__init__-2ad36f57ac, file: h11/_events.py, line: 96, column: 16, find: "self, ", replace: "", operator: arg-removal, anchor: a08f6c0c283d}
- {id: _events-__init__-f825ebe21b, file: h11/_events.py, line: 96, column: 56, find: "headers, ", replace: "", operator: arg-removal, anchor: a08f6c0c283d}
- {id: _events-__init__-5be90fe79f, file: h11/_events.py, line: 99, column: 31, find: "self", replace: "None", operator: arg-removal, anchor: ec10445587e9}
- {id: _events-__init__-35c7f1cf2b, file: h11/_events.py, line: 99, column: 37, find: "\"method\", ", replace: "", operator: arg-removal, anchor: ec10445587e9}
- {id: _events-__init__-65df57484f, file: h11/_events.py, line: 99, column: 37, find: "\"method\"", replace: "\"XXmethodXX\"", operator: string, anchor: ec10445587e9}
- {id: _events-__init__-d52901b479, file: h11/_events.py, line: 99, column: 47, find: "bytesify(method)", replace: "None", operator: arg-removal, anchor: ec10445587e9}
- {id: _events-__init__-3c0586cf49, file: h11/_events.py, line: 99, column: 47, find: "bytesify(method)", replace: "", operator: arg-removal, anchor: ec10445587e9}
- {id: _events-__init__-1649335c15, file: h11/_events.py, line: 100, column: 47, find: "bytesify(target)", replace: "", operator: arg-removal, anchor: 2ad24c59a767}
- {id: _events-__init__-0ec828321b, file: h11/_events.py, line: 101, column: 31, find: "self, ", replace: "", operator: arg-removal, anchor: 3beeeaffb610}
- {id: _events-__init__-93e1f7df50, file: h11/_events.py, line: 101, column: 37, find: "\"http_version\"", replace: "\"HTTP_VERSION\"", operator: string, anchor: 3beeeaffb610}
- {id: _events-__init__-6c9d9076ca, file: h11/_events.py, line: 103, column: 37, find: "\"method\", ", replace: "", operator: arg-removal, anchor: c03f0ccc1f6d}
- {id: _events-__init__-a34a19f006, file: h11/_events.py, line: 105, column: 37, find: "\"http_version\"", replace: "\"XXhttp_versionXX\"", operator: string, anchor: 0b4bf33812de}
- {id: _events-__init__-f44ff91865, file: h11/_events.py, line: 114, column: 20, find: "==", replace: "!=", operator: swap-op, anchor: e19fe9222d48}
- {id: _events-__init__-d8f15e08a3, file: h11/_events.py, line: 115, column: 27, find: "+=", replace: "-=", operator: swap-op, anchor: da70bca9a22c}
- {id: _events-__init__-e7e1f1e699, file: h11/_events.py, line: 116, column: 54, find: "==", replace: "!=", operator: swap-op, anchor: 39fc7b0111b2}
- {id: _events-__init__-aea309e6d4, file: h11/_events.py, line: 116, column: 57, find: "0", replace: "1", operator: number, anchor: 39fc7b0111b2}
- {id: _events-__init__-9f85c0d8d0, file: h11/_events.py, line: 118, column: 24, find: "1", replace: "2", operator: number, anchor: d2ec10472993}
- {id: _events-__init__-78486471d2, file: h11/_events.py, line: 121, column: 17, find: "method_re", replace: "None", operator: arg-removal, anchor: 2c83cd9a2dd7}
- {id: _events-__init__-d9dbcd0b06, file: h11/_events.py, line: 122, column: 49, find: "\"Illegal target characters\"", replace: "None", operator: arg-removal, anchor: 9b2882e2f752}
- {id: _events-__init__-79f3a99eed, file: h11/_events.py, line: 122, column: 49, find: "\"Illegal target characters\"", replace: "\"XXIllegal target charactersXX\"", operator: string, anchor: 9b2882e2f752}
- {id: _events-__init__-1ed373f93a, file: h11/_events.py, line: 122, column: 49, find: "\"Illegal target characters\"", replace: "\"ILLEGAL TARGET CHARACTERS\"", operator: string, anchor: 9b2882e2f752}
- {id: _events-EndOfMessage-b42a472c4f, file: h11/_events.py, line: 333, column: 16, find: "(\"headers\",)", replace: "None", operator: assignment, anchor: fe3a67e4b9cf}
- {id: _events-EndOfMessage-842c55c341, file: h11/_events.py, line: 333, column: 17, find: "\"headers\"", replace: "\"XXheadersXX\"", operator: string, anchor: fe3a67e4b9cf}
- {id: _events-EndOfMessage-7063018f20, file: h11/_events.py, line: 333, column: 17, find: "\"headers\"", replace: "\"HEADERS\"", operator: string, anchor: fe3a67e4b9cf}
- {id: _events-__init__-fb9cca3a81, file: h11/_events.py, line: 343, column: 24, find: "False", replace: "True", operator: name, anchor: 6d23b371f7a9}
- {id: _events-__init__-375a57a103, file: h11/_events.py, line: 346, column: 21, find: " ", replace: " not ", operator: keywords, anchor: f6aa3989595a}
- {id: _events-__init__-f8f14be937, file: h11/_events.py, line: 347, column: 22, find: "Headers([])", replace: "None", operator: assignment, anchor: b857d7d3fada}
- {id: _events-__init__-f85e861409, file: h11/_events.py, line: 347, column: 30, find: "[]", replace: "None", operator: arg-removal, anchor: b857d7d3fada}
- {id: _events-__init__-d2f841c7ed, file: h11/_events.py, line: 348, column: 13, find: "not ", replace: "", operator: remove-unary-ops, anchor: 82d499d57da8}
- {id: _events-__init__-ef05fccc54, file: h11/_events.py, line: 349, column: 22, find: "normalize_and_validate(headers, _parsed=_parsed)", replace: "None", operator: assignment, anchor: 4ec9b0610437}
- {id: _events-__init__-0635be73c8, file: h11/_events.py, line: 349, column: 45, find: "headers", replace: "None", operator: arg-removal, anchor: 4ec9b0610437}
- {id: _events-__init__-7e26f8aac0, file: h11/_events.py, line: 349, column: 45, find: "headers, ", replace: "", operator: arg-removal, anchor: 4ec9b0610437}
- {id: _events-__init__-d91752fa4b, file: h11/_events.py, line: 349, column: 54, find: "_parsed=_parsed", replace: "", operator: arg-removal, anchor: 4ec9b0610437}
- {id: _events-__init__-de3a2be930, file: h11/_events.py, line: 349, column: 62, find: "_parsed", replace: "None", operator: arg-removal, anchor: 4ec9b0610437}
- {id: _events-__init__-3175e9f599, file: h11/_events.py, line: 351, column: 27, find: "self", replace: "None", operator: arg-removal, anchor: 982fbe3dec89}
- {id: _events-__init__-7f8a96c787, file: h11/_events.py, line: 351, column: 27, find: "self, ", replace: "", operator: arg-removal, anchor: 982fbe3dec89}
- {id: _events-__init__-c01bad39be, file: h11/_events.py, line: 351, column: 33, find: "\"headers\"", replace: "None", operator: arg-removal, anchor: 982fbe3dec89}
- {id: _events-__init__-8713c8f081, file: h11/_events.py, line: 351, column: 33, find: "\"headers\", ", replace: "", operator: arg-removal, anchor: 982fbe3dec89}
- {id: _events-__init__-28506b0c24, file: h11/_events.py, line: 351, column: 33, find: "\"headers\"", replace: "\"XXheadersXX\"", operator: string, anchor: 982fbe3dec89}
- {id: _events-__init__-42b65121f2, file: h11/_events.py, line: 351, column: 33, find: "\"headers\"", replace: "\"HEADERS\"", operator: string, anchor: 982fbe3dec89}
- {id: _events-__init__-03e03544f0, file: h11/_events.py, line: 351, column: 44, find: "headers", replace: "None", operator: arg-removal, anchor: 982fbe3dec89}
- {id: _events-__init__-136dc619de, file: h11/_events.py, line: 351, column: 44, find: "headers", replace: "", operator: arg-removal, anchor: 982fbe3dec89}
- {id: _events-EndOfMessage-aff4c7aaaf, file: h11/_events.py, line: 354, column: 15, find: "None", replace: "\"\"", operator: assignment, anchor: 4791ede1432d}
- {id: _receivebuffer-_extract-4ce36765f0, file: h11/_receivebuffer.py, line: 72, column: 33, find: "0", replace: "1", operator: number, anchor: f7e52ecee269}
- {id: _receivebuffer-maybe_extract_at_most-90fda67002, file: h11/_receivebuffer.py, line: 85, column: 29, find: "count", replace: "None", operator: arg-removal, anchor: f502faf9c0c3}
- {id: _receivebuffer-maybe_extract_next_line-4b479a0b27, file: h11/_receivebuffer.py, line: 92, column: 29, find: "max(0, self._next_line_search - 1)", replace: "None", operator: assignment, anchor: 8d19c9f2444e}
- {id: _receivebuffer-maybe_extract_next_line-6f03b8aeed, file: h11/_receivebuffer.py, line: 92, column: 33, find: "0", replace: "1", operator: number, anchor: 8d19c9f2444e}
- {id: _receivebuffer-maybe_extract_next_line-9d7e2837fa, file: h11/_receivebuffer.py, line: 92, column: 36, find: "self._next_line_search - 1", replace: "", operator: arg-removal, anchor: 8d19c9f2444e}
- {id: _receivebuffer-maybe_extract_next_line-1e1735fd46, file: h11/_receivebuffer.py, line: 92, column: 59, find: "-", replace: "+", operator: swap-op, anchor: 8d19c9f2444e}
- {id: _receivebuffer-maybe_extract_next_line-e5c997dbd1, file: h11/_receivebuffer.py, line: 96, column: 37, find: "len(self._data)", replace: "None", operator: assignment, anchor: c599d9cf3c01}
- {id: _receivebuffer-maybe_extract_lines-8476ed6c22, file: h11/_receivebuffer.py, line: 109, column: 26, find: "==", replace: "!=", operator: swap-op, anchor: 8833a15eba32}
- {id: _receivebuffer-maybe_extract_lines-fc86359cda, file: h11/_receivebuffer.py, line: 110, column: 26, find: "1", replace: "None", operator: arg-removal, anchor: 88b343176130}
- {id: _receivebuffer-maybe_extract_lines-3c7fed14db, file: h11/_receivebuffer.py, line: 113, column: 26, find: "==", replace: "!=", operator: swap-op, anchor: 7c59e2228a49}
- {id: _receivebuffer-maybe_extract_lines-7e298d47c8, file: h11/_receivebuffer.py, line: 113, column: 30, find: "\"\\r\\n\"", replace: "\"XX\\r\\nXX\"", operator: string, anchor: 7c59e2228a49}
- {id: _receivebuffer-maybe_extract_lines-4a2e4a1a0c, file: h11/_receivebuffer.py, line: 114, column: 26, find: "2", replace: "3", operator: number, anchor: 765f70e1e99d}
- {id: _receivebuffer-maybe_extract_lines-7d2a22faa9, file: h11/_receivebuffer.py, line: 120, column: 46, find: "0, ", replace: "", operator: arg-removal, anchor: eb96924f8ca3}
- {id: _receivebuffer-maybe_extract_lines-2fe4bcd160, file: h11/_receivebuffer.py, line: 124, column: 14, find: "match.span(0)[-1]", replace: "None", operator: assignment, anchor: a2e460ae15e0}
- {id: _receivebuffer-maybe_extract_lines-12dddf0e7f, file: h11/_receivebuffer.py, line: 124, column: 29, find: "1", replace: "2", operator: number, anchor: a2e460ae15e0}
- {id: _receivebuffer-maybe_extract_lines-0910c7532d, file: h11/_receivebuffer.py, line: 126, column: 16, find: "out.split(b\"\\n\")", replace: "None", operator: assignment, anchor: ab8f2615241e}
- {id: _receivebuffer-maybe_extract_lines-66a8f6bd5d, file: h11/_receivebuffer.py, line: 126, column: 27, find: "\"\\n\"", replace: "\"XX\\nXX\"", operator: string, anchor: ab8f2615241e}
- {id: _receivebuffer-maybe_extract_lines-56c5cbf512, file: h11/_receivebuffer.py, line: 129, column: 30, find: "\"\\r\"", replace: "\"XX\\rXX\"", operator: string, anchor: 37da1089b72f}
- {id: _receivebuffer-maybe_extract_lines-475120f039, file: h11/_receivebuffer.py, line: 130, column: 25, find: "-", replace: "+", operator: swap-op, anchor: 47de7c14472f}
- {id: _receivebuffer-maybe_extract_lines-974d8464c5, file: h11/_receivebuffer.py, line: 130, column: 26, find: "1", replace: "2", operator: number, anchor: 47de7c14472f}
- {id: _receivebuffer-maybe_extract_lines-b41b08c7e5, file: h11/_receivebuffer.py, line: 132, column: 21, find: "-", replace: "+", operator: swap-op, anchor: 01432950e203}
- {id: _receivebuffer-maybe_extract_lines-50690e9d0d, file: h11/_receivebuffer.py, line: 132, column: 22, find: "2", replace: "3", operator: number, anchor: 01432950e203}
- {id: _receivebuffer-maybe_extract_lines-f221df70ff, file: h11/_receivebuffer.py, line: 134, column: 19, find: "2", replace: "3", operator: number, anchor: d429690ce324}
- {id: _receivebuffer-is_next_line_obviously_invalid_request_l-baa5d16e96, file: h11/_receivebuffer.py, line: 151, column: 30, find: "0", replace: "1", operator: number, anchor: 5ce5ea44792e}
- {id: _receivebuffer-is_next_line_obviously_invalid_request_l-aa1665a7f2, file: h11/_receivebuffer.py, line: 151, column: 33, find: "<", replace: "<=", operator: swap-op, anchor: 5ce5ea44792e}

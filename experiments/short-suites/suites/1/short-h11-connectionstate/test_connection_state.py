import pytest

import h11
from h11 import CLIENT, SERVER
from h11._state import _SWITCH_CONNECT, _SWITCH_UPGRADE, ConnectionState

STEPS = {  # step name: (method, *arguments)
    "req": ("process_event", CLIENT, h11.Request), "resp": ("process_event", SERVER, h11.Response),
    "100": ("process_event", SERVER, h11.InformationalResponse),
    "101": ("process_event", SERVER, h11.InformationalResponse, _SWITCH_UPGRADE),
    "tunnel": ("process_event", SERVER, h11.Response, _SWITCH_CONNECT),
    "upgrade": ("process_client_switch_proposal", _SWITCH_UPGRADE), "next": ("start_next_cycle",),
    "connect": ("process_client_switch_proposal", _SWITCH_CONNECT),
    "noalive": ("process_keep_alive_disabled",)}
for prefix, role in [("c", CLIENT), ("s", SERVER)]:
    STEPS[prefix + "err"] = ("process_error", role)
    for name, event in dict(data=h11.Data, end=h11.EndOfMessage, shut=h11.ConnectionClosed).items():
        STEPS[prefix + name] = ("process_event", role, event)

def run(script, state):
    for method, *args in (STEPS[step] for step in script.split()):
        getattr(state, method)(*args)
    return state

@pytest.mark.parametrize("script, expected", {  # steps: "client state, server state"
    "": "IDLE IDLE", "req cdata 100": "SEND_BODY SEND_RESPONSE", "resp sdata": "IDLE SEND_BODY",
    "req cend resp send": "DONE DONE", "req cend resp send next": "IDLE IDLE",
    "cerr": "ERROR IDLE", "serr": "IDLE ERROR", "cshut sshut cshut": "CLOSED CLOSED",
    "cshut": "CLOSED MUST_CLOSE", "sshut": "MUST_CLOSE CLOSED", "req cend serr": "MUST_CLOSE ERROR",
    "resp send cerr": "ERROR MUST_CLOSE", "req cend cshut resp send": "CLOSED MUST_CLOSE",
    "req cend resp send noalive": "MUST_CLOSE MUST_CLOSE",
    "req cend upgrade": "MIGHT_SWITCH_PROTOCOL SEND_RESPONSE",
    "noalive upgrade req cend 100": "MIGHT_SWITCH_PROTOCOL SEND_RESPONSE",
    "noalive upgrade req cend resp": "MUST_CLOSE SEND_BODY",
    "upgrade connect req cend resp send next req cend": "DONE SEND_RESPONSE",
    "upgrade req 101": "SEND_BODY SWITCHED_PROTOCOL",
    "upgrade connect req 101 cend": "SWITCHED_PROTOCOL SWITCHED_PROTOCOL",
    "connect req cend tunnel": "SWITCHED_PROTOCOL SWITCHED_PROTOCOL"}.items())
def test_transitions(script, expected):
    state = run(script, ConnectionState())
    client, server = (getattr(h11, name) for name in expected.split())
    assert state.states == {CLIENT: client, SERVER: server}
    assert state.keep_alive is ("noalive" not in script)

@pytest.mark.parametrize("script, step, message", [
    ("req", "req", "event type Request when role=CLIENT and state=SEND_BODY"),
    ("", "sdata", "event type Data when role=SERVER and state=IDLE"),
    ("req", "101", "without a pending"), ("upgrade req", "tunnel", "without a pending"),
    ("", "next", "not in a reusable"), ("req cend", "next", "not in a reusable"),
    ("resp send", "next", "not in a reusable"), ("noalive req cend resp send", "next", "reusable")])
def test_rejected_step_leaves_states_unchanged(script, step, message):
    state = run(script, ConnectionState())
    with pytest.raises(h11.LocalProtocolError, match=message):
        run(step, state)
    assert state.states == run(script, ConnectionState()).states

def test_only_server_may_switch():
    with pytest.raises(AssertionError):
        run("upgrade", ConnectionState()).process_event(CLIENT, h11.Request, _SWITCH_UPGRADE)

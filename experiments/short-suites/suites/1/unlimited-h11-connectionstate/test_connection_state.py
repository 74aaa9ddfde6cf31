import pytest

from h11 import (
    CLIENT, CLOSED, DONE, ERROR, IDLE, MIGHT_SWITCH_PROTOCOL, MUST_CLOSE,
    SEND_BODY, SEND_RESPONSE, SERVER, SWITCHED_PROTOCOL, ConnectionClosed, Data,
    EndOfMessage, InformationalResponse, LocalProtocolError, Request, Response,
)
from h11._state import _SWITCH_CONNECT, _SWITCH_UPGRADE, ConnectionState

STEPS = {
    "req": ("process_event", CLIENT, Request),
    "cdata": ("process_event", CLIENT, Data),
    "cend": ("process_event", CLIENT, EndOfMessage),
    "cclose": ("process_event", CLIENT, ConnectionClosed),
    "info": ("process_event", SERVER, InformationalResponse),
    "resp": ("process_event", SERVER, Response),
    "sdata": ("process_event", SERVER, Data),
    "send": ("process_event", SERVER, EndOfMessage),
    "sclose": ("process_event", SERVER, ConnectionClosed),
    "upgrade?": ("process_client_switch_proposal", _SWITCH_UPGRADE),
    "connect?": ("process_client_switch_proposal", _SWITCH_CONNECT),
    "upgrade!": ("process_event", SERVER, InformationalResponse, _SWITCH_UPGRADE),
    "connect!": ("process_event", SERVER, Response, _SWITCH_CONNECT),
    "cerr": ("process_error", CLIENT),
    "serr": ("process_error", SERVER),
    "noka": ("process_keep_alive_disabled",),
    "next": ("start_next_cycle",),
}
CYCLE = "req cend resp send"


def play(script, cs=None):
    cs = cs or ConnectionState()
    for step in script.split():
        method, *args = STEPS[step]
        assert getattr(cs, method)(*args) is None
    return cs


SCENARIOS = [
    ("", IDLE, IDLE),
    ("req", SEND_BODY, SEND_RESPONSE),
    ("req cdata cdata info info", SEND_BODY, SEND_RESPONSE),
    ("req cend", DONE, SEND_RESPONSE),
    ("req cend resp sdata sdata", DONE, SEND_BODY),
    ("req resp send", SEND_BODY, DONE),
    ("resp", IDLE, SEND_BODY),
    (CYCLE, DONE, DONE),
    (f"{CYCLE} next", IDLE, IDLE),
    (f"{CYCLE} next {CYCLE} next req", SEND_BODY, SEND_RESPONSE),
    ("noka", IDLE, IDLE),
    ("noka req cend", MUST_CLOSE, SEND_RESPONSE),
    ("noka req resp send", SEND_BODY, MUST_CLOSE),
    (f"{CYCLE} noka", MUST_CLOSE, MUST_CLOSE),
    ("cclose", CLOSED, MUST_CLOSE),
    ("sclose", MUST_CLOSE, CLOSED),
    ("cclose sclose cclose sclose", CLOSED, CLOSED),
    ("sclose cclose", CLOSED, CLOSED),
    (f"{CYCLE} cclose", CLOSED, MUST_CLOSE),
    (f"{CYCLE} sclose", MUST_CLOSE, CLOSED),
    ("req cend cclose", CLOSED, SEND_RESPONSE),
    ("req cend cclose resp send", CLOSED, MUST_CLOSE),
    ("cerr", ERROR, IDLE),
    ("serr", IDLE, ERROR),
    ("cerr serr", ERROR, ERROR),
    ("cerr resp send", ERROR, MUST_CLOSE),
    (f"{CYCLE} cerr", ERROR, MUST_CLOSE),
    (f"{CYCLE} serr", MUST_CLOSE, ERROR),
    ("req cend upgrade? resp send next", IDLE, IDLE),
    ("connect? req connect! cend", SWITCHED_PROTOCOL, SWITCHED_PROTOCOL),
]
for kind in ("upgrade", "connect"):
    SCENARIOS += [
        (f"{kind}?", IDLE, IDLE),
        (f"{kind}? req cdata", SEND_BODY, SEND_RESPONSE),
        (f"req cend {kind}?", MIGHT_SWITCH_PROTOCOL, SEND_RESPONSE),
        (f"{kind}? req cend info", MIGHT_SWITCH_PROTOCOL, SEND_RESPONSE),
        (f"{kind}? req cend resp", DONE, SEND_BODY),
        (f"{kind}? req resp cend", DONE, SEND_BODY),
        (f"{kind}? req {kind}!", SEND_BODY, SWITCHED_PROTOCOL),
        (f"{kind}? req cend {kind}!", SWITCHED_PROTOCOL, SWITCHED_PROTOCOL),
        (f"upgrade? connect? req cend {kind}!", SWITCHED_PROTOCOL, SWITCHED_PROTOCOL),
        (f"noka {kind}? req cend", MIGHT_SWITCH_PROTOCOL, SEND_RESPONSE),
        (f"noka {kind}? req cend resp", MUST_CLOSE, SEND_BODY),
        (f"noka {kind}? req cend {kind}!", SWITCHED_PROTOCOL, SWITCHED_PROTOCOL),
    ]


@pytest.mark.parametrize("script,client,server", SCENARIOS)
def test_scenario(script, client, server):
    cs = play(script)
    assert cs.states == {CLIENT: client, SERVER: server}
    assert cs.keep_alive is ("noka" not in script)


@pytest.mark.parametrize(
    "script", [s for s, *states in SCENARIOS if states != [DONE, DONE]]
)
def test_reuse_needs_both_sides_done(script):
    cs = play(script)
    before = dict(cs.states)
    with pytest.raises(LocalProtocolError) as caught:
        cs.start_next_cycle()
    assert str(caught.value) == f"not in a reusable state. self.states={before}"
    assert cs.states == before


LEGAL = {
    (CLIENT, IDLE): {Request, ConnectionClosed},
    (SERVER, IDLE): {Response, ConnectionClosed},
    (SERVER, SEND_RESPONSE): {InformationalResponse, Response},
}
for side in (CLIENT, SERVER):
    LEGAL[side, SEND_BODY] = {Data, EndOfMessage}
    for finished in (DONE, MUST_CLOSE, CLOSED):
        LEGAL[side, finished] = {ConnectionClosed}
EVENTS = {Request, InformationalResponse, Response, Data, EndOfMessage, ConnectionClosed}


@pytest.mark.parametrize("script,client,server", SCENARIOS)
def test_illegal_events(script, client, server):
    for role, state in [(CLIENT, client), (SERVER, server)]:
        for event in EVENTS - LEGAL.get((role, state), set()):
            cs = play(script)
            with pytest.raises(LocalProtocolError) as caught:
                cs.process_event(role, event)
            assert str(caught.value) == (
                f"can't handle event type {event.__name__} "
                f"when role={role} and state={state}"
            )
            assert caught.value.__suppress_context__
            assert caught.value.__cause__ is None
            assert cs.states == {CLIENT: client, SERVER: server}


@pytest.mark.parametrize(
    "script,pending",
    [
        ("", set()),
        ("upgrade? upgrade?", {_SWITCH_UPGRADE}),
        ("upgrade? connect? req cend info", {_SWITCH_UPGRADE, _SWITCH_CONNECT}),
        ("upgrade? connect? req resp", set()),
        ("connect? req connect!", {_SWITCH_CONNECT}),
        ("upgrade? req upgrade!", {_SWITCH_UPGRADE}),
    ],
)
def test_pending_proposals(script, pending):
    assert play(script).pending_switch_proposals == pending


@pytest.mark.parametrize(
    "proposal,accept",
    [("", "upgrade!"), ("", "connect!"), ("upgrade?", "connect!"), ("connect?", "upgrade!")],
)
def test_switch_needs_matching_proposal(proposal, accept):
    cs = play(f"{proposal} req")
    with pytest.raises(LocalProtocolError) as caught:
        play(accept, cs)
    assert str(caught.value) == (
        "Received server _SWITCH_UPGRADE event without a pending proposal"
    )
    assert cs.states == {CLIENT: SEND_BODY, SERVER: SEND_RESPONSE}


def test_client_cannot_accept_switch():
    with pytest.raises(AssertionError):
        play("connect? req").process_event(CLIENT, Response, _SWITCH_CONNECT)


@pytest.mark.parametrize(
    "name,value", [("keep_alive", False), ("pending_switch_proposals", {_SWITCH_UPGRADE})]
)
def test_next_cycle_checks_invariants(name, value):
    cs = play(CYCLE)
    setattr(cs, name, value)
    with pytest.raises(AssertionError):
        cs.start_next_cycle()


def test_instances_are_independent():
    other = ConnectionState()
    play("upgrade? noka req")
    assert other.states == {CLIENT: IDLE, SERVER: IDLE}
    assert other.keep_alive is True
    assert other.pending_switch_proposals == set()

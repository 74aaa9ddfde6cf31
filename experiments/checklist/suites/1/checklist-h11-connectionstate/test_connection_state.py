from itertools import product

import pytest

from h11._events import (
    ConnectionClosed,
    Data,
    EndOfMessage,
    InformationalResponse,
    Request,
    Response,
)
from h11._state import (
    _SWITCH_CONNECT as CONNECT,
    _SWITCH_UPGRADE as UPGRADE,
    CLIENT,
    CLOSED,
    ConnectionState,
    DONE,
    ERROR,
    EVENT_TRIGGERED_TRANSITIONS,
    IDLE,
    MIGHT_SWITCH_PROTOCOL,
    MUST_CLOSE,
    SEND_BODY,
    SEND_RESPONSE,
    SERVER,
    SWITCHED_PROTOCOL,
)
from h11._util import LocalProtocolError

EVENTS = [Request, InformationalResponse, Response, Data, EndOfMessage, ConnectionClosed]
COMMON = [IDLE, SEND_BODY, DONE, MUST_CLOSE, CLOSED, SWITCHED_PROTOCOL, ERROR]
CLIENT_STATES = COMMON + [MIGHT_SWITCH_PROTOCOL]
SERVER_STATES = COMMON + [SEND_RESPONSE]
SWITCHES = [(UPGRADE, InformationalResponse), (CONNECT, Response)]


def make(client, server, keep_alive=True, pending=()):
    cs = ConnectionState()
    cs.states = {CLIENT: client, SERVER: server}
    cs.keep_alive = keep_alive
    cs.pending_switch_proposals = set(pending)
    return cs


def check(cs, client, server, keep_alive=True, pending=()):
    assert cs.states == {CLIENT: client, SERVER: server}
    assert cs.keep_alive is keep_alive
    assert cs.pending_switch_proposals == set(pending)


def protocol_error(message, func, *args):
    with pytest.raises(LocalProtocolError) as info:
        func(*args)
    assert type(info.value) is LocalProtocolError
    assert info.value.args == (message,)
    assert info.value.error_status_hint == 400
    return info.value


def send_request(*proposals):
    cs = ConnectionState()
    for proposal in proposals:
        cs.process_client_switch_proposal(proposal)
    cs.process_event(CLIENT, Request)
    cs.process_event(CLIENT, EndOfMessage)
    return cs


# Construction and ordinary events


def test_initial_state():
    check(ConnectionState(), IDLE, IDLE)


def test_instances_are_independent():
    first, second = ConnectionState(), ConnectionState()
    first.process_client_switch_proposal(UPGRADE)
    first.process_keep_alive_disabled()
    first.process_error(CLIENT)
    check(first, ERROR, IDLE, False, [UPGRADE])
    check(second, IDLE, IDLE)


def test_repeated_full_cycles():
    cs = ConnectionState()
    for _ in range(3):
        for role, event, client, server in [
            (CLIENT, Request, SEND_BODY, SEND_RESPONSE),
            (SERVER, InformationalResponse, SEND_BODY, SEND_RESPONSE),
            (CLIENT, Data, SEND_BODY, SEND_RESPONSE),
            (CLIENT, EndOfMessage, DONE, SEND_RESPONSE),
            (SERVER, Response, DONE, SEND_BODY),
            (SERVER, Data, DONE, SEND_BODY),
            (SERVER, EndOfMessage, DONE, DONE),
        ]:
            assert cs.process_event(role, event) is None
            check(cs, client, server)
        assert cs.start_next_cycle() is None
        check(cs, IDLE, IDLE)


LEGAL = {
    (CLIENT, IDLE, ConnectionClosed): CLOSED,
    (CLIENT, SEND_BODY, Data): SEND_BODY,
    (CLIENT, SEND_BODY, EndOfMessage): DONE,
    (CLIENT, DONE, ConnectionClosed): CLOSED,
    (CLIENT, MUST_CLOSE, ConnectionClosed): CLOSED,
    (CLIENT, CLOSED, ConnectionClosed): CLOSED,
    (SERVER, IDLE, ConnectionClosed): CLOSED,
    (SERVER, IDLE, Response): SEND_BODY,
    (SERVER, SEND_RESPONSE, InformationalResponse): SEND_RESPONSE,
    (SERVER, SEND_RESPONSE, Response): SEND_BODY,
    (SERVER, SEND_BODY, Data): SEND_BODY,
    (SERVER, SEND_BODY, EndOfMessage): DONE,
    (SERVER, DONE, ConnectionClosed): CLOSED,
    (SERVER, MUST_CLOSE, ConnectionClosed): CLOSED,
    (SERVER, CLOSED, ConnectionClosed): CLOSED,
}
ILLEGAL = [
    case
    for role, states in [(CLIENT, CLIENT_STATES), (SERVER, SERVER_STATES)]
    for case in product([role], states, EVENTS)
    # The opening Request moves both parties, and is tested separately.
    if case not in LEGAL and case != (CLIENT, IDLE, Request)
]


def with_busy_peer(role, state):
    return (state, SEND_BODY) if role is CLIENT else (SEND_BODY, state)


@pytest.mark.parametrize("role,state,event", list(LEGAL))
def test_legal_event(role, state, event):
    cs = make(*with_busy_peer(role, state))
    cs.process_event(role, event)
    check(cs, *with_busy_peer(role, LEGAL[role, state, event]))


@pytest.mark.parametrize("role,state,event", ILLEGAL)
def test_illegal_event(role, state, event):
    cs = make(*with_busy_peer(role, state))
    message = (
        f"can't handle event type {event.__name__} "
        f"when role={role.__name__} and state={state.__name__}"
    )
    error = protocol_error(message, cs.process_event, role, event)
    assert error.__cause__ is None
    assert error.__suppress_context__ is True
    check(cs, *with_busy_peer(role, state))


@pytest.mark.parametrize("server", [s for s in SERVER_STATES if s is not IDLE])
def test_request_needs_idle_server(server):
    # Formatting the protocol error fails: a tuple event has no __name__.
    cs = make(IDLE, server)
    with pytest.raises(AttributeError) as info:
        cs.process_event(CLIENT, Request)
    assert str(info.value) == "'tuple' object has no attribute '__name__'"
    check(cs, SEND_BODY, server)


def test_request_role_guard(monkeypatch):
    # The guard is only reachable if the table lets a server send a Request.
    monkeypatch.setitem(EVENT_TRIGGERED_TRANSITIONS[SERVER][IDLE], Request, IDLE)
    cs = ConnectionState()
    with pytest.raises(AssertionError):
        cs.process_event(SERVER, Request)
    check(cs, IDLE, IDLE)


# Closing and errors


@pytest.mark.parametrize(
    "peer,expected",
    [(IDLE, MUST_CLOSE), (DONE, MUST_CLOSE), (SEND_BODY, SEND_BODY)]
    + [(MUST_CLOSE, MUST_CLOSE), (CLOSED, CLOSED), (ERROR, ERROR)],
)
def test_close_affects_only_resting_peer(peer, expected):
    cs = make(MUST_CLOSE, peer)
    cs.process_event(CLIENT, ConnectionClosed)
    check(cs, CLOSED, expected)

    cs = make(peer, MUST_CLOSE)
    cs.process_event(SERVER, ConnectionClosed)
    check(cs, expected, CLOSED)


def test_server_finishes_response_after_client_closes():
    cs = send_request()
    cs.process_event(CLIENT, ConnectionClosed)
    check(cs, CLOSED, SEND_RESPONSE)
    cs.process_event(SERVER, Response)
    check(cs, CLOSED, SEND_BODY)
    cs.process_event(SERVER, EndOfMessage)
    check(cs, CLOSED, MUST_CLOSE)


@pytest.mark.parametrize("client,server", list(product(CLIENT_STATES, SERVER_STATES)))
def test_process_error(client, server):
    pending = [UPGRADE] if client is MIGHT_SWITCH_PROTOCOL else []

    cs = make(client, server, pending=pending)
    assert cs.process_error(CLIENT) is None
    check(cs, ERROR, MUST_CLOSE if server is DONE else server, pending=pending)

    cs = make(client, server, pending=pending)
    assert cs.process_error(SERVER) is None
    check(cs, MUST_CLOSE if client is DONE else client, ERROR, pending=pending)


# Keep-alive


@pytest.mark.parametrize(
    "before,after",
    [
        ((IDLE, IDLE), (IDLE, IDLE)),
        ((SEND_BODY, SEND_RESPONSE), (SEND_BODY, SEND_RESPONSE)),
        ((DONE, SEND_BODY), (MUST_CLOSE, SEND_BODY)),
        ((SEND_BODY, DONE), (SEND_BODY, MUST_CLOSE)),
        ((DONE, DONE), (MUST_CLOSE, MUST_CLOSE)),
        ((CLOSED, CLOSED), (CLOSED, CLOSED)),
        ((ERROR, ERROR), (ERROR, ERROR)),
    ],
)
def test_disabling_keep_alive_is_immediate_and_idempotent(before, after):
    cs = make(*before)
    for _ in range(2):
        assert cs.process_keep_alive_disabled() is None
        check(cs, *after, keep_alive=False)


def test_keep_alive_disabled_in_advance():
    cs = ConnectionState()
    cs.process_keep_alive_disabled()
    cs.process_event(CLIENT, Request)
    cs.process_event(CLIENT, EndOfMessage)
    check(cs, MUST_CLOSE, SEND_RESPONSE, False)
    cs.process_event(SERVER, Response)
    cs.process_event(SERVER, EndOfMessage)
    check(cs, MUST_CLOSE, MUST_CLOSE, False)


# Protocol switching


def test_proposals_accumulate():
    cs = ConnectionState()
    for _ in range(2):
        assert cs.process_client_switch_proposal(UPGRADE) is None
        check(cs, IDLE, IDLE, pending=[UPGRADE])
    cs.process_client_switch_proposal(CONNECT)
    check(cs, IDLE, IDLE, pending=[UPGRADE, CONNECT])


@pytest.mark.parametrize("switch", [UPGRADE, CONNECT])
def test_proposal_when_already_done(switch):
    cs = send_request()
    cs.process_client_switch_proposal(switch)
    check(cs, MIGHT_SWITCH_PROTOCOL, SEND_RESPONSE, pending=[switch])


@pytest.mark.parametrize("both", [False, True])
@pytest.mark.parametrize("switch,event", SWITCHES)
def test_switch_accepted(switch, event, both):
    pending = [UPGRADE, CONNECT] if both else [switch]
    cs = send_request(*pending)
    check(cs, MIGHT_SWITCH_PROTOCOL, SEND_RESPONSE, pending=pending)
    cs.process_event(SERVER, InformationalResponse)
    check(cs, MIGHT_SWITCH_PROTOCOL, SEND_RESPONSE, pending=pending)
    cs.process_event(SERVER, event, server_switch_event=switch)
    check(cs, SWITCHED_PROTOCOL, SWITCHED_PROTOCOL, pending=pending)


@pytest.mark.parametrize("switch,event", SWITCHES)
def test_switch_accepted_before_request_ends(switch, event):
    cs = make(SEND_BODY, SEND_RESPONSE, pending=[switch])
    cs.process_event(SERVER, event, switch)
    check(cs, SEND_BODY, SWITCHED_PROTOCOL, pending=[switch])
    cs.process_event(CLIENT, EndOfMessage)
    check(cs, SWITCHED_PROTOCOL, SWITCHED_PROTOCOL, pending=[switch])


@pytest.mark.parametrize("extra", [(), (None,)])
@pytest.mark.parametrize("pending", [[UPGRADE], [CONNECT], [UPGRADE, CONNECT]])
def test_switch_denied(pending, extra):
    cs = send_request(*pending)
    cs.process_event(SERVER, Response, *extra)
    check(cs, DONE, SEND_BODY)
    cs.process_event(SERVER, EndOfMessage)
    cs.start_next_cycle()
    check(cs, IDLE, IDLE)
    cs.process_client_switch_proposal(CONNECT)
    check(cs, IDLE, IDLE, pending=[CONNECT])


def test_switch_denied_before_request_ends():
    cs = make(SEND_BODY, SEND_RESPONSE, pending=[UPGRADE])
    cs.process_event(SERVER, Response)
    check(cs, SEND_BODY, SEND_BODY)
    cs.process_event(CLIENT, EndOfMessage)
    check(cs, DONE, SEND_BODY)


@pytest.mark.parametrize("accept", [True, False])
@pytest.mark.parametrize("switch,event", SWITCHES)
def test_switch_takes_priority_over_must_close(switch, event, accept):
    cs = make(SEND_BODY, SEND_RESPONSE, False, [switch])
    cs.process_event(CLIENT, EndOfMessage)
    check(cs, MIGHT_SWITCH_PROTOCOL, SEND_RESPONSE, False, [switch])
    if accept:
        cs.process_event(SERVER, event, switch)
        check(cs, SWITCHED_PROTOCOL, SWITCHED_PROTOCOL, False, [switch])
    else:
        cs.process_event(SERVER, Response)
        check(cs, MUST_CLOSE, SEND_BODY, False)


@pytest.mark.parametrize("other_proposed", [False, True])
@pytest.mark.parametrize("switch,event", SWITCHES)
def test_switch_without_matching_proposal(switch, event, other_proposed):
    pending = {UPGRADE, CONNECT} - {switch} if other_proposed else set()
    cs = make(SEND_BODY, SEND_RESPONSE, pending=pending)
    message = "Received server _SWITCH_UPGRADE event without a pending proposal"
    protocol_error(message, cs.process_event, SERVER, event, switch)
    check(cs, SEND_BODY, SEND_RESPONSE, pending=pending)


@pytest.mark.parametrize("pending", [[], [CONNECT]])
def test_client_cannot_accept_switch(pending):
    cs = make(SEND_BODY, SEND_RESPONSE, pending=pending)
    with pytest.raises(AssertionError):
        cs.process_event(CLIENT, Response, CONNECT)
    check(cs, SEND_BODY, SEND_RESPONSE, pending=pending)


@pytest.mark.parametrize(
    "switch,event", [(UPGRADE, Response), (CONNECT, InformationalResponse)]
)
def test_switch_with_wrong_response_type(switch, event):
    cs = send_request(switch)
    with pytest.raises(AttributeError) as info:
        cs.process_event(SERVER, event, switch)
    assert str(info.value) == "'tuple' object has no attribute '__name__'"
    check(cs, MIGHT_SWITCH_PROTOCOL, SEND_RESPONSE, pending=[switch])


def test_illegal_response_still_clears_proposals():
    cs = make(SEND_BODY, ERROR, pending=[UPGRADE])
    message = "can't handle event type Response when role=SERVER and state=ERROR"
    protocol_error(message, cs.process_event, SERVER, Response)
    check(cs, SEND_BODY, ERROR)


# Reuse


@pytest.mark.parametrize(
    "client,server",
    [pair for pair in product(CLIENT_STATES, SERVER_STATES) if pair != (DONE, DONE)],
)
def test_next_cycle_needs_both_done(client, server):
    cs = make(client, server)
    message = (
        "not in a reusable state. self.states="
        f"{{CLIENT: {client.__name__}, SERVER: {server.__name__}}}"
    )
    protocol_error(message, cs.start_next_cycle)
    check(cs, client, server)


@pytest.mark.parametrize("keep_alive,pending", [(False, []), (True, [UPGRADE])])
def test_next_cycle_consistency_guards(keep_alive, pending):
    cs = make(DONE, DONE, keep_alive, pending)
    with pytest.raises(AssertionError):
        cs.start_next_cycle()
    check(cs, DONE, DONE, keep_alive, pending)

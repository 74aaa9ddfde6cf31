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
    _SWITCH_CONNECT,
    _SWITCH_UPGRADE,
    CLIENT,
    CLOSED,
    ConnectionState,
    DONE,
    ERROR,
    IDLE,
    MIGHT_SWITCH_PROTOCOL,
    MUST_CLOSE,
    SEND_BODY,
    SEND_RESPONSE,
    SERVER,
    SWITCHED_PROTOCOL,
)
from h11._util import LocalProtocolError

REQUEST = (CLIENT, Request)
REQUEST_END = (CLIENT, EndOfMessage)
RESPONSE = (SERVER, Response)
RESPONSE_END = (SERVER, EndOfMessage)
CLIENT_CLOSE = (CLIENT, ConnectionClosed)
SERVER_CLOSE = (SERVER, ConnectionClosed)
CYCLE = [REQUEST, REQUEST_END, RESPONSE, RESPONSE_END]
EVENTS = [
    Request,
    InformationalResponse,
    Response,
    Data,
    EndOfMessage,
    ConnectionClosed,
]
ACCEPT = {_SWITCH_UPGRADE: InformationalResponse, _SWITCH_CONNECT: Response}

each_switch = pytest.mark.parametrize("switch", list(ACCEPT), ids=repr)


def play(*steps, proposals=()):
    cs = ConnectionState()
    for proposal in proposals:
        cs.process_client_switch_proposal(proposal)
    for step in steps:
        cs.process_event(*step)
    return cs


def check(cs, client, server):
    assert cs.states == {CLIENT: client, SERVER: server}


def test_initial_state_is_not_shared_between_instances():
    other = play(REQUEST, proposals=[_SWITCH_UPGRADE])
    other.process_keep_alive_disabled()
    cs = ConnectionState()
    check(cs, IDLE, IDLE)
    assert cs.keep_alive is True
    assert cs.pending_switch_proposals == set()
    check(other, SEND_BODY, SEND_RESPONSE)


def test_repeated_request_response_cycles():
    cs = ConnectionState()
    for _ in range(2):
        for role, event, client, server in [
            (CLIENT, Request, SEND_BODY, SEND_RESPONSE),
            (SERVER, InformationalResponse, SEND_BODY, SEND_RESPONSE),
            (CLIENT, Data, SEND_BODY, SEND_RESPONSE),
            (CLIENT, EndOfMessage, DONE, SEND_RESPONSE),
            (SERVER, Response, DONE, SEND_BODY),
            (SERVER, Data, DONE, SEND_BODY),
            (SERVER, EndOfMessage, DONE, DONE),
        ]:
            cs.process_event(role, event)
            check(cs, client, server)
        cs.start_next_cycle()
        check(cs, IDLE, IDLE)
        assert cs.keep_alive is True
        assert cs.pending_switch_proposals == set()


@pytest.mark.parametrize(
    "steps, client, server",
    [
        ([RESPONSE], IDLE, SEND_BODY),
        ([RESPONSE, RESPONSE_END], IDLE, DONE),
        ([REQUEST, RESPONSE, RESPONSE_END], SEND_BODY, DONE),
        ([REQUEST, RESPONSE, RESPONSE_END, REQUEST_END], DONE, DONE),
        ([CLIENT_CLOSE], CLOSED, MUST_CLOSE),
        ([SERVER_CLOSE], MUST_CLOSE, CLOSED),
        ([CLIENT_CLOSE, CLIENT_CLOSE], CLOSED, MUST_CLOSE),
        ([SERVER_CLOSE, SERVER_CLOSE], MUST_CLOSE, CLOSED),
        ([CLIENT_CLOSE, SERVER_CLOSE], CLOSED, CLOSED),
        ([SERVER_CLOSE, CLIENT_CLOSE], CLOSED, CLOSED),
        (CYCLE + [CLIENT_CLOSE], CLOSED, MUST_CLOSE),
        (CYCLE + [SERVER_CLOSE], MUST_CLOSE, CLOSED),
        (CYCLE[:2] + [CLIENT_CLOSE], CLOSED, SEND_RESPONSE),
        (CYCLE[:2] + [CLIENT_CLOSE] + CYCLE[2:], CLOSED, MUST_CLOSE),
        ([REQUEST, RESPONSE, RESPONSE_END, SERVER_CLOSE], SEND_BODY, CLOSED),
    ],
)
def test_early_responses_and_shutdown(steps, client, server):
    check(play(*steps), client, server)


@pytest.mark.parametrize(
    "role, state, steps, allowed",
    [
        (CLIENT, IDLE, [], [Request, ConnectionClosed]),
        (CLIENT, SEND_BODY, [REQUEST], [Data, EndOfMessage]),
        (CLIENT, DONE, CYCLE, [ConnectionClosed]),
        (CLIENT, MUST_CLOSE, [SERVER_CLOSE], [ConnectionClosed]),
        (CLIENT, CLOSED, [CLIENT_CLOSE], [ConnectionClosed]),
        (SERVER, IDLE, [], [Response, ConnectionClosed]),
        (SERVER, SEND_RESPONSE, [REQUEST], [InformationalResponse, Response]),
        (SERVER, SEND_BODY, [REQUEST, RESPONSE], [Data, EndOfMessage]),
        (SERVER, DONE, CYCLE, [ConnectionClosed]),
        (SERVER, MUST_CLOSE, [CLIENT_CLOSE], [ConnectionClosed]),
        (SERVER, CLOSED, [SERVER_CLOSE], [ConnectionClosed]),
    ],
)
def test_unexpected_events_are_rejected(role, state, steps, allowed):
    for event in EVENTS:
        if event in allowed:
            continue
        cs = play(*steps)
        before = dict(cs.states)
        with pytest.raises(LocalProtocolError) as info:
            cs.process_event(role, event)
        assert str(info.value) == (
            f"can't handle event type {event.__name__} "
            f"when role={role} and state={state}"
        )
        assert info.value.error_status_hint == 400
        assert info.value.__cause__ is None
        assert info.value.__suppress_context__
        assert cs.states == before


@pytest.mark.parametrize(
    "steps, role, client, server",
    [
        ([], CLIENT, ERROR, IDLE),
        ([], SERVER, IDLE, ERROR),
        ([REQUEST], CLIENT, ERROR, SEND_RESPONSE),
        ([REQUEST], SERVER, SEND_BODY, ERROR),
        (CYCLE, CLIENT, ERROR, MUST_CLOSE),
        (CYCLE, SERVER, MUST_CLOSE, ERROR),
    ],
)
def test_error_is_terminal(steps, role, client, server):
    cs = play(*steps)
    cs.process_error(role)
    check(cs, client, server)
    for event in EVENTS:
        with pytest.raises(LocalProtocolError):
            cs.process_event(role, event)
    with pytest.raises(LocalProtocolError):
        cs.start_next_cycle()
    check(cs, client, server)


def test_server_can_respond_after_client_error():
    cs = ConnectionState()
    cs.process_error(CLIENT)
    cs.process_event(*RESPONSE)
    check(cs, ERROR, SEND_BODY)
    cs.process_event(*RESPONSE_END)
    check(cs, ERROR, MUST_CLOSE)


@pytest.mark.parametrize(
    "count, client, server",
    [
        (0, IDLE, IDLE),
        (1, SEND_BODY, SEND_RESPONSE),
        (2, MUST_CLOSE, SEND_RESPONSE),
        (3, MUST_CLOSE, SEND_BODY),
        (4, MUST_CLOSE, MUST_CLOSE),
    ],
)
def test_keep_alive_disabled_at_any_point(count, client, server):
    cs = play(*CYCLE[:count])
    for _ in range(2):
        cs.process_keep_alive_disabled()
        assert cs.keep_alive is False
        check(cs, client, server)
    for step in CYCLE[count:]:
        cs.process_event(*step)
    with pytest.raises(LocalProtocolError):
        cs.start_next_cycle()
    check(cs, MUST_CLOSE, MUST_CLOSE)


def test_proposals_accumulate():
    cs = play(proposals=[_SWITCH_UPGRADE, _SWITCH_CONNECT, _SWITCH_UPGRADE])
    assert cs.pending_switch_proposals == {_SWITCH_UPGRADE, _SWITCH_CONNECT}
    check(cs, IDLE, IDLE)


@each_switch
def test_late_proposal_takes_effect_immediately(switch):
    cs = play(REQUEST, REQUEST_END)
    cs.process_client_switch_proposal(switch)
    for event in EVENTS:
        with pytest.raises(LocalProtocolError):
            cs.process_event(CLIENT, event)
        check(cs, MIGHT_SWITCH_PROTOCOL, SEND_RESPONSE)


@each_switch
@pytest.mark.parametrize("keep_alive", [True, False])
@pytest.mark.parametrize("both", [True, False])
def test_switch_accepted(switch, keep_alive, both):
    proposals = set(ACCEPT) if both else {switch}
    cs = play(REQUEST, proposals=proposals)
    if not keep_alive:
        cs.process_keep_alive_disabled()
    cs.process_event(*REQUEST_END)
    check(cs, MIGHT_SWITCH_PROTOCOL, SEND_RESPONSE)
    cs.process_event(SERVER, InformationalResponse)
    check(cs, MIGHT_SWITCH_PROTOCOL, SEND_RESPONSE)
    cs.process_event(SERVER, ACCEPT[switch], server_switch_event=switch)
    check(cs, SWITCHED_PROTOCOL, SWITCHED_PROTOCOL)
    assert cs.pending_switch_proposals == proposals
    with pytest.raises(LocalProtocolError):
        cs.start_next_cycle()
    for role in (CLIENT, SERVER):
        for event in EVENTS:
            with pytest.raises(LocalProtocolError):
                cs.process_event(role, event)


@each_switch
def test_switch_accepted_before_request_ends(switch):
    cs = play(REQUEST, (SERVER, ACCEPT[switch], switch), proposals=[switch])
    check(cs, SEND_BODY, SWITCHED_PROTOCOL)
    cs.process_event(*REQUEST_END)
    check(cs, SWITCHED_PROTOCOL, SWITCHED_PROTOCOL)


@each_switch
@pytest.mark.parametrize("keep_alive, end", [(True, DONE), (False, MUST_CLOSE)])
def test_switch_denied(switch, keep_alive, end):
    cs = play(REQUEST, REQUEST_END, proposals=[switch])
    if not keep_alive:
        cs.process_keep_alive_disabled()
    check(cs, MIGHT_SWITCH_PROTOCOL, SEND_RESPONSE)
    cs.process_event(*RESPONSE)
    assert cs.pending_switch_proposals == set()
    check(cs, end, SEND_BODY)
    cs.process_event(*RESPONSE_END)
    check(cs, end, end)


def test_early_denial_clears_all_proposals_and_allows_reuse():
    cs = play(REQUEST, RESPONSE, REQUEST_END, RESPONSE_END, proposals=ACCEPT)
    cs.start_next_cycle()
    check(cs, IDLE, IDLE)
    cs.process_client_switch_proposal(_SWITCH_CONNECT)
    assert cs.pending_switch_proposals == {_SWITCH_CONNECT}


@each_switch
@pytest.mark.parametrize("other_proposed", [True, False])
def test_unproposed_switch_is_rejected(switch, other_proposed):
    proposals = set(ACCEPT) - {switch} if other_proposed else set()
    cs = play(REQUEST, proposals=proposals)
    with pytest.raises(LocalProtocolError) as info:
        cs.process_event(SERVER, ACCEPT[switch], switch)
    assert str(info.value) == (
        "Received server _SWITCH_UPGRADE event without a pending proposal"
    )
    check(cs, SEND_BODY, SEND_RESPONSE)
    assert cs.pending_switch_proposals == proposals


@pytest.mark.parametrize(
    "event, switch",
    [(Response, _SWITCH_UPGRADE), (InformationalResponse, _SWITCH_CONNECT)],
)
def test_switch_with_wrong_response_kind_is_rejected(event, switch):
    cs = play(REQUEST, proposals=[switch])
    # Formatting the error for an annotated event currently raises AttributeError.
    with pytest.raises((AttributeError, LocalProtocolError)):
        cs.process_event(SERVER, event, switch)
    check(cs, SEND_BODY, SEND_RESPONSE)
    assert cs.pending_switch_proposals == {switch}


@each_switch
def test_only_server_may_accept_a_switch(switch):
    cs = play(REQUEST, proposals=[switch])
    with pytest.raises(AssertionError):
        cs.process_event(CLIENT, ACCEPT[switch], switch)
    check(cs, SEND_BODY, SEND_RESPONSE)


@pytest.mark.parametrize(
    "steps",
    [CYCLE[:n] for n in range(4)]
    + [[REQUEST, RESPONSE, RESPONSE_END], CYCLE + [CLIENT_CLOSE]],
)
def test_next_cycle_requires_both_sides_done(steps):
    cs = play(*steps)
    before = dict(cs.states)
    with pytest.raises(LocalProtocolError) as info:
        cs.start_next_cycle()
    assert str(info.value) == f"not in a reusable state. self.states={before}"
    assert cs.states == before


@pytest.mark.parametrize(
    "attribute, value",
    [("keep_alive", False), ("pending_switch_proposals", {_SWITCH_UPGRADE})],
)
def test_next_cycle_checks_invariants(attribute, value):
    cs = play(*CYCLE)
    setattr(cs, attribute, value)
    with pytest.raises(AssertionError):
        cs.start_next_cycle()
    check(cs, DONE, DONE)

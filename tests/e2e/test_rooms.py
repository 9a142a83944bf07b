"""The rooms of a real `snake serve`, over real WebSockets."""

import http.client
import json
import os
import re
import socket
from contextlib import closing, suppress
from pathlib import Path

import pytest
import websocket

from harness import wait_until
from leaderboard import Server, record
from room_member import DOWN, UP, Kind, Member, Refusal, encode, make_room, start_match

ARENA = 6


@pytest.fixture
def server(snake):
    with Server(snake) as running:
        yield running


def rules_of(server, **fields):
    return Member(server, make_room(server, **fields)["code"]).hear(Kind.RULES).rules


def test_a_room_has_a_code_a_link_and_the_rules_asked_for(server):
    room = make_room(server, players=2)
    assert re.fullmatch(r"[CFHJKLMQRWXY2-9]{4}-[CFHJKLMQRWXY2-9]{4}", room["code"])
    assert room["url"] == f"{server.url}#room={room['code']}"
    typed = room["code"].lower().replace("-", "%20")
    assert Member(server, typed).hear(Kind.WELCOME).code == room["code"]

    rules = rules_of(server)
    assert (rules.mode, rules.snakes, rules.goal) == (ARENA, 2, 15)
    rules = rules_of(server, players="4", mode="Classic", size="30x20", speed=80, foods=5, goal=9,
                     twist=["wrap", "dark"])
    assert vars(rules) == dict(mode=0, width=30, height=20, speed=80, foods=5, snakes=4, goal=9,
                               twists=1 | 1 << 8, has_level=0, level=None)
    assert rules_of(server, mode="classic", twist="wrap,dark").twists == rules.twists
    assert server.ask("/api/rooms", b"\xef\xbb\xbf{}\r\n").status == 201


@pytest.mark.parametrize("body, status, words", [
    ({"players": 1}, 400, "players"), ({"players": 5}, 400, "players"),
    ({"players": 2.5}, 400, "players"), ({"players": True}, 400, "a string or a number"),
    ({"limit": 5}, 400, "'limit' is not a field"), ({"twist": "zen"}, 400, "one snake only"),
    ({"size": "101x20"}, 400, "at most 100"), ({"speed": 39}, 400, "at least 40"),
    ({"level": "0123456789abcdef"}, 400, "by its name"), ([2], 400, "JSON object"),
    ({"mode": "x" * 5000}, 413, "4 KB")])
def test_a_bad_order_is_refused_with_its_cause(server, body, status, words):
    answer = server.ask("/api/rooms", json.dumps(body))
    assert answer.status == status and words in answer.body["error"]


def test_other_requests_are_told_what_the_routes_are_for(server):
    assert server.ask("/api/rooms").headers["Allow"] == "POST"
    assert server.ask("/api/rooms/new", "{}").headers["Allow"] == "GET"
    answer = server.ask("/api/rooms/new")
    assert answer.status == 426 and "Upgrade" in answer.body["error"]


def test_only_a_trusted_proxy_changes_the_link(snake, server):
    headers = {"Host": "snake.example", "X-Forwarded-Proto": "https", "X-Forwarded-Prefix": "/play"}
    assert make_room(server, headers)["url"].startswith("http://snake.example/#room=")
    assert server.ask("/api/rooms", "{}", {"Host": "a/<b>"}).status == 400
    with Server(snake, "--trust-proxy", "--room-prefix", "k", data=None) as proxied:
        assert make_room(proxied, headers)["url"].startswith("https://snake.example/play/#room=K")


def test_turns_are_made_on_their_ticks_and_the_stop_is_announced(snake, server):
    ann, bo = start_match(server, mode="classic", speed=100, seed=7)
    assert ann.round.seed == 7
    ann.say(Kind.TURN, ann.round.number, 2, UP)
    bo.say(Kind.TURN, bo.round.number, 1, DOWN)
    for member in (ann, bo):
        own = [member.hear(Kind.TICK).turns for _ in range(3)]
        assert own[1] >> 4 == 8 + DOWN + 1 and own[2] % 16 == 8 + UP + 1
    assert server.submit(record(snake)).status == 201

    server.process.terminate()
    for member in (ann, bo):
        assert member.refusal() == Refusal.STOPPING
        assert "finished rounds are kept" in member.parting_words()
    assert server.process.wait(60) == 0


def test_a_member_who_drops_takes_the_seat_back_and_is_told_the_whole_round(server):
    ann, bo = start_match(server, speed=200, twist="wrap")
    ann.hear(Kind.TICK)
    ann.socket.shutdown()
    bo.hear(Kind.LOBBY, lambda lobby: lobby.seats[0].away)
    back = Member(server, ann.welcome.code, token=ann.welcome.token)
    assert back.hear(Kind.WELCOME).member == ann.welcome.member
    assert back.hear(Kind.ROUND).seed == ann.round.seed
    assert back.next().kind == Kind.TICK
    assert not back.hear(Kind.LOBBY).seats[0].away


def test_quick_match_pairs_those_who_wait(server):
    first = Member(server, "quick")
    code = first.hear(Kind.WELCOME).code
    second = Member(server, "quick", "Bo")
    assert [seat.name for seat in second.hear(Kind.ROUND).seats] == ["Ann", "Bo"]
    assert Member(server, "quick").hear(Kind.WELCOME).code != code


def test_each_kind_of_bad_message_is_refused_and_the_room_goes_on(server):
    host = Member(server, "new")
    code = host.hear(Kind.WELCOME).code
    huge = bytes([0x82, 0xff]) + (1 << 62).to_bytes(8, "big") + bytes(8)
    piece = websocket.ABNF.create_frame(bytes(9000), websocket.ABNF.OPCODE_BINARY, fin=0)
    rest = websocket.ABNF.create_frame(bytes(9000), websocket.ABNF.OPCODE_CONT)
    for send, refusal in [
            (lambda wire: wire.send("hello"), Refusal.MALFORMED),
            (lambda wire: wire.send_binary(b""), Refusal.MALFORMED),
            (lambda wire: wire.send_binary(encode(Kind.TURN, 1, 1, 9)), Refusal.MALFORMED),
            (lambda wire: wire.send_binary(encode(Kind.TICK, 0, 0)), Refusal.MALFORMED),
            (lambda wire: wire.send_binary(bytes(16385)), Refusal.TOO_LARGE),
            (lambda wire: wire.sock.sendall(huge), Refusal.TOO_LARGE),
            (lambda wire: wire.sock.sendall(piece.format() + rest.format()), Refusal.TOO_LARGE),
            (lambda wire: wire.send_binary(encode(Kind.PING, 0) * 1000), Refusal.TOO_FAST)]:
        member = Member(server, code)
        member.hear(Kind.LOBBY)
        send(member.socket)
        assert member.refusal() == refusal
        assert member.parting_words()
        host.say(Kind.PING, 5)
        host.hear(Kind.PONG, lambda pong: pong.sent == 5)


def test_a_flood_of_websocket_pings_counts_as_messages(server):
    member = Member(server, "new")
    ping = websocket.ABNF.create_frame(b"", websocket.ABNF.OPCODE_PING).format()
    member.socket.sock.sendall(ping * 2000)
    assert member.refusal() == Refusal.TOO_FAST


def test_a_message_may_come_in_pieces(server):
    member = Member(server, "new", greets=False)
    hello = encode(Kind.HELLO, 1, 0, 0, 0, 0, "Zoë")
    frames = [websocket.ABNF.create_frame(hello[:3], websocket.ABNF.OPCODE_BINARY, fin=0),
              websocket.ABNF.create_frame(b"?", websocket.ABNF.OPCODE_PING),
              websocket.ABNF.create_frame(hello[3:], websocket.ABNF.OPCODE_CONT)]
    for byte in b"".join(frame.format() for frame in frames):
        member.socket.sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        member.socket.sock.sendall(bytes([byte]))
    assert member.hear(Kind.LOBBY).seats[0].name == "Zoë"


def test_another_version_is_told_which_side_to_update(server):
    old = Member(server, "new", version=0)
    assert old.refusal() == Refusal.OLD_CLIENT and "Update" in old.parting_words()
    assert Member(server, "new", version=2).refusal() == Refusal.OLD_SERVER


def test_a_client_that_stops_reading_holds_up_nobody(server):
    ann, bo = start_match(server, speed=40, goal=1, seed=7)
    bo.socket.sock.sendall(bytes([0x82, 0x85]))  # half a frame, and no more
    ann.hear(Kind.TICK, lambda tick: tick.check == 2)


def test_guessing_codes_is_stopped_for_that_address_alone(snake):
    def visit(code, address, **options):
        return Member(server, code, header=[f"X-Forwarded-For: {address}"], **options)

    with Server(snake, "--rate", 30, "--trust-proxy") as server:
        welcome = visit("new", "192.0.2.1").hear(Kind.WELCOME)
        for _ in range(10):
            assert visit("2222-2222", "192.0.2.1").refusal() == Refusal.NO_SUCH_ROOM
        for code in ("2222-2222", welcome.code):
            assert visit(code, "192.0.2.1").refusal() == Refusal.TOO_MANY_TRIES
        visit(welcome.code, "192.0.2.1", token=welcome.token).hear(Kind.WELCOME)
        visit(welcome.code, "192.0.2.2").hear(Kind.WELCOME)


def test_rooms_and_sockets_are_limited(snake):
    with Server(snake, "--rooms", 2) as server:
        make_room(server), make_room(server)
        assert server.ask("/api/rooms", "{}").status == 503
        assert Member(server, "new").refusal() == Refusal.SERVER_FULL
    with Server(snake, "--rate", 2) as server:
        make_room(server), make_room(server)
        answer = server.ask("/api/rooms", "{}")
        assert answer.status == 429 and int(answer.headers["Retry-After"]) > 0
        assert Member(server, "new").refusal() == Refusal.TOO_MANY_TRIES
        waiting = [Member(server, "new", greets=False) for _ in range(70)]
        assert waiting[-1].refusal() == Refusal.TOO_MANY_TRIES


def test_players_take_no_thread_and_no_connection_from_the_leaderboard(snake):
    with Server(snake, "--connections", 8) as server:
        threads = Path(f"/proc/{server.process.pid}/task")
        before, members = len(list(threads.iterdir())), []
        for _ in range(30):
            members.append(Member(server, "new"))
            members[-1].hear(Kind.WELCOME)
            wait_until(lambda: len(list(threads.iterdir())) == before)
        assert server.scores() == []


def test_a_server_of_one_room_keeps_nothing_and_ends_when_everyone_has_left(snake):
    with Server(snake, "--one-room", data=None) as server:
        host = Member(server, "new")
        guest = Member(server, host.hear(Kind.WELCOME).code)
        member = guest.hear(Kind.WELCOME).member
        assert Member(server, "new").refusal() == Refusal.SERVER_FULL
        host.say(Kind.LEAVE)
        guest.hear(Kind.LOBBY, lambda lobby: lobby.host == member)
        assert [server.ask(path).status for path in ("/", "/healthz", "/api/scores")] == [
            200, 200, 404]
        guest.say(Kind.LEAVE)
        assert server.process.wait(60) == 0
    assert not list(snake.home.rglob("*.db"))


def test_the_leaderboard_gives_way_to_busy_rooms_and_only_then(server):
    def lowered_threads():
        count, usual = 0, os.getpriority(os.PRIO_PROCESS, server.process.pid)
        for task in Path(f"/proc/{server.process.pid}/task").iterdir():
            with suppress(ProcessLookupError):
                count += os.getpriority(os.PRIO_PROCESS, int(task.name)) > usual
        return count

    # Each connection has a thread, for as long as it is open.
    with closing(http.client.HTTPConnection(*server.address)) as reader:
        def read(path):
            reader.request("GET", path)
            assert reader.getresponse().read()

        read("/api/tables")
        assert lowered_threads() == 0
        members = [Member(server, "new") for _ in range(50)]
        for member in members:
            member.hear(Kind.WELCOME)
        read("/")
        assert lowered_threads() == 0
        read("/api/tables")
        assert lowered_threads() == 1

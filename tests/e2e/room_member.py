"""A member of a room, written from docs/protocol.md alone. It does not run the game."""

import json
from enum import IntEnum
from types import SimpleNamespace

import websocket

Kind = IntEnum("Kind", "HELLO PING TURN READY NAME SEAT LEAVE RULES REFUSED WELCOME PONG LOBBY "
               "ROUND TICK", start=0)
Refusal = IntEnum("Refusal", "OLD_CLIENT OLD_SERVER NO_SUCH_ROOM ROOM_FULL SERVER_FULL "
                  "TOO_MANY_TRIES TOO_LARGE TOO_FAST MALFORMED IDLE REMOVED REPLACED STOPPING "
                  "SILENT NOT_HOST NOT_NOW BAD_RULES")
WAITING, PLAYING, BETWEEN = range(3)
UP, RIGHT, DOWN, LEFT = range(4)


def encode(*values):
    out = bytearray()
    for value in values:
        if isinstance(value, str):
            out += encode(len(value.encode())) + value.encode()
            continue
        while value >= 128:
            out.append(value % 128 + 128)
            value //= 128
        out.append(value)
    return bytes(out)


class Reader:
    def __init__(self, frame):
        self.rest = frame

    def number(self):
        size = next(i for i, byte in enumerate(self.rest) if byte < 128) + 1
        digits, self.rest = self.rest[:size], self.rest[size:]
        return sum(byte % 128 << 7 * i for i, byte in enumerate(digits))

    def text(self):
        size = self.number()
        text, self.rest = self.rest[:size], self.rest[size:]
        return text.decode()

    def fields(self, names):
        return {name: self.text() if name in ("name", "code") else self.number()
                for name in names.split()}

    def rules(self):
        rules = self.fields("mode width height speed foods snakes goal twists has_level")
        return SimpleNamespace(**rules, level=self.text() if rules["has_level"] else None)

    def seats(self, count):
        return [SimpleNamespace(**self.fields("taken member steerer name ready away wins"))
                for _ in range(count)]

    def message(self):
        kind = Kind(self.number())
        message = SimpleNamespace(kind=kind, **self.fields({
            Kind.RULES: "has_seed seed", Kind.REFUSED: "why",
            Kind.WELCOME: "code token member last_round", Kind.PONG: "sent answered",
            Kind.LOBBY: "phase quick offers_rivals host watchers origin seat_count",
            Kind.ROUND: "number index seed", Kind.TICK: "turns check"}[kind]))
        if kind in (Kind.RULES, Kind.ROUND):
            message.rules = self.rules()
        if kind in (Kind.LOBBY, Kind.ROUND):
            message.seats = self.seats(
                message.seat_count if kind == Kind.LOBBY else message.rules.snakes)
        if kind == Kind.TICK and message.check:
            message.hash = self.number()
        return message


class Member:
    def __init__(self, server, code, name="Ann", token=0, version=1, greets=True, header=()):
        self.socket = websocket.create_connection(
            f"ws://127.0.0.1:{server.address[1]}/api/rooms/{code}", socket=server.connect(),
            timeout=60, header=list(header))
        self.unread = []
        if greets:
            self.say(Kind.HELLO, version, token, 0, 0, 0, name)

    def __del__(self):
        if hasattr(self, "socket"):
            self.socket.shutdown()

    def say(self, *values):
        self.socket.send_binary(encode(*values))

    def next(self):
        while not self.unread:
            reader = Reader(self.socket.recv())
            assert reader.rest, "the server closed the connection"
            while reader.rest:
                self.unread.append(reader.message())
        return self.unread.pop(0)

    def hear(self, kind, condition=lambda message: True):
        """The next such message. A refusal that was not expected fails the test."""
        while True:
            message = self.next()
            if message.kind == kind and condition(message):
                return message
            assert message.kind != Kind.REFUSED, Refusal(message.why)

    def refusal(self):
        return Refusal(self.hear(Kind.REFUSED).why)

    def parting_words(self):
        opcode, data = self.socket.recv_data()
        assert opcode == websocket.ABNF.OPCODE_CLOSE
        return data[2:].decode()


def make_room(server, headers=None, **fields):
    answer = server.ask("/api/rooms", json.dumps(fields), headers)
    assert answer.status == 201, answer.body
    return answer.body


def start_match(server, **fields):
    """Two members, who have both been told of the first round."""
    code = make_room(server, players=2, **fields)["code"]
    members = []
    for name in ("Ann", "Bo"):
        members.append(Member(server, code, name))
        members[-1].welcome = members[-1].hear(Kind.WELCOME)
        members[-1].say(Kind.READY, 1)
    for member in members:
        member.round = member.hear(Kind.ROUND)
    return members

"""A real `snake serve` on a free port, and games to send it."""

import http.client
import json
import re
import shutil
import socket
import sqlite3
import subprocess
from collections import namedtuple
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

from harness import ROOT, SNAKE

Answer = namedtuple("Answer", "status headers body")


def record(snake, *options, moves="." * 300):
    """A game's replay, relabelled as a person's. Going straight on meets a wall."""
    path = snake.home / "game.replay"
    player = [] if "--autopilot" in options or "--seat" in options else ["--moves", "-"]
    snake.run("sim", *player, *options, "--record", path, stdin=moves)
    return path.read_text().replace("player: program", "player: human")


def refused(answer, status, words):
    return answer.status == status and words in answer.body["error"]


def as_the_first_release_left_it(snake, table, entries):
    """Makes the server's database, with a (name, replay) for each entry of a table."""
    (snake.home / "data").mkdir()
    path = shutil.copy(ROOT / "tests/fixtures/v1/leaderboard.db", snake.home / "data")
    with closing(sqlite3.connect(path)) as db, db:
        board = db.execute("INSERT INTO boards (table_key) VALUES (?)", [table]).lastrowid
        for name, replay in entries:
            fields = dict(re.findall(r"^(\w+): (.*)$", replay, re.M))
            standing = (2**31 - 1 - int(fields["score"])) << 32 | int(fields["ticks"])
            fingerprint = int.from_bytes(bytes.fromhex(fields["check"]), "big", signed=True)
            db.execute("INSERT INTO entries (board, standing, fingerprint, name, replay)"
                       " VALUES (?, ?, ?, ?, ?)", [board, standing, fingerprint, name, replay])


class Server:
    def __init__(self, snake, *options, data="data", **popen):
        self.data = data and snake.home / data
        self.log = snake.home / "server.log"
        storage = ["--data", self.data] if data else ["--rooms-only"]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [SNAKE, "serve", "--port", "0", "--rate", "0", *storage, *map(str, options)],
                stdout=subprocess.PIPE, stderr=log, text=True, env=snake.env, **popen)
        self.url = self.process.stdout.readline().strip()
        assert self.url, self.log.read_text()
        self.address = ("127.0.0.1", urlsplit(self.url).port)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.returncode is None:
            self.process.terminate()
            assert self.process.wait(60) == 0, self.log.read_text()[-3000:]
        self.process.stdout.close()

    def connect(self):
        return socket.create_connection(self.address, timeout=60)

    def unread_bytes(self):
        """What clients have sent that the server has yet to read."""
        port, total = f":{self.address[1]:04X}", 0
        for row in Path("/proc/net/tcp").read_text().splitlines()[1:]:
            _, local, remote, _, queues, *_ = row.split()
            sending, receiving = (int(size, 16) for size in queues.split(":"))
            total += sending * remote.endswith(port) + receiving * local.endswith(port)
        return total

    def ask(self, path, body=None, headers=None, method=None):
        connection = http.client.HTTPConnection(*self.address, timeout=60)
        try:
            method = method or ("GET" if body is None else "POST")
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            content = response.read()
        finally:
            connection.close()
        if content and response.headers["Content-Type"] == "application/json":
            content = json.loads(content)
        return Answer(response.status, response.headers, content)

    def submit(self, replay, name="Ann", headers=None, query="", **more):
        body = json.dumps({"name": name, "replay": replay, **more})
        return self.ask(f"/api/scores{query}", body, headers)

    def remove(self, id, secret):
        return self.ask(f"/api/scores/{id}/remove", json.dumps({"secret": secret}))

    def scores(self, query="mode=classic"):
        answer = self.ask(f"/api/scores?{query}")
        assert answer.status == 200, answer.body
        return answer.body["scores"]

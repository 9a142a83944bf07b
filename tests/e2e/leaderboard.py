"""A real `snake serve` on a free port, and games to send it."""

import http.client
import json
import socket
import subprocess
from collections import namedtuple
from pathlib import Path
from urllib.parse import urlsplit

from harness import SNAKE

Answer = namedtuple("Answer", "status headers body")


def record(snake, *options, moves="." * 300):
    """A game's replay, relabelled as a person's. Going straight on meets a wall."""
    path = snake.home / "game.replay"
    player = [] if "--autopilot" in options or "--seat" in options else ["--moves", "-"]
    snake.run("sim", *player, *options, "--record", path, stdin=moves)
    return path.read_text().replace("player: program", "player: human")


class Server:
    def __init__(self, snake, *options, data="data", **popen):
        self.data = snake.home / data
        self.log = snake.home / "server.log"
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [SNAKE, "serve", "--port", "0", "--rate", "0", "--data", self.data,
                 *map(str, options)],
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

    def submit(self, replay, name="Ann", headers=None):
        return self.ask("/api/scores", json.dumps({"name": name, "replay": replay}), headers)

    def scores(self, query="mode=classic"):
        answer = self.ask(f"/api/scores?{query}")
        assert answer.status == 200, answer.body
        return answer.body["scores"]

"""`snake submit`, against the real server and against ones that misbehave."""

import json
import socket
import subprocess
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from harness import BUILD
from leaderboard import Server, record

TRY_LATER = 75


@contextmanager
def impostor(status, body):
    """Gives the URL of a server that has one answer to everything."""
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            self.send_response(status)
            self.send_header("Location", "/elsewhere")
            self.end_headers()
            with suppress(ConnectionError):
                self.wfile.write(body.encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def send_as_the_game_does(snake, url):
    return subprocess.run([BUILD / "libexec/snake/snake-net", "send", url, "Ann"], env=snake.env,
                          input=record(snake), capture_output=True, text=True, timeout=120)


def test_a_file_is_listed_once_however_it_was_saved(snake):
    (snake.home / "a.replay").write_text(record(snake), encoding="utf-16", newline="\r\n")
    with Server(snake) as server:
        entry = [{"id": 1, "score": 0, "rank": 1}]
        assert snake.lines("submit", "a.replay", "--server", server.url, "--name", "Zoë") == entry
        snake.configure(f"server = {server.url[:-1]}\nname = Zoë\n")
        assert snake.lines("submit", "a.replay") == entry
        assert "another name" in snake.run("submit", "--name=Bob", "a.replay", status=1).stderr
        (snake.home / "notes").write_text("private")
        assert "notes: line 1" in snake.run("submit", "notes", status=1).stderr
    assert server.log.read_text().count("POST") == 3


def test_wrong_usage(snake):
    with Server(snake) as server:
        for options, words in {
            "a --name A": "--server URL", f"a --server {server.url}": "--name NAME",
            f"--server {server.url} --name A": "one file", "a --nope": "--server, --name or --help",
            f"a --name A --server file://{snake.home}/a": "http://",
            f"a --server {server.url} --name {'x' * 25}": "1 to 24",
        }.items():
            assert words in snake.run("submit", *options.split(), status=2).stderr, options


ENTRY = json.dumps({"id": 1, "score": 0, "rank": 7})


@pytest.mark.parametrize("status, body, exits, words", [
    (201, ENTRY.ljust(256 * 1024), 0, ""),
    (201, ENTRY.ljust(256 * 1024 + 1), 1, "too large"),
    (422, json.dumps({"error": "no\x1b[2J\nway"}), 1, "the server says: no?[2J?way\n"),
    (429, json.dumps({"error": "later"}), TRY_LATER, "later"),
    (502, "<h1>Bad gateway</h1>", TRY_LATER, "502"),
    (200, "<h1>Sign in</h1>", TRY_LATER, "did not answer as"),
    (200, "{}", TRY_LATER, "did not answer as"),
    (307, "", 1, "own URL"),
], ids=lambda value: str(value)[:12])
def test_what_the_game_is_told(snake, status, body, exits, words):
    with impostor(status, body) as url:
        done = send_as_the_game_does(snake, url)
    assert (done.returncode, done.stdout) == (exits, "" if exits else "7\n")
    assert words in done.stderr


def test_a_server_that_is_down_is_worth_trying_later(snake):
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        done = send_as_the_game_does(snake, f"http://127.0.0.1:{held.getsockname()[1]}")
    assert done.returncode == TRY_LATER and "cannot reach" in done.stderr

"""Sending scores, by `snake submit` and from the game, to a real server and to bad ones."""

import json
import shutil
import socket
import subprocess
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from harness import BUILD, SNAKE, wait_until
from leaderboard import Server, record

TRY_LATER = 75


@contextmanager
def impostor(status, body, marked=False):
    """Gives the URL of a server with one answer to everything, marked as a leaderboard's or not."""
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"] or 0))
            self.send_response(status)
            self.send_header("Location", "/elsewhere")
            if marked:
                self.send_header("snake-leaderboard", "1")
            self.end_headers()
            with suppress(ConnectionError):
                self.wfile.write(body.encode())

        do_GET = do_CONNECT = do_POST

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
        with open("/dev/full", "w") as full:
            assert subprocess.run([SNAKE, "submit", snake.home / "a.replay"], env=snake.env,
                                  stdout=full, timeout=120).returncode == 1
    assert server.log.read_text().count("POST") == 4


def test_settings_are_read_as_an_editor_on_windows_saved_them(snake):
    (snake.home / "a.replay").write_text(record(snake))
    with Server(snake) as server:
        snake.configure("")
        text = f"server\t{server.url}\t# ours\r\nname\xa0=\xa0Renée’s\r\n"
        snake.config.write_bytes(text.encode("cp1252"))
        snake.run("submit", "a.replay")
        assert server.scores()[0]["name"] == "Renée’s"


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
    (200, "{}", TRY_LATER, "did not answer as"),
], ids=lambda value: str(value)[:12])
def test_what_the_game_is_told_of_a_leaderboard_s_answer(snake, status, body, exits, words):
    with impostor(status, body, marked=True) as url:
        done = send_as_the_game_does(snake, url)
    assert (done.returncode, done.stdout) == (exits, "" if exits else "7\n")
    assert words in done.stderr


@pytest.mark.parametrize("status, body, words", [
    (200, "<h1>Sign in</h1>", "did not answer as"),
    (200, "<h1>Sign in</h1>".ljust(300000), "did not answer as"),
    (302, "", "/elsewhere; sign in"),
    (307, "", "own URL"),
    (403, json.dumps({"error": "blocked"}), "a proxy or another server"),
    (404, "", "own URL"),
    (407, "", "your proxy wants you to sign in"),
    (413, "<h1>Too large</h1>", "a proxy or another server"),
    (502, "<h1>Bad gateway</h1>", "status 502 in place of the leaderboard"),
], ids=lambda value: str(value)[:12])
def test_nothing_but_the_leaderboard_refuses_a_score_for_good(snake, status, body, words):
    with impostor(status, body) as url:
        done = send_as_the_game_does(snake, url)
    assert (done.returncode, done.stdout) == (TRY_LATER, "") and words in done.stderr


def test_a_sign_in_page_is_not_taken_for_a_replay(snake):
    with impostor(200, "<h1>Sign in</h1>") as url:
        done = subprocess.run([BUILD / "libexec/snake/snake-net", "replay", url, "1"],
                              env=snake.env, capture_output=True, text=True, timeout=120)
    assert done.returncode == TRY_LATER and "did not answer as" in done.stderr


def test_a_proxy_s_fault_is_laid_at_its_door(snake):
    with Server(snake) as server, socket.socket() as held, impostor(407, "") as proxy:
        held.bind(("127.0.0.1", 0))
        dead_port = held.getsockname()[1]
        snake.env.update(http_proxy=f"http://127.0.0.1:{dead_port}", https_proxy=proxy)
        plain = send_as_the_game_does(snake, server.url)
        tunnelled = send_as_the_game_does(snake, server.url.replace("http", "https"))
    assert plain.returncode == tunnelled.returncode == TRY_LATER
    assert "http_proxy" in plain.stderr and f"port {dead_port}" in plain.stderr
    assert "your proxy" in tunnelled.stderr and "407" in tunnelled.stderr


@pytest.mark.parametrize("ending", ["index.html", "index.html?from=mail#level1-x", "?a=b", "/"])
def test_the_server_s_url_may_be_copied_from_the_browser(snake, ending):
    with Server(snake) as server:
        assert send_as_the_game_does(snake, server.url + ending).stdout == "1\n"


def test_a_server_that_is_down_is_worth_trying_later(snake):
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        done = send_as_the_game_does(snake, f"http://127.0.0.1:{held.getsockname()[1]}")
    assert done.returncode == TRY_LATER and "cannot reach" in done.stderr


def send_a_game(terminal):
    terminal.wait_for("Saved")
    terminal.choose("Send to the leaderboard")


SHORT_GAME = ["--mode", "rush", "--size", "4x4", "--speed", "10", "--seed", "1"]


def test_quitting_waits_for_no_server_and_the_score_is_sent_later_once(snake, terminal):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        port = silent.getsockname()[1]
        snake.configure(f"name = Zoë\nserver = http://127.0.0.1:{port}\n")
        terminal.start(*SHORT_GAME)
        send_a_game(terminal)
        terminal.wait_for("sending")
        terminal.press("C-c")
        # The helper's own time limits are longer than this.
        wait_until(lambda: terminal.query("pane_current_command") == "bash", timeout=15)
    with Server(snake, "--port", port) as server:
        terminal.start()
        terminal.wait_for("number 1 on the leaderboard")
        terminal.press("C-c")
        terminal.wait_for_exit()

        terminal.start(*SHORT_GAME[:-1], 2)
        send_a_game(terminal)
        terminal.wait_for("on the leaderboard")
        terminal.choose("Leaderboard")
        terminal.wait_for("Rank")
        terminal.press("End", "Enter")
        terminal.wait_for("Race its ghost")
        terminal.choose("Watch")
        wait_until(lambda: "/replay 200" in server.log.read_text())
        terminal.wait_for_no("Race its ghost")
    assert server.log.read_text().count("POST") == 2


def test_a_game_without_its_network_helper_says_what_to_install(snake, terminal):
    alone = shutil.copy(SNAKE, snake.home)
    with Server(snake) as server:
        snake.configure(f"name = Ann\nserver = {server.url}\n")
        terminal.shell(" ".join([alone, *SHORT_GAME]))
        send_a_game(terminal)
        terminal.wait_for("libcurl")

"""Browsing a real leaderboard in the terminal, and the secret that holds a name."""

import re
import shutil
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from json import dumps

from harness import ROOT, wait_until
from leaderboard import Server, record

SAMPLE = ROOT / "tests/fixtures/v2/secret.txt"
SAMPLE_SECRET = "0123456789abcdef01234567"


def secret_file(snake):
    return snake.data / "secret.txt"


def fill(snake, server, count):
    """Each name has two classic games of 9 ticks."""
    for seed in range(2 * count):
        server.submit(record(snake, "--seed", seed, moves="U" * 20), f"Rival {seed // 2:02}")


def open_leaderboard(terminal):
    terminal.start()
    for label in ("More", "Scores", "Leaderboard"):
        terminal.choose(label)


def shows(terminal, rivals):
    def listed():
        return [int(number) for number in re.findall(r"Rival (\d+)", terminal.screen())]
    wait_until(lambda: len(listed()) == len(set(listed())) == rivals, terminal.screen)


def test_pages_the_own_row_and_other_tables(snake, terminal):
    with Server(snake) as server:
        fill(snake, server, 12)
        server.submit(record(snake, "--seed", 1, moves="D.R" + "." * 20), "Zoë")
        server.submit(record(snake, "--autopilot", "--goal", 3, "--twist", "faster"), "Quick")
        snake.configure(f"name = Zoë\nserver = {server.url}\n")
        open_leaderboard(terminal)
        terminal.wait_for("Zoë is number 13")
        shows(terminal, 10)
        terminal.press("End", "Enter")
        terminal.choose("Go to its page")
        shows(terminal, 2)
        assert re.search(r"13 +Zoë +0 +0:01.50", terminal.screen())
        terminal.choose("Table")
        terminal.wait_for("classic, faster, first to 3")
        terminal.press("Enter")
        terminal.wait_for("Quick")


def test_a_sent_game_can_be_removed_and_sent_again(snake, terminal):
    with Server(snake) as server:
        snake.configure(f"name = Ann\nserver = {server.url}\n")
        terminal.start("--size", "4x4", "--speed", 10)
        terminal.press("Up")
        terminal.wait_for("as Ann")
        terminal.choose("Send to the leaderboard")
        terminal.wait_for("Ann is number 1 on the leaderboard")
        terminal.choose("Leaderboard")
        terminal.wait_for("Rank")
        terminal.press("End", "Enter")
        terminal.choose("Remove")
        terminal.wait_for("Remove this entry?")
        terminal.choose("Remove")
        terminal.wait_for("No scores yet")
        assert server.scores("size=4x4&speed=10") == []
        terminal.press("Escape")
        terminal.wait_for("as Ann")


def test_a_name_is_carried_to_another_device_by_its_secret(snake, terminal):
    with Server(snake) as server:
        server.submit(record(snake, "--seed", 2), secret=SAMPLE_SECRET)
        record(snake)
        snake.configure(f"name = Ann\nserver = {server.url}\n")
        assert "holds the name Ann" in snake.run("submit", "game.replay", status=1).stderr
        own = re.search("secret: ([0-9a-f]{24})", secret_file(snake).read_text())[1]
        terminal.start()
        for label in ("More", "Settings", "Your secret"):
            terminal.choose(label)
        terminal.wait_for(f"{own[:4]} {own[4:8]}")
        terminal.choose("Enter another")
        terminal.type(SAMPLE_SECRET.upper())
        terminal.press("Enter")
        terminal.wait_for("now has that secret")
        snake.run("submit", "game.replay")
    assert secret_file(snake).read_text() == SAMPLE.read_text()
    assert secret_file(snake).stat().st_mode & 0o077 == 0


def test_the_secret_s_file_as_editors_save_it_damaged_or_out_of_reach(snake):
    with Server(snake) as server:
        server.submit(record(snake, "--seed", 9), secret=SAMPLE_SECRET)
        submit = ["submit", "game.replay", "--server", server.url, "--name"]
        snake.data.mkdir(parents=True, exist_ok=True)
        for seed, encoding in enumerate(("utf-8", "utf-8-sig", "utf-16")):
            record(snake, "--seed", seed)
            secret_file(snake).write_text(SAMPLE.read_text(), encoding, newline="\r\n")
            snake.run(*submit, "Ann")
        record(snake, "--seed", 5)
        secret_file(snake).write_text(SAMPLE.read_text()[:30])
        assert "secret cannot be read" in snake.run(*submit, "Bo", status=1).stderr
        assert secret_file(snake).read_text() == SAMPLE.read_text()[:30]

        shutil.rmtree(snake.data)
        snake.data.write_text("a file, so that nothing can be kept")
        snake.run(*submit, "Bo")
        assert server.submit(record(snake, "--seed", 6), "Bo").status == 201


@contextmanager
def as_the_first_release(server):
    """The URL of a server that refuses what that release did not know."""
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if self.path.startswith("/api/tables"):
                status, body = 404, {"error": "there is nothing at /api/tables"}
            elif "best=" in self.path or "name=" in self.path:
                status, body = 400, {"error": "'best' is not a parameter"}
            else:
                status, _, body = server.ask(self.path)
            self.send_response(status)
            self.send_header("Snake-Leaderboard", "1")
            self.end_headers()
            self.wfile.write(dumps(body).encode())

    with HTTPServer(("127.0.0.1", 0), Handler) as old:
        threading.Thread(target=old.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{old.server_port}"
        finally:
            old.shutdown()


def test_a_server_of_the_first_release_is_browsed_alike(snake, terminal):
    with Server(snake) as server, as_the_first_release(server) as url:
        fill(snake, server, 12)
        server.submit(record(snake, "--seed", 1, moves="D.R" + "." * 20), "Zoë")
        snake.configure(f"name = Zoë\nserver = {url}\n")
        open_leaderboard(terminal)
        terminal.wait_for("Zoë is number 13")
        shows(terminal, 10)
        assert re.search(r"13 +Zoë +0 +0:01.50", terminal.screen())
        terminal.press("End", "Enter")
        assert "Remove" not in terminal.wait_for("Go to its page")
        terminal.press("Escape")
        terminal.wait_for("Rank")
        terminal.choose("Table")
        terminal.wait_for("stroll")

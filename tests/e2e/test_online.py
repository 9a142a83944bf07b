"""`snake host` and `snake join`, and rooms in the terminal and the window. All on loopback."""

import contextlib
import json
import re
import signal
import socket
import subprocess
import sys

import pytest
from PIL import Image

from desktop import open_desktop, running
from harness import SNAKE, wait_until
from leaderboard import Server
from terminal import Terminal

HERE = ["--bind", "127.0.0.1", "--port", "0"]
LINK = r"http://127\.0\.0\.1:\d+/#room=[A-Z0-9-]{9}"
# Nobody dies of going straight on, so a round lasts for as long as a test needs.
ENDLESS = ["--mode", "classic", "--twist", "wrap", "--size", "20x12", "--speed", "500"]


def program(snake, *args, **env):
    return running([SNAKE, *map(str, args)], {**snake.env, **env}, subprocess.PIPE)


def link_in(read):
    return wait_until(lambda: re.search(LINK, read()), read)[0]


def is_listening(link):
    with contextlib.suppress(OSError):
        socket.create_connection(("127.0.0.1", int(re.search(r":(\d+)/", link)[1]))).close()
        return True
    return False


def scanned(snake, image):
    image.save(snake.home / "code.png")
    return subprocess.run(["zbarimg", "--quiet", "--raw", "--nodbus", snake.home / "code.png"],
                          capture_output=True, text=True).stdout.strip()


def picture_of_blocks(screen):
    """A dark terminal's half blocks, as a camera would see them."""
    rows = screen.splitlines()
    image = Image.new("L", (max(map(len, rows)) + 2, 2 * len(rows)))
    for y, row in enumerate(rows):
        for x, character in enumerate(row):
            image.putpixel((x, 2 * y), 255 * (character in "█▀"))
            image.putpixel((x, 2 * y + 1), 255 * (character in "█▄"))
    return image.resize((8 * image.width, 8 * image.height), Image.NEAREST)


def make_room(server, **fields):
    answer = server.ask("/api/rooms", json.dumps({"players": 2, **fields}))
    assert answer.status == 201, answer.body
    return answer.body["url"]


@pytest.fixture
def other_terminal(snake):
    with contextlib.closing(Terminal(snake)) as driver:
        yield driver


def test_a_rival_and_a_bot_play_a_whole_match_with_no_screen(snake):
    # The bot turns into the nearest wall, so the match is short.
    bot = f"{sys.executable} -u -c 'import sys\nfor line in sys.stdin: print(\"up\")'"
    with program(snake, "host", *HERE, "--headless", "--seat", "hard", "--speed", 60,
                 "--seed", 5) as host:
        assert "this computer alone" in host.stderr.readline()
        link = link_in(host.stderr.readline)
        lines = snake.lines("join", link, "--headless", "--name", "Bo", "--bot-last-state",
                            "--seat", f"bot:tee -a heard | {bot}", "--record", "last.replay")
        assert [json.loads(line) for line in host.stdout] == lines
        assert host.wait(30) == 0
    assert [line["seed"] for line in lines] == list(range(5, 5 + len(lines)))
    assert [line["winner"] for line in lines].count(lines[-1]["winner"]) == 3
    assert snake.lines("verify", "last.replay") == lines[-1:]
    heard = map(json.loads, (snake.home / "heard").read_text().splitlines())
    assert [(state["tick"], state["winner"]) for state in heard if "last" in state] == [
        (line["ticks"], line["winner"]) for line in lines]
    assert re.search(r"hard.*bot", (snake.home / "last.replay").read_text())
    wait_until(lambda: not is_listening(link), "the server to end with its room")


def test_a_game_hosted_from_the_menu_can_be_scanned_and_copied(snake, terminal):
    terminal.tmux("set", "-g", "set-clipboard", "on")
    terminal.start(*HERE)
    for label in "Versus", "Online", "Host a game":
        terminal.wait_for(label)
        terminal.choose(label)
    terminal.wait_for("local network?")
    terminal.choose("Host a game")
    link = link_in(terminal.screen)
    assert scanned(snake, picture_of_blocks(terminal.wait_for("█▄▄▄█"))) == link
    terminal.choose("Copy the link")
    terminal.wait_for("Copied")
    assert terminal.tmux("show-buffer") == link
    terminal.press("q")
    assert terminal.wait_for_exit() == 0
    wait_until(lambda: not is_listening(link), "the server to end with its room")


def test_a_seat_outlasts_a_crash_and_a_match_outlasts_its_host(terminal, other_terminal):
    host, guest = terminal, other_terminal
    host.start("host", *HERE, *ENDLESS, "--name", "Ann")
    link = link_in(host.screen)
    guest.start("join", link, "--name", "Bo")
    for player in host, guest:
        player.wait_for("Bo")
        player.choose("Ready")
    guest.wait_for("Last snake alive")

    guest.stop(signal.SIGKILL)
    host.wait_for("Bo (away)")
    guest.shell("reset")
    guest.start("join", link, "--name", "Bo")
    guest.wait_for("Bo (you)")
    host.wait_for_no("(away)")

    host.stop()
    guest.wait_for("Ann (away)")
    assert is_listening(link)
    guest.press_until("q", lambda: guest.query("pane_current_command") == "bash")


def test_players_are_told_when_the_server_stops(snake, terminal):
    with Server(snake) as server:
        link = make_room(server, players=3)
        terminal.start("join", link.lower())
        with program(snake, "join", link, "--headless", "--name", "Bo") as bot:
            terminal.wait_for("Bo")
            server.process.terminate()
            assert bot.wait(30) == 1
            assert "server" in bot.stderr.read()
    terminal.wait_for("You are out of the room")


def test_the_window_shows_a_code_that_scans_and_plays(snake, terminal, tmp_path):
    with Server(snake) as server, open_desktop(tmp_path) as desktop:
        link = make_room(server)
        with program(snake, "join", link, "--name", "Win", DISPLAY=desktop.name):
            window, place = desktop.find("Snake")
            desktop.run("xdotool", "windowfocus", "--sync", window)
            wait_until(lambda: link == scanned(snake, Image.frombytes(
                "RGB", place[2:], desktop.pixels(place), "raw", "BGRX")), "the code")
            desktop.press("Return")
            terminal.start("join", link)
            terminal.wait_for("It starts when you are ready")
            terminal.choose("Ready")
            terminal.wait_for("First to")
            desktop.press("Up")
            terminal.wait_for_words("Win hit")


def test_what_cannot_be_joined_or_hosted_is_named(snake):
    def complaint(*args, status):
        return snake.run(*args, "--headless", status=status).stderr

    with Server(snake) as server:
        assert "no such room" in complaint("join", f"{server.url}#room=CCCC-CCCC", status=1).lower()
        assert "no rooms at" in complaint("join", f"{server.url}x/#room=CCCCCCCC", status=1)
        assert "cut short" in complaint("join", f"{server.url}#room=CCCC", status=2)
        assert "cannot listen" in complaint("host", *HERE[:3], server.address[1], status=1)
    assert "needs a server" in complaint("join", "cccc cccc", status=2)
    assert "no link" in complaint("join", status=2)
    assert "one --seat" in complaint("join", "x", "--seat", "easy", "--seat", "hard", status=2)
    assert "zen" in complaint("host", *HERE, "--twist", "zen", status=2)
    assert "only the first" in complaint("host", *HERE, "--seat", "easy", "--seat", "bot:x",
                                         status=2)
    assert "--headless" in snake.run("host", *HERE, status=1).stderr


def test_the_server_draws_a_code_only_for_a_short_text(snake):
    with Server(snake) as server:
        rows = server.ask("/api/qr?text=snake").body.split()
        assert [len(row) for row in rows] == [21] * 21
        for query in "", "text=", "text", f"text={'a' * 257}", "text=a&text=b":
            assert server.ask(f"/api/qr?{query}").status == 400

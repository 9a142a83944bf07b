"""The real window under Wayland. Weston is shown on a private X server, to be read and typed at."""

import json
import subprocess

import pytest

from desktop import open_desktop, running
from harness import SNAKE, wait_until

# Of the tiles look.
HEAD, FOCUS = 0x00FF00, 0x00E000


@pytest.fixture
def wayland(snake, tmp_path):
    """The desktop that Weston is on. The game is given no way to it but Wayland."""
    sockets = tmp_path / "run"
    sockets.mkdir(mode=0o700)
    snake.env.update(XDG_RUNTIME_DIR=str(sockets), WAYLAND_DISPLAY="snake")
    command = ["weston", "--backend=x11-backend.so", "--use-pixman", "--socket=snake",
               "--width=1280", "--height=800", "--no-config", "--idle-time=0"]
    with open_desktop(tmp_path) as desktop, \
            running(command, {**snake.env, "DISPLAY": desktop.name}, subprocess.DEVNULL):
        window, _ = desktop.find("Weston Compositor - screen0")
        desktop.run("xdotool", "windowfocus", "--sync", window)
        wait_until((sockets / "snake").exists, "Weston's socket")
        yield desktop


def shows(desktop, colour):
    screen = bytearray(desktop.pixels(desktop.whole))
    screen[3::4] = b"|" * (len(screen) // 4)
    return (colour.to_bytes(3, "little") + b"|") * 12 in screen


def test_play_save_and_start_again(snake, wayland):
    def stored():
        return snake.run("scores", "--json").stdout.splitlines()

    def play_on():
        """A game pauses itself when a busy machine stalls it. P would pause it again, if the card
        were only slow to go."""
        has_card = shows(wayland, FOCUS)
        if len(stored()) == games:
            return True
        return wayland.press(*(["Home", "Return"] if has_card else ["Down"]))

    for games in 1, 2:
        with running([SNAKE, "--mode", "tiles", "--speed", "20", "--seed", "1"], snake.env,
                     subprocess.DEVNULL) as game:
            wait_until(lambda: shows(wayland, HEAD), "the board", timeout=60)
            wait_until(play_on, "the game to be stored", timeout=60)
            wait_until(lambda: shows(wayland, FOCUS), "the result")
            wait_until(lambda: wayland.press("q") or game.poll() is not None, "the game to quit")
            assert game.returncode == 0
        wait_until(lambda: not shows(wayland, FOCUS) and not shows(wayland, HEAD), "no window")
    endings = [(it["cause"], it["ticks"]) for it in map(json.loads, stored())]
    assert endings == [("wall", 19)] * 2

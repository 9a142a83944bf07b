"""The real window under Xvfb, judged by its pixels and by what it saves."""

import array
import contextlib
import json
import signal
import subprocess
import time
from pathlib import Path

import pytest

from desktop import Rect, open_desktop, running
from harness import SNAKE, wait_until

# Of the classic look, then of tiles.
FIELD, FOCUS = 0xFCF0DA, 0xFFC857
HEAD, TILES_FOCUS = 0x00FF00, 0x00E000
TILES_CORNER = 6, 42
# In zen the snake waits at a wall, so no test has to be quick.
PATIENT = ["--mode", "tiles", "--twist", "zen", "--speed", "20", "--seed", "1"]


class Window:
    def __init__(self, desktop, process):
        self.desktop = desktop
        self.process = process
        self.id, self.place = desktop.find("Snake")
        self.press = desktop.press
        desktop.run("xdotool", "windowfocus", "--sync", self.id)
        wait_until(lambda: any(self.pixels()[1::4]), "the first frame")

    def pixels(self):
        return self.desktop.pixels(self.place)

    def spot(self, colour, run=16):
        """Where the first run of a colour starts, in reading order, or None."""
        data = bytearray(self.pixels())
        data[3::4] = b"|" * (len(data) // 4)  # so that a match lines up with the pixels
        at = data.find((colour.to_bytes(3, "little") + b"|") * run)
        return None if at < 0 else (at // 4 % self.place.width, at // 4 // self.place.width)

    def head(self):
        spot = self.spot(HEAD)
        return spot and ((spot[0] - TILES_CORNER[0]) // 25, (spot[1] - TILES_CORNER[1]) // 25)

    def mouse(self, x, y, *then):
        self.desktop.run("xdotool", "mousemove", self.place.x + x, self.place.y + y, *then)

    def play_until(self, condition, key):
        """A game pauses itself when a busy machine stalls it, so a still one is nudged."""
        picture, since = None, 0

        def check():
            nonlocal picture, since
            if (now := self.pixels()) != picture:
                picture, since = now, time.monotonic()
            elif time.monotonic() > since + 3:
                self.press("p", key)
                picture = None
            return condition()
        self.press(key)
        return wait_until(check, timeout=60)

    def assert_ends_quietly(self):
        assert self.process.communicate(timeout=60) == ("", "")
        assert self.process.returncode == 0


@pytest.fixture(scope="module")
def desktop(tmp_path_factory):
    with open_desktop(tmp_path_factory.mktemp("screen")) as opened:
        yield opened


@pytest.fixture
def launch(snake, desktop, twists_met):
    with contextlib.ExitStack() as stack:
        def start(*args, on=desktop, **variables):
            on.run("xdotool", "mousemove", 0, 0)
            wait_until(lambda: not any(on.pixels(on.whole)[1::4]), "an empty screen")
            env = {**snake.env, "DISPLAY": on.name, **variables}
            command = [SNAKE, *map(str, args)]
            return Window(on, stack.enter_context(running(command, env, subprocess.PIPE)))
        yield start


def scores(snake):
    return snake.run("scores", "--json").stdout.splitlines()


def test_steer_pause_and_quit(launch):
    window = launch(*PATIENT)
    assert window.head() == (5, 5)
    window.play_until(lambda: window.head() == (5, 23), "Down")
    window.play_until(lambda: window.head() == (23, 23), "d")
    window.press("space")
    wait_until(lambda: window.spot(TILES_FOCUS), "the pause menu")
    window.press("q")
    window.assert_ends_quietly()


def test_eat_die_and_restart(launch, snake):
    window = launch("--size", "8x8", "--foods", 61, "--speed", 30)
    for games in 1, 2:
        window.play_until(lambda: len(scores(snake)) == games, "Right")
        wait_until(lambda: window.spot(FOCUS), "the result")
        wait_until(lambda: window.press("r") or window.spot(FIELD), "a new game")
    assert [json.loads(line)["score"] for line in scores(snake)] == [3, 3]


@pytest.mark.parametrize("mode, size, focus", [
    ("classic", (768, 696), FOCUS), ("tiles", (612, 684), TILES_FOCUS),
    ("rush", (648, 720), 0x1A5CC8), ("dots", (612, 684), 0x5FD75F),
    ("console", (552, 658), 0xFFFFFF), ("stroll", (500, 580), 0x00FF00)])
def test_each_mode_opens_centred_and_plays_to_its_result(launch, snake, mode, size, focus):
    record = snake.home / "game.replay"
    window = launch("--mode", mode, "--speed", 20, "--record", record)
    assert window.place == ((1280 - size[0]) // 2, (800 - size[1]) // 2, *size)
    window.play_until(lambda: record.exists() and record.read_text(), "Right")
    assert snake.lines("verify", record)[0]["cause"] == "wall"
    wait_until(lambda: window.spot(focus, run=200), "the result's menu")


def test_menus_follow_the_mouse(launch):
    window = launch()
    first = wait_until(lambda: window.spot(FOCUS), "the title")
    window.press("End")
    more = wait_until(lambda: (at := window.spot(FOCUS)) and at[1] > first[1] and at, "More")
    window.mouse(first[0] + 50, first[1] + 15)
    wait_until(lambda: window.spot(FOCUS) == first, "the focus to follow")
    window.mouse(more[0] + 50, more[1] + 15, "click", 1)
    top = wait_until(lambda: window.spot(FOCUS, run=400), "its menu")
    window.press("End")
    quit_at = wait_until(lambda: (at := window.spot(FOCUS, run=400)) and at[1] > top[1] and at)
    window.mouse(quit_at[0] + 50, quit_at[1] + 15, "click", 1)
    window.assert_ends_quietly()


def test_the_wheel_scrolls(launch):
    window = launch()
    window.press("question")
    # The floor reaches the left edge, where the title has its menu.
    wait_until(lambda: (window.spot(FIELD) or (200, 0))[0] < 200 and window.spot(FOCUS), "the help")
    window.mouse(5, 300, "click", "--repeat", 5, "--delay", 1, 5)
    wait_until(lambda: not window.spot(FOCUS), "the first row to scroll away")


def test_the_editor_takes_the_mouse_the_wheel_and_ctrl_keys(launch, snake):
    level = snake.home / "level.txt"
    level.write_text(">.........\n" + "..........\n" * 7)
    window = launch("level", "edit", level)

    def saved(text):
        window.press("ctrl+s")
        wait_until(lambda: text in level.read_text(), lambda: f"{text} in {level.read_text()}")

    x, y = window.place.width // 2 + 60, window.place.height // 2
    window.mouse(x, y, "mousedown", 1)
    window.mouse(window.place.width - 2, y, "mouseup", 1)
    saved(".....#####")
    window.press("ctrl+z")
    saved(">.........\n" + "..........\n" * 7)
    window.press("ctrl+y")
    saved(".....#####")

    # The Wall button is the one that is lit, and Food is two rows under it.
    left, top = window.spot(FOCUS)
    window.mouse(left + 20, top + 140, "click", 1)
    before = window.pixels()
    window.mouse(x, y + 60, "keydown", "ctrl", "click", "--repeat", 4, 4, "keyup", "ctrl")
    wait_until(lambda: window.pixels() != before and not window.spot(FOCUS) == (left, top))
    window.mouse(x, y + 60, "click", 1)
    saved(".....*....")


def test_a_russian_layout_steers(launch, tmp_path):
    with open_desktop(tmp_path) as russian:
        russian.run("setxkbmap", "ru")
        window = launch(*PATIENT, on=russian)
        window.play_until(lambda: window.head() == (5, 23), "Cyrillic_yeru")
        window.play_until(lambda: window.head() == (0, 23), "Cyrillic_ef")
        window.desktop.close_window(window.id)
        window.assert_ends_quietly()


def test_a_french_layout_steers_by_place(launch, tmp_path):
    with open_desktop(tmp_path) as french:
        french.run("setxkbmap", "fr")
        window = launch(*PATIENT, on=french)
        for key, corner in ("s", (5, 23)), ("q", (0, 23)), ("z", (0, 0)), ("d", (23, 0)):
            window.play_until(lambda: window.head() == corner, key)
        window.desktop.close_window(window.id)
        window.assert_ends_quietly()


def test_losing_the_display_keeps_the_game(launch, snake, tmp_path):
    with open_desktop(tmp_path) as doomed:
        window = launch(*PATIENT, on=doomed)
        window.play_until(snake.kept_games, "Down")
    window.process.wait(60)
    [kept] = snake.kept_games()
    (snake.home / "game").write_text(kept.partition("[replay]\n")[2].removesuffix("[end]\n"))
    assert snake.lines("verify", "game")[0]["ticks"] > 0


def test_losing_the_focus_pauses(launch, desktop):
    window = launch(*PATIENT)
    window.play_until(lambda: window.head() == (5, 23), "Down")
    desktop.run("xdotool", "windowfocus", desktop.run("xwininfo", "-root").split()[3])
    wait_until(lambda: window.spot(TILES_FOCUS), "the pause menu")


def test_the_picture_follows_a_resize(launch, desktop):
    window = launch(*PATIENT)
    desktop.run("xdotool", "windowsize", window.id, 1000, 580, "windowmove", window.id, 0, 0)
    window.place = Rect(0, 0, 1000, 580)

    def head():
        """Cells of 20 pixels, centred between the score and the hints."""
        spot = window.spot(HEAD, 12)
        return spot and ((spot[0] - 260) // 20, (spot[1] - 50) // 20)
    wait_until(lambda: head() == (5, 5), "the new size")


def test_a_dense_screen_gets_twice_the_pixels(launch, tmp_path):
    plain = launch(*PATIENT).place
    (tmp_path / ".Xdefaults").write_text("Xft.dpi: 192\n")
    with open_desktop(tmp_path, "2560x1600") as dense:
        window = launch(*PATIENT, on=dense)
        assert window.place[2:] == (2 * plain.width, 2 * plain.height)
        window.desktop.close_window(window.id)
        window.assert_ends_quietly()


def test_a_gpu_shows_the_same_picture(launch):
    plain = launch(*PATIENT)
    wait_until(plain.head, "the board")
    expected = plain.pixels()[1::4]
    plain.process.terminate()
    window = launch(*PATIENT, SDL_RENDER_DRIVER="opengl")
    wait_until(lambda: window.pixels()[1::4] == expected, "the same picture")
    window.play_until(lambda: window.head() == (5, 23), "Down")


@pytest.mark.parametrize("how", ["button", signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
def test_closing_keeps_the_game(launch, desktop, how):
    window = launch(*PATIENT)
    window.play_until(lambda: window.head() == (5, 23), "Down")
    if how == "button":
        desktop.close_window(window.id)
    else:
        window.process.send_signal(how)
    window.assert_ends_quietly()

    window = launch()

    def choose_the_first_item():
        """It is Continue once the game has loaded, and until then a new one, near the top."""
        wait_until(lambda: window.spot(FOCUS), "the title")
        window.press("Home", "Return")
        wait_until(lambda: not window.spot(FOCUS), "a game")
        head = wait_until(lambda: window.spot(HEAD, 8) or window.spot(FIELD) and (0, 0), "a board")
        return head[1] > window.place.height * 0.6 or window.press("Escape")
    wait_until(choose_the_first_item, "the kept game")


def loudest(path):
    data = Path(path).read_bytes() if Path(path).exists() else b""
    return max(array.array("h", data[:len(data) // 2 * 2]), default=0)


def test_sound_follows_the_volume(launch, snake):
    peaks = {}
    for setting in "volume = 100", "volume = 20", "mute = yes":
        snake.configure(setting)
        sound = snake.home / f"{len(peaks)}.raw"
        window = launch("--size", "8x8", "--foods", 61, "--speed", 200,
                        SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(sound))
        window.play_until(lambda: len(scores(snake)) > len(peaks), "Right")
        if "volume" in setting:
            wait_until(lambda: loudest(sound) > (5000 if not peaks else 100), "a sound")
        window.process.terminate()
        window.process.wait(60)
        peaks[setting] = loudest(sound)
    assert peaks["volume = 100"] > 2 * peaks["volume = 20"] > peaks["mute = yes"] == 0


def test_music_has_its_own_volume_and_stops_on_a_pause(launch, snake):
    snake.configure("volume = 0\nmusic = 100")
    sound = snake.home / "music.raw"
    window = launch("--level", "garden", SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(sound))
    wait_until(lambda: loudest(sound) > 10000, "the tune")
    window.press("p")
    wait_until(lambda: not any(sound.read_bytes()[-20000:]), "silence")


def test_no_window_opens_where_no_display_answers(snake):
    snake.env["DISPLAY"] = "none"
    assert "display" in snake.run("--window", status=1).stderr

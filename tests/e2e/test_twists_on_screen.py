"""The twists as a player sees them, in the terminal without colour and in the real window."""

import subprocess

import pytest

from desktop import open_desktop, running
from harness import SNAKE, wait_until

WOOD, STEEL = 0xD9A05B, 0x465268


@pytest.fixture
def plain(terminal):
    """Starts a game without colour, and plays a key. Returns the screen once the cards have gone.

    It has zen too, in which the snake waits at a wall, so no test has to be quick.
    """
    def start(twist, key, *args):
        terminal.start("--seed", 1, "--twist", f"{twist},zen", *args, env="NO_COLOR=1")
        terminal.wait_for(f" {twist.capitalize()} ─")
        terminal.press(key)
        terminal.wait_for_no("╭")
        return terminal.screen()
    return start


def test_three_cards_fit_the_terminal_and_leave_the_head_in_sight(terminal):
    terminal.start("--seed", 1, "--twist", "keys,mines,crates", env="NO_COLOR=1")
    screen = wait_until(lambda: (now := terminal.screen()).count("╯") == 3 and now, terminal.screen)
    for words in ["Keys", "key first.", "Mines", "blows.", "Crates", "breaks.", "Score: 0"]:
        assert words in screen
    assert screen.count("╭") == 3
    assert any(row.strip("# ") == "oooo@>" for row in screen.splitlines())


@pytest.mark.parametrize("twist, glyphs", [
    ("gaps", [", ", "@>"]),
    ("mirror", ["oooo@>", "<@++++"]),
    ("keys", ["o=", "[*"]),
    ("crates", ["[]", "__"]),
    ("gates", ["][", "??"]),
    ("hunger", ["hunger █"]),
])
def test_the_terminal_shows_a_twist_without_colour(plain, twist, glyphs):
    screen = plain(twist, "Right", "--speed", 2000)
    assert [glyph for glyph in glyphs if glyph not in screen] == []


def test_turns_leave_arrows_that_point_their_way(plain, terminal):
    # On this board the arrow lasts over ten seconds.
    plain("arrows", "Up", "--size", "30x8", "--speed", 300)
    terminal.wait_for("^^")


def test_hunger_empties_the_meter_and_shortens_the_snake(plain, terminal):
    plain("hunger", "Up", "--size", "30x8", "--speed", 10)
    wait_until(lambda: "oo" not in (screen := terminal.screen()) and "░" in screen, terminal.screen)


def test_a_board_too_big_for_the_terminal_keeps_the_glyphs_that_a_twist_needs(terminal):
    terminal.start("--seed", 1, "--size", "40x30", "--foods", 20, "--twist", "crates")
    assert "▄" not in terminal.wait_for("[]")


def test_a_replay_shows_the_aim_and_the_wall_that_closed(snake, terminal):
    file = snake.home / "round.replay"
    snake.run("sim", "--size", "12x12", "--twist", "closing", "--seed", 1, "--goal", 99,
              "--seat", "hard", "--seat", "hard", "--record", file)
    terminal.start("replay", file, env="NO_COLOR=1")
    terminal.press("End")
    screen = terminal.wait_for("%%%%")
    assert "First to 99" in screen and "/99" in screen and ">w<" in screen


@pytest.mark.parametrize("twist, colour", [("crates", WOOD), ("keys", WOOD), ("shields", STEEL)])
def test_the_window_draws_a_twists_pieces(snake, tmp_path, twist, colour):
    with open_desktop(tmp_path) as desktop:
        command = [SNAKE, "--seed", "1", "--foods", "12", "--twist", twist]
        with running(command, {**snake.env, "DISPLAY": desktop.name}, subprocess.DEVNULL):
            _, place = desktop.find("Snake")
            wait_until(lambda: colour.to_bytes(3, "little") in desktop.pixels(place), twist)

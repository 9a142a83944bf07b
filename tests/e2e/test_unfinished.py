"""Unfinished games and drafts in the real terminal game: kills, two copies and odd files."""

import re
import signal
from contextlib import closing

import pytest

from harness import ROOT, wait_until
from terminal import Terminal

SUSPENDED = (ROOT / "tests/fixtures/v1/suspended.replay").read_text()
# It starts by itself and never ends.
ENDLESS = ["--mode", "dots", "--twist", "zen,wrap", "--speed", 20]


def kept_ticks(snake):
    return [int(re.search(r"^ticks: (\d+)", text, re.M)[1]) for text in snake.kept_games()]


def suspend(snake, content):
    """Leaves a game where the first release did."""
    snake.data.mkdir(parents=True)
    path = snake.data / "suspended.replay"
    path.write_bytes(content)
    return path


def leave_a_game(terminal):
    """On a board of food, with a score of 10."""
    terminal.start("--mode", "console", "--size", "6x6", "--foods", 64, "--speed", 700)
    terminal.wait_for("Press an arrow")
    terminal.press("Up", "Escape")
    assert "Score: 10" in terminal.wait_for_words("The game is kept.")


def carry_on(terminal):
    terminal.wait_for("> Continue")
    terminal.press("Enter")


def test_a_game_that_is_killed_in_play_can_be_continued(snake, terminal, twists_met):
    terminal.start(*ENDLESS)
    [first] = wait_until(lambda: kept_ticks(snake), terminal.screen)
    terminal.stop(signal.SIGKILL)
    terminal.start()
    carry_on(terminal)
    wait_until(lambda: kept_ticks(snake) > [first], terminal.screen)
    assert len(snake.kept_games()) == 1


def test_a_game_that_is_killed_while_paused_loses_nothing(snake, terminal):
    leave_a_game(terminal)
    terminal.stop(signal.SIGKILL)
    terminal.start()
    terminal.wait_for("score 10")


def test_only_one_of_two_copies_plays_on_with_a_kept_game(snake, terminal):
    leave_a_game(terminal)
    with closing(Terminal(snake)) as other:
        other.start()
        [before] = snake.kept_games()
        carry_on(other)
        wait_until(lambda: snake.kept_games() != [before])
        terminal.choose("Resume")
        terminal.wait_for_words("continued in another window")
        other.wait_for("Saved")
    wait_until(lambda: not snake.kept_games())
    assert [line["status"] for line in snake.lines("scores", "--json")] == ["dead"]


def test_two_copies_that_save_one_level_keep_both_drawings(snake, terminal):
    (snake.home / "room.txt").write_text("name: Room\n\n>.....\n" + "......\n" * 5)
    with closing(Terminal(snake)) as other:
        for each in terminal, other:
            each.start("level", "edit", "room.txt")
            each.wait_for("Room")
        terminal.press("Space", "v")
        terminal.wait_for("aved as")
        other.press("Space", "Down", "Space", "v")
        assert "changed in another window" in other.wait_for_words("aved as")
    [copy] = snake.data.glob("levels/*.txt")
    for path, walls in ("room.txt", 1), (copy, 2):
        assert snake.lines("level", "check", path)[0]["walls"] == walls


def test_a_draft_outlasts_a_kill_and_goes_once_it_is_saved(snake, terminal):
    terminal.start("level", "edit", "room.txt")
    terminal.wait_for("At 12,8")
    terminal.press("Space")
    [draft] = wait_until(lambda: list(snake.data.glob("kept/draft-*.txt")))
    terminal.stop(signal.SIGKILL)
    # From another folder, where the file's name would mean another file.
    terminal.shell("mkdir elsewhere; cd elsewhere")
    terminal.start()
    carry_on(terminal)
    terminal.choose("Go on with")
    terminal.wait_for("At 12,8")
    terminal.press("v")
    wait_until(lambda: not draft.exists(), terminal.screen)
    assert snake.lines("level", "check", "room.txt")[0]["walls"] == 1


def test_a_suspended_game_in_utf_16_is_continued(snake, terminal):
    path = suspend(snake, SUSPENDED.replace("\n", "\r\n").encode("utf-16"))
    terminal.start()
    carry_on(terminal)
    terminal.wait_for("Saved")
    wait_until(lambda: not path.exists())


@pytest.mark.parametrize("text, why", [
    (SUSPENDED[:100], "cut short"),
    (SUSPENDED.replace("snake replay: 1", "snake replay: 99"), "newer version"),
], ids=["cut short", "newer"])
def test_a_suspended_game_that_cannot_be_read_is_left_alone(snake, terminal, text, why):
    path = suspend(snake, text.encode())
    leave_a_game(terminal)
    terminal.stop()
    terminal.start()
    assert why in terminal.wait_for_words("left as it is")
    terminal.wait_for("2 waiting")
    assert path.read_text() == text


# Winged food is dear to move, so this is 20 ticks short of the limit on a replay's effort.
NEAR_THE_LIMIT = """\
snake replay: 1
rules: 1
mode: classic
size: 256x256
speed: 10
foods: 64
twist: wings,zen
seed: 2
player: human
turns:
status: stopped
ticks: 611600
cause: none
score: 0
length: 3
hash: 87e32b870e491bfb
check: 3e789a5da12993b8
end
"""


def test_a_game_ends_at_the_limit_of_a_replay_and_is_stored(snake, terminal):
    path = suspend(snake, NEAR_THE_LIMIT.encode())
    terminal.start()
    carry_on(terminal)

    def has_ended():
        # Running the game so far takes long enough to count as a stall.
        if "Paused" in terminal.screen():
            terminal.press("p")
            terminal.wait_for_no("Paused")
        return "The game has grown" in terminal.screen()
    wait_until(has_ended, terminal.screen, timeout=60)
    terminal.wait_for("Saved")
    wait_until(lambda: not path.exists())
    assert snake.lines("scores", "--json")[0]["ticks"] > 611600

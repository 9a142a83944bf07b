"""The samples in fixtures/v2, which every later version must open."""

import shutil

import pytest

from harness import ROOT, wait_until

SAMPLES = ROOT / "tests/fixtures/v2"


@pytest.fixture(autouse=True)
def samples(snake):
    shutil.copytree(SAMPLES / "kept", snake.data / "kept")
    shutil.copy(SAMPLES / "scores.db", snake.data)


def test_the_scores_and_their_replays(snake, terminal):
    assert [(line["name"], line["mode"], line["score"], line["status"])
            for line in snake.lines("scores", "--json")] == [("Zoë", "console", 20, "dead")]
    terminal.start()
    terminal.choose("More")
    terminal.choose("Scores")
    terminal.wait_for("Best")
    for label in "Recent games", "console", "Watch":
        terminal.choose(label)
    terminal.wait_for("Replay")
    assert not list(snake.data.glob("*.damaged"))


def test_the_kept_game_and_its_ghost(snake, terminal):
    terminal.start()
    terminal.wait_for("2 waiting")
    for label in "Continue", "console", "Continue":
        terminal.choose(label)
    terminal.wait_for("Ghost")
    terminal.wait_for("Saved")
    wait_until(lambda: not snake.kept_games())
    assert sorted(line["score"] for line in snake.lines("scores", "--json")) == [20, 30]


def test_the_draft(snake, terminal):
    terminal.start()
    terminal.wait_for("2 waiting")
    for label in "Continue", "Go on with My level":
        terminal.choose(label)
    terminal.wait_for("At 12,8")
    terminal.press("v", "Enter")
    terminal.wait_for("Saved as")
    [level] = snake.data.glob("levels/*.txt")
    assert snake.lines("level", "check", level)[0]["walls"] == 1


def test_the_last_game(terminal):
    terminal.start()
    terminal.wait_for("2 waiting")
    terminal.choose("Play")
    assert "#" + "*" * 6 + "#" in terminal.wait_for("Press an arrow")


def test_the_settings(snake, terminal):
    snake.configure((SAMPLES / "config.ini").read_text())
    terminal.start()
    assert "config.ini" not in terminal.wait_for("2 waiting")
    terminal.choose("Versus")
    words = terminal.wait_for_words("Custom rules").lower()
    assert "easy" in words and "hard" in words
    terminal.press("Escape")
    terminal.wait_for("2 waiting")
    for label in "Modes", "Custom":
        terminal.choose(label)
    assert "tiles" in terminal.wait_for_words("Garden").lower()

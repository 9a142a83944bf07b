"""The campaign's map in a terminal, and the stored games that it is drawn from."""

import shutil

import pytest

from harness import ROOT


def open_map(terminal, env=""):
    terminal.start(env=env)
    terminal.choose("Campaign")
    return terminal.wait_for("of 50 medals")


def test_a_new_player_starts_in_the_meadow_and_finds_the_shore_locked(terminal):
    screen = open_map(terminal)
    assert "Meadow 0/10" in screen and "Shore locked" in screen and "1. First steps" in screen
    terminal.press("Down", "Enter")
    terminal.wait_for("(locked)")
    terminal.wait_for("6 more medals open Shore.")
    terminal.press("Up", "Enter")
    assert "Gold 0:" in terminal.wait_for("Press an arrow")
    terminal.press("Escape")
    terminal.wait_for("0 of 50 medals")


@pytest.mark.parametrize("env, gold", [("", "1★"), ("LC_ALL=C", "1G")])
def test_the_third_databases_win_is_gold_until_it_is_deleted(snake, terminal, env, gold):
    snake.data.mkdir(parents=True, exist_ok=True)
    shutil.copy(ROOT / "tests/fixtures/v3/scores.db", snake.data)
    open_map(terminal, env)
    assert gold in terminal.wait_for("1 of 50 medals")
    terminal.press("Left")
    assert "Best 0:" in terminal.wait_for("1. First steps (Gold)")
    terminal.press("Escape")
    terminal.wait_for("Versus")
    for label in "More", "Scores", "Recent games", "First steps", "Delete", "Delete":
        terminal.choose(label)
    terminal.wait_for("The game is deleted")
    terminal.stop()
    assert gold not in open_map(terminal, env)

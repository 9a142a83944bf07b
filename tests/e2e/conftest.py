"""Fixtures for the tests that run the real programs."""

import os

import pytest

from harness import Snake
from terminal import Terminal


@pytest.fixture
def snake(tmp_path):
    """The built command, with a home folder of its own and no display."""
    env = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "LANG": "C.UTF-8"}
    return Snake(tmp_path, env)


@pytest.fixture
def twists_met(snake):
    """For a game that must not wait behind the cards that introduce its twists."""
    (snake.data / "kept").mkdir(parents=True)
    (snake.data / "kept/twists-met.txt").write_text(
        "snake twists met: 1\ntwists: wrap,dark,zen\n[end]\n")


@pytest.fixture
def terminal(snake):
    """An 80x24 terminal with a shell, in which to start the game."""
    driver = Terminal(snake)
    yield driver
    driver.close()

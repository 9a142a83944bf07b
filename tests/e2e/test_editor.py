"""The editor in the real terminal game."""

import shutil

import pytest

from harness import ROOT, wait_until
from terminal import Terminal


def drag(terminal, start, end=None):
    (x, y), (to_x, to_y) = start, end or start
    terminal.type(f"\x1b[<0;{x};{y}M\x1b[<32;{to_x};{to_y}M\x1b[<0;{to_x};{to_y}m")


def saved(snake, terminal, text):
    level = snake.home / "room.txt"
    terminal.press("C-s")
    wait_until(lambda: level.exists() and text in level.read_text(), terminal.screen)


def test_the_palette_and_the_board_take_the_mouse(snake, terminal):
    terminal.start("level", "edit", "room.txt")
    left, top = terminal.find("My level")

    def cell(x, y):
        return left + 2 + 2 * x, top + 2 + y

    drag(terminal, cell(0, 0), cell(2, 0))
    drag(terminal, cell(2, 0), cell(4, 0))
    drag(terminal, cell(1, 0))
    drag(terminal, terminal.find("Rectangle"))
    drag(terminal, terminal.find("Food"))
    drag(terminal, cell(1, 1), cell(3, 3))
    saved(snake, terminal, "\n#.###...................\n.***....................\n.*.*.")
    drag(terminal, terminal.find("Undo"))
    saved(snake, terminal, "version: 1")
    terminal.press("C-y")
    saved(snake, terminal, "version: 2")
    assert snake.lines("level", "check", "room.txt")[0]["walls"] == 4


@pytest.mark.parametrize("size", [(80, 24), (44, 16)])
def test_keys_alone_make_a_level_that_can_be_played(snake, size):
    terminal = Terminal(snake, *size)
    try:
        terminal.start("level", "edit", "room.txt")
        terminal.wait_for("At 12,8")
        terminal.type("ifww ddd 3w sssss ")
        saved(snake, terminal, "........########........")
        facts = snake.lines("level", "check", "room.txt")[0]
        assert (facts["walls"], facts["warps"]) == (8, 1)
        terminal.type("?")
        terminal.wait_for("The level editor")
        terminal.press("Escape")
        terminal.wait_for("At 15,10")
        terminal.type("t")
        terminal.wait_for("Score")
    finally:
        terminal.close()


def test_a_walled_in_start_is_refused_by_the_editor_alone(snake, terminal):
    (snake.home / "room.txt").write_text(">#..\n##..\n....\n....\n")
    assert snake.lines("level", "check", "room.txt")[0]["starts"] == 1
    terminal.start("level", "edit", "room.txt")
    terminal.type("t")
    terminal.wait_for_words("Cannot try it yet: a start is walled in")


def test_a_draft_of_the_second_version_keeps_what_was_cut_off(snake, terminal):
    (snake.data / "kept").mkdir(parents=True)
    shutil.copy(ROOT / "tests/fixtures/draft-2.txt", snake.data / "kept/draft-1.txt")
    terminal.start()
    for label in "Continue", "Go on with Narrow":
        terminal.choose(label)
    terminal.wait_for_words("Warp A needs its other end")
    terminal.press("Escape")
    terminal.choose("Size")
    terminal.wait_for("Width")
    terminal.press("Right", "Right")
    terminal.choose("Done")
    terminal.wait_for("At ")
    terminal.press("v", "Enter")
    terminal.wait_for("Saved as")
    [level] = snake.data.glob("levels/*.txt")
    assert level.read_text().endswith(">A...A\n......\n....#.\n......\n")

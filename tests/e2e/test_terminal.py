"""The terminal game, played in tmux."""

import os
import re
import signal

import pytest

from harness import SNAKE, wait_until

MODES = ["classic", "tiles", "rush", "dots", "console", "stroll"]
PLAIN = ["NO_COLOR=1", "LANG=C", "TERM=vt220", "TERM=linux"]


def console_board(screen):
    """The rows of a board in the console look, border included."""
    return [line.strip() for line in screen.splitlines() if line.lstrip().startswith("#")]


def find(screen, letter):
    rows = console_board(screen)
    return next(((row.index(letter) - 1, y - 1) for y, row in enumerate(rows) if letter in row),
                None)


def test_steer_eat_pause_die_restart_quit(snake, terminal):
    options = ["--mode", "console", "--size", "6x6", "--foods", 64, "--speed", 700]
    terminal.start(*options)
    assert find(terminal.wait_for("Press an arrow"), "O") == (3, 3)
    terminal.press("Up", "Left", "Down", "p")
    assert "Score: 10" in terminal.wait_for("Paused")
    terminal.press("Space")
    screen = terminal.wait_for("Game Over. You hit the wall. New best: 50.")
    assert find(screen, "O") == (2, 5)
    terminal.wait_for("Saved")
    terminal.press_until("r", lambda: "Press an arrow" in terminal.screen())
    assert "Best 50" in terminal.screen()
    terminal.press("q")
    assert terminal.wait_for_exit() == 0
    assert "50" in snake.run("scores").stdout


@pytest.mark.parametrize("mode", MODES)
def test_every_mode_fits_and_plays_to_its_result(terminal, mode):
    terminal.start("--mode", mode, "--speed", 20, "--foods", 64)
    assert "<>" not in terminal.wait_for("Best")  # that marks food which is scrolled away
    terminal.press("Right")
    assert re.search("game over", terminal.wait_for("You hit the wall."), re.IGNORECASE)


def test_one_key_leads_from_the_title_into_a_game(terminal):
    terminal.start()
    terminal.wait_for("> Play")
    terminal.press("Enter")
    terminal.wait_for("Press an arrow key to start")


@pytest.mark.parametrize("env", PLAIN)
def test_plain_terminals_show_distinct_characters(terminal, env):
    terminal.start("--seed", 1, env=env)
    screen = terminal.wait_for("oooo@>")
    assert "()" in screen and "##" in screen
    if env == "LANG=C":
        assert screen.isascii()
    if env == "NO_COLOR=1":
        assert not re.search(r"\x1b\[[34][0-8]", terminal.screen(colours=True))


def test_a_board_that_does_not_fit_scrolls_with_the_head(terminal):
    terminal.start("--size", "200x100", "--speed", 10, env="NO_COLOR=1")
    assert "##" not in terminal.wait_for("oooo@>")
    terminal.press("Down")
    screen = terminal.wait_for("You hit the wall")
    assert "XX" in screen and "#" * 30 in screen


def test_a_resize_pauses_and_is_followed(terminal, twists_met):
    terminal.start("--twist", "wrap,zen", env="NO_COLOR=1")
    terminal.wait_for("Press an arrow")
    terminal.press("Right")
    terminal.wait_for_no("Press an arrow")
    for width, height in [(30, 10), (2, 2), (140, 50)]:
        terminal.tmux("resize-window", "-x", width, "-y", height)
        if width > 2:
            terminal.wait_for("Paused")
    terminal.wait_for(" " * 20 + "Score: ")


def test_a_large_terminal_has_larger_cells(terminal):
    terminal.tmux("resize-window", "-x", 200, "-y", 55)
    terminal.start("--seed", 1, env="NO_COLOR=1")
    rows = terminal.wait_for("Press an arrow").splitlines()
    assert sum("o" * 12 + "@>" * 3 in row for row in rows) == 3
    assert sum("#" * 124 in row for row in rows) == 2


def test_the_final_board_can_be_seen_whole(terminal):
    terminal.start("--mode", "dots", "--size", "12x12", "--speed", 20, env="NO_COLOR=1")
    assert "XX" not in terminal.wait_for("See the board")
    terminal.press_until("b", lambda: "XX" in terminal.screen())
    terminal.press("Escape")
    terminal.wait_for("Play again")


def test_a_notice_goes_by_itself(terminal):
    terminal.start()
    terminal.press("m")
    terminal.wait_for("Sound off")
    terminal.wait_for_no("Sound off")


def assert_restored(terminal):
    assert terminal.query("alternate_on") == "0"
    assert terminal.query("cursor_flag") == "1"
    assert terminal.query("keypad_cursor_flag") == "0"
    assert terminal.query("mouse_any_flag") == "0"


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP", "SIGSEGV", "SIGABRT"])
def test_the_terminal_is_restored_after_a_signal(snake, terminal, name):
    # dash, unlike bash, does not mend the terminal's modes itself.
    script = snake.home / "check"
    script.write_text('trap : INT; stty -g > before; "$@"; echo $? > status; stty -g > after')
    terminal.start("level", "edit", "new.txt", env=f"sh {script}")
    wait_until(lambda: terminal.query("mouse_any_flag") == "1")
    shell = terminal.pid()
    with open(f"/proc/{shell}/task/{shell}/children") as children:
        os.kill(int(children.read()), signal.Signals[name])
    terminal.wait_for_exit()
    assert_restored(terminal)
    assert (snake.home / "after").read_text() == (snake.home / "before").read_text()
    assert int((snake.home / "status").read_text()) == 128 + signal.Signals[name]


def test_ctrl_z_restores_the_terminal_and_pauses(terminal, twists_met):
    terminal.start("--mode", "dots", "--twist", "zen")
    terminal.wait_for("Score")
    terminal.press("C-z")
    terminal.wait_for("Stopped")
    assert_restored(terminal)
    terminal.shell("fg")
    terminal.wait_for("Paused")


def test_a_stopped_game_can_be_killed_and_is_kept(snake, terminal, twists_met):
    terminal.start("--twist", "zen")
    terminal.wait_for("Press an arrow")
    terminal.press("Up")
    terminal.wait_for_no("Press an arrow")
    terminal.press("C-z")
    terminal.wait_for("Stopped")
    terminal.shell("kill %1")
    wait_until(snake.kept_games)
    assert_restored(terminal)


def test_ctrl_s_does_not_freeze_the_picture(terminal, twists_met):
    terminal.start("--mode", "dots", "--twist", "zen")
    terminal.wait_for("Score")
    terminal.press("C-s", "p")
    terminal.wait_for("Paused")


def test_a_long_notice_hides_neither_the_score_nor_the_status(snake, terminal):
    snake.configure(f"look = {'a' * 40}\nmode = {'b' * 40}\n")
    terminal.start("--mode", "console")
    screen = terminal.wait_for("Press an arrow")
    assert "Score: 0" in screen and "aaaa" in screen and "Esc menu" in screen


def test_the_dark_can_be_seen_in_eight_colours(terminal, twists_met):
    terminal.start("--mode", "tiles", "--twist", "dark", env="TERM=xterm")
    terminal.wait_for("Press an arrow")
    assert "\x1b[44m" in terminal.screen(colours=True)


@pytest.mark.parametrize("keys", [["q", "q"], ["C-c"]])
def test_quitting_keeps_the_game(terminal, keys):
    terminal.start("--size", "9x9", "--foods", 64, "--speed", 2000, "--seed", 1)
    terminal.wait_for("Press an arrow")
    terminal.press("Up", "p")
    score = re.search(r"Score: (\d+)", terminal.wait_for("Paused"))[1]
    terminal.press(*keys)
    terminal.wait_for_exit()
    assert_restored(terminal)
    terminal.start()
    assert f"score {score}" in terminal.wait_for("> Continue")


@pytest.mark.parametrize("env", ["TERM=tmux-256color", "TERM=xterm-256color"])
def test_losing_the_focus_pauses_and_unknown_keys_do_nothing(terminal, env, twists_met):
    terminal.start("--mode", "dots", "--twist", "zen", env=env)
    terminal.wait_for("Score")
    terminal.type("\x1b[99;9q\x1bOz\x1b[O")
    assert "again" not in terminal.wait_for("Paused")


def test_a_level_whose_file_cannot_be_written_is_kept_elsewhere(snake, terminal):
    terminal.start("level", "edit", "no/such/folder.txt")
    terminal.wait_for("At 12,8")
    terminal.press("Space", "v")
    assert "No such file" in terminal.wait_for_words("aved as")
    [copy] = (snake.data / "levels").iterdir()
    assert snake.lines("level", "check", copy)[0]["walls"] == 1


def test_a_game_that_could_not_be_recorded_fails_the_command(terminal):
    terminal.start("--mode", "dots", "--speed", 10, "--record", "no/such/folder")
    terminal.wait_for("Cannot save")
    terminal.press_until("q", lambda: "snake: cannot save" in terminal.screen())
    assert terminal.wait_for_exit() == 1


def test_a_levels_name_cannot_put_codes_on_the_terminal(snake, terminal):
    (snake.home / "odd.txt").write_text("name: a\x1b]2;taken\x07 蛇\n\n....\n.>..\n....\n....\n")
    terminal.start("--level", "odd.txt")
    terminal.wait_for("taken? 蛇")
    assert terminal.query("pane_title") != "taken"


def test_a_window_that_cannot_open_gives_way_to_the_terminal(terminal):
    terminal.start("--window", env="SDL_VIDEODRIVER=none-such")
    terminal.wait_for("> Play")
    terminal.wait_for("window")


def test_a_terminal_that_cannot_draw_is_named(terminal):
    terminal.shell(f"TERM=dumb {SNAKE}")
    terminal.wait_for("'dumb'")
    assert terminal.wait_for_exit() == 1

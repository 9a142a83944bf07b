"""What terminals really send: old forms of mouse report, and keys that arrive in pieces."""

import pytest


def send_bytes(terminal, data):
    terminal.tmux("send-keys", "-H", *(f"{byte:x}" for byte in data))


def old_report(button, column, row):
    return b"\x1b[M" + bytes([32 + button, 32 + column, 32 + row])


@pytest.mark.parametrize("term", ["tmux-256color", "xterm-256color", "vt220"])
def test_the_editor_draws_with_an_old_style_mouse(snake, terminal, term):
    terminal.start("level", "edit", "room.txt", env=f"TERM={term}")
    terminal.wait_for("At 12,8")
    # The wheel, in columns whose bytes are 'q', Backspace and no character at all.
    send_bytes(terminal, b"".join(old_report(64, column, 81) for column in (81, 95, 200)))
    # Press on cell (0,0), drag to (3,0) and let go.
    x, y = terminal.find("My level")
    send_bytes(terminal, old_report(0, x + 2, y + 2) + old_report(32, x + 8, y + 2)
               + old_report(3, x + 8, y + 2))
    terminal.wait_for("At 3,0")
    terminal.press("q")
    terminal.wait_for("Save the level?")
    terminal.press("Enter")
    assert terminal.wait_for_exit() == 0
    assert snake.lines("level", "check", "room.txt")[0]["walls"] == 4


def test_escdelay_lets_an_arrow_arrive_in_pieces(terminal):
    terminal.start("level", "edit", "room.txt", env="ESCDELAY=60000")
    terminal.wait_for("At 12,8")
    # tmux is the slow link: it stalls in mid-key for far longer than the default delay.
    terminal.tmux("send-keys", "-H", "1b", ";", "run-shell", "sleep 0.3", ";", "send-keys", "[B")
    terminal.wait_for("At 12,9")


@pytest.mark.parametrize("keys", ["цфыв", "ЦФІВ", "ςασδ", "zqsd"])
def test_other_keyboards_steer(snake, terminal, keys):
    if keys == "zqsd":
        terminal.start()
        for label in "More", "Settings", "Keys", "Steer with ZQSD":
            terminal.choose(label)
        terminal.wait_for("Steer with WASD")
        terminal.stop()
    terminal.start("--mode", "console", "--size", "8x8", "--speed", 100, "--record", "game")
    terminal.wait_for("Press an arrow")
    terminal.type(keys)
    terminal.wait_for("Saved")
    terminal.stop()
    turns = (snake.home / "game").read_text().partition("turns:")[2].partition("status")[0]
    assert turns.strip() == "AnaN"  # up, left, down and right, on four ticks in a row


# Curses gives up on a sequence that comes slowly. It knows neither of these at any speed.
@pytest.mark.parametrize("down", ["\x1b[B", "\x1b[1;129B"])
def test_an_arrow_that_curses_does_not_decode_still_moves(terminal, down):
    terminal.start(env="TERM=xterm-256color")
    terminal.wait_for("> Play")
    terminal.type(down)
    terminal.wait_for("> Modes")

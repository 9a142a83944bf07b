"""The window, with real keys."""

from harness import wait_until
from test_window import FIELD, FOCUS

# Straight on, the snake eats three foods and meets the wall.
SHORT = ["--size", "8x8", "--foods", 61, "--speed", 200]


def play_a_game(window, windows):
    before = len(windows.lines("scores", "--json"))
    window.play_until(lambda: len(windows.lines("scores", "--json")) > before, "Right")
    wait_until(lambda: window.spot(FOCUS), "the result")


def close(window):
    window.desktop.close_window(window.id)
    window.assert_ends_quietly()


def test_a_game_has_sound_and_its_score_is_found_after_a_restart(launch, windows):
    for games, program in enumerate(["snake.exe", "snake.com"], 1):
        window = launch(*SHORT, program=program)
        wait_until(lambda: window.spot(FIELD), "the board")
        play_a_game(window, windows)
        close(window)
        assert [row["score"] for row in windows.lines("scores", "--json")] == [3] * games
    assert (windows.data / "scores.db").exists()
    assert any(windows.sound.read_bytes())


def test_the_keys_steer_and_closing_keeps_the_game(launch, windows):
    (windows.data / "kept").mkdir(parents=True)
    (windows.data / "kept/twists-met.txt").write_text("snake twists met: 1\ntwists: zen\n[end]\n")
    window = launch("--mode", "tiles", "--twist", "zen", "--speed", 20, "--seed", 1)
    window.play_until(lambda: window.head() == (5, 23), "Down")
    window.play_until(lambda: window.head() == (23, 23), "d")
    close(window)
    assert len(list(windows.data.glob("kept/game-*.txt"))) == 1

"""The window, with real keys."""

import subprocess

from desktop import Rect
from harness import BUILD, wait_until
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


def test_a_controller_is_heard(windows):
    windows.wine(BUILD / "windows/game/packaging/windows/pad.exe")


def test_a_result_is_sent_to_the_leaderboard(launch, windows, server):
    windows.configure(f"name = Zoë 雪\nserver = {server.url}\n")
    window = launch(*SHORT)
    play_a_game(window, windows)
    window.press("Down", "Down", "Return")
    entries = wait_until(lambda: server.scores("mode=classic&size=8x8&foods=61&speed=200"))
    assert [(entry["name"], entry["score"]) for entry in entries] == [("Zoë 雪", 3)]


def test_the_system_s_japanese_is_followed_and_finds_a_font(launch, windows, tmp_path):
    def first_button(**variables):
        window = launch(**variables)
        x, y = wait_until(lambda: window.spot(FOCUS, 200), "the title")
        picture = window.desktop.pixels(Rect(window.place.x + x, window.place.y + y, 200, 40))
        close(window)
        return picture

    subprocess.run(["localedef", "-i", "ja_JP", "-f", "UTF-8", tmp_path / "ja_JP.UTF-8"],
                   check=True)
    # Without a font for it, the game would stay in English.
    english, japanese = first_button(), first_button(LANG="ja_JP.UTF-8", LOCPATH=str(tmp_path))
    windows.configure("language = ja\n")
    assert first_button() == japanese != english

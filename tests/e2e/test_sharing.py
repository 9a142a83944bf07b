"""Passing games and levels on: export, link, gif, and links where files are taken."""

import shutil

import pytest
from PIL import Image, ImageSequence

from harness import ROOT, SNAKE

FIXTURES = ROOT / "tests/fixtures"
RELEASED = FIXTURES / "v1"


@pytest.fixture
def game(snake):
    """The result of a short game, which is in game.replay."""
    return snake.lines("sim", "--autopilot", "--size", "8x8", "--goal", 5,
                       "--record", "game.replay")[0]


def link(snake, *args):
    return snake.run("link", *args).stdout.removesuffix("\n")


def paste(terminal, text):
    terminal.wait_for("e")  # something is drawn, so pastes are marked as such
    terminal.tmux("set-buffer", str(text))
    terminal.tmux("paste-buffer", "-p")


def test_a_stored_game_is_exported_by_its_id_or_as_the_last(snake):
    assert "no game is stored" in snake.run("export", "last", "out", status=1).stderr
    snake.data.mkdir(parents=True, exist_ok=True)
    shutil.copy(RELEASED / "scores.db", snake.data)
    scores = {row["id"]: row for row in snake.lines("scores", "--json")}
    for word, row in [*scores.items(), ("LAST", scores[max(scores)])]:
        snake.run("export", word, "out")
        result = snake.lines("verify", "out")[0]
        assert (result["ticks"], result["score"]) == (row["ticks"], row["score"])
    assert "999" in snake.run("export", 999, "none", status=1).stderr
    assert "no/such" in snake.run("export", "last", "no/such/file", status=1).stderr
    assert not (snake.home / "none").exists()


def test_a_link_leads_to_the_server_given_or_set_and_is_bare_without_one(snake, game):
    bare = link(snake, "game.replay")
    snake.configure("server = http://set.example:8000/\n")
    assert link(snake, "game.replay") == f"http://set.example:8000/#{bare}"
    assert link(snake, bare, "--server", "https://a.example") == f"https://a.example/#{bare}"


def test_a_replay_link_does_for_the_file(snake, game):
    for more in ([], ["--challenge"], ["--server", "https://a.example/snake"]):
        assert snake.lines("verify", link(snake, "game.replay", *more)) == [game]
    assert "a replay, not a level" in snake.run(
        "level", "check", link(snake, "game.replay"), status=1).stderr
    assert "link" in snake.run("verify", link(snake, "game.replay")[:-9], status=1).stderr


def test_a_level_link_does_for_the_file(snake):
    path = RELEASED / "level.txt"
    shared = link(snake, path)
    assert snake.lines("level", "check", shared) == snake.lines("level", "check", path)
    play = ["sim", "--autopilot", "--max-ticks", 200, "--level"]
    assert snake.lines(*play, shared) == snake.lines(*play, path)
    assert "a level, not a replay" in snake.run("verify", shared, status=1).stderr
    assert "one snake" in snake.run("link", path, "--challenge", status=1).stderr


def test_a_challenge_opens_from_the_command_line(snake, game, terminal):
    terminal.start("replay", link(snake, "game.replay", "--challenge"))
    terminal.wait_for("Beat this")


def test_a_linked_level_opens_in_the_editor(snake, terminal):
    name = snake.lines("level", "check", RELEASED / "level.txt")[0]["name"]
    (snake.home / "shared").write_text(link(snake, RELEASED / "level.txt"))
    terminal.shell(f'{SNAKE} level edit "$(cat shared)"')
    terminal.wait_for(name)


def test_a_pasted_replay_opens_and_is_saved_as_a_file_and_a_gif(snake, game, terminal):
    terminal.start()
    paste(terminal, link(snake, "game.replay"))
    terminal.wait_for("share")
    terminal.press("l")
    terminal.choose("Replay file")
    terminal.wait_for_words("snake-classic-5.replay")
    assert snake.lines("verify", "snake-classic-5.replay") == [game]
    terminal.choose("Animated GIF")
    terminal.wait_for_words("snake-classic-5.gif")
    assert len(frames_of(snake.home / "snake-classic-5.gif")) >= game["ticks"]


def frames_of(path):
    with Image.open(path) as gif:
        return [(frame.convert("RGB"), frame.info["duration"])
                for frame in ImageSequence.Iterator(gif)]


def test_a_gif_moves_and_has_the_look(snake, game):
    snake.run("gif", "game.replay", "light.gif")
    snake.run("gif", link(snake, "game.replay"), "dark.gif", "--look", "dark")
    light, dark = frames_of(snake.home / "light.gif"), frames_of(snake.home / "dark.gif")
    assert len({frame.tobytes() for frame, _ in light}) >= game["ticks"]
    assert sum(ms for _, ms in light) >= game["time_ms"]

    def brightness(frames):
        return frames[0][0].convert("L").resize((1, 1), Image.BOX).getpixel((0, 0))
    assert brightness(dark) < 80 < brightness(light)


def test_a_gif_shows_the_player_s_own_snake(snake, game):
    def pink_pixels():
        snake.run("gif", "game.replay", "game.gif")
        picture = frames_of(snake.home / "game.gif")[-1][0].convert("RGB")
        return sum(max(abs(r - 0xF5), abs(g - 0x6F), abs(b - 0xB2)) < 24
                   for r, g, b in picture.getdata())
    plain = pink_pixels()
    snake.configure("snake_colour = pink\n")
    assert pink_pixels() > plain + 500


def test_a_long_game_is_sped_up_into_a_small_gif(snake):
    long = snake.lines("sim", "--autopilot", "--size", "12x12", "--record", "long.replay")[0]
    assert long["time_ms"] > 200_000
    snake.run("gif", "long.replay", "long.gif")
    assert (snake.home / "long.gif").stat().st_size <= 5_000_000
    assert 15_000 <= sum(ms for _, ms in frames_of(snake.home / "long.gif")) <= 20_000


def test_a_bad_replay_leaves_the_gif_that_was_there(snake):
    (snake.home / "bad.replay").write_text("no")
    (snake.home / "old.gif").write_text("old")
    assert "bad.replay" in snake.run("gif", "bad.replay", "old.gif", status=1).stderr
    assert (snake.home / "old.gif").read_text() == "old"


def test_the_first_challenge_link_still_opens(snake):
    shared = (FIXTURES / "v2/challenge.link").read_text().strip()
    assert snake.lines("verify", shared)[0]["hash"] == "5b93925be46425fe"


@pytest.mark.parametrize("saved", [lambda text: text,
                                   lambda text: "\ufeff" + text.replace("\n", " \r\n\r\n")])
def test_the_first_backup_is_imported_once(snake, terminal, saved):
    (snake.home / "mine.txt").write_text(saved((FIXTURES / "v2/backup.txt").read_text()))
    terminal.start()
    for outcome in ("Games added: 2. Levels added: 1. Settings changed: 2.", "3 games or levels"):
        paste(terminal, snake.home / "mine.txt")
        terminal.wait_for_words(outcome)
    rows = snake.lines("scores", "--json")
    assert [row["mode"] for row in rows] == ["classic", "rush"] and rows[1]["name"] == "Zoë"
    assert "look = dark" in snake.config.read_text()

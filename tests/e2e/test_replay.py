"""`--record`, `snake verify` and `snake replay`."""

import re

import pytest

from harness import wait_until

MODES = "classic tiles rush dots console stroll".split()
TWISTS = "wrap faster blocks portals flip wings poison statues dark bonus zen".split()
GAMES = ([f"--autopilot --mode {mode}" for mode in MODES]
         + [f"--autopilot --twist {twist}" for twist in TWISTS]
         + [f"--autopilot --level {number}" for number in range(1, 21)]
         + ["--autopilot --foods 9 --speed 33 --size 11x7 --twist " + ",".join(TWISTS),
            "--autopilot --size 4x4 --seed 4294967295", "--autopilot --daily=2030-01-02",
            "--moves=", "--moves ..........", "--seat easy --seat hard",
            "--seat human --seat medium --seat hard --moves UL",
            "--seat easy --seat easy --seat easy --seat easy --twist wrap"])


@pytest.fixture
def recording(snake):
    snake.run("sim", "--autopilot", "--max-ticks", 100, "--record", "game")
    return snake.home / "game"


@pytest.mark.parametrize("game", GAMES)
def test_verify_prints_the_result_of_the_recorded_game(snake, game):
    words = ["sim", "--max-ticks", 400, *game.split()]
    result = snake.run(*words).stdout
    assert snake.run(*words, "--record", "game").stdout == result
    assert snake.run("verify", "game").stdout == result
    assert "player: program" in (snake.home / "game").read_text()


def test_a_replay_holds_its_level(snake):
    level = snake.home / "mine.txt"
    level.write_text("goal: 3\n\n.>..#.\n.A..#.\n....A.\n......\n")
    result = snake.lines("sim", "--autopilot", "--level", level, "--record", "game")
    level.unlink()
    assert snake.lines("verify", "game") == result


def test_a_replay_survives_being_mailed(snake, recording):
    result = snake.lines("verify", recording)
    recording.write_bytes(b"\xef\xbb\xbf" + recording.read_bytes().replace(b"\n", b"  \r\n\r\n"))
    assert snake.lines("verify", recording) == result


def test_a_replay_is_found_in_the_mail_that_quotes_it(snake, recording):
    result = snake.lines("verify", recording)
    quoted = "".join(f"> {line}\n" for line in recording.read_text().splitlines())
    recording.write_text(f"Subject: a game\n\nAl wrote:\n{quoted}\nWell played!\n-- \nBo\n")
    assert snake.lines("verify", recording) == result


def test_a_replay_can_come_from_a_pipe(snake, recording):
    assert (snake.lines("verify", "/dev/stdin", stdin=recording.read_text())
            == snake.lines("verify", recording))


@pytest.mark.parametrize("command", ["verify", "replay"])
@pytest.mark.parametrize("spoil", [
    lambda text: "",
    lambda text: text[:len(text) // 2],
    lambda text: text.replace("seed: 1", "seed: 2"),
    lambda text: re.sub(r"(score\W+)\d+", r"\g<1>999", text),
    lambda text: text.replace("1", "99", 1),
], ids=["empty", "cut short", "another seed", "a better score", "a newer version"])
def test_a_bad_replay_is_refused(snake, recording, command, spoil):
    recording.write_text(spoil(recording.read_text()))
    done = snake.run(command, "game", status=1)
    assert done.stdout == "" and re.fullmatch(r"snake: game: .+\n", done.stderr)


@pytest.mark.parametrize("path, reason", [
    ("missing", "No such file"), (".", "directory"), ("/dev/zero", "too large")])
def test_what_is_not_a_file_is_refused(snake, path, reason):
    assert reason in snake.run("verify", path, status=1).stderr


def test_a_recording_that_cannot_be_saved_is_a_failure(snake):
    done = snake.run("sim", "--moves", "U", "--record", "no/such/folder", status=1)
    assert "no/such/folder" in done.stderr


def test_a_failed_game_leaves_an_older_recording_alone(snake, recording):
    before = recording.read_text()
    snake.run("sim", "--bot", "exit", "--record", recording, status=1)
    assert recording.read_text() == before


def test_a_replay_is_shown_to_its_end(snake, terminal):
    snake.run("sim", "--speed", 10, "--moves", "." * 10, "--record", "game")
    terminal.start("replay", "game")
    terminal.wait_for("0:00.10 of 0:00.10")
    terminal.press("q")
    assert terminal.wait_for_exit() == 0


def test_a_game_on_screen_is_the_same_as_in_sim(snake, terminal):
    words = ["--mode", "dots", "--speed", 10, "--seed", 9, "--foods", 64]
    terminal.start(*words, "--record", "game")
    wait_until((snake.home / "game").exists, terminal.screen)
    assert snake.lines("verify", "game") == snake.lines("sim", *words, "--moves", "." * 99)
    assert "player: human" in (snake.home / "game").read_text()

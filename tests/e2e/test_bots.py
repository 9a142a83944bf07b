"""Bots in `snake sim` and on screen, well and badly behaved."""

import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from harness import ROOT, SNAKE, wait_until

PYTHON_BOT = f"'{sys.executable}' '{ROOT}/examples/bot.py'"
PATIENT = ["--bot-timeout", 60000]  # so that a loaded machine makes no answer late
# Starts a child, and an orphan in a session of its own, as a daemon does.
FORKS = "(setsid sleep 600 & echo $! > new); sleep 600 & echo $! $$ >> new; mv new pids;"


def answering(word):
    return f"while read -r line; do echo {word}; done"


def headings(lines):
    return [state["snakes"][0]["heading"] for state in lines[1:-1]]


def wait_for_the_end_of(pids):
    def is_running(pid):
        try:
            return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
        except OSError:
            return False

    wait_until(lambda: not any(map(is_running, pids.read_text().split())), "the bot to end")


@pytest.fixture(scope="module")
def c_bot(tmp_path_factory):
    program = tmp_path_factory.mktemp("bot") / "bot"
    subprocess.run(["cc", "-Wall", "-Werror", "-o", program, ROOT / "examples/bot.c"], check=True)
    return str(program)


@pytest.mark.parametrize("game", ["", "--level pillars", "--twist blocks --foods 3"])
def test_the_examples_score(snake, c_bot, game):
    for bot in (PYTHON_BOT, c_bot):
        done = snake.run("sim", "--bot", bot, "--max-ticks", 400, *PATIENT, *game.split())
        assert json.loads(done.stdout)["score"] >= 5 and done.stderr == ""


def test_the_examples_play_each_other(snake, c_bot):
    [result] = snake.lines("sim", "--seat", f"bot:{PYTHON_BOT}", "--seat", f"BOT:{c_bot}", *PATIENT)
    assert result["status"] == "over" and all(entry["score"] > 0 for entry in result["snakes"])


def test_the_manuals_first_bot_scores(snake):
    source = re.search(r"```python\n(.*?)```", (ROOT / "docs/bots.md").read_text(), re.S)[1]
    (snake.home / "mybot.py").write_text(source)
    results = snake.lines("sim", "--bot", f"'{sys.executable}' mybot.py", "--games", 4, *PATIENT)
    assert sum(result["score"] for result in results) > 0


def test_a_bot_gets_the_trace_with_its_seat_and_then_the_end_of_its_input(snake):
    bot = f"tee seen | {answering('up')}; echo closed >> seen"
    *states, _ = snake.lines("sim", "--trace", "--seat", "hard", "--seat", f"bot:{bot}", *PATIENT)
    *seen, last = (snake.home / "seen").read_text().splitlines()
    assert [json.loads(line) for line in seen] == [{**state, "you": 1} for state in states[:-1]]
    assert last == "closed"


@pytest.mark.parametrize("game", [["--bot"], ["--max-ticks", 3, "--bot"],
                                  ["--seat", "hard", "--seat", "easy", "--seat"]])
def test_a_bot_that_asks_for_it_gets_the_last_state(snake, game):
    bot = "bot:" * ("--seat" in game) + "tee heard | " + answering("up")
    *states, final, _ = snake.lines("sim", "--trace", "--bot-last-state", *PATIENT, *game, bot)
    *asked, last = map(json.loads, (snake.home / "heard").read_text().splitlines())
    assert last == {**final, "you": len(final["snakes"]) - 1, "last": True}
    assert asked and not any("last" in state for state in asked)


def test_the_last_state_may_be_larger_than_a_pipe(snake):
    rows = ["#" * 256] * 100 + ["#" + "." * 5 + ">" + "." * 248 + "#"] + ["#" * 256] * 100
    (snake.home / "big.txt").write_text("\n".join(rows) + "\n")
    snake.run("sim", "--level", "big.txt", "--twist", "dark", "--bot-last-state", *PATIENT,
              "--bot", "echo up; cat > heard")
    last = json.loads((snake.home / "heard").read_text().splitlines()[-1])
    assert last["status"] == "dead" and len(last["walls"]) == 200 * 256 + 2


def test_a_bot_gets_the_last_state_on_screen(snake, terminal):
    heard = snake.home / "heard"
    terminal.start("--size", "6x6", "--speed", 50, "--bot-last-state",
                   "--bot", f"tee {heard} | {answering('up')}")
    wait_until(lambda: heard.exists() and heard.read_text().endswith('"last":true}\n'))
    assert json.loads(heard.read_text().splitlines()[-1])["status"] == "dead"


def test_answers_in_any_spelling(snake):
    bot = r"printf '\357\273\277UP\r\n l \nDown\n\tR\n'; cat > /dev/null"
    done = snake.run("sim", "--trace", "--max-ticks", 4, "--bot", f"exec 3>&1; {bot}", *PATIENT)
    assert headings([json.loads(line) for line in done.stdout.splitlines()]) == [
        "up", "left", "down", "right"]
    assert done.stderr == ""


@pytest.mark.parametrize("answer", ["upward", "''", "'up down'", "'\x1b[2J'", "u" + "p" * 9000])
def test_an_unreadable_answer_means_straight_on_and_one_warning(snake, answer):
    done = snake.run("sim", "--bot", answering(answer), "--games", 3, *PATIENT)
    assert done.stdout == snake.run("sim", "--moves", "." * 10, "--games", 3).stdout
    assert done.stderr.count("\n") == 1 and "use up, down" in done.stderr
    assert "\x1b" not in done.stderr


def test_a_late_answer_is_never_taken_for_a_later_tick(snake):
    # It answers the second state only once the third has come.
    bot = "read -r _; echo right; read -r _; read -r _; echo up; echo down; read -r _"
    done = snake.run("sim", "--trace", "--max-ticks", 3, "--bot-timeout", 2000, "--bot", bot)
    assert headings([json.loads(line) for line in done.stdout.splitlines()]) == [
        "right", "right", "down"]
    assert done.stderr.count("\n") == 1 and "tick 1" in done.stderr


def test_the_first_answer_has_longer(snake):
    done = snake.run("sim", "--max-ticks", 1, "--bot-timeout", 1, "--bot", "read -r _; read -r _")
    assert "within 2001 ms" in done.stderr


@pytest.mark.parametrize("bot", [
    "trap '' TERM; sleep 600", "yes", "yes right", "cat /dev/zero", "exec <&-; yes right",
    "kill -s STOP 0"])
def test_an_unruly_bot_neither_hangs_the_game_nor_outlives_it(snake, bot):
    [result] = snake.lines("sim", "--bot-timeout", 5, "--bot", f"{FORKS} echo right; {bot}")
    assert (result["status"], result["ticks"]) == ("dead", 10)
    wait_for_the_end_of(snake.home / "pids")


def test_a_bot_that_never_reads_cannot_block_a_long_game(snake):
    done = snake.run("sim", "--twist", "zen", "--max-ticks", 20000, "--bot", "yes right", *PATIENT)
    assert json.loads(done.stdout)["ticks"] == 20000 and "not reading" in done.stderr


def test_a_silent_bot_is_not_waited_for_for_ever(snake):
    # With the full wait on each tick, this would take a quarter of an hour.
    [result] = snake.lines("sim", "--twist", "zen", "--max-ticks", 4000, "--bot-timeout", 250,
                           "--bot", "while read -r _; do :; done")
    assert result["ticks"] == 4000


def test_a_state_larger_than_a_pipe_arrives_whole(snake):
    rows = ["#" * 256] * 255 + ["#>" + "." * 253 + "#"]
    (snake.home / "big.txt").write_text("\n".join(rows))
    bot = f"'{sys.executable}' -c 'import json; print(len(json.loads(input())[\"walls\"]))'"
    done = snake.run("sim", "--level", "big.txt", "--max-ticks", 1, "--bot", bot, *PATIENT)
    assert f"answered '{255 * 256 + 2}'" in done.stderr


@pytest.mark.parametrize("bot, reason", [
    ("exit 3", "status 3"),
    ("echo up", "status 0"),
    ("kill -s KILL $$", "signal 9"),
    ("no-such-program", "status 127"),
])
def test_a_bot_that_exits_ends_the_command(snake, bot, reason):
    done = snake.run("sim", "--bot", f"{FORKS} {bot}", *PATIENT, status=1)
    assert done.stdout == "" and reason in done.stderr.splitlines()[-1]
    wait_for_the_end_of(snake.home / "pids")


def test_a_bot_that_closes_its_output_ends_the_command(snake):
    done = snake.run("sim", "--bot", "exec >&-; sleep 600", *PATIENT, status=1)
    assert "closed its output" in done.stderr


def test_a_failure_keeps_the_results_before_it(snake):
    bot = r"""read -r line; case $line in *'"food":%s'*) exit 1; esac; echo up; read -r _"""
    states = snake.lines("sim", "--trace", "--moves", "", "--games", 6)[::2]
    foods = [json.dumps(state["food"], separators=(",", ":")) for state in states]
    results = snake.lines("sim", "--games", 1000, "--max-ticks", 1, "--bot", bot % foods[5],
                          *PATIENT, status=1)
    assert [result["seed"] for result in results] == list(range(1, foods.index(foods[5]) + 1))


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL])
def test_a_signal_leaves_no_process_behind(snake, stop):
    words = ["sim", "--bot-timeout", "60000", "--bot", f"trap '' HUP INT TERM; {FORKS} sleep 600"]
    with subprocess.Popen([SNAKE, *words], cwd=snake.home, env=snake.env,
                          preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as sim:
        wait_until((snake.home / "pids").exists, "the bot to start")
        sim.send_signal(stop)
        assert sim.wait(timeout=30) == -stop
    wait_for_the_end_of(snake.home / "pids")


def test_a_bot_steers_on_screen_and_is_scored_as_a_program(snake, terminal):
    # Whenever its first answer is on time, it turns up, into the nearest wall.
    terminal.start("--size", "256x6", "--speed", 100, "--record", "game", "--bot",
                   f"echo scribble >&2; {FORKS} {answering('up')}")
    assert "scribble" not in terminal.wait_for("Game over")
    wait_for_the_end_of(snake.home / "pids")
    terminal.press("C-c")
    terminal.wait_for_exit()
    assert "scribble" not in terminal.screen()
    [result] = snake.lines("verify", "game")
    assert result["cause"] == "wall" and result["ticks"] < 128  # which straight on would take
    assert [score["player"] for score in snake.lines("scores", "--json")] == ["program"]


@pytest.mark.parametrize("bot", ["sleep 600", "cat /dev/zero", "yes >&2"])
def test_an_unruly_bot_cannot_hold_up_a_round_on_screen(snake, terminal, bot):
    terminal.start("--speed", 20, "--seat", "hard", "--seat", f"bot:{FORKS} {bot}")
    terminal.wait_for("wins the round")
    wait_for_the_end_of(snake.home / "pids")


def test_a_bot_that_crashes_on_screen_is_quoted(terminal):
    terminal.start("--twist", "wrap", "--bot",
                   "until test -e go; do sleep 0.02; done; echo it broke >&2; exit 3")
    (terminal.snake.home / "go").touch()
    assert terminal.wait_for_exit() == 1
    assert re.search("status 3.*it broke", terminal.tmux("capture-pane", "-p", "-J"))


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_a_signal_leaves_no_process_behind_on_screen(snake, terminal, stop):
    terminal.start("--twist", "wrap", "--bot", f"{FORKS} sleep 600")
    wait_until((snake.home / "pids").exists, "the bot to start")
    os.kill(terminal.pid(), stop)
    wait_for_the_end_of(snake.home / "pids")

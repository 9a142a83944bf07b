"""The real terminal game, with everything going wrong around its files."""

import os
import random
import re
import shutil
import signal
import sqlite3
import subprocess
import time
from contextlib import closing, contextmanager

import pytest

from harness import AS_A_USER, ROOT, SNAKE, wait_until
from terminal import Terminal

# It starts by itself, and meets the wall two ticks later.
SHORT_GAME = ["--mode", "rush", "--size", "4x4", "--speed", "10"]


@pytest.fixture
def database(snake):
    return snake.data / "scores.db"


def save_a_game(terminal, seed):
    terminal.start(*SHORT_GAME, "--seed", seed)
    terminal.wait_for("Saved")
    terminal.stop()


def wait_for_scores(snake, count):
    command = [SNAKE, "scores", "--json"]
    wait_until(lambda: count == len(
        subprocess.run(command, env=snake.env, capture_output=True).stdout.splitlines()))


def stored_seeds(database):
    """A game without a replay counts as 0."""
    with closing(sqlite3.connect(database)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        rows = db.execute(
            "SELECT coalesce(text, 'seed: 0') FROM scores LEFT JOIN replays USING (id)")
        return sorted(int(re.search(r"seed: (\d+)", text)[1]) for text, in rows)


@contextmanager
def locked(database):
    with closing(sqlite3.connect(database, timeout=60)) as db:
        db.execute("BEGIN EXCLUSIVE")
        yield


def test_starting_and_looking_create_nothing(snake, terminal):
    terminal.start()
    terminal.choose("More")
    terminal.choose("Scores")
    terminal.wait_for_no("Modes")
    terminal.stop()
    assert snake.lines("scores", "--json") == []
    assert not (snake.home / ".local").exists() and not (snake.home / ".config").exists()


def kill_while_saving(snake, terminal, tty, seed, delay):
    """Kills a game `delay` after it first touches its folder. Returns whether it said "Saved"."""
    def traces():
        return [path.stat().st_mtime_ns for path in (snake.data, snake.data / "scores.db")
                if path.exists()]

    before, deadline = traces(), time.monotonic() + 60
    with subprocess.Popen([SNAKE, *SHORT_GAME, f"--seed={seed}"], stdin=tty, stdout=tty,
                          env={**snake.env, "TERM": "tmux-256color"}) as game:
        while traces() == before and time.monotonic() < deadline:
            time.sleep(0.0001)
        time.sleep(delay)
        game.kill()
    assert game.returncode == -signal.SIGKILL and traces() != before
    # Once tmux has seen this title, it has seen all that the game drew.
    tty.write(f"\x18\x1b]2;{seed}\x07".encode())
    wait_until(lambda: terminal.query("pane_title") == str(seed))
    shown = "Saved" in terminal.screen()
    tty.write(b"\x1b[2J")
    return shown


def test_200_kills_while_saving_lose_no_score_that_was_shown_as_saved(snake, terminal, database):
    terminal.shell("exec sleep 3600")
    wait_until(lambda: terminal.query("pane_current_command") == "sleep")
    chance, span, shown = random.Random(1), 0.01, []
    with open(os.open(terminal.query("pane_tty"), os.O_RDWR | os.O_NOCTTY), "wb", 0) as tty:
        for first in range(0, 200, 20):
            for seed in range(first, first + 20):
                saved = kill_while_saving(snake, terminal, tty, seed, chance.uniform(0, span))
                shown += [seed] * saved
                # Settles where one kill in three comes too late, however fast the disk is.
                span = min(span * (0.81 if saved else 1.11), 2)
            listed = snake.lines("scores", "--json")
            seeds = stored_seeds(database)
            assert len(listed) == len(set(seeds))
            assert {seed for seed in shown if seed >= first} <= set(seeds)
            assert not list(snake.data.glob("*damaged*"))
            # So that some kills come while the database is being made.
            shutil.rmtree(snake.data)
    assert 20 < len(shown) < 180


@pytest.mark.parametrize("content", [b"", b"damaged" * 100], ids=["new", "damaged"])
def test_two_copies_that_finish_at_once_both_keep_their_scores(snake, terminal, database, content):
    snake.data.mkdir(parents=True)
    database.touch()
    with closing(Terminal(snake)) as other:
        with locked(database):
            for seed, each in enumerate((terminal, other)):
                each.start(*SHORT_GAME, "--seed", seed)
                each.wait_for("Saving")
            # From another process, because closing any descriptor here would drop the lock.
            subprocess.run(["tee", database], input=content, stdout=subprocess.DEVNULL, check=True)
        wait_for_scores(snake, 2)
    assert stored_seeds(database) == [0, 1]
    assert [path.read_bytes() for path in snake.data.glob("*.damaged")] == [content] * bool(content)


def test_two_copies_that_each_suspend_a_game_lose_neither(snake, terminal, twists_met):
    with closing(Terminal(snake)) as other:
        for seed, each in enumerate((terminal, other)):
            each.start("--mode", "dots", "--twist", "wrap", "--seed", seed)
            screens = set()
            wait_until(lambda: screens.add(each.screen()) or len(screens) > 4, "the snake to move")
        terminal.stop()
        other.stop()
    assert sorted(re.search(r"^seed: (\d+)", text, re.M)[1] for text in snake.kept_games()) == [
        "0", "1"]
    terminal.start()
    terminal.wait_for("2 waiting")


@pytest.mark.parametrize("prefix, folder_mode", [
    ("prlimit --fsize=0", 0o700), (AS_A_USER, 0o500), ("env -u HOME", 0o700),
], ids=["full disk", "read-only folder", "no home"])
def test_with_nowhere_to_save_it_plays_and_says_so_once(snake, terminal, database, prefix,
                                                        folder_mode):
    save_a_game(terminal, 1)
    snake.data.chmod(folder_mode)
    terminal.start(*SHORT_GAME, env=prefix)
    terminal.wait_for_words("Cannot save")
    terminal.press_until("Down", lambda: "annot save" not in terminal.words())
    terminal.press("Escape")
    terminal.choose("Play")
    terminal.wait_for_no("Modes")
    terminal.press("Up")
    terminal.wait_for("Not saved")
    assert "annot save" not in terminal.words()
    terminal.stop()
    snake.data.chmod(0o700)
    assert stored_seeds(database) == [1]


@pytest.mark.parametrize("damage, news, seeds", [
    (lambda sound: b"not a database" * 99, "0 games were rescued", [2]),
    (lambda sound: sound[:5000], "0 games were rescued", [2]),
    (lambda sound: sound[:4096] + b"\xff" * 4096 + sound[8192:], "1 game was rescued", [1, 2]),
    # This is unseen until a game is saved.
    (lambda sound: sound[:8192] + b"\xff" * 4096 + sound[12288:], "1 has no replay", [0, 2]),
], ids=["garbage", "cut short", "scores", "replays"])
def test_a_damaged_database_is_set_aside_and_the_player_told(snake, terminal, database, damage,
                                                             news, seeds):
    save_a_game(terminal, 1)
    damaged = damage(database.read_bytes())
    database.write_bytes(damaged)
    (snake.data / "scores.db.damaged").write_bytes(b"from last time")
    terminal.start(*SHORT_GAME, "--seed", 2)
    assert "set aside" in terminal.wait_for_words(news)
    terminal.wait_for("Play again")
    terminal.stop()
    assert stored_seeds(database) == seeds
    assert sorted(path.read_bytes() for path in snake.data.glob("*.damaged")) == sorted(
        [damaged, b"from last time"])


def test_a_newer_database_is_left_untouched(snake, terminal, database):
    save_a_game(terminal, 1)
    with closing(sqlite3.connect(database)) as db:
        db.executescript("PRAGMA user_version = 99; PRAGMA writable_schema = ON;"
                         "UPDATE sqlite_master SET sql = sql || ' WITH NEW WORDS'")
    before = database.read_bytes()
    terminal.start(*SHORT_GAME)
    terminal.wait_for_words("newer version")
    terminal.wait_for("Play again")
    terminal.stop()
    assert "newer version" in snake.run("scores", status=1).stderr
    assert list(snake.data.glob("scores*")) == [database] and database.read_bytes() == before
    assert len(snake.kept_games()) == 1


def test_a_locked_database_delays_no_tick_and_is_waited_for(snake, terminal, database):
    save_a_game(terminal, 1)
    with locked(database):
        terminal.start("--mode", "rush", "--speed", 10, "--seed", 2)
        # After a stall the game would pause, and never reach the wall.
        terminal.wait_for("Saving")
        os.kill(terminal.pid(), signal.SIGTERM)
        wait_until(lambda: terminal.query("alternate_on") == "0")
    terminal.wait_for_exit()
    assert stored_seeds(database) == [1, 2]


def test_a_lock_that_outlasts_the_game_leaves_it_to_be_stored_next_time(snake, terminal, database):
    save_a_game(terminal, 1)
    with locked(database):
        terminal.start(*SHORT_GAME, "--seed", 2)
        terminal.wait_for("Saving")
        terminal.stop()
    assert "locked" in terminal.words() and stored_seeds(database) == [1]
    terminal.start()
    wait_until(lambda: not snake.kept_games())
    assert stored_seeds(database) == [1, 2]


def test_the_first_release_s_scores_and_suspended_game_still_open(snake, terminal):
    snake.data.mkdir(parents=True)
    for name in ("scores.db", "suspended.replay"):
        shutil.copy(ROOT / "tests/fixtures/v1" / name, snake.data)
    assert [(line["name"], line["mode"], line["score"], line["status"])
            for line in snake.lines("scores", "--json")] == [
        ("Zoë", "classic", 13, "won"), ("Zoë", "rush", 0, "dead")]
    terminal.start()
    terminal.wait_for("Continue")
    terminal.choose("Continue")
    terminal.wait_for("Game Over")
    terminal.wait_for("Saved")
    assert len(snake.lines("scores", "--json")) == 3
    wait_until(lambda: not (snake.data / "suspended.replay").exists())

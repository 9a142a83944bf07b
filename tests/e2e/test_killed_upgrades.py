"""What the first release stored, with its upgrade killed at each write in turn."""

import itertools
import shlex
import shutil
import signal
import sqlite3
import subprocess
from contextlib import closing

import pytest

from harness import ROOT, SNAKE, wait_until
from leaderboard import Server
from terminal import Terminal

RELEASED = ROOT / "tests/fixtures/v1"
WRITES = ["pwrite64", "fdatasync", "unlink"]


def killer(call, count):
    """The start of a command that is killed when it has made a system call so many times."""
    return ["strace", "-f", "-o", "/dev/null", f"--trace={call}",
            f"--inject={call}:signal=KILL:when={count}"]


def dies_at(snake, call, count, *args):
    done = subprocess.run([*killer(call, count), SNAKE, *map(str, args)], env=snake.env,
                          capture_output=True)
    return done.returncode == -signal.SIGKILL


def kills(snake, call, database, *args):
    """Yields after each kill, which starts from the released file."""
    for count in itertools.count(1):
        shutil.rmtree(database.parent, ignore_errors=True)
        database.parent.mkdir(parents=True)
        shutil.copyfile(RELEASED / database.name, database)
        if not dies_at(snake, call, count, *args):
            assert count > 1, f"the upgrade never calls {call}"
            return
        yield


def contents(database):
    with closing(sqlite3.connect(database)) as db:
        return [*db.execute("PRAGMA user_version"), *db.execute("PRAGMA integrity_check"),
                *db.iterdump()]


@pytest.mark.parametrize("call", WRITES)
def test_scores(snake, call):
    database = snake.data / "scores.db"
    outcomes = [(snake.lines("scores", "--json"), contents(database))
                for _ in kills(snake, call, database, "scores")]
    # The last run was left alone.
    whole = (snake.lines("scores", "--json"), contents(database))
    assert len(whole[0]) == 2 and all(outcome == whole for outcome in outcomes)


@pytest.mark.parametrize("call", WRITES)
def test_the_leaderboard(snake, call):
    database = snake.home / "data/leaderboard.db"

    def served():
        with Server(snake) as server:
            return server.scores("size=4x4"), server.ask("/api/tables").body

    # Its port is taken, so that it stops by itself once it has opened the database.
    with Server(snake, data=None) as other:
        outcomes = [served() for _ in kills(snake, call, database, "serve", "--data",
                                            database.parent, "--port", other.address[1])]
    whole = served()
    assert whole[0] and all(outcome == whole for outcome in outcomes)


# Going on with it writes it again in today's format, and its end is then stored as a score.
@pytest.mark.parametrize("call, count", [("fsync", 1), ("rename", 1), ("fsync", 2), ("unlink", 1)])
def test_a_suspended_game(snake, terminal, call, count):
    snake.data.mkdir(parents=True)
    suspended = snake.data / "suspended.replay"
    shutil.copyfile(RELEASED / suspended.name, suspended)
    terminal.start(env=shlex.join(killer(call, count)))
    terminal.wait_for("> Continue")
    terminal.press("Enter")
    terminal.wait_for("shell$")
    with closing(Terminal(snake)) as again:
        again.start()
        wait_until(lambda: not suspended.exists() or "> Continue" in again.screen(), again.screen)
        if suspended.exists():
            again.press("Enter")
        wait_until(lambda: not suspended.exists(), again.screen)
    # It goes straight on, into the wall.
    assert [(score["mode"], score["ticks"]) for score in snake.lines("scores", "--json")] == [
        ("dots", 25)]

"""The score database as the real programs find it: old, read-only, damaged, in another zone."""

import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

from harness import AS_A_USER, ROOT, SNAKE

FIRST_RELEASE_LISTING = """\
{"id":1,"rank":1,"name":"Zoë","score":13,"length":16,"ticks":44,"duration_ms":440,"status":"won\
","cause":null,"mode":"classic","level":null,"daily":null,"player":"program","table":"mode=clas\
sic&size=4x4&speed=10&foods=1&twist=none&player=program","played_at":"2026-12-25T03:50:00Z"}
{"id":2,"rank":1,"name":"Zoë","score":0,"length":5,"ticks":26,"duration_ms":260,"status":"dead"\
,"cause":"wall","mode":"rush","level":null,"daily":null,"player":"human","table":"mode=rush&siz\
e=30x30&speed=10&foods=1&twist=faster&player=human","played_at":"2026-12-25T03:50:00Z"}
"""


@pytest.fixture
def database(snake):
    """The first release's: two games, at 03:50 UTC on 25 December 2026."""
    snake.data.mkdir(parents=True)
    return shutil.copyfile(ROOT / "tests/fixtures/v1/scores.db", snake.data / "scores.db")


def open_recent_games(terminal, env=""):
    terminal.start(env=env)
    terminal.choose("More")
    terminal.choose("Scores")
    terminal.wait_for("Best")
    terminal.choose("Recent games")
    return terminal.wait_for("2026-12-2")


def test_the_listing_is_the_first_release_s_before_and_after_migration(snake, database):
    for _ in range(2):
        assert snake.run("scores", "--json").stdout == FIRST_RELEASE_LISTING


@pytest.mark.parametrize("prefix, file_mode, folder_mode", [
    (AS_A_USER, 0o400, 0o700), (AS_A_USER, 0o600, 0o500), ("prlimit --fsize=0", 0o600, 0o700),
], ids=["read-only file", "read-only folder", "full disk"])
def test_a_database_that_cannot_be_migrated_is_still_read(snake, terminal, database, prefix,
                                                          file_mode, folder_mode):
    before = database.read_bytes()
    database.chmod(file_mode)
    snake.data.chmod(folder_mode)
    listed = subprocess.run([*prefix.split(), SNAKE, "scores", "--json"], env=snake.env,
                            capture_output=True, text=True, timeout=120)
    assert (listed.stdout, listed.stderr) == (FIRST_RELEASE_LISTING, "")
    assert "rush" in open_recent_games(terminal, prefix).lower()
    terminal.press("Enter")
    terminal.choose("Watch")
    terminal.wait_for("Replay")
    snake.data.chmod(0o700)
    assert database.read_bytes() == before


@pytest.mark.parametrize("zone, day", [("America/Los_Angeles", "24"), ("Europe/Paris", "25")])
def test_a_game_is_dated_in_the_player_s_zone(snake, terminal, database, zone, day):
    snake.env["TZ"] = zone
    assert f"2026-12-{day}" in snake.run("scores").stdout
    assert f"2026-12-{day}" in open_recent_games(terminal, f"TZ={zone}")


def test_one_bad_page_of_replays_costs_no_score(snake, terminal, database):
    with closing(sqlite3.connect(database)) as db:
        row = db.execute("SELECT * FROM scores WHERE id = 2").fetchone()
        [text] = db.execute("SELECT text FROM replays WHERE id = 2").fetchone()
        for number in range(3, 1001):
            db.execute(f"INSERT INTO scores VALUES (?{',?' * 19})", (number, *row[1:]))
            db.execute("INSERT INTO replays VALUES (?, ?)", (number, text + f"\n-- {number} --"))
        db.commit()
        [page_size] = db.execute("PRAGMA page_size").fetchone()
    damaged = bytearray(database.read_bytes())
    page = damaged.rindex(b"-- 1000 --") // page_size * page_size
    damaged[page:page + 8] = bytes(8)
    database.write_bytes(damaged)

    terminal.start("--mode", "rush", "--size", "4x4", "--speed", 10)
    assert "have no replay" in terminal.wait_for_words("1000 games were rescued")
    terminal.wait_for("Play again")
    terminal.stop()
    assert len(snake.lines("scores", "--json")) == 1001
    with closing(sqlite3.connect(database)) as db:
        assert db.execute("SELECT count(*) FROM replays").fetchone()[0] > 980
    assert len(list(snake.data.glob("*.damaged"))) == 1

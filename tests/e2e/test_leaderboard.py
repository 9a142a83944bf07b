"""What keeps the leaderboard worth topping: bests, held names, and no copies."""

import json
import shutil

import pytest

from harness import ROOT
from leaderboard import Server, as_the_first_release_left_it, record, refused

ANN, BOB = "a" * 24, "b" * 24
CLASSIC = "mode=classic&size=20x16&speed=125&foods=1&twist=none&player=human"
SMALL = "size=5x5&foods=9"


@pytest.fixture
def server(snake):
    with Server(snake) as running:
        yield running


def small_game(snake, seed):
    return record(snake, "--size", "5x5", "--foods", 9, "--seed", seed, moves="ULLL")


def laps(snake, count, *options, ending=""):
    """Four turns a lap, round a square that no short snake crashes in, and then into a wall."""
    return record(snake, *options, moves="U.L.D.R." * count + ending + "." * 300)


def names(entries):
    return [entry["name"] for entry in entries]


def test_best_lists_each_name_once_and_finds_a_name_wherever_it_is(snake, server):
    for seed in range(12):
        server.submit(small_game(snake, seed), ["Ann", "Ann", "Bob", "Zoë & co"][seed % 4])
    every = server.scores(f"{SMALL}&limit=99")
    assert len(every) == 12 and every == server.scores(f"{SMALL}&limit=99&best=0")
    firsts = [entry for i, entry in enumerate(every) if entry["name"] not in names(every[:i])]
    expected = [{**entry, "rank": rank, "duration_ms": 125 * entry["ticks"]}
                for rank, entry in enumerate(firsts, 1)]
    assert server.scores(f"{SMALL}&best=1") == expected
    assert server.scores(f"{SMALL}&best=1&offset=1&limit=1") == expected[1:2]
    answer = server.ask(f"/api/scores?{SMALL}&best=1&offset=9&name=Zo%C3%AB%20%26%20co").body
    assert answer == {"scores": [], "named": expected[names(expected).index("Zoë & co")]}
    assert "named" not in server.ask(f"/api/scores?{SMALL}&best=1&name=Eve").body
    assert refused(server.ask("/api/scores?best=maybe"), 400, "best")

    worst = record(snake, "--size", "5x5", "--foods", 9, "--seed", 99, moves="...")
    assert server.submit(worst, expected[0]["name"], query="?best=1").body["rank"] == 1


def test_every_table_with_entries_is_listed_by_a_key_that_finds_it(snake, server):
    (snake.home / "own.txt").write_text("name: <Mine>\n\n>..#.\n.....\n.....\n.....\n")
    ids = [server.submit(record(snake, *options.split()), secret=ANN).body["id"] for options in (
        "--mode rush", "--level own.txt", "--level 3", "--level 12", "--goal 3 --autopilot",
        "--daily=2026-01-02 --autopilot", "--twist dark,keys --speed 50", "--size 4x4")]
    assert server.remove(ids.pop(), ANN).status == 200
    tables = server.ask("/api/tables").body["tables"]
    assert [server.scores(table["table"] + "&best=1")[0]["id"] for table in tables] == ids[::-1]
    assert (tables[-2]["level"], tables[-2]["names"]) == ("<Mine>", 1)
    assert server.ask("/api/tables?offset=2&limit=3").body["tables"] == tables[2:5]


def test_a_copy_with_another_ending_speed_or_goal_is_refused(snake, server):
    assert server.submit(laps(snake, 10)).status == 201
    for copy in (laps(snake, 10, ending="U"), laps(snake, 11, "--speed", 50),
                 laps(snake, 10, "--goal", 25)):
        assert refused(server.submit(copy, "Bob"), 409, "begins turn for turn")
        assert server.submit(copy).status == 201
    assert server.submit(laps(snake, 10, "--seed", 2), "Bob").status == 201
    assert server.submit(laps(snake, 9, ending="U.L.D"), "Bob").status == 201


@pytest.mark.parametrize("options, table", [("--daily=2026-01-02", "daily=2026-01-02"),
                                            ("--level=1", "level=1")])
def test_short_games_with_a_common_seed_are_all_listed_though_they_match(snake, server, options,
                                                                         table):
    game = record(snake, options, moves="U" + "." * 300)
    answers = [server.submit(game, name, secret=name * 8) for name in ("Ann", "Bob", "Eve")]
    assert [(answer.status, answer.body["rank"]) for answer in answers] == [
        (201, 1), (201, 2), (201, 3)]
    assert server.remove(1, "Ann" * 8).status == 200
    assert server.submit(game, "Bob", secret="Bob" * 8).status == 200
    assert names(server.scores(table)) == ["Bob", "Eve"]


def test_the_first_sender_holds_a_name_and_only_a_hash_is_stored(snake, server):
    games = [small_game(snake, seed) for seed in range(3)]
    assert server.submit(games[0], secret=ANN).status == 201
    for more in ({}, {"secret": BOB}, {"secret": None}):
        assert refused(server.submit(games[1], **more), 403, "holds the name Ann")
    assert server.submit(games[1], secret=ANN).status == 201
    for secret in ("short", "x" * 129, 7):
        assert refused(server.submit(games[2], "Eve", secret=secret), 400, "16 to 128")
    for path in [*server.data.iterdir(), server.log]:
        assert ANN.encode() not in path.read_bytes()

    assert "nobody holds" in snake.run("serve", "--data", "data", "--open", "Eve", status=1).stderr
    snake.run("serve", "--data", "data", "--open", "Ann")
    assert server.submit(games[2], secret=BOB).status == 201


def test_only_its_sender_removes_an_entry_and_the_next_best_takes_its_place(snake, server):
    for seed in range(2):
        server.submit(small_game(snake, seed), secret=ANN)
    open_id = server.submit(small_game(snake, 2), "Old").body["id"]
    best, other = (entry["id"] for entry in server.scores(SMALL) if entry["name"] == "Ann")
    assert refused(server.remove(best, BOB), 403, "not sent with this secret")
    assert server.remove(open_id, ANN).status == 403
    assert server.ask(f"/api/scores/{best}/remove", json.dumps({})).status == 400
    assert server.ask(f"/api/scores/{best}/remove").headers["Allow"] == "POST"
    assert server.remove(best, ANN).body == {"removed": best}
    assert server.remove(best, ANN).status == 404
    assert {entry["id"] for entry in server.scores(f"{SMALL}&best=1")} == {other, open_id}
    server.remove(other, ANN)
    assert server.submit(small_game(snake, 3), secret=BOB).status == 201


def test_a_name_from_an_old_client_stays_open(snake, server):
    for seed, more in enumerate(({}, {"secret": ANN}, {"secret": BOB}, {})):
        assert server.submit(small_game(snake, seed), **more).status == 201
    assert [server.remove(id, ANN).status for id in (1, 2, 3)] == [403, 200, 403]


def test_a_name_must_show_and_must_not_pass_for_another(snake, server):
    real = ["Ann", "ann", "Zoë", "Jo Li", "👩\u200d🚀", "❤\ufe0f", "1\ufe0f\u20e3", "علی\u200cرضا"]
    for seed, name in enumerate(real):
        assert server.submit(small_game(snake, seed), name).status == 201, name
    game = small_game(snake, 99)
    for name in ("\xa0", "\u3000 ", "\u2800", "\u3164", "\u200b", "\u0301", "Ann\u200b",
                 "A\u200dnn", "\ufeffAnn", "Ann\ufe0f", "An\xadn", "Zoë\u200d", "Ann\U000e0041"):
        assert server.submit(game, name).status == 400, ascii(name)
    for name in ("Ann ", " Ann", "Ann\u2800", "Ａnn", "Zoe\u0308", "Jo\xa0Li", "Jo  Li", "❤"):
        assert refused(server.submit(game, name), 409, "looks just like"), ascii(name)


def test_a_daily_game_of_a_day_to_come_is_refused(snake, server):
    game = record(snake, "--daily=2999-01-01", moves="U" + "." * 3000)
    assert refused(server.submit(game), 422, "has not come")


def test_what_the_first_release_listed_gains_bests_and_guards_against_copies(snake):
    original, copy = laps(snake, 10), laps(snake, 10, ending="U")
    as_the_first_release_left_it(snake, CLASSIC, [
        ("Ann", original), ("Eve", copy), ("Ann\u200b", laps(snake, 1, "--seed", 2)),
        ("Ann ", laps(snake, 1, "--seed", 3))])
    with Server(snake) as server:
        before = server.scores()
        assert sorted(names(before)) == ["Ann", "Ann ", "Ann\u200b", "Eve"]
        bests = server.scores("best=1")
        assert len(bests) == 2 and all(e["duration_ms"] == 125 * e["ticks"] for e in bests)
        assert "Garden" in [table["level"] for table in server.ask("/api/tables").body["tables"]]
    with Server(snake) as server:
        assert server.scores() == before
        assert server.submit(copy, "Eve").status == 200
        assert server.submit(laps(snake, 12), "Eve").status == 409
        assert server.submit(laps(snake, 12), secret=ANN).status == 201
        assert server.submit(laps(snake, 1, "--seed", 4), "Ann ", secret=BOB).status == 201
    assert server.log.read_text().count("an older version") == 1


def test_a_database_of_version_3_still_opens(snake):
    (snake.home / "data").mkdir()
    shutil.copy(ROOT / "tests/fixtures/v2/leaderboard-3.db", snake.home / "data/leaderboard.db")
    with Server(snake) as server:
        assert names(server.scores("best=1")) == ["Ann"]
        assert server.submit(laps(snake, 1), secret=BOB).status == 403
        assert server.submit(laps(snake, 11), "Bob").status == 409
        assert server.remove(1, ANN).status == 200

"""`snake level list`, and the stages and version 2 levels through `--level`."""

from pathlib import Path

import pytest

from leaderboard import Server

TESTS = Path(__file__).resolve().parent.parent
SAMPLE = TESTS / "fixtures/v2/level.txt"


def test_list_has_fifty_stages_in_five_worlds(snake):
    stages = snake.lines("level", "list")
    assert [stage["world"] for stage in stages] == [
        world for world in ["meadow", "shore", "caverns", "peaks", "stars"] for _ in range(10)]
    assert list(stages[0])[:7] == [
        "name", "world", "goal", "twists", "seed", "gold_ms", "silver_ms"]
    assert sorted(stage["number"] for stage in stages) == list(range(1, 51))


def test_each_listed_name_plays_its_stage_and_its_replay_earns_gold(snake):
    for stage in snake.lines("level", "list"):
        state, result = snake.lines("sim", "--level", stage["name"], "--trace", "--moves", "")
        assert result["seed"] == stage["seed"]
        assert state.get("twists", []) == stage["twists"]
        assert state.get("goal", 0) == stage["goal"]
        assert state.get("survive_ms_left") == stage["survive_ms"]
        assert len(state["snakes"]) == 1 + len(stage["rivals"])
        [gold] = snake.lines("verify", TESTS / f"gold/{stage['number']:02}.replay")
        assert gold["seed"] == stage["seed"] and gold["time_ms"] <= stage["gold_ms"]
        assert gold["status"] == "won" or gold["winner"] == 0


def test_check_adds_the_settings_of_version_2(snake):
    assert snake.lines("level", "check", SAMPLE) == [{
        "name": "Every setting", "width": 16, "height": 8, "walls": 8, "starts": 3, "warps": 0,
        "goal": 6, "twists": ["wrap", "poison", "duel", "bridges", "magnet", "mines"],
        "seed": 4000000000, "gold_ms": 12050, "silver_ms": 20000, "task": "race",
        "survive_ms": None, "rivals": ["easy", "hard"]}]


@pytest.mark.parametrize("words, lines", [
    (["--autopilot"], ["seed: 4000000000", "speed: 140", "seats: autopilot easy hard"]),
    (["--autopilot", "--seed", "3", "--speed", "90"], ["seed: 3", "speed: 90"]),
    (["--seat", "medium", "--seat", "medium"], ["seats: medium medium"]),
])
def test_a_file_brings_its_settings_unless_options_replace_them(snake, words, lines):
    played = snake.lines("sim", "--level", SAMPLE, *words, "--record", "game.replay")
    assert set(lines) <= set((snake.home / "game.replay").read_text().splitlines())
    assert snake.lines("verify", "game.replay") == played


def test_a_file_with_rivals_waits_with_its_hint_and_plays_one_round(snake, terminal):
    (snake.home / "race.txt").write_text(
        "name: Dash\ngoal: 9\nrivals: easy\nspeed: 20\nhint: Mind the wall.\n\n"
        ">.......\n........\n........\n.......<\n")
    terminal.start("--level", "race.txt")
    terminal.wait_for_words("Dash. Be first to 9 foods. Mind the wall.")
    terminal.press("Up")
    assert "Next round" not in terminal.wait_for("Play again")


def test_a_survival_stage_shows_its_clock(terminal):
    terminal.start("--level", "castaway")
    terminal.wait_for_words("To go 1:00")


def test_the_server_checks_and_ranks_each_solo_task(snake):
    with Server(snake) as server:
        for stage in snake.lines("level", "list"):
            answer = server.submit((TESTS / f"gold/{stage['number']:02}.replay").read_text())
            assert answer.status == (422 if stage["rivals"] else 201), stage
            ids = [] if stage["rivals"] else [answer.body["id"]]
            entries = server.scores(f"level={stage['name']}&player=program")
            assert [entry["id"] for entry in entries] == ids, stage
        snake.run("sim", "--level", "castaway", "--seed", 9, "--autopilot", "--record", "game")
        answer = server.submit((snake.home / "game").read_text())
        assert answer.status == 422 and "a seed of its own" in answer.body["error"]

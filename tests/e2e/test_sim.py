"""`snake sim`: its players, its lines and long runs."""

import datetime
import json
import os
import re
import statistics
import subprocess

import pytest

from harness import ROOT, SNAKE


def trace(snake, words):
    return snake.lines("sim", "--trace", *words.split())[:-1]


def start(snake, words, **pipes):
    return subprocess.Popen([SNAKE, "sim", *words.split()], env=snake.env, text=True, **pipes)


def test_the_lines_have_their_documented_shape(snake):
    lines = snake.run("sim", "--trace", "--seed", 7, "--moves", "." * 20).stdout.splitlines()
    assert re.fullmatch(
        r'{"tick":0,"status":"playing","width":20,"height":16,"tick_ms":125,"walls":\[\],'
        r'"food":\[\[\d+,\d+\]\],"snakes":\[{"body":\[\[10,8\],\[9,8\],\[8,8\]\],'
        r'"heading":"right","score":0,"alive":true}\]}', lines[0])
    assert re.fullmatch(r'{"seed":7,"status":"dead","cause":"wall","ticks":10,"score":0,'
                        r'"length":3,"hash":"[0-9a-f]{16}","time_ms":1250}', lines[-1])
    states = [json.loads(line) for line in lines[:-1]]
    assert [state["tick"] for state in states] == list(range(11))
    assert [state["status"] for state in states] == ["playing"] * 10 + ["dead"]


def test_the_manual_shows_real_output(snake):
    examples = re.findall(r"^\$ snake (.*)\n(.*)", (ROOT / "docs/bots.md").read_text(), re.M)
    assert len(examples) == 2
    for command, output in examples:
        assert subprocess.getoutput(f"'{SNAKE}' {command}") == output


def test_a_goal_wins_and_the_result_has_its_time(snake):
    *states, result = snake.lines("sim", "--trace", "--autopilot", "--goal", 5)
    assert (states[-1]["goal"], states[-1]["snakes"][0]["eaten"]) == (5, 5)
    assert (result["status"], result["time_ms"]) == ("won", 125 * result["ticks"])


def test_seats_play_classic_unless_arena_is_asked_for(snake):
    seats = "--seat easy --seat easy --max-ticks 0"
    assert "twists" not in trace(snake, seats)[0]
    state = trace(snake, seats + " --mode arena")[0]
    assert (state["width"], state["height"], state["goal"], len(state["food"])) == (24, 18, 15, 3)
    assert state["twists"] == ["duel", "feast", "closing"]
    assert "two or more" in snake.run("sim", "--mode", "arena", "--autopilot", status=2).stderr


def documented_fields():
    """Each twist's fields of the state line, from the manual's table."""
    rows = re.findall(r"^\| (`.*?`) \| `(\w+)` \|", (ROOT / "docs/bots.md").read_text(), re.M)
    fields = {}
    for names, twist in rows:
        fields.setdefault(twist, set()).update(re.findall(r"\w+", names))
    return fields


def test_each_twist_adds_the_fields_that_the_manual_names_to_every_line(snake):
    fields = documented_fields()
    twists = re.search(r"^Twists:(.*?)^\S", snake.run("--help").stdout, re.M | re.S)[1].split()
    assert len(twists) == 27
    always = {"tick", "status", "width", "height", "tick_ms", "food", "snakes", "twists"}
    for twist in twists:
        versus = twist in ("duel", "feast", "closing")
        player = "--seat medium --seat medium" if versus else "--autopilot"
        for state in trace(snake, f"{player} --twist {twist} --max-ticks 60"):
            assert set(state) - {"walls", "winner"} == always | fields.get(twist, set()), twist


def test_moves_steer_in_either_case_and_skip_white_space(snake):
    *states, result = snake.lines("sim", "--trace", "--moves", "u .\tL\r\nd R")
    heads = [state["snakes"][0]["body"][0] for state in states]
    assert heads == [[10, 8], [10, 7], [10, 6], [9, 6], [9, 7], [10, 7]]
    assert (result["seed"], result["status"], result["cause"]) == (1, "stopped", None)


def test_moves_from_a_file_as_windows_saves_it(snake):
    assert (snake.lines("sim", "--moves", "-", stdin="\ufeffUL\r\n\r\nD\r\n")
            == snake.lines("sim", "--moves", "ULD"))


def test_a_bad_move_on_standard_input(snake):
    assert "move 2 is 'x'" in snake.run("sim", "--moves", "-", stdin="Ux", status=1).stderr


def test_each_state_is_flushed_before_the_next_move_is_read(snake):
    with start(snake, "--trace --moves -", stdin=subprocess.PIPE, stdout=subprocess.PIPE) as sim:
        for tick in range(10):
            assert json.loads(sim.stdout.readline())["tick"] == tick
            sim.stdin.write(".")
            sim.stdin.flush()
        assert sim.wait(timeout=30) == 0  # with its input still open
        assert json.loads(sim.stdout.readlines()[-1])["status"] == "dead"


def test_max_ticks(snake):
    wrapping = ["sim", "--size", "4x4", "--twist", "zen", "--moves", "." * 300]
    assert snake.lines(*wrapping)[0]["ticks"] == 16 * 16
    assert snake.lines(*wrapping, "--max-ticks", 290)[0]["ticks"] == 290
    assert snake.lines(*wrapping, "--max-ticks", 5)[0]["status"] == "stopped"


@pytest.mark.parametrize("player", ["--autopilot", "--moves UULLDD", "--seat easy --seat hard"])
def test_many_games_are_the_single_games_in_order(snake, player):
    words = ["sim", "--size", "8x8", *player.split()]
    seeds = [2**32 - 3, 2**32 - 2, 2**32 - 1, 0, 1, 2]
    assert (snake.lines(*words, "--seed", seeds[0], "--games", 6)
            == [snake.lines(*words, "--seed", seed)[0] for seed in seeds])


def test_a_run_longer_than_its_buffer_stays_in_order(snake):
    done = snake.run("sim", "--size", "4x4", "--moves", "U", "--games", 10000)
    assert [json.loads(line)["seed"] for line in done.stdout.splitlines()] == list(range(1, 10001))
    assert done.stderr == ""


def test_traced_games_do_not_mix(snake):
    lines = snake.lines("sim", "--trace", "--moves", "U", "--games", 50)
    assert [line.get("tick") for line in lines] == [0, 1, None] * 50
    assert all("walls" in line for line in lines[::3])


def test_a_terminal_gets_a_progress_bar_and_a_summary(snake):
    ours, theirs = os.openpty()
    with start(snake, "--autopilot --size 6x6 --games 20", stdout=subprocess.PIPE,
               stderr=theirs) as sim:
        results = [json.loads(line) for line in sim.stdout]
    shown = ""
    while "score:" not in shown:
        shown += os.read(ours, 4096).decode()
    os.close(ours)
    os.close(theirs)
    ticks = [result["ticks"] for result in results]
    won = sum(result["status"] == "won" for result in results)
    assert "] 0/20 games" in shown and f" {won} won, " in shown
    mean, error = map(float, re.search(r"ticks: mean (\S+), standard error (\S+)", shown).groups())
    assert mean == pytest.approx(statistics.mean(ticks), abs=0.01)
    assert error == pytest.approx(statistics.stdev(ticks) / 20**0.5, abs=0.01)


@pytest.mark.parametrize("words", ["", "--trace"])
def test_a_reader_that_leaves_ends_the_run_quietly(snake, words):
    with start(snake, f"--moves U --games 4000000000 {words}", stdout=subprocess.PIPE,
               stderr=subprocess.PIPE) as sim:
        sim.stdout.readline()
        sim.stdout.close()
        assert sim.wait(timeout=30) == 1 and sim.stderr.read() == ""


def test_a_full_disk_ends_the_run_with_a_message(snake):
    with open("/dev/full", "w") as full, start(snake, "--moves U --games 4000000000", stdout=full,
                                               stderr=subprocess.PIPE) as sim:
        assert sim.wait(timeout=30) == 1
        assert sim.stderr.read() == (
            "snake: cannot write to standard output: No space left on device\n")


def test_it_never_touches_scores_or_settings(snake):
    snake.configure("nonsense\n")
    assert snake.run("sim", "--autopilot", "--size", "4x4").stderr == ""
    assert not snake.data.exists() and snake.config.read_text() == "nonsense\n"


def test_the_daily_game_depends_on_the_date_alone(snake):
    def daily(*words):
        return snake.lines("sim", "--trace", "--moves", "", *words)

    def today():
        return daily(f"--daily={datetime.datetime.now(datetime.timezone.utc).date()}")

    assert daily("--daily=2030-01-02") == daily("--daily", "2030-01-02")
    assert daily("--daily=2030-01-02") != daily("--daily=2030-01-03")
    before = today()
    assert daily("--daily") in (before, today())


def test_a_versus_round(snake):
    *states, result = snake.lines("sim", "--trace", *["--seat", "human"] * 2, "--moves", "U." * 9)
    assert (result["status"], result["cause"], result["winner"]) == ("over", None, 1)
    assert [entry["cause"] for entry in result["snakes"]] == ["wall", None]
    assert [entry["length"] for entry in result["snakes"]] == [
        len(entry["body"]) for entry in states[-1]["snakes"]]
    assert (states[-1]["status"], states[-1]["winner"]) == ("over", 1)


def test_a_round_goes_on_without_moves_once_its_humans_are_dead(snake):
    [result] = snake.lines(*"sim --seat human --seat hard --seat hard --moves".split(), "U" * 15)
    assert result["status"] == "over" and result["ticks"] > 15


@pytest.mark.parametrize("twist", ["blocks", "statues"])
def test_walls_are_listed_only_when_they_change(snake, twist):
    states = trace(snake, f"--autopilot --max-ticks 200 --twist {twist}")
    lists = [state["walls"] for state in states if "walls" in state]
    assert "walls" in states[0] and 2 < len(lists) < len(states)
    assert all(before != after for before, after in zip(lists, lists[1:]))


def test_statues_crack(snake):
    walls, cracks = [], set()
    for state in trace(snake, "--autopilot --max-ticks 200 --twist statues"):
        walls = state.get("walls", walls)
        assert [statue["at"] for statue in state["statues"]] == walls
        cracks |= {statue["cracks"] for statue in state["statues"]}
    assert cracks == {0, 1, 2}


def test_portals_poison_and_wrapping_can_be_seen(snake):
    [state] = trace(snake, "--moves= --foods 3 --twist wrap,portals,poison")
    assert state["wrap"] is True and state["twists"] == ["wrap", "portals", "poison"]
    assert sorted(cell for pair in state["portals"] for cell in pair) == sorted(state["food"])
    assert len(state["portals"]) == len(state["poison"]) == 3


def test_drift_says_where_food_flies(snake):
    _, before, after = trace(snake, "--moves .. --size 200x200 --twist wings,wrap")
    [(x, y)], [(dx, dy)] = before["food"], before["drift"]
    assert after["food"] == [[(x + dx) % 200, (y + dy) % 200]] and dx * dy != 0


def test_the_bonus_counts_down(snake):
    states = trace(snake, "--autopilot --max-ticks 400 --twist bonus")
    bonuses = [state["bonus"] for state in states]
    first = next(tick for tick, bonus in enumerate(bonuses) if bonus)
    assert first > 0 and bonuses[first]["worth"] == 10
    assert bonuses[first + 1]["ticks_left"] == bonuses[first]["ticks_left"] - 1


def test_the_dark_hides_exactly_the_unlit_cells(snake):
    def is_lit(cell, state):
        lights = [(state["snakes"][0]["body"][0], 4)] + [(food, 1) for food in state["food"]]
        return any((cell[0] - x) ** 2 + (cell[1] - y) ** 2 <= r * (r + 1) for (x, y), r in lights)

    words = "--level pillars --foods 4 --twist poison"
    states = trace(snake, f"{words} --autopilot --max-ticks 60")
    moves = "".join(state["snakes"][0]["heading"][0] for state in states[1:])
    walls, seen, hidden = states[0]["walls"], None, 0
    for day, night in zip(states[:-1], trace(snake, f"{words},dark --moves {moves}")):
        seen = night.get("walls", seen)
        for cells, shown in [(walls, seen), (day["poison"], night["poison"]),
                             (day["snakes"][0]["body"], night["snakes"][0]["body"])]:
            assert shown == [cell for cell in cells if is_lit(cell, day)]
            hidden += len(cells) - len(shown)
        assert "seed" not in night
    assert hidden > 0

"""`snake level check`, `snake level edit` and `--level`."""

import re
import textwrap

import pytest

from harness import wait_until

TWO_ROOMS = """\
name: Two rooms
goal: 10

############
#.>...#...A#
#.....#....#
#A.........#
############
"""
NSNAKE = """\
name=Box
start
########
#      #
# @  # #
#      #
#      #
########
end"""
FACTS = '{"name":"Two rooms","width":12,"height":5,"walls":32,"starts":1,"warps":1}\n'


def save(snake, content, name="level.txt"):
    (snake.home / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


def first_state(snake, *words):
    return snake.lines("sim", "--trace", "--moves", "", *words)[0]


@pytest.mark.parametrize("content", [
    TWO_ROOMS, TWO_ROOMS.rstrip(), TWO_ROOMS.replace("\n", "  \r\n\r\n"),
    TWO_ROOMS.replace("name", "NAME").encode("utf-8-sig"), TWO_ROOMS.encode("utf-16"),
    textwrap.indent(TWO_ROOMS, "    "), textwrap.indent(TWO_ROOMS, "> "),
], ids=["clean", "no final newline", "spaces and CRLF", "BOM", "UTF-16", "indented", "quoted"])
def test_check_prints_the_facts_however_the_file_was_saved(snake, content):
    assert snake.run("level", "check", save(snake, content)).stdout == FACTS


def test_a_name_from_windows_keeps_its_punctuation(snake):
    name = save(snake, TWO_ROOMS.replace("Two rooms", "Zoë’s – 2").encode("cp1252"))
    assert snake.lines("level", "check", name)[0]["name"] == "Zoë’s – 2"


def test_an_nsnake_level_with_facing_doors_wraps(snake):
    rows = ["#######", "#######", "##   ##", "#  @  #", "##   ##", "#######", "#######"]
    name = save(snake, "\n".join(["start", *rows, "end"]), "doors.nsnake")
    assert snake.lines("sim", "--level", name, "--moves", "....")[0]["status"] == "stopped"


def test_a_name_stays_text(snake):
    name = save(snake, TWO_ROOMS.replace("Two rooms", '"Змея" \\ \x1b[2J'))
    [facts] = snake.lines("level", "check", name)
    assert facts["name"].startswith('"Змея" \\ ') and "\x1b" not in facts["name"]


@pytest.mark.parametrize("content, cause", [
    (TWO_ROOMS.replace(">", "."), "start"),
    (TWO_ROOMS.replace("#A", "#."), "line 5: .*A"),
    (TWO_ROOMS.replace("#A", "#?"), r"line 7: .*\?"),
    (TWO_ROOMS + "#" * 257, "line 9: .*256"),
    (TWO_ROOMS + " " * 2**20, "too large"),
], ids=["no start", "lone warp", "unknown character", "too wide", "too large"])
def test_a_bad_level_is_refused_by_every_command(snake, content, cause):
    name = save(snake, content)
    for words in ("level check", "level edit", "sim --autopilot --level", "--level"):
        done = snake.run(*words.split(), name, status=1)
        assert re.fullmatch(f"snake: level.txt.*{cause}.*\n", done.stderr) and done.stdout == ""
    assert (snake.home / name).read_text() == content


def test_a_missing_file(snake):
    assert "gone.txt" in snake.run("level", "check", "gone.txt", status=1).stderr
    assert "gone.txt" in snake.run("sim", "--autopilot", "--level", "gone.txt", status=1).stderr


def test_a_level_file_is_played_to_its_goal(snake):
    *states, result = snake.lines("sim", "--trace", "--autopilot", "--level",
                                  save(snake, TWO_ROOMS.replace("10", "3")))
    assert (result["status"], states[-1]["snakes"][0]["eaten"]) == ("won", 3)
    assert (states[0]["goal"], len(states[0]["walls"])) == (3, 32)
    assert states[0]["snakes"][0]["body"] == [[2, 1]] and states[0]["snakes"][0]["growing"] == 2
    assert states[0]["warps"] == [
        {"letter": "A", "kind": "two-way", "at": [10, 1], "side": 1, "to": [1, 3]},
        {"letter": "A", "kind": "two-way", "at": [1, 3], "side": 1, "to": [10, 1]}]


def test_the_dark_hides_where_a_warp_leads(snake):
    # The far mouth is walled off, so no food can light it.
    name = save(snake, "".join(row.ljust(20, "#") + end + "\n" for row, end in [
        (".>.A", "###"), ("....", "#A#"), ("....", "###"), ("....", "###")]))
    [warp] = first_state(snake, "--level", name, "--twist", "dark")["warps"]
    assert (warp["at"], warp["to"]) == ([3, 0], None)


def test_a_level_needs_a_start_for_each_seat(snake):
    words = ["sim", "--seat", "easy", "--seat", "easy", "--level"]
    assert "too few starts" in snake.run(*words, save(snake, TWO_ROOMS), status=2).stderr
    [result] = snake.lines(*words, save(snake, TWO_ROOMS.replace("..#\n#A", ".<#\n#A")))
    assert result["status"] == "over"


def test_the_help_names_the_built_in_levels_in_order(snake):
    names = snake.run("sim", "--help").stdout.partition("Levels:")[2].split()
    assert len(names) == 50
    for number, name in enumerate(names, 1):
        assert first_state(snake, "--level", name.upper()) == first_state(snake, "--level", number)


def test_a_file_cannot_take_the_place_of_a_built_in_level(snake):
    built_in = first_state(snake, "--level", "garden")
    save(snake, TWO_ROOMS, "garden")
    assert first_state(snake, "--level", "garden") == built_in
    assert first_state(snake, "--level", "./garden")["width"] == 12


def test_an_nsnake_level(snake):
    name = save(snake, NSNAKE, "box.nsnake")
    assert snake.lines("level", "check", name) == [
        {"name": "Box", "width": 6, "height": 4, "walls": 1, "starts": 1, "warps": 0}]


def test_a_gnome_nibbles_level(snake):
    rows = [["."] * 92 for _ in range(66)]
    for x, y, mark in [(5, 5, "p"), (9, 9, "b"), (20, 20, "Q"), (30, 30, "R"), (40, 40, "r")]:
        rows[y][x] = mark
    name = save(snake, "".join("".join(row) + "\n" for row in rows), "field.gnl")
    assert snake.lines("level", "check", name) == [
        {"name": "field", "width": 92, "height": 66, "walls": 1, "starts": 1, "warps": 2}]
    state = first_state(snake, "--level", name)
    assert state["wrap"]
    assert [(warp["kind"], warp["at"], warp["to"]) for warp in state["warps"]] == [
        ("random", [19, 19], None), ("one-way", [29, 29], [40, 40])]


def test_editing_a_file_that_does_not_exist_yet(snake, terminal):
    terminal.start("level", "edit", "new.txt")
    terminal.wait_for("Save")
    assert not (snake.home / "new.txt").exists()
    terminal.press("Space", "v")
    wait_until((snake.home / "new.txt").exists, terminal.screen)
    assert snake.lines("level", "check", "new.txt")[0]["walls"] == 1


def test_editing_saves_over_the_file(snake, terminal):
    terminal.start("level", "edit", save(snake, TWO_ROOMS))
    terminal.wait_for("Two rooms")
    terminal.press("Space", "v")
    wait_until(lambda: snake.run("level", "check", "level.txt").stdout != FACTS, terminal.screen)


def test_editing_another_games_level_saves_a_copy(snake, terminal):
    terminal.start("level", "edit", save(snake, NSNAKE, "box.NSNAKE"))
    terminal.wait_for("Box")
    terminal.press("Space", "v")
    terminal.wait_for("Name the level")
    terminal.press("Enter")
    wait_until(lambda: any(snake.data.glob("levels/*.txt")), terminal.screen)
    assert (snake.home / "box.NSNAKE").read_text() == NSNAKE

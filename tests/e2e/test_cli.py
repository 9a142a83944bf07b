"""The command line: help, wrong usage, the choice of front end and the list of scores."""

import re
import shutil
import subprocess

import pytest

from harness import SNAKE, wait_until

COMMANDS = ["", "sim", "replay", "verify", "scores", "level check", "level edit", "level list",
            "export", "link", "gif", "host", "join", "serve", "submit"]


def one_line(done):
    assert done.stdout == ""
    assert done.stderr.startswith("snake: ") and done.stderr.count("\n") == 1
    return done.stderr


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(snake, command):
    done = snake.run(*command.split(), "--help")
    assert f"usage: snake {command}" in done.stdout.lower()
    assert done.stderr == ""
    assert snake.run("help", *command.split()).stdout == done.stdout


@pytest.mark.parametrize("words", ["-h", "help level", "level --help", "--mode rush --help"])
def test_other_ways_to_ask_for_help(snake, words):
    assert snake.run(*words.split()).stdout == snake.run("--help").stdout


def test_help_fits_a_terminal(snake):
    for command in ("", "sim"):
        assert max(map(len, snake.run(*command.split(), "--help").stdout.splitlines())) <= 80


def test_version(snake):
    assert snake.run("--version").stdout == "snake 2.0.0\n"


@pytest.mark.parametrize("words, culprit, accepted", [
    ("dance", "dance", "level edit"),
    ("help dance", "dance", "level edit"),
    ("level", "level", "level check"),
    ("level burn x", "level burn", "level check"),
    ("--colour", "--colour", "--look"),
    ("-x", "-x", "--mode"),
    ("--trace", "--trace", "--window"),
    ("sim --window", "--window", "--moves"),
    ("sim --autopilot stray", "stray", "options"),
    ("verify", "no file", "FILE"),
    ("verify a b", "'b'", "one file"),
    ("export last", "no file", "ID FILE"),
    ("export first a", "'first'", "snake scores"),
    ("gif a b c", "'c'", "REPLAY FILE"),
    ("--mode", "--mode", "NAME"),
    ("--mode --window", "--mode", "NAME"),
    ("--autopilot=yes", "--autopilot", "no value"),
    ("--mode fast", "fast", "stroll"),
    ("scores --mode fast", "fast", "stroll"),
    ("--look pink", "pink", "contrast"),
    ("--twist wrap,spin", "spin", "zen"),
    ("--size 9", "--size", "WxH"),
    ("--seed -1", "--seed", "4294967295"),
    ("--daily=2026-02-30", "2026-02-30", "YYYY-MM-DD"),
    ("--level nowhere", "nowhere", "1 to 50"),
    ("--server example", "--server", "http://"),
    ("--bot=", "--bot", "empty"),
    ("--seat alien --seat easy", "alien", "bot:COMMAND"),
    ("--seat bot: --seat easy", "--seat", "bot:COMMAND"),
    ("--seat easy", "--seat", "2 to 4"),
    ("--seat easy " * 5, "--seat", "2 to 4"),
    ("--seat easy --seat easy --twist zen", "zen", "one snake"),
    ("--seat easy --seat easy --size 4x4", "too small", "wider"),
    ("--level 1 --size 9x9", "--level", "--size"),
    ("--window --terminal", "--window", "--terminal"),
    ("--autopilot --bot cat", "--bot", "--autopilot"),
    ("--autopilot --seat easy --seat easy", "--seat", "--autopilot"),
    ("sim", "player", "--autopilot"),
    ("sim --moves UDX", "move 3", "U, D, L, R"),
    ("sim --moves U --autopilot", "--moves", "--autopilot"),
    ("sim --moves - --games 2", "--games", "--moves -"),
    ("sim --autopilot --record r --games 2", "--games", "--record"),
    ("sim --autopilot --daily --games 2", "--games", "--daily"),
    ("sim --seat human --seat easy", "human", "--moves"),
    ("sim --seat easy --seat easy --moves U", "--moves", "human"),
] + [(f"--daily {rule}", "--daily", rule.split()[0]) for rule in [
    "--mode rush", "--size 9x9", "--speed 50", "--seed 1", "--foods 2", "--twist wrap", "--level 1"]
])
def test_wrong_usage_names_the_cause_and_what_is_accepted(snake, words, culprit, accepted):
    message = one_line(snake.run(*words.split(), status=2))
    assert culprit in message and accepted in message


@pytest.mark.parametrize("option, accepted, refused", [
    ("--size", ["4x4", "256x256"], ["3x4", "4x3", "257x4", "4x257"]),
    ("--speed", [10, 2000], [9, 2001]),
    ("--seed", [0, 2**32 - 1], [2**32, 2**64 + 1, "1.5", ""]),
    ("--foods", [1, 64], [0, 65]),
    ("--games", [1], [0, 2**32]),
    ("--max-ticks", [0, 2**32 - 1], [-1, 2**32]),
    ("--bot-timeout", [1, 3600000], [0, 3600001]),
    ("--level", [1, 50], [0, 51]),
])
def test_limits(snake, option, accepted, refused):
    for value in accepted:
        assert len(snake.lines("sim", "--moves", ".", option, value)) == 1
    for value in refused:
        assert option in one_line(snake.run("sim", "--moves", ".", option, value, status=2))


def test_spellings_give_the_same_game(snake):
    plain = snake.lines(*"sim --moves ud --mode rush --size 9x9 --twist wrap,flip".split())
    assert plain == snake.lines(
        *"SIM --Moves=UD --mode=RUSH --size=9X9 --twist Flip --twist WRAP,faster".split())


def test_an_error_cannot_put_control_codes_on_the_terminal(snake):
    for words in (["--mode", "\x1b[2J\n"], ["\x1b[2J\n"], ["--\x1b[2J\n"]):
        assert "\x1b" not in one_line(snake.run(*words, status=2))
    assert "\x1b" not in one_line(snake.run("verify", "\x1b[2J\n", status=1))


def test_a_file_may_look_like_an_option(snake):
    snake.run("sim", "--moves", "U", "--record=--odd")
    assert snake.lines("verify", "--", "--odd")[0]["ticks"] == 1


@pytest.mark.parametrize("words", ["", "--mode rush", "level edit new.txt"])
def test_with_no_terminal_and_no_display_it_says_so(snake, words):
    assert "no terminal and no display" in one_line(snake.run(*words.split(), status=1))
    assert list(snake.home.iterdir()) == []


def test_a_window_that_cannot_open_says_why(snake):
    message = snake.run("--window", status=1).stderr.splitlines()[-1]
    assert "window" in message and "no terminal" in message


@pytest.mark.parametrize("words, package", [
    ("--window", "libsdl2-dev"), ("serve", "libmicrohttpd-dev"), ("submit x", "libcurl")])
def test_a_missing_part_says_what_to_install(snake, words, package):
    alone = shutil.copy(SNAKE, snake.home)
    done = subprocess.run([alone, *words.split()], capture_output=True, text=True, env=snake.env)
    assert done.returncode == 1 and package in one_line(done)


def test_no_scores_yet(snake):
    assert snake.run("scores").stdout == "No scores yet.\n"
    assert snake.lines("scores", "--json") == []
    assert list(snake.home.iterdir()) == []


def test_a_window_that_cannot_open_gives_way_to_the_terminal(terminal):
    terminal.start("--window", "--mode", "console")
    assert "#" * 22 in terminal.wait_for("Cannot open a window")
    terminal.press("C-c")
    assert terminal.wait_for_exit() == 130
    assert re.search("snake: .*window", terminal.screen())


@pytest.mark.parametrize("setting, words, display, tries_window", [
    ("auto", [], "", False), ("auto", [], "none", True), ("auto", ["--terminal"], "none", False),
    ("terminal", [], "none", False), ("terminal", ["--window"], "", True),
    ("window", [], "", False), ("window", [], "none", True),
])
def test_the_choice_of_front_end(snake, terminal, setting, words, display, tries_window):
    snake.configure(f"front_end = {setting}\n")
    terminal.start(*words, env=f"DISPLAY={display}")
    terminal.press("C-c")
    terminal.wait_for_exit()
    assert ("snake: " in terminal.screen()) == tries_window


def test_a_bad_setting_is_reported_in_the_game_and_after_it(snake, terminal):
    snake.configure("\nvolume = loud\n")
    terminal.start()
    terminal.wait_for("line 2")
    terminal.press("C-c")
    terminal.wait_for_exit()
    assert "snake: config.ini line 2" in terminal.screen()


def test_scores_are_listed_by_table_from_the_best(snake, terminal):
    games = [("console", 1), ("classic", 1), ("classic", 2), ("classic", 3)]
    results = []
    for mode, seed in games:
        words = ["--autopilot", "--size", "4x4", "--speed", 10, "--mode", mode, "--seed", seed]
        results += snake.lines("sim", *words)
        terminal.start(*words)
        wait_until(lambda: len(snake.lines("scores", "--json")) == len(results), terminal.screen)
        terminal.press("C-c")
        terminal.wait_for_exit()

    listed = snake.lines("scores", "--json", "--mode", "CLASSIC")
    assert [(score["rank"], score["score"], score["ticks"]) for score in listed] == [
        (rank, 13, ticks) for rank, ticks in enumerate(sorted(r["ticks"] for r in results[1:]), 1)]
    assert re.fullmatch(r"classic, 4x4, 10 ms, played by a program\n rank.*\n( +\d +13 +16 .*\n){3}"
                        r"\nconsole, .*\n rank.*\n +1 +150 .*\n", snake.run("scores").stdout)


def test_scores_with_a_goal_are_listed_from_the_quickest(snake, terminal):
    times = []
    for seed in (1, 2, 3):
        words = ["--autopilot", "--size", "8x8", "--speed", 10, "--goal", 3, "--seed", seed]
        times.append(snake.lines("sim", *words)[0]["time_ms"])
        terminal.start(*words)
        wait_until(lambda: len(snake.lines("scores", "--json")) == len(times), terminal.screen)
        terminal.press("C-c")
        terminal.wait_for_exit()

    assert [score["duration_ms"] for score in snake.lines("scores", "--json")] == sorted(times)
    listing = snake.run("scores").stdout
    assert "first to 3" in listing
    assert re.findall(r" 0:00\.(\d\d) ", listing) == [f"{time // 10:02}" for time in sorted(times)]

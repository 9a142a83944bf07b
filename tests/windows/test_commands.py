"""The commands that print, the bots and the network, against what the Linux program does."""

import json
import shutil
import struct
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from harness import BUILD, ROOT
from leaderboard import record

GAME = ["sim", "--autopilot", "--size", "8x8", "--goal", 5, "--seed", 3]
BOT = BUILD / "windows/game/packaging/windows/bot.exe"


def subsystem(program):
    data = program.read_bytes()
    header, = struct.unpack_from("<I", data, 0x3C)
    return {2: "window", 3: "console"}[data[header + 92]]


def test_the_zip_has_a_program_with_an_icon_and_no_console_and_the_licences(windows):
    assert subsystem(windows.game / "snake.exe") == "window"
    assert subsystem(windows.game / "snake.com") == "console"
    listed = subprocess.check_output(["wrestool", "--list", windows.game / "snake.exe"], text=True)
    assert "type=group_icon" in listed
    libraries = {path.name for path in (BUILD / "windows/sources").glob("[a-z]*")}
    wanted = {*libraries, "snake", "fonts-inter", "mingw-w64-common", "LGPL-2.1"}
    assert wanted <= {path.stem for path in (windows.game / "licences").iterdir()}


def test_the_corpus_ends_as_it_does_on_linux(windows, linux):
    replays = sorted((ROOT / "tests/corpus").glob("*.replay"))
    assert replays
    for replay in replays:
        assert windows.run("verify", replay)[0] == linux.run("verify", replay).stdout, replay.name


@pytest.mark.parametrize("program", ["snake.com", "snake.exe"])
def test_both_programs_print_to_a_pipe_and_to_a_file(windows, linux, program):
    for command in ["--version"], ["level", "list"], [*GAME, "--games", 20]:
        assert windows.run(*command, program=program) == (linux.run(*command).stdout, "")
    assert windows.run("sim", "--size", "é", program=program, status=2) == (
        "", linux.run("sim", "--size", "é", status=2).stderr)

    shutil.copytree(windows.game, windows.work / "here")
    (windows.work / "moves").write_bytes(b"..U\r\n..L\r\n")
    windows.wine("cmd", "/c", rf"here\{program} sim --seed 1 --moves - <moves >out")
    assert (windows.work / "out").read_bytes().decode() == linux.run(
        "sim", "--seed", 1, "--moves", "-", stdin="..U..L").stdout


def test_a_reader_that_leaves_is_no_cause_for_a_message(windows):
    with windows.start(*GAME, "--games", 1000000, program="snake.com") as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait(60)) == ("", 1)


def test_files_of_any_name_are_written_and_replaced(windows, linux):
    result = linux.lines(*GAME, "--record", "game")
    for name in "雪 é.replay", r".\雪 é.replay", "NUL":
        assert windows.lines(*GAME, "--record", name) == result
    assert [path.name for path in windows.work.iterdir()] == ["雪 é.replay"]
    assert (windows.work / "雪 é.replay").read_bytes() == (linux.home / "game").read_bytes()
    assert r"no\such" in windows.run(*GAME, "--record", r"no\such", status=1)[1]

    # snake.com hands this one over to snake.exe.
    windows.run("gif", "雪 é.replay", "雪.gif")
    assert (windows.work / "雪.gif").read_bytes().startswith(b"GIF89a")
    assert 'a "b\\' in windows.run("gif", 'a "b\\', "out.gif", status=1)[1]


def test_the_first_release_s_scores_open(windows, linux):
    for folder in windows.data, linux.data:
        folder.mkdir(parents=True)
        shutil.copy(ROOT / "tests/fixtures/v1/scores.db", folder)
    assert windows.lines("scores", "--json") == linux.lines("scores", "--json") != []


def test_a_bot_plays_and_one_that_fails_is_named(windows, linux):
    subprocess.run(["cc", "-o", linux.home / "bot", ROOT / "examples/bot.c"], check=True)
    shutil.copy(BOT, windows.work / "my bot.exe")
    # With so many walls, the first state is longer than one write to a pipe.
    (linux.home / "walls").write_text(">" + "." * 59 + "\n" + ("#" * 60 + "\n") * 59)
    for rules in ["--games", 4], ["--level", linux.home / "walls"]:
        options = ["sim", "--seed", 1, "--max-ticks", 200, *rules, "--bot"]
        assert windows.lines(*options, '"my bot.exe"') == linux.lines(*options, "./bot")
    assert "exited with status 3" in windows.run("sim", "--bot", "exit 3", status=1)[1]


def test_a_game_is_sent_to_the_leaderboard(windows, linux, server):
    (windows.work / "game").write_text(record(linux))
    send = ["submit", "game", "--name", "Zoë 雪", "--server"]
    assert windows.lines(*send, server.url) == [{"id": 1, "score": 0, "rank": 1}]
    assert (windows.data / "secret.txt").exists()
    assert "there is nothing at" in windows.run(*send, server.url + "elsewhere", status=1)[1]
    server.process.terminate()
    server.process.wait(60)
    assert "cannot reach" in windows.run(*send, server.url, status=1)[1]


def test_a_redirect_is_not_followed(windows, linux):
    class Redirect(BaseHTTPRequestHandler):
        def do_POST(self):
            self.rfile.read(int(self.headers["Content-Length"]))
            self.send_response(307)
            self.send_header("Location", "/sign-in")
            self.end_headers()

    (windows.work / "game").write_text(record(linux))
    with HTTPServer(("127.0.0.1", 0), Redirect) as portal:
        threading.Thread(target=portal.handle_request, daemon=True).start()
        url = f"http://127.0.0.1:{portal.server_port}"
        said = windows.run("submit", "game", "--name", "A", "--server", url, status=1)[1]
    assert "redirects to /sign-in" in said


def test_a_match_against_linux_ends_alike_for_both(windows, linux, server):
    shutil.copy(BOT, windows.work)
    room = server.ask("/api/rooms", json.dumps({"players": 2, "speed": 60, "size": "10x10"}))
    join = ["join", room.body["url"], "--headless", "--seat"]
    with windows.start(*join, "bot:bot", program="snake.com") as process:
        lines = linux.lines(*join, "bot:while read -r _; do echo up; done")
        assert [json.loads(line) for line in process.stdout] == lines != []
        assert process.wait(60) == 0


def test_what_the_build_lacks_is_said(windows):
    for program in "snake.com", "snake.exe":
        assert "no terminal game" in windows.run("--terminal", program=program, status=1)[1]
    assert "no server" in windows.run("serve", status=1)[1]
    assert "make a room on a server" in windows.run("host", status=1)[1]

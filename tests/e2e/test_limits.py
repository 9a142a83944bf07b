"""The manual's limits, just under and just over, with memory capped.

Those on game options are in test_cli.py, and those on requests in test_server.py.
"""

import json
import re
import resource
import subprocess
from contextlib import ExitStack

import pytest

from harness import SNAKE, wait_until
from leaderboard import Server, record

MB = 1024 * 1024
ROOM = ">...\n....\n....\n....\n"


def capped(snake, *args, stdin=""):
    """Returns the exit status, and all that was printed."""
    done = subprocess.run(["prlimit", f"--as={256 * MB}", SNAKE, *map(str, args)],
                          input=stdin, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                          text=True, env=snake.env, cwd=snake.home, timeout=120)
    return done.returncode, done.stdout


def on_file(snake, command, text):
    (snake.home / "file").write_text(text)
    return capped(snake, *command.split(), "file")


def refused(result, words, status=1):
    return result[0] == status and words in result[1] and result[1].count("\n") == 1


@pytest.mark.parametrize("level, allowed, beyond, words", [
    (lambda n: ">".ljust(n, ".") + "\n" + ".\n" * 3, 4, 3, "4"),
    (lambda n: ">...\n" + "....\n" * (n - 1), 4, 3, "4"),
    (lambda n: ROOM + "." * n, 256, 257, "256"),
    (lambda n: ROOM + ".\n" * (n - 4), 256, 257, "256"),
    (lambda n: "v" * n + "\n" + "......\n" * 4, 1, 0, "start"),
    (lambda n: "v" * n + "\n" + "......\n" * 4, 4, 5, "start"),
    (lambda n: "warp: A random\n" + ROOM + "A" * n, 52, 53, "warps"),
    (lambda n: f"goal: {n}\n" + ROOM, 65536, 65537, "65536"),
    (lambda n: ROOM.ljust(n, "\n"), MB, MB + 1, "too large"),
], ids=["narrow", "low", "wide", "high", "few starts", "many starts", "warps", "goal", "bytes"])
def test_a_level(snake, level, allowed, beyond, words):
    for command in ("level check", "sim --moves . --record game --level"):
        assert on_file(snake, command, level(allowed))[0] == 0
        assert refused(on_file(snake, command, level(beyond)), words)
    assert capped(snake, "verify", "game")[0] == 0


def test_a_level_s_name_is_cut(snake):
    for length in (127, 128):
        _, facts = on_file(snake, "level check", f"name: {'n' * length}\n{ROOM}")
        assert json.loads(facts)["name"] == "n" * 127


def test_a_replay_s_bytes(snake):
    game = record(snake)
    assert on_file(snake, "verify", game.ljust(16 * MB, "\n"))[0] == 0
    assert refused(on_file(snake, "verify", game.ljust(16 * MB + 1, "\n")), "too large")
    # Each of these bytes becomes a turn in memory.
    turns = game.replace("turns:", "turns:\n" + "A" * (16 * MB - len(game) - 1))
    assert refused(on_file(snake, "verify", turns), "altered")


@pytest.mark.parametrize("rules, most", [
    ("--twist zen", 20_000_000),
    ("--twist zen,statues --size 256x256", 2_000_000_000 // (30 + 2 * 20 + 256 * 256 // 40)),
], ids=["ticks", "effort"])
def test_a_replay_s_length(snake, rules, most):
    moves = "." * (most + 100)
    words = ["sim", *rules.split(), "--moves", "-", "--record", "game", "--max-ticks"]
    assert refused(capped(snake, *words, most + 100, stdin=moves), f"--max-ticks {most} or less")
    result = capped(snake, *words, most, stdin=moves)
    assert json.loads(result[1])["ticks"] == most and capped(snake, "verify", "game") == result
    longer = (snake.home / "game").read_text().replace(f"ticks: {most}", f"ticks: {most + 1}")
    assert refused(on_file(snake, "verify", longer), "too long")


def test_a_game_of_too_many_turns_is_not_recorded(snake):
    words = ["sim", "--mode", "tiles", "--moves", "-", "--record", "game", "--max-ticks", 17 * MB]
    assert refused(capped(snake, *words, stdin="ULDR" * 4 * MB), "16 MB")
    assert not (snake.home / "game").exists()


@pytest.mark.parametrize("command", ["verify", "replay", "level check", "level edit", "--level"])
def test_a_file_without_end(snake, command):
    assert refused(capped(snake, *command.split(), "/dev/zero"), "too large")


def test_the_largest_game(snake):
    twists = "wrap,faster,blocks,portals,flip,wings,poison,statues,dark,bonus"
    for players in (["--autopilot"], ["--seat=hard"] * 4):
        result = capped(snake, "sim", "--size", "256x256", "--foods", 64, "--twist", twists,
                        "--max-ticks", 300, "--record", "game", *players)
        assert result[0] == 0 and capped(snake, "verify", "game") == result


def test_the_most_games_start_at_once(snake):
    command = f'prlimit --as={256 * MB} "$0" sim --moves . --games {2**32 - 1} | head -n 1'
    done = subprocess.run(["sh", "-c", command, SNAKE], capture_output=True, timeout=120)
    assert json.loads(done.stdout)["seed"] == 1


def test_the_settings(snake):
    def read(text):
        """The name is told from the lack of one by how far `submit` gets."""
        snake.configure(text)
        return capped(snake, "submit", "absent")[1]

    server = "server = http://127.0.0.1/"
    both = f"name = {'é' * 24}\n{server}\n"
    assert "absent" in read(both)
    assert "no name" in read(both.replace("é", "éé", 1))
    for spare, words in ((0, "absent"), (1, "no server")):
        assert words in read(both + "\n" * (256 * 1024 - len(both.encode()) + spare))
        assert words in read(f"name = A\n{server.ljust(len('server = ') + 159 + spare, 'x')}")


def test_the_editor_undoes_200_changes(snake, terminal):
    (snake.home / "file").write_text((">" + "." * 255 + "\n") + ".\n" * 3)
    terminal.start("level", "edit", "file")
    terminal.press("Down", *["Left"] * 128)
    terminal.press(*["Space", "Right"] * 201)
    terminal.press(*["u"] * 201, "v")
    wait_until(lambda: snake.lines("level", "check", "file")[0]["walls"] == 1, terminal.screen)


@pytest.mark.parametrize("option, allowed, beyond", [
    ("--connections", [1, 10000], [0, 10001]), ("--idle", [1, 3600], [0, 3601]),
    ("--port", [0, 65535], [-1, 65536]), ("--rate", [0, 2**32 - 1], [-1, 2**32])])
def test_the_server_s_options(snake, option, allowed, beyond):
    for value in allowed:
        assert capped(snake, "serve", option, value, "--help")[0] == 0
    for value in beyond:
        assert refused(capped(snake, "serve", option, value, "--help"), option, status=2)


def test_the_server_with_every_connection_and_large_body_in_use(snake):
    game = record(snake).replace("turns:", "turns:\n" + "A" * (4 * MB - 1000))
    body = json.dumps({"name": "A", "replay": game}).ljust(4 * MB).encode()
    head = f"POST /api/scores HTTP/1.1\r\nHost: x\r\nContent-Length: {len(body)}\r\n\r\n".encode()
    with Server(snake, "--idle", 600) as server, ExitStack() as stack:
        resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (768 * MB,) * 2)
        connections = [stack.enter_context(server.connect()) for _ in range(512)]
        for connection in connections[8:]:
            connection.sendall(b"HEAD /healthz HTTP/1.1\r\nHost: x\r\n\r\n")
            assert b" 200 " in connection.recv(4096)
        for connection in connections[:8]:
            connection.sendall(head + body[:-1])
        for connection in connections[:8]:
            connection.sendall(body[-1:])
        assert all(b" 422 " in connection.recv(4096) for connection in connections[:8])


def test_a_replay_too_large_for_the_server_is_told_so(snake):
    moves = "ULDR" * (MB + 1)
    assert capped(snake, "sim", "--mode", "tiles", "--moves", "-", "--max-ticks", 5 * MB,
                  "--record", "game", stdin=moves)[0] == 0
    with Server(snake) as server:
        done = snake.run("submit", "game", "--server", server.url, "--name", "A", status=1)
    assert re.search("the server says: .*4 MB", done.stderr)

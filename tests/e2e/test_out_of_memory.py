"""With too little memory a command says so, and the server carries on."""

import http.client
import json
import re
import resource
from contextlib import closing
from pathlib import Path

import pytest

from harness import SNAKE, wait_until
from leaderboard import Server, record

MB = 1024 * 1024


def with_turns(replay, size):
    """A replay whose turns take eight times their size in memory before they prove false."""
    return replay.replace("turns:\n", "turns:\n" + "A" * size + "\n")


def cap_memory(pid, spare):
    """Lets a process have `spare` bytes more than it has. None lifts the cap."""
    used = int(re.search(r"VmSize:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) * 1024
    hard = resource.prlimit(pid, resource.RLIMIT_AS)[1]
    resource.prlimit(pid, resource.RLIMIT_AS, (hard if spare is None else used + spare, hard))


def test_verify_says_why_it_stops(snake, terminal):
    (snake.home / "long").write_text(with_turns(record(snake), 15 * MB))
    terminal.shell(f"(ulimit -v 50000; {SNAKE} verify long); echo status=$?")
    assert "snake: out of memory" in terminal.wait_for("status=1\n")


@pytest.mark.parametrize("spare_mb", [0, 1, 3, 8, 20, 50])
def test_no_request_ends_the_server(snake, spare_mb):
    small, wide = record(snake), record(snake, "--size", "256x256")
    # Without this, glibc sets aside 64 MB for each thread, which a later cap does not touch.
    snake.env["MALLOC_ARENA_MAX"] = "1"
    with Server(snake) as server, closing(http.client.HTTPConnection(*server.address)) as client:
        def send(replay):
            client.request("POST", "/api/scores", json.dumps({"name": "A", "replay": replay}))
            answer = client.getresponse()
            return answer.status, answer.read()

        # The connection has its thread from here on.
        assert send(small)[0] == 201
        cap_memory(server.process.pid, spare_mb * MB)
        status, body = send(with_turns(small, 3 * MB))
        assert status == 503 and b"out of memory" in body
        for replay in (wide, with_turns(small, 60000), with_turns(wide, 300000)):
            status, body = send(replay)
            assert status in (201, 422) or (status == 503 and b"out of memory" in body)

        cap_memory(server.process.pid, None)
        assert send(with_turns(small, 3 * MB))[0] == 422
        assert send(small)[0] == 200


def test_the_terminal_is_given_back_before_the_message(snake, terminal):
    (snake.home / "wide.txt").write_text(">" + "." * 255 + "\n." * 255)
    terminal.start("level", "edit", "wide.txt",
                   env="MALLOC_ARENA_MAX=1 MALLOC_MMAP_THRESHOLD_=65536")
    terminal.wait_for("At ")
    cap_memory(terminal.pid(), MB // 8)
    terminal.press("t")
    wait_until(lambda: terminal.query("alternate_on") == "0", terminal.screen)
    terminal.wait_for("snake: out of memory")
    assert terminal.wait_for_exit() == 1

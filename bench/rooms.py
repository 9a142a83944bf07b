"""Rooms on loopback: how late their ticks are sent, and what they cost.

The whole server is held to one core, and the players and wrk to the others. Each room plays the
arena with four snakes. The leaderboard's load is the paced one of server.py, on a million scores.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

from server import BUILD, SECONDS, Result, Server, fill, result_of, serving

ROOMS = int(sys.argv[1]) if sys.argv[1:] else 1000
CORES = sorted(os.sched_getaffinity(0))


def play(what: str, server: Server, rooms: int, rivals: int, bodies: Path | None) -> list[Result]:
    """Prints a row, and returns what wrk found if there are bodies for it to send."""
    numbers = (urlsplit(server.url).port, rooms, rivals, SECONDS)
    with subprocess.Popen([BUILD / "bench/room_players", *map(str, numbers)],
                          stdout=subprocess.PIPE, text=True) as players:
        assert players.stdout and players.stdout.readline() == "playing\n"
        before = server.cpu_seconds()
        loads = [server.load(None, 3), server.load(bodies, 15)] if bodies else []
        result = json.loads(players.stdout.readline())
        cpu = server.cpu_seconds() - before
    ticks = result["ticks"] / (4 - rivals)
    each = "" if bodies else f"{cpu / ticks * 1e6:.0f} µs"
    print(f"| {what} | {ticks / SECONDS:,.0f} | {result['median_ms']} ms | {result['p99_ms']} ms "
          f"| {result['bytes'] / result['ticks']:.1f} | {cpu / SECONDS:.0%} | {each} "
          f"| {server.peak_megabytes():.0f} MB | {result['redials']} |", flush=True)
    return [result_of(load) for load in loads]


def measure(what: str, folder: Path, rooms: int, rivals: int = 0,
            bodies: Path | None = None) -> list[Result]:
    os.sched_setaffinity(0, CORES[:1])
    with serving(folder) as server:
        os.sched_setaffinity(0, CORES[1:] or CORES)
        return play(what, server, rooms, rivals, bodies)


def main() -> None:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with tempfile.TemporaryDirectory(dir=BUILD) as name:
        folder = Path(name)
        first, *games = subprocess.check_output(
            [str(BUILD / "bench/server_games"), "10001"], text=True).splitlines()
        (folder / "games").write_text("\n".join(games))
        with serving(folder) as server:
            assert server.post(first) == 201
        fill(folder, 1000 * ROOMS)

        print("| rooms | ticks a second | half sent within | 99% within | bytes a tick to a player "
              "| of the core | CPU a tick | peak memory | reconnections |")
        print("| --- " * 9 + "|")
        measure(f"{ROOMS:,} of four people", folder, ROOMS)
        board = measure("the same, beside the leaderboard", folder, ROOMS, bodies=folder / "games")
        measure(f"{ROOMS // 20:,} of one person and three hard rivals", folder, ROOMS // 20, 3)
        print("\n| the leaderboard, in that run | a second | 99% within | failed |")
        print("| --- " * 4 + "|")
        for what, result in zip(("reads", "submissions"), board):
            print(f"| {what} | {result['good'] / result['seconds']:,.0f} "
                  f"| {result['p99_ms']:.1f} ms | {result['bad']:.0f} |")


if __name__ == "__main__":
    main()

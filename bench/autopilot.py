"""The figures of docs/autopilot.md. Name the tables to print, or none for all of them.

Games come from `snake sim`, on seeds from 1. Nothing was tuned on those.
"""

import itertools
import json
import math
import os
import random
import resource
import statistics
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import Any

BUILD = Path(os.environ.get("SNAKE_BUILD", "build"))
MODES = ["classic", "tiles", "rush", "dots", "console", "stroll"]
STRENGTHS = ["easy", "medium", "hard"]
SOLO_TWISTS = ("wrap faster dark zen bonus flip gaps shift blocks portals wings poison statues "
               "bridges mirror keys crates gates shields magnet mines arrows hedges hunger").split()
TWIST_GAMES = 200
Result = dict[str, Any]


def sim(games: int, options: str) -> list[Result]:
    command = [str(BUILD / "bin/snake"), "sim", f"--games={games}", *options.split()]
    output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    results = [json.loads(line) for line in output.splitlines()]
    assert len(results) == games
    return results


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def header(*cells: str) -> None:
    row(*cells)
    row(*["---"] * len(cells))


def longest(results: list[Result]) -> str:
    return f"{max(r['ticks'] for r in results):,} ticks"


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def sweep_row(name: str, batches: list[tuple[int, str]]) -> None:
    results = [r for games, options in batches for r in sim(games, f"--autopilot {options}")]
    failures = [r for r in results if r["status"] != "won"]
    if failures:
        sys.exit(f"{name}: {len(failures)} boards were not filled, such as {failures[0]}")
    share = max(r["ticks"] / r["length"] ** 2 for r in results)
    row(name, f"{len(results):,}", len(failures), f"{share:.0%}")


def sweep() -> None:
    header("boards", "games", "not filled", "most of the tick limit used")
    foods = itertools.cycle(range(2, 65))
    sizes = itertools.product(range(4, 13), repeat=2)
    small = [f"--size {w}x{h} --mode {mode}" for w, h in sizes for mode in MODES]
    sweep_row("4x4 to 12x12, every mode, 1 food", [(103, board) for board in small])
    sweep_row("the same, 2 to 64 foods",
              [(26, f"{board} --foods {next(foods)}") for board in small * 4])
    sweep_row("each mode's own, with 1, 5 and 64 foods",
              [(2, f"--mode {mode} --foods {count}") for mode in MODES for count in (1, 5, 64)])
    side = random.Random(1).randint
    sweep_row("40 sizes from 13x4 to 64x64, 2 to 64 foods",
              [(2, f"--size {side(13, 64)}x{side(4, 64)} --mode {mode} --foods {next(foods)}")
               for mode in (MODES * 7)[:40]])
    sweep_row("64x64, 64x63 and 63x63, 1 food",
              [(2, f"--size {size}") for size in ("64x64", "64x63", "63x63")])


def speed() -> None:
    header("board", "games", "mean ticks", "CPU a game")
    for size, games in [("30x30", 200), ("20x20", 500), ("10x10", 5000), ("26x26", 50),
                        ("25x25", 50), ("18x16", 200), ("17x15", 200)]:
        before = cpu_seconds()
        results = sim(games, f"--autopilot --mode tiles --size {size}")
        assert all(r["status"] == "won" for r in results)
        ticks = [r["ticks"] for r in results]
        error = statistics.stdev(ticks) / math.sqrt(games)
        row(size, f"{games:,}", f"{statistics.mean(ticks):,.0f} ± {error:,.0f}",
            f"{(cpu_seconds() - before) / games * 1000:.0f} ms")


def choices() -> None:
    subprocess.run([BUILD / "bench/autopilot"], check=True)


def twists() -> None:
    header("twist", "reached 100", "share", "mean ticks to it", "CPU a game")
    for twist in SOLO_TWISTS:
        before = cpu_seconds()
        results = sim(TWIST_GAMES, f"--autopilot --goal 100 --twist {twist}")
        ticks = [r["ticks"] for r in results if r["status"] == "won"]
        row(f"`{twist}`", len(ticks), f"{len(ticks) / TWIST_GAMES:.1%}",
            f"{statistics.mean(ticks):,.0f}",
            f"{(cpu_seconds() - before) / TWIST_GAMES * 1000:,.0f} ms")


def rivals() -> None:
    games = [("--mode arena", 400), ("--mode classic", 1000), ("--goal 15 --foods 3", 200),
             ("--twist feast", 100)]
    header("game", "rivals", "wins", "losses", "draws", "decided rounds won", "longest round")
    pairs = itertools.pairwise(STRENGTHS)
    for (game, rounds), (weaker, stronger) in itertools.product(games, pairs):
        half = rounds // 2
        first = sim(half, f"{game} --seat {stronger} --seat {weaker}")
        second = sim(half, f"{game} --seat {weaker} --seat {stronger} --seed {half + 1}")
        wins = sum(r["winner"] == 0 for r in first) + sum(r["winner"] == 1 for r in second)
        draws = sum(r["winner"] is None for r in first + second)
        row(f"`{game}`", f"{stronger} against {weaker}", wins, rounds - wins - draws, draws,
            f"{wins / (rounds - draws):.0%}", longest(first + second))


def sparring() -> None:
    subprocess.run([BUILD / "bench/rivals", "200"], check=True)


def chance_of_spread(wins: list[int]) -> float:
    """The p-value of a chi-squared test that two to four seats are equal."""
    mean = statistics.mean(wins)
    half = sum((count - mean) ** 2 / mean for count in wins) / 2
    if len(wins) == 3:
        return math.exp(-half)
    extra = 2 * math.sqrt(half / math.pi) * math.exp(-half) if len(wins) == 4 else 0
    return math.erfc(math.sqrt(half)) + extra


def seats() -> None:
    header("mode", "equal rivals", "wins by seat", "draws", "p", "longest round")
    modes = [("arena", 200), ("classic", 1000)]
    for (mode, rounds), strength, count in itertools.product(modes, STRENGTHS, (2, 3, 4)):
        results = sim(rounds, f"--mode {mode} " + f"--seat {strength} " * count)
        winners = Counter(r["winner"] for r in results)
        wins = [winners[seat] for seat in range(count)]
        row(f"`{mode}`", f"{count} {strength}", ", ".join(map(str, wins)), winners[None],
            f"{chance_of_spread(wins):.2f}", longest(results))


def main() -> None:
    tables = {table.__name__: table
              for table in (sweep, speed, twists, choices, rivals, sparring, seats)}
    if unknown := set(sys.argv[1:]) - set(tables):
        sys.exit(f"no table is called {min(unknown)}: choose from {', '.join(tables)}")
    for name in sys.argv[1:] or tables:
        tables[name]()
        print()


if __name__ == "__main__":
    main()

"""What a long history costs the terminal game: 100,000 stored games against none."""

import shutil
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing
from pathlib import Path

from terminal import ARROWS, SNAKE, Run

GAMES, TABLES, STARTS = 100_000, 400, 101
DOWN, ENTER, ESCAPE = ARROWS[0], b"\r", b"\x1b"


def make_history(folder: Path) -> None:
    """In the first release's format. Half of the games are in one table, and the rest spread."""
    (folder / "snake").mkdir()
    path = shutil.copy("tests/fixtures/v1/scores.db", folder / "snake")
    with closing(sqlite3.connect(path)) as db:
        db.executescript(f"""
            WITH RECURSIVE n(i) AS (SELECT 3 UNION ALL SELECT i + 1 FROM n WHERE i < {GAMES})
            INSERT INTO scores SELECT i, played_at + i, name,
                replace(table_key, 'speed=10', 'speed=' || iif(i % 2, 11 + i / 2 % {TABLES}, 10)),
                level_name, level_hash, mode, daily, by_program, ranked, status, cause,
                i * 7919 % 997, length, ticks, duration_ms, 0, 0, 0, 0
            FROM n, scores WHERE id = 2;
            INSERT INTO replays SELECT id, (SELECT text FROM replays WHERE id = 1)
            FROM scores WHERE id > 2;""")


def wait_for_rest(run: Run) -> float:
    """Seconds from the start until the game last worked: until no thread of its is runnable."""
    def is_busy() -> bool:
        files = Path(f"/proc/{run.pid}/task").glob("*/stat")
        return any(file.read_text().split()[2] in "RD" for file in files)

    last = time.monotonic()
    while time.monotonic() < last + 0.02:
        last = time.monotonic() if is_busy() else last
    return last - run.started


def start(data: Path) -> tuple[float, float, float, float]:
    """The first frame, the rest after it and the CPU until then, in ms, and the peak in MB."""
    with Run(SNAKE, data=data) as run:
        frame, rest = run.until(b"choose"), wait_for_rest(run)
        return frame * 1000, rest * 1000, run.cpu_ms(), run.status("VmHWM", tasks="") / 1024


def open_screen(run: Run, keys: bytes, words: bytes) -> float:
    run.listen(0.3)
    pressed = time.monotonic() - run.started
    run.press(keys)
    return (run.until(words) - pressed) * 1000


def tour(data: Path) -> tuple[float, ...]:
    """Scores, Recent games, Statistics and the largest table, in ms, and the peak in MB."""
    with Run(SNAKE, data=data) as run:
        run.until(b"choose")
        run.press(DOWN * 6 + ENTER)
        times = [open_screen(run, ENTER, b"Best"), open_screen(run, ENTER, b"Date")]
        run.press(ESCAPE)
        times.append(open_screen(run, DOWN + ENTER, b"Mean"))
        run.press(ESCAPE)
        times.append(open_screen(run, DOWN + ENTER, "Zoë".encode()))
        return *times, run.status("VmHWM", tasks="") / 1024


def main() -> None:
    with tempfile.TemporaryDirectory() as none, tempfile.TemporaryDirectory() as many:
        make_history(Path(many))
        _, _, migration, peak = start(Path(many))
        starts = [start(Path(none)) + start(Path(many)) for _ in range(STARTS)]
        tours = [tour(Path(many)) for _ in range(5)]
    medians = [statistics.median(column) for column in zip(*starts)]
    print(f"| history | no games | {GAMES:,} games |\n| --- | --- | --- |")
    for i, label in enumerate(["first frame, ms", "at rest, ms", "CPU, ms", "peak memory, MB"]):
        print(f"| {label} | {medians[i]:.1f} | {medians[i + 4]:.1f} |")
    for label, column in zip(["Scores, ms", "Recent games, ms", "Statistics, ms", "one table, ms",
                              "peak memory after those, MB"], zip(*tours)):
        print(f"| {label} | | {statistics.median(column):.1f} |")
    print(f"| migration from version 1 | | {migration:.0f} ms of CPU, {peak:.1f} MB |\n")


if __name__ == "__main__":
    main()

"""The leaderboard on loopback: reads, checked durable submissions, and memory.

wrk keeps 32 connections reading and 16 submitting as fast as they are answered, on the
server's own cores. In the paced run they pause between requests, to come in somewhat above
5,000 reads and 500 submissions a second. Every stored score is in the one table in use.
"""

import http.client
import json
import os
import re
import sqlite3
import subprocess
import tempfile
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

BUILD = Path(os.environ.get("SNAKE_BUILD", "build"))
SECONDS = 8
GAMES = 120_000
Result = dict[str, float]


class Server:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        assert process.stdout
        self.url = process.stdout.readline().strip()
        self.proc = Path(f"/proc/{process.pid}")

    def post(self, body: str) -> int:
        with closing(http.client.HTTPConnection(urlsplit(self.url).netloc)) as connection:
            connection.request("POST", "/api/scores", body)
            return connection.getresponse().status

    def cpu_seconds(self) -> float:
        fields = (self.proc / "stat").read_text().rsplit(")", 1)[1].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def peak_megabytes(self) -> float:
        return int(re.findall(r"VmHWM:\s*(\d+)", (self.proc / "status").read_text())[0]) / 1024

    def load(self, bodies: Path | None = None, pause_ms: int = 0,
             query: str = "") -> "subprocess.Popen[str]":
        target = ([f"{self.url}api/scores", "-c16", "--", str(bodies)] if bodies else
                  [f"{self.url}api/scores?mode=classic&limit=10{query}", "-c32"])
        return subprocess.Popen(["wrk", "-t1", f"-d{SECONDS}", "-s", "bench/server.lua", *target],
                                env={**os.environ, "PAUSE_MS": str(pause_ms)},
                                stdout=subprocess.PIPE, text=True)


def result_of(wrk: "subprocess.Popen[str]") -> Result:
    result: Result = json.loads(wrk.communicate()[0].splitlines()[-1])
    return result


@contextmanager
def serving(folder: Path) -> Iterator[Server]:
    command = [str(BUILD / "bin/snake"), "serve", "--port=0", "--rate=0", f"--data={folder}"]
    with (folder / "log").open("w") as log, subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=log, text=True) as process:
        try:
            yield Server(process)
        finally:
            process.terminate()


def fill(folder: Path, total: int) -> None:
    """Copies the first entry's replay under made-up scores (0 to 299), times and fingerprints.

    Each has a name and an opening of its own, which makes every index as large as it can be.
    """
    with closing(sqlite3.connect(folder / "leaderboard.db")) as db:
        db.executescript(f"""
            PRAGMA journal_mode = OFF; PRAGMA cache_size = -400000;
            WITH RECURSIVE n(i) AS (
              SELECT count(*) FROM entries UNION ALL SELECT i + 1 FROM n WHERE i < {total - 1}),
            made(i, points) AS (SELECT i, (i % 300) * (i % 293) / 293 FROM n)
            INSERT INTO entries (board, standing, fingerprint, name, replay)
            SELECT 1, (2147483647 - points) << 32 | (points * 12 + i % 499), random(),
                   'stored ' || i, (SELECT replay FROM entries WHERE id = 1) FROM made;
            INSERT INTO people SELECT id, name, name, hex(randomblob(32)) FROM entries
            WHERE id > (SELECT max(id) FROM people);
            INSERT INTO details SELECT id, id, board, standing, 60000, random(), holder
            FROM entries JOIN people USING (id) WHERE id > (SELECT max(id) FROM details)""")
    os.sync()


def row(what: str, result: Result, server: Server, cpu: str = "") -> None:
    print(f"| {what} | {result['good'] / result['seconds']:,.0f} | {result['p99_ms']:.1f} ms "
          f"| {result['bad']:.0f} | {cpu} | {server.peak_megabytes():.0f} MB |", flush=True)


def read_alone(what: str, server: Server, query: str = "") -> None:
    before = server.cpu_seconds()
    result = result_of(server.load(query=query))
    row(what, result, server, f"{(server.cpu_seconds() - before) / result['good'] * 1e6:.0f} µs")


def longest_replay(folder: Path) -> str:
    """A body that is refused only once the longest game that there can be has been run."""
    path = folder / "long.replay"
    subprocess.run([str(BUILD / "bin/snake"), "sim", "--twist=wrap", "--moves=.", "--record", path],
                   check=True, stdout=subprocess.DEVNULL)
    replay = path.read_text().replace("ticks: 1\n", "ticks: 20000000\n")
    return json.dumps({"name": "long", "replay": replay})


def mixed(what: str, server: Server, bodies: Path, paced: bool = False, beside: str = "") -> None:
    reads, submissions = server.load(None, 3 * paced), server.load(bodies, 15 * paced)

    def pester() -> None:
        while beside and reads.returncode is None:
            assert server.post(beside) == 422

    thread = threading.Thread(target=pester)
    thread.start()
    row(f"reads, {what}", result_of(reads), server)
    row("submissions, in the same run", result_of(submissions), server)
    thread.join()


def main() -> None:
    # Not in /tmp, which may be memory, where a sync costs nothing.
    with tempfile.TemporaryDirectory(dir=BUILD) as name:
        folder = Path(name)
        first, *games = subprocess.check_output(
            [str(BUILD / "bench/server_games"), str(GAMES + 1)], text=True).splitlines()
        thirds = [folder / f"games{i}" for i in range(3)]
        for start, third in enumerate(thirds):
            third.write_text("\n".join(games[start::3]))

        print("| load | a second | 99% within | failed | server CPU each | peak memory |")
        print("| --- | --- | --- | --- | --- | --- |")
        with serving(folder) as server:
            assert server.post(first) == 201
        for total in (1_000, 1_000_000):
            fill(folder, total)
            with serving(folder) as server:
                read_alone(f"top ten of {total:,}", server)
        with serving(folder) as server:
            read_alone("of each name's best", server, "&best=1")
            read_alone("the same, with one name's rank", server, "&best=1&name=stored%20500000")
            mixed("paced", server, thirds[0], paced=True)
            mixed("flat out", server, thirds[1])
            mixed("flat out beside 20,000,000-tick replays", server, thirds[2],
                  beside=longest_replay(folder))


if __name__ == "__main__":
    main()

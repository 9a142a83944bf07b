"""The terminal game's cost beside nsnake's, each on a pseudo-terminal of 80x24."""

import fcntl
import os
import pty
import select
import shutil
import signal
import statistics
import struct
import tempfile
import termios
import time
from pathlib import Path

SNAKE = str(Path("build/bin/snake").resolve())
NSNAKE = shutil.which("nsnake", path=f"{os.environ['PATH']}:/usr/games") or "nsnake"
ARROWS = [b"\x1bOB", b"\x1bOD", b"\x1bOA", b"\x1bOC"]  # down, left, up, right
NSNAKE_SPEED = 8  # its setting for a tick of 100 ms
SECONDS = 10
# Ticks come this far apart, and the bytes of one come together.
GAP = 0.03


class Run:
    """A program on a terminal of its own, with an empty home folder unless `data` is given."""

    def __init__(self, *command: str, data: Path | None = None) -> None:
        self.home = tempfile.TemporaryDirectory()
        settings = Path(self.home.name, ".local/share/nsnake/settings.ini")
        settings.parent.mkdir(parents=True)
        settings.write_text(f"[game]\nstarting_speed={NSNAKE_SPEED}\n")
        env = {"HOME": self.home.name, "TERM": "xterm-256color", "LANG": "C.UTF-8"}
        if data:
            env["XDG_DATA_HOME"] = str(data)
        self.fd, terminal = pty.openpty()
        fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        streams = [(os.POSIX_SPAWN_DUP2, terminal, fd) for fd in range(3)]
        # Forking Python would take longer than either game does to start.
        self.started = time.monotonic()
        self.pid = os.posix_spawn(command[0], command, env, file_actions=streams, setsid=True)
        os.close(terminal)

    def __enter__(self) -> "Run":
        return self

    def __exit__(self, *_: object) -> None:
        os.kill(self.pid, signal.SIGKILL)
        os.waitpid(self.pid, 0)
        os.close(self.fd)
        self.home.cleanup()

    def until(self, text: bytes) -> float:
        """Seconds from the start until the text has been written."""
        seen = b""
        while text not in seen:
            seen += os.read(self.fd, 65536)
        return time.monotonic() - self.started

    def listen(self, seconds: float, circle: bool = False) -> list[tuple[float, int]]:
        """When each burst of output began, and its size. May steer round a square."""
        bursts: list[tuple[float, int]] = []
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0 and select.select([self.fd], [], [], left)[0]:
            now, size = time.monotonic(), len(os.read(self.fd, 65536))
            if bursts and now - bursts[-1][0] < GAP:
                bursts[-1] = (bursts[-1][0], bursts[-1][1] + size)
                continue
            bursts.append((now, size))
            if circle and len(bursts) % 6 == 0:
                self.press(ARROWS[(len(bursts) // 6 - 1) % 4])
        return bursts

    def press(self, keys: bytes) -> None:
        os.write(self.fd, keys)

    def cpu_ms(self) -> float:
        files = Path(f"/proc/{self.pid}/task").glob("*/schedstat")
        return sum(int(file.read_text().split()[0]) for file in files) / 1e6

    def status(self, field: str, tasks: str = "task/*/") -> int:
        files = Path(f"/proc/{self.pid}").glob(f"{tasks}status")
        return sum(int(line.split()[1]) for file in files
                   for line in file.read_text().splitlines() if line.startswith(field))


def first_frames_ms() -> tuple[float, float]:
    """Of nsnake and of Snake, started in turn, until the last words of the title."""
    peer: list[float] = []
    ours: list[float] = []
    for _ in range(301):
        for times, command, words in (peer, NSNAKE, b"Quit"), (ours, SNAKE, b"choose"):
            with Run(command) as run:
                times.append(run.until(words) * 1000)
    return statistics.median(peer), statistics.median(ours)


def measure(run: Run) -> dict[str, float]:
    """Of a game that has just begun, with a tick of 100 ms."""
    cpu = run.cpu_ms()
    bursts = run.listen(SECONDS, circle=True)[5:]
    cpu = run.cpu_ms() - cpu
    period = statistics.linear_regression(range(len(bursts)), [at for at, _ in bursts]).slope
    run.press(b"p")
    run.listen(1)
    wakes = run.status("voluntary_ctxt_switches")
    run.listen(3)
    return {"cpu": cpu / SECONDS,
            "wakes": (run.status("voluntary_ctxt_switches") - wakes) / 3,
            "bytes": statistics.mean(size for _, size in bursts),
            "memory": run.status("VmRSS", tasks="") / 1024,
            "drift": abs(period / 0.1 - 1) * 100}


def measure_nsnake() -> dict[str, float]:
    with Run(NSNAKE) as run:
        run.until(b"Quit")
        run.press(b"\n")
        return measure(run)


def measure_snake(look: str) -> dict[str, float]:
    with Run(SNAKE, "--terminal", "--look", look, "--speed", "100", "--seed", "1") as run:
        # One game is lost first, so that the memory includes the score database.
        run.until(b"arrow")
        run.press(ARROWS[2])
        run.until(b"Play again")
        run.listen(1)
        run.press(b"r")
        run.listen(0.5)
        run.press(ARROWS[3])
        return measure(run)


def long_snake_bytes(look: str) -> float:
    """With the autopilot, without its path, from a score of 200 on."""
    with Run(SNAKE, "--terminal", "--look", look, "--autopilot", "--speed", "100") as run:
        run.until(b"Autopilot")
        run.press(b"v" + ARROWS[2] * 8)
        run.listen(2)
        run.press(ARROWS[0] * 8)
        run.listen(0.5)
        return statistics.mean(size for _, size in run.listen(SECONDS))


def main() -> None:
    peer, classic, console = measure_nsnake(), measure_snake("classic"), measure_snake("console")
    print("| terminal | nsnake | Snake |\n| --- | --- | --- |")
    print("| first frame, ms | {:.2f} | {:.2f} |".format(*first_frames_ms()))
    for key, label in [("cpu", "CPU while playing, ms a second"), ("memory", "memory, MB"),
                       ("wakes", "wake-ups a second while paused"), ("drift", "tick drift, %")]:
        print(f"| {label} | {peer[key]:.2f} | {classic[key]:.2f} |")
    for look, ours in [("console", console), ("classic", classic)]:
        print(f"| bytes a tick, `{look}` look, short and long snake | {peer['bytes']:.0f} "
              f"| {ours['bytes']:.0f} and {long_snake_bytes(look):.0f} |")
    print()


if __name__ == "__main__":
    main()

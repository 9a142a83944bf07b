"""What the window costs, beside GNOME Nibbles, under Xvfb with no GPU."""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, "tests/e2e")
from desktop import Desktop, Rect, open_desktop, running  # noqa: E402

SNAKE = ["build/bin/snake", "--window"]
STARTS = 9
IDLE_SECONDS = 5


def first_frame(desktop: Desktop, command: list[str], env: dict[str, str]) -> float:
    """The median milliseconds from starting a program until the black screen changes."""
    line = Rect(0, 300, desktop.whole.width, 1)

    def is_black() -> bool:
        return not any(desktop.pixels(line)[1::4])

    times = []
    for _ in range(STARTS + 1):
        while not is_black():
            time.sleep(0.01)
        start = time.monotonic()
        with running(command, env, subprocess.DEVNULL) as process:
            while is_black():
                if process.poll() is not None:
                    sys.exit(f"{command[0]} did not open a window")
                time.sleep(0.001)
            times.append((time.monotonic() - start) * 1000)
    return statistics.median(times[1:])  # the first one fills the caches


def usage(pid: int) -> list[int]:
    """Nanoseconds on a CPU, times scheduled, and bytes written (to the X server too)."""
    threads = [(task / "schedstat").read_text().split()
               for task in Path(f"/proc/{pid}/task").iterdir()]
    written = Path(f"/proc/{pid}/io").read_text().split()[3]
    return [sum(int(t[0]) for t in threads), sum(int(t[2]) for t in threads), int(written)]


def cost(pid: int) -> str:
    time.sleep(2.5)  # for effects and sounds to end
    before = usage(pid)
    time.sleep(IDLE_SECONDS)
    cpu, wakes, written = ((b - a) / IDLE_SECONDS for a, b in zip(before, usage(pid)))
    return f"{cpu / 1e6:.2f} ms, {wakes:.1f} wake-ups, {written:.0f} bytes"


def costs(desktop: Desktop, command: list[str], title: str, pause: str,
          env: dict[str, str]) -> list[str]:
    """While playing, while paused, and while hidden."""
    with running(command, env, subprocess.DEVNULL) as process:
        window, _ = desktop.find(title)
        desktop.run("xdotool", "windowfocus", window)
        playing = cost(process.pid)
        desktop.press(pause)
        paused = cost(process.pid)
        desktop.run("xdotool", "windowunmap", window)
        return [playing, paused, cost(process.pid)]


def main() -> None:
    peer = shutil.which("gnome-nibbles", path=os.environ["PATH"] + ":/usr/games")
    if not peer:
        sys.exit("install gnome-nibbles, which this is measured against")
    with tempfile.TemporaryDirectory() as home, open_desktop(Path(home), "1920x1080") as desktop:
        env = {"PATH": os.environ["PATH"], "HOME": home, "DISPLAY": desktop.name,
               "DBUS_SESSION_BUS_ADDRESS": "disabled:", "GSETTINGS_BACKEND": "memory",
               "NO_AT_BRIDGE": "1"}
        print("| window | gnome-nibbles | snake |\n| --- | --- | --- |")
        starts = [first_frame(desktop, command, env) for command in ([peer], SNAKE)]
        print(f"| first frame | {starts[0]:.0f} ms | {starts[1]:.0f} ms |")
        theirs = costs(desktop, [peer, "--start", "--mute"], "Level 1", "ctrl+p", env)
        ours = costs(desktop, [*SNAKE, "--autopilot"], "Snake", "p", env)
        for state, *cells in zip(("playing", "paused", "hidden"), theirs, ours):
            print(f"| a second {state}: CPU, wake-ups, output | {' | '.join(cells)} |")

        print("\n| frame time, ms | median | 99% | 99%, own CPU | painted whole |")
        print("| --- | --- | --- | --- | --- |")
        for name, numbers in (("768x696, 20x16 board, 20+ cells", (768, 696, 20, 16, 20)),
                              ("1920x1080, 40x30 board, 900+ cells", (1920, 1080, 40, 30, 900))):
            figures = desktop.run("build/bench/window_frames", *numbers).split()
            print(f"| {name} | {' | '.join(figures)} |")


if __name__ == "__main__":
    main()

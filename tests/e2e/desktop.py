"""A private X server, whose screen can be read, and the programs on it."""

import contextlib
import ctypes
import mmap
import os
import re
import struct
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int


class Desktop:
    def __init__(self, name: str, screen: mmap.mmap):
        self.name = name
        self.screen = screen
        # The file is in XWD format: a header, a table of colours, and the pixels.
        header = struct.unpack(">25I", screen[:100])
        self.whole = Rect(0, 0, header[4], header[5])
        self.pitch: int = header[12]
        self.start: int = header[0] + 12 * header[19]

    def run(self, *command: object) -> str:
        env = {"PATH": os.environ["PATH"], "DISPLAY": self.name, "LANG": "C.UTF-8"}
        return subprocess.run([str(word) for word in command], env=env, check=True, text=True,
                              capture_output=True, timeout=60).stdout

    def press(self, *keys: object) -> None:
        self.run("xdotool", "key", *keys)

    def close_window(self, window: str) -> None:
        """Sends what a window manager does for the close button, which xdotool cannot."""
        x11 = ctypes.CDLL("libX11.so.6")
        x11.XOpenDisplay.restype = ctypes.c_void_p
        display = ctypes.c_void_p(x11.XOpenDisplay(self.name.encode()))
        protocols, delete = (x11.XInternAtom(display, name, 0)
                             for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW"))
        # An XClientMessageEvent.
        message = struct.pack("iLiPLLil", 33, 0, 1, 0, int(window, 16), protocols, 32, delete)
        x11.XSendEvent(display, ctypes.c_ulong(int(window, 16)), 0, ctypes.c_long(0),
                       message.ljust(192, b"\0"))
        x11.XCloseDisplay(display)

    def pixels(self, area: Rect) -> bytes:
        """Four bytes each: blue, green, red and one to spare."""
        first = self.start + area.y * self.pitch + area.x * 4
        rows = range(first, first + area.height * self.pitch, self.pitch)
        return b"".join(self.screen[row:row + area.width * 4] for row in rows)

    def find(self, title: str) -> tuple[str, Rect]:
        """Waits for a window to be on screen, and returns its id and its place."""
        deadline = time.monotonic() + 60
        while time.monotonic() < deadline:
            with contextlib.suppress(subprocess.CalledProcessError):
                text = self.run("xwininfo", "-name", title)
                if "IsViewable" in text:
                    numbers = re.findall(r"(?:Absolute.*|Width|Height): +(-?\d+)", text)
                    return re.findall(r"0x\w+", text)[0], Rect(*map(int, numbers))
            time.sleep(0.02)
        raise TimeoutError(f"no window named {title}")


@contextlib.contextmanager
def running(command: list[str], env: dict[str, str],
            stderr: int | None = None) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(command, env=env, text=True, stdin=subprocess.DEVNULL,
                          stdout=subprocess.PIPE, stderr=stderr) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(30)
            finally:
                process.kill()


@contextlib.contextmanager
def open_desktop(folder: Path, size: str = "1280x800") -> Iterator[Desktop]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24",
               "-fbdir", str(folder), "-nolisten", "tcp", "-noreset", "-nocursor"]
    with running(command, dict(os.environ), subprocess.DEVNULL) as server:
        assert server.stdout
        number = int(server.stdout.readline())
        with open(folder / "Xvfb_screen0", "rb") as file:
            yield Desktop(f":{number}", mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))

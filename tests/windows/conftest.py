"""The zip, unpacked and run under Wine, by a user whose name is not ASCII."""

import contextlib
import json
import os
import shutil
import subprocess
import zipfile

import pytest

from desktop import open_desktop, running
from harness import BUILD, Snake, wait_until
from leaderboard import Server
from test_window import Window

USER = "Zoë Ж雪"
PREFIX = BUILD / "windows" / "wine"


class Windows:
    def __init__(self, desktop):
        self.desktop = desktop
        self.home = PREFIX / "drive_c" / "users" / USER
        self.data = self.home / "AppData" / "Roaming" / "snake"
        self.game = self.home / "My gamés" / "snake"
        self.work = self.home / "work"
        self.sound = PREFIX / "sound.raw"
        self.env = {
            "PATH": os.environ["PATH"], "HOME": str(PREFIX), "USER": USER, "LANG": "C.UTF-8",
            "DISPLAY": desktop.name, "WINEPREFIX": str(PREFIX), "WINEDEBUG": "-all",
            # Nothing that would download, add to the desktop's menus, or reach the speakers.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winepulse.drv="}

    def wine(self, *command, status=0, stdin=b""):
        done = subprocess.run(["wine", *map(str, command)], input=stdin, capture_output=True,
                              env=self.env, cwd=self.work, timeout=300)
        assert done.returncode == status, done.stderr
        return done.stdout.decode(), done.stderr.decode()

    def run(self, *args, program="snake.com", **options):
        return self.wine(self.game / program, *args, **options)

    def lines(self, *args, **options):
        return [json.loads(line) for line in self.run(*args, **options)[0].splitlines()]

    def start(self, *args, program="snake.exe", **variables):
        command = ["env", "-C", str(self.work), "wine", str(self.game / program), *map(str, args)]
        return running(command, {**self.env, **variables}, subprocess.PIPE)

    def configure(self, text):
        self.data.mkdir(parents=True, exist_ok=True)
        (self.data / "config.ini").write_text(text)


@pytest.fixture(scope="session")
def machine(tmp_path_factory):
    with open_desktop(tmp_path_factory.mktemp("screen")) as desktop:
        windows = Windows(desktop)
        PREFIX.mkdir(exist_ok=True)
        # Wine's sound card is ALSA's default device.
        (PREFIX / ".asoundrc").write_text(
            f'pcm.!default {{ type file; slave.pcm null; file "{windows.sound}"; format raw }}\n')
        # Its services would otherwise start with a test's program, and hold that one's pipes.
        for command in ["wineserver", "--persistent"], ["wineboot"]:
            subprocess.run(command, env=windows.env, check=True, stdin=subprocess.DEVNULL,
                           stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        try:
            shutil.rmtree(windows.game, ignore_errors=True)
            with zipfile.ZipFile(BUILD / "snake-windows.zip") as archive:
                archive.extractall(windows.game.parent)
            yield windows
        finally:
            subprocess.run(["wineserver", "--kill"], env=windows.env, check=False)


@pytest.fixture
def windows(machine):
    """As if the game had never been started."""
    for folder in machine.data, machine.work:
        shutil.rmtree(folder, ignore_errors=True)
    machine.work.mkdir()
    machine.sound.unlink(missing_ok=True)
    return machine


@pytest.fixture
def launch(windows):
    desktop = windows.desktop
    with contextlib.ExitStack() as stack:
        def start(*args, **options):
            desktop.run("xdotool", "mousemove", 0, 0)
            wait_until(lambda: not any(desktop.pixels(desktop.whole)[1::4]), "an empty screen")
            return Window(desktop, stack.enter_context(windows.start(*args, **options)))
        yield start


@pytest.fixture
def linux(tmp_path):
    return Snake(tmp_path, {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "LANG": "C.UTF-8"})


@pytest.fixture
def server(linux):
    with Server(linux) as started:
        yield started

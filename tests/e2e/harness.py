"""Runs the built `snake` command, and waits for conditions."""

import json
import os
import subprocess
import time
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("SNAKE_BUILD", ROOT / "build"))
SNAKE = str(BUILD / "bin" / "snake")

# Root can write anywhere, unless it gives that up.
AS_A_USER = "setpriv --bounding-set=-all --inh-caps=-all" if os.geteuid() == 0 else ""


def wait_until(condition, what="the condition", timeout=30):
    """Returns the first true value of condition(). `what` may be a function."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"timed out waiting for {what() if callable(what) else what}")
        time.sleep(0.01)
    return value


class Snake:
    def __init__(self, home, env):
        self.home = home
        self.env = env
        self.config = home / ".config" / "snake" / "config.ini"
        self.data = home / ".local" / "share" / "snake"

    def run(self, *args, status=0, stdin=""):
        done = subprocess.run(
            [SNAKE, *map(str, args)], input=stdin, capture_output=True, text=True,
            env=self.env, cwd=self.home, timeout=120)
        assert done.returncode == status, done.stderr
        return done

    def lines(self, *args, **options):
        """The JSON lines that a command prints."""
        return [json.loads(line) for line in self.run(*args, **options).stdout.splitlines()]

    def kept_games(self):
        """The texts of the notes that hold games."""
        texts = []
        for path in sorted(self.data.glob("kept/game-*.txt")):
            with suppress(FileNotFoundError):
                texts.append(path.read_text())
        return texts

    def configure(self, text):
        self.config.parent.mkdir(parents=True, exist_ok=True)
        self.config.write_text(text)

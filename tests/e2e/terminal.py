"""Drives the terminal game in tmux."""

import os
import shlex
import signal
import subprocess
import tempfile
from pathlib import Path

from harness import SNAKE, wait_until


class Terminal:
    """A shell in a tmux server of its own. Use the `terminal` fixture."""

    def __init__(self, snake, width=80, height=24):
        self.snake = snake
        # A socket's path must be short, which pytest's folders are not.
        self.folder = tempfile.TemporaryDirectory()
        self.socket = Path(self.folder.name) / "tmux"
        self.status_file = Path(self.folder.name) / "status"
        self.tmux("-f", "/dev/null", "new-session", "-d", "-x", width, "-y", height,
                  "env TERM=tmux-256color PS1='shell$ ' bash --norc --noprofile")
        self.tmux("set", "-g", "escape-time", "0")
        self.wait_for("shell$")

    def tmux(self, *args):
        return subprocess.run(
            ["tmux", "-u", "-S", self.socket, *map(str, args)], env=self.snake.env,
            cwd=self.snake.home, check=True, capture_output=True, text=True).stdout

    def close(self):
        self.tmux("kill-server")
        self.folder.cleanup()

    def shell(self, command):
        self.type(command)
        self.press("Enter")

    def start(self, *args, env=""):
        """Starts the game. `env` is NAME=VALUE words for it."""
        self.shell(f"clear; {env} {shlex.join([SNAKE, *map(str, args)])}")
        wait_until(lambda: self.query("cursor_flag") == "0", self.screen)

    def press(self, *keys):
        """Keys by their tmux names: "Up", "Enter", "C-c", "q"."""
        self.tmux("send-keys", *keys)

    def type(self, text):
        self.tmux("send-keys", "-l", "--", text)

    def screen(self, colours=False):
        return self.tmux("capture-pane", "-p", *(["-e"] if colours else []))

    def query(self, name):
        return self.tmux("display-message", "-p", f"#{{{name}}}").strip()

    def wait_for(self, text):
        """Returns the first screen that shows the text."""
        return wait_until(lambda: text in (screen := self.screen()) and screen,
                          lambda: f"{text!r} in\n{self.screen()}")

    def find(self, text):
        """The column and the row, from 1, at which the text starts."""
        lines = self.wait_for(text).splitlines()
        return next((line.find(text) + 1, y) for y, line in enumerate(lines, 1) if text in line)

    def words(self):
        """The screen as one line, for text that may be wrapped."""
        return " ".join(self.screen().split())

    def wait_for_words(self, text):
        return wait_until(lambda: text in (words := self.words()) and words,
                          lambda: f"{text!r} in\n{self.screen()}")

    def wait_for_no(self, text):
        wait_until(lambda: text not in self.screen(), lambda: f"no {text!r} in\n{self.screen()}")

    def press_until(self, key, condition):
        """For a result screen, which is deaf for its first moment."""
        def attempt():
            if condition():
                return True
            self.press(key)
            try:
                return wait_until(condition, timeout=1)
            except AssertionError:
                return False
        wait_until(attempt, self.screen)

    def choose(self, label):
        """Moves the focus to an item of a menu, and presses Enter."""
        def focused():
            before = self.screen()
            if f"> {label}" in before:
                return True
            self.press_until("Down", lambda: self.focus() != self.focus(before))
            return False
        wait_until(focused, lambda: f"{label!r} in\n{self.screen()}")
        self.press("Enter")

    def focus(self, screen=None):
        """The start of the item that has the focus."""
        for line in (screen or self.screen()).splitlines():
            _, found, rest = f" {line}".partition(" > ")
            if found and rest[:1].isalnum():
                return rest[:18]
        return None

    def pid(self):
        """Of the game."""
        shell = self.query("pane_pid")
        return int(Path(f"/proc/{shell}/task/{shell}/children").read_text().split()[0])

    def stop(self, how=signal.SIGTERM):
        os.kill(self.pid(), how)
        self.wait_for_exit()

    def wait_for_exit(self):
        """Returns the game's exit status."""
        wait_until(lambda: self.query("pane_current_command") == "bash", self.screen)
        self.status_file.unlink(missing_ok=True)
        # Ctrl-U drops any keys that the game did not live to read.
        self.press("C-u")
        self.shell(f"echo $? > {self.status_file}")
        return int(wait_until(lambda: self.status_file.exists() and self.status_file.read_text(),
                              self.screen))

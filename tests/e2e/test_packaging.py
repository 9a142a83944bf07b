"""The man page, the completions and the desktop files."""

import re
import subprocess

import pytest

from harness import BUILD, ROOT, wait_until

PACKAGING = ROOT / "packaging"
COMMANDS = ["sim", "replay", "verify", "scores", "export", "link", "gif", "level check",
            "level edit", "level list", "host", "join", "serve", "submit"]
LISTS = {"Modes": "--mode", "Looks": "--look", "Twists": "--twist", "Seats": "--seat",
         "Levels": "--level"}


@pytest.fixture
def words(snake):
    """For the start of a command line, each word that --help says may come next."""
    snake.env["PATH"] = f"{BUILD / 'bin'}:{snake.env['PATH']}"
    text = snake.run("--help").stdout
    assert re.findall(r"^  ([a-z]+(?: [a-z]+)?)(?: [A-Z]+)*  ", text, re.M) == COMMANDS
    found = {"snake ": {name.split()[0] for name in COMMANDS},
             "snake level ": {"check", "edit", "list"}}
    for title, option in LISTS.items():
        names = re.search(rf"^{title}:(.*(\n .*)*)", text, re.M)[1]
        found[f"snake {option} "] = set(names.replace("COMMAND", "").split())
    for command in ["", *COMMANDS]:
        text = snake.run(*command.split(), "--help").stdout
        found[" ".join(["snake", *command.split(), "--"])] = set(re.findall(r"--[a-z-]+", text))
    return found


def output(snake, *command):
    done = subprocess.run(command, capture_output=True, text=True, env=snake.env, cwd=snake.home)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    return done.stdout


def test_the_man_page_covers_the_help(snake, words):
    page = output(snake, "man", "--warnings", "--no-hyphenation", "--local-file",
                  BUILD / "packaging/snake.6")
    wanted = {word.rstrip(":") for expected in words.values() for word in expected}
    assert wanted <= set(re.findall(r"[a-z-]+", page))


def test_bash_completes_what_the_help_shows(snake, words):
    script = ('source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _snake;'
              'echo "${COMPREPLY[@]}"')
    cases = {**words, "snake sim --mode = ru": {"rush"}, "snake --twist zen,wr": {"zen,wrap"}}
    for line, expected in cases.items():
        offered = output(snake, "bash", "-c", script, PACKAGING / "completions/snake.bash",
                         *line.split(" "))
        assert set(offered.split()) == expected, line


def test_fish_completes_what_the_help_shows(snake, words):
    script = "source $argv[1]; complete -C $argv[2]"
    for line, expected in words.items():
        offered = output(snake, "fish", "--no-config", "-c", script,
                         PACKAGING / "completions/snake.fish", line)
        assert {row.split("\t")[0] for row in offered.splitlines()} == expected, line


def test_zsh_completes_what_the_help_shows(snake, words, terminal):
    (snake.home / "_snake").symlink_to(PACKAGING / "completions/snake.zsh")
    terminal.tmux("resize-window", "-x", 120, "-y", 50)
    terminal.shell("PS1='zsh> ' zsh -f")
    terminal.shell("fpath+=(~); autoload compinit; compinit -u -D; bindkey -e; echo re''ady")
    terminal.wait_for("ready")
    for line, expected in words.items():
        terminal.press("C-u", "C-l")
        wait_until(lambda: terminal.screen().strip() == "zsh>", terminal.screen)
        terminal.type(line)
        terminal.press("C-d")  # lists the choices
        wait_until(lambda: expected <= set(terminal.screen().split()),
                   lambda: f"{expected} in\n{terminal.screen()}")


def test_the_desktop_files_are_valid(snake):
    assert output(snake, "desktop-file-validate", PACKAGING / "snake.desktop") == ""
    output(snake, "appstreamcli", "validate", "--no-net", *PACKAGING.glob("*.metainfo.xml"))

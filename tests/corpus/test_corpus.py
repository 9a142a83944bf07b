"""The replays of this folder give the same game under every compiler and CPU.

`make test-corpus` builds check.c in each of the trees that this runs.
"""

import json
import subprocess
from pathlib import Path

import pytest

CORPUS = Path(__file__).resolve().parent
BUILD = CORPUS.parents[1] / "build"
REPLAYS = sorted(path.name for path in CORPUS.glob("*.replay"))
CHECKS = {
    "gcc": [BUILD / "tests/corpus_check"],
    "clang": [BUILD / "sanitized/tests/corpus_check"],
    "powerpc": ["qemu-ppc", BUILD / "big-endian/tests/corpus_check"],
}


def run(*command):
    done = subprocess.run(command, cwd=CORPUS, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def play_corpus(target):
    """What check.c prints: the names of all modes and twists, then a list for each replay."""
    return [line.split() for line in run(*CHECKS[target], *REPLAYS).splitlines()]


@pytest.fixture(scope="module")
def under_gcc():
    assert REPLAYS, "the corpus is empty"
    return play_corpus("gcc")


def test_the_corpus_covers_every_mode_twist_warp_and_ending(under_gcc):
    modes_and_twists, *games = under_gcc
    wanted = {*modes_and_twists, "two-way", "one-way", "random", "side=2", "daily",
              "snakes=2", "snakes=3", "snakes=4", "dead", "won", "over", "stopped"}
    assert wanted - {feature for game in games for feature in game[3:]} == set()


def test_the_built_command_ends_on_the_same_hashes(under_gcc):
    assert [game[0] for game in under_gcc[1:]] == REPLAYS
    for name, last_hash, *_ in under_gcc[1:]:
        assert json.loads(run(BUILD / "bin/snake", "verify", name))["hash"] == last_hash


@pytest.mark.parametrize("target", ["clang", "powerpc"])
def test_every_tick_hashes_alike(under_gcc, target):
    assert play_corpus(target) == under_gcc

"""The replays of tests/corpus give the same game under every compiler and CPU."""

import subprocess

import pytest

from harness import ROOT

CORPUS = ROOT / "tests" / "corpus"
REPLAYS = sorted(path.name for path in CORPUS.glob("*.replay"))

# The compiler, and what runs its output. PowerPC is 32-bit and big-endian, with unsigned char.
TARGETS = {
    "gcc": ("gcc", []),
    "clang": ("clang", []),
    "powerpc": ("powerpc-linux-gnu-gcc", ["qemu-ppc"]),
}


def run(*command):
    done = subprocess.run(command, cwd=CORPUS, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def play_corpus(target, build):
    """What check.c prints: the names of all modes and twists, then a list for each replay."""
    compiler, emulator = TARGETS[target]
    run("cmake", "-S", ROOT, "-B", build, "-G", "Ninja", "-DSNAKE_PORTABLE_ONLY=ON",
        f"-DCMAKE_C_COMPILER={compiler}")
    run("cmake", "--build", build, "--target", "formats")
    layers = [build / f"src/core/{name}/lib{name}.a" for name in ("formats", "engine", "base")]
    run(compiler, "-static", "-I", ROOT / "src/core", "check.c", *layers, "-o", build / "check")
    return [line.split() for line in run(*emulator, build / "check", *REPLAYS).splitlines()]


@pytest.fixture(scope="module")
def under_gcc(tmp_path_factory):
    assert REPLAYS, "the corpus is empty"
    return play_corpus("gcc", tmp_path_factory.mktemp("gcc"))


def test_the_corpus_covers_every_mode_twist_warp_and_ending(under_gcc):
    modes_and_twists, *games = under_gcc
    wanted = {*modes_and_twists, "two-way", "one-way", "random", "side=2", "daily",
              "snakes=2", "snakes=3", "snakes=4", "dead", "won", "over", "stopped"}
    assert wanted - {feature for game in games for feature in game[3:]} == set()


def test_the_built_command_ends_on_the_same_hashes(under_gcc, snake):
    assert [game[0] for game in under_gcc[1:]] == REPLAYS
    for name, last_hash, *_ in under_gcc[1:]:
        assert snake.lines("verify", CORPUS / name)[0]["hash"] == last_hash


@pytest.mark.parametrize("target", ["clang", "powerpc"])
def test_every_tick_hashes_alike(under_gcc, target, tmp_path):
    assert play_corpus(target, tmp_path) == under_gcc

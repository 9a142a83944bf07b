"""`make install`, `make uninstall` and the Debian package."""

import re
import shutil
import subprocess
import urllib.request

import pytest

import harness
import terminal as terminal_module
from desktop import open_desktop, running
from harness import BUILD, ROOT

SOURCES = "CMakeLists.txt Makefile LICENSE cmake docs examples levels packaging po src".split()


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), text=True, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, **options)
    assert done.returncode == 0, done.stdout
    return done.stdout


def files_in(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if not path.is_dir()}


@pytest.fixture
def use(monkeypatch):
    """Points the other fixtures at the command under a prefix."""
    def point_at(prefix):
        for module in (harness, terminal_module):
            monkeypatch.setattr(module, "SNAKE", str(prefix / "bin/snake"))
    return point_at


def plays_a_level(terminal):
    terminal.start("--level", "garden")
    terminal.wait_for("Score")
    terminal.press("C-c")
    return terminal.wait_for_exit() == 130


def test_uninstall_removes_all_that_was_installed_and_nothing_else(tmp_path):
    prefix = tmp_path / "staged here/opt/games"
    (prefix / "bin").mkdir(parents=True)
    (prefix / "bin/other").touch()
    destdir = f"DESTDIR={tmp_path}/staged here"
    run("env", destdir, "cmake", "--install", BUILD, "--prefix", "/opt/games")
    assert files_in(prefix) >= {
        "bin/snake", "libexec/snake/snake-window", "libexec/snake/snake-serve",
        "libexec/snake/snake-net", "share/man/man6/snake.6", "share/applications/snake.desktop"}

    run("make", "-C", ROOT, "uninstall", destdir, "PREFIX=/opt/games")
    assert files_in(prefix) == {"bin/other"} and not list(prefix.rglob("*snake*"))


def test_uninstall_from_the_home_folder_keeps_the_scores(snake):
    run("cmake", "--install", BUILD, "--prefix", snake.home / ".local")
    (snake.data / "scores.db").touch()
    run("make", "-C", ROOT, "uninstall", f"PREFIX={snake.home}/.local")
    assert files_in(snake.home) == {".local/share/snake/scores.db"}


def test_the_library_exports_what_its_header_declares_and_needs_only_libc():
    library = BUILD / "lib/libsnake.so"
    header = (ROOT / "src/doors/library/public/snake.h").read_text()
    declared = set(re.findall(r"^\w.*\b(snake_\w+)\(", header, re.M))
    exported = run("nm", "-D", "--defined-only", "--format=just-symbols", library)
    assert set(exported.split()) == declared
    needs = run("readelf", "--dynamic", library)
    assert "soname: [libsnake.so.1]" in needs
    assert all(re.match(r"libc\.|ld-", name) for name in re.findall(r"library: \[(.*)\]", needs))


@pytest.mark.parametrize("compiler", ["cc -std=c99 -Wpedantic", "c++ -x c++"])
def test_the_header_compiles_alone(compiler):
    run(*compiler.split(), "-Wall", "-Wextra", "-Werror", "-fsyntax-only",
        ROOT / "src/doors/library/public/snake.h")


def test_a_program_builds_against_the_installed_library(snake):
    prefix = snake.home / "prefix"
    run("cmake", "--install", BUILD, "--prefix", prefix)
    [library] = prefix.rglob("libsnake.so.1")
    env = {**snake.env, "PKG_CONFIG_PATH": f"{library.parent}/pkgconfig",
           "LD_LIBRARY_PATH": str(library.parent)}
    run("sh", "-c", f"cc {prefix}/share/doc/snake/examples/agent.c -o agent "
        "$(pkg-config --cflags --libs snake) && ./agent --daily 2027-03-01 --max-ticks 5 > game",
        env=env, cwd=snake.home)
    assert snake.lines("verify", "game")[0]["ticks"] == 5
    assert "daily: 2027-03-01" in (snake.home / "game").read_text()


def test_a_build_without_the_optional_libraries(snake, terminal, use, tmp_path_factory):
    work = tmp_path_factory.mktemp("minimal")
    (work / "checkout").mkdir()
    run("cp", "-R", *(ROOT / name for name in SOURCES), work / "checkout")
    (work / "pkg-config").write_text(
        '#!/bin/sh\ncase "$*" in *sdl2* | *SDL2* | *curl* | *microhttpd*) exit 1; esac\n'
        'exec pkg-config "$@"\n')
    (work / "pkg-config").chmod(0o755)
    # With the flags of the main build, ccache has every object already.
    werror = re.search("SNAKE_WERROR:BOOL=(.*)", (BUILD / "CMakeCache.txt").read_text())[1]
    flags = (f"-DPKG_CONFIG_EXECUTABLE={work}/pkg-config -DWASM_CC=false -DMSGFMT=false "
             f"-DSNAKE_WERROR={werror}")
    said = run("make", "install", "PREFIX=/opt/games", f"DESTDIR={work}", f"CMAKE_FLAGS={flags}",
               cwd=work / "checkout")
    for name in "SDL2", "libcurl", "libmicrohttpd", "wasi-libc", "gettext":
        assert name in said
    shutil.rmtree(work / "checkout")

    prefix = work / "opt/games"
    use(prefix)
    assert not (prefix / "libexec").exists()
    assert not re.search("SDL|curl|microhttpd", run("ldd", prefix / "bin/snake"))
    assert plays_a_level(terminal)
    assert "install libmicrohttpd" in snake.run("serve", status=1).stderr
    snake.configure("language = de\n")
    terminal.start()
    terminal.wait_for_words("Deutsch cannot be loaded: this build has only English")


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    folder = tmp_path_factory.mktemp("deb")
    run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", folder)
    [deb] = folder.glob("*.deb")
    run("dpkg-deb", "--extract", deb, folder / "root")
    return deb


def test_lintian_finds_no_error(package):
    run("lintian", "--fail-on", "error", package)


def test_the_package_can_be_installed_beside_bsdgames(package):
    files = files_in(package.parent / "root")
    assert "usr/share/man/man6/snake.6game.gz" in files
    assert not files & {"usr/games/snake", "usr/share/man/man6/snake.6.gz"}


def test_the_links_of_the_installed_manual_hold(package):
    manual = package.parent / "root/usr/share/doc/snake/manual"
    links = {link for page in manual.glob("*.md")
             for link in re.findall(r"\]\(([^#:)]+)[#)]", page.read_text())}
    assert links and [link for link in links if not (manual / link).exists()] == []


def test_every_part_runs_from_the_package(snake, terminal, use, package):
    use(package.parent / "root/usr")
    assert plays_a_level(terminal)

    with open_desktop(snake.home) as desktop:
        with running([harness.SNAKE], {**snake.env, "DISPLAY": desktop.name}):
            desktop.find("Snake")

    with running([harness.SNAKE, "serve", "--port", "0"], snake.env) as server:
        url = re.search(r"http://\S+", server.stdout.readline())[0]
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        assert b"<canvas" in direct.open(url).read()
        snake.run("sim", "--autopilot", "--size", "4x4", "--record", "game")
        assert snake.lines("submit", "game", "--server", url, "--name", "Ada")[0]["rank"] == 1

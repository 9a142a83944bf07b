"""The translations: their files, the terminal's choice, and what must never change with it."""

import re
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

from harness import ROOT
from leaderboard import Server, record


def check(root):
    return subprocess.run([root / "po/update.sh", "--check"], capture_output=True, text=True)


def test_every_language_has_every_string():
    done = check(ROOT)
    assert done.returncode == 0, done.stderr


def test_the_check_names_what_is_missing_fuzzy_or_of_another_format(tmp_path):
    (tmp_path / "po").mkdir()
    (tmp_path / "src").mkdir()
    shutil.copy(ROOT / "po/update.sh", tmp_path / "po")
    header = (ROOT / "po/de.po").read_text().split("\n\n")[0]
    (tmp_path / "src/a.c").write_text('tr("Score: %d");')
    for entry, complaint in [
            ('#, c-format\nmsgid "Score: %d"\nmsgstr "Punkte: %d"', None),
            ('msgid "Other"\nmsgstr "Anderes"', 'de.po lacks "Score: %d"'),
            ('#, fuzzy\nmsgid "Score: %d"\nmsgstr "Punkte: %d"', 'de.po lacks "Score: %d"'),
            ('#, c-format\nmsgid "Score: %d"\nmsgstr "Punkte: %s"', "format specifications")]:
        (tmp_path / "po/de.po").write_text(f"{header}\n\n{entry}\n")
        done = check(tmp_path)
        assert done.returncode == bool(complaint) and (complaint or "") in done.stderr


def test_a_hint_is_worded_as_the_button_beside_it():
    """On a phone, where both are buttons, the page leaves out a hint that repeats one."""
    for path in ROOT.glob("po/*.po"):
        entries = re.findall(r'((?:^#: .*\n)+)(?:#, .*\n)?msgid "(.+)"\nmsgstr "(.*)"',
                             path.read_text(), re.MULTILINE)
        words = {(file, english): text.lower() for files, english, text in entries
                 for file in re.findall(r"src/app/screens\S+", files)}
        assert words
        for (file, english), text in words.items():
            assert words.get((file, english.capitalize()), text) == text, (path.name, english)


def test_the_refusals_that_are_translated_are_the_servers():
    def source(pattern):
        text = "".join(path.read_text() for path in ROOT.glob(pattern))
        return re.sub(r'"\s+"', "", re.sub(r"%[.\d]*[ds]|\$\{\w+\}", "%s", text))
    said = source("src/doors/server/*.c") + source("src/fronts/web/site/leaderboard.js")
    known = re.findall(r'N_\("(.*)"\)', source("src/core/formats/refusals.c"))
    assert known and [words for words in known if words not in said] == []


@pytest.mark.parametrize("env, word", [
    ("LANG=de_DE.UTF-8", "Kampagne"),  # whether or not that locale is installed
    ("LANG=de_DE.UTF-8 LC_MESSAGES=fr_CA.UTF-8", "Campagne"),
    ("LC_MESSAGES=fr_CA.UTF-8 LC_ALL=es_MX.UTF-8", "Campaña"),
    ("LANG=de_DE.UTF-8 LANGUAGE=pl:ru:de", "Кампания"),
    ("LANGUAGE=pt", "Campanha"),
    ("LANGUAGE=de LC_ALL=C", "Campaign"),
    ("LANGUAGE=ja LC_CTYPE=C", "Campaign")])
def test_the_terminal_follows_the_environment(terminal, env, word):
    terminal.start(env=env)
    assert "?" not in terminal.wait_for(word)


def test_the_setting_takes_effect_at_once_and_lasts(snake, terminal):
    terminal.start()
    for label in "More", "Settings", "Language", "日本語":
        terminal.choose(label)
    terminal.wait_for("マス目")
    terminal.stop()
    assert "language = ja" in snake.config.read_text()
    terminal.start(env="LANGUAGE=de")
    terminal.wait_for("ぼうけん")


def test_a_bad_setting_is_printed_in_english_and_shown_translated(snake, terminal):
    snake.configure("language = de\nvolume = loud\n")
    terminal.start()
    terminal.wait_for_words("ist keine ganze Zahl")
    terminal.stop()
    terminal.wait_for("snake: ")


def test_a_refusal_from_the_leaderboard_is_translated(snake, terminal):
    with Server(snake) as server:
        server.submit(record(snake, "--seed", 1, moves="U" * 20), "Ana", secret="x" * 24)
        snake.configure(f"language = es\nname = Ana\nserver = {server.url}\n")
        terminal.start("--speed", 20)
        terminal.press("Up")
        terminal.wait_for("Guardada")
        terminal.choose("Enviar al ranking")
        terminal.wait_for_words("el nombre Ana ya es de alguien")


def test_what_is_stored_and_printed_is_the_same_in_every_language(snake, terminal):
    def play(language, saved):
        shutil.rmtree(snake.data, ignore_errors=True)
        terminal.start("--level", "garden", "--seed", 1, "--speed", 20, "--record", "game.replay",
                       env=f"LANGUAGE={language}")
        terminal.press("Up")
        terminal.wait_for(saved)
        terminal.stop()
        with closing(sqlite3.connect(snake.data / "scores.db")) as database:
            assert "\n".join(database.iterdump()).isascii()
        return (snake.home / "game.replay").read_text()

    def printed():
        commands = [
            (0, "--help"), (0, "scores"), (0, "scores", "--json"), (0, "level", "list"),
            (0, "verify", "game.replay"), (0, "sim", "--autopilot", "--goal", 3, "--seed", 1),
            (0, "level", "check", min((ROOT / "levels").iterdir())),
            (1, "verify", "missing"), (1, "replay", "missing"), (2, "--twist", "unknown"),
            (1, "submit", "missing", "--server", "http://127.0.0.1:1", "--name", "Ana")]
        runs = [snake.run(*words, status=status) for status, *words in commands]
        with Server(snake) as server:
            refused = snake.run("submit", "game.replay", "--server", f"{server.url}/no", "--name",
                                "Ana", status=1).stderr.replace(server.url, "")
        return [run.stdout + run.stderr for run in runs], refused

    assert play("en", "Saved") == play("ru", "Сохранено")
    in_english = printed()
    snake.configure("language = ru\n")
    snake.env.update(LANGUAGE="ru", LC_ALL="ru_RU.UTF-8")
    assert printed() == in_english

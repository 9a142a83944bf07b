"""Records docs/snake.gif and docs/looks.png from the built game. Run it from the top folder."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image  # type: ignore[import]

sys.path.insert(0, "tests/e2e")
from desktop import Desktop, Rect, open_desktop, running  # noqa: E402

LOOKS = "classic tiles rush dots console stroll dark lcd contrast".split()
SNAKE = "build/bin/snake"
TILE, GAP = 300, 8


def snapshot(desktop: Desktop, home: str, options: str) -> Image.Image:
    """The autopilot's game, once it has had time to grow."""
    env = {"PATH": os.environ["PATH"], "HOME": home, "DISPLAY": desktop.name}
    with running([SNAKE, "--window", "--autopilot", *options.split()], env):
        _, place = desktop.find("Snake")
        time.sleep(0.3)
        desktop.press("v", "f", "f")
        time.sleep(1.3)
        desktop.press(*["Down"] * 8)  # back to the game's own speed
        time.sleep(1)
        return Image.frombytes("RGB", place[2:], steady_pixels(desktop, place), "raw", "BGRX")


def steady_pixels(desktop: Desktop, place: Rect) -> bytes:
    """The same picture twice running was not caught half drawn."""
    last = b""
    while (pixels := desktop.pixels(place)) != last:
        last = pixels
    return last


def draw_gif(home: str) -> None:
    replay = f"{home}/game.replay"
    options = "--autopilot --seed 4 --foods 3 --goal 20 --speed 100"
    subprocess.run([SNAKE, "sim", *options.split(), "--record", replay], check=True)
    subprocess.run([SNAKE, "gif", replay, "docs/snake.gif"], check=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as home, open_desktop(Path(home)) as desktop:
        draw_gif(home)
        sheet = Image.new("RGB", (3 * TILE + 4 * GAP,) * 2, "#808080")
        for i, look in enumerate(LOOKS):
            options = f"--look {look} --size 12x12 --foods 2 --seed 4 --speed 200"
            shot = snapshot(desktop, home, options)
            shot.thumbnail((TILE, TILE), Image.LANCZOS)
            tile = Image.new("RGB", (TILE, TILE), shot.getpixel((0, 0)))
            tile.paste(shot, ((TILE - shot.width) // 2, (TILE - shot.height) // 2))
            sheet.paste(tile, (GAP + i % 3 * (TILE + GAP), GAP + i // 3 * (TILE + GAP)))
        sheet.save("docs/looks.png", optimize=True)


if __name__ == "__main__":
    main()

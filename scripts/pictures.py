"""Records docs/snake.gif and docs/looks.png from the built game. Run it from the top folder."""

import os
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image  # type: ignore[import]

sys.path.insert(0, "tests/e2e")
from desktop import Desktop, Rect, open_desktop, running  # noqa: E402

LOOKS = "classic tiles rush dots console stroll dark lcd contrast".split()
FRAME_MS, FRAMES = 30, 125
FLAT_COLOURS, CLEAR = 24, 63  # places in the palette
TILE, GAP = 300, 8


def record(desktop: Desktop, home: str, options: str, keys: str, wait: float,
           count: int) -> list[Image.Image]:
    """Frames of the autopilot's game, after some keys and a wait."""
    env = {"PATH": os.environ["PATH"], "HOME": home, "DISPLAY": desktop.name}
    command = ["build/bin/snake", "--window", "--autopilot", *options.split()]
    with running(command, env):
        _, place = desktop.find("Snake")
        time.sleep(0.3)
        desktop.press(*keys.split())
        time.sleep(wait)
        desktop.press(*["Down"] * 8)  # back to the game's own speed
        start = time.monotonic() + 1
        frames = []
        for i in range(count):
            time.sleep(max(0, start + i * FRAME_MS / 1000 - time.monotonic()))
            frames.append(steady_pixels(desktop, place))
    return [Image.frombytes("RGB", place[2:], frame, "raw", "BGRX") for frame in frames]


def steady_pixels(desktop: Desktop, place: Rect) -> bytes:
    """The same picture twice running was not caught half drawn."""
    last = b""
    while (pixels := desktop.pixels(place)) != last:
        last = pixels
    return last


def palette_for(frames: list[Image.Image]) -> Image.Image:
    """The flat colours exactly, and a spread of the rest for edges."""
    strip = Image.new("RGB", (frames[0].width, frames[0].height * len(frames)))
    for i, frame in enumerate(frames):
        strip.paste(frame, (0, i * frame.height))
    commonest = sorted(strip.getcolors(1 << 24), reverse=True)[:FLAT_COLOURS]
    spread = strip.quantize(CLEAR - FLAT_COLOURS, Image.MAXCOVERAGE).getpalette()
    palette = Image.new("P", (1, 1))
    flat = [channel for _, colour in commonest for channel in colour]
    palette.putpalette((flat + spread)[:3 * CLEAR] + [255, 0, 255])
    return palette


def save_gif(frames: list[Image.Image]) -> None:
    palette = palette_for(frames[::10])
    frames = [frame.quantize(palette=palette, dither=Image.NONE) for frame in frames]
    # What has not changed since the last frame is left clear, which packs far smaller.
    changes = [frames[0]]
    for before, after in zip(frames, frames[1:]):
        change = after.copy()
        pairs = zip(before.tobytes(), after.tobytes())
        change.frombytes(bytes(CLEAR if old == new else new for old, new in pairs))
        changes.append(change)
    changes[0].save("docs/snake.gif", save_all=True, append_images=changes[1:], loop=0,
                    duration=FRAME_MS, transparency=CLEAR, disposal=1, optimize=False)


def main() -> None:
    with tempfile.TemporaryDirectory() as home, open_desktop(Path(home)) as desktop:
        save_gif(record(desktop, home, "--seed 4 --foods 3", "v f f", 1.2, FRAMES))
        sheet = Image.new("RGB", (3 * TILE + 4 * GAP,) * 2, "#808080")
        for i, look in enumerate(LOOKS):
            options = f"--look {look} --size 12x12 --foods 2 --seed 4 --speed 200"
            shot = record(desktop, home, options, "v f f", 1.3, 1)[0]
            shot.thumbnail((TILE, TILE), Image.LANCZOS)
            tile = Image.new("RGB", (TILE, TILE), shot.getpixel((0, 0)))
            tile.paste(shot, ((TILE - shot.width) // 2, (TILE - shot.height) // 2))
            sheet.paste(tile, (GAP + i % 3 * (TILE + GAP), GAP + i // 3 * (TILE + GAP)))
        sheet.save("docs/looks.png", optimize=True)


if __name__ == "__main__":
    main()

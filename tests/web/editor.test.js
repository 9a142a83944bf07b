// The editor under fingers, a mouse and keys.

import assert from "node:assert/strict";
import { test } from "node:test";
import { start, waitUntil } from "./player.js";

async function openEditor(t, screen) {
  const player = await start(t, { screen });
  await player.choose("More", "Levels", "Make a level");
  await player.pass(500);
  const { width, height } = await player.page.locator("main > canvas").boundingBox();
  return [player, width / 2, height / 2 - 30];
}

/** The column that the cursor is in. */
async function column(player) {
  const words = await player.page.locator("main > canvas").getAttribute("aria-label");
  return Number(/At (\d+),/.exec(words)[1]);
}

async function saved(player, pattern) {
  await waitUntil(async () => pattern.test((await player.shelf("levels"))[0] ?? ""));
  return (await player.shelf("levels"))[0];
}

/** Two fingers spread from either side of a point. */
async function spread(player, x, y, reaches) {
  const devtools = await player.context.newCDPSession(player.page);
  for (const [i, reach] of reaches.entries()) {
    const touchPoints = [-1, 1].map((side) => ({ id: side + 1, x: x + side * reach, y }));
    const type = i === 0 ? "touchStart" : "touchMove";
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await player.pass(20);
  }
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await player.pass(20);
}

for (const screen of ["phone", "phone on its side"]) {
  test(`${screen}: fingers pick tools, draw, undo and pinch`, async (t) => {
    const [player, x, y] = await openEditor(t, screen);
    await player.choose("Rectangle");
    assert.equal(await player.control("Rectangle").getAttribute("aria-pressed"), "true");
    await player.stroke([0, 30, 60].map((step) => [x + step, y + step]));
    await player.choose("Undo", "Redo", "Save");
    await player.enter("Box");
    const level = await saved(player, /\.#{4,}\..*\.#\.{2,}#\./s);

    await player.pass(500);
    await spread(player, x, y, [20, 40, 80]);
    assert.equal(await player.control("Redo").getAttribute("aria-disabled"), "true");
    await player.sees(/^Box At/);
    await player.choose("Erase");
    await player.stroke([[x - 110, y - 60]]);
    const left = await column(player);
    await player.stroke([[x + 10, y - 60]]);
    assert((await column(player)) - left <= 3, "the cells are larger");
    assert.equal((await player.shelf("levels"))[0], level);
    await player.choose("Try");
    await player.sees("Swipe to start");
  });
}

test("Ctrl-Z, Ctrl-Y, Ctrl-S and the wheel are the editor's", async (t) => {
  const [player, x, y] = await openEditor(t, "desktop");
  await player.press("5", "Space", "Control+s");
  await player.enter("Apple");
  await saved(player, /\*/);
  await player.press("1", "ArrowRight", "Space", "Control+z", "ArrowRight", "Space");
  await player.press("Control+z", "Control+y", "Control+z", "Control+Shift+z", "Control+s");
  await saved(player, /\*\.#/);

  const { mouse, keyboard } = player.page;
  await player.pass(500);
  await mouse.move(x, y);
  await keyboard.down("Control");
  for (let i = 0; i < 5; i++) await mouse.wheel(0, -100);
  await keyboard.up("Control");
  await waitUntil(async () => {
    await player.pass(20);
    await mouse.click(x - 380, y, { button: "right" });
    return (await column(player)) >= 7;
  });
});

// Double taps, steering with one hand, and the replay's timeline.

import assert from "node:assert/strict";
import { test } from "node:test";
import { start } from "./player.js";

/** Taps a control twice, and checks that the second tap does nothing. */
async function doubleTap(player, name) {
  const box = await player.control(name).boundingBox();
  const at = [box.x + box.width / 2, box.y + box.height / 2];
  const tap = () =>
    player.hasTouch ? player.page.touchscreen.tap(...at) : player.page.mouse.click(...at);
  const picture = () => player.page.locator("body").ariaSnapshot();
  await player.avoidDoubleTap(player.control(name));
  await tap();
  await player.pass(100);
  const before = await picture();
  await tap();
  await player.pass(20);
  assert.equal(await picture(), before, `the second tap on ${name} did something`);
}

for (const screen of ["phone", "desktop"]) {
  test(`${screen}: a double tap does not hit what opens beneath it`, async (t) => {
    const player = await start(t, { screen });
    for (const name of ["More", "Settings", "Back", "Back", "Play", "Pause"])
      await doubleTap(player, name);
    await player.sees("Paused");
  });
}

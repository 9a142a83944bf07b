// Double taps, steering with one hand, and the replay's timeline.

import assert from "node:assert/strict";
import { test } from "node:test";
import { start } from "./player.js";
import { verify } from "./servers.js";
import { plant } from "./stores.js";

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

// Up, left and down from the start reach the bottom wall on this tick.
const U_TURN_TICKS = 11;

async function playWith(t, touch, screen) {
  const player = await start(t, { screen });
  await plant(player, { local: { "snake/settings/touch": touch } });
  await player.choose("Play");
  await player.context.clock.fastForward(1000);
  return player;
}

async function middleOf(player, name) {
  const { x, y, width, height } = await player.control(name).boundingBox();
  return [x + width / 2, y + height / 2];
}

async function ticksPlayed(t, player) {
  await player.finish();
  return verify(t, await player.lastReplay()).ticks;
}

for (const [touch, screen] of [
  ["dpad", "phone"],
  ["dpad-left", "phone on its side"],
]) {
  test(`${screen}: the D-pad takes a tap and a rolling thumb, clear of the board`, async (t) => {
    const player = await playWith(t, touch, screen);
    const [board, pad] = await Promise.all(
      ["main", "#arrows"].map((it) => player.page.locator(it).boundingBox()),
    );
    assert(pad.y >= board.y + board.height - 1 || pad.x + pad.width <= board.x + 1);
    await player.page.touchscreen.tap(...(await middleOf(player, "Up")));
    await player.stroke([await middleOf(player, "Left"), await middleOf(player, "Down")]);
    assert.equal(await ticksPlayed(t, player), U_TURN_TICKS);
  });
}

test("a tap on either half of the screen turns the snake to that side", async (t) => {
  const player = await playWith(t, "halves", "phone");
  for (const y of [200, 300, 400]) await player.page.touchscreen.tap(150, y);
  assert.equal(await ticksPlayed(t, player), U_TURN_TICKS);
});

test("a finger drags the replay's timeline", async (t) => {
  const player = await start(t, { screen: "phone on its side" });
  await player.playOneGame();
  await player.choose("Watch the replay");
  await player.context.clock.fastForward(1000);
  const { height } = await player.page.locator("main").boundingBox();
  await player.stroke(
    [360, 500, 620].map((x) => [x, height - 15]),
    { lift: false },
  );
  await player.pass(20);
  await player.sees("0:01.12 of 0:01.12");
});

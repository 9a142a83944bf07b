// The player's levels, help from the computer, and dates.

import assert from "node:assert/strict";
import { test } from "node:test";
import { start } from "./player.js";
import { verify } from "./servers.js";
import { CORRIDOR, plant } from "./stores.js";

test("a level is renamed, duplicated, and deleted after a question", async (t) => {
  const player = await start(t, { screen: "phone" });
  await plant(player, { local: { "snake/levels/1": CORRIDOR } });
  const names = async () => (await player.shelf("levels")).map((it) => /name: (.*)/.exec(it)[1]);
  await player.choose("More", "Levels", "Manage your levels", "Corridor", "Rename");
  await player.enter("Hall");
  await player.choose("Hall", "Duplicate", "Hall", "Delete", "Cancel");
  assert.deepEqual(await names(), ["Hall", "Hall copy"]);
  await player.choose("Delete", "Delete");
  await player.sees("Hall is deleted");
  assert.deepEqual(await names(), ["Hall copy"]);
});

test("on a phone a hint holds the game until it is answered, and marks it", async (t) => {
  const player = await start(t, { screen: "phone" });
  await player.choose("Play");
  await player.steerUp();
  await player.ticks(2);
  await player.choose("Pause", "Take a hint");
  await player.sees("marked as assisted");
  await player.choose("Show the hint");
  await player.context.clock.fastForward(60_000);
  await player.ticks(12);
  await player.sees(/assisted.*Hint: go/);
  await player.steerUp();
  await player.finish();
  await player.sees("Assisted score");
  assert.equal(verify(t, await player.lastReplay()).ticks, 9);
});

test("the autopilot's key asks first, and a no leaves the game the player's own", async (t) => {
  const player = await start(t);
  await player.choose("Play");
  await player.press("ArrowUp", "t");
  await player.pass(20);
  await player.sees("marked as assisted");
  await player.choose("Play on alone");
  await player.finish();
  assert.match(await player.lastReplay(), /player: human/);
});

test("a game's date is the player's own", async (t) => {
  const player = await start(t, { timezoneId: "America/Los_Angeles", time: "2030-12-25T02:30Z" });
  await player.playOneGame();
  await player.lastReplay();
  await player.choose("Menu", "More", "Scores", "Recent games");
  assert.equal((await player.rows(1))[0][2], "2030-12-24");
});

test("a Daily screen that is open at midnight UTC starts the new day's game", async (t) => {
  const player = await start(t, { time: "2030-12-24T23:58Z" });
  await player.choose("Daily");
  await player.sees("2030-12-24");
  await player.sees("0 h 02 min");
  await player.context.clock.fastForward(180_000);
  await player.sees("2030-12-25");
  await player.choose("Play");
  await player.sees("Daily game of 2030-12-25");
});

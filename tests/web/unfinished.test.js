// Games, matches and drafts that are left, and taken up again.

import assert from "node:assert/strict";
import { test } from "node:test";
import { start, waitUntil } from "./player.js";
import { verify } from "./servers.js";
import { plant } from "./stores.js";

const TICKS_IN_FIVE_SECONDS = 40;
const ENDLESS = `name: Endless\nwrap: yes\n\n${"..........\n".repeat(19)}....^.....\n`;

test("Continue lists every unfinished game, and each goes on from where it was", async (t) => {
  const player = await start(t);
  for (const key of ["ArrowUp", "ArrowDown"]) {
    await player.choose("Play");
    await player.press(key);
    await player.ticks(3);
    await player.press("p");
    await player.pass(20);
    await player.choose("Menu");
    await player.pass(1000);
  }
  await player.reload();
  await player.sees("2 waiting");
  await player.choose("Continue");
  await player.rows(2);
  await player.chooseRow(1);
  for (const ticks of [9, 8]) {
    await player.choose("Continue");
    await player.finish();
    assert.equal(verify(t, await player.lastReplay()).ticks, ticks);
    await player.reload();
  }
  await player.choose("More", "Scores");
  await player.rows(1);
  assert.equal(await player.control("Unfinished games").count(), 0);
});

test("a tab that is killed in mid-game loses at most five seconds", async (t) => {
  const killed = await start(t);
  const url = killed.page.url();
  await plant(killed, { local: { "snake/levels/1": ENDLESS } });
  await killed.choose("More", "Levels", "Endless");
  await killed.steerUp();
  const played = 70;
  await killed.ticks(played);
  // A page that is killed hears of nothing.
  await killed.page.evaluate(() => {
    Storage.prototype.setItem = () => {};
  });
  await killed.page.close();

  const player = await killed.newTab(url);
  await player.control("Continue").waitFor();
  const note = (await player.shelf("kept")).find((text) => text.startsWith("snake game"));
  const kept = Number(/ticks: (\d+)/.exec(note)[1]);
  assert(kept >= played - TICKS_IN_FIVE_SECONDS && kept < played, `${kept} ticks`);
  await player.choose("Continue");
  assert.equal(await player.layout(), "board");
});

test("a match survives a reload between its rounds", async (t) => {
  // The same seed each time, so the rival plays the same way.
  const prepare = () => {
    Math.random = () => 0.5;
  };
  const player = await start(t, { prepare });
  const finishRound = async () => {
    await player.context.clock.fastForward(400);
    await player.steerUp();
    await player.finish();
    await player.sees(/\bSaved/);
    return player.page.locator("#tally").textContent();
  };
  await player.choose("Versus", "Start");
  assert.equal(await finishRound(), "0 : 1");
  await player.reload();
  await player.sees("round 2");
  await player.choose("Continue");
  assert.equal(await finishRound(), "0 : 2");
});

async function drawAndHide(player, ...keys) {
  await player.press(...keys, "Space");
  await player.page.evaluate(() => {
    for (const type of ["pagehide", "pageshow"]) dispatchEvent(new Event(type));
  });
}

for (const [verdict, levels] of Object.entries({ Save: 1, "Discard the changes": 0 })) {
  test(`the editor keeps one draft, offers it on return, and drops it at ${verdict}`, async (t) => {
    const player = await start(t);
    await player.choose("More", "Levels", "Make a level");
    await drawAndHide(player, "ArrowUp", "ArrowUp");
    await drawAndHide(player, "ArrowRight");
    await player.reload();
    await player.choose("Continue");
    assert.equal(await player.page.getByText("Go on with").count(), 1);
    assert.deepEqual(await player.shelf("levels"), []);

    await player.choose("Go on with", "Menu", "Leave the editor", verdict);
    if (levels) await player.enter("Ledge");
    await waitUntil(async () => (await player.layout()) === "title");
    await player.reload();
    assert.equal(await player.control("Continue").count(), 0);
    const stored = await player.shelf("levels");
    assert.equal(stored.length, levels);
    for (const level of stored) assert.match(level, /name: Ledge\n.*\.##\./s);
  });
}

// The campaign's map, its medals and its music.

import assert from "node:assert/strict";
import { test } from "node:test";
import { start, waitUntil } from "./player.js";

// Ways to win the first stage: each turn, and the ticks to go on for.
const QUICK_WAY = "Right 11, Down 6, Left 8";
const LAP = "Right 1, Up 2, Right 10, Down 1, Left 12, Down 1, Right 1";
const TICK_MS = 200;

async function winFirstStage(player, way) {
  for (const [i, step] of way.split(", ").entries()) {
    const [direction, ticks] = step.split(" ");
    await player.press(`Arrow${direction}`);
    // The first key plays a tick itself.
    for (let n = i ? 0 : 1; n < ticks; n++) await player.context.clock.fastForward(TICK_MS);
  }
  await player.finish();
  await player.sees(/\bSaved/);
}

const stage = (player, number) =>
  player.page.getByRole("button", { name: new RegExp(`^${number}\\. `) });

const seesMedal = (player, medal) =>
  stage(player, 1).filter({ hasText: medal }).waitFor({ state: "attached" });

test("the best of several wins is the medal, in another tab too, until it is deleted", async (t) => {
  const player = await start(t);
  const other = await player.newTab();
  await other.choose("Campaign");
  await other.sees("0 of 50 medals");
  await player.page.bringToFront();
  await player.choose("Campaign", "Play");
  await winFirstStage(player, `${LAP}, ${LAP}, ${QUICK_WAY}`);
  await player.sees(/Bronze medal/);
  await player.sees(/short of silver/);
  await player.press("r");
  await winFirstStage(player, QUICK_WAY);
  await player.sees(/Gold medal/);
  await player.sees(/A new best, by/);

  await other.page.evaluate("dispatchEvent(new Event('focus'))");
  await other.sees("1 of 50 medals");
  await seesMedal(other, "Gold");
  await player.choose("Map", "Back", "More", "Scores", "Recent games");
  await player.rows(2);
  await player.chooseRow(0);
  await player.choose("Delete", "Delete");
  await player.sees("The game is deleted");
  await other.page.evaluate("dispatchEvent(new Event('focus'))");
  await seesMedal(other, "Bronze");
});

for (const screen of ["phone", "phone on its side"])
  test(`on a ${screen} a tap shows a stage, and another plays it`, async (t) => {
    const player = await start(t, { screen });
    await player.choose("Campaign", "Shore", "Locked");
    await player.sees(/\b6 more medals open Shore/);
    await player.choose("Meadow");
    await player.tap(stage(player, 4));
    assert.equal(await player.layout(), "map");
    assert.match(await stage(player, 4).getAttribute("aria-description"), /Eat 8 foods.*Gold: 0:/);
    await player.tap(stage(player, 4));
    await player.sees(/Garden.*Swipe/);
  });

test("a world's tune loops, stops on a pause and when hidden, and has its own volume", async (t) => {
  const prepare = () => {
    // A new tab starts blank, with no storage.
    if (location.host) localStorage["snake/settings/volume"] = "0";
    window.tunes = new Set();
    const { start, stop } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...times) {
      window.tunes.add(this);
      start.apply(this, times);
    };
    AudioBufferSourceNode.prototype.stop = function (...times) {
      window.tunes.delete(this);
      stop.apply(this, times);
    };
  };
  const player = await start(t, { prepare });
  // Each that plays as its length in seconds.
  const hears = (...seconds) =>
    waitUntil(async () => {
      const lengths = "[...tunes].map((it) => it.loop && Math.round(it.buffer.duration))";
      return String(await player.page.evaluate(lengths)) === String(seconds);
    });
  await player.choose("Campaign");
  await hears(28);
  await player.choose("Caverns");
  await hears(33);
  await player.page.evaluate("dispatchEvent(new Event('pagehide'))");
  await hears();
  await player.page.evaluate("dispatchEvent(new Event('pageshow'))");
  await hears(33);
  await player.choose("Meadow", "Play");
  await hears(28);
  await player.press("p");
  await hears();
});

// What is stored survives a reload, a second tab, and a store that fails.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { visit, waitUntil } from "./player.js";
import { ROOT, staticServer, verify } from "./servers.js";

const start = async (t, options) => visit(t, await staticServer(t), options);

async function countGames(player) {
  await player.choose("Scores", "Recent games");
  return player.page.locator(".row").count();
}

async function leaveMidGame(player, ...keys) {
  await player.choose("Play");
  await player.press(...keys);
  await player.ticks(3);
  await player.page.goto("about:blank");
}

async function finishSuspended(t, player) {
  await player.choose("Continue");
  if ((await player.layout()) === "dialog") await player.choose("Resume");
  await player.finish();
  return verify(t, await player.lastReplay()).ticks;
}

/** Replaces all that is stored, from a page of the same host that is not the game. */
async function plant(player, stored, version = 1) {
  const url = player.page.url();
  await player.page.goto(new URL("/", url).href);
  await player.page.evaluate(
    async ([{ local, scores, replays }, version]) => {
      Object.assign(localStorage, local);
      indexedDB.deleteDatabase("snake");
      const opening = indexedDB.open("snake", version);
      opening.onupgradeneeded = () => {
        const scoreStore = opening.result.createObjectStore("scores", { keyPath: "id" });
        const replayStore = opening.result.createObjectStore("replays");
        for (const [i, score] of scores.entries()) {
          scoreStore.add(score);
          replayStore.add(replays[i], score.id);
        }
      };
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      opening.result.close();
    },
    [stored, version],
  );
  await player.open(url);
}

const sample = () => JSON.parse(readFileSync(join(ROOT, "tests/fixtures/v1/browser.json")));

test("settings and a game in progress survive a reload", async (t) => {
  const player = await start(t);
  await player.choose("Settings", "Grid lines", "Back", "Play");
  await player.steerUp();
  await player.ticks(3);
  await player.reload();
  assert.equal(await finishSuspended(t, player), 9);
  await player.reload();
  assert.equal(await player.control("Continue").count(), 0);
  await player.choose("Settings");
  assert.equal(await player.control("Grid lines").getAttribute("aria-checked"), "true");
});

test("the system's wish for less motion is the default, and the setting wins", async (t) => {
  const player = await start(t, { reducedMotion: "reduce" });
  for (const expected of ["true", "false"]) {
    await player.choose("Settings");
    assert.equal(await player.control("Reduced motion").getAttribute("aria-checked"), expected);
    await player.choose("Reduced motion");
    await player.reload();
  }
});

test("two tabs keep both their scores and both their games in progress", async (t) => {
  const first = await start(t);
  const url = first.page.url();
  const second = await first.newTab();
  for (const player of [first, second]) {
    await player.playOneGame();
    await player.choose("Menu");
  }
  await leaveMidGame(first, "ArrowUp");
  await leaveMidGame(second, "ArrowDown");
  await second.page.close();

  assert.equal(await finishSuspended(t, await first.open(url)), 8);
  assert.equal(await finishSuspended(t, await first.reload()), 9);
  assert.equal(await countGames(await first.reload()), 4);
});

test("a score whose page closed before it was filed is there next time, once", async (t) => {
  const player = await start(t);
  await player.page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...options) {
      const doomed = transaction.apply(this, options);
      queueMicrotask(() => doomed.abort());
      return doomed;
    };
  });
  await player.playOneGame();
  await player.sees("storage failed");
  assert.equal(await countGames(await player.reload()), 1);
  assert.equal(await countGames(await player.reload()), 1);
});

test("a full store keeps what it has, and says that it is full", async (t) => {
  const player = await start(t);
  await plant(player, sample());
  await player.page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage[`other ${size}`] = "x".repeat(size);
      } catch {
        // Then half as much may fit.
      }
    }
  });
  const before = await player.storage();
  await player.choose("Settings", "Keys", "Reset");
  await player.sees("storage is full");
  await player.choose("Back", "Back");
  await player.playOneGame();
  await player.lastReplay();
  await player.choose("Play again");
  await player.steerUp();
  await player.ticks(3);
  const after = await (await player.reload()).storage();
  for (const [key, text] of Object.entries(before.local))
    assert(after.local[key] === text, `${key} is as it was`);
  assert(after.scores.length > before.scores.length, "the database has room of its own");
});

test("with storage denied the game plays, and says so", async (t) => {
  const prepare = () => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get });
  };
  const player = await start(t, { prepare });
  await player.sees("does not let the page store anything");
  await player.playOneGame();
  await player.sees("Not saved");
});

test("what a newer version stored is left untouched", async (t) => {
  const player = await start(t);
  const stored = sample();
  stored.local["snake/version"] = "2";
  await plant(player, stored, 2);
  await player.sees("newer version");
  await player.choose("Settings", "Grid lines", "Back");
  await player.playOneGame();
  await player.choose("Play again");
  await player.steerUp();
  await player.ticks(3);
  assert.deepEqual(await (await player.reload()).storage(), stored);
});

test("storage from version 1 opens", async (t) => {
  const player = await start(t);
  await plant(player, sample());
  await player.choose("Settings");
  await player.sees("Zoë");
  await player.choose("Back", "Levels", "Corner");
  await player.sees(/^Score.*Corner/);
  await player.press("Escape", "Escape");
  assert.equal(await countGames(player), 1);
  await player.page.locator(".row").click();
  await player.choose("Watch");
  await player.sees("tick 0 of 9");
  await player.reload();
  await waitUntil(() => player.control("Continue").isVisible());
  assert.equal(await finishSuspended(t, player), 9);
});

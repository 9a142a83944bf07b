// What is stored survives a reload, a new release, and a store that fails.

import assert from "node:assert/strict";
import { test } from "node:test";
import { start, waitUntil } from "./player.js";
import { verify } from "./servers.js";
import { besideTheGame, countRowsRead, fill, history, plant, sample, useUpRoom } from "./stores.js";

async function listsGames(player, count) {
  await player.choose("More", "Scores", "Recent games");
  return player.rows(count);
}

async function finishKept(t, player) {
  await player.choose("Continue");
  if ((await player.layout()) === "dialog") await player.choose("Resume");
  await player.finish();
  return verify(t, await player.lastReplay()).ticks;
}

test("settings and a game in progress survive a reload", async (t) => {
  const player = await start(t);
  await player.choose("More", "Settings", "Grid lines", "Back", "Back", "Play");
  await player.steerUp();
  await player.ticks(3);
  await player.reload();
  assert.equal(await finishKept(t, player), 9);
  await player.reload();
  assert.equal(await player.control("Continue").count(), 0);
  await player.choose("More", "Settings");
  assert.equal(await player.control("Grid lines").getAttribute("aria-checked"), "true");
});

test("the system's wish for less motion is the default, and the setting wins", async (t) => {
  const player = await start(t, { reducedMotion: "reduce" });
  for (const expected of ["true", "false"]) {
    await player.choose("More", "Settings");
    assert.equal(await player.control("Reduced motion").getAttribute("aria-checked"), expected);
    await player.choose("Reduced motion");
    await player.reload();
  }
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
  for (let i = 0; i < 2; i++) {
    await player.reload();
    await waitUntil(async () => (await player.storage()).scores.length > 0);
    await listsGames(player, 1);
  }
});

test("a full store keeps what it has, and says that it is full", async (t) => {
  const player = await start(t);
  await plant(player, sample(1));
  await player.page.evaluate(useUpRoom);
  const before = await player.storage();
  await player.choose("More", "Settings", "Reduced motion");
  await player.sees("storage is full");
  await player.choose("Back", "Back");
  await player.playOneGame();
  await player.lastReplay();
  await player.choose("Play again");
  await player.steerUp();
  await player.ticks(3);
  const after = await (await player.reload()).storage();
  for (const [key, text] of Object.entries({ ...before.local, "snake/version": "2" }))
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
  const stored = sample(2);
  stored.local["snake/version"] = "3";
  await plant(player, stored, 3);
  await player.sees("newer version");
  await player.choose("More", "Settings", "Grid lines", "Back", "Back");
  await player.playOneGame();
  await player.choose("Play again");
  await player.steerUp();
  await player.ticks(3);
  assert.deepEqual(await (await player.reload()).storage(), stored);
});

test("with the store full, a kept game stays kept until its end is stored", async (t) => {
  const player = await start(t);
  await plant(player, sample(1));
  await player.page.evaluate(useUpRoom);
  await player.page.evaluate(() => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await player.choose("Continue");
  await player.finish();
  await player.sees("Not saved");
  await player.sees("storage is full");
  assert.equal(await finishKept(t, await player.reload()), 9);
  await waitUntil(async () => (await player.shelf("suspended")).length === 0);
  await listsGames(await player.reload(), 2);
  assert.doesNotMatch((await player.shelf("kept")).join("\n"), /^snake game/m);
});

test("storage from version 1 opens", async (t) => {
  const player = await start(t);
  await plant(player, sample(1));
  await player.choose("More", "Settings");
  await player.sees("Zoë");
  await player.choose("Back", "Levels", "Manage your levels", "Corner", "Rename");
  await player.enter("Nook");
  await player.choose("Back", "Nook");
  await player.sees(/^Score.*Nook/);
  await player.reload();
  await player.choose("More", "Scores");
  await player.chooseRow(0);
  await player.sees("Zoë");
  await player.reload();
  await listsGames(player, 1);
  await player.chooseRow(0);
  await player.choose("Watch");
  await player.sees("0:00 of 0:01");
  assert.equal(await finishKept(t, await player.reload()), 9);
  await listsGames(await player.reload(), 2);
});

test("an upgrade that fails leaves version 1 as it was", async (t) => {
  const prepare = () => {
    if (!location.pathname.includes("snake") || sessionStorage.hasFailed) return;
    sessionStorage.hasFailed = true;
    IDBObjectStore.prototype.add = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  };
  const player = await start(t, { prepare });
  await player.page.evaluate(() => sessionStorage.clear());
  await plant(player, sample(1));
  await player.sees("cannot save");
  assert.deepEqual((await player.storage()).scores, sample(1).scores);
  await listsGames(await player.reload(), 1);
});

test("a tab of version 1 that is still open gives way, and its last game is filed", async (t) => {
  const old = await start(t);
  const url = old.page.url();
  const stored = sample(1);
  await old.page.goto(besideTheGame(url));
  await old.page.evaluate(fill, [stored, 1]);
  const player = await old.newTab(url);
  await listsGames(player, 1);

  // It cannot open the database any more, so this is as far as it gets with a game.
  const [{ id, score }] = stored.scores;
  await old.page.evaluate((unfiled) => Object.assign(localStorage, unfiled), {
    [`snake/unfiled/${id + 1}`]: JSON.stringify({ score, replay: stored.replays[0] }),
    [`snake/unfiled/${id + 2}`]: '{"score": "cut sh',
  });
  await listsGames(await player.reload(), 2);
  assert.deepEqual(await player.shelf("unfiled"), ['{"score": "cut sh']);
});

test("storage from version 2 opens", async (t) => {
  const player = await start(t);
  await plant(player, sample(2), 2);
  await player.choose("Modes");
  await player.sees("1 day");
  await player.choose("Back", "More", "Settings");
  await player.sees("Zoë");
  await player.choose("Back", "Levels", "Corridor");
  await player.sees(/^Score.*Best 0:00\.25.*Corridor/);
  await player.press("Escape");
  await player.choose("Go on with");
  await player.sees("Tool");
  await player.reload();
  await player.choose("More", "Scores");
  await player.rows(3);
  await player.choose("Recent games");
  await player.rows(3);
  await player.chooseRow(2);
  await player.choose("Watch");
  await player.sees("0:00 of 0:01");
  await player.reload();
  await player.choose("Continue");
  await player.rows(1);
  await player.chooseRow(0);
  assert.equal(await finishKept(t, player), 9);
});

test("a long history is read a page at a time, and its oldest game can be reached", async (t) => {
  const player = await start(t, { prepare: countRowsRead });
  await plant(player, history(120));
  await listsGames(player, 50);
  await player.reload();
  await player.choose("Play");
  await player.sees(/Best 119/);
  assert((await player.page.evaluate("rowsRead")) < 20);
  await player.press("Escape");
  await listsGames(player, 50);
  await player.choose("Next page", "Next page");
  assert.equal((await player.rows(20)).at(-1)[1], "0");
});

test("a stored game is deleted after a question, and the next best takes its place", async (t) => {
  const player = await start(t);
  await plant(player, history(3));
  await listsGames(player, 3);
  await player.chooseRow(0);
  await player.choose("Delete", "Cancel", "Delete", "Delete");
  await player.sees("The game is deleted");
  await player.rows(2);
  await player.reload();
  await player.choose("More", "Scores");
  assert.equal((await player.rows(1))[0][1], "1");
  assert.equal((await player.storage()).replays.length, 2);
});

test("a game played after the clock was put back is still the latest", async (t) => {
  const player = await start(t, { time: "2029-01-02T12:00:00Z" });
  await plant(player, history(2));
  await player.playOneGame();
  await player.lastReplay();
  await player.choose("Menu");
  assert.match((await listsGames(player, 3))[0][2], /2029/);
});

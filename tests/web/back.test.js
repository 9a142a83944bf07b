// The browser's and the phone's Back.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { visit } from "./player.js";
import { ROOT, staticServer } from "./servers.js";

/** Comes to the game from another page of its host. */
async function arrive(t, fragment = "") {
  const url = await staticServer(t);
  const player = await visit(t, url, { screen: "phone" });
  await player.page.goto(new URL("/", url).href);
  return player.open(url + fragment);
}

async function assertBackLeaves(player) {
  await player.historyIsAtRest();
  assert.equal(await player.layout(), "title");
  await player.page.goBack();
  assert.equal(new URL(player.page.url()).pathname, "/");
}

test("Back goes back one screen, pauses a game, and leaves only from the title", async (t) => {
  const player = await arrive(t);
  await player.choose("More", "Settings", "Name");
  for (const title of ["Settings", "More"]) {
    await player.goBack();
    assert.equal(await player.page.locator("h1").textContent(), title);
  }
  await player.goBack();
  await player.choose("Play");
  await player.steerUp();
  await player.goBack();
  await player.sees("Paused");
  await player.choose("Resume");
  await player.goBack();
  await player.sees("Paused");
  await player.goBack();
  await player.sees("Continue");
  await assertBackLeaves(player);
});

test("the game's own buttons and a reload leave no entry to go back through", async (t) => {
  const player = await arrive(t);
  await player.choose("More", "Help", "Back", "Back", "More", "Settings");
  await player.reload();
  await assertBackLeaves(player);
});

test("Back closes what a link opened, and does not open it again", async (t) => {
  const link = readFileSync(join(ROOT, "tests/fixtures/v1/replay.link"), "utf8").trim();
  const player = await arrive(t, `#${link}`);
  await player.choose("Pause");
  await player.goBack();
  assert.doesNotMatch(player.page.url(), /#/);
  await assertBackLeaves(player);
});

// Replays and levels as links.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { visit } from "./player.js";
import { ROOT, staticServer } from "./servers.js";

const permissions = ["clipboard-read", "clipboard-write"];

async function copiedLink(player) {
  await player.sees("The link is copied");
  return player.page.evaluate(() => navigator.clipboard.readText());
}

test("a replay's link opens the viewer for someone else, unless it is cut short", async (t) => {
  const url = await staticServer(t);
  const player = await visit(t, url, { permissions });
  await player.playOneGame();
  await player.choose("Watch the replay", "Share");
  const link = await copiedLink(player);

  const friend = await visit(t, link);
  await friend.sees("of 9");
  assert.equal(friend.page.url(), url);
  await friend.page.goto(link.slice(0, -20));
  await friend.sees("cut short");
  assert.equal(await friend.layout(), "title");
});

test("a link opens as a chat passes it on", async (t) => {
  const url = await staticServer(t);
  const link = readFileSync(join(ROOT, "tests/fixtures/v1/replay.link"), "utf8").trim();
  const [, packed] = link.split("replay1-");
  const passedOn = `${packed.slice(0, 9)} ${packed.slice(9, 30)}%0A${packed.slice(30)}).`;
  const friend = await visit(t, `${url}#replay1-${passedOn}`);
  await friend.sees("tick 0 of");
});

test("a phone shares a level, whose link opens the game", async (t) => {
  const prepare = () => {
    navigator.share = async ({ url }) => Object.assign(window, { shared: url });
  };
  const player = await visit(t, await staticServer(t), { screen: "phone", prepare });
  await player.choose("Levels", "Make a level", "Menu", "Name");
  await player.page.getByRole("textbox").fill("<b>Maze</b>");
  await player.choose("OK", "Share");
  const friend = await visit(t, await player.page.evaluate("shared"));
  await friend.sees("<b>Maze</b>");
  assert.equal(await friend.layout(), "board");
});

test("with no clipboard, as without TLS, the link goes to the address bar", async (t) => {
  const prepare = () => delete Navigator.prototype.clipboard;
  const player = await visit(t, await staticServer(t), { prepare });
  await player.choose("Levels", "Make a level", "Menu", "Share");
  await player.sees("address bar");
  assert.match(player.page.url(), /#level1-/);
});

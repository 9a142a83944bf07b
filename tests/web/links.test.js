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
  await player.choose("Watch the replay", "Share", "Replay link");
  const link = await copiedLink(player);

  const friend = await visit(t, link);
  await friend.sees("of 0:01");
  assert.equal(friend.page.url(), link);
  await friend.page.goto(link.slice(0, -20));
  await friend.sees("cut short");
  assert.equal(await friend.layout(), "title");
});

const sampleLink = async (t, kind) => {
  const text = readFileSync(join(ROOT, `tests/fixtures/v1/${kind}.link`), "utf8");
  return `${await staticServer(t)}#${text.trim()}`;
};

test("a replay's link survives a reload, and can be kept, once", async (t) => {
  const player = await visit(t, await sampleLink(t, "replay"));
  for (let i = 0; i < 2; i++) {
    await player.reload();
    await player.sees("Replay: 0:");
    await player.choose("keep");
    await player.sees("is kept in Recent games");
  }
  await player.press("Escape");
  assert.doesNotMatch(player.page.url(), /#/);
  await player.reload();
  await player.choose("More", "Scores", "Recent games");
  await player.rows(1);
  await player.chooseRow(0);
  await player.choose("Watch");
  await player.sees("Replay: 0:");
});

test("a level's link survives a reload, and can be kept", async (t) => {
  const player = await visit(t, await sampleLink(t, "level"), { screen: "phone" });
  await player.reload();
  await player.sees("Every warp");
  await player.choose("Pause", "Keep this level");
  await player.sees("now among your levels");
  assert.equal(await player.control("Keep this level").count(), 0);
  await player.choose("Menu");
  assert.doesNotMatch(player.page.url(), /#/);
  await player.reload();
  await player.choose("More", "Levels", "Every warp");
  await player.sees(/^Score.*Every warp/);
});

test("a link opens as a chat passes it on", async (t) => {
  const url = await staticServer(t);
  const link = readFileSync(join(ROOT, "tests/fixtures/v1/replay.link"), "utf8").trim();
  const [, packed] = link.split("replay1-");
  const passedOn = `${packed.slice(0, 9)} ${packed.slice(9, 30)}%0A${packed.slice(30)}).`;
  const friend = await visit(t, `${url}#replay1-${passedOn}`);
  await friend.sees("Replay: 0:00 of");
});

test("a phone shares a level, whose link opens the game", async (t) => {
  const prepare = () => {
    navigator.share = async ({ url }) => Object.assign(window, { shared: url });
  };
  const player = await visit(t, await staticServer(t), { screen: "phone", prepare });
  await player.choose("More", "Levels", "Make a level", "Menu", "Name");
  await player.page.getByRole("textbox").fill("<b>Maze</b>");
  await player.choose("OK", "Share", "Level link");
  const friend = await visit(t, await player.page.evaluate("shared"));
  await friend.sees("<b>Maze</b>");
  assert.equal(await friend.layout(), "board");
});

test("with no clipboard, as without TLS, the link is shown to be copied", async (t) => {
  const prepare = () => delete Navigator.prototype.clipboard;
  const player = await visit(t, await staticServer(t), { prepare });
  const shown = new Promise((resolve) =>
    player.page.once("dialog", (box) => box.dismiss().then(() => resolve(box.defaultValue()))),
  );
  await player.choose("More", "Levels", "Make a level", "Menu", "Share", "Level link");
  assert.match(await shown, /#level1-/);
  assert.doesNotMatch(player.page.url(), /#/);
});

// Challenges, files, GIFs and backups.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { start, visit, waitUntil } from "./player.js";
import { ONE_FILE, snakeServer, verify } from "./servers.js";
import { CORRIDOR, plant, sample } from "./stores.js";

async function downloaded(player, name) {
  const coming = player.page.waitForEvent("download");
  await player.choose(name);
  return (await coming).path();
}

async function drop(player, name, text) {
  const dataTransfer = await player.page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await player.page.dispatchEvent("body", "drop", { dataTransfer });
}

test("a challenge opens on beat this, and races the ghost", async (t) => {
  const player = await start(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await player.playOneGame();
  await player.choose("Share", "Challenge link");
  await player.sees("The link is copied");
  const friend = await visit(t, await player.page.evaluate(() => navigator.clipboard.readText()));
  await friend.sees("Beat this");
  await friend.choose("Race it");
  await friend.sees(/Ghost/);
});

for (const host of ["a server", "one file"]) {
  test(`from ${host}, a game is saved as a replay and as a GIF`, async (t) => {
    const url = host === "a server" ? await snakeServer(t) : pathToFileURL(ONE_FILE).href;
    const player = await visit(t, url);
    await player.playOneGame();
    await player.choose("Share");
    assert.equal(verify(t, readFileSync(await downloaded(player, "Replay file"), "utf8")).ticks, 9);
    const fetched = () =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join();
    assert.doesNotMatch(await player.page.evaluate(fetched), /gif/);

    const gif = await downloaded(player, "Animated GIF");
    const delays = execFileSync("identify", ["-format", "%T ", `gif:${gif}`], { encoding: "utf8" });
    assert.equal(delays, `${"5 ".repeat(22)}200 `);
  });
}

test("a file that is dropped on the page opens, or says what is wrong with it", async (t) => {
  const player = await start(t);
  await drop(player, "notes.txt", "milk\neggs\n");
  await player.sees("Cannot open notes.txt");
  await drop(player, "level.txt", CORRIDOR);
  await player.sees(/^Score.*Corridor/);
});

test("a backup takes everything to another browser, once", async (t) => {
  const prepare = () => {
    if (isSecureContext)
      navigator.storage.persist = async () => Object.assign(window, { askedToBeKept: true });
  };
  const home = await start(t);
  await plant(home, sample(1));
  await home.choose("More", "Backup");
  const file = await downloaded(home, "Export");

  const away = await start(t, { screen: "phone", prepare });
  for (const added of [1, 0]) {
    await away.choose("More", "Backup", "Import");
    const asking = away.page.waitForEvent("filechooser");
    await away.choose("Choose a file");
    await (await asking).setFiles(file);
    await waitUntil(async () => (await away.page.getByText("Imported").count()) || away.pass(20));
    await away.sees(`Games added: ${added}. Levels added: ${added}.`);
    assert.equal(await away.page.evaluate("window.askedToBeKept"), added ? true : undefined);
    await away.reload();
  }
  await away.choose("More", "Settings");
  await away.sees("Zoë");
});

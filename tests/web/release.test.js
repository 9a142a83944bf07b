// The built folder: its size, its engine, and how it is installed and replaced.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { Game } from "../../src/fronts/web/site/game.js";
import { launchOptions } from "./browser.js";
import { visit, waitUntil } from "./player.js";
import {
  firstDownload,
  ROOT,
  SITE,
  snakeServer,
  staticServer,
  temporaryFolder,
} from "./servers.js";

test("a first game needs at most 200 KB, and the rest comes when it is needed", async (t) => {
  const url = await snakeServer(t);
  const sizes = await firstDownload(url, "gzip");
  const total = [...sizes.values()].reduce((sum, size) => sum + size);
  assert(total <= 200_000, `${total} bytes`);

  // The late code's download never ends.
  const prepare = () => {
    const { fetch } = window;
    window.fetch = (name, ...rest) =>
      name === "late.wasm" ? new Promise(() => {}) : fetch(name, ...rest);
  };
  const player = await visit(t, url, { prepare });
  const fetched = () =>
    player.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  await player.playOneGame();
  await player.lastReplay();
  for (const name of await fetched()) assert(sizes.has(name.slice(url.length)), name);
  await player.choose("Menu", "More", "Levels", "Make a level");
  assert.equal(await player.layout(), "board");
});

test("the replay corpus gives the same hashes in WebAssembly", async () => {
  const code = (name) => readFileSync(join(SITE, name));
  const game = await Game.load(
    code("snake.wasm"),
    () => 0,
    () => code("late.wasm"),
  );
  // Far more room than a Replay or an Error takes.
  const [replay, error] = [1, 2].map(() => game.call("malloc", 100_000));
  // It runs the game, and compares the hash with the file's.
  const fault = (text) =>
    game.call("replay_read", replay, text, Buffer.byteLength(text), error) ? game.text(error) : "";

  const corpus = join(ROOT, "tests/corpus");
  const names = readdirSync(corpus, { recursive: true }).filter((name) => name.endsWith(".replay"));
  assert(names.length > 0, "the corpus is empty");
  for (const name of names) {
    const text = readFileSync(join(corpus, name), "utf8");
    assert.equal(fault(text), "", name);
    assert.match(fault(text.replace(/^hash: \w+/m, "hash: 0123456789abcdef")), /hash/, name);
  }
});

test("the game can be installed", async (t) => {
  const url = await snakeServer(t);
  // Nothing can be installed in the private profile that the other tests use.
  const context = await chromium.launchPersistentContext(temporaryFolder(t), launchOptions());
  try {
    const page = await context.newPage();
    await page.goto(url);
    const devtools = await context.newCDPSession(page);
    assert.deepEqual((await devtools.send("Page.getAppManifest")).errors, []);
    assert.deepEqual(await devtools.send("Page.getInstallabilityErrors"), {
      installabilityErrors: [],
    });
  } finally {
    await context.close();
  }
});

test("an update reaches a returning player, but not in the middle of a game", async (t) => {
  const folder = temporaryFolder(t);
  cpSync(SITE, folder, { recursive: true });
  const player = await visit(t, await staticServer(t, folder), { serviceWorkers: "allow" });
  const release = (number) => {
    appendFileSync(join(folder, "main.js"), `document.body.id = "release-${number}";`);
    const files = readdirSync(folder).filter((name) => name !== "worker.js");
    const script = join(ROOT, "src/fronts/web/worker/stamp.cmake");
    const options = [`-DFILES=${files.join(";")}`, "-DOUTPUT=worker.js", "-P", script];
    execFileSync("cmake", options, { cwd: folder });
  };
  const arrives = (number) => player.page.locator(`#release-${number}`).waitFor();
  await player.isReadyForOffline();

  const url = player.page.url();
  await player.page.goto("about:blank");
  release(2);
  await player.page.goto(url, { waitUntil: "commit" });
  await arrives(2);

  await player.pass(20);
  await player.choose("Play");
  release(3);
  await player.page.evaluate(async () => {
    const changed = new Promise((resolve) => {
      navigator.serviceWorker.oncontrollerchange = () => resolve();
    });
    document.dispatchEvent(new Event("visibilitychange"));
    await changed;
  });
  assert.equal(await player.layout(), "board");
  await player.press("Escape");
  await arrives(3);
  await waitUntil(async () => (await player.page.evaluate(() => caches.keys())).length === 1);
});

// The browser game's start-up with a long history, as Markdown.
// Run: node bench/browser_history.js [GAMES]

import { chromium } from "playwright-core";
import { launchOptions } from "../tests/web/browser.js";
import { staticServer, temporaryFolder } from "../tests/web/servers.js";
import { besideTheGame, countRowsRead, fill, history } from "../tests/web/stores.js";

const GAMES = Number(process.argv[2] ?? 100_000);
const STARTS = 9;

/** Runs in the page: notes when the title is up and the database has nothing left to answer. */
function recordStart() {
  const { transaction } = IDBDatabase.prototype;
  let open = 0;
  IDBDatabase.prototype.transaction = function (...options) {
    const made = transaction.apply(this, options);
    open++;
    made.addEventListener("complete", () => {
      if (--open === 0) window.startedAt = performance.now();
    });
    return made;
  };
}

/** @param {import("playwright-core").Page} page @param {string} url */
async function timeStart(page, url) {
  await page.goto(besideTheGame(url));
  await page.goto(url);
  await page.waitForFunction("window.startedAt", null, { polling: 200, timeout: 0 });
  return page.evaluate("({ ms: Math.round(startedAt), rowsRead })");
}

const cleanUps = [];
const owner = { after: (cleanUp) => cleanUps.unshift(cleanUp) };
const url = await staticServer(owner);

/** A profile on disk, with games as version 1 stored them. @param {number} games */
async function profileWith(games) {
  const options = { ...launchOptions(), serviceWorkers: "block", reducedMotion: "reduce" };
  const context = await chromium.launchPersistentContext(temporaryFolder(owner), options);
  owner.after(() => context.close());
  const page = await context.newPage();
  await page.goto(besideTheGame(url));
  await page.evaluate(`(${fill})(${JSON.stringify([history(games), 1])})`);
  for (const script of [recordStart, countRowsRead]) await page.addInitScript(script);
  return { games, page, upgrade: await timeStart(page, url), starts: [] };
}

try {
  const profiles = [await profileWith(0), await profileWith(GAMES)];
  for (let i = 0; i < STARTS; i++)
    for (const { page, starts } of profiles) starts.push(await timeStart(page, url));
  console.log("| stored games | start-up, median | rows read | once, from version 1 |");
  console.log("| --- | --- | --- | --- |");
  for (const { games, upgrade, starts } of profiles) {
    const { ms, rowsRead } = starts.sort((a, b) => a.ms - b.ms)[(STARTS - 1) / 2];
    console.log(`| ${games} | ${ms} ms | ${rowsRead} | ${upgrade.ms} ms |`);
  }
} finally {
  for (const cleanUp of cleanUps) await cleanUp();
}

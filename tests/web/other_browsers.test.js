// A short visit in Firefox and in WebKit, to a host and to the one file.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { DRIVERS } from "./drivers.js";
import { ONE_FILE, staticServer, verify } from "./servers.js";
import { waitUntil } from "./waiting.js";

const layoutOf = (browser) => browser.evaluate(() => document.documentElement.dataset.layout);

const sees = (browser, words) =>
  waitUntil(() => browser.evaluate((it) => document.body.textContent.includes(it), words));

/** Waits for the title, and collects the page's errors from then on. */
async function arrive(browser) {
  await waitUntil(async () => (await layoutOf(browser)) === "title");
  await browser.evaluate(() => {
    window.faults = [];
    addEventListener("error", ({ message }) => window.faults.push(message));
    addEventListener("unhandledrejection", ({ reason }) => window.faults.push(String(reason)));
  });
}

const assertNoFaults = async (browser) =>
  assert.deepEqual(await browser.evaluate(() => window.faults), []);

/** Waits for a button, and returns its middle. */
function reach(browser, name) {
  const find = (label) => {
    const buttons = [...document.querySelectorAll("#items button")];
    const button = buttons.find((it) => it.textContent.startsWith(label));

    const box = button?.getBoundingClientRect();
    return box?.x > 0 && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  };
  return waitUntil(() => browser.evaluate(find, name));
}

/** By script, since a pointer this quick would be making double clicks. */
async function choose(browser, ...names) {
  for (const name of names) {
    const middle = await reach(browser, name);
    await browser.evaluate((x, y) => document.elementFromPoint(x, y).click(), ...middle);
  }
}

/** Straight up into the wall. A game pauses itself when a busy machine stalls it. */
async function play(browser) {
  await browser.click(...(await reach(browser, "Play")));
  await waitUntil(async () => (await layoutOf(browser)) === "board");
  await browser.press("ArrowUp");
  await waitUntil(async () => {
    const layout = await layoutOf(browser);
    if (layout === "dialog") await browser.press("p");
    return layout === "result";
  });
}

function coloursOnCanvas() {
  const canvas = document.querySelector("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

async function storedReplay() {
  const done = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await done(indexedDB.open("snake"));
  const replays = await done(database.transaction("replays").objectStore("replays").getAll());
  database.close();
  return replays[0] ?? "";
}

async function playSaveAndReload(t, browser, url) {
  await browser.open(url);
  await arrive(browser);
  await play(browser);
  await sees(browser, "Saved");
  await waitUntil(async () => (await browser.evaluate(coloursOnCanvas)) > 20);
  const { cause, ticks } = verify(t, await waitUntil(() => browser.evaluate(storedReplay)));
  assert.deepEqual([cause, ticks], ["wall", 9]);
  await assertNoFaults(browser);

  await browser.reload();
  await arrive(browser);
  await waitUntil(() => browser.evaluate(() => history.state.depth === 0));
  await choose(browser, "More", "Scores", "Recent games");
  await waitUntil(() => browser.evaluate(() => document.querySelectorAll(".row").length === 1));
  await browser.evaluate(() => history.back());
  await sees(browser, "Statistics");
  await assertNoFaults(browser);
}

for (const [name, launch] of Object.entries(DRIVERS)) {
  test(`${name}: play, save, reload and go back, from a host and from the disk`, async (t) => {
    const browser = await launch(t);
    await playSaveAndReload(t, browser, await staticServer(t));
    await playSaveAndReload(t, browser, pathToFileURL(ONE_FILE).href);
  });
}

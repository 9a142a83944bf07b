// Someone playing in a tab. The page's clock stands still unless a test moves it, so a
// game goes the same way on a loaded machine. Any console error fails the test.

import assert from "node:assert/strict";
import { after } from "node:test";
import { setTimeout } from "node:timers/promises";
import { launch, SCREENS } from "./browser.js";
import { staticServer } from "./servers.js";
import { PATIENCE_MS, waitUntil } from "./waiting.js";

const TICK_MS = 125;
const DOUBLE_TAP = { milliseconds: 400, reach: 32 };
const START = "2030-05-06T13:00:00Z";

const inRealTime = new WeakSet();
const browser = await launch();
after(() => browser.close());

export { waitUntil };

function notePresses() {
  const note = ({ clientX: x, clientY: y }) => {
    window.lastPress = { x, y, time: performance.now() };
  };
  addEventListener("pointerdown", note, { capture: true });
}

/**
 * Opens the game in a new profile. `prepare` runs in each page before the game does. With a `time`
 * of null the clock is the real one, as it must be beside a server that plays.
 */
export async function visit(
  t,
  url,
  { screen = "desktop", prepare, time = START, ...options } = {},
) {
  // Storing the offline copy takes time, so only the tests that need it allow it.
  const context = await browser.newContext({
    serviceWorkers: "block",
    ...SCREENS[screen],
    ...options,
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error().stack));
  context.on("console", (message) => {
    if (message.type() === "error") faults.push(`${message.text()} at ${message.location().url}`);
  });
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== new URL(url).origin) faults.push(request.url());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  if (time) {
    await context.clock.install({ time: Date.parse(time) - 3_600_000 });
    await context.clock.pauseAt(Date.parse(time));
  } else {
    inRealTime.add(context);
  }
  await context.addInitScript(notePresses);
  if (prepare) await context.addInitScript(prepare);
  return new Player(await context.newPage(), screen !== "desktop", faults).open(url);
}

/** Visits the game on a plain host of its own. */
export const start = async (t, options) => visit(t, await staticServer(t), options);

class Player {
  constructor(page, hasTouch, faults) {
    Object.assign(this, { page, hasTouch, faults, context: page.context() });
  }

  async open(url) {
    await this.historyIsAtRest();
    await (url ? this.page.goto(url) : this.page.reload());
    await this.page.locator("html[data-layout]").waitFor({ state: "attached" });
    await this.pass(20);
    return this;
  }

  reload() {
    return this.open();
  }

  /** The title takes the game's entries out of the history, which would cancel a navigation. */
  historyIsAtRest() {
    const isSo = () => document.documentElement.dataset.layout !== "title" || !history.state?.depth;
    return waitUntil(() => this.page.evaluate(isSo));
  }

  /** Presses the browser's Back button, within the game. */
  async goBack() {
    await this.page.evaluate(async () => {
      history.back();
      await new Promise((resolve) => addEventListener("popstate", resolve, { once: true }));
    });
    await this.pass(20);
    await this.historyIsAtRest();
  }

  async newTab(url = this.page.url()) {
    return new Player(await this.context.newPage(), this.hasTouch, this.faults).open(url);
  }

  pass(milliseconds) {
    const { context } = this;
    return inRealTime.has(context) ? setTimeout(milliseconds) : context.clock.runFor(milliseconds);
  }

  /** Skips the frames between the ticks of a classic game, which take long to paint. */
  async ticks(count) {
    for (let i = 0; i < count; i++) await this.context.clock.fastForward(TICK_MS);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** A control in the menu or among the hints, by how its name begins. */
  control(name) {
    const start = new RegExp(`^(\\w+ )?${name}\\b`, "i");
    const { page } = this;
    return page.getByRole("button", { name: start }).or(page.getByRole("switch", { name })).first();
  }

  async choose(...names) {
    for (const name of names) await this.tap(this.control(name));
  }

  /** Taps or clicks an element. */
  async tap(element) {
    await this.avoidDoubleTap(element);
    await (this.hasTouch ? element.tap() : element.click());
    await this.pass(20);
    await this.historyIsAtRest();
  }

  /** Waits until a press is no longer half of a double tap. A game gets no time that it need not. */
  async avoidDoubleTap(element) {
    const wait = await element.evaluate((it, { milliseconds, reach }) => {
      const { x, y, time } = window.lastPress ?? { time: -Infinity };
      const box = it.getBoundingClientRect();
      const isFar = Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) > 2 * reach;
      if (isFar && document.documentElement.dataset.layout === "board") return 0;
      return time + milliseconds - performance.now();
    }, DOUBLE_TAP);
    if (wait <= 0) return;
    const { context } = this;
    await (inRealTime.has(context) ? setTimeout(wait) : context.clock.fastForward(Math.ceil(wait)));
  }

  /** One finger, flicked through these points. It lifts at the end only if `lift` is set. */
  async stroke(points, { lift = true } = {}) {
    this.devtools ??= await this.context.newCDPSession(this.page);
    let timestamp = Date.now() / 1000;
    const touch = (type, touchPoints) => {
      timestamp += 0.01;
      return this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    };
    for (const [i, [x, y]] of points.entries())
      await touch(i === 0 ? "touchStart" : "touchMove", [{ x, y }]);
    if (lift) await touch("touchEnd", []);
  }

  /** Starts a classic game upward: it ends at the wall on tick 9. */
  steerUp() {
    const swipe = [260, 230, 200].map((y) => [180, y]);
    return this.hasTouch ? this.stroke(swipe) : this.press("ArrowUp");
  }

  /** Lets the game run to its result, and until that listens again. */
  async finish() {
    await waitUntil(async () => (await this.layout()) === "result" || (await this.ticks(1)));
    await this.ticks(5);
  }

  async playOneGame() {
    await this.choose("Play");
    await this.steerUp();
    await this.finish();
  }

  layout() {
    return this.page.locator("html").getAttribute("data-layout");
  }

  focus() {
    return this.page.evaluate(() => document.activeElement.querySelector(".label")?.textContent);
  }

  /** Waits for words in the page, or in what is said of the board. */
  async sees(words) {
    const { page } = this;
    try {
      await page.getByText(words).or(page.getByLabel(words)).first().waitFor();
    } catch (cause) {
      const shown = await page.locator("body").ariaSnapshot();
      throw new Error(`no ${words} in\n${shown}`, { cause });
    }
  }

  /** Waits until a list has this many rows, and gives the cells of each. */
  async rows(count) {
    const cells = (rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent));
    return waitUntil(async () => {
      const rows = await this.page.locator(".row").evaluateAll(cells);
      return rows.length === count && rows;
    });
  }

  chooseRow(index) {
    return this.tap(this.page.locator(".row").nth(index));
  }

  /** Answers a prompt. */
  async enter(text) {
    await this.page.getByRole("textbox").fill(text);
    await this.choose("OK");
  }

  /** The texts on one of the shelves in localStorage. */
  shelf(name) {
    const texts = (prefix) =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith(prefix))
        .sort()
        .map((key) => localStorage[key]);
    return this.page.evaluate(texts, `snake/${name}/`);
  }

  /** Everything that the game has stored. */
  storage() {
    return this.page.evaluate(async () => {
      const done = (request) =>
        new Promise((resolve) =>
          request.addEventListener("success", () => resolve(request.result)),
        );
      const database = await done(indexedDB.open("snake"));
      const all = (name) => done(database.transaction(name).objectStore(name).getAll());
      const stored = { local: { ...localStorage } };
      for (const name of database.objectStoreNames) stored[name] = await all(name);
      database.close();
      return stored;
    });
  }

  async lastReplay() {
    await this.sees(/\bSaved/);
    return (await this.storage()).replays.at(-1);
  }

  /** Chromium's pretence does not always outlast a reload in navigator.onLine, so it is renewed. */
  async goOffline({ reload = false } = {}) {
    await this.isReadyForOffline();
    await this.context.setOffline(true);
    if (reload) {
      await this.reload();
      await this.context.setOffline(false);
      await this.context.setOffline(true);
    }
    await waitUntil(() => this.page.evaluate(() => !navigator.onLine));
  }

  async isReadyForOffline() {
    await waitUntil(() => this.page.evaluate(() => navigator.serviceWorker.controller !== null));
  }
}

// Keys, fingers and controllers, and what pauses a game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SCREENS } from "./browser.js";
import { start, waitUntil } from "./player.js";
import { staticServer, verify } from "./servers.js";

// Up, left and down from the start reach the bottom wall on this tick.
const U_TURN_TICKS = 11;

async function ticksPlayed(t, player) {
  await player.finish();
  return verify(t, await player.lastReplay()).ticks;
}

test("the page's focus follows the app's, and the other way, and no key acts twice", async (t) => {
  const player = await start(t);
  assert.equal(await player.focus(), "Play");
  await player.press("ArrowDown");
  assert.equal(await player.focus(), "Modes");
  await player.press("Tab", "ArrowDown");
  assert.equal(await player.focus(), "Campaign");

  await player.choose("More", "Settings");
  const grid = player.control("Grid lines");
  await grid.focus();
  for (const [key, checked] of Object.entries({ Space: "true", Enter: "false" })) {
    await player.press(key);
    assert.equal(await grid.getAttribute("aria-checked"), checked);
  }
  await player.tap(player.control("Volume").locator(".back"));
  await player.sees("50%");
});

test("a held key does not run on into the screen that it opened", async (t) => {
  const player = await start(t);
  await player.press("Enter", "ArrowUp");
  await player.page.keyboard.down("p");
  await player.page.keyboard.down("p");
  assert.equal(await player.layout(), "dialog");
});

test("in a field, letters are text and the caret is the browser's", async (t) => {
  const player = await start(t);
  await player.choose("More", "Settings", "Name");
  await player.page.keyboard.type("qm wx");
  await player.press("ArrowLeft", "Backspace", "p", "Enter");
  await player.sees("qm px");
});

test("a Russian layout steers by the places of WASD", async (t) => {
  const player = await start(t);
  await player.press("Enter");
  for (const [code, key] of Object.entries({ KeyW: "ц", KeyA: "Ф", KeyS: "ы" }))
    await player.page.dispatchEvent("canvas", "keydown", { key, code });
  assert.equal(await ticksPlayed(t, player), U_TURN_TICKS);
});

test("AZERTY steers by the places of WASD, and its q does not ask to leave", async (t) => {
  const player = await start(t);
  await player.press("Enter");
  for (const [code, key] of Object.entries({ KeyW: "z", KeyA: "q", KeyS: "s" }))
    await player.page.dispatchEvent("canvas", "keydown", { key, code });
  assert.equal(await ticksPlayed(t, player), U_TURN_TICKS);
});

test("one stroke makes several turns before the finger lifts", async (t) => {
  const player = await start(t, { screen: "phone" });
  await player.choose("Play");
  const xs = [200, 201, 203, 170, 140, 138, 139];
  const path = [300, 280, 250, 247, 248, 280, 310].map((y, i) => [xs[i], y]);
  await player.stroke(path, { lift: false });
  assert.equal(await ticksPlayed(t, player), U_TURN_TICKS);
});

test("a tap straight after a flick is not lost, and a long menu still scrolls", async (t) => {
  const player = await start(t, { screen: "phone" });
  await player.choose("Play");
  await player.stroke([100, 140, 180, 220].map((x) => [x, 200]));
  await player.choose("Pause");
  assert.equal(await player.layout(), "dialog");
  await player.choose("Menu", "More", "Help");
  await player.stroke([500, 450, 400, 350].map((y) => [180, y]));
  await waitUntil(() => player.page.locator("#items").evaluate((list) => list.scrollTop > 0));
});

/** Returns a function that holds one button, or none, and the stick. */
function padOf(player, mapping) {
  return async (button, axes = [0, 0]) => {
    const buttons = Array.from({ length: 16 }, (_, i) => ({ pressed: i === button }));
    await player.page.evaluate(
      (pad) => {
        navigator.getGamepads = () => [null, pad];
      },
      { index: 1, mapping, buttons, axes },
    );
    await player.pass(20);
  };
}

test("a controller works the menus and steers, and unplugging it pauses", async (t) => {
  const player = await start(t);
  const hold = padOf(player, "standard");
  const plug = (type) => player.page.evaluate((name) => dispatchEvent(new Event(name)), type);
  await hold();
  await plug("gamepadconnected");
  await hold(13);
  assert.equal(await player.focus(), "Modes");
  await hold(-1, [0.2, -0.9]);
  await hold(0);
  assert.equal(await player.layout(), "board");
  await hold(12);
  await hold(-1, [-1, 0]);
  await hold(13);
  await hold();
  assert.equal(await ticksPlayed(t, player), U_TURN_TICKS);

  await hold(0);
  await hold(12);
  await plug("gamepaddisconnected");
  await player.sees("Paused");
});

test("a controller of unknown layout has only its first buttons, and a stick that centres", async (t) => {
  const player = await start(t);
  const hold = padOf(player, "");
  await hold(-1, [0, 1]);
  await player.page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
  await hold(13, [0, 1]);
  assert.equal(await player.focus(), "Play");
  await hold();
  await hold(-1, [0, 1]);
  assert.equal(await player.focus(), "Modes");
  await hold(0);
  assert.notEqual(await player.layout(), "title");
});

test("the Enter that ends a composition in Safari does not submit the field", async (t) => {
  const player = await start(t);
  await player.choose("More", "Levels", "Make a level", "Menu", "Name");
  const field = player.page.getByRole("textbox");
  await field.fill("蛇");
  await field.dispatchEvent("keydown", { key: "Enter", keyCode: 229 });
  await player.pass(20);
  assert.equal(await field.count(), 1);
  await field.dispatchEvent("keydown", { key: "Enter", keyCode: 13 });
  await player.pass(20);
  assert.equal(await field.count(), 0);
});

test("where pixels are not counted, as in WebKit, the canvas follows the screen", async (t) => {
  const prepare = () => delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
  const { page, context } = await start(t, { prepare });
  const devtools = await context.newCDPSession(page);
  const density = () =>
    page
      .locator("canvas")
      .first()
      .evaluate((it) => it.width / it.clientWidth);
  for (const [media, deviceScaleFactor] of Object.entries({ screen: 2, "": 3 })) {
    const metrics = { ...SCREENS.desktop.viewport, deviceScaleFactor, mobile: false };
    await devtools.send("Emulation.setDeviceMetricsOverride", metrics);
    // Unlike a real screen, a pretended one does not have the media queries looked at again.
    await devtools.send("Emulation.setEmulatedMedia", { media });
    await waitUntil(async () => (await density()) === deviceScaleFactor);
  }
});

test("a phone on its side does not enlarge the text, which iOS knows only by a prefix", async (t) => {
  const url = await staticServer(t);
  assert.match(await (await fetch(`${url}style.css`)).text(), /-webkit-text-size-adjust: ?100%/);
});

test("losing the focus pauses, and nothing is drawn while paused", async (t) => {
  const prepare = () => {
    const { fillRect } = CanvasRenderingContext2D.prototype;
    window.painted = 0;
    CanvasRenderingContext2D.prototype.fillRect = function (...box) {
      window.painted++;
      fillRect.apply(this, box);
    };
  };
  const player = await start(t, { prepare });
  const paintsDuring = async (milliseconds) => {
    await player.page.evaluate("painted = 0");
    await player.pass(milliseconds);
    return player.page.evaluate("painted");
  };
  await player.press("Enter", "ArrowUp");
  assert((await paintsDuring(200)) > 0);
  await player.page.evaluate(() => dispatchEvent(new Event("blur")));
  await player.sees("Paused");
  await player.pass(2000);
  assert.equal(await paintsDuring(60_000), 0);
});

test("a game is heard unless it is muted", async (t) => {
  const prepare = () => {
    window.peaks = [];
    AudioBufferSourceNode.prototype.start = function () {
      window.peaks.push(Math.max(...this.buffer.getChannelData(0)));
    };
  };
  const player = await start(t, { prepare });
  await player.playOneGame();
  const peaks = await player.page.evaluate("peaks.splice(0)");
  assert(peaks.length > 0 && peaks.every((peak) => peak > 0.01 && peak <= 1), `${peaks}`);
  await player.press("m");
  await player.playOneGame();
  assert.deepEqual(await player.page.evaluate("peaks"), []);
});

for (const screen of Object.keys(SCREENS)) {
  test(`${screen}: every menu fits, and the canvas has the screen's own pixels`, async (t) => {
    const player = await start(t, { screen });
    const faults = () => {
      const { scrollWidth, scrollHeight } = document.scrollingElement;
      const canvas = document.querySelector("canvas");
      const menu = document.querySelector("#menu").getBoundingClientRect();
      const items = document.querySelector("#items");
      return Object.entries({
        scrolls: scrollWidth > innerWidth || scrollHeight > innerHeight,
        blurred: Math.abs(canvas.width - canvas.clientWidth * devicePixelRatio) > 1,
        outside:
          menu.top < 0 || menu.left < 0 || menu.right > innerWidth || menu.bottom > innerHeight,
        cut: items.scrollWidth > items.clientWidth,
      }).filter(([, isSo]) => isSo);
    };
    for (const name of "Modes Twists Daily Versus More Levels Scores Settings Help".split(" ")) {
      await player.choose(name);
      await waitUntil(async () => (await player.page.evaluate(faults)).length === 0);
      if (name !== "More") await player.choose("Back");
    }
  });
}

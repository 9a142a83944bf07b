// Every screen, reached by the keyboard alone and checked by axe-core.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { start, visit, waitUntil } from "./player.js";
import { snakeServer } from "./servers.js";
import { CORRIDOR, plant } from "./stores.js";

async function violations(player, only) {
  const { page } = player;
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  await page.evaluate((runOnly) => {
    window.verdict = undefined;
    window.axe.run({ runOnly, resultTypes: ["violations"] }).then((it) => {
      window.verdict = it.violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
      );
    });
  }, only);
  // It waits on timers, and the page's clock stands still.
  return waitUntil(() => player.pass(1).then(() => page.evaluate("window.verdict")));
}

/** What has the focus, and what is wrong with how that is shown. */
function describeFocus() {
  const control = document.activeElement;
  if (!control.matches("button, input")) return { name: "" };
  control.wasReached = true;
  const { top, bottom, height } = control.getBoundingClientRect();
  const isMarked = control.closest(".focus") || getComputedStyle(control).outlineStyle !== "none";
  const name = (control.ariaLabel ?? control.textContent).trim();
  const isInSight = height > 0 && top >= -1 && bottom <= innerHeight + 1;
  return { name, fault: !isMarked ? "is not marked" : !isInSight && "is out of sight" };
}

function controlsNotReached() {
  return [...document.querySelectorAll("button, input")]
    .filter((it) => it.checkVisibility() && it.tabIndex >= 0 && !it.wasReached)
    .map((it) => it.outerHTML);
}

/** Tabs until `isDone`, and gives up after once round the page. */
async function tabUntil(player, isDone, what) {
  const stops = await player.page.locator("button, input, canvas").count();
  for (let i = 0; i < stops + 3; i++) {
    const { name, fault } = await player.page.evaluate(describeFocus);
    assert(!fault, `${name} ${fault}`);
    if (await isDone(name)) return;
    await player.press("Tab");
  }
  assert.fail(`Tab does not reach ${await what()}`);
}

/** Checks the screen on show. The focus is left anywhere. */
async function check(player) {
  await player.pass(20);
  const title = await player.page.locator("h1").textContent();
  assert.deepEqual(await violations(player), [], `on "${title}"`);
  const left = () => player.page.evaluate(controlsNotReached);
  await tabUntil(player, async () => (await left()).length === 0, left);
}

/** Chooses each in turn, by Tab and Enter. */
async function go(player, ...names) {
  for (const name of names) {
    await player.control(name).waitFor();
    const start = new RegExp(`^(\\w+ )?${name}`, "i");
    await tabUntil(
      player,
      (found) => start.test(found),
      () => name,
    );
    await player.press("Enter");
    await player.pass(20);
  }
}

/** Opens each screen of a tree, checks it, and comes back by Escape. */
async function tour(player, tree) {
  for (const [name, branches] of Object.entries(tree)) {
    await go(player, name);
    await check(player);
    await tour(player, branches);
    await player.press("Escape");
    await player.pass(20);
  }
}

// A card is judged once it has faded in, and a title that stands still costs less.
const still = { reducedMotion: "reduce" };

test("every menu passes axe, and Tab reaches all of it", async (t) => {
  const player = await visit(t, await snakeServer(t), still);
  await plant(player, { local: { "snake/levels/1": CORRIDOR } });
  await check(player);
  await tour(player, {
    Modes: { "Time trials": {}, "Custom game": {} },
    Twists: {},
    Campaign: {},
    Daily: { Calendar: {} },
    Versus: {},
    More: {
      Levels: { "Manage your levels": { Corridor: { Rename: {}, Delete: {} } } },
      Settings: { Look: {}, "Your snake": {}, Keys: {} },
      Help: {},
    },
  });
});

test("a game, its result, its replay and its scores pass axe, by the keyboard alone", async (t) => {
  const player = await visit(t, await snakeServer(t), still);
  await go(player, "Play");
  await check(player);
  await player.press("ArrowUp", "p");
  await check(player);
  await go(player, "Resume");
  await player.finish();
  await player.sees("Saved");
  await check(player);
  await tour(player, { "Watch the replay": {} });
  await go(player, "Send to the leaderboard");
  await player.page.keyboard.type("Ada");
  await player.press("Enter");
  await player.sees("number 1");
  await tour(player, { Leaderboard: {} });
  await go(player, "Menu", "More");
  await tour(player, { Scores: { "Recent games": {}, Statistics: {} } });
});

test("the editor passes axe, and the keyboard can leave it", async (t) => {
  const player = await start(t, still);
  await go(player, "More", "Levels", "Make a level");
  assert.deepEqual(await violations(player), []);
  await player.press("Escape");
  await check(player);
  await go(player, "Leave the editor");
  assert.equal(await player.layout(), "menu");
});

test("a phone's D-pad passes axe", async (t) => {
  const player = await start(t, { ...still, screen: "phone" });
  await plant(player, { local: { "snake/settings/touch": "dpad" } });
  await player.choose("Play");
  assert.deepEqual(await violations(player), []);
});

test("words stand out from their ground in every look", async (t) => {
  const player = await start(t, still);
  await player.choose("More", "Settings", "Look");
  const looks = await player.page.locator(".face").count();
  assert(looks >= 10);
  const faults = [];
  for (let i = 1; i < looks; i++) {
    await player.page.locator(".face").nth(i).press("Enter");
    if (await player.page.locator(".face").count()) await player.press("Escape");
    await player.pass(20);
    faults.push(...(await violations(player, ["color-contrast"])));
    await player.control("Look").press("Enter");
  }
  assert.deepEqual(faults, []);
});

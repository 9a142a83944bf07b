// Two tabs agree.

import assert from "node:assert/strict";
import { test } from "node:test";
import { start, visit, waitUntil } from "./player.js";
import { snakeServer, verify } from "./servers.js";
import { CORRIDOR, plant } from "./stores.js";

async function twoTabsWithALevel(t, level = CORRIDOR) {
  const first = await start(t);
  await plant(first, { local: { "snake/levels/1": level } });
  return [first, await first.newTab()];
}

test("two tabs keep both their scores and both their games in progress", async (t) => {
  const first = await start(t);
  const url = first.page.url();
  const second = await first.newTab();
  for (const player of [first, second]) {
    await player.playOneGame();
    await player.choose("Menu");
  }
  for (const [player, key] of [
    [first, "ArrowUp"],
    [second, "ArrowDown"],
  ]) {
    await player.choose("Play");
    await player.press(key);
    await player.ticks(3);
    await player.page.goto("about:blank");
    await player.pass(1000);
  }
  await second.page.close();

  await first.open(url);
  await first.choose("Continue");
  await first.chooseRow(0);
  for (const ticks of [8, 9]) {
    await first.choose("Continue");
    await first.finish();
    assert.equal(verify(t, await first.lastReplay()).ticks, ticks);
    await first.reload();
  }
  await first.choose("More", "Scores", "Recent games");
  await first.rows(4);
});

test("two tabs cannot both finish the same kept game", async (t) => {
  const first = await start(t);
  await first.choose("Play");
  await first.steerUp();
  await first.ticks(3);
  await first.press("p");
  await first.pass(20);
  const second = await first.newTab();
  const third = await first.newTab();
  await second.choose("Continue");
  await second.finish();
  await second.lastReplay();

  await first.choose("Resume");
  await first.sees("continued in another window");
  await third.choose("Continue");
  await third.sees("finished in another window");
  for (const player of [first, third]) assert.equal(await player.layout(), "title");
  assert.equal((await first.storage()).scores.length, 1);
});

test("two tabs do not both claim the same new best", async (t) => {
  // With one seed, both take the same time.
  const tabs = await twoTabsWithALevel(t, CORRIDOR.replace("version: 1", "version: 2\nseed: 1"));
  for (const player of tabs) await player.choose("More", "Levels", "Corridor");
  for (const player of tabs) {
    await player.press("ArrowRight");
    await player.finish();
    await player.lastReplay();
  }
  await tabs[0].sees(/^New best: 0:00/);
  // This is offered once the store has answered, which is after the best has been judged.
  await tabs[1].control("Race your best").waitFor();
  assert.match(await tabs[1].page.locator("#subtitle").textContent(), /^Time: 0:00/);
});

test("two tabs that save the same level keep both versions", async (t) => {
  const tabs = await twoTabsWithALevel(t);
  for (const player of tabs)
    await player.choose(
      "More",
      "Levels",
      "Manage your levels",
      "Corridor",
      "Edit",
      "Menu",
      "Author",
    );
  for (const [i, player] of tabs.entries()) {
    await player.enter(`Author ${i}`);
    await player.choose("Save");
  }
  await tabs[1].sees("changed in another window");
  const [original, copy, ...more] = await tabs[1].shelf("levels");
  assert.match(original, /name: Corridor\nauthor: Author 0/);
  assert.match(copy, /name: Corridor copy\nauthor: Author 1/);
  assert.deepEqual(more, []);
});

test("two tabs: a name set in one does not cancel the other's waiting send", async (t) => {
  const url = await snakeServer(t);
  const first = await visit(t, url);
  await first.playOneGame();
  await first.lastReplay();
  const second = await first.newTab();
  await second.choose("More", "Settings", "Name");

  await first.context.route("**/api/**", (route) => route.fulfill({ json: {} }));
  await first.choose("Send to the leaderboard");
  await first.enter("Ada");
  await first.sees("will send later");
  await waitUntil(async () => (await second.storage()).scores[0].waiting);
  await first.page.close();
  await second.enter("Bea");
  await second.context.unrouteAll({ behavior: "wait" });
  await second.reload();
  await second.sees("number 1 on the leaderboard");
  const { scores } = await (await fetch(`${url}api/scores?mode=classic`)).json();
  assert.deepEqual(
    scores.map(({ name }) => name),
    ["Ada"],
  );
});

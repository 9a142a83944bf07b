// From the title to the leaderboard and back, against `snake serve`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { SCREENS } from "./browser.js";
import { visit, waitUntil } from "./player.js";
import { snakeServer, staticServer, verify } from "./servers.js";

const MARKUP = `<img src=x>&amp;"'蛇`;

const listed = async (url) => (await (await fetch(`${url}api/scores?mode=classic`)).json()).scores;

async function send(player, name) {
  await player.choose("Send to the leaderboard");
  await player.page.getByRole("textbox", { name: "Name" }).fill(name);
  await player.choose("OK");
}

for (const screen of Object.keys(SCREENS)) {
  test(`${screen}: play, die, submit, see the entry, watch it, reload, go offline`, async (t) => {
    const url = await snakeServer(t);
    const player = await visit(t, url, { screen, serviceWorkers: "allow" });
    await player.playOneGame();
    await player.sees("Game over");
    const replay = await player.lastReplay();
    const { status, cause, ticks } = verify(t, replay);
    assert.deepEqual([status, cause, ticks], ["dead", "wall", 9]);
    assert.deepEqual(await listed(url), [], "nothing is sent without the player's say");

    await send(player, MARKUP);
    await player.sees("number 1 on the leaderboard");
    assert.equal((await listed(url))[0].name, MARKUP);
    await player.choose("Leaderboard");
    await player.tap(player.page.getByText(MARKUP, { exact: true }));
    assert.equal(await player.page.locator("h1").textContent(), MARKUP);
    assert.equal(await player.page.locator("img").count(), 0);
    await player.choose("Watch");
    await player.sees("0:00 of 0:01");
    await player.ticks(12);
    await player.sees("0:01.12 of 0:01.12");

    await player.goOffline({ reload: true });
    await player.playOneGame();
    await player.choose("Menu", "More", "Scores", "Recent games");
    assert.equal(await player.page.locator(".row").count(), 2);
  });
}

test("a score chosen offline is sent after the next visit, once", async (t) => {
  const url = await snakeServer(t);
  const player = await visit(t, url, { serviceWorkers: "allow" });
  let posts = 0;
  player.page.on("request", (request) => {
    posts += request.method() === "POST";
  });
  const isWaiting = async () => (await player.storage()).scores[0].waiting % 2 === 1;
  await player.goOffline();
  await player.playOneGame();
  await send(player, "Ada");
  await player.sees("will send later");
  await waitUntil(isWaiting);

  await player.page.goto("about:blank");
  await player.context.setOffline(false);
  await player.open(url);
  await player.sees("number 1 on the leaderboard");
  await waitUntil(async () => !(await isWaiting()));
  await player.reload();
  await player.choose("More", "Scores", "Leaderboard");
  await player.sees("Ada");
  assert.equal(posts, 1);
});

test("a name is held, and its secret carries it to a phone, which removes an entry", async (t) => {
  const url = await snakeServer(t);
  const desk = await visit(t, url);
  await desk.playOneGame();
  await send(desk, "Ada");
  await desk.sees("Ada is number 1");
  await desk.reload();
  await desk.choose("More", "Settings", "Your secret");
  const secret = await desk.page.getByText(/^([0-9a-f]{4} ?){6}$/).textContent();

  const phone = await visit(t, url, { screen: "phone" });
  await phone.playOneGame();
  await send(phone, "Ada");
  await phone.sees("holds the name Ada");
  assert.match(phone.faults.splice(0).join(), /403/);
  await phone.choose("Menu", "More", "Settings", "Your secret", "Enter another");
  await phone.enter(secret);
  await phone.sees("now has that secret");
  await phone.reload();
  await phone.choose("More", "Scores", "Leaderboard", "Table");
  assert.deepEqual(await phone.rows(1), [["classic", "1"]]);
  await phone.chooseRow(0);
  await phone.sees("Ada is number 1");
  await phone.chooseRow(0);
  await phone.choose("Remove", "Remove");
  await phone.sees("No scores yet");
  assert.deepEqual(await listed(url), []);
});

const IN_THE_WAY = {
  "a proxy whose server is down": { status: 502, body: "<h1>Down" },
  "a firewall": { status: 403, json: { error: "blocked" } },
  "a redirect": { status: 302, headers: { Location: "scores" } },
  "a sign-in page": { status: 200, json: {} },
};

for (const [obstacle, answer] of Object.entries(IN_THE_WAY)) {
  test(`with ${obstacle} in the way, the score goes a minute later`, async (t) => {
    const url = await snakeServer(t);
    const player = await visit(t, url);
    await player.page.route("**/api/**", (route) => route.fulfill(answer));
    await player.playOneGame();
    await send(player, "Ada");
    await player.sees("will send later");
    await player.page.unrouteAll({ behavior: "wait" });
    await player.context.clock.fastForward(61_000);
    await player.sees("number 1 on the leaderboard");
    assert.equal((await listed(url)).length, 1);
    // The browser itself logs each refusal.
    for (const fault of player.faults.splice(0)) assert.match(fault, /status of (502|403)/);
  });
}

test("a static host's subfolder gives the game without a leaderboard, offline too", async (t) => {
  const player = await visit(t, await staticServer(t), { serviceWorkers: "allow" });
  await player.goOffline({ reload: true });
  await player.playOneGame();
  await player.sees("Watch the replay");
  assert.equal(await player.page.getByText("leaderboard").count(), 0);
});

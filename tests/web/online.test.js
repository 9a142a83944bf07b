// Rooms, on the real clock.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { nginx, slowProxy, terminal } from "./network.js";
import { visit, waitUntil } from "./player.js";
import { snakeServer, staticServer, temporaryFolder, verify } from "./servers.js";

const LIVE = { time: null, ignoreHTTPSErrors: true };

async function scan(t, player) {
  const path = join(temporaryFolder(t), "code.png");
  await player.page.getByRole("img", { name: "QR code" }).waitFor();
  await player.page.screenshot({ path });
  return execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", path], {
    encoding: "utf8",
  }).trim();
}

const firstRound = (player) => waitUntil(async () => (await player.storage()).replays[0]);

test("two pages and a terminal play through nginx with TLS and a slow line", async (t) => {
  const line = await slowProxy(t, await snakeServer(t, "--trust-proxy"), 40);
  const { url, certificate } = await nginx(t, line.url);
  const host = await visit(t, url, LIVE);
  await host.choose("Versus", "Online", "Make a room");
  await host.tap(host.control("Seats").locator(".next"));
  await host.sees("Waiting for 2 more players");
  const link = await scan(t, host);
  assert.equal(link, host.page.url());

  const phone = await visit(t, link, { ...LIVE, screen: "phone" });
  assert.equal(await scan(t, phone), link);
  await phone.choose("Player 2");
  await phone.enter("<b>Bo</b>");
  await host.sees("<b>Bo</b>");
  const cy = terminal(t, ["join", link, "--name", "Cy", "--seat", "hard"], {
    SSL_CERT_FILE: certificate,
  });
  await cy.sees("Cy (you)");

  await phone.reload();
  await phone.sees("<b>Bo</b> (you)");
  await host.choose("Ready");
  await phone.choose("Ready");
  cy.press("Enter");
  await cy.sees("First to");
  line.cut();

  const replay = await firstRound(host);
  assert.equal(await firstRound(phone), replay);
  assert.equal(verify(t, replay).snakes.length, 3);
  await cy.sees("The next round");
});

test("two servers share rooms behind nginx", async (t) => {
  const serve = (prefix) => snakeServer(t, "--trust-proxy", "--room-prefix", prefix);
  const { url, certificate } = await nginx(t, await serve("C"), await serve("K"));
  const player = await visit(t, url, LIVE);
  const order = async () => (await fetch("api/rooms", { method: "POST" })).json();
  const rooms = [await player.page.evaluate(order), await player.page.evaluate(order)];
  assert.deepEqual(rooms.map(({ code }) => code[0]).sort(), ["C", "K"]);
  for (const room of rooms) {
    assert.equal(room.url, `${url}#room=${room.code}`);
    await terminal(t, ["join", room.url], { SSL_CERT_FILE: certificate }).sees("(you, host)");
  }
  await player.page.evaluate((link) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", link);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, rooms[1].url);
  await player.sees("Player 2 (you)");
});

test("each tab has a seat of its own, and a closed tab's can be taken up", async (t) => {
  const first = await visit(t, await snakeServer(t), LIVE);
  await first.choose("Versus", "Online", "Make a room");
  await first.sees("Player 1 (you, host)");
  const link = first.page.url();
  const second = await first.newTab(link);
  await second.sees("Player 2 (you)");
  await second.page.goto("about:blank");
  await second.page.close();
  await first.sees("away");

  const third = await first.newTab(link);
  await third.sees("Player 2 (you)");
  await third.press("Escape");
  await third.page.getByText("Leave the room?").waitFor();
  await third.choose("Leave");
  await first.sees("Open seat");
  await waitUntil(() => !third.page.url().includes("#"));
});

test("the server lets a page show the pictures in its style sheet, such as the cup", async (t) => {
  const { page } = await visit(t, await snakeServer(t));
  const sheet = await page.evaluate(async () => (await fetch("style.css")).text());
  const [, src] = /url\("(data:[^"]+)"\)/.exec(sheet);
  await page.evaluate((src) => Object.assign(new Image(), { src }).decode(), src);
});

test("a copy with no server says that it has no rooms", async (t) => {
  const player = await visit(t, `${await staticServer(t)}#room=CCCC-CCCC`);
  await player.sees("has no server");
  await player.choose("Versus", "Online");
  await player.sees("so it has no rooms");
});

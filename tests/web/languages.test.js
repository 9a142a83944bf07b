// The browser game in other languages: what it fetches, and what the page says.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { start, visit, waitUntil } from "./player.js";
import { firstDownload, ONE_FILE, SITE, snakeServer } from "./servers.js";

const isWords = (name) => name.includes("words-");
const lang = (player) => player.page.locator("html").getAttribute("lang");

async function choose(player, ...labels) {
  for (const label of labels)
    await player.tap(player.page.locator("#items .label").getByText(label, { exact: true }));
}

/** Notes the name of each catalogue that the page fetches. */
function noteWords() {
  const { fetch } = window;
  window.words = [];
  window.fetch = (name, ...rest) => {
    if (String(name).startsWith("words-")) window.words.push(name);
    return fetch(name, ...rest);
  };
}

test("a first game needs at most 200 KB in any language", async (t) => {
  const url = await snakeServer(t);
  const rest = [...(await firstDownload(url, "gzip")).values()].reduce((sum, size) => sum + size);
  const names = readdirSync(SITE).filter(isWords);
  assert.equal(names.length, 6);
  for (const name of names) {
    const response = await fetch(url + name, { headers: { "Accept-Encoding": "gzip" } });
    await response.arrayBuffer();
    const total = rest + Number(response.headers.get("Content-Length"));
    assert(response.ok && total <= 200_000, `${total} bytes with ${name}`);
  }
});

test("only the language in use is fetched, and the setting changes it at once", async (t) => {
  const player = await start(t, { locale: "pt-PT", prepare: noteWords });
  const fetched = () => player.page.evaluate(() => window.words);
  assert.equal(await lang(player), "pt-BR");
  assert.equal(await player.page.locator("#qr").getAttribute("aria-label"), "Código QR");
  await choose(player, "Mais", "Ajustes", "Idioma", "Русский");
  await player.sees("Настройки");
  assert.equal(await lang(player), "ru");
  assert.deepEqual(await fetched(), ["words-pt_BR.txt", "words-ru.txt"]);

  await player.reload();
  await choose(player, "Ещё", "Настройки", "Язык", "English");
  await player.sees("Settings");
  assert.deepEqual(await fetched(), ["words-ru.txt"]);
  await player.reload();
  assert.deepEqual([await lang(player), await fetched()], ["en", []]);
});

test("a language that was used works offline, and another says why it does not", async (t) => {
  const player = await start(t, { locale: "de", serviceWorkers: "allow" });
  await player.isReadyForOffline();
  const kept = () =>
    player.page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).map(({ url }) => url.split("/").pop());
    });
  await waitUntil(async () => (await kept()).some(isWords));
  assert.deepEqual((await kept()).filter(isWords), ["words-de.txt"]);

  await player.context.setOffline(true);
  await player.reload();
  await choose(player, "Mehr", "Optionen", "Sprache", "Français");
  await player.sees(/Français lässt sich nicht laden/);
  assert.match(player.faults.splice(0).join(), /words-fr/);
});

test("a bad link and a crash are told of in the player's language", async (t) => {
  const player = await start(t, { locale: "es" });
  const other = await player.newTab(`${player.page.url()}#nothing`);
  await other.sees(/este enlace/i);
  await other.page.evaluate(() =>
    dispatchEvent(new ErrorEvent("error", { error: new WebAssembly.RuntimeError() })),
  );
  await other.sees("Snake se ha detenido");
});

test("the one file has every language", async (t) => {
  const player = await visit(t, pathToFileURL(ONE_FILE).href, { locale: "ja", offline: true });
  await choose(player, "その他", "設定", "言語", "Français");
  await player.sees("Réglages");
});

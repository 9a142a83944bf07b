// What earlier visits left in the browser. Each version's layout is written out here, and not
// taken from the game, so that a change to the game cannot change its past.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./servers.js";

export const sample = (version) =>
  JSON.parse(readFileSync(join(ROOT, `tests/fixtures/v${version}/browser.json`)));

/** Runs in a page, and leaves the open database in `window.database`. */
export async function fill([{ local, scores = [], replays = [], tables = [] }, version]) {
  Object.assign(localStorage, local);
  indexedDB.deleteDatabase("snake");
  const opening = indexedDB.open("snake", version);
  opening.onupgradeneeded = () => {
    const scoreStore = opening.result.createObjectStore("scores", { keyPath: "id" });
    const replayStore = opening.result.createObjectStore("replays");
    if (version > 1) {
      for (const name of ["uid", "best", "latest", "won", "day", "waiting", "nameless"])
        scoreStore.createIndex(name, name);
      const tableStore = opening.result.createObjectStore("tables", { keyPath: "table" });
      tableStore.createIndex("latest", "latest");
      for (const table of tables) tableStore.add(table);
    }
    for (const [i, score] of scores.entries()) {
      scoreStore.add(score);
      replayStore.add(replays[i], score.id);
    }
  };
  await new Promise((resolve) => opening.addEventListener("success", resolve));
  window.database = opening.result;
  window.database.onversionchange = () => window.database.close();
}

/** A page of the game's host that is not the game. */
export const besideTheGame = (url) => new URL("/", url).href;

/** Replaces all that is stored, and opens the game again. */
export async function plant(player, stored, version = 1) {
  const url = player.page.url();
  await player.page.goto(besideTheGame(url));
  await player.page.evaluate(fill, [stored, version]);
  await player.page.evaluate("database.close()");
  await player.open(url);
}

/** The first release's sample game, played `count` times, each a point better than the last. */
export function history(count) {
  const { scores, replays } = sample(1);
  const game = (_, i) => ({
    id: scores[0].id - count + i,
    score: scores[0].score.replace("points: 0", `points: ${i}`),
  });
  return { scores: Array.from({ length: count }, game), replays: Array(count).fill(replays[0]) };
}

/** A level that cannot be lost: going right scores 1 and wins. */
export const CORRIDOR = `version: 1\nname: Corridor\ngoal: 1\n\n${[
  "########",
  "########",
  "#>.....#",
  "########",
  "########",
].join("\n")}\n`;

/** Runs in a page: takes up all the room in localStorage. */
export function useUpRoom() {
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage[`other ${size}`] = "x".repeat(size);
    } catch {
      // Then half as much may fit.
    }
  }
}

/** Runs in a page: counts in `window.rowsRead` the values that IndexedDB hands over. */
export function countRowsRead() {
  window.rowsRead = 0;
  for (const { prototype } of [IDBObjectStore, IDBIndex])
    for (const name of ["get", "getAll", "getAllKeys", "openCursor", "openKeyCursor"]) {
      const ask = prototype[name];
      prototype[name] = function (...options) {
        const request = ask.apply(this, options);
        request.addEventListener("success", () => {
          window.rowsRead += [request.result ?? []].flat().length;
        });
        return request;
      };
    }
}

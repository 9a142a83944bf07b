// Finished games, in IndexedDB, which has room for a lifetime of them. Replays are
// apart so that listing scores does not read them.

import { newId, Shelf, STORAGE_VERSION } from "./shelf.js";

// A closing page may not live to finish a transaction, so a game waits here until it has.
const unfiled = new Shelf("unfiled");

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

function connect() {
  connection ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open("snake", STORAGE_VERSION);
    opening.onerror = () => reject(opening.error);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("scores", { keyPath: "id" });
      opening.result.createObjectStore("replays");
    };
    opening.onsuccess = () => {
      const database = opening.result;
      // A newer release in another tab is waiting to upgrade it.
      database.onversionchange = database.onclose = () => {
        database.close();
        connection = undefined;
      };
      resolve(database);
    };
  });
  return connection;
}

/**
 * Runs a transaction to its end, and gives the result of the request that `work` returns.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(scores: IDBObjectStore, replays: IDBObjectStore) => IDBRequest<T>} work
 * @returns {Promise<T>}
 */
async function transact(mode, work) {
  const names = ["scores", "replays"];
  const transaction = (await connect()).transaction(names, mode, { durability: "strict" });
  const request = work(transaction.objectStore("scores"), transaction.objectStore("replays"));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** Filing a game again changes nothing. @param {number} id @param {{score: string, replay: string}} game */
function file(id, { score, replay }) {
  return transact("readwrite", (scores, replays) => {
    const counting = scores.count(id);
    counting.onsuccess = () => {
      if (counting.result > 0) return;
      scores.add({ id, score });
      replays.add(replay, id);
    };
    return counting;
  });
}

/** @returns {Promise<{id: number, score: string}[]>} The oldest first. */
export async function loadScores() {
  const waiting = unfiled.list();
  // Asked for now, so that a game saved after this call is not also in its answer.
  const filings = waiting.map(async ([id, json]) => {
    await file(Number(id), JSON.parse(json));
    unfiled.remove(id);
  });
  const listing = transact("readonly", (scores) => scores.getAll());
  // One that cannot be filed yet stays where it is.
  await Promise.allSettled([...filings, listing]);
  return listing;
}

/** Returns its id. @param {string} score @param {string} replay */
export async function saveScore(score, replay) {
  const id = newId();
  try {
    unfiled.put(id, JSON.stringify({ score, replay }));
  } catch (error) {
    // The database may have room even so.
    if (/** @type {Error} */ (error).name !== "QuotaExceededError") throw error;
  }
  await file(id, { score, replay });
  unfiled.remove(id);
  return id;
}

/** @param {number} id @param {string} score */
export const updateScore = (id, score) =>
  transact("readwrite", (scores) => scores.put({ id, score }));

/** @param {number} id @returns {Promise<string | undefined>} */
export const loadReplay = (id) => transact("readonly", (_, replays) => replays.get(id));

// Stored games, in IndexedDB, which has room for a lifetime of them. Every query is answered
// from an index, and replays are apart so that listing scores does not read them.

/** @import {ScoreQuery} from "./game.js" */
/** @import {Row} from "./score_rows.js" */
import { changed, fromFirstRelease, INDEXES, rowOf } from "./score_rows.js";
import { newId, Shelf, STORAGE_VERSION } from "./shelf.js";

/** @typedef {Record<"scores" | "replays" | "tables", IDBObjectStore>} Stores */

// Where the first release left a game whose page closed before it was stored.
const unfiled = new Shelf("unfiled");

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * @param {IDBRequest<IDBCursorWithValue | null>} request
 * @param {number} skipped
 * @param {(key: IDBValidKey) => IDBValidKey} [after] The key to go on from, if not just the next.
 */
async function* walk(request, skipped, after) {
  let cursor = await done(request);
  if (cursor && skipped > 0) {
    cursor.advance(skipped);
    cursor = await done(request);
  }
  for (; cursor; cursor = await done(request)) {
    yield cursor;
    cursor.continue(after?.(cursor.key));
  }
}

/** @param {IDBOpenDBRequest} opening @param {number} oldVersion */
async function upgrade(opening, oldVersion) {
  const database = opening.result;
  /** @type {{id: number, score: string}[]} */
  let old = [];
  if (oldVersion < 1) {
    database.createObjectStore("replays");
  } else {
    // Filling a new store is several times quicker than indexing the old one a row at a time.
    const transaction = /** @type {IDBTransaction} */ (opening.transaction);
    old = await done(transaction.objectStore("scores").getAll());
    database.deleteObjectStore("scores");
  }
  const scores = database.createObjectStore("scores", { keyPath: "id" });
  for (const name of INDEXES) scores.createIndex(name, name);
  // The id of each table's latest game, under the table's key.
  const tables = database.createObjectStore("tables", { keyPath: "table" });
  tables.createIndex("latest", "latest");
  /** @type {Map<string, number>} */
  const latest = new Map();
  for (const { id, score } of old) {
    const row = fromFirstRelease(id, score);
    scores.add(row);
    if (row.latest) latest.set(row.latest[0], row.id);
  }
  for (const [table, id] of latest) tables.put({ table, latest: id });
}

/** @param {IDBDatabase} database @param {string} id @param {string} json */
async function file(database, id, json) {
  const { score, replay } = JSON.parse(json);
  await run(database, "readwrite", (s) => add(s, fromFirstRelease(Number(id), score), replay));
  unfiled.remove(id);
}

/** @returns {Promise<IDBDatabase>} */
async function open() {
  const opening = indexedDB.open("snake", STORAGE_VERSION);
  // If it fails, so does the opening, and nothing is changed.
  opening.onupgradeneeded = ({ oldVersion }) =>
    upgrade(opening, oldVersion).catch(() => opening.transaction?.abort());
  const database = await done(opening);
  // A newer release in another tab is waiting to upgrade it.
  database.onversionchange = database.onclose = () => {
    database.close();
    connection = undefined;
  };
  // One that cannot be filed stays where it is, and does not keep the rest from being read.
  await Promise.allSettled(unfiled.list().map(([id, json]) => file(database, id, json)));
  return database;
}

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/**
 * Runs a transaction to its end, and gives what `work` returned.
 * @template T
 * @param {IDBDatabase} database
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => Promise<T>} work
 */
async function run(database, mode, work) {
  const names = ["scores", "replays", "tables"];
  const transaction = database.transaction(names, mode, { durability: "strict" });
  const [scores, replays, tables] = names.map((name) => transaction.objectStore(name));
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [, result] = await Promise.all([ended, work({ scores, replays, tables })]);
  return result;
}

/** @template T @param {IDBTransactionMode} mode @param {(stores: Stores) => Promise<T>} work */
async function transact(mode, work) {
  connection ??= open();
  const database = await connection.catch((error) => {
    connection = undefined;
    throw error;
  });
  return run(database, mode, work);
}

/** @param {Stores} stores @param {number} uid @returns {Promise<Row | undefined>} */
const rowByUid = ({ scores }, uid) => done(scores.index("uid").get(uid));

/** Every key that begins with a table's, and perhaps is below an id. @param {string} table */
const ofTable = (table, below = Number.POSITIVE_INFINITY) =>
  IDBKeyRange.bound([table], [table, below], false, true);

/** @param {Stores} stores @param {Row} row @param {string} replay */
async function add(stores, row, replay) {
  if (await rowByUid(stores, row.uid)) return;
  stores.scores.add(row);
  stores.replays.add(replay, row.id);
  if (row.latest) stores.tables.put({ table: row.latest[0], latest: row.id });
}

/** @type {Record<string, (stores: Stores, query: ScoreQuery) => IDBRequest>} */
const CURSORS = {
  recent: ({ scores }) => scores.openCursor(null, "prev"),
  best: ({ scores }, { table }) => scores.index("best").openCursor(ofTable(table)),
  latest: ({ scores }, { table, value }) =>
    scores.index("latest").openCursor(ofTable(table, value || undefined), "prev"),
  tables: ({ tables }) => tables.index("latest").openCursor(null, "prev"),
  wonLevels: ({ scores }) => scores.index("won").openCursor(),
  streakDays: ({ scores }) => scores.index("day").openCursor(null, "prevunique"),
  waiting: ({ scores }, { value }) => scores.index("waiting").openCursor(value),
  uid: ({ scores }, { value }) => scores.index("uid").openCursor(value),
};

/** Past the slower wins of the same level. @param {IDBValidKey} key */
const nextLevel = (key) => `${String(key).split(" ")[0]}!`;

/** @param {ScoreQuery} query @returns {Promise<Row[]>} */
export const findScores = (query) =>
  transact("readonly", async (stores) => {
    const found = [];
    const after = query.kind === "wonLevels" ? nextLevel : undefined;
    for await (const { value } of walk(CURSORS[query.kind](stores, query), query.offset, after))
      if (found.push(value) >= query.limit) break;
    if (query.kind !== "tables") return found;
    const best = stores.scores.index("best");
    return Promise.all(found.map(({ table }) => done(best.get(ofTable(table)))));
  });

/** @param {string} score @param {string} replay */
export const saveScore = (score, replay) =>
  transact("readwrite", async (stores) => {
    // Ids give the order of play, whatever has been done to the clock.
    const last = await done(stores.scores.openKeyCursor(null, "prev"));
    await add(stores, rowOf(Math.max(newId(), Number(last?.key ?? 0) + 1), score), replay);
  });

/** Returns whether there is such a game. @param {number} uid @param {number} sendTo @param {string} name */
export const markScore = (uid, sendTo, name) =>
  transact("readwrite", async (stores) => {
    const row = await rowByUid(stores, uid);
    if (row) stores.scores.put(changed(row, { send_to: sendTo, ...(name && { name }) }));
    return Boolean(row);
  });

/** @param {string} name */
export const nameScores = (name) =>
  transact("readwrite", async ({ scores }) => {
    for (const row of await done(scores.index("nameless").getAll()))
      scores.put(changed(row, { name }));
  });

/** @param {number} uid */
export const deleteScore = (uid) =>
  transact("readwrite", async (stores) => {
    const row = await rowByUid(stores, uid);
    if (!row) return;
    stores.scores.delete(row.id);
    stores.replays.delete(row.id);
    if (!row.latest) return;
    const [table] = row.latest;
    const left = await done(stores.scores.index("latest").openCursor(ofTable(table), "prev"));
    if (left) stores.tables.put({ table, latest: left.primaryKey });
    else stores.tables.delete(table);
  });

/** @param {number} uid @returns {Promise<string | undefined>} */
export const loadReplay = (uid) =>
  transact("readonly", async (stores) => {
    const row = await rowByUid(stores, uid);
    return row && done(stores.replays.get(row.id));
  });

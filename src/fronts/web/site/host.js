// Serves the app's requests (app/request.h), as src/outside/host does outside the browser.

/** @import {Game, Reply, Request} from "./game.js" */
import { isOneFile } from "./download.js";
import { FILE_SERVICES } from "./files.js";
import { loadWords } from "./language.js";
import {
  fetchQr,
  fetchReplay,
  loadLeaders,
  loadTables,
  removeEntry,
  submit,
} from "./leaderboard.js";
import { ROOM_SERVICES } from "./room.js";
import * as scores from "./scores.js";
import { keepSecret } from "./secret.js";
import { newId, Shelf } from "./shelf.js";
import { N_ } from "./words.js";

const settings = new Shelf("settings");
const notes = new Shelf("kept");
const levels = new Shelf("levels");

// The first release kept unfinished games here, each under the time in microseconds.
const suspended = new Shelf("suspended");
const SUSPENDED = "suspended-";

/** @returns {Reply["notes"]} */
const listNotes = () => [
  ...notes.list().map(([key, text]) => ({ key, text, writtenAt: 0 })),
  ...suspended.list().map(([id, text]) => ({ key: SUSPENDED + id, text, writtenAt: +id / 1e6 })),
];

let hasAskedToBeKept = false;

/** A browser may otherwise clear a site's storage when it likes. It asks once there is something to lose. */
function askToBeKept() {
  if (!hasAskedToBeKept) navigator.storage?.persist?.().catch(() => {});
  hasAskedToBeKept = true;
}

/** @param {Request} request @returns {Reply} */
function writeNote({ key, text, expected, overwrites }) {
  const shelf = key.startsWith(SUSPENDED) ? suspended : notes;
  const place = shelf === suspended ? key.slice(SUSPENDED.length) : key;
  if (!overwrites && (shelf.get(place) ?? "") !== expected) return { taken: true };
  if (text) shelf.put(place, text);
  else shelf.remove(place);
  return {};
}

/** @param {Request} request @returns {Reply} */
function saveLevel({ key, text, expected }) {
  if (key && (levels.get(key) ?? expected) !== expected) return { taken: true };
  const place = key || String(newId());
  levels.put(place, text);
  return { text: place };
}

/** @param {string} fragment @returns {Promise<Reply>} */
async function share(fragment) {
  // A link to a file on this disk would be of no use to a friend.
  if (isOneFile) return copy(fragment, N_("Copied. Your friend pastes it into their game."));
  const url = new URL(`#${fragment}`, location.href).href;
  try {
    // On a computer, people expect the clipboard.
    if (!navigator.share || matchMedia("(hover: hover)").matches) {
      await navigator.clipboard.writeText(url);
      return { text: N_("The link is copied") };
    }
    await navigator.share({ url });
    return {};
  } catch (error) {
    if (/** @type {Error} */ (error).name === "AbortError") return {};
    // A page without TLS may use neither.
    return copy(url, N_("The link is copied"));
  }
}

/** @param {string} text @param {string} news @returns {Promise<Reply>} */
async function copy(text, news) {
  try {
    await navigator.clipboard.writeText(text);
    return { text: news };
  } catch {
    // A page without TLS has no clipboard, so the player must do it.
    prompt("", text);
    return {};
  }
}

/** @param {string | null | undefined} text @param {string} failure @returns {Reply} */
const found = (text, failure) => (text ? { text } : { failure });

const GAME_IS_GONE = N_("that game is no longer stored");

/** @type {Record<string, (request: Request, game: Game) => Reply | void | Promise<Reply | void>>} */
const SERVICES = {
  saveSetting: ({ key, text }) => settings.put(key, text),
  loadSettings: () => ({ settings: loadSettings() }),
  loadWords: ({ key }, game) => loadWords(key, game),
  copy: ({ text }) => copy(text, N_("Copied")),
  listNotes: () => ({ notes: listNotes() }),
  writeNote,
  listLevels: () => ({ levels: levels.list() }),
  loadLevel: ({ key }) => found(levels.get(key), N_("that level is no longer stored")),
  saveLevel,
  deleteLevel: ({ key }) => levels.remove(key),
  findScores: async ({ query }) => ({ scores: await scores.findScores(query) }),
  loadReplay: async ({ id }) => found(await scores.loadReplay(id), GAME_IS_GONE),
  saveScore: ({ score, text }) => scores.saveScore(score, text).finally(askToBeKept),
  markScore: async ({ id, sendTo, name }) =>
    (await scores.markScore(id, sendTo, name)) ? {} : { failure: GAME_IS_GONE },
  nameScores: ({ name }) => scores.nameScores(name),
  deleteScore: ({ id }) => scores.deleteScore(id),
  loadLeaders: ({ text }) => loadLeaders(text),
  loadTables: ({ text }) => loadTables(text),
  removeEntry: ({ id }) => removeEntry(id),
  secret: ({ text }) => ({ text: keepSecret(text) }),
  fetchReplay: ({ id }) => fetchReplay(id),
  submit: ({ name, text }) => submit(name, text),
  fetchQr: ({ text }) => fetchQr(text),
  share: ({ text }) => share(text),
  ...ROOM_SERVICES,
  ...FILE_SERVICES,
};

/** @type {Record<string, string>} */
const STORAGE_FAULTS = {
  QuotaExceededError: N_("cannot save: this browser's storage is full"),
  SecurityError: N_("cannot save: this browser does not let the page store anything"),
  VersionError: N_(
    "cannot save: what is stored is from a newer version of Snake; reload to update",
  ),
};

/**
 * Whatever goes to localStorage is there by the time that this returns.
 * @param {Request} request @param {Game} game
 * @returns {Promise<Reply>}
 */
export async function serve(request, game) {
  try {
    return (await SERVICES[request.kind](request, game)) ?? {};
  } catch (error) {
    const name = /** @type {Error | null} */ (error)?.name ?? "";
    return { failure: STORAGE_FAULTS[name] ?? N_("cannot save: this browser's storage failed") };
  }
}

/** The player's own settings come last, and win. @returns {[name: string, value: string][]} */
export function loadSettings() {
  const wantsStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  /** @type {[string, string]} */
  const motion = ["reduced_motion", wantsStill ? "yes" : "no"];
  try {
    return [motion, ...settings.list()];
  } catch {
    // The app's first request meets the same fault, and the player is told then.
    return [motion];
  }
}

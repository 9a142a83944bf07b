// Serves the app's requests (app/request.h), as src/outside/host does outside the browser.

/** @import {Reply, Request} from "./game.js" */
import { fetchReplay, loadLeaders, submit } from "./leaderboard.js";
import { loadReplay, loadScores, saveScore, updateScore } from "./scores.js";
import { newId, Shelf } from "./shelf.js";

const settings = new Shelf("settings");
const suspended = new Shelf("suspended");
const levels = new Shelf("levels");

// The suspended game that this tab last read or wrote. It replaces no other, so a
// second tab's game is still there when this one is over.
let ownSuspended = "";

/** @param {string} text Empty to forget it. */
function saveSuspended(text) {
  const key = text && String(newId());
  if (text) suspended.put(key, text);
  suspended.remove(ownSuspended);
  ownSuspended = key;
}

function loadSuspended() {
  const [key = "", text] = suspended.list().at(-1) ?? [];
  ownSuspended = key;
  return text;
}

/** @param {string} fragment @returns {Promise<Reply>} */
async function share(fragment) {
  const url = new URL(`#${fragment}`, location.href).href;
  try {
    // On a computer, people expect the clipboard.
    if (!navigator.share || matchMedia("(hover: hover)").matches) {
      await navigator.clipboard.writeText(url);
      return { text: "The link is copied" };
    }
    await navigator.share({ url });
    return {};
  } catch (error) {
    if (/** @type {Error} */ (error).name === "AbortError") return {};
    // A page without TLS may use neither.
    history.replaceState(null, "", url);
    return { text: "The link is in the address bar: copy it from there" };
  }
}

/** @param {string | undefined} text @param {string} what @returns {Reply} */
const found = (text, what) => (text ? { text } : { failure: `that ${what} is no longer stored` });

/** @type {Record<string, (request: Request) => Reply | void | Promise<Reply | void>>} */
const SERVICES = {
  saveSetting: ({ key, text }) => settings.put(key, text),
  loadScores: async () => ({ scores: await loadScores() }),
  saveScore: async ({ score, text }) => ({ number: await saveScore(score, text) }),
  updateScore: async ({ id, score }) => void (await updateScore(id, score)),
  loadReplay: async ({ id }) => found(await loadReplay(id), "replay"),
  loadSuspended: () => ({ text: loadSuspended() }),
  saveSuspended: ({ text }) => saveSuspended(text),
  listLevels: () => ({ levels: levels.list() }),
  loadLevel: ({ key }) => found(new Map(levels.list()).get(key), "level"),
  saveLevel({ key, text }) {
    const place = key || String(newId());
    levels.put(place, text);
    return { text: place };
  },
  loadLeaders: ({ text }) => loadLeaders(text),
  fetchReplay: ({ id }) => fetchReplay(id),
  submit: ({ name, text }) => submit(name, text),
  share: ({ text }) => share(text),
};

/** @type {Record<string, string>} */
const STORAGE_FAULTS = {
  QuotaExceededError: "this browser's storage is full",
  SecurityError: "this browser does not let the page store anything",
  VersionError: "what is stored is from a newer version of Snake; reload to update",
};

/**
 * Whatever goes to localStorage is there by the time that this returns.
 * @param {Request} request
 * @returns {Promise<Reply>}
 */
export async function serve(request) {
  try {
    return (await SERVICES[request.kind](request)) ?? {};
  } catch (error) {
    const name = /** @type {Error | null} */ (error)?.name ?? "";
    return { failure: `cannot save: ${STORAGE_FAULTS[name] ?? "this browser's storage failed"}` };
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

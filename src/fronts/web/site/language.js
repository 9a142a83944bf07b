// Fetches the words of a language (base/catalogue.h), and puts the page's own few into it.

/* global CATALOGUES */

/** @import {Game, Reply} from "./game.js" */
import { byId, setText } from "./dom.js";
import { download } from "./download.js";
import { keepOffline } from "./updates.js";
import { N_ } from "./words.js";

/** @type {Map<string, string>} */
const catalogues = new Map();
let language = "en";

/** @param {string} code */
async function fetchWords(code) {
  const file = `words-${code}.txt`;
  const response = await download(file);
  if (!response.ok) throw new Error(response.statusText);
  const catalogue = await response.text();
  catalogues.set(code, catalogue);
  keepOffline(file);
  return catalogue;
}

/** It cannot ask the WebAssembly, which may be yet to come, or have stopped. @param {string} english */
export function translate(english) {
  const hash = new TextEncoder()
    .encode(english)
    .reduce((sum, byte) => (sum * 131 + byte) % 1073741789, 0);
  const key = String.fromCharCode(
    ...[24, 18, 12, 6, 0].map((shift) => 48 + ((hash >> shift) & 63)),
  );
  const [, keys = "", ...messages] = catalogues.get(language)?.split("\n") ?? [];
  return messages.find((_, i) => keys.startsWith(key, 5 * i)) ?? english;
}

/** @param {string} code */
export function showLanguage(code) {
  language = code;
  document.documentElement.lang = code.replace("_", "-");
  byId("qr").ariaLabel = translate(N_("QR code"));
  const description = translate(N_("Snake, with six modes, twists, levels, rivals and replays."));
  document.querySelector("meta[name=description]")?.setAttribute("content", description);
  const loading = N_(
    "Snake is loading. It needs a recent browser, with JavaScript and WebAssembly.",
  );
  setText(byId("trouble"), translate(loading));
}

/**
 * Gets what the app is going to want while the app itself is on its way.
 * @param {string} setting
 * @returns {Promise<[code: string, catalogue: string] | undefined>} Nothing for English.
 */
export async function fetchFirstWords(setting) {
  const ours = (/** @type {string} */ locale) =>
    ["en", ...CATALOGUES].find((code) => code.slice(0, 2) === locale.split(/[-_]/)[0]);
  const code = [setting, ...navigator.languages].map(ours).find(Boolean) ?? "en";
  const catalogue = code === "en" ? "" : await fetchWords(code).catch(() => "");
  if (!catalogue) return undefined;
  showLanguage(code);
  return [code, catalogue];
}

/** @param {string} code @param {Game} game @returns {Promise<Reply>} */
export async function loadWords(code, game) {
  if (!CATALOGUES.includes(code))
    return { failure: N_("this build has only English; install gettext and build it again") };
  try {
    game.call("web_words", code, await fetchWords(code));
    return {};
  } catch {
    return {
      failure: navigator.onLine ? N_("the server cannot be reached") : N_("you are offline"),
    };
  }
}

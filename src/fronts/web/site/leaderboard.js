// The leaderboard's HTTP API, in the page's own folder.

/** @import {Reply} from "./game.js" */

const TIMEOUT_MS = 20_000;

/**
 * @param {string} path
 * @param {(body: string) => Reply} read Makes the reply from a good answer.
 * @param {RequestInit} [options]
 * @returns {Promise<Reply>}
 */
async function ask(path, read, options) {
  if (!navigator.onLine) return { failure: "you are offline", mayRetry: true };
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(`api/scores${path}`, { ...options, signal, cache: "no-store" });
    const body = await response.text();
    if (response.ok) return read(body);
    const mayRetry = response.status === 429 || response.status >= 500;
    return { failure: JSON.parse(body).error.slice(0, 400) || response.statusText, mayRetry };
  } catch {
    // Silence, or an answer from something else on the way, such as a proxy's error page.
    return { failure: "the server cannot be reached", mayRetry: true };
  }
}

/** @param {string} query */
export const loadLeaders = (query) =>
  ask(`?${query}`, (body) => ({ leaders: [...JSON.parse(body).scores] }));

/** @param {number} id */
export const fetchReplay = (id) => ask(`/${id}/replay`, (text) => ({ text }));

/** @param {string} name @param {string} replay */
export const submit = (name, replay) =>
  ask("", (body) => ({ number: JSON.parse(body).rank }), {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ name, replay }),
  });

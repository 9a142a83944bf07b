// The leaderboard's HTTP API, in the page's own folder.

/** @import {Reply} from "./game.js" */

import { secretIfKept } from "./secret.js";
import { N_ } from "./words.js";

const TIMEOUT_MS = 20_000;

/** Only the leaderboard's own word is final. @param {Response} response @returns {Reply} */
function fromStranger({ ok, status, type }) {
  const failure =
    ok || type === "opaqueredirect"
      ? N_("another page answered in place of the leaderboard; the network may want you to sign in")
      : `a proxy or another server answered with status ${status} in place of the leaderboard`;
  return { failure, mayRetry: true };
}

/**
 * @param {string} path
 * @param {(body: string) => Reply} read Makes the reply from a good answer.
 * @param {RequestInit} [options]
 * @returns {Promise<Reply>}
 */
async function ask(path, read, options) {
  if (!navigator.onLine) return { failure: N_("you are offline"), mayRetry: true };
  try {
    const response = await fetch(`api/${path}`, {
      ...options,
      signal: AbortSignal.timeout(TIMEOUT_MS),
      cache: "no-store",
      // Following one would turn a POST into a GET, whose success says nothing of the score.
      redirect: "manual",
    });
    if (!response.headers.has("Snake-Leaderboard")) return fromStranger(response);
    const body = await response.text();
    if (response.ok) return read(body);
    const mayRetry = [408, 429, 431].includes(response.status) || response.status >= 500;
    return { failure: JSON.parse(body).error.slice(0, 400) || response.statusText, mayRetry };
  } catch {
    return { failure: N_("the server cannot be reached"), mayRetry: true };
  }
}

/** @param {string} path @param {object} fields @param {(body: string) => Reply} read */
const post = (path, fields, read) =>
  ask(path, read, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ ...fields, secret: secretIfKept() }),
  });

/** @param {string} query */
export const loadLeaders = (query) =>
  ask(`scores?${query}`, (body) => {
    const { scores, named } = JSON.parse(body);
    return { leaders: [...scores, ...(named ? [{ ...named, isNamed: true }] : [])] };
  });

/** @param {{names: number, table: string, level: string}} summary */
const tableLine = ({ names, table, level }) => `${names} ${table} ${level}\n`;

/** @param {string} query */
export const loadTables = (query) =>
  ask(`tables?${query}`, (body) => ({ text: JSON.parse(body).tables.map(tableLine).join("") }));

/** @param {number} id */
export const removeEntry = (id) => post(`scores/${id}/remove`, {}, () => ({}));

/** @param {number} id */
export const fetchReplay = (id) => ask(`scores/${id}/replay`, (text) => ({ text }));

/** @param {string} link */
export const fetchQr = (link) => ask(`qr?text=${encodeURIComponent(link)}`, (text) => ({ text }));

/** @param {string} name @param {string} replay */
export const submit = (name, replay) =>
  post("scores?best=1", { name, replay }, (body) => ({ number: JSON.parse(body).rank }));

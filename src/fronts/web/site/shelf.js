// Settings, notes and levels, in localStorage: it is the one store that is
// sure to take a write from a page that is closing. Each thing has a key of its own,
// so that two tabs never write over each other.

export const STORAGE_VERSION = 2;
const ROOT = "snake/";
const VERSION_KEY = `${ROOT}version`;

function checkVersion() {
  if (Number(localStorage.getItem(VERSION_KEY)) > STORAGE_VERSION)
    throw new DOMException("the store is from a newer release", "VersionError");
}

let lastId = 0;

/** A number that rises with time, and that no other tab will pick. */
export function newId() {
  lastId = Math.max(lastId + 1, Date.now() * 1000 + Math.floor(Math.random() * 1000));
  return lastId;
}

/** Things of one kind. Every method throws if the store is denied, full or newer. */
export class Shelf {
  #prefix;

  /** @param {string} name */
  constructor(name) {
    this.#prefix = `${ROOT}${name}/`;
  }

  /** @returns {[key: string, text: string][]} In the order of their keys. */
  list() {
    checkVersion();
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.#prefix));
    return keys.sort().map((key) => [key.slice(this.#prefix.length), localStorage[key]]);
  }

  /** @param {string} key @returns {string | null} */
  get(key) {
    checkVersion();
    return localStorage.getItem(this.#prefix + key);
  }

  /** @param {string | number} key @param {string} text */
  put(key, text) {
    checkVersion();
    localStorage.setItem(VERSION_KEY, String(STORAGE_VERSION));
    localStorage.setItem(this.#prefix + key, text);
  }

  /** @param {string | number} key */
  remove(key) {
    checkVersion();
    localStorage.removeItem(this.#prefix + key);
  }
}

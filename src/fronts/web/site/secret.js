// The secret by which the leaderboard knows this player, as formats/names.h describes it.

import { Shelf } from "./shelf.js";

const shelf = new Shelf("secret");

/** Stores `given`, or else a new one if there is none. Throws as a Shelf does. */
export function keepSecret(given = "") {
  const stored = shelf.get("own");
  if (stored && !given) return stored;
  const digits = [...crypto.getRandomValues(new Uint8Array(24))].map((n) => (n % 16).toString(16));
  const secret = given || digits.join("");
  shelf.put("own", secret);
  return secret;
}

/** One that could not be stored would lock its owner out, so a game then goes without. */
export function secretIfKept() {
  try {
    return keepSecret();
  } catch {
    return undefined;
  }
}

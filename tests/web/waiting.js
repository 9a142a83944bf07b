// A test waits for a condition, and long enough for a loaded machine.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";

export const PATIENCE_MS = 60_000;

/** Returns the first true value of `condition`. */
export async function waitUntil(condition) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const value = await condition();
    if (value) return value;
    assert(Date.now() < deadline, `timed out waiting for ${condition}`);
    await setTimeout(10);
  }
}

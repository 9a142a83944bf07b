// The game as one page, opened from the disk.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { visit } from "./player.js";
import { ONE_FILE } from "./servers.js";

test("the one file is at most 600 KB, needs nothing else, and keeps its scores", async (t) => {
  assert(statSync(ONE_FILE).size <= 600_000);
  const url = pathToFileURL(ONE_FILE).href;
  const player = await visit(t, url, { offline: true });
  const requests = [];
  player.context.on("request", (request) => requests.push(request.url()));
  await player.playOneGame();
  await player.lastReplay();
  await player.reload();
  await player.choose("More", "Scores", "Recent games");
  await player.rows(1);
  assert.deepEqual(requests, [url]);
});

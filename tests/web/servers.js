// The built programs, and the two kinds of host that the game is served from.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const BUILD = resolve(process.env.SNAKE_BUILD ?? join(ROOT, "build"));
export const SNAKE = join(BUILD, "bin", "snake");
export const FIT_PAGES = join(BUILD, "tests", "unit", "fit_pages");
export const SITE = join(BUILD, "web");
export const ONE_FILE = join(BUILD, "snake.html");

const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

/** The bytes that a server sends of each file that the game needs before it can be played. */
export async function firstDownload(url, encodings) {
  const sizes = new Map();
  for (const name of [
    "index.html",
    "style.css",
    "main.js",
    "snake.svg",
    "snake.webmanifest",
    "snake.wasm",
  ]) {
    const response = await fetch(url + name, { headers: { "Accept-Encoding": encodings } });
    await response.arrayBuffer();
    sizes.set(name, Number(response.headers.get("Content-Length")));
  }
  return sizes;
}

/** `t` is a test, or anything else with an after(). */
export function temporaryFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "snake-web-"));
  t.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export const snake = (...args) => execFileSync(SNAKE, args, { encoding: "utf8" });

/** The result line of `snake verify` for a replay's text. */
export function verify(t, replay) {
  const file = join(temporaryFolder(t), "game.replay");
  writeFileSync(file, replay);
  return JSON.parse(snake("verify", file));
}

/** `snake serve`, with an empty leaderboard. */
export async function snakeServer(t, ...options) {
  const running = {};
  t.after(async () => running.server.kill() && (await once(running.server, "exit")));
  const args = ["serve", "--port", "0", "--rate", "0", "--data", temporaryFolder(t)];
  running.server = spawn(SNAKE, [...args, ...options], { stdio: ["ignore", "pipe", "ignore"] });
  for await (const line of createInterface(running.server.stdout)) {
    const url = /http:\/\/[^\s/]+/.exec(line);
    if (!url) continue;
    running.server.stdout.resume();
    return `${url[0]}/`;
  }
  throw new Error("snake serve did not start");
}

/** A plain host with the game in a subfolder, and files that a browser may keep for an hour. */
export async function staticServer(t, folder = SITE) {
  const place = "/games/snake/";
  const server = createServer(({ url }, response) => {
    if (url === "/") return response.end('<!doctype html><link rel="icon" href="data:,">');
    const name = url.slice(place.length) || "index.html";
    if (!url.startsWith(place) || !readdirSync(folder).includes(name))
      return response.writeHead(404).end();
    const type = TYPES[extname(name)] ?? "application/octet-stream";
    response.writeHead(200, { "Content-Type": type, "Cache-Control": "max-age=3600" });
    response.end(readFileSync(join(folder, name)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}${place}`;
}

// Firefox and WebKit behind one small interface: open, reload, press, click and evaluate.
// Unlike Chromium in player.js, they run in real time.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { findProgram, SCREENS } from "./browser.js";
import { PATIENCE_MS, waitUntil } from "./waiting.js";

/** A home of its own, and a list of what to undo, which the test's end does in reverse. */
function workspace(t) {
  const home = mkdtempSync(join(tmpdir(), "snake-browser-"));
  const undo = [() => rmSync(home, { recursive: true, force: true, maxRetries: 10 })];
  t.after(async () => {
    for (const step of undo.reverse()) await step();
  });
  return {
    undo,
    env: { PATH: process.env.PATH, HOME: home, XDG_RUNTIME_DIR: home, LANG: "C.UTF-8" },
  };
}

async function firefox(t) {
  const { undo, env } = workspace(t);
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr", "firefox"),
    defaultViewport: SCREENS.desktop.viewport,
    timeout: 2 * PATIENCE_MS,
    env,
  });
  undo.push(() => browser.close());
  const [page] = await browser.pages();
  page.setDefaultTimeout(PATIENCE_MS);
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    press: (key) => page.keyboard.press(key),
    click: (x, y) => page.mouse.click(x, y),
    evaluate: (script, ...values) => page.evaluate(script, ...values),
  };
}

/** Starts a program in a process group of its own, so that its helpers end with it. */
function run(undo, command, args, env) {
  const child = spawn(command, args, { env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
  const ended = once(child, "exit");
  undo.push(async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
    await ended;
  });
  return child;
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Returns a function that posts a WebDriver command. */
function webDriverAt(url) {
  return async (path, body = {}) => {
    const response = await fetch(url + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
}

// WebDriver's characters for them.
const KEYS = { Enter: "\uE007", Escape: "\uE00C", ArrowUp: "\uE013" };

async function webKit(t) {
  const { undo, env } = workspace(t);
  const screen = ["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"];
  const [display] = await once(run(undo, findProgram("Xvfb"), screen, env).stdout, "data");
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  // Without a GPU, compositing is slower than painting.
  Object.assign(env, { DISPLAY: `:${Number(display)}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1" });
  run(undo, findProgram("WebKitWebDriver"), [`--port=${port}`], env).stdout.resume();
  await waitUntil(() => fetch(`${url}/status`).catch(() => false));

  const { sessionId } = await webDriverAt(url)("/session", { capabilities: {} });
  const post = webDriverAt(`${url}/session/${sessionId}`);
  const act = (type, ...actions) => post("/actions", { actions: [{ type, id: type, actions }] });
  return {
    open: (address) => post("/url", { url: address }),
    reload: () => post("/refresh"),
    press(key) {
      const value = KEYS[key] ?? key;
      return act("key", { type: "keyDown", value }, { type: "keyUp", value });
    },
    click: (x, y) =>
      act(
        "pointer",
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ),
    evaluate: (script, ...args) =>
      post("/execute/sync", { script: `return (${script})(...arguments)`, args }),
  };
}

/** Each takes a test, and lasts until its end. */
export const DRIVERS = { Firefox: firefox, WebKit: webKit };

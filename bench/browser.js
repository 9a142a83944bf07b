// The browser game's size and frame rate, as Markdown. Run: node bench/browser.js

import { setTimeout } from "node:timers/promises";
import { launch, SCREENS } from "../tests/web/browser.js";
import { firstDownload, snakeServer } from "../tests/web/servers.js";

const SECONDS = 10;

/** Runs in the page: notes when each of the game's frames began. */
function recordFrames() {
  const request = requestAnimationFrame;
  window.frameLog = [];
  window.requestAnimationFrame = (draw) =>
    request((time) => {
      draw(time);
      window.frameLog.push(time);
    });
}

async function framesDuring(page, seconds) {
  await page.evaluate("frameLog.length = 0");
  await setTimeout(seconds * 1000);
  return page.evaluate("frameLog");
}

/** The autopilot plays classic: fast until the snake is long, and then at the usual speed. */
async function measure(browser, url, screen) {
  const page = await browser.newPage(SCREENS[screen]);
  await page.addInitScript(recordFrames);
  await page.goto(url);
  for (const name of ["More", "Watch"]) await page.getByRole("button", { name }).press("Enter");
  for (let i = 0; i < 5; i++) await page.keyboard.press("ArrowUp");
  await page.getByLabel(/Score: \d{3}/).waitFor({ timeout: 60_000 });
  for (let i = 0; i < 5; i++) await page.keyboard.press("ArrowDown");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const frames = await framesDuring(page, SECONDS);
  const { metrics } = await devtools.send("Performance.getMetrics");
  await page.keyboard.press("p");
  await framesDuring(page, 2);
  const paused = await framesDuring(page, 3);
  await page.close();

  const rate = (1000 * (frames.length - 1)) / (frames.at(-1) - frames[0]);
  const cpu = (metric) => {
    const seconds = metrics.find(({ name }) => name === metric).value;
    return `${((1000 * seconds) / frames.length).toFixed(1)} ms`;
  };
  const { viewport, deviceScaleFactor = 1 } = SCREENS[screen];
  const size = `${viewport.width}x${viewport.height} at ${deviceScaleFactor}x`;
  return [size, rate.toFixed(1), cpu("ScriptDuration"), cpu("TaskDuration"), paused.length];
}

function printTable(head, rows) {
  for (const row of [head, head.map(() => "---"), ...rows]) console.log(`| ${row.join(" | ")} |`);
  console.log();
}

const cleanUps = [];
const owner = { after: (/** @type {() => unknown} */ cleanUp) => cleanUps.push(cleanUp) };
const url = await snakeServer(owner);
const browser = await launch();
try {
  const downloads = [];
  for (const encoding of ["gzip", "br"]) {
    const sizes = [...(await firstDownload(url, encoding)).values()];
    downloads.push([encoding, (sizes.reduce((sum, size) => sum + size) / 1000).toFixed(1)]);
  }
  printTable(["before a first game", "KB"], downloads);
  const rows = [];
  for (const screen of ["desktop", "phone"]) rows.push(await measure(browser, url, screen));
  printTable(
    [
      "screen, no GPU",
      "frames a second",
      "script CPU a frame",
      "with painting",
      "frames while paused",
    ],
    rows,
  );
} finally {
  await browser.close();
  for (const cleanUp of cleanUps) await cleanUp();
}

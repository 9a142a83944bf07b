// The page's half of the layout sweep: the views that tests/unit/fit finds, shown by the page's own
// code with no game behind it. With SNAKE_FIT_PICTURES=FOLDER, each fault leaves a picture there.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { launch } from "./browser.js";
import { FIT_PAGES, ROOT, staticServer } from "./servers.js";

function findSamples() {
  const options = { cwd: join(ROOT, "tests"), encoding: "utf8", maxBuffer: 2 ** 30 };
  const [devices, ...all] = execFileSync(FIT_PAGES, options).trim().split("\n").map(JSON.parse);
  // Looks that differ only in their colours are laid out alike.
  const keyOf = ({ view, frames }) =>
    JSON.stringify(
      [{ ...view, colours: 0, score: 0, stats: 0 }, Object.keys(frames)],
      (name, it) => (name === "picture" ? 0 : it),
    );
  return { devices, samples: [...new Map(all.map((it) => [keyOf(it), it])).values()] };
}

async function openEmptyPage(browser, url, { touch, page: [width, height] }) {
  const isPhone = Boolean(touch);
  const page = await browser.newPage({
    viewport: { width, height },
    hasTouch: isPhone,
    isMobile: isPhone,
  });
  await page.route("**/main.js", (route) =>
    route.fulfill({ path: join(ROOT, "tests/web/fit_faults.js") }),
  );
  await page.goto(url);
  await page.evaluate(async () => {
    const [{ Page }, { faultsOf }] = await Promise.all([import("./page.js"), import("./main.js")]);
    const shown = new Page(document.querySelector("canvas"), () => {});
    let count = 0;
    window.check = ({ view, frame }, device) => {
      shown.show({ ...view, page: ++count });
      shown.place(frame, 1);
      return faultsOf(shown, device);
    };
  });
  return page;
}

/** A line for each fault that is not among those `told` already. */
async function sweep(page, device, samples, told) {
  const checkAll = ([json, it]) => JSON.parse(json).map((sample) => window.check(sample, it));
  const check = (list) => page.evaluate(checkAll, [JSON.stringify(list), device]);
  const lines = [];
  for (const [i, faults] of (await check(samples)).entries()) {
    if (faults.every((fault) => told.has(fault))) continue;
    for (const fault of faults) told.add(fault);
    const { view, language, look } = samples[i];
    const name = `${device.page.join("x")}-${i}`;
    lines.push(`${name} "${view.title}", ${language}, ${look}: ${faults.join("; ")}`);
    const folder = process.env.SNAKE_FIT_PICTURES;
    if (folder && (await check([samples[i]])))
      await page.screenshot({ path: `${folder}/${name}.png` });
  }
  return lines;
}

test("every screen fits the page, on laptops and phones", async (t) => {
  const { devices, samples } = findSamples();
  const url = await staticServer(t, join(ROOT, "src/fronts/web/site"));
  const browser = await launch();
  t.after(() => browser.close());
  const [faults, told] = [[], new Set()];
  for (const [i, device] of devices.entries()) {
    const own = samples
      .filter((it) => i in it.frames)
      .map((it) => ({ ...it, frame: it.frames[i] }));
    if (own.length === 0) continue;
    const page = await openEmptyPage(browser, url, device);
    faults.push(...(await sweep(page, device, own, told)));
    t.diagnostic(`${own.length} views at ${device.page.join("x")}`);
    await page.close();
  }
  assert(samples.length > 0);
  assert.equal(faults.length, 0, faults.join("\n"));
});

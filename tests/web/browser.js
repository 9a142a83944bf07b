// Headless Chromium, and the screens that it pretends to have.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const PHONE = { deviceScaleFactor: 2, hasTouch: true, isMobile: true };

export const SCREENS = {
  desktop: { viewport: { width: 1280, height: 720 } },
  phone: { ...PHONE, viewport: { width: 360, height: 660 } },
  "phone on its side": { ...PHONE, viewport: { width: 740, height: 340 } },
};

/** The path of a program, by any of its names. */
export function findProgram(...names) {
  const path = process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);
  if (!path) throw new Error(`these tests need ${names[0]} on PATH`);
  return path;
}

export function launchOptions() {
  const executablePath = findProgram("chromium", "chromium-browser");
  return { executablePath, args: ["--disable-gpu", "--disable-quic"] };
}

export const launch = () => chromium.launch(launchOptions());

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

export function launchOptions() {
  const executablePath = process.env.PATH.split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
    .find(existsSync);
  if (!executablePath) throw new Error("these tests need chromium on PATH");
  return { executablePath, args: ["--disable-gpu", "--disable-quic"] };
}

export const launch = () => chromium.launch(launchOptions());

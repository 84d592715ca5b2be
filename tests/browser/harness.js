// One browser for all the tests, and a fresh page, made by the real tool, for each.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after, afterEach, describe } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const here = fileURLToPath(new URL(".", import.meta.url));
export const folder = mkdtempSync(join(tmpdir(), "movetext-"));
export const phone = { viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true };

/** The first of these programs on the PATH. In CI, none is a failure. */
export function findProgram(named, ...names) {
  const paths = process.env.PATH.split(delimiter).flatMap((dir) => names.map((name) => join(dir, name)));
  const found = [named ?? "", ...paths].find(existsSync);
  assert.ok(found || !process.env.CI, `${names[0]} is not installed, and CI must run every test`);
  return found;
}

const executablePath = findProgram(process.env.CHROMIUM, "chromium", "chromium-browser");
const troubles = [];
let browser;
let pagesMade = 0;
let tabIsPlain = false;
export let page;

/** Gives the address of the page. */
export function convert(games, flags = []) {
  const tool = resolve(here, "../..", process.env.MOVETEXT_BIN ?? "build/bin", "pgn-convert");
  const file = join(folder, `games-${++pagesMade}.html`);
  const run = spawnSync(tool, ["-o", file, ...flags], { input: games, encoding: "utf8" });
  assert.ok(run.status === 0 || run.status === 1, run.stderr ?? run.error);
  return pathToFileURL(file).href;
}

async function openTab(options) {
  browser ??= await chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking"],
  });
  await page?.close();
  page = await browser.newPage({ reducedMotion: "reduce", ...options });
  page.setDefaultTimeout(15000);
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("console", (message) => troubles.push(message.text()));
  page.on("request", (request) => request.url().startsWith("file:") || troubles.push(request.url()));
}

/** A new tab is slow, so tests share one unless they give Playwright's options or ask for their `ownTab`. */
export async function open(games, { flags, hash = "", ownTab = false, ...options } = {}) {
  const plain = !ownTab && Object.keys(options).length === 0;
  if (!plain || !tabIsPlain) await openTab(options);
  tabIsPlain = plain;
  await page.goto(convert(games, flags) + hash);
}

/** A group of tests, each of which fails if its page logs an error or asks the network for anything. */
export function inChromium(name, tests) {
  describe(name, { skip: !executablePath && "chromium is not installed" }, () => {
    afterEach(() => assert.deepEqual(troubles.splice(0), []));
    tests();
  });
}

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

export async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export const text = (selector) => page.locator(selector).innerText();
export const texts = (selector) => page.locator(selector).allTextContents();
export const count = (selector) => page.locator(selector).count();
export const box = (selector) => page.locator(selector).boundingBox();
export const visible = (selector) => page.locator(selector).isVisible();
export const piece = (square) => page.locator(`#board [data-cell="${(square[1] - 1) * 8 + square.charCodeAt(0) - 97}"]`);

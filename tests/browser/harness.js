// One browser for all the tests, and a fresh page, made by the real tool, for each.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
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
const servers = [];
let browser;
let pagesMade = 0;
let tabIsPlain = false;
export let page;

const tool = (name) => resolve(here, "../..", process.env.MOVETEXT_BIN ?? "build/bin", name);

/** Starts pgn-serve for as long as the tests run, and gives its address. */
export async function serve(...paths) {
  const child = spawn(tool("pgn-serve"), ["--no-open", ...paths], { stdio: ["ignore", "pipe", "ignore"] });
  const [line] = await Promise.race([once(child.stdout, "data"), once(child, "close")]);
  assert.match(String(line), /^http:/);
  servers.push({ child, address: String(line).trim() });
  return servers.at(-1).address;
}

/** Gives the address of the page. */
export function convert(games, flags = []) {
  const file = join(folder, `games-${++pagesMade}.html`);
  const run = spawnSync(tool("pgn-convert"), ["-o", file, ...flags], { input: games, encoding: "utf8" });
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
  // The browser logs each request that pgn-serve refuses for a mistake.
  page.on("console", (message) => /status of 40[04]/.test(message.text()) || troubles.push(message.text()));
  const isOwn = (url) => url.startsWith("file:") || servers.some(({ address }) => url.startsWith(address));
  page.on("request", (request) => isOwn(request.url()) || troubles.push(request.url()));
}

/** A new tab is slow, so tests share one unless they give Playwright's options or ask for their `ownTab`. */
export async function visit(address, { ownTab = false, ...options } = {}) {
  const plain = !ownTab && Object.keys(options).length === 0;
  if (!plain || !tabIsPlain) await openTab(options);
  tabIsPlain = plain;
  if (page.url().startsWith("http:")) await page.goto("about:blank"); // or else only the hash would change
  await page.goto(address);
}

export function open(games, { flags, hash = "", ...options } = {}) {
  return visit(convert(games, flags) + hash, options);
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
  await Promise.all(servers.map(({ child }) => child.kill() && once(child, "close")));
  rmSync(folder, { recursive: true });
});

export async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export const text = (selector) => page.locator(selector).innerText();
/** Waits until an element says so, for what comes from a server. */
export const says = (selector, words) => page.locator(selector).filter({ hasText: words }).first().waitFor({ state: "attached" });
export const texts = (selector) => page.locator(selector).allTextContents();
export const count = (selector) => page.locator(selector).count();
export const box = (selector) => page.locator(selector).boundingBox();
export const visible = (selector) => page.locator(selector).isVisible();
export const piece = (square) => page.locator(`#board [data-cell="${(square[1] - 1) * 8 + square.charCodeAt(0) - 97}"]`);

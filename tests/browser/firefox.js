import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
// Playwright needs its own build of Firefox; Puppeteer drives the one that people have.
import puppeteer from "puppeteer-core";
import { convert, findProgram, here } from "./harness.js";

const executablePath = findProgram(process.env.FIREFOX, "firefox-esr", "firefox");

test("Firefox shows a game, steps, searches and goes back", { skip: !executablePath && "no Firefox" }, async (t) => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, defaultViewport: { width: 1280, height: 720 } });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const text = (selector) => page.$eval(selector, (found) => found.textContent);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));

  await page.goto(convert(readFileSync(join(here, "annotated.pgn"))));
  await page.keyboard.press("End");
  assert.equal(await text("#facts"), "17. Rd8#");
  assert.equal((await page.$$("[data-piece]")).length, 20);
  const { width, height } = await (await page.$("#board")).boundingBox();
  assert.ok(width > 400 && Math.abs(width - height) < 1);

  await page.type("#search", "xiangqi");
  await page.click(".row");
  assert.equal(await text("h1"), "Game 3");
  await page.evaluate(() => history.back());
  await page.waitForFunction(() => document.title.startsWith("Morphy"));
  assert.equal(await text("#facts"), "17. Rd8#");
  assert.deepEqual(errors, []);
});

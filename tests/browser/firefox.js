import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
// Playwright needs its own build of Firefox; Puppeteer drives the one that people have.
import puppeteer from "puppeteer-core";
import { convert, findProgram, folder, here, serve } from "./harness.js";

const executablePath = findProgram(process.env.FIREFOX, "firefox-esr", "firefox");

test("Firefox shows a game, steps, searches and goes back, and explores an archive", { skip: !executablePath && "no Firefox" }, async (t) => {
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
  assert.equal(await text("h1"), "Xiangqi");
  await page.evaluate(() => history.back());
  await page.waitForFunction(() => document.title.startsWith("Morphy"));
  assert.equal(await text("#facts"), "17. Rd8#");

  const file = join(folder, "firefox.pgn");
  writeFileSync(file, '[White "Adler"]\n\n1. e4 c5 1-0\n\n[White "Berg"]\n\n1. d4 d5 0-1\n');
  const says = (selector, words) =>
    page.waitForFunction((s, w) => document.querySelector(s)?.textContent.includes(w), {}, selector, words);
  await page.goto(await serve(file));
  await says("#played", "d4");
  const board = await (await page.$("#board")).boundingBox();
  for (const rank of [2, 4]) await page.mouse.click(board.x + (board.width * 4.5) / 8, board.y + (board.height * (8.5 - rank)) / 8);
  await says("#played", "c5");
  await page.type('[name="player"]', "berg");
  await says("#count", "1 of 2 games");
  await page.click(".row");
  await says("h1", "Berg");
  assert.deepEqual(errors, []);
});

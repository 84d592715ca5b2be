import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after, afterEach, before, describe, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const here = fileURLToPath(new URL(".", import.meta.url));
const convert = resolve(here, "../..", process.env.MOVETEXT_BIN ?? "build/bin", "pgn-convert");
const executablePath = [process.env.CHROMIUM ?? ""]
  .concat(process.env.PATH.split(delimiter).flatMap((dir) => [join(dir, "chromium"), join(dir, "chromium-browser")]))
  .find(existsSync);
assert.ok(executablePath || !process.env.CI, "chromium is not installed, and CI must run every test");

const annotated = readFileSync(join(here, "annotated.pgn"), "utf8");
const phone = { viewport: { width: 375, height: 667 }, isMobile: true, hasTouch: true };

describe("the viewer", { skip: !executablePath && "chromium is not installed" }, () => {
  let browser, folder, page;
  const troubles = [];

  before(async () => {
    folder = mkdtempSync(join(tmpdir(), "movetext-"));
    browser = await chromium.launch({ executablePath });
  });
  afterEach(async () => {
    await page.close();
    assert.deepEqual(troubles.splice(0), []);
  });
  after(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true });
  });

  async function open(games, options = {}) {
    const file = join(folder, "games.html");
    const run = spawnSync(convert, ["-o", file], { input: games, encoding: "utf8" });
    assert.ok(run.status === 0 || run.status === 1, run.stderr ?? run.error);
    page = await browser.newPage(options);
    page.on("pageerror", (error) => troubles.push(error.message));
    page.on("console", (message) => troubles.push(message.text()));
    page.on("request", (request) => request.url().startsWith("file:") || troubles.push(request.url()));
    await page.goto(pathToFileURL(file).href);
  }

  async function press(...keys) {
    for (const key of keys) await page.keyboard.press(key);
  }

  const text = (selector) => page.locator(selector).innerText();
  const count = (selector) => page.locator(selector).count();
  const cellOf = (square) => (square[1] - 1) * 8 + square.charCodeAt(0) - 97;
  const piece = (square) => page.locator(`#board [data-cell="${cellOf(square)}"]`);

  test("keys step through the moves and their variations", async () => {
    await open("1. e4 e5 (1... c5 2. Nf3) 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0");
    assert.equal(await count("[data-piece]"), 32);
    await press("ArrowRight", "ArrowRight", "ArrowDown", "ArrowRight");
    assert.equal(await text(".move[aria-current]"), "2. Nf3");
    assert.equal(await piece("c5").getAttribute("data-piece"), "p");
    assert.equal(await piece("e5").count(), 0);
    await press("Home", "End");
    assert.equal(await piece("f7").getAttribute("data-piece"), "Q");
    assert.equal(await count("[data-piece]"), 31);
    assert.equal(await count("#board .check"), 1);
    assert.equal(await text(".result"), "1-0, checkmate");
    assert.equal(await page.locator("#graph").isVisible(), false);
  });

  test("flipping puts Black at the bottom", async () => {
    await open("1. e4 *");
    const whiteIsBelow = async () => (await piece("e1").boundingBox()).y > (await piece("e8").boundingBox()).y;
    assert.equal(await whiteIsBelow(), true);
    await page.click("#flip");
    assert.equal(await whiteIsBelow(), false);
    assert.equal((await text("#near-player")).trim(), "Black");
  });

  test("commands become a graph, clocks and arrows, and leave the comment's words", async () => {
    await open("1. e4 {[%eval 0.3] [%clk 0:02:59] [%cal Ge7e5] [%csl Rd5] Good} e5 {[%eval #-3] [%clk 1:00:05]} *");
    await page.getByRole("button", { name: "1. e4" }).click();
    assert.equal(await text(".comment"), "Good");
    assert.equal(await text("#facts"), "1. e4 · +0.30");
    assert.equal(await count("#board .drawn"), 2);
    const { width } = await page.locator("#graph").boundingBox();
    await page.click("#graph", { position: { x: width - 3, y: 20 } });
    assert.equal(await text("#facts"), "1... e5 · #-3");
    assert.deepEqual(await page.locator(".clock").allInnerTexts(), ["1:00:05", "2:59"]);
  });

  test("an invalid game opens at its error, and keeps its text", async () => {
    await open("1. e4 e5 (1... c5 2. Qxc5) 2. Ke3 Nc6 *");
    assert.match(await text(".variation .error"), /2\. Qxc5 is illegal/);
    assert.match(await text("#moves > .error"), /2\. Ke3 is illegal/);
    assert.equal(await text(".move[aria-current]"), "1... c5");
    assert.match(await text("pre"), /2\. Ke3 Nc6 \*/);
  });

  test("a game without a board says why, and the next one is shown", async () => {
    await open('[Variant "quidditch"]\n\n1. e4 *\n\n[White "Adler"]\n\n1. d4 *\n');
    assert.match(await text(".error"), /quidditch/);
    await press("End", "n", "End");
    assert.equal(await piece("d4").getAttribute("data-piece"), "P");
  });

  test("markup in a record stays text", async () => {
    const words = "</script><!-- <b id=bold>Tom &amp; Jerry</b>";
    await open(`[White "\\"${words}"]\n\n1. e4 {${words}} *\n\n1. ${words}`);
    assert.equal(await text(".comment"), words);
    assert.equal(await text("h1"), `"${words} – ?`);
    await press("n");
    assert.equal(await count("#bold"), 0);
  });

  test("one page shows different games", async () => {
    await open(
      '[GameType "20"]\n1. 32-28 19-23 2. 28x19 *\n\n[Variant "xiangqi"]\n1. H2-E2 *\n\n' +
        '[Variant "othello"]\n1. f5 d6 *\n\n[Variant "crazyhouse"]\n1. e4 d5 2. exd5 *\n',
    );
    for (const pieces of [39, 32, 6, 31]) {
      await press("End");
      assert.equal(await count("[data-piece]"), pieces);
      await press("n");
    }
    assert.equal(await count("#near-player svg > g"), 1);
  });

  test("a thousand games can be searched, and the address names the open one", async () => {
    await open(Array.from({ length: 1000 }, (_, i) => `[White "Réti ${i + 1}"]\n\n1. Nf3 *\n`).join("\n"));
    await page.fill("#search", "reti 777");
    assert.equal(await text("#count"), "1 of 1,000 games");
    await page.click("#list button:visible");
    await page.reload();
    assert.equal(await text("h1"), "Réti 777 – ?");
  });

  test("a phone shows board, buttons and moves at once, and the list on request", async () => {
    await open(annotated, phone);
    for (const selector of ["#board", "#controls", "#record"]) {
      const { x, y, width, height } = await page.locator(selector).boundingBox();
      assert.ok(x >= 0 && x + width <= 375 && y + height <= 667 && height >= 44, selector);
    }
    await page.tap("#toggle-list");
    await page.tap("#list button:nth-child(2)");
    await page.tap("#forward");
    assert.equal(await text("#facts"), "1. 32-28");
  });

  test("the page follows the reader's light or dark scheme", async () => {
    await open("1. e4 *", { colorScheme: "dark" });
    const red = () => page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]));
    assert.ok((await red()) < 60);
    await page.emulateMedia({ colorScheme: "light" });
    assert.ok((await red()) > 200);
  });

  test("a page without games says so", async () => {
    await open("");
    assert.equal(await text("body"), "This page holds no games.");
  });
});

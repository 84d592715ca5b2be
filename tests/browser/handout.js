import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { count, findProgram, folder, inChromium, open, page, text, texts } from "./harness.js";

const pdftotext = findProgram(undefined, "pdftotext");
const flags = ["--to", "handout"];
const exercise = (name) => `[Event "${name}"]\n[FEN "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"]\n\n{Mate in one.} 1. Ra8# 1-0\n\n`;

const topRank = () => page.locator("#drawings text").first().textContent();

/** The text of each page. */
async function printed(format) {
  const path = join(folder, "handout.pdf");
  await page.pdf({ path, format });
  return execFileSync(pdftotext, ["-layout", path, "-"], { encoding: "utf8" }).split("\f").slice(0, -1);
}

inChromium("the handout", () => {
  test("it has figurines, variations, and diagrams where asked for, at set-ups and at the end", async () => {
    const game = "1. e4 $201 e5 (1... c5 {Sharp [#]} 2. Nf3 (2. c3)) 2. Nf3 {[auto: Usual.] [%clk 0:01:00]} Nc6 *\n\n";
    await open(game + exercise("Back rank"), { flags });
    assert.deepEqual(await texts("figcaption"), [
      "After 1. e4",
      "Analysis, after 1... c5",
      "After 2... ♘c6",
      "White to move",
      "After 1. ♖a8#",
    ]);
    assert.match(await text(".variation"), /Sharp 2\. ♘f3 \(2\. c3\)$/);
    assert.match(await text("main"), /2\. ♘f3 Usual\. 2\.\.\. ♘c6/);
    assert.equal(await count("script"), 0);
    const widths = await page.locator("use").evaluateAll((all) => all.map((use) => use.getBBox().width));
    assert.equal(widths.filter((width) => width > 0).length, 3 * 33 + 2 * 7);
  });

  test("markup in a record stays text, and an error is printed", async () => {
    const words = "</article><i id=odd>Tom &amp; Jerry</i>";
    await open(`[White "${words}"]\n\n1. e4 {${words}} Ke7 *`, { flags });
    assert.equal(await text("h2"), `${words} – ?`);
    assert.equal(await count("#odd"), 0);
    assert.match(await text(".error"), /1\.\.\. Ke7 is illegal/);
  });

  test("a study has its names, paragraphs, marks and orientation", async () => {
    const tags = '[Event "Traps: Fool"]\n[Site "https://lichess.org/study/a"]\n[Orientation "black"]\n\n';
    await open(`${tags}1. f3 e5 {[%cal Gd8h4] [%csl Re1] One.\n\nTwo.} 2. g4 Qh4# *`, { flags });
    assert.deepEqual([await page.title(), await text("h1"), await text("h2")], ["Traps", "Traps", "Fool"]);
    assert.deepEqual(await texts("article > p"), ["One.", "Two."]);
    assert.deepEqual(await texts("figcaption"), ["After 1... e5 · green solid, red dashed", "After 2... ♕h4#"]);
    assert.equal(await page.locator("figure").first().locator("use").count(), 33 + 2);
    assert.equal(await text(".result"), "Checkmate");
    assert.equal(await topRank(), "1");
  });

  test("an exercise is seen from the side to move", async () => {
    await open('[FEN "r3k3/8/8/8/8/8/5PPP/6K1 b - - 0 1"]\n\n1... Ra1# 0-1', { flags: [...flags, "--exercises", "--title", "Week 3"] });
    assert.deepEqual([await text("h1"), await topRank()], ["Week 3", "1"]);
  });

  test("a pass in Othello is shown", async () => {
    await open("d3c3b3b2f5a3a1c1e3d2", { flags });
    assert.match(await text("main"), /4\. a1 c1 5\. pass e3 6\. d2/);
  });

  test("square numbers are 7 points high, and xiangqi's sides differ in grey", async () => {
    await open('[GameType "20"]\n\n1. 32-28 *', { flags });
    const points = await page.evaluate(() => {
      const size = getComputedStyle(document.querySelector("#drawings text")).fontSize;
      return parseFloat(size) * document.querySelector("figure svg").getScreenCTM().a * 0.75;
    });
    assert.ok(points >= 7, `${points} points`);
    await open('[Variant "xiangqi"]\n\n1. H2-E2 *', { flags });
    const fills = await page.locator("#drawings g:has(> circle)[stroke-linejoin]").evaluateAll((all) => all.map((tablet) => getComputedStyle(tablet).fill));
    assert.deepEqual([...new Set(fills)].sort(), ["rgb(255, 255, 255)", "rgb(34, 34, 34)"]);
  });

  test("printed, the title comes first and a last diagram stays with its game", { skip: !pdftotext }, async () => {
    const game = (lines) => `[Event "Club night"]\n\n1. e4 {${"A remark that fills a whole line. ".repeat(lines)}} e5 1-0\n\n`;
    await open(Array.from({ length: 24 }, (_, lines) => game(lines)).join(""), { flags });
    for (const format of ["A4", "Letter"]) {
      const pages = await printed(format);
      assert.match(pages[0], /^\s*Club night\n/);
      for (const words of pages) assert.equal(words.match(/1-0/g)?.length, words.match(/After 1/g)?.length);
    }
  });

  test("printed, a game that just overflows the first page still begins on it", { skip: !pdftotext }, async () => {
    for (let lines = 80; lines <= 160; lines += 5) {
      const end = lines % 2 ? "e5" : "e6 (1... e5)";
      await open(`1. e4 {${"A remark that fills a whole line, or so. ".repeat(lines)}} ${end} 1-0`, { flags });
      const pages = await printed("Letter");
      assert.match(pages[0], /A remark/, `${lines} lines`);
      for (const words of [/(?<!After )1\.\.\. e5/, /1-0/, /After/]) assert.match(pages.at(-1), words, `${lines} lines`);
    }
  });

  test("printed, exercises fill two columns and their solutions the last page", { skip: !pdftotext }, async () => {
    await open(["One", "Two", "Three", "Four"].map(exercise).join(""), { flags: [...flags, "--exercises"] });
    const pages = await printed("A4");
    assert.equal(pages.length, 2);
    assert.match(pages[0], /1\. One +[34]\. (Three|Four)/);
    assert.doesNotMatch(pages[0], /a8#/);
    assert.match(pages[1], /Solutions/);
    assert.equal(pages[1].match(/a8#/g).length, 4);
  });
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { box, count, inChromium, open, page, piece, press, text, texts, visible } from "./harness.js";

inChromium("the moves", () => {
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
    assert.match(await text(".aside > .error"), /2\. Ke3 is illegal/);
    assert.equal(await text("#facts"), "1... c5");
    assert.match(await text("pre"), /2\. Ke3 Nc6 \*/);
  });

  test("a game without a board says why, and the next one is shown", async () => {
    await open('[Variant "quidditch"]\n\n1. e4 *\n\n[White "Adler"]\n\n1. d4 *\n');
    assert.match(await text(".finding"), /quidditch/);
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

  test("the main line stands in two columns, with notes set in", async () => {
    await open("1. e4 {Best} (1. d4) e5 2. Nf3 Nc6 *");
    assert.deepEqual(await texts("#moves > *"), ["1e4…", "Best 1. d4 ", "1…e5", "2Nf3Nc6"]);
    const [white, black] = [await box('[data-node="3"]'), await box('[data-node="4"]')];
    assert.ok(white.y === black.y && white.x < black.x);
  });

  test("a variation whose first move is illegal has its error there, though the board stood so before", async () => {
    await open("1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 (3... Ke6) 4. e4 *");
    assert.match(await text('.turn:has([data-node="6"]) + .aside .variation'), /3\.\.\. Ke6 is illegal/);
    assert.equal(await text("#facts"), "3. Nf3");
  });

  test("warnings stand at their moves, and those about tags at the top", async () => {
    await open('[Date "2020.13.45"]\n[Result "1-0"]\n\n1. f3 e5+ (1... e6 7. g4) 2. g4 Qh4# 1-0');
    const places = await page
      .locator(".finding.warning")
      .evaluateAll((all) => all.map((finding) => finding.dataset.node ?? "tags"));
    assert.deepEqual(places, ["tags", "2", "6", "4"]);
    assert.match(await text('.finding[data-node="4"]'), /Black has won/);
  });

  test("glyphs are symbols, with their meaning on hover", async () => {
    await open("1. e4 $8 e5 $138 $2 *");
    assert.deepEqual(await texts(".move"), ["e4 □", "e5? ⊕"]);
    assert.equal(await page.getByTitle("White is in severe time trouble").innerText(), " ⊕");
  });

  test("the notes of pgn-annotate are plain comments, and its mistakes are coloured", async () => {
    await open("1. e4 {[auto: C20 b.] [%eval 0.3]} f6 $4 {Oh. [auto-review: Blunder (??).] [%eval 2]} *");
    assert.deepEqual(await texts(".comment"), ["C20 b.", "Oh. Blunder (??)."]);
    const colour = (selector) => page.locator(selector).evaluate((move) => getComputedStyle(move).color);
    assert.notEqual(await colour(".move.blunder"), await colour('[data-node="1"]'));
    assert.equal(await count("#dots .blunder"), 1);
  });

  test("the graph of a game from a FEN has the game's move numbers, a tooltip and a bar", async () => {
    await open('[FEN "4k3/8/8/8/8/8/4P3/4K3 b - - 0 41"]\n\n41... Kd7 {[%eval 0]} 42. e4 {[%eval 9]} Ke6 43. Ke2 Ke5 *');
    assert.deepEqual(await texts("#axis span"), ["41", "42", "43"]);
    await page.hover("#graph", { position: { x: (await box("#graph")).width * 0.4, y: 10 } });
    assert.equal(await text("#tip"), "42. e4 +9.00");
    const white = () => page.evaluate(() => parseFloat(getComputedStyle(document.getElementById("bar"), "::before").height));
    const { height } = await box("#bar");
    assert.ok(Math.abs((await white()) - height / 2) < 1);
    await press("End");
    assert.ok((await white()) > height * 0.9);
  });

  test("a stray bracket or a misplaced variation has its error where it stands", async () => {
    await open("1. e4 e5 2. Nf3 (2. Bc4 Nf6 } 3. d3) 2... Nc6 3. Bb5 a6 1-0\n\n1. e4 e5 ((1... c5)) 2. Nf3 Nc6 3. Bb5 *");
    assert.equal(await text("#facts"), "2... Nf6");
    assert.match(await text(".variation .error"), /no comment to close/);
    await press("n");
    assert.match(await text('.turn:has([data-node="2"]) + .aside .error'), /no move before it/);
    assert.equal(await text("#facts"), "1. e4");
  });

  test("several findings are listed, and each leads to its move", async () => {
    const shuffle = "Nf3 Nf6 Ng1 Ng8 Nc3 Nc6 Nb1 Nb8 a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3 g6 h3 h6 a4 a5 b4 b5 c4 c5 d4 d5";
    await open(`[Date "2020.13.45"]\n\n${shuffle} e4+ e5 f4 f5+ *\n\n1. e4 (1. Ke2) e5 2. Nf3 Ke6 *\n\n1. Ke2 *`);
    assert.equal(await text("#findings summary"), "3 warnings");
    assert.deepEqual(await texts("#findings b"), ["Tags", "17. e4", "18... f5"]);
    await page.getByRole("link", { name: "18... f5" }).click();
    assert.equal(await text("#facts"), "18... f5");
    const [finding, room] = [await box('.finding[data-node="36"]'), await box("#scroll")];
    assert.ok(finding.y >= room.y && finding.y + finding.height <= room.y + room.height);
    await press("n");
    assert.equal(await text("#findings summary"), "2 errors");
    await page.getByRole("link", { name: "Ke6" }).click();
    assert.equal(await text("#facts"), "2. Nf3");
    await press("n");
    assert.equal(await visible("#findings"), false);
  });

  test("a comment keeps its paragraphs, and the keyboard reaches the last", async () => {
    const comment = Array.from({ length: 30 }, (_, i) => `Paragraph ${i + 1}\ngoes on.`).join("\n\n");
    await open(`1. e4 {${comment}} e5 {${comment}} (1... c5) *`);
    assert.equal(await count(".comment p"), 60);
    const isInView = async (nth) => {
      const [last, room] = [await box(`.comment p >> nth=${nth}`), await box("#scroll")];
      return last.y >= room.y && last.y + last.height <= room.y + room.height;
    };
    for (const [nth, key, move] of [[29, "ArrowDown", "1. e4"], [59, "Shift+ArrowDown", "1... e5"]]) {
      await press("ArrowRight");
      assert.equal(await isInView(nth), false);
      for (let presses = 0; !(await isInView(nth)); presses++) await press(presses < 10 ? key : assert.fail("out of reach"));
      assert.equal(await text("#facts"), move);
    }
    assert.equal(await text(".comment p >> nth=0"), "Paragraph 1 goes on.");
  });

  test("Othello's numbers stay in order after passes, which are shown in variations too", async () => {
    await open('[Variant "othello"]\n\nd3 c3 b3 b2 f5 a3 a1 c1 e3 d2 *\n\n[Variant "othello"]\n\nd3 c3 b3 b2 f5 a3 a1 e3 (c1 e3) *');
    const labels = () => page.locator("#moves .turn .move").evaluateAll((all) => all.map((move) => move.ariaLabel));
    assert.deepEqual((await labels()).slice(6), ["4. a1", "4... c1", "5... e3", "6. d2"]);
    await press("n");
    assert.equal(await text(".variation"), "4... c1 pass 5... e3");
  });
});

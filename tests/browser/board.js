import assert from "node:assert/strict";
import { test } from "node:test";
import { count, inChromium, open, page, piece, press, text, texts } from "./harness.js";

inChromium("the board", () => {
  test("keys step through the moves and their variations", async () => {
    await open("1. e4 e5 (1... c5 2. Nf3) 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0");
    assert.equal(await count("[data-piece]"), 32);
    await press("ArrowRight", "ArrowRight", "ArrowDown", "ArrowRight");
    assert.equal(await text("#facts"), "2. Nf3");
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
  });

  test("pieces slide, both of them in castling, unless the reader asks for less motion", async () => {
    await open('[FEN "4k3/8/8/8/8/8/8/4K2R w K - 0 1"]\n\n1. O-O *', { reducedMotion: "no-preference" });
    const slides = (button) =>
      page.evaluate((id) => {
        document.getElementById(id).click();
        return [...document.querySelectorAll("[data-piece]")].flatMap((shape) =>
          shape.getAnimations().map(({ effect }) => shape.dataset.piece + effect.getKeyframes()[0].transform),
        );
      }, button);
    assert.deepEqual((await slides("forward")).sort(), ["Ktranslate(400px, 700px)", "Rtranslate(700px, 700px)"]);
    await page.emulateMedia({ reducedMotion: "reduce" });
    assert.deepEqual(await slides("back"), []);
  });

  test("a game plays itself until it is paused or ends", async () => {
    await open("1. e4 e5 2. Nf3 Nc6 *", { ownTab: true });
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60000);
    await press(" ");
    await page.clock.runFor(1100);
    await press(" ");
    await page.clock.runFor(3000);
    assert.equal(await text("#facts"), "1... e5");
    await press(" ");
    await page.clock.runFor(5000);
    assert.equal(await text("#facts"), "2... Nc6");
    assert.equal(await page.getAttribute("#play", "aria-pressed"), "false");
  });

  test("the position and the game can be copied", async () => {
    await open("1. e4 e5 (1... c5 {Sicilian} 2. Nf3) *", { hash: "#1/4", permissions: ["clipboard-read", "clipboard-write"] });
    const copy = async (name) => {
      await page.click(`#copy-${name.toLowerCase()}`);
      await page.getByText(`${name} copied`).waitFor();
      return page.evaluate(() => navigator.clipboard.readText());
    };
    assert.equal(await copy("FEN"), "rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2");
    assert.match(await copy("PGN"), /^\[Event .*1\. e4 e5 \(1\.\.\. c5 \{Sicilian\} 2\. Nf3\) \*$/s);
  });

  test("after a pass in Othello, the other side moves again", async () => {
    // After 4... c1 Black has no move.
    await open('[Variant "othello"]\n\nd3 c3 b3 b2 f5 a3 a1 c1 e3 *', { hash: "#1/8" });
    assert.equal(await text(".to-move"), "White");
    assert.match(await text("#notes"), /Black passes/);
    await press("End");
    assert.equal(await text("#facts"), "5... e3");
    assert.deepEqual(await texts(".turn:last-of-type > *"), ["5", "pass", "e3"]);
  });

  test("the coordinates are those of the notation shown", async () => {
    const games = '[Variant "xiangqi"]\n\n1. H2-E2 *\n\n[GameType "20"]\n\n1. 32-28 *\n\n[GameType "25"]\n\n1. c3-d4 *\n';
    const labels = async () => (await texts("#surface text")).join(" ");
    await open(games);
    assert.equal(await text(".move"), "C2=5");
    assert.equal(await labels(), "1 9 2 8 3 7 4 6 5 5 6 4 7 3 8 2 9 1");
    await press("n");
    assert.match(await labels(), /^46 47 .* 4 5$/);
    await open(games, { flags: ["--notation", "algebraic"] });
    assert.equal(await labels(), "9 8 7 6 5 4 3 2 1 0 a b c d e f g h i");
    await press("n");
    assert.equal(await text(".move"), "d4-e5");
    assert.match(await labels(), /^1 a b c d e f g h i j 2 /);
    await open(games, { flags: ["--notation", "numeric"], hash: "#3" });
    assert.equal(await count("#surface text"), 32);
  });
});

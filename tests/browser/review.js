import assert from "node:assert/strict";
import { test } from "node:test";
import { box, count, inChromium, open, page, phone, press, text, texts } from "./harness.js";

const reviewed =
  "1. e4 {[%eval 0.3]} e5 {[%eval 0.3]} 2. Qh5 {[%eval 0]} Nc6 {[%eval 0]} 3. Bc4 {[%eval 0]} " +
  "Nf6 $4 {[%eval #1] Blunder. g6 was best.} (3... Qe7) (3... g6 4. Qf3 Nf6) 4. Qxf7# 1-0";

inChromium("a review", () => {
  test("after a click on the graph, the keys go on in the better line", async () => {
    await open(reviewed);
    await page.click("#dots .blunder");
    await press("ArrowDown", "ArrowDown", "ArrowRight");
    assert.equal(await text("#facts"), "4. Qf3");
  });

  test("an arrow shows the better move that the review names, and none shows a mere side line", async () => {
    await open(`${reviewed}\n\n1. e4 f6 $2 (1... g5) *`, { hash: "#1/6" });
    const [arrow, board] = [await box("#board .better"), await box("#board")];
    const cellOf = (x, y) => [Math.floor(((x - board.x) / board.width) * 8), Math.floor(((y - board.y) / board.height) * 8)];
    assert.deepEqual(cellOf(arrow.x, arrow.y), [6, 1]); // g7
    assert.deepEqual(cellOf(arrow.x + arrow.width, arrow.y + arrow.height), [6, 2]);
    await press("n", "End");
    assert.equal(await count("#board .better"), 0);
  });

  test("on a phone, a tap near a dot finds its move, and no label hides a dot", async () => {
    const knights = (move) => `${["Nf3", "Nf6", "Ng1", "Ng8"][move % 4]} ${move % 19 === 0 ? "$4" : ""} {[%eval -9]}`;
    await open(`${Array.from({ length: 120 }, (_, move) => knights(move)).join(" ")} *`, phone);
    for (const [node, aside] of [[20, 12], [39, -12], [58, 6], [96, -5]]) {
      const { x, y, width, height } = await box(`[data-dot="${node}"]`);
      const middle = [x + width / 2, y + height / 2];
      assert.equal(await page.evaluate((point) => document.elementFromPoint(...point).dataset.dot, middle), String(node));
      await page.touchscreen.tap(middle[0] + aside, middle[1] - 8);
      assert.equal(await page.getAttribute("[aria-current]", "data-node"), String(node));
    }
  });

  test("a fork offers its moves to a finger", async () => {
    await open(reviewed, { ...phone, hash: "#1/4" });
    assert.deepEqual(await texts("#fork button"), []);
    await page.tap("#forward");
    assert.deepEqual(await texts("#fork button"), ["3... Nf6??", "3... Qe7", "3... g6"]);
    assert.ok((await box("#fork button >> nth=2")).height >= 44);
    await page.tap("#fork button >> nth=2");
    await page.tap("#forward");
    assert.equal(await text("#facts"), "4. Qf3");
  });
});

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { box, count, here, inChromium, open, page, phone, press, text, texts } from "./harness.js";

const annotated = readFileSync(join(here, "annotated.pgn"), "utf8");

inChromium("the layout", () => {
  test("a phone has room for five lines of moves below any board", async () => {
    await open(annotated, { ...phone, hash: "#1" });
    for (let game = 0; game < 4; game++) {
      for (const [width, height] of [[360, 560], [375, 667], [390, 844]]) {
        await page.setViewportSize({ width, height });
        const [board, moves, controls] = [await box("#board"), await box("#scroll"), await box("#controls")];
        assert.ok(board.x >= 0 && board.x + board.width <= width && board.width > 220, `board ${board.width}`);
        assert.ok(moves.y >= board.y + board.height && moves.height >= 5 * 25, `moves ${moves.height}`);
        assert.ok(controls.y + controls.height <= height && controls.height >= 44);
      }
      await press("n");
    }
  });

  test("full hands overlap neither each other, nor the name, nor the clock", async () => {
    const fen = "4k3/8/8/8/8/8/8/4K3[QQRRRRBBBBNNNNPPPPPPPPPPPPPPPP] w - - 0 1";
    await open(`[White "Nepomniachtchi, Ian"]\n[Variant "crazyhouse"]\n[FEN "${fen}"]\n\n1. Kd1 {[%clk 1:00:00]} *`, {
      ...phone,
      hash: "#1/1",
    });
    assert.deepEqual((await texts(".held")).sort(), ["16", "2", "4", "4", "4"]);
    let edge = 0;
    for (const part of await page.locator("#near-player :is(.name, .held, .clock)").all()) {
      const { x, width } = await part.boundingBox();
      assert.ok(x >= edge - 0.1 && width > 20);
      edge = x + width;
    }
    assert.ok(edge <= phone.viewport.width);
  });

  test("the keyboard reaches the search, the list, the graph and the variations, and shows where it is", async () => {
    await open(annotated);
    const tabTo = async (id, key = "Tab") => {
      for (let tabs = 0; tabs < 10 && (await count(`#${id}:focus`)) === 0; tabs++) await press(key);
      assert.equal(await page.locator(`#${id}:focus`).evaluate((it) => getComputedStyle(it).outlineStyle), "solid");
    };
    await tabTo("search");
    await tabTo("list");
    await press("ArrowDown", "Enter");
    assert.equal(await text("h1"), "International draughts");
    await press("/", "m", "o", "r", "Enter");
    await tabTo("graph", "Shift+Tab");
    await press(...Array(8).fill("ArrowRight"));
    assert.equal(await text("#tip"), "4... Bxf3 +1.59");
    await tabTo("scroll");
    await press("ArrowDown", "ArrowRight");
    assert.equal(await text(".variation [aria-current]"), "5. Qxd8+");
  });

  test("the page follows the reader's light or dark scheme", async () => {
    await open("1. e4 *", { colorScheme: "dark" });
    const red = () => page.evaluate(() => Number(getComputedStyle(document.body).backgroundColor.match(/\d+/)[0]));
    assert.ok((await red()) < 60);
    await page.emulateMedia({ colorScheme: "light" });
    assert.ok((await red()) > 200);
  });
});

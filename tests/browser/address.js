import assert from "node:assert/strict";
import { test } from "node:test";
import { box, inChromium, open, page, phone, press, text, visible } from "./harness.js";

const games = Array.from({ length: 300 }, (_, i) => `[White "W${i + 1}"]\n\n1. e4 e5 (1... c5 2. Nf3) *\n\n`).join("");

inChromium("the address", () => {
  test("it keeps the game and the move, in a variation too", async () => {
    await open(games, { hash: "#3" });
    await press("End", "ArrowDown", "End");
    await page.reload();
    assert.equal(await text("h1"), "W3 – ?");
    assert.equal(await text("#facts"), "2. Nf3");
  });

  test("it catches up after more moves than a browser allows changes", async () => {
    await open(games);
    await page.evaluate(() => {
      for (let i = 0; i < 301; i++) document.getElementById(i % 2 ? "to-start" : "to-end").click();
    });
    await page.waitForFunction(() => location.hash === "#1/2");
  });

  test("Back returns to the game before, at its move", async () => {
    await open(games);
    await press("ArrowRight");
    await page.click("#row-2");
    await press("End");
    await page.goBack();
    await page.getByRole("heading", { name: "W1 – ?" }).waitFor();
    assert.equal(await text("#facts"), "1. e4");
  });

  test("on a phone, Back returns to the list", async () => {
    await open(games, phone);
    await page.tap("#row-2");
    await page.tap("#forward");
    assert.equal(await visible("#list"), false);
    await page.goBack();
    await page.tap("#row-3");
    await page.tap("#to-list");
    assert.equal(await visible("#board"), false);
  });

  test("a game that is not there is not replaced by another", async () => {
    await open(games, { hash: "#999" });
    assert.equal(await text("#notice"), "There is no game 999. This page has 300 games.");
    assert.equal(await visible("#board"), false);
    await page.click("#row-2");
    assert.equal(await text("h1"), "W2 – ?");
  });

  test("a move that is not there gets a notice, and a full stop after a link does no harm", async () => {
    await open(games, { hash: "#3/9999" });
    assert.equal(await text("#remark"), "This game has no half-move 9999. Its main line has 2.");
    await open(games, { hash: "#3/2." });
    assert.deepEqual([await text("h1"), await text("#facts"), await visible("#remark")], ["W3 – ?", "1... e5", false]);
  });

  test("on a phone, Back shows the game just read in the list", async () => {
    await open(games, phone);
    await page.locator("#list").evaluate((list) => (list.scrollTop = 54 * 200));
    await page.tap("#row-205");
    await page.goBack();
    await page.locator('#row-205[aria-selected="true"]').waitFor();
    assert.ok((await box("#row-205")).y > 0 && (await box("#row-205")).y < phone.viewport.height);
  });

  test("turning a tablet keeps the game", async () => {
    const [wide, upright] = [{ width: 1180, height: 820 }, { width: 820, height: 1180 }];
    await open(games, { viewport: wide });
    await page.setViewportSize(upright);
    assert.equal(await visible("#board"), true);
    await page.click("#to-list");
    await page.setViewportSize(wide);
    await page.click("#forward");
    await page.setViewportSize(upright);
    assert.deepEqual([await visible("#board"), await text("#facts")], [true, "1. e4"]);
  });
});

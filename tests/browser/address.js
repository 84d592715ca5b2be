import assert from "node:assert/strict";
import { test } from "node:test";
import { inChromium, open, page, phone, press, text, visible } from "./harness.js";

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
});

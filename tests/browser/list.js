import assert from "node:assert/strict";
import { test } from "node:test";
import { count, inChromium, open, page, press, text, texts } from "./harness.js";

const game = (tags, moves = "1. e4 *") =>
  `${Object.entries(tags).map(([name, value]) => `[${name} "${value}"]\n`).join("")}\n${moves}\n\n`;

async function found(query) {
  await page.fill("#search", query);
  return (await texts(".row .index")).map(Number);
}

inChromium("the list", () => {
  test("the search knows rounds, and names without their accents", async () => {
    await open(
      game({ White: "Sørensen", Round: "3.1", Date: "2003.03.03" }) +
        game({ White: "Łukasz", Round: "13", Date: "2003.03.03" }) +
        game({ White: "Réti", Round: "3" }),
    );
    assert.deepEqual(await found("round 3"), [1, 3]);
    assert.deepEqual(await found("sorensen"), [1]);
    assert.deepEqual(await found("lukasz"), [2]);
    assert.deepEqual(await found("RETI round 3"), [3]);
  });

  test("games with warnings or errors are marked, and can be searched for", async () => {
    await open(game({ Round: 1 }) + game({ Round: 2 }, "1. f3 e5 2. g4 Qh4# 1-0") + game({ Round: 3 }, "1. Ke2 *"));
    assert.deepEqual(await texts(".badge"), ["1 warning", "invalid"]);
    assert.deepEqual(await found("warning"), [2]);
    assert.deepEqual(await found("wrong result"), [2]);
    assert.deepEqual(await found("invalid"), [3]);
  });

  test("it sorts numbers by value, with unknown values last either way", async () => {
    await open(["10", "?", "9", "2"].map((Round) => game({ Round })).join(""), { hash: "#4" });
    await page.selectOption("#sort", "round");
    assert.deepEqual(await found(""), [4, 3, 1, 2]);
    await page.click("#reverse");
    assert.deepEqual(await texts(".row .index"), ["1", "3", "4", "2"]);
    await press("p");
    assert.equal(await text("h1"), "Game 3");
  });

  test("of ten thousand games, only the rows in view exist", async () => {
    await open(Array.from({ length: 10000 }, (_, i) => game({ White: `Player ${i + 1}` })).join(""));
    await page.focus("#list");
    await press("End", "Enter");
    assert.equal(await text("h1"), "Player 10000 – ?");
    assert.ok((await count(".row")) < 40);
    assert.deepEqual(await found("player 7777"), [7777]);
    assert.equal(await text("#count"), "1 of 10,000 games");
  });

  test("a page without games says so", async () => {
    await open("");
    assert.equal(await text("body"), "This page holds no games.");
  });

  test("once a game is opened from the list, the keys drive the game", async () => {
    await open(game({ White: "A" }) + game({ White: "B" }, "1. e4 (1. d4 d5) e5 *") + game({ White: "C" }));
    await page.click("#row-2");
    await press("ArrowRight", "ArrowDown", "End");
    assert.deepEqual([await text("h1"), await text("#facts")], ["B – ?", "1... d5"]);
  });

  test("a study's chapters have their names and their orientation", async () => {
    const chapter = (name, side) => game({ Event: `Endings: ${name}`, StudyName: "Endings", ChapterName: name, Orientation: side });
    await open(chapter("Lucena", "white") + chapter("Philidor", "black") + game({}));
    assert.deepEqual(await texts(".row .players"), ["Lucena", "Philidor", "Game 3"]);
    for (const side of ["White", "Black", "White"]) {
      assert.equal((await text("#near-player")).trim(), side);
      await press("n");
    }
  });

  test("the address keeps a search", async () => {
    await open(game({ White: "Adler" }) + game({ White: "Berg" }));
    await found("berg");
    await page.reload();
    assert.deepEqual(await texts(".row .index"), ["2"]);
  });
});

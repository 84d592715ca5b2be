import assert from "node:assert/strict";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { box, count, folder, inChromium, page, phone, piece, press, says, serve, text, texts, visible, visit } from "./harness.js";

const game = (tags, moves) => `${Object.entries(tags).map(([name, value]) => `[${name} "${value}"]\n`).join("")}\n${moves}\n\n`;
const markup = "<b id=bold>Tom &amp; Jerry</b>";
const club =
  game({ White: "Adler, Ruth", Black: "Berg", WhiteElo: 2200, Event: "Spring", Date: "2020.01.01" }, "1. e4 e5 2. Nf3 Nc6 1-0") +
  game({ White: "Berg", Black: "Adler, Ruth", Event: "Spring", Date: "2021.01.01" }, "1. e4 c5 2. Nf3 0-1") +
  game({ White: markup, Black: "Sørensen", Event: "Autumn", Date: "2022.01.01" }, "1. Nf3 c5 2. e4 1/2-1/2") +
  Array.from({ length: 2100 }, (_, i) => game({ White: `P${i + 4}` }, "1. d4 d5 *")).join("");
const others =
  game({ Variant: "xiangqi" }, "1. H2-E2 H9-G7 1-0") +
  game({ GameType: 20 }, "1. 32-28 19-23 2. 28x19 2-0") +
  game({ Variant: "othello" }, "f5 d6 *") +
  game({ Variant: "crazyhouse" }, "1. e4 d5 2. exd5 Qxd5 3. P@e4 *");

function written(name, games) {
  writeFileSync(join(folder, name), games);
  return join(folder, name);
}

/** The middle of a cell, counted from the bottom left of the board as it is drawn. */
async function pointOf(file, rank) {
  const [margin, width, height] = await page.locator("#board").evaluate(({ viewBox: { baseVal } }) => [(baseVal.width % 100) / 2, baseVal.width, baseVal.height]);
  const board = await box("#board");
  return [board.x + ((margin + file * 100 + 50) / width) * board.width, board.y + (1 - (margin + rank * 100 + 50) / height) * board.height];
}

async function clickSquares(...names) {
  for (const name of names) await page.mouse.click(...(await pointOf(name.charCodeAt(0) - 97, name.slice(1) - 1)));
}

async function played() {
  await page.locator('#played[aria-busy="false"]').waitFor();
  return page.locator("button.tally").evaluateAll((rows) => rows.map(({ children }) => `${children[0].innerText} ${children[1].innerText}`));
}

async function search(name, words, found) {
  await page.fill(`[name="${name}"]`, words);
  await press("Enter");
  await says("#count", found);
}

inChromium("an archive from pgn-serve", () => {
  let address;
  before(async () => (address = await serve(written("club.pgn", club), written("others.pgn", others))));

  test("the list pages through all games, in either order, and opens any of them", async () => {
    await visit(address);
    await says("#count", "2,107 games");
    await page.click("#page-on");
    await page.click("#row-1001");
    await says("h1", "P1001");
    await press("p");
    await says('[aria-selected="true"]', "P1000");
    assert.equal(await page.inputValue("#page"), "1");
    await page.click("#reverse");
    await says(".row .index", "2107");
    await visit(`${address}#9999`);
    await says("#notice", "There is no game 9999. The archive has 2,107 games.");
  });

  test("a search has a link and a download, and names stay text", async () => {
    await visit(address);
    await search("player", "ruth adler", "2 of 2,107 games");
    await search("year", "2021-", "1 of 2,107 games");
    await visit(page.url());
    await says("#count", "1 of 2,107 games");
    assert.deepEqual(await texts(".row .players"), ["Berg – Adler, Ruth"]);
    const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
    assert.equal(readFileSync(await download.path(), "utf8"), club.split(/(?=\[White ")/)[1]);
    await visit(`${address}#3?event=autumn`);
    await says(".top-game", markup);
    assert.equal(await text("h1"), `${markup} – Sørensen`);
    assert.equal(await count("#bold"), 0);
  });

  test("a mistake is pointed at, and a pattern's game opens where it holds", async () => {
    await visit(address);
    await page.click("#more summary");
    await page.fill('[name="where"]', "year > 2000 and speed = slow");
    await press("Enter");
    await says("#mistake mark", /^slow$/);
    await page.fill('[name="where"]', "");
    await search("pattern", "p@c5 and N@f3", "2 of 2,107 games");
    assert.equal(await visible("#mistake"), false);
    await page.click("#row-2");
    await says("#facts", "2. Nf3");
  });

  test("a slow search can be cancelled, while the explorer answers", async () => {
    await visit(address, { ownTab: true });
    await page.route(/api\/games.*player=slow/, () => {});
    await page.fill('[name="player"]', "slow");
    await page.locator("#cancel").waitFor();
    await page.click('.tally:has-text("e4")');
    await says("#facts", "1. e4");
    const [request] = await Promise.all([page.waitForEvent("requestfailed", (one) => /slow/.test(one.url())), page.click("#cancel")]);
    assert.match(request.failure().errorText, /ABORTED/);
    await says("#count", "Cancelled");
  });

  test("the explorer follows the men and its own moves, joins transpositions, and has a link", async () => {
    await visit(address);
    await says(".tally", "All");
    assert.deepEqual(await played(), ["d4 2,100", "e4 2", "Nf3 1", "All 2,103"]);
    await clickSquares("e2", "e5", "e2", "e4");
    await says("#facts", "1. e4");
    assert.deepEqual(await played(), ["c5 1", "e5 1", "All 2"]);
    await page.click('.tally:has-text("c5")');
    await says("#facts", "1... c5");
    await page.mouse.move(...(await pointOf(6, 0)));
    await page.mouse.down();
    await page.mouse.move(...(await pointOf(5, 2)), { steps: 2 });
    await page.mouse.up();
    await says("#facts", "2. Nf3");
    await visit(page.url());
    await says("#facts", "2. Nf3");
    assert.deepEqual(await played(), ["All 2"]);
    await page.click(".tally.all");
    await says("#count", "2 of 2,107 games");
    await page.click('.top-game:has-text("Sørensen")');
    await says("#facts", "2. e4");
    await page.goBack();
    await says("h1", "Explorer");
  });

  test("the explorer shows one player's games, and the reader's moves branch off a game", async () => {
    await visit(`${address}#1/1?for=Adlr&side=black`);
    await page.click('#played .error button:text("Adler, Ruth")');
    await says(".tally", "All");
    assert.deepEqual(await played(), ["c5 1", "All 1"]);
    await clickSquares("c7", "c5");
    await says(".variation", "1... c5");
    assert.equal(new URL(page.url()).hash, "#1/1?for=Adler%2C+Ruth&side=black&moves=c5");
  });

  test("All lists just the games that the explorer counts for a player and a side", async () => {
    await visit(`${address}#explorer?for=Adler,+R.&side=black&moves=e4`);
    await says("#played", "c5");
    await page.click(".tally.all");
    await says("#count", "1 of 2,107 games");
    await says(".row .players", "Berg – Adler, Ruth");
  });

  test("a top game without players goes by its event", async () => {
    await visit(await serve(written("study.pgn", game({ Event: "Endings: Lucena", White: "?" }, "1. e4 *"))));
    await says(".top-game", "Endings: Lucena");
  });

  test("every kind of game can be explored by hand", async () => {
    for (const [rules, moves, squares, move, next] of [
      ["xiangqi", "", ["h3", "e3"], "C2=5", "H8+7 1"],
      ["international", "32-28+19-23", ["e5", "g7"], "28x19", "All 1"],
      ["othello", "", ["f4"], "f5", "d6 1"],
    ]) {
      await visit(`${address}#explorer?rules=${rules}&moves=${moves}`);
      await says("#facts", moves ? "19-23" : "Start");
      await clickSquares(...squares);
      await says("#facts", move);
      assert.equal((await played())[0], next);
    }
  });

  test("drops, castling and promotion need no rules in the page", async () => {
    await visit(`${address}#explorer?rules=crazyhouse&from=${encodeURIComponent("3k4/P7/8/8/8/8/8/4K2R[Qnp] b K - 0 1")}`);
    await page.click('.held:has([aria-label="n"])');
    await clickSquares("a4");
    await says("#facts", "N@a4");
    await clickSquares("e1", "h1");
    await says("#facts", "O-O");
    await clickSquares("d8", "d7");
    await says("#facts", "Kd7");
    await clickSquares("a7", "a8");
    await page.click('#fork :text("a8=N")');
    assert.equal(await piece("a8").getAttribute("data-piece"), "N");
  });

  test("the open game follows its file, and says when its number has gone to another", async () => {
    const file = written("live.pgn", game({ White: "Adler" }, "1. e4 (1. d4) *"));
    await visit(`${await serve(file)}#1/2`);
    await says("#facts", "1. d4");
    written("live.pgn", game({ White: "Adler" }, "1. e4 (1. d4) c5 *"));
    await says("#moves", "c5");
    assert.deepEqual([await text("#facts"), new URL(page.url()).hash], ["1. d4", "#1/3"]);
    written("live.pgn", game({ White: "Berg" }, "1. c4 *"));
    await says("#remark", "no longer game 1");
    assert.equal(await text("h1"), "Adler – ?");
    await says(".row .players", "Berg");
  });

  test("the page shows how far an index has got, and outlasts a failed request", async () => {
    await visit("about:blank", { ownTab: true });
    const stateIs = (json) => page.route(/api\/archive/, (route) => route.fulfill({ json }));
    await stateIs({ indexing: "club.pgn", share: 0.25 });
    await page.goto(address);
    await page.locator('#loading:has-text("club.pgn") progress[value="0.25"]').waitFor();
    await page.unrouteAll({ behavior: "wait" });
    await says("#count", "2,107 games");
    await stateIs({ error: "No answer." });
    await says("#archive", "No answer.");
    await page.unrouteAll({ behavior: "wait" });
    await page.locator("#archive:empty").waitFor({ state: "attached" });
  });

  test("a phone goes from the list to the explorer and back, and sees a file grow", async () => {
    const file = written("growing.pgn", game({ White: "Adler" }, "1. e4 *"));
    await visit(await serve(file), phone);
    await page.tap("#to-explorer");
    await page.tap('.tally:has-text("e4")');
    await says("#facts", "1. e4");
    const [explorer, board] = [await box("#explorer"), await box("#board")];
    assert.ok(explorer.y > board.y + board.height && explorer.height > 150);
    await page.setViewportSize({ width: 667, height: 375 });
    assert.equal(await page.locator("#explorer").evaluate((it) => it.scrollWidth - it.clientWidth), 0);
    await page.goBack();
    appendFileSync(file, game({ White: "Berg" }, "1. d4 *"));
    await page.tap("#row-2");
    await says("h1", "Berg");
  });
});

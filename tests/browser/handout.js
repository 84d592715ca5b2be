import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { count, findProgram, folder, inChromium, open, page, text, texts } from "./harness.js";

const pdftotext = findProgram(undefined, "pdftotext");
const flags = ["--to", "handout"];
const exercise = (name) => `[Event "${name}"]\n[FEN "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"]\n\n{Mate in one.} 1. Ra8# 1-0\n\n`;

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

  test("printed, exercises fill two columns and their solutions the last page", { skip: !pdftotext }, async () => {
    await open(["One", "Two", "Three", "Four"].map(exercise).join(""), { flags: [...flags, "--exercises"] });
    const path = join(folder, "handout.pdf");
    await page.pdf({ path, format: "A4" });
    const pages = execFileSync(pdftotext, ["-layout", path, "-"], { encoding: "utf8" }).split("\f").slice(0, -1);
    assert.equal(pages.length, 2);
    assert.match(pages[0], /1\. One +[34]\. (Three|Four)/);
    assert.doesNotMatch(pages[0], /a8#/);
    assert.match(pages[1], /Solutions/);
    assert.equal(pages[1].match(/a8#/g).length, 4);
  });
});

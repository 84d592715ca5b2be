import { moverOf, parentOf, readData } from "./data.js";
import { element } from "./dom.js";

/** @import { Game, MoveNode } from "./data.js" */

/** @type {Record<number, [sign: string, meaning: string]>} */
const glyphTable = readData("glyphs");

/** The style of a move, by the NAG that says how good it is. */
const verdictClasses = ["", "good", "mistake", "brilliant", "blunder", "interesting", "inaccuracy"];

/**
 * The first of the move's glyphs from "!" to "?!".
 * @param {MoveNode} node
 */
export function verdictOf({ glyphs = [] }) {
  const nag = glyphs.find((glyph) => verdictClasses[glyph]);
  return nag === undefined ? undefined : { nag, sign: glyphTable[nag][0], className: verdictClasses[nag] };
}

/** @param {MoveNode} node */
function isBad(node) {
  return ["inaccuracy", "mistake", "blunder"].includes(verdictOf(node)?.className ?? "");
}

/**
 * What a review would have played in place of a bad move: the variation that its comment names, or else the first.
 * @param {Game} game
 * @param {number} node
 */
export function betterMove(game, node) {
  const { comments = [], evaluation } = game.nodes[node];
  const [played, ...others] = game.children[parentOf(game, node)];
  if (node !== played || !isBad(game.nodes[node])) return undefined;
  const candidates = others.map((other) => game.nodes[other]).filter((other) => !other.own && !isBad(other));
  const named = candidates.find(({ move }) => comments.some((comment) => ` ${comment}`.includes(` ${move} was best`)));
  return named ?? (evaluation ? candidates[0] : undefined);
}

/**
 * The move's signs, the verdict first, each with its meaning on hover.
 * @param {MoveNode} node
 */
export function glyphElements(node) {
  const verdict = verdictOf(node)?.nag;
  const others = (node.glyphs ?? []).filter((nag) => nag !== verdict);
  return (verdict ? [verdict, ...others] : others).map((nag) => {
    const [sign, meaning] = glyphTable[nag] ?? [`$${nag}`, "A glyph without a standard meaning"];
    const glyph = element("abbr", "", nag === verdict ? sign : ` ${sign}`);
    glyph.title = meaning;
    return glyph;
  });
}

/**
 * "5." for the side that moves first, "5..." for the other.
 * @param {Game} game
 * @param {number} node
 */
export function moveNumber(game, node) {
  return `${Math.floor(game.nodes[node].ply / 2) + 1}${moverOf(game, node) === game.first ? "." : "..."}`;
}

/**
 * "5... Ne7?!", or "Start".
 * @param {Game} game
 * @param {number} node
 */
export function moveCaption(game, node) {
  if (node === 0) return "Start";
  return `${moveNumber(game, node)} ${game.nodes[node].move}${verdictOf(game.nodes[node])?.sign ?? ""}`;
}

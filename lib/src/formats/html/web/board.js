import { lineTo } from "./data.js";
import { byId, element, shape } from "./dom.js";

/** @import { Artwork, Game, MoveNode } from "./data.js" */

/**
 * @param {string} markup the library's own artwork
 * @param {Record<string, string | number>} attributes
 */
function drawing(markup, attributes) {
  const group = shape("g", attributes);
  group.innerHTML = markup;
  return group;
}

/**
 * @param {Artwork} artwork
 * @param {number} cell
 * @param {boolean} flipped
 */
function cornerOf({ files, ranks, cell: size, margin }, cell, flipped) {
  const file = cell % files;
  const rank = Math.floor(cell / files);
  return {
    x: margin + size * (flipped ? files - 1 - file : file),
    y: margin + size * (flipped ? rank : ranks - 1 - rank),
  };
}

/**
 * A circle round one point, or an arrow between two.
 * @param {string} color
 * @param {{x: number, y: number}[]} points
 * @param {number} size of a cell
 */
function annotation(color, [from, to], size) {
  const attributes = { class: `drawn ${color}`, transform: `translate(${size / 2} ${size / 2})` };
  if (!to) return shape("circle", { ...attributes, cx: from.x, cy: from.y, r: size * 0.45 });
  const angle = Math.atan2(from.y - to.y, from.x - to.x);
  const barbs = [angle - 0.6, angle + 0.6].map(
    (turn) => `${to.x + Math.cos(turn) * size * 0.3} ${to.y + Math.sin(turn) * size * 0.3}`,
  );
  const tip = `${to.x} ${to.y}`;
  return shape("path", { ...attributes, d: `M${from.x} ${from.y}L${tip}M${barbs[0]}L${tip}L${barbs[1]}` });
}

/**
 * @param {Artwork} artwork
 * @param {MoveNode[]} line
 * @param {boolean} flipped
 */
function drawBoard(artwork, line, flipped) {
  const { path = [], taken = [], check, drawn = [], number, move } = line[line.length - 1];
  const size = artwork.cell;
  const corner = (/** @type {number} */ cell) => cornerOf(artwork, cell, flipped);
  const mark = (/** @type {number} */ cell, /** @type {string} */ kind) =>
    shape("rect", { class: kind, ...corner(cell), width: size, height: size, rx: kind === "trail" ? 0 : size / 2 });

  /** @type {Map<number, string>} */
  const letters = new Map();
  for (const { cells, pieces } of line) cells.forEach((cell, i) => letters.set(cell, pieces[i]));
  const pieces = [...letters]
    .filter(([, letter]) => letter !== ".")
    .map(([cell, letter]) => {
      const { x, y } = corner(cell);
      const attributes = { transform: `translate(${x} ${y})`, "data-cell": cell, "data-piece": letter };
      return drawing(artwork.pieces[letter], attributes);
    });

  const board = byId("board");
  const extent = (/** @type {number} */ cells) => cells * size + 2 * artwork.margin;
  board.setAttribute("viewBox", `0 0 ${extent(artwork.files)} ${extent(artwork.ranks)}`);
  board.setAttribute("aria-label", move ? `The board after ${number} ${move}` : "The board at the start");
  board.replaceChildren(
    drawing(artwork.surfaces[Number(flipped)], {}),
    ...path.map((cell) => mark(cell, "trail")),
    ...taken.filter((cell) => !path.includes(cell)).map((cell) => mark(cell, "taken")),
    ...(check === undefined ? [] : [mark(check, "check")]),
    ...pieces,
    ...drawn.map(({ color, cells }) => annotation(color, cells.map(corner), size)),
  );
}

/**
 * @param {Artwork} artwork
 * @param {string[]} letters
 */
function drawHand(artwork, letters) {
  const step = artwork.cell * Math.min(0.7, 5 / letters.length);
  const hand = shape("svg", { viewBox: `0 0 ${artwork.cell + step * (letters.length - 1)} ${artwork.cell}` });
  hand.append(...letters.map((letter, i) => drawing(artwork.pieces[letter], { transform: `translate(${i * step})` })));
  return hand;
}

/**
 * @param {HTMLElement} bar
 * @param {Game} game
 * @param {Artwork} artwork
 * @param {MoveNode[]} line
 * @param {number} side
 */
function drawPlayer(bar, game, artwork, line, side) {
  const { turn, hands = "" } = line[line.length - 1];
  const inHand = [...hands].filter((letter) => (letter === letter.toUpperCase()) === (side === 0));
  const clock = line.findLast((node, i) => node.clock && line[i - 1]?.turn === side)?.clock;
  bar.classList.toggle("to-move", turn === side);
  bar.replaceChildren(element("small", "", game.players[side].side), element("span", "name", game.players[side].name));
  if (inHand.length > 0) bar.append(drawHand(artwork, inHand));
  if (clock) bar.append(element("span", "clock", clock));
}

/**
 * The board at a node, between its players.
 * @param {Game} game
 * @param {Artwork} artwork
 * @param {number} node
 * @param {boolean} flipped
 */
export function showPosition(game, artwork, node, flipped) {
  const line = lineTo(game, node);
  drawBoard(artwork, line, flipped);
  drawPlayer(byId("near-player"), game, artwork, line, Number(flipped));
  drawPlayer(byId("far-player"), game, artwork, line, Number(!flipped));
}

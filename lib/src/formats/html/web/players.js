import { drawing } from "./board.js";
import { lineTo } from "./data.js";
import { byId, element, shape } from "./dom.js";

/** @import { Artwork, Game, MoveNode } from "./data.js" */

/**
 * Each kind of piece once, with its count.
 * @param {Artwork} artwork
 * @param {string[]} letters
 */
function drawHand(artwork, letters) {
  const kinds = [...new Set(letters)].map((letter) => {
    const picture = shape("svg", { viewBox: `0 0 ${artwork.cell} ${artwork.cell}`, role: "img", "aria-label": letter });
    picture.append(drawing(artwork.pieces[letter], {}));
    const count = letters.filter((other) => other === letter).length;
    return element("span", "held", picture, count > 1 ? element("b", "", String(count)) : "");
  });
  return element("span", "hand", ...kinds);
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
  const player = game.players[side];
  const inHand = [...hands].filter((letter) => (letter === letter.toUpperCase()) === (side === 0));
  const clock = line.findLast((node, i) => node.clock && line[i - 1]?.turn === side)?.clock;
  const colour = element("span", "colour");
  colour.dataset.side = colour.title = player.side;
  bar.classList.toggle("to-move", turn === side);
  bar.replaceChildren(colour, element("span", "name", player.name || player.side));
  if (inHand.length > 0) bar.append(drawHand(artwork, inHand));
  if (clock) bar.append(element("span", "clock", clock));
}

/**
 * The bars above and below the board.
 * @param {Game} game
 * @param {Artwork} artwork
 * @param {number} node
 * @param {boolean} flipped
 */
export function showPlayers(game, artwork, node, flipped) {
  const line = lineTo(game, node);
  drawPlayer(byId("near-player"), game, artwork, line, Number(flipped));
  drawPlayer(byId("far-player"), game, artwork, line, Number(!flipped));
}

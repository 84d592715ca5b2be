import { lineTo, parentOf } from "./data.js";
import { byId, shape } from "./dom.js";
import { betterMove, moveCaption, verdictOf } from "./glyphs.js";

/** @import { Artwork, Game, MoveNode } from "./data.js" */

/** @typedef {{x: number, y: number}} Point */

const slideMilliseconds = 200;
const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {string} markup the library's own artwork
 * @param {Record<string, string | number>} attributes
 */
export function drawing(markup, attributes) {
  const group = shape("g", attributes);
  group.innerHTML = markup;
  return group;
}

/**
 * A circle round one point, or an arrow between two.
 * @param {string} color
 * @param {Point[]} points
 * @param {number} size of a cell
 */
function annotation(color, [from, to = from], size) {
  const kind = `drawn ${color}`;
  const [x, y] = [from.x + size / 2, from.y + size / 2];
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (length === 0) return shape("circle", { class: kind, cx: x, cy: y, r: size * 0.46 });
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const [shaft, barb, neck] = [size * 0.08, size * 0.27, length - size * 0.42];
  return shape("path", {
    class: kind,
    transform: `translate(${x} ${y}) rotate(${degrees})`,
    d: `M${size * 0.2} ${-shaft}H${neck}V${-barb}L${length} 0L${neck} ${barb}V${shaft}H${size * 0.2}z`,
  });
}

/**
 * The letter on each cell that holds a piece.
 * @param {Game} game
 * @param {number} node
 */
export function piecesAt(game, node) {
  /** @type {Map<number, string>} */
  const letters = new Map();
  for (const { cells, pieces } of lineTo(game, node)) {
    cells.forEach((cell, i) => (pieces[i] === "." ? letters.delete(cell) : letters.set(cell, pieces[i])));
  }
  return letters;
}

/**
 * The cells over which each piece went in one move. In castling there are two such pieces.
 * @param {Map<number, string>} before
 * @param {Map<number, string>} after
 * @param {MoveNode} move
 * @returns {number[][]}
 */
function routesOf(before, after, { cells, path = [] }) {
  if (path.length < 2) return [];
  const left = cells.filter((cell) => before.has(cell));
  const routes = cells.flatMap((to) => {
    if (!after.has(to)) return [];
    if (to === path.at(-1) && before.get(path[0]) === after.get(to)) return [path];
    const from = left.find((cell) => before.get(cell) === after.get(to));
    return from === undefined ? [] : [[from, to]];
  });
  return routes.length > 0 ? routes : [path];
}

export class Board {
  flipped = false;
  /** @type {number | undefined} the node that is drawn */
  node;

  /**
   * @param {Game} game
   * @param {Artwork} artwork
   */
  constructor(game, artwork) {
    this.game = game;
    this.artwork = artwork;
    const extent = (/** @type {number} */ cells) => cells * artwork.cell + 2 * artwork.margin;
    this.width = extent(artwork.files);
    byId("board").setAttribute("viewBox", `0 0 ${this.width} ${extent(artwork.ranks)}`);
    byId("viewer").style.setProperty("--shape", String(this.width / extent(artwork.ranks)));
  }

  /**
   * @param {number} cell
   * @returns {Point} its top left corner
   */
  corner(cell) {
    const { files, ranks, cell: size, margin } = this.artwork;
    const file = cell % files;
    const rank = Math.floor(cell / files);
    return {
      x: margin + size * (this.flipped ? files - 1 - file : file),
      y: margin + size * (this.flipped ? rank : ranks - 1 - rank),
    };
  }

  /**
   * @param {MouseEvent} event
   * @returns {Point} in the board's own units
   */
  pointAt({ clientX, clientY }) {
    const { left, top, width } = byId("board").getBoundingClientRect();
    return { x: ((clientX - left) * this.width) / width, y: ((clientY - top) * this.width) / width };
  }

  /** @param {MouseEvent} event */
  cellAt(event) {
    const { files, ranks, cell: size, margin } = this.artwork;
    const { x, y } = this.pointAt(event);
    const [column, row] = [Math.floor((x - margin) / size), Math.floor((y - margin) / size)];
    if (column < 0 || column >= files || row < 0 || row >= ranks) return undefined;
    return this.flipped ? row * files + files - 1 - column : (ranks - 1 - row) * files + column;
  }

  /** @param {number} cell */
  placement(cell) {
    const { x, y } = this.corner(cell);
    return `translate(${x}px, ${y}px)`;
  }

  /**
   * @param {number} cell
   * @param {string} letter
   */
  piece(cell, letter) {
    return drawing(this.artwork.pieces[letter], { style: `transform: ${this.placement(cell)}` });
  }

  /** @param {MoveNode} move */
  marks({ path = [], taken = [], check }) {
    const size = this.artwork.cell;
    const mark = (/** @type {number} */ cell, /** @type {string} */ kind) => {
      const round = kind === "taken" || this.artwork.points;
      return shape("rect", { class: kind, ...this.corner(cell), width: size, height: size, rx: round ? size / 2 : 0 });
    };
    return [
      ...path.map((cell) => mark(cell, "trail")),
      ...taken.filter((cell) => !path.includes(cell)).map((cell) => mark(cell, "taken")),
      ...(check === undefined ? [] : [mark(check, "check")]),
    ];
  }

  /**
   * The move's "!" or "?", on the corner of the cell where it ended.
   * @param {MoveNode} move
   */
  badge(move) {
    const verdict = verdictOf(move);
    const cell = move.path?.at(-1);
    if (!verdict || cell === undefined) return [];
    const { x, y } = this.corner(cell);
    const r = this.artwork.cell * 0.2;
    const centre = `${Math.min(x + this.artwork.cell - r / 3, this.width - r)} ${Math.max(y + r / 3, r)}`;
    const badge = shape("g", { class: `verdict ${verdict.className}`, transform: `translate(${centre})` });
    const sign = shape("text", { y: r * 0.42, "font-size": r * 1.2 });
    sign.textContent = verdict.sign;
    badge.append(shape("circle", { r }), sign);
    return [badge];
  }

  /**
   * @param {number} node
   * @param {boolean} flipped
   */
  show(node, flipped) {
    const { game, artwork, node: previous } = this;
    const move = game.nodes[node];
    if (previous === undefined || flipped !== this.flipped) {
      byId("surface").replaceChildren(drawing(artwork.surfaces[Number(flipped)], {}));
    }
    this.node = node;
    this.flipped = flipped;
    const pieces = [...piecesAt(game, node)].map(([cell, letter]) => {
      const piece = this.piece(cell, letter);
      Object.assign(piece.dataset, { cell, piece: letter });
      return piece;
    });
    const corners = (/** @type {number[]} */ cells) => cells.map((cell) => this.corner(cell));
    const drawn = (move.drawn ?? []).map(({ color, cells }) => annotation(color, corners(cells), artwork.cell));
    // A move of several jumps gets an arrow for each, and a drop or a disc gets a circle.
    const better = betterMove(game, node)?.path ?? [];
    const legs = better.length === 1 ? [better] : better.slice(1).map((to, leg) => [better[leg], to]);
    drawn.push(...legs.map((leg) => annotation("better", corners(leg), artwork.cell)));
    byId("board").setAttribute("aria-label", `The board: ${moveCaption(game, node)}`);
    byId("marks").replaceChildren(...this.marks(move));
    byId("pieces").replaceChildren(...pieces);
    byId("overlay").replaceChildren(...drawn, ...this.badge(move));
    if (previous !== undefined && previous !== node && !lessMotion.matches) this.slide(previous, node);
  }

  /**
   * Shows how one position became the other, if they are one move apart.
   * @param {number} from
   * @param {number} to
   */
  slide(from, to) {
    const forward = parentOf(this.game, to) === from;
    if (!forward && parentOf(this.game, from) !== to) return;
    const [was, now] = [piecesAt(this.game, from), piecesAt(this.game, to)];
    const move = this.game.nodes[forward ? to : from];
    const routes = forward ? routesOf(was, now, move) : routesOf(now, was, move).map((route) => [...route].reverse());
    const duration = slideMilliseconds * Math.sqrt(Math.max(1, ...routes.map((route) => route.length - 1)));
    const layer = byId("pieces");
    for (const cell of move.cells) {
      const piece = layer.querySelector(`[data-cell="${cell}"]`);
      if (!routes.some((route) => route.at(-1) === cell)) piece?.animate({ opacity: [0, 1] }, duration);
      const letter = was.get(cell);
      if (!letter || routes.some((route) => route[0] === cell)) continue;
      const ghost = layer.insertBefore(this.piece(cell, letter), layer.firstChild);
      ghost.animate({ opacity: [1, 0] }, { duration, easing: "ease-in" }).onfinish = () => ghost.remove();
    }
    for (const route of routes) {
      const piece = layer.querySelector(`[data-cell="${route.at(-1)}"]`);
      const transform = route.map((cell) => this.placement(cell));
      if (piece) layer.appendChild(piece).animate({ transform }, { duration, easing: "ease-in-out" });
    }
  }
}

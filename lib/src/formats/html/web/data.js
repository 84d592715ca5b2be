// What the library writes into the page. It has replayed every move, so nothing here knows a game's rules.

/**
 * A position, and the move that led to it. Node 0 is the start, and the main line follows it.
 * @typedef {object} MoveNode
 * @property {number} [parent] left out where it is the node before
 * @property {string} [number] such as "5." or "5..."
 * @property {string} [move]
 * @property {number[]} cells those that differ from the parent's
 * @property {string} pieces what now stands on each of them; "." is nothing
 * @property {number} turn the side to move: 0 for White, 1 for Black
 * @property {number[]} [path]
 * @property {number[]} [taken]
 * @property {number} [check]
 * @property {string} [hands]
 * @property {string[]} [notes]
 * @property {string[]} [before] comments that open a variation
 * @property {string[]} [comments]
 * @property {string} [clock] the mover's time left
 * @property {string} [evaluation]
 * @property {number} [lead] from -1 (Black wins) to 1 (White wins)
 * @property {{color: string, cells: number[]}[]} [drawn] arrows, and circles where there is one cell
 */

/** @typedef {{severity: string, message: string, suggestions?: string[], node?: number}} Finding */

/**
 * @typedef {object} GameData
 * @property {string} [artwork] the id of its board's artwork; absent if it has no board
 * @property {{side: string, name: string}[]} players White's, then Black's
 * @property {string} result
 * @property {[string, string][]} tags
 * @property {MoveNode[]} nodes
 * @property {Finding[]} findings
 * @property {string} [text] an invalid game as it was written
 */

/** @typedef {GameData & {children: number[][], last: number}} Game `last` ends the main line. */

/**
 * @typedef {object} Artwork
 * @property {number} files
 * @property {number} ranks
 * @property {number} cell the side of a cell, in SVG units
 * @property {number} margin
 * @property {string[]} surfaces the empty board as SVG, upright and flipped
 * @property {Record<string, string>} pieces SVG, by letter
 */

/** @typedef {{title: string, event: string, result: string, invalid: boolean, script: Element}} Entry */

/**
 * Each game is parsed only when it is opened, which keeps a large page quick.
 * @returns {Entry[]}
 */
export function readEntries() {
  return [...document.querySelectorAll("script.game")].map((script) => ({
    title: script.getAttribute("data-title") ?? "",
    event: script.getAttribute("data-event") ?? "",
    result: script.getAttribute("data-result") ?? "",
    invalid: script.hasAttribute("data-invalid"),
    script,
  }));
}

/**
 * @param {Entry} entry
 * @returns {Game}
 */
export function readGame(entry) {
  /** @type {Game} */
  const game = JSON.parse(entry.script.textContent ?? "");
  game.children = game.nodes.map(() => []);
  for (let node = 1; node < game.nodes.length; node++) game.children[parentOf(game, node)].push(node);
  game.last = endOfLine(game, 0);
  return game;
}

/**
 * @param {Game} game
 * @returns {Artwork | undefined}
 */
export function readArtwork(game) {
  return game.artwork && JSON.parse(document.getElementById(game.artwork)?.textContent ?? "");
}

/**
 * The start is its own parent.
 * @param {Game} game
 * @param {number} node
 */
export function parentOf(game, node) {
  return game.nodes[node].parent ?? Math.max(node - 1, 0);
}

/**
 * @param {Game} game
 * @param {number} node
 */
export function endOfLine(game, node) {
  while (game.children[node].length > 0) node = game.children[node][0];
  return node;
}

/**
 * The move `offset` places on among the alternatives at the nearest fork at or before the node.
 * @param {Game} game
 * @param {number} node
 * @param {1 | -1} offset
 */
export function alternative(game, node, offset) {
  for (let at = node; at !== 0; at = parentOf(game, at)) {
    const siblings = game.children[parentOf(game, at)];
    if (siblings.length > 1) return siblings[(siblings.indexOf(at) + offset + siblings.length) % siblings.length];
    if (at <= game.last) break;
  }
  return node;
}

/**
 * From the start to the node.
 * @param {Game} game
 * @param {number} node
 */
export function lineTo(game, node) {
  const line = [game.nodes[node]];
  while (node !== 0) {
    node = parentOf(game, node);
    line.push(game.nodes[node]);
  }
  return line.reverse();
}

// What the library writes into the page, or pgn-serve sends. It has replayed every move, so nothing here knows a game's rules.

/**
 * A position, and the move that led to it. Node 0 is the start, and the main line follows it.
 * linkNodes() fills in `ply` and `turn` where the page leaves them out.
 * @typedef {object} MoveNode
 * @property {number} [parent] left out where it is the node before
 * @property {number} ply the move's half-move: 0 for "1.", 1 for "1..."; left out if it follows the parent's
 * @property {number} turn the side to move: 0 for White, 1 for Black; left out if it differs from the parent's
 * @property {string} [move]
 * @property {number[]} [glyphs] the numbers of its NAGs
 * @property {number[]} cells those that differ from the parent's
 * @property {string} pieces what now stands on each of them; "." is nothing
 * @property {string} fen with nothing between two slashes where the parent's FEN has the same
 * @property {number[]} [path]
 * @property {number[]} [taken]
 * @property {number} [check]
 * @property {string} [hands]
 * @property {string[]} [notes]
 * @property {string[]} [before] comments that open a variation
 * @property {string[]} [comments] a line feed parts their paragraphs
 * @property {string} [clock] the mover's time left
 * @property {string} [evaluation]
 * @property {number} [lead] from -1 (Black wins) to 1 (White wins)
 * @property {{color: string, cells: number[]}[]} [drawn] arrows, and circles where there is one cell
 * @property {boolean} [own] the reader has made this move, and the record lacks it
 */

/**
 * @typedef {object} Finding
 * @property {string} severity
 * @property {string} message
 * @property {string[]} [suggestions]
 * @property {number} [node] the position that it is about; absent for a finding about the tags
 * @property {number} [instead] in a variation that has no legal move: the move that the variation would replace
 */

/**
 * @typedef {object} GameData
 * @property {string} [artwork] the id of its board's artwork; absent if it has no board
 * @property {string} [variant]
 * @property {boolean} [flipped] whether Black is at the bottom, if the record says so
 * @property {{side: string, name: string}[]} players White's, then Black's
 * @property {number} first the side that has the left column of moves
 * @property {string} result
 * @property {[string, string][]} tags
 * @property {MoveNode[]} nodes
 * @property {Finding[]} findings
 * @property {string} text the game as PGN or PDN; an invalid one as it was written
 */

/** @typedef {GameData & {children: number[][], last: number}} Game `last` ends the main line. */

/**
 * @typedef {object} Artwork
 * @property {number} files
 * @property {number} ranks
 * @property {number} cell the side of a cell, in SVG units
 * @property {number} margin
 * @property {boolean} points whether pieces stand on the points of a grid
 * @property {string[]} surfaces the empty board as SVG, upright and flipped
 * @property {Record<string, string>} pieces SVG, by letter
 */

/**
 * What the list knows of a game. wholeEntry() makes a text empty, and a number 0, where it is unknown.
 * @typedef {object} Entry
 * @property {number} number from 1
 * @property {string} title
 * @property {string} event with the site, date and round
 * @property {string} result
 * @property {string} second the player who moves second
 * @property {string} date
 * @property {string} round
 * @property {number} rating the higher of the two
 * @property {number} plies
 * @property {number} errors
 * @property {number} warnings
 * @property {string} keywords more to search by: the variant, the opening, the findings' codes
 */

/**
 * @typedef {object} Shown
 * @property {Entry} entry
 * @property {Game} game
 * @property {Artwork} [artwork]
 * @property {number} [found] the node at which the search's pattern or position stands
 */

/**
 * Where the games come from: the page itself, or its server. `query` holds the fields of the list's form. A call that
 * fails gives an Error with words for the reader.
 * @typedef {object} Source
 * @property {number} total
 * @property {number} pageSize the most rows that the list scrolls through
 * @property {(query: URLSearchParams, skip: number, count: number, signal: AbortSignal) => Promise<Listed>} list
 * @property {(query: URLSearchParams, number: number, signal: AbortSignal) => Promise<Rank>} place
 * @property {(query: URLSearchParams, number: number, signal: AbortSignal) => Promise<Shown>} game
 */

/** @typedef {{count: number, entries: Entry[], remarks?: string[]}} Listed some of the `count` games that were found */

/** @typedef {{before: number, listed: boolean}} Rank how many of those precede a game, and whether it is one of them */

/** @param {string} id */
export function readData(id) {
  return JSON.parse(document.getElementById(id)?.textContent ?? "");
}

/**
 * @param {Partial<Entry>} written
 * @returns {Entry}
 */
export function wholeEntry(written) {
  const texts = { title: "", event: "", result: "", second: "", date: "", round: "", keywords: "" };
  return { ...texts, number: 0, rating: 0, plies: 0, errors: 0, warnings: 0, ...written };
}

/**
 * @param {Game} game
 * @param {number} node
 */
function linkNode(game, node) {
  const parent = parentOf(game, node);
  game.children[node] = [];
  game.children[parent].push(node);
  game.nodes[node].ply ??= game.nodes[parent].ply + 1;
  game.nodes[node].turn ??= 1 - game.nodes[parent].turn;
}

/**
 * @param {GameData} data
 * @returns {Game}
 */
export function linkNodes(data) {
  const game = { ...data, children: [[]], last: 0 };
  for (let node = 1; node < game.nodes.length; node++) linkNode(game, node);
  game.last = endOfLine(game, 0);
  return game;
}

/**
 * Adds a move of the reader's, and gives its node.
 * @param {Game} game
 * @param {number} parent
 * @param {MoveNode} move
 */
export function addMove(game, parent, move) {
  const { ply, turn } = game.nodes[parent];
  const column = turn === game.first ? 0 : 1; // after a pass, it is that of the move before
  const node = game.nodes.push({ ...move, parent, own: true, ply: ply + ((ply + 1) % 2 === column ? 1 : 2) }) - 1;
  linkNode(game, node);
  return node;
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

/**
 * The last node that the game shares with a line, which may be another game's.
 * @param {Game} game
 * @param {MoveNode[]} line from the start
 */
export function followLine(game, line) {
  let node = 0;
  for (const { move } of line.slice(1)) {
    const next = game.children[node].find((child) => game.nodes[child].move === move);
    if (next === undefined) break;
    node = next;
  }
  return node;
}

/**
 * The side that made the node's move.
 * @param {Game} game
 * @param {number} node
 */
export function moverOf(game, node) {
  return game.nodes[parentOf(game, node)].turn;
}

/**
 * @param {Game} game
 * @param {number} node
 */
export function fenAt(game, node) {
  /** @type {string[]} */
  let rows = [];
  for (const { fen } of lineTo(game, node)) rows = fen.split("/").map((row, i) => row || rows[i]);
  return rows.join("/");
}

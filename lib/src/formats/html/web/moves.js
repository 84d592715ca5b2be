import { byId, element } from "./dom.js";

/** @import { Finding, Game } from "./data.js" */

/** @param {Finding} finding */
function findingBox({ severity, message, suggestions }) {
  const hint = suggestions ? `. Perhaps ${suggestions.join(" or ")}?` : "";
  return element("p", `finding ${severity}`, message, hint);
}

/** Writes a game as a book does: each variation follows the move that it replaces. */
class MoveWriter {
  /** @type {HTMLElement[]} by node */
  buttons = [];
  /** Whether text has come between this move and the one before, so that its number needs repeating. */
  interrupted = true;

  /**
   * @param {Game} game
   * @param {(node: number) => void} goTo
   */
  constructor(game, goTo) {
    this.game = game;
    this.goTo = goTo;
  }

  /**
   * @param {HTMLElement} box
   * @param {number} node its own move has been written already
   */
  writeLineAfter(box, node) {
    while (this.game.children[node].length > 0) {
      const [next, ...others] = this.game.children[node];
      this.writeMove(box, next);
      for (const other of others) box.append(this.variation(other));
      this.writeFindings(box, next);
      node = next;
    }
  }

  /** @param {number} first */
  variation(first) {
    const box = element("div", "variation");
    this.interrupted = true;
    this.writeMove(box, first);
    this.writeFindings(box, first);
    this.writeLineAfter(box, first);
    this.interrupted = true;
    return box;
  }

  /**
   * @param {HTMLElement} box
   * @param {number} node
   */
  writeMove(box, node) {
    const { number = "", move = "", before, comments } = this.game.nodes[node];
    this.writeComments(box, before);
    const numbered = this.interrupted || !number.endsWith("...");
    this.buttons[node] = element("button", "move", numbered ? `${number} ${move}` : move);
    this.buttons[node].addEventListener("click", () => this.goTo(node));
    box.append(this.buttons[node], " ");
    this.interrupted = false;
    this.writeComments(box, comments);
  }

  /**
   * @param {HTMLElement} box
   * @param {string[]} [comments]
   */
  writeComments(box, comments = []) {
    for (const comment of comments) box.append(element("span", "comment", comment), " ");
    this.interrupted ||= comments.length > 0;
  }

  /**
   * @param {HTMLElement} box
   * @param {number} node
   */
  writeFindings(box, node) {
    const findings = this.game.findings.filter((finding) => finding.node === node);
    box.append(...findings.map(findingBox));
    this.interrupted ||= findings.length > 0;
  }
}

/**
 * @param {string} title
 * @param {HTMLElement} content
 */
function foldable(title, content) {
  return element("details", "", element("summary", "", title), content);
}

/** @param {Game} game */
function showDetails(game) {
  const details = byId("details");
  details.replaceChildren(...game.findings.filter(({ node }) => node === undefined).map(findingBox));
  if (game.text) {
    const text = foldable("The game as it was written", element("pre", "", game.text));
    text.toggleAttribute("open");
    details.append(text);
  }
  const tags = game.tags.flatMap(([name, value]) => [element("dt", "", name), element("dd", "", value)]);
  if (tags.length > 0) details.append(foldable("Tags", element("dl", "", ...tags)));
}

/**
 * @param {Game} game
 * @param {(node: number) => void} goTo
 * @returns {HTMLElement[]} each node's button
 */
export function showMoves(game, goTo) {
  const moves = byId("moves");
  moves.replaceChildren();
  const writer = new MoveWriter(game, goTo);
  writer.writeComments(moves, game.nodes[0].comments);
  writer.writeFindings(moves, 0);
  writer.writeLineAfter(moves, 0);
  moves.append(element("p", "result", game.result));
  showDetails(game);
  return writer.buttons;
}

import { Board } from "./board.js";
import { addMove, followLine, lineTo, moverOf, parentOf } from "./data.js";
import { byId, tell } from "./dom.js";
import { moveCaption } from "./glyphs.js";
import { Graph } from "./graph.js";
import { MoveList, offerMoves } from "./moves.js";
import { showPlayers } from "./players.js";

/** @import { Game, MoveNode, Shown } from "./data.js" */

const playMilliseconds = 1000;

/** The open game: a node in it, and which way up the board is. */
export class GameView {
  /** @type {Game | undefined} */
  game;
  /** @type {Board | undefined} */
  board;
  /** 0 for the explorer's board, which has only the reader's moves. */
  number = 0;
  node = 0;
  flipped = false;
  /** The reader's choice, for games that do not say which way up they are. */
  usuallyFlipped = false;
  /** @type {number | undefined} runs while the game plays itself */
  timer;
  moves = new MoveList((node, sought) => this.goTo(node, sought));
  graph = new Graph((node) => this.goTo(node));

  /**
   * @param {() => void} shown hears of each position that is drawn
   * @param {() => void} stepped hears that the reader has gone to another
   */
  constructor(shown, stepped) {
    this.shown = shown;
    this.stepped = stepped;
  }

  /**
   * @param {Shown} shown
   * @param {number} [node] by default where the search has found something, or else the first error, or the start
   */
  open({ entry, game, artwork, found }, node = found) {
    this.pause();
    this.game = game;
    this.number = entry.number;
    this.board = artwork && new Board(game, artwork);
    this.flipped = game.flipped ?? this.usuallyFlipped;
    document.title = byId("title").textContent = entry.title;
    byId("event").textContent = entry.event;
    byId("viewer").hidden = false;
    byId("viewer").classList.toggle("boardless", !this.board);
    byId("viewer").classList.toggle("own-board", this.number === 0);
    this.moves.show(game, this.number);
    this.graph.show(game);
    if (node !== undefined && game.nodes[node]) return this.show(node);
    const error = byId("moves").querySelector(".finding.error");
    this.show(Number(error?.getAttribute("data-node") ?? 0), error);
    if (node !== undefined) tell("remark", `This game has no half-move ${node}. Its main line has ${game.last}.`);
  }

  /**
   * Takes a newer record of the open game, and keeps the reader's place. Says whether it is the same game.
   * @param {Shown} shown
   */
  renew(shown) {
    const { game, flipped } = this;
    if (!game || shown.entry.title !== byId("title").textContent || shown.entry.event !== byId("event").textContent) return false;
    if (shown.game.text === game.text) return true;
    this.open(shown, followLine(shown.game, lineTo(game, this.node)));
    if (this.flipped !== flipped) this.flip();
    return true;
  }

  close() {
    this.pause();
    this.game = undefined;
    byId("viewer").hidden = true;
  }

  /**
   * @param {number} node
   * @param {Element | null} [sought] to scroll to, in place of the move
   */
  show(node, sought) {
    const { game, board, flipped } = this;
    if (!game) return;
    const { evaluation, turn, notes = [] } = game.nodes[node];
    const passes = node > 0 && turn === moverOf(game, node) && game.children[node].length > 0;
    const allNotes = passes ? [...notes, `${game.players[1 - turn].side} passes`] : notes;
    this.node = node;
    tell("remark", "");
    byId("facts").textContent = [moveCaption(game, node), evaluation].filter(Boolean).join(" · ");
    byId("notes").textContent = allNotes.join(" · ");
    board?.show(node, flipped);
    if (board) showPlayers(game, board.artwork, node, flipped);
    const fork = game.children[node].length > 1 ? game.children[node] : [];
    offerMoves(fork.map((next) => ({ label: moveCaption(game, next), act: () => this.goTo(next) })));
    this.graph.mark(node, flipped);
    this.moves.mark(node, sought);
    this.shown();
  }

  /**
   * @param {number} node
   * @param {Element} [sought]
   */
  goTo(node, sought) {
    this.pause();
    this.show(node, sought);
    this.stepped();
  }

  /**
   * A move that the game lacks becomes a variation. On the explorer's board it replaces the rest of the line.
   * @param {MoveNode} move
   */
  playOwn(move) {
    const { game, node } = this;
    if (!game) return;
    const known = game.children[node].find((next) => game.nodes[next].move === move.move);
    if (known !== undefined) return this.goTo(known);
    if (this.number === 0) {
      game.nodes.length = game.children.length = game.last = node + 1;
      game.children[node] = [];
    }
    const added = addMove(game, node, move);
    this.moves.show(game, this.number);
    this.goTo(added);
  }

  /** The reader's own moves that lead here, and the game's node from which they start. */
  ownLine() {
    const moves = [];
    let { node } = this;
    for (; this.game?.nodes[node].own; node = parentOf(this.game, node)) moves.unshift(this.game.nodes[node].move);
    return { node, moves };
  }

  flip() {
    this.flipped = !this.flipped;
    if (this.game?.flipped === undefined) this.usuallyFlipped = this.flipped;
    this.show(this.node);
  }

  /**
   * Plays on to the end of the line; from there, it begins the game again.
   * @param {Game} game
   */
  playOrPause(game) {
    if (this.timer !== undefined) return this.pause();
    const advance = () => {
      this.show(game.children[this.node][0] ?? 0);
      this.stepped();
      if (game.children[this.node].length === 0) this.pause();
    };
    this.timer = setInterval(advance, playMilliseconds);
    byId("play").setAttribute("aria-pressed", "true");
    advance();
  }

  pause() {
    clearInterval(this.timer);
    this.timer = undefined;
    byId("play").setAttribute("aria-pressed", "false");
  }
}

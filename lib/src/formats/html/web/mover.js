import { piecesAt } from "./board.js";
import { byId, shape } from "./dom.js";
import { offerMoves } from "./moves.js";

/** @import { Board } from "./board.js" */
/** @import { MoveNode } from "./data.js" */

/** Lets the reader move the men, by two clicks or a drag. It only chooses among the moves that the server lists. */
export class Mover {
  /** @type {Board | undefined} */
  board;
  /** @type {Promise<MoveNode[]>} */
  legal = Promise.resolve([]);
  /** @type {number | string | undefined} a cell, or the letter of a piece in hand */
  picked;
  /** @type {number | undefined} the cell on which the pointer went down, while it is held */
  held;

  /** @param {(move: MoveNode) => void} play */
  constructor(play) {
    this.play = play;
    const box = byId("board");
    box.addEventListener("pointerdown", (event) => {
      this.held = event.button === 0 ? this.board?.cellAt(event) : undefined;
      if (this.held === undefined) return;
      box.setPointerCapture(event.pointerId);
      this.touch(this.held);
    });
    box.addEventListener("pointermove", (event) => this.drag(event));
    box.addEventListener("pointercancel", () => this.release());
    box.addEventListener("pointerup", async (event) => {
      const [from, to] = [this.held, this.board?.cellAt(event)];
      this.release();
      if (from === undefined || to === undefined || from === to) return;
      await this.legal;
      if (this.picked !== from) return;
      await this.touch(to);
      for (const slide of byId("pieces").getAnimations({ subtree: true })) slide.finish();
    });
    byId("table").addEventListener("click", async ({ target }) => {
      const letter = target instanceof Element && target.closest(".held")?.querySelector("svg")?.getAttribute("aria-label");
      if (letter) this.pick(letter, await this.legal);
    });
    byId("viewer").classList.add("movable");
  }

  /**
   * @param {Board | undefined} board
   * @param {Promise<MoveNode[]>} legal in the position that it shows
   */
  show(board, legal) {
    this.board = board;
    this.legal = legal;
    this.held = undefined;
    this.pick(undefined, []);
  }

  heldPiece() {
    return /** @type {SVGElement | null} */ (byId("pieces").querySelector(`[data-cell="${this.held}"]`));
  }

  /** @param {PointerEvent} event */
  drag(event) {
    const piece = this.heldPiece();
    if (!this.board || !piece || this.held !== this.picked) return;
    const { x, y } = this.board.pointAt(event);
    const half = this.board.artwork.cell / 2;
    if (piece.nextSibling) byId("pieces").append(piece);
    piece.style.transform = `translate(${x - half}px, ${y - half}px)`;
  }

  release() {
    const piece = this.heldPiece();
    if (this.board && piece && this.held !== undefined) piece.style.transform = this.board.placement(this.held);
    this.held = undefined;
  }

  /** @param {MoveNode[]} legal */
  movesOfPicked(legal) {
    const { picked } = this;
    return legal.filter(({ path = [], pieces }) =>
      typeof picked === "string" ? path.length === 1 && pieces.includes(picked) : path.length > 1 && path[0] === picked,
    );
  }

  /**
   * Marks where the piece can go.
   * @param {number | string | undefined} picked
   * @param {MoveNode[]} legal
   */
  pick(picked, legal) {
    const { board } = this;
    this.picked = picked;
    const cells = new Set(this.movesOfPicked(legal).map(({ path = [] }) => path[path.length - 1]));
    byId("targets").replaceChildren();
    if (cells.size === 0) this.picked = undefined;
    if (!board) return;
    const size = board.artwork.cell;
    for (const cell of cells) {
      const { x, y } = board.corner(cell);
      byId("targets").append(shape("circle", { cx: x + size / 2, cy: y + size / 2, r: size * 0.16 }));
    }
  }

  /** @param {number} cell */
  async touch(cell) {
    const { board, legal: asked } = this;
    const legal = await asked;
    if (asked !== this.legal || board?.node === undefined) return;
    const men = piecesAt(board.game, board.node);
    const ofPicked = this.movesOfPicked(legal);
    const fitting = [
      ofPicked.filter(({ path }) => path?.at(-1) === cell),
      ofPicked.filter(({ path }) => path?.includes(cell, 1)), // the first of several jumps
      ofPicked.filter(({ cells, taken }) => cell !== this.picked && men.has(cell) && cells.includes(cell) && !taken), // castling
      this.picked === undefined ? legal.filter(({ path }) => path?.length === 1 && path[0] === cell) : [],
    ].find((moves) => moves.length > 0);
    if (!fitting) return this.pick(cell === this.picked ? undefined : cell, legal);
    // A click on an empty square need not mean a drop.
    const isMeant = this.picked !== undefined || !board.game.nodes[board.node].hands;
    if (fitting.length === 1 && isMeant) return this.play(fitting[0]);
    offerMoves(fitting.map((move) => ({ label: move.move ?? "", act: () => this.play(move) })));
  }
}

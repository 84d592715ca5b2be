import { Address, placeInAddress } from "./address.js";
import { Board } from "./board.js";
import { copyText } from "./clipboard.js";
import { alternative, endOfLine, fenAt, moverOf, parentOf, readData, readEntries, readGame } from "./data.js";
import { byId } from "./dom.js";
import { moveCaption } from "./glyphs.js";
import { Graph } from "./graph.js";
import { counted, GameList } from "./list.js";
import { MoveList } from "./moves.js";
import { showPlayers } from "./players.js";

/** @import { Entry } from "./data.js" */

const playMilliseconds = 1000;

/** The reader's place: a game, a node in it, and which way up the board is. */
class Viewer {
  index = -1;
  node = 0;
  flipped = false;
  game = readGame(0);
  /** @type {Board | undefined} */
  board;
  /** @type {number | undefined} runs while the game plays itself */
  timer;
  address = new Address(() => this.followAddress());
  moves = new MoveList((node) => this.goTo(node));
  graph = new Graph((node) => this.goTo(node));

  /** @param {Entry[]} entries at least one */
  constructor(entries) {
    this.entries = entries;
    this.list = new GameList(entries, (index) => this.choose(index));
  }

  followAddress() {
    const place = placeInAddress();
    if (!place) {
      this.open(0);
      this.showList(this.entries.length > 1);
    } else if (this.entries[place.index]) {
      this.open(place.index, place.node);
    } else {
      this.showNotice(`There is no game ${place.index + 1}. This page has ${counted(this.entries.length, "game")}.`);
    }
  }

  /** @param {string} words shown in place of a game */
  showNotice(words) {
    this.pause();
    this.index = -1;
    byId("notice").textContent = words;
    byId("notice").hidden = false;
    byId("viewer").hidden = true;
    this.showList(true);
    this.list.select(-1);
  }

  /**
   * Only a narrow window has to choose between the list and the game.
   * @param {boolean} shown
   */
  showList(shown) {
    document.body.classList.toggle("listing", shown);
  }

  goToList() {
    if (this.entries.length === 1 || byId("list").clientHeight > 0) return;
    this.pause();
    this.address.push();
    this.showList(true);
    this.list.select(this.index);
    byId("list").focus();
  }

  /**
   * Opens a game so that Back returns from it.
   * @param {number} [index]
   */
  choose(index) {
    if (index === undefined) return;
    this.address.push({ index });
    this.open(index);
    if (byId("list").clientHeight === 0) byId("scroll").focus();
  }

  /**
   * @param {number} index
   * @param {number} [node] by default the first error, or else the start
   */
  open(index, node) {
    const { title, event } = this.entries[index];
    const game = readGame(index);
    this.pause();
    this.index = index;
    this.game = game;
    this.board = game.artwork ? new Board(game, readData(game.artwork)) : undefined;
    document.title = byId("title").textContent = title;
    byId("event").textContent = event;
    byId("notice").hidden = true;
    byId("viewer").hidden = false;
    byId("viewer").classList.toggle("boardless", !this.board);
    this.list.select(index);
    this.showList(false);
    this.moves.show(game);
    this.graph.show(game);
    if (node !== undefined && game.nodes[node]) return this.show(node);
    const error = byId("moves").querySelector(".finding.error");
    this.show(Number(error?.getAttribute("data-node") ?? 0), error);
  }

  /**
   * @param {number} node
   * @param {Element | null} [sought] to scroll to, in place of the move
   */
  show(node, sought) {
    const { game, board, flipped } = this;
    const { evaluation, turn, notes = [] } = game.nodes[node];
    const passes = node > 0 && turn === moverOf(game, node) && game.children[node].length > 0;
    const allNotes = passes ? [...notes, `${game.players[1 - turn].side} passes`] : notes;
    this.node = node;
    byId("facts").textContent = [moveCaption(game, node), evaluation].filter(Boolean).join(" · ");
    byId("notes").textContent = allNotes.join(" · ");
    board?.show(node, flipped);
    if (board) showPlayers(game, board.artwork, node, flipped);
    this.graph.mark(node, flipped);
    this.moves.mark(node, sought);
  }

  /** @param {number} node */
  step(node) {
    this.show(node);
    this.address.replace({ index: this.index, node });
  }

  /** @param {number} node */
  goTo(node) {
    this.pause();
    this.step(node);
  }

  flip() {
    this.flipped = !this.flipped;
    this.show(this.node);
  }

  /** Plays on to the end of the line; from there, it begins the game again. */
  play() {
    const advance = () => {
      this.step(this.game.children[this.node][0] ?? 0);
      if (this.game.children[this.node].length === 0) this.pause();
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

  search() {
    this.goToList();
    this.list.search.focus();
    this.list.search.select();
  }

  /** @returns {{keys: string[], button?: string, act: () => void, needsNoGame?: boolean}[]} */
  commands() {
    return [
      { keys: ["Home"], button: "to-start", act: () => this.goTo(0) },
      { keys: ["End"], button: "to-end", act: () => this.goTo(endOfLine(this.game, this.node)) },
      { keys: ["ArrowLeft"], button: "back", act: () => this.goTo(parentOf(this.game, this.node)) },
      { keys: ["ArrowRight"], button: "forward", act: () => this.goTo(this.game.children[this.node][0] ?? this.node) },
      { keys: ["ArrowUp"], act: () => this.goTo(alternative(this.game, this.node, -1)) },
      { keys: ["ArrowDown"], act: () => this.goTo(alternative(this.game, this.node, 1)) },
      { keys: [" "], button: "play", act: () => (this.timer === undefined ? this.play() : this.pause()) },
      { keys: ["f", "F"], button: "flip", act: () => this.flip() },
      { keys: [], button: "copy-fen", act: () => copyText("FEN", fenAt(this.game, this.node)) },
      { keys: [], button: "copy-pgn", act: () => copyText("PGN", this.game.text) },
      { keys: ["n", "N", "PageDown"], act: () => this.choose(this.list.neighbour(1)), needsNoGame: true },
      { keys: ["p", "P", "PageUp"], act: () => this.choose(this.list.neighbour(-1)), needsNoGame: true },
      { keys: ["/"], act: () => this.search(), needsNoGame: true },
      { keys: [], button: "to-list", act: () => this.goToList() },
    ];
  }
}

/**
 * Whether the key belongs to the browser or to the control that has the focus.
 * @param {KeyboardEvent} event
 */
function isTaken({ target, key, altKey, ctrlKey, metaKey }) {
  const controls = key === " " ? "input, select, summary, button:not(.move)" : "input, select";
  return altKey || ctrlKey || metaKey || (target instanceof Element && target.matches(controls));
}

/** @param {Viewer} viewer */
function listen(viewer) {
  const commands = viewer.commands();
  for (const { button, act } of commands) if (button) byId(button).addEventListener("click", act);
  document.addEventListener("keydown", (event) => {
    const command = commands.find(({ keys }) => keys.includes(event.key));
    if (!command || isTaken(event) || (byId("viewer").clientHeight === 0 && !command.needsNoGame)) return;
    event.preventDefault();
    command.act();
  });
}

function start() {
  const entries = readEntries();
  byId("loading").remove();
  byId("notice").hidden = false;
  if (entries.length === 0) return;
  byId("games").hidden = byId("to-list").hidden = entries.length === 1;
  const viewer = new Viewer(entries);
  listen(viewer);
  viewer.followAddress();
}

start();

import { showPosition } from "./board.js";
import { alternative, endOfLine, parentOf, readArtwork, readEntries, readGame } from "./data.js";
import { byId, markCurrent } from "./dom.js";
import { moveGraphCursor, showGraph } from "./graph.js";
import { GameList } from "./list.js";
import { showMoves } from "./moves.js";

/** @import { Artwork, Entry } from "./data.js" */

/** The reader's place: a game, a node in it, and which way up the board is. */
class Viewer {
  index = 0;
  node = 0;
  flipped = false;
  /** @type {Artwork | undefined} */
  artwork;
  /** @type {HTMLElement[]} */
  buttons = [];

  /** @param {Entry[]} entries at least one */
  constructor(entries) {
    this.entries = entries;
    this.game = readGame(entries[0]);
    this.list = new GameList(entries, (index) => {
      showList(false);
      this.open(index);
    });
  }

  /** Opens the game that the address names, as in `games.html#3`. */
  openAddress() {
    const index = Number(location.hash.slice(1)) - 1;
    this.open(this.entries[index] ? index : 0);
  }

  /** @param {number} index */
  open(index) {
    const entry = this.entries[index];
    const goTo = this.goTo.bind(this);
    this.index = index;
    this.game = readGame(entry);
    this.artwork = readArtwork(this.game);
    this.buttons = showMoves(this.game, goTo);
    showGraph(this.game, goTo);
    document.title = byId("title").textContent = entry.title;
    byId("event").textContent = entry.event;
    byId("table").hidden = !this.artwork;
    this.list.select(index);
    if (index > 0 || location.hash) history.replaceState(null, "", `#${index + 1}`);
    this.goTo(this.game.findings.find(({ severity }) => severity === "error")?.node ?? 0);
  }

  /** @param {1 | -1} step */
  openNeighbour(step) {
    const index = this.list.neighbour(this.index, step);
    if (index !== this.index) this.open(index);
  }

  /** @param {number} node */
  goTo(node) {
    this.node = node;
    const { number, move, evaluation, notes = [] } = this.game.nodes[node];
    const facts = [move ? `${number} ${move}` : "Start", evaluation, ...notes];
    byId("facts").textContent = facts.filter(Boolean).join(" · ");
    if (this.artwork) showPosition(this.game, this.artwork, node, this.flipped);
    moveGraphCursor(this.game, node);
    markCurrent(byId("moves"), this.buttons[node]);
    if (node === 0) byId("scroll").scrollTop = 0;
  }

  flip() {
    this.flipped = !this.flipped;
    this.goTo(this.node);
  }

  /** @returns {{keys: string[], button?: string, act: () => void}[]} */
  commands() {
    return [
      { keys: ["Home"], button: "to-start", act: () => this.goTo(0) },
      { keys: ["End"], button: "to-end", act: () => this.goTo(endOfLine(this.game, this.node)) },
      { keys: ["ArrowLeft"], button: "back", act: () => this.goTo(parentOf(this.game, this.node)) },
      { keys: ["ArrowRight"], button: "forward", act: () => this.goTo(this.game.children[this.node][0] ?? this.node) },
      { keys: ["ArrowUp"], act: () => this.goTo(alternative(this.game, this.node, -1)) },
      { keys: ["ArrowDown"], act: () => this.goTo(alternative(this.game, this.node, 1)) },
      { keys: ["n", "N", "PageDown"], act: () => this.openNeighbour(1) },
      { keys: ["p", "P", "PageUp"], act: () => this.openNeighbour(-1) },
      { keys: ["f", "F"], button: "flip", act: () => this.flip() },
    ];
  }
}

/**
 * Only a narrow window has to choose between the list and the game.
 * @param {boolean} shown
 */
function showList(shown) {
  document.body.classList.toggle("listing", shown);
  byId("toggle-list").setAttribute("aria-expanded", String(shown));
}

/** @param {Viewer} viewer */
function listen(viewer) {
  const commands = viewer.commands();
  for (const { button, act } of commands) if (button) byId(button).addEventListener("click", act);
  byId("toggle-list").addEventListener("click", () => showList(!document.body.classList.contains("listing")));
  window.addEventListener("hashchange", () => viewer.openAddress());
  document.addEventListener("keydown", (event) => {
    if (event.target instanceof HTMLInputElement || event.altKey || event.ctrlKey || event.metaKey) return;
    const command = commands.find(({ keys }) => keys.includes(event.key));
    if (!command) return;
    event.preventDefault();
    command.act();
  });
}

function start() {
  const entries = readEntries();
  byId(entries.length > 0 ? "viewer" : "no-games").hidden = false;
  if (entries.length === 0) return;
  byId("games").hidden = byId("toggle-list").hidden = entries.length === 1;
  const viewer = new Viewer(entries);
  listen(viewer);
  viewer.openAddress();
}

start();

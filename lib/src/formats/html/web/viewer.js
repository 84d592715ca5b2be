import { Address, explorerBoard, placeInAddress } from "./address.js";
import { copyText } from "./clipboard.js";
import { alternative, endOfLine, fenAt, parentOf } from "./data.js";
import { byId, fillForm, messageOf, readForm, tell, toast } from "./dom.js";
import { Explorer } from "./explorer.js";
import { GameView } from "./game.js";
import { GameList } from "./list.js";
import { Mover } from "./mover.js";
import { PageGames } from "./search.js";
import { ServerGames } from "./server.js";

/** @import { Place } from "./address.js" */
/** @import { Game, MoveNode, Source } from "./data.js" */

/** As in page.css: such a window shows either the list or the game. */
const narrow = matchMedia("(max-width: 1100px)");

/** Takes the reader between the list, the games and the explorer, and keeps the address in step. */
class Viewer {
  /** @type {number | undefined} of the open game */
  number;
  /** The variant and the set-up of the explorer's board. */
  setUp = new URLSearchParams();
  opening = new AbortController();
  address = new Address(() => this.followAddress());
  view = new GameView(() => this.notePosition(), () => this.noteStep());
  /** @type {WeakMap<MoveNode, Promise<MoveNode[]>>} */
  legal = new WeakMap();

  /** @param {Source} source */
  constructor(source) {
    this.source = source;
    this.server = source instanceof ServerGames ? source : undefined;
    const notePlace = () => this.address.replace(this.place());
    this.list = new GameList(source, (number) => this.choose(number), notePlace, this.server ? 250 : 0);
    if (!this.server) return;
    this.mover = new Mover((move) => this.view.playOwn(move));
    this.explorer = new Explorer({
      play: (move) => this.playWritten([move]),
      open: (number, search) => this.choose(number, search),
      list: (search) => this.listFor(search),
      changed: notePlace,
    });
    this.explorer.toggle(!narrow.matches);
    byId("rules").addEventListener("change", () => this.explore(/** @type {HTMLSelectElement} */ (byId("rules")).value));
  }

  /** @returns {Place} */
  place() {
    const fields = new URLSearchParams([...this.list.query, ...(this.server ? readForm("whose") : [])]);
    if (this.number === undefined || (narrow.matches && document.body.classList.contains("listing"))) return { fields };
    const { node, moves } = this.view.ownLine();
    if (this.number === explorerBoard) for (const [name, value] of this.setUp) fields.set(name, value);
    if (moves.length > 0) fields.set("moves", moves.join(" "));
    return { number: this.number, node: this.number === explorerBoard ? undefined : node, fields };
  }

  async followAddress() {
    const place = placeInAddress();
    this.list.searchFor(place.fields);
    if (this.server) fillForm("whose", place.fields);
    if (place.number !== undefined) return this.open(place);
    // The list keeps its mark on the game just read, which a wider window shows beside it.
    this.view.pause();
    const listing = narrow.matches && !byId("games").hidden;
    if (this.number === undefined) await this.open({ ...place, number: this.server ? explorerBoard : 1 }, { listing });
    this.showList(listing);
    if (!listing && !this.opening.signal.aborted) this.address.replace(this.place());
  }

  /** @param {boolean} shown */
  showList(shown) {
    document.body.classList.toggle("listing", shown);
  }

  goToList() {
    if (byId("games").hidden || byId("list").clientHeight > 0) return;
    this.view.pause();
    this.showList(true);
    this.address.push(this.place());
    byId("list").focus();
  }

  /** @param {URLSearchParams} search */
  listFor(search) {
    if (this.server?.variants.length === 1) search.delete("variant");
    this.list.searchFor(search);
    this.showList(narrow.matches);
    this.address.push(this.place());
  }

  /**
   * Opens a game so that Back returns from it, and gives it the keys.
   * @param {number} [number]
   * @param {URLSearchParams} [search] opens it where this is found; by default the list's
   */
  async choose(number, search) {
    if (number === undefined) return;
    const fields = this.place().fields;
    for (const name of ["moves", "rules", "from"]) fields.delete(name);
    this.address.push({ number, fields });
    await this.open({ number, fields }, { search });
    if (search) this.address.replace(this.place());
    byId("scroll").focus();
  }

  /** @param {string} [rules] */
  async explore(rules) {
    const fields = new URLSearchParams(rules ? { rules } : {});
    this.address.push({ number: explorerBoard, fields });
    await this.open({ number: explorerBoard, fields });
    this.address.replace(this.place());
  }

  /**
   * @param {Place} place
   * @param {{search?: URLSearchParams, listing?: boolean}} [options]
   */
  async open({ number = 1, node, fields }, { search, listing = false } = {}) {
    this.opening.abort();
    const { signal } = (this.opening = new AbortController());
    byId("viewer").setAttribute("aria-busy", "true");
    try {
      const shown = await (number === explorerBoard && this.server
        ? this.setUpBoard(this.server, fields, signal)
        : this.source.game(search ?? this.list.query, number, signal));
      if (signal.aborted) return;
      this.number = number;
      byId("notice").hidden = true;
      this.showList(listing);
      this.view.open(shown, node);
      if (number === explorerBoard) this.explorer?.toggle(true);
      this.list.select(number);
      if (this.server) await this.playWritten(fields.get("moves")?.split(" ").filter(Boolean) ?? []);
    } catch (error) {
      if (signal.aborted) return;
      this.view.close();
      this.number = undefined;
      tell("notice", messageOf(error));
      this.showList(true);
      this.list.select(0);
    }
    byId("viewer").setAttribute("aria-busy", "false");
  }

  /**
   * @param {ServerGames} server
   * @param {URLSearchParams} fields
   * @param {AbortSignal} signal
   */
  async setUpBoard(server, fields, signal) {
    const shown = await server.board(fields.get("rules") ?? server.variants[0] ?? "", fields.get("from") ?? "", signal);
    const { variant = "" } = shown.game;
    this.setUp = new URLSearchParams([...fields].filter(([name]) => name === "rules" || name === "from"));
    /** @type {HTMLSelectElement} */ (byId("rules")).value = variant;
    Object.assign(shown.entry, { title: "Explorer", event: `Move the men, or click a move · ${variant}` });
    return shown;
  }

  /** The moves that may follow the position on the board. */
  legalMoves() {
    const { game, node } = this.view;
    if (!game?.variant || !this.server) return Promise.resolve([]);
    const asked = this.legal.get(game.nodes[node]) ?? this.server.legalMoves(game.variant, fenAt(game, node)).catch(() => []);
    this.legal.set(game.nodes[node], asked);
    return asked;
  }

  /** @param {string[]} moves */
  async playWritten(moves) {
    const bare = (move = "") => move.replace(/[+#]$/, "");
    for (const written of moves) {
      const { game, node } = this.view;
      const legal = await this.legalMoves();
      if (game !== this.view.game || node !== this.view.node) return;
      const move = legal.find(({ move }) => bare(move) === bare(written));
      if (!move) return tell("remark", `${written} cannot be played here.`);
      this.view.playOwn(move);
    }
  }

  notePosition() {
    const { game, node, board } = this.view;
    this.mover?.show(board, this.legalMoves());
    if (game) this.explorer?.show(game, node);
  }

  /** Turning a tablet upright must not take away a game that is being read. */
  noteStep() {
    this.showList(false);
    this.address.replace(this.place());
  }

  search() {
    this.goToList();
    const field = /** @type {HTMLInputElement} */ (byId("query").querySelector("input"));
    field.focus();
    field.select();
  }

  noteChange() {
    if (this.list.answered) this.list.search(true);
    this.explorer?.ask();
    toast("The files have changed");
    this.renewGame();
  }

  /** A game that is being played grows in its file. But its number may also have gone to another game. */
  async renewGame() {
    const { number, opening, view } = this;
    if (!number) return;
    const shown = await this.source.game(new URLSearchParams(), number, opening.signal).catch(() => undefined);
    if (opening.signal.aborted || number !== this.number) return;
    if (shown && view.renew(shown)) this.address.replace(this.place());
    else tell("remark", `The files have changed, and this is no longer game ${number}.`);
  }
}

/**
 * @param {Viewer} viewer
 * @returns {{keys: string[], button?: string, act: (game: Game) => void}[]}
 */
function gameCommands(viewer) {
  const { view } = viewer;
  /** @type {(game: Game, step: 1 | -1) => void} */
  const switchOrScroll = (game, step) => {
    const other = alternative(game, view.node, step);
    return other === view.node ? view.moves.scroll(step) : view.goTo(other);
  };
  return [
    { keys: ["Home"], button: "to-start", act: () => view.goTo(0) },
    { keys: ["End"], button: "to-end", act: (game) => view.goTo(endOfLine(game, view.node)) },
    { keys: ["ArrowLeft"], button: "back", act: (game) => view.goTo(parentOf(game, view.node)) },
    { keys: ["ArrowRight"], button: "forward", act: (game) => view.goTo(game.children[view.node][0] ?? view.node) },
    { keys: ["ArrowUp"], act: (game) => switchOrScroll(game, -1) },
    { keys: ["ArrowDown"], act: (game) => switchOrScroll(game, 1) },
    { keys: ["Shift+ArrowUp"], act: () => view.moves.scroll(-1) },
    { keys: ["Shift+ArrowDown"], act: () => view.moves.scroll(1) },
    { keys: [" "], button: "play", act: (game) => view.playOrPause(game) },
    { keys: ["f", "F"], button: "flip", act: () => view.flip() },
    { keys: ["e", "E"], button: "explore", act: () => viewer.explorer?.toggle() },
    { keys: [], button: "copy-fen", act: (game) => copyText("FEN", fenAt(game, view.node)) },
    { keys: [], button: "copy-pgn", act: (game) => copyText("PGN", game.text) },
  ];
}

/**
 * @param {Viewer} viewer
 * @returns {{keys: string[], button?: string, act: () => void}[]}
 */
function pageCommands(viewer) {
  return [
    { keys: ["n", "N", "PageDown"], act: async () => viewer.choose(await viewer.list.neighbour(1)) },
    { keys: ["p", "P", "PageUp"], act: async () => viewer.choose(await viewer.list.neighbour(-1)) },
    { keys: ["/"], act: () => viewer.search() },
    { keys: [], button: "to-list", act: () => viewer.goToList() },
    { keys: [], button: "to-explorer", act: () => viewer.explore() },
  ];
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
  const ofPage = pageCommands(viewer);
  const ofGame = gameCommands(viewer).map(({ act, ...rest }) => ({ ...rest, act: () => viewer.view.game && act(viewer.view.game) }));
  for (const { button, act } of [...ofPage, ...ofGame]) if (button) byId(button).addEventListener("click", act);
  document.addEventListener("keydown", (event) => {
    const usable = byId("viewer").clientHeight > 0 ? [...ofPage, ...ofGame] : ofPage;
    const commandFor = (/** @type {string} */ key) => usable.find(({ keys }) => keys.includes(key));
    const command = (event.shiftKey && commandFor(`Shift+${event.key}`)) || commandFor(event.key);
    if (!command || isTaken(event)) return;
    event.preventDefault();
    command.act();
  });
}

async function start() {
  const server = document.getElementById("served") ? new ServerGames() : undefined;
  document.body.classList.toggle("with-server", Boolean(server));
  await server?.look(byId("loading"));
  const source = server ?? new PageGames();
  byId("loading").remove();
  for (const part of document.querySelectorAll(server ? ".unserved" : "#fields [name]")) part.remove();
  if (!server && source.total === 0) return tell("notice", "This page holds no games.");
  byId("games").hidden = byId("to-list").hidden = !server && source.total === 1;
  const viewer = new Viewer(source);
  listen(viewer);
  viewer.followAddress();
  await server?.watch(() => viewer.noteChange());
}

start().catch((error) => (document.getElementById("loading") ?? byId("archive")).replaceChildren(messageOf(error)));

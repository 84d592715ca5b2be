import { fenAt } from "./data.js";
import { buttonFor, byId, element, messageOf, readForm } from "./dom.js";
import { askServer } from "./server.js";

/** @import { Game } from "./data.js" */

/** @typedef {{games: number, white: number, draws: number, black: number, rating?: number}} Tally */

/**
 * @typedef {object} TopGame
 * @property {number} number
 * @property {string} white
 * @property {string} black
 * @property {number} [white_rating]
 * @property {number} [black_rating]
 * @property {string} result
 * @property {string} [date]
 * @property {string} [event]
 * @property {string} [san]
 */

/** @typedef {Tally & {moves: (Tally & {san: string})[], top_games: TopGame[]}} Explored the report of pgn-stats */

/**
 * @typedef {object} ExplorerActions
 * @property {(move: string) => void} play
 * @property {(number: number, position: URLSearchParams) => void} open
 * @property {(search: URLSearchParams) => void} list
 * @property {() => void} changed hears that another player is explored
 */

/**
 * The first mover's wins, the draws and the other's wins, as a result is written.
 * @param {Tally} tally
 * @param {Game} game
 */
function resultsBar({ white, draws, black }, game) {
  const [first, second] = [game.first, 1 - game.first].map((side) => ({
    count: [white, black][side],
    side: game.players[side].side,
  }));
  const bar = element("span", "results");
  for (const { count, side } of [first, { count: draws, side: "" }, second]) {
    const share = Math.round((100 * count) / (white + draws + black));
    const part = element("span", side ? "" : "draws", share >= 14 ? `${share}%` : "");
    part.dataset.side = side;
    part.style.flexGrow = String(count);
    bar.append(part);
  }
  bar.title = `${first.side} won ${first.count}, ${second.side} won ${second.count}, drawn ${draws}`;
  return bar;
}

/**
 * @param {string} name
 * @param {Tally} tally
 * @param {Game} game
 */
function tallyCells(name, tally, game) {
  const games = element("span", "", tally.games.toLocaleString("en"));
  return [element("b", "", name), games, element("small", "", String(tally.rating ?? "")), resultsBar(tally, game)];
}

/**
 * @param {TopGame} top
 * @param {Game} game
 */
function topGameCells(top, game) {
  const isNamed = [top.white, top.black].some((name) => name && name !== "?");
  const players = [
    element("span", "", top.white || "?", " ", element("small", "", String(top.white_rating ?? ""))),
    element("span", "", top.black || "?", " ", element("small", "", String(top.black_rating ?? ""))),
  ];
  return [
    element("span", "", ...(isNamed || !top.event ? [players[game.first], players[1 - game.first]] : [top.event])),
    element("small", "", [top.san, top.date?.slice(0, 4)].filter(Boolean).join(" · ")),
    element("b", "", top.result.replaceAll("1/2", "½")),
  ];
}

/** What the archive's games played in the position on the board. */
export class Explorer {
  asking = new AbortController();
  /** @type {{game: Game, node: number} | undefined} */
  position;

  /** @param {ExplorerActions} actions */
  constructor(actions) {
    this.actions = actions;
    byId("whose").addEventListener("change", ({ target }) => {
      if (target === byId("rules")) return;
      this.ask();
      actions.changed();
    });
    // The cross in a search field gives no "change".
    byId("whose").addEventListener("input", ({ target }) => {
      if (target instanceof HTMLInputElement && !target.value) target.dispatchEvent(new Event("change", { bubbles: true }));
    });
  }

  /** @param {boolean} [shown] by default, the opposite of now */
  toggle(shown = Boolean(byId("explorer").hidden)) {
    byId("explorer").hidden = !shown;
    byId("explore").setAttribute("aria-pressed", String(shown));
    byId("viewer").classList.toggle("exploring", shown);
    this.ask();
  }

  /**
   * @param {Game} game
   * @param {number} node
   */
  show(game, node) {
    this.position = { game, node };
    byId("whose").querySelector('[value="white"]')?.replaceChildren(game.players[0].side || "White");
    this.ask();
  }

  async ask() {
    this.asking.abort();
    const { signal } = (this.asking = new AbortController());
    const { game, node = 0 } = this.position ?? {};
    const box = byId("played");
    if (!game?.variant) return box.replaceChildren();
    if (byId("explorer").hidden) return;
    const whose = readForm("whose");
    const player = whose.get("for") ?? "";
    const who = { player, side: (player && whose.get("side")) ?? "" };
    const here = { variant: game.variant, position: fenAt(game, node) };
    box.setAttribute("aria-busy", "true");
    const shown = await askServer("explorer", { ...here, ...who, numbered: "1" }, signal).then(
      (explored) => this.table(explored, game, here, who),
      (error) => [this.refusal(messageOf(error))],
    );
    if (signal.aborted) return;
    box.replaceChildren(...shown);
    byId("explorer").scrollTop = 0;
    box.setAttribute("aria-busy", "false");
  }

  /**
   * Where a name fits no one or several, the message quotes it and then others, of which the reader can pick one.
   * @param {string} message
   */
  refusal(message) {
    const field = /** @type {HTMLInputElement} */ (byId("whose").querySelector("input"));
    const pick = (/** @type {string} */ name) => {
      field.value = name;
      field.dispatchEvent(new Event("change", { bubbles: true }));
    };
    const parts = message.startsWith("player:") ? message.split(/"([^"]*)"/) : [message];
    return element("p", "error", ...parts.map((part, i) => (i > 1 && i % 2 ? buttonFor("", () => pick(part), part) : part)));
  }

  /**
   * The list's own field for a player knows neither sides nor initials, so the server names the player's spellings.
   * @param {Record<string, string>} here
   * @param {Record<string, string>} who
   */
  async listGames(here, who) {
    const { signal } = this.asking;
    try {
      const condition = who.player ? await askServer("player", who, signal) : {};
      this.actions.list(new URLSearchParams({ ...here, ...condition }));
    } catch (error) {
      if (!signal.aborted) byId("played").replaceChildren(this.refusal(messageOf(error)));
    }
  }

  /**
   * @param {Explored} explored
   * @param {Game} game
   * @param {Record<string, string>} here its variant and position
   * @param {Record<string, string>} who its player and side
   */
  table(explored, game, here, who) {
    const { play, open } = this.actions;
    if (explored.games === 0) return [element("p", "", "No game has reached this position.")];
    const sides = [game.players[game.first].side, "draw", game.players[1 - game.first].side];
    const heads = ["Move", "Games", "Rating", sides.join(" / ")].map((head) => element("span", "", head));
    const all = buttonFor("tally all", () => this.listGames(here, who), ...tallyCells("All", explored, game));
    all.title = "List the games that reached this position";
    const tops = explored.top_games.map((top) => {
      const button = buttonFor("top-game", () => open(top.number, new URLSearchParams(here)), ...topGameCells(top, game));
      button.title = top.event ?? "";
      return button;
    });
    // Rare moves would push the top games far out of sight.
    const moves = explored.moves.map((move) => buttonFor("tally", () => play(move.san), ...tallyCells(move.san, move, game)));
    const rare = moves.length > 8 ? moves.splice(7) : [];
    const more = buttonFor("tally", () => more.replaceWith(...rare), element("small", "", `${rare.length} more…`));
    const heading = element("h2", "heading", "Top games");
    return [element("div", "tally heading", ...heads), ...moves, rare.length > 0 ? more : "", all, heading, ...tops];
  }
}

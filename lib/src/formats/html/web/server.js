// The games of pgn-serve. docs/serve.md lists its requests.
import { linkNodes, wholeEntry } from "./data.js";
import { byId, counted, element, messageOf } from "./dom.js";

/** @import { MoveNode, Shown, Source } from "./data.js" */

/**
 * @typedef {object} ArchiveState
 * @property {string} [indexing] the file that is being indexed; the state then has nothing but its `share`
 * @property {number} share
 * @property {number} version changes with the files
 * @property {number} games
 * @property {string[]} variants the commonest first
 * @property {string[]} troubles
 */

const millisecondsPerLook = 2000;

/**
 * Giving up through the signal also stops the server's work.
 * @param {string} name
 * @param {URLSearchParams | Record<string, string>} fields
 * @param {AbortSignal} [signal]
 */
export async function askServer(name, fields, signal) {
  const response = await fetch(`api/${name}?${new URLSearchParams(fields)}`, { signal }).catch(() => {
    throw new Error("pgn-serve does not answer. It has been stopped, and a new start gives a new address.");
  });
  const answer = await response.json().catch(() => ({ error: "This is too long for a request." }));
  if (answer.error) throw new Error(answer.error);
  return answer;
}

/**
 * @param {Shown} sent
 * @returns {Shown}
 */
function wholeShown(sent) {
  return { ...sent, entry: wholeEntry(sent.entry), game: linkNodes(sent.game) };
}

/** @implements {Source} */
export class ServerGames {
  pageSize = 1000;
  total = 0;
  version = 0;
  /** @type {string[]} */
  variants = [];

  /** @type {Source["list"]} */
  async list(query, skip, count, signal) {
    const reversed = query.has("reversed");
    if (reversed) {
      const end = Math.max((await this.ask("games", query, { count: 0 }, signal)).count - skip, 0);
      [skip, count] = [Math.max(end - count, 0), Math.min(count, end)];
    }
    const listed = await this.ask("games", query, { skip, count }, signal);
    if (reversed) listed.entries.reverse();
    return { ...listed, entries: listed.entries.map(wholeEntry) };
  }

  /** @type {Source["place"]} */
  async place(query, number, signal) {
    const { before, after, listed } = await this.ask("place", query, { number }, signal);
    return { before: query.has("reversed") ? after : before, listed };
  }

  /** @type {Source["game"]} */
  async game(query, number, signal) {
    return wholeShown(await this.ask("game", query, { number }, signal));
  }

  /**
   * A game without moves.
   * @param {string} variant
   * @param {string} position empty for the usual start
   * @param {AbortSignal} signal
   */
  async board(variant, position, signal) {
    return wholeShown(await askServer("board", { variant, position }, signal));
  }

  /**
   * @param {string} variant
   * @param {string} position
   * @returns {Promise<MoveNode[]>}
   */
  legalMoves(variant, position) {
    return askServer("moves", { variant, position });
  }

  /**
   * @param {string} name
   * @param {URLSearchParams} query
   * @param {Record<string, number>} numbers
   * @param {AbortSignal} signal
   */
  ask(name, query, numbers, signal) {
    const fields = new URLSearchParams(query);
    for (const [key, value] of Object.entries(numbers)) fields.set(key, String(value));
    return askServer(name, fields, signal);
  }

  /**
   * Waits until the files are indexed, and says whether they have changed since the last call.
   * @param {HTMLElement} box shows how far the index has got
   */
  async look(box) {
    /** @type {ArchiveState} */
    let state;
    while ((state = await askServer("archive", {})).indexing !== undefined) {
      const bar = element("progress", "");
      bar.setAttribute("value", String(state.share));
      box.replaceChildren(`Indexing ${state.indexing}`, bar);
    }
    if (state.version === this.version) return false;
    ({ version: this.version, games: this.total, variants: this.variants } = state);
    const troubles = state.troubles.map((trouble) => element("p", "", trouble));
    const summary = element("summary", "", `${counted(troubles.length, "note")} on the files`);
    byId("archive").replaceChildren(...(troubles.length > 0 ? [element("details", "", summary, ...troubles)] : []));
    this.offerVariants();
    return true;
  }

  offerVariants() {
    const [explored, searched] = /** @type {HTMLSelectElement[]} */ ([byId("rules"), byId("only-variant").lastElementChild]);
    for (const menu of [explored, searched]) {
      const options = this.variants.map((name) => new Option(name, name, false, name === menu.value));
      menu.replaceChildren(...(menu === searched ? [new Option("Any", "")] : []), ...options);
    }
    explored.hidden = byId("only-variant").hidden = this.variants.length < 2;
  }

  /**
   * It goes on after a failure, since a tunnel may come back.
   * @param {() => void} changed
   */
  async watch(changed) {
    const failure = element("p", "");
    for (;;) {
      await new Promise((resolve) => setTimeout(resolve, millisecondsPerLook));
      try {
        if (!document.hidden && (await this.look(byId("archive")))) changed();
        failure.remove();
      } catch (error) {
        failure.textContent = messageOf(error);
        if (!failure.isConnected) byId("archive").prepend(failure);
      }
    }
  }
}

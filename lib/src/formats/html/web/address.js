// The reader's place, kept in the address: `#3` is the third game, and `#3/40` its node 40. A search, and moves that
// the reader has made, follow a `?`.

/**
 * @typedef {object} Place
 * @property {number} [number] of the game; `explorerBoard` for the explorer's, and nothing for the list
 * @property {number} [node]
 * @property {URLSearchParams} fields
 */

export const explorerBoard = 0;

/**
 * A link in a letter often takes along the full stop or bracket that follows it.
 * @returns {Place}
 */
export function placeInAddress() {
  const [, board, game, node, query] = /^#(?:(explorer)|(\d+))?(?:\/(\d+))?[^?]*\??(.*)/.exec(location.hash) ?? [];
  return {
    number: board ? explorerBoard : game ? Number(game) : undefined,
    node: node ? Number(node) : undefined,
    fields: new URLSearchParams(query),
  };
}

/** @param {Place} place */
export function hashOf({ number, node, fields }) {
  const game = number === explorerBoard ? "explorer" : (number ?? "");
  return `#${game}${node === undefined ? "" : `/${node}`}${String(fields) ? `?${fields}` : ""}`;
}

/** Browsers refuse more than about 100 changes of address in half a minute, and a held key makes more. */
const changesInBurst = 50;
const millisecondsPerChange = 600;

export class Address {
  credit = changesInBurst;
  /** @type {Place | undefined} where the reader is, if the address has yet to say so */
  waiting;

  /** @param {() => void} follow called when the reader goes back or forward, or edits the address */
  constructor(follow) {
    window.addEventListener("hashchange", () => {
      this.waiting = undefined;
      follow();
    });
    setInterval(() => {
      this.credit = Math.min(this.credit + 1, changesInBurst);
      this.flush();
    }, millisecondsPerChange);
  }

  /**
   * A step that Back undoes.
   * @param {Place} place
   */
  push(place) {
    this.flush();
    this.write("pushState", place);
  }

  /** @param {Place} place */
  replace(place) {
    this.waiting = place;
    if (this.credit > 0) this.flush();
  }

  flush() {
    if (this.waiting) this.write("replaceState", this.waiting);
    this.waiting = undefined;
  }

  /**
   * @param {"pushState" | "replaceState"} how
   * @param {Place} place
   */
  write(how, place) {
    this.credit = Math.max(this.credit - 1, 0);
    try {
      history[how](null, "", hashOf(place));
    } catch {
      // A preview in a mail program may forbid it. The viewer works without.
    }
  }
}

// The reader's place, kept in the address: `#3` is the third game, and `#3/40` its node 40.

/** @typedef {{index: number, node?: number}} Place */

/**
 * @returns {Place | undefined} nothing if the address names no game
 */
export function placeInAddress() {
  const [, game, node] = /^#(\d+)(?:\/(\d+))?$/.exec(location.hash) ?? [];
  return game ? { index: Number(game) - 1, node: node ? Number(node) : undefined } : undefined;
}

/** @param {Place} [place] */
function hashOf(place) {
  if (!place) return "#";
  return place.node === undefined ? `#${place.index + 1}` : `#${place.index + 1}/${place.node}`;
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
   * @param {Place} [place] nothing for the list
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
   * @param {Place} [place]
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

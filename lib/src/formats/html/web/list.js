import { byId, counted, element, fillForm, messageOf, readForm } from "./dom.js";

/** @import { Entry, Listed, Source } from "./data.js" */

/** In pixels. Rows have one height, so that only those in view need to exist. */
const rowHeight = 54;
const spareRows = 8;
/** So many entries are asked for at once. */
const blockRows = 50;

/** @param {Entry} entry */
function faultBadge({ errors, warnings }) {
  if (errors) return element("small", "badge error", "invalid");
  return warnings ? element("small", "badge warning", counted(warnings, "warning")) : "";
}

/**
 * A mistake in an expression comes as three lines: the words, the expression, and `^` under the place.
 * @param {string} message
 */
function showMistake(message) {
  const [, words = message, line, before, marks] = /^(.*)\n {2}(.*)\n {2}( *)(\^+)$/.exec(message) ?? [];
  byId("mistake").replaceChildren(words);
  byId("mistake").hidden = message === "";
  if (line === undefined) return;
  // The marks count a terminal's columns, of which Chinese characters take two.
  const columns = [...line].flatMap((sign) => (/[\u1100-\u115f\u2e80-\ud7a3\uff00-\uff60]/.test(sign) ? [sign, ""] : [sign]));
  const [from, to] = [before.length, before.length + marks.length];
  const part = (/** @type {number[]} */ ...range) => columns.slice(...range).join("");
  byId("mistake").append(element("code", "", part(0, from), element("mark", "", part(from, to) || " "), part(to)));
}

/** The games that a search finds, a page at a time. A game's `place` counts from 0 among them. */
export class GameList {
  box = byId("list");
  pageField = /** @type {HTMLInputElement} */ (byId("page"));
  /** The search that is shown. */
  query = new URLSearchParams();
  /** Ends all that is asked for that search. */
  asking = new AbortController();
  /** @type {Promise<void> | undefined} until its first games have come */
  searching;
  /** Whether the source could answer it. */
  answered = false;
  count = 0;
  /** The number of the open game. */
  current = 0;
  /** The place that the keyboard is on. Its page is the one shown. */
  cursor = 0;
  /** The place of the page's first row. */
  top = 0;
  /** @type {Map<number, Promise<Listed>>} by their first place */
  blocks = new Map();
  /** @type {Map<number, HTMLElement>} the rows that exist, by their place */
  rows = new Map();

  /**
   * @param {Source} source
   * @param {(number: number) => void} open
   * @param {() => void} searched hears that the reader has changed the search
   * @param {number} pause in milliseconds, after which what was typed is searched for
   */
  constructor(source, open, searched, pause) {
    this.source = source;
    this.open = open;
    this.searched = searched;
    this.listenToForm(pause);
    const turnTo = (/** @type {number} */ place) => this.moveCursor(Math.min(place, this.firstOnPage(this.count - 1)));
    byId("page-back").addEventListener("click", () => turnTo(this.top - source.pageSize));
    byId("page-on").addEventListener("click", () => turnTo(this.top + source.pageSize));
    this.pageField.addEventListener("change", () => turnTo((Math.floor(Number(this.pageField.value)) - 1) * source.pageSize));
    this.box.addEventListener("keydown", (event) => this.pressInList(event));
    this.box.addEventListener("scroll", () => this.draw());
    new ResizeObserver(() => this.showCursor()).observe(this.box);
  }

  /** @param {number} pause */
  listenToForm(pause) {
    let timer = 0;
    byId("query").addEventListener("input", ({ target }) => {
      clearTimeout(timer);
      // Half an expression is a mistake, so those wait for Enter.
      if (target instanceof HTMLInputElement && target.closest("#more") && target.value) return;
      if (pause > 0) timer = setTimeout(() => this.submit(), pause);
      else this.submit();
    });
    byId("query").addEventListener("change", () => this.submit());
    byId("query").addEventListener("keydown", (event) => this.pressInSearch(event));
    byId("reverse").addEventListener("click", () => {
      byId("reverse").setAttribute("value", this.query.has("reversed") ? "" : "1");
      this.submit();
    });
    byId("cancel").addEventListener("click", () => this.cancel());
  }

  /** Searches if the form has changed, and says whether it has. */
  submit() {
    if (String(readForm("query")) === String(this.query)) return false;
    this.search();
    this.searched();
    return true;
  }

  /** @param {URLSearchParams} fields of an address */
  searchFor(fields) {
    fillForm("query", fields);
    if (!this.searching || String(readForm("query")) !== String(this.query)) this.search();
  }

  /** @param {boolean} [again] the same search in files that have changed, which keeps the reader's place */
  search(again = false) {
    this.asking.abort();
    this.asking = new AbortController();
    this.query = readForm("query");
    this.answered = false;
    this.blocks.clear();
    byId("reverse").setAttribute("aria-pressed", String(this.query.has("reversed")));
    this.searching = this.awaitFirstGames(this.asking.signal, again);
  }

  /**
   * @param {AbortSignal} signal
   * @param {boolean} again
   */
  async awaitFirstGames(signal, again) {
    this.box.setAttribute("aria-busy", "true");
    const slow = setTimeout(() => {
      byId("count").textContent = "Searching…";
      byId("cancel").hidden = false;
    }, 200);
    signal.addEventListener("abort", () => clearTimeout(slow));
    try {
      const { count, remarks = [] } = await this.block(0);
      if (signal.aborted) return;
      const all = counted(this.source.total, "game");
      const [cursor, scrolled] = [this.cursor, this.box.scrollTop];
      this.answered = true;
      this.showFound(count, count < this.source.total ? `${count.toLocaleString("en")} of ${all}` : all, remarks.join("\n"));
      if (again) {
        this.moveCursor(cursor);
        this.box.scrollTop = scrolled;
      }
    } catch (error) {
      if (!signal.aborted) this.showFound(0, "", messageOf(error));
    }
    clearTimeout(slow);
  }

  cancel() {
    if (byId("cancel").hidden) return;
    this.asking.abort();
    this.showFound(0, "Cancelled; Enter searches again", "");
  }

  /**
   * @param {number} count
   * @param {string} words
   * @param {string} mistake
   */
  showFound(count, words, mistake) {
    this.count = count;
    this.box.setAttribute("aria-busy", "false");
    byId("count").textContent = words;
    byId("cancel").hidden = true;
    byId("download").hidden = count === 0;
    byId("download").setAttribute("href", `api/download?${this.query}`);
    showMistake(mistake);
    this.showPage(0);
    this.moveCursor(0);
  }

  /** @param {number} first */
  block(first) {
    const block = this.blocks.get(first) ?? this.source.list(this.query, first, blockRows, this.asking.signal);
    this.blocks.set(first, block);
    return block;
  }

  /**
   * @param {number} place
   * @returns {Promise<Entry | undefined>}
   */
  async entryAt(place) {
    const { signal } = this.asking;
    if (place < 0 || place >= this.count) return undefined;
    try {
      return (await this.block(place - (place % blockRows))).entries[place % blockRows];
    } catch (error) {
      if (!signal.aborted) showMistake(messageOf(error));
      return undefined;
    }
  }

  /** @param {number} place */
  firstOnPage(place) {
    return place - (place % this.source.pageSize);
  }

  /** @param {number} top */
  showPage(top) {
    const { pageSize } = this.source;
    if (top !== this.top && top !== 0) this.blocks.clear();
    this.top = top;
    this.rows.clear();
    byId("rows").replaceChildren();
    byId("rows").style.height = `${Math.min(this.count - top, pageSize) * rowHeight}px`;
    byId("pager").hidden = this.count <= pageSize;
    byId("pages").textContent = Math.ceil(this.count / pageSize).toLocaleString("en");
    byId("page-back").toggleAttribute("disabled", top === 0);
    byId("page-on").toggleAttribute("disabled", top + pageSize >= this.count);
  }

  /** @param {number} place */
  makeRow(place) {
    const row = element("div", "row");
    row.style.cssText = `top: ${(place - this.top) * rowHeight}px; height: ${rowHeight}px`;
    row.setAttribute("role", "option");
    row.setAttribute("aria-posinset", String(place + 1));
    row.setAttribute("aria-setsize", String(this.count));
    this.entryAt(place).then((entry) => {
      if (!entry) return;
      row.append(
        element("small", "index", String(entry.number)),
        element("span", "players", entry.title),
        element("span", "score", entry.result.replaceAll("1/2", "½")),
        element("span", "about", element("small", "", entry.event), faultBadge(entry)),
      );
      row.id = `row-${entry.number}`;
      row.title = `${entry.title}\n${entry.event}`;
      row.addEventListener("click", () => this.open(entry.number));
      this.markRow(row, place);
    });
    return row;
  }

  /**
   * @param {HTMLElement} row
   * @param {number} place
   */
  markRow(row, place) {
    row.setAttribute("aria-selected", String(row.id === `row-${this.current}`));
    row.classList.toggle("cursor", place === this.cursor);
    if (place === this.cursor) this.box.setAttribute("aria-activedescendant", row.id);
  }

  draw() {
    const { scrollTop, clientHeight } = this.box;
    const first = this.top + Math.max(Math.floor(scrollTop / rowHeight) - spareRows, 0);
    const below = Math.min(Math.ceil((scrollTop + clientHeight) / rowHeight) + spareRows, this.source.pageSize);
    const end = Math.min(this.top + below, this.count);
    for (const [place, row] of this.rows) {
      if (place >= first && place < end) continue;
      row.remove();
      this.rows.delete(place);
    }
    for (let place = end - 1; place >= first; place--) {
      const row = this.rows.get(place) ?? this.makeRow(place);
      if (!row.isConnected) byId("rows").insertBefore(row, this.rows.get(place + 1) ?? null);
      this.rows.set(place, row);
      this.markRow(row, place);
    }
  }

  /** @param {number} place */
  moveCursor(place) {
    this.cursor = Math.max(Math.min(place, this.count - 1), 0);
    if (this.firstOnPage(this.cursor) !== this.top) this.showPage(this.firstOnPage(this.cursor));
    this.pageField.value = String(this.top / this.source.pageSize + 1);
    this.showCursor();
  }

  showCursor() {
    const top = (this.cursor - this.top) * rowHeight;
    this.box.scrollTop = Math.min(Math.max(this.box.scrollTop, top + rowHeight - this.box.clientHeight), top);
    this.draw();
  }

  /** @param {KeyboardEvent} event */
  pressInSearch(event) {
    if (event.key === "Escape" && !byId("cancel").hidden) {
      this.cancel();
    } else if (!(event.target instanceof HTMLInputElement) || (event.key !== "ArrowDown" && event.key !== "Enter")) {
      return;
    } else if (event.key === "ArrowDown") {
      this.box.focus();
    } else if (!this.submit()) {
      if (this.answered) this.pressInList(event);
      else this.search();
    }
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {KeyboardEvent} event */
  pressInList(event) {
    const step = { ArrowUp: -1, ArrowDown: 1, Home: -Infinity, End: Infinity }[event.key];
    if (step) {
      this.moveCursor(this.cursor + step);
    } else if (event.key === "Enter") {
      this.entryAt(this.cursor).then((entry) => entry && this.open(entry.number));
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  /** Where the open game stands among those found; nothing if there is no search to ask, or another has begun. */
  async rankOfCurrent() {
    const { current, asking } = this;
    await this.searching;
    if (!this.answered) return undefined;
    if (current === 0) return { before: 0, listed: false };
    const rank = await this.source.place(this.query, current, asking.signal).catch(() => undefined);
    return current === this.current && !asking.signal.aborted ? rank : undefined;
  }

  /** @param {number} number of the open game; 0 for none */
  async select(number) {
    this.current = number;
    this.draw();
    const rank = await this.rankOfCurrent();
    if (rank?.listed) this.moveCursor(rank.before);
  }

  /**
   * The number of the next or previous game that the search shows, if there is one.
   * @param {1 | -1} step
   */
  async neighbour(step) {
    const rank = await this.rankOfCurrent();
    return rank && (await this.entryAt(rank.before + (step < 0 ? -1 : Number(rank.listed))))?.number;
  }
}

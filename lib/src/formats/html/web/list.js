import { byId, element } from "./dom.js";
import { matcher, sortedIndices } from "./search.js";

/** @import { Entry } from "./data.js" */

/** In pixels. Rows have one height, so that only those in view need to exist. */
const rowHeight = 54;
const spareRows = 8;

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {Entry} entry */
function faultBadge({ errors, warnings }) {
  if (errors) return element("small", "badge error", "invalid");
  return warnings ? element("small", "badge warning", counted(warnings, "warning")) : "";
}

export class GameList {
  box = byId("list");
  search = /** @type {HTMLInputElement} */ (byId("search"));
  sortMenu = /** @type {HTMLSelectElement} */ (byId("sort"));
  reversed = false;
  /** @type {number[]} the indices of all games, sorted */
  order = [];
  /** @type {number[]} those that the search shows */
  shown = [];
  /** The index of the open game. */
  current = -1;
  /** The row that the keyboard is on. */
  cursor = 0;
  /** @type {Map<number, HTMLElement>} the rows that exist, by their place */
  rows = new Map();

  /**
   * @param {Entry[]} entries
   * @param {(index: number) => void} open
   */
  constructor(entries, open) {
    this.entries = entries;
    this.open = open;
    this.search.addEventListener("input", () => this.filter());
    this.search.addEventListener("keydown", (event) => this.pressInSearch(event));
    this.sortMenu.addEventListener("change", () => this.sort());
    byId("reverse").addEventListener("click", () => {
      this.reversed = !this.reversed;
      byId("reverse").setAttribute("aria-pressed", String(this.reversed));
      this.sort();
    });
    this.box.addEventListener("keydown", (event) => this.pressInList(event));
    this.box.addEventListener("scroll", () => this.draw());
    new ResizeObserver(() => this.draw()).observe(this.box);
    this.sort();
  }

  sort() {
    this.order = sortedIndices(this.entries, this.sortMenu.value, this.reversed);
    this.filter();
  }

  filter() {
    const matches = matcher(this.search.value);
    this.shown = this.order.filter((index) => matches(this.entries[index]));
    const all = counted(this.entries.length, "game");
    byId("count").textContent = this.search.value ? `${this.shown.length.toLocaleString("en")} of ${all}` : all;
    this.rows.clear();
    byId("rows").replaceChildren();
    byId("rows").style.height = `${this.shown.length * rowHeight}px`;
    this.moveCursor(0);
  }

  /** @param {number} place */
  makeRow(place) {
    const index = this.shown[place];
    const entry = this.entries[index];
    const row = element(
      "div",
      "row",
      element("small", "index", String(index + 1)),
      element("span", "players", entry.title),
      element("span", "score", entry.result.replaceAll("1/2", "½")),
      element("span", "about", element("small", "", entry.event), faultBadge(entry)),
    );
    row.id = `row-${index + 1}`;
    row.title = `${entry.title}\n${entry.event}`;
    row.style.cssText = `top: ${place * rowHeight}px; height: ${rowHeight}px`;
    row.setAttribute("role", "option");
    row.setAttribute("aria-posinset", String(place + 1));
    row.setAttribute("aria-setsize", String(this.shown.length));
    row.addEventListener("click", () => this.open(index));
    return row;
  }

  draw() {
    const { scrollTop, clientHeight } = this.box;
    const first = Math.max(Math.floor(scrollTop / rowHeight) - spareRows, 0);
    const end = Math.min(Math.ceil((scrollTop + clientHeight) / rowHeight) + spareRows, this.shown.length);
    for (const [place, row] of this.rows) {
      if (place >= first && place < end) continue;
      row.remove();
      this.rows.delete(place);
    }
    for (let place = end - 1; place >= first; place--) {
      const row = this.rows.get(place) ?? this.makeRow(place);
      if (!row.isConnected) byId("rows").insertBefore(row, this.rows.get(place + 1) ?? null);
      this.rows.set(place, row);
      row.setAttribute("aria-selected", String(this.shown[place] === this.current));
      row.classList.toggle("cursor", place === this.cursor);
    }
    this.box.setAttribute("aria-activedescendant", this.rows.get(this.cursor)?.id ?? "");
  }

  /** @param {number} place */
  moveCursor(place) {
    this.cursor = Math.max(Math.min(place, this.shown.length - 1), 0);
    const top = this.cursor * rowHeight;
    this.box.scrollTop = Math.min(Math.max(this.box.scrollTop, top + rowHeight - this.box.clientHeight), top);
    this.draw();
  }

  /** @param {KeyboardEvent} event */
  pressInSearch(event) {
    if (event.key !== "ArrowDown" && event.key !== "Enter") return;
    this.box.focus();
    if (event.key === "Enter") this.pressInList(event);
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {KeyboardEvent} event */
  pressInList(event) {
    const step = { ArrowUp: -1, ArrowDown: 1, Home: -Infinity, End: Infinity }[event.key];
    if (step) {
      this.moveCursor(this.cursor + step);
    } else if (event.key === "Enter" && this.shown.length > 0) {
      this.open(this.shown[this.cursor]);
    } else {
      return;
    }
    event.preventDefault();
    event.stopPropagation();
  }

  /** @param {number} index of the open game; -1 for none */
  select(index) {
    this.current = index;
    const place = this.shown.indexOf(index);
    this.moveCursor(place < 0 ? this.cursor : place);
  }

  /**
   * The next or previous game that the search shows, if there is one.
   * @param {1 | -1} step
   */
  neighbour(step) {
    const shown = new Set(this.shown);
    const around = this.order.filter((index) => index === this.current || shown.has(index));
    return /** @type {number | undefined} */ (around[around.indexOf(this.current) + step]);
  }
}

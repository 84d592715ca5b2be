import { byId, element, markCurrent } from "./dom.js";

/** @import { Entry } from "./data.js" */

/**
 * Without case or accents, so that "reti" finds Réti.
 * @param {string} text
 */
function searchable(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** @param {Entry} entry */
function entryButton({ title, event, result, invalid }) {
  return element(
    "button",
    "",
    element("span", "", title),
    element("span", "", result),
    element("small", "", event),
    element("small", "invalid", invalid ? "invalid" : ""),
  );
}

export class GameList {
  /**
   * @param {Entry[]} entries
   * @param {(index: number) => void} open
   */
  constructor(entries, open) {
    this.entries = entries;
    this.buttons = entries.map(entryButton);
    const list = byId("list");
    this.buttons.forEach((button, index) => {
      button.addEventListener("click", () => open(index));
      list.append(button);
    });
    const search = /** @type {HTMLInputElement} */ (byId("search"));
    search.addEventListener("input", () => this.filter(search.value));
    this.filter("");
  }

  /** @param {string} query every word of it must occur */
  filter(query) {
    const words = searchable(query).split(/\s+/).filter(Boolean);
    let shown = 0;
    this.entries.forEach(({ title, event, result, invalid }, index) => {
      const text = words.length > 0 ? searchable(`${title} ${event} ${result} ${invalid ? "invalid" : ""}`) : "";
      const matches = words.every((word) => text.includes(word));
      this.buttons[index].hidden = !matches;
      shown += Number(matches);
    });
    const all = `${this.entries.length.toLocaleString("en")} games`;
    byId("count").textContent = words.length > 0 ? `${shown.toLocaleString("en")} of ${all}` : all;
  }

  /** @param {number} index */
  select(index) {
    markCurrent(byId("list"), this.buttons[index]);
  }

  /**
   * The next or previous game that the search shows, or the same one if there is none.
   * @param {number} index
   * @param {1 | -1} step
   */
  neighbour(index, step) {
    let next = index + step;
    while (this.buttons[next]?.hidden) next += step;
    return this.buttons[next] ? next : index;
  }
}

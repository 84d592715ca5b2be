// The games that a page holds itself, and the search through them.
import { linkNodes, readData, wholeEntry } from "./data.js";
import { counted } from "./dom.js";

/** @import { Entry, Source } from "./data.js" */

/** @type {Record<string, string>} Letters that Unicode does not take apart into a plain letter and an accent. */
const plainLetters = { ø: "o", ł: "l", đ: "d", ð: "d", ħ: "h", ı: "i", ß: "ss", æ: "ae", œ: "oe", þ: "th", "½": "1/2" };

/**
 * Without case or accents, so that "reti" finds Réti and "lukasz" Łukasz.
 * @param {string} text
 */
function searchable(text) {
  return text
    .toLowerCase()
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[^ -~]/g, (letter) => plainLetters[letter] ?? letter);
}

/** @type {WeakMap<Entry, string>} */
const searchTexts = new WeakMap();

/** @param {Entry} entry */
function searchText(entry) {
  let text = searchTexts.get(entry);
  if (text === undefined) {
    const faults = `${entry.errors ? "invalid errors" : ""} ${entry.warnings ? "warnings" : ""}`;
    text = searchable(`${entry.title} ${entry.event} ${entry.result} ${entry.keywords} ${faults}`);
    searchTexts.set(entry, text);
  }
  return text;
}

/**
 * Every word of the query must occur. "round 3" asks for that round: 3, 03 or 3.1, but not 13.
 * @param {string} query
 * @returns {(entry: Entry) => boolean}
 */
function matcher(query) {
  const roundPhrase = /\bround\s*(\d+(?:\.\d+)*)/;
  const plain = searchable(query);
  const round = roundPhrase.exec(plain)?.[1].split(".").map(Number) ?? [];
  const words = plain.replace(roundPhrase, "").split(/[\s,]+/).filter(Boolean);
  return (entry) =>
    round.every((number, i) => parseInt(entry.round.split(".")[i]) === number) &&
    words.every((word) => searchText(entry).includes(word));
}

/** @type {Record<string, (entry: Entry) => string | number>} by the value of an option of the sort menu */
const sortKeys = {
  first: ({ title }) => title,
  second: ({ second }) => second,
  event: ({ event }) => event,
  date: ({ date }) => date,
  round: ({ round }) => round,
  result: ({ result }) => result,
  rating: ({ rating }) => -rating,
  length: ({ plies }) => -plies,
  findings: ({ errors, warnings }) => -(errors * 1000 + warnings),
};

/**
 * The games' indices in order. Games without a value come last, in either direction.
 * @param {Entry[]} entries
 * @param {string} by
 * @param {boolean} reversed
 */
function sortedIndices(entries, by, reversed) {
  const keys = entries.map(sortKeys[by] ?? ((_, index) => index + 1));
  const collator = new Intl.Collator("en", { numeric: true });
  /** @type {(a: string | number, b: string | number) => number} */
  const compare = (a, b) => (typeof a === "string" ? collator.compare(a, String(b)) : a - Number(b));
  const direction = reversed ? -1 : 1;
  return [...keys.keys()].sort((a, b) => Number(!keys[a]) - Number(!keys[b]) || direction * compare(keys[a], keys[b]));
}

/** @implements {Source} */
export class PageGames {
  pageSize = 100000;
  elements = document.querySelectorAll("script.game");
  entries = Array.from(document.querySelectorAll("script.entry"), (script, index) =>
    wholeEntry({ ...JSON.parse(script.textContent ?? ""), number: index + 1 }),
  );
  total = this.entries.length;
  /** The last order and search, which the list asks for again as it scrolls. */
  sorted = { by: "", entries: this.entries };
  found = { by: "", entries: this.entries };

  /** @param {URLSearchParams} query */
  find(query) {
    const by = `${query.get("sort") ?? ""}${query.has("reversed") ? " reversed" : ""}`;
    if (by !== this.sorted.by) {
      const order = sortedIndices(this.entries, query.get("sort") ?? "", query.has("reversed"));
      this.sorted = { by, entries: order.map((index) => this.entries[index]) };
    }
    if (String(query) !== this.found.by) {
      this.found = { by: String(query), entries: this.sorted.entries.filter(matcher(query.get("words") ?? "")) };
    }
    return this.found.entries;
  }

  /** @type {Source["list"]} */
  async list(query, skip, count) {
    const found = this.find(query);
    return { count: found.length, entries: found.slice(skip, skip + count) };
  }

  /** @type {Source["place"]} */
  async place(query, number) {
    const found = new Set(this.find(query));
    const own = this.entries[number - 1];
    const around = this.sorted.entries.filter((entry) => entry === own || found.has(entry));
    return { before: Math.max(around.indexOf(own), 0), listed: found.has(own) };
  }

  /**
   * Each game is parsed only when it is opened, which keeps a large page quick.
   * @type {Source["game"]}
   */
  async game(_query, number) {
    const entry = this.entries[number - 1];
    if (!entry) throw new Error(`There is no game ${number}. This page has ${counted(this.total, "game")}.`);
    const game = linkNodes(JSON.parse(this.elements[number - 1].textContent ?? ""));
    return { entry, game, artwork: game.artwork && readData(game.artwork) };
  }
}

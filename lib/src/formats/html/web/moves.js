import { moverOf } from "./data.js";
import { byId, element } from "./dom.js";
import { glyphElements, moveCaption, moveNumber, verdictOf } from "./glyphs.js";

/** @import { Finding, Game } from "./data.js" */

/** @param {Finding} finding */
function findingBox({ severity, message, suggestions, node }) {
  const hint = suggestions ? `. Perhaps ${suggestions.join(" or ")}?` : "";
  const box = element("p", `finding ${severity}`, message, hint);
  if (node !== undefined) box.dataset.node = String(node);
  return box;
}

/** @param {string[]} [comments] */
function commentSpans(comments = []) {
  return comments.flatMap((comment) => [element("span", "comment", comment), " "]);
}

/** The main line in two columns. Comments, findings and variations are set in below their move. */
class MoveWriter {
  /** @type {HTMLElement[]} by node */
  buttons = [];

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
  }

  /** @param {HTMLElement} box */
  writeMainLine(box) {
    const { game } = this;
    /** @type {HTMLElement | undefined} a row whose right column is still free */
    let row;
    const setIn = (/** @type {(Node | string)[]} */ notes) => {
      if (notes.length === 0) return;
      row?.append(element("span", "gap", "…"));
      row = undefined;
      box.append(element("div", "aside", ...notes));
    };
    setIn([...game.findings.filter(({ node }) => node === undefined).map(findingBox), ...this.notesAfter(0, [])]);
    for (let node = 1; node <= game.last; node++) {
      const left = moverOf(game, node) === game.first;
      if (left || !row) {
        const passed = node > 1 && moverOf(game, node - 1) === moverOf(game, node);
        row?.append(element("span", "gap", "pass"));
        row = element("div", "turn", element("span", "number", String(parseInt(moveNumber(game, node)))));
        if (!left) row.append(element("span", "gap", passed ? "pass" : "…"));
        box.append(row);
      }
      const button = this.button(node, "");
      const { evaluation } = game.nodes[node];
      if (evaluation) button.append(element("small", "evaluation", evaluation));
      row.append(button);
      if (!left) row = undefined;
      setIn(this.notesAfter(node, game.children[node - 1].slice(1)));
    }
  }

  /** @param {number} first */
  variation(first) {
    const { game } = this;
    const box = element("div", "variation", ...commentSpans(game.nodes[first].before));
    /** @type {number[]} */
    let others = [];
    let interrupted = true;
    for (let node = first; node !== undefined; [node, ...others] = game.children[node]) {
      const number = moveNumber(game, node);
      const notes = this.notesAfter(node, others);
      box.append(this.button(node, interrupted || !number.endsWith("...") ? number : ""), " ", ...notes);
      interrupted = notes.length > 0;
    }
    return box;
  }

  /**
   * @param {number} node
   * @param {string} number
   */
  button(node, number) {
    const move = this.game.nodes[node];
    const label = element("span", "", move.move ?? "", ...glyphElements(move));
    if (number) label.prepend(element("span", "number", `${number} `));
    const button = element("button", `move ${verdictOf(move)?.className ?? ""}`, label);
    button.dataset.node = String(node);
    button.tabIndex = -1;
    button.setAttribute("aria-label", moveCaption(this.game, node));
    return (this.buttons[node] = button);
  }

  /**
   * An error stands where the next move would, and so after the variations.
   * @param {number} node
   * @param {number[]} others the moves that could have been played in its place
   * @returns {(Node | string)[]}
   */
  notesAfter(node, others) {
    const { findings, nodes } = this.game;
    const own = findings.filter((finding) => finding.node === node && finding.instead === undefined);
    const refused = findings.filter(({ instead }) => instead === node);
    return [
      ...commentSpans(nodes[node].comments),
      ...own.filter(({ severity }) => severity !== "error").map(findingBox),
      ...others.map((other) => this.variation(other)),
      ...refused.map((finding) => element("div", "variation", findingBox(finding))),
      ...own.filter(({ severity }) => severity === "error").map(findingBox),
    ];
  }
}

/**
 * @param {string} title
 * @param {HTMLElement} content
 */
function foldable(title, content) {
  return element("details", "", element("summary", "", title), content);
}

/** @param {Game} game */
function showDetails(game) {
  const details = byId("details");
  details.replaceChildren();
  if (game.findings.some(({ severity }) => severity === "error")) {
    const text = foldable("The game as it was written", element("pre", "", game.text));
    text.toggleAttribute("open");
    details.append(text);
  }
  const tags = game.tags.flatMap(([name, value]) => [element("dt", "", name), element("dd", "", value)]);
  if (tags.length > 0) details.append(foldable("Tags", element("dl", "", ...tags)));
}

export class MoveList {
  /** @type {HTMLElement[]} by node */
  buttons = [];
  /** @type {Element | undefined} what is kept in view */
  sought;

  /** @param {(node: number) => void} goTo */
  constructor(goTo) {
    new ResizeObserver(() => this.scrollToSought()).observe(byId("scroll"));
    byId("moves").addEventListener("click", ({ target }) => {
      const chosen = target instanceof Element ? target.closest("[data-node]") : null;
      if (chosen) goTo(Number(chosen.getAttribute("data-node")));
    });
  }

  /** @param {Game} game */
  show(game) {
    const writer = new MoveWriter(game);
    byId("moves").replaceChildren();
    writer.writeMainLine(byId("moves"));
    if (game.result !== "*") byId("moves").append(element("p", "result", game.result.replaceAll("1/2", "½")));
    this.buttons = writer.buttons;
    showDetails(game);
  }

  /**
   * Marks the move, and scrolls to it or to an element that matters more.
   * @param {number} node
   * @param {Element | null} [sought]
   */
  mark(node, sought) {
    const focused = byId("moves").contains(document.activeElement);
    byId("moves").querySelector("[aria-current]")?.removeAttribute("aria-current");
    this.buttons[node]?.setAttribute("aria-current", "true");
    if (focused) (this.buttons[node] ?? byId("scroll")).focus({ preventScroll: true });
    this.sought = sought ?? this.buttons[node];
    this.scrollToSought();
  }

  scrollToSought() {
    const scroll = byId("scroll");
    const below = (this.sought ?? byId("moves")).getBoundingClientRect().top - scroll.getBoundingClientRect().top;
    scroll.scrollTop += below - scroll.clientHeight * 0.3;
  }
}

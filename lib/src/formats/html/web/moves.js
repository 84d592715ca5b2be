import { moverOf, parentOf } from "./data.js";
import { buttonFor, byId, counted, element } from "./dom.js";
import { glyphElements, moveCaption, moveNumber, verdictOf } from "./glyphs.js";

/** @import { Finding, Game } from "./data.js" */

/** @param {string[]} [comments] */
function commentSpans(comments = []) {
  return comments.flatMap((comment) => {
    const paragraphs = comment.split("\n");
    const parts = paragraphs.length > 1 ? paragraphs.map((words) => element("p", "", words)) : paragraphs;
    return [element("span", "comment", ...parts), " "];
  });
}

/** The main line in two columns. Comments, findings and variations are set in below their move. */
class MoveWriter {
  /** @type {HTMLElement[]} by node */
  buttons = [];
  /** @type {Map<Finding, HTMLElement>} */
  boxes = new Map();

  /** @param {Game} game */
  constructor(game) {
    this.game = game;
  }

  /** @param {Finding} finding */
  findingBox = (finding) => {
    const { severity, message, suggestions, node } = finding;
    const box = element("p", `finding ${severity}`, message, suggestions ? `. Perhaps ${suggestions.join(" or ")}?` : "");
    if (node !== undefined) box.dataset.node = String(node);
    this.boxes.set(finding, box);
    return box;
  };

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
    setIn([...game.findings.filter(({ node }) => node === undefined).map(this.findingBox), ...this.notesAfter(0, [])]);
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
    if (game.result !== "*") box.append(element("p", "result", game.result.replaceAll("1/2", "½")));
    const further = game.children[game.last].map((own) => this.variation(own));
    if (further.length > 0) box.append(element("div", "aside", ...further));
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
      if (node !== first && moverOf(game, parentOf(game, node)) === moverOf(game, node)) {
        box.append(element("span", "comment", "pass"), " ");
        interrupted = true;
      }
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
      ...own.filter(({ severity }) => severity !== "error").map(this.findingBox),
      ...others.map((other) => this.variation(other)),
      ...refused.map((finding) => element("div", "variation", this.findingBox(finding))),
      ...own.filter(({ severity }) => severity === "error").map(this.findingBox),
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

  /** @param {(node: number, sought?: Element) => void} goTo */
  constructor(goTo) {
    this.goTo = goTo;
    new ResizeObserver(() => this.scrollToSought()).observe(byId("scroll"));
    byId("moves").addEventListener("click", ({ target }) => {
      const chosen = target instanceof Element ? target.closest("[data-node]") : null;
      if (chosen) goTo(Number(chosen.getAttribute("data-node")));
    });
  }

  /**
   * @param {Game} game
   * @param {number} number
   */
  show(game, number) {
    const writer = new MoveWriter(game);
    byId("moves").replaceChildren();
    writer.writeMainLine(byId("moves"));
    this.buttons = writer.buttons;
    this.listFindings(game, number, writer.boxes);
    showDetails(game);
  }

  /**
   * A single error needs no list, since the game opens at it.
   * @param {Game} game
   * @param {number} number
   * @param {Map<Finding, HTMLElement>} boxes
   */
  listFindings(game, number, boxes) {
    const errors = game.findings.filter(({ severity }) => severity === "error").length;
    const warnings = game.findings.length - errors;
    const items = game.findings.map((finding) => {
      const { node, severity, message } = finding;
      const where = node === undefined ? "Tags" : moveCaption(game, node);
      const link = element("a", severity, element("b", "", node && severity === "error" ? `After ${where}` : where), " ", message);
      link.title = message;
      link.setAttribute("href", `#${number}/${node ?? 0}`);
      link.addEventListener("click", (event) => {
        event.preventDefault();
        this.goTo(node ?? 0, boxes.get(finding));
      });
      return element("li", "", link);
    });
    const counts = [errors ? counted(errors, "error") : "", warnings ? counted(warnings, "warning") : ""];
    byId("findings").replaceChildren(element("summary", "", counts.filter(Boolean).join(", ")), element("ol", "", ...items));
    byId("findings").hidden = errors <= 1 && warnings === 0;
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

  /**
   * For a comment that is longer than its room.
   * @param {1 | -1} direction
   */
  scroll(direction) {
    byId("scroll").scrollTop += direction * byId("scroll").clientHeight * 0.5;
  }

  scrollToSought() {
    const scroll = byId("scroll");
    const below = (this.sought ?? byId("moves")).getBoundingClientRect().top - scroll.getBoundingClientRect().top;
    scroll.scrollTop += below - scroll.clientHeight * 0.3;
  }
}

/**
 * Buttons above the controls, which a finger can hit. A new list takes the place of the last.
 * @param {{label: string, act: () => void}[]} choices
 */
export function offerMoves(choices) {
  byId("fork").replaceChildren(...choices.map(({ label, act }) => buttonFor("move", act, label)));
}

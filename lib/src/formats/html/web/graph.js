import { lineTo, parentOf } from "./data.js";
import { byId, element, shape } from "./dom.js";
import { moveCaption, moveNumber, verdictOf } from "./glyphs.js";

/** @import { Game } from "./data.js" */

const mostGraphLabels = 6;
/** In pixels: how far from a dot a finger or a mouse still means that dot. */
const fingerReach = 24;
const mouseReach = 7;

/** @param {number} share from 0 to 1 */
const percent = (share) => `${share * 100}%`;

/**
 * How far down the graph a lead lies, from 0 to 1, with room for a dot at the edge.
 * @param {number} lead
 */
const depthOf = (lead) => 0.5 - lead * 0.45;

/** White's lead: along the main line as a graph, and in the present position as a bar beside the board. */
export class Graph {
  box = byId("graph");
  /** @type {Game | undefined} */
  game;
  /** The node of the main line at which the cursor stands. */
  node = 0;

  /** @type {number | undefined} where a press began, until it becomes a drag */
  pressedAt;

  /** @param {(node: number) => void} goTo */
  constructor(goTo) {
    const { box } = this;
    box.addEventListener("pointerdown", (event) => {
      this.pressedAt = event.clientX;
      goTo(this.dotNear(event) ?? this.nodeUnder(event));
    });
    box.addEventListener("pointermove", (event) => {
      if (event.buttons !== 1) return this.showTip(this.dotNear(event) ?? this.nodeUnder(event));
      if (Math.abs(event.clientX - (this.pressedAt ?? Infinity)) < mouseReach) return;
      this.pressedAt = undefined;
      if (this.nodeUnder(event) !== this.node) goTo(this.nodeUnder(event));
    });
    box.addEventListener("focus", () => this.showTip(this.node));
    for (const type of ["pointerleave", "blur"]) box.addEventListener(type, () => (byId("tip").hidden = true));
  }

  /**
   * The node of the nearest dot within reach.
   * @param {PointerEvent} event
   */
  dotNear({ clientX, clientY, pointerType }) {
    let reach = pointerType === "mouse" ? mouseReach : fingerReach;
    let node;
    for (const dot of byId("dots").children) {
      const { x, y, width, height } = dot.getBoundingClientRect();
      const distance = Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
      if (distance <= reach) [reach, node] = [distance, Number(dot.getAttribute("data-dot"))];
    }
    return node;
  }

  /** @param {PointerEvent} event */
  nodeUnder({ clientX }) {
    const { left, width } = this.box.getBoundingClientRect();
    return Math.round(Math.min(Math.max((clientX - left) / width, 0), 1) * (this.game?.last ?? 0));
  }

  /** @param {Game} game */
  show(game) {
    this.game = game;
    const line = game.nodes.slice(0, game.last + 1);
    const evaluated = line.filter(({ lead }) => lead !== undefined);
    byId("viewer").classList.toggle("evaluated", evaluated.length >= 2);
    byId("tip").hidden = true;
    if (evaluated.length < 2) return;

    // A game from a set-up need not start level.
    let height = evaluated[0].lead ?? 0;
    const depths = line.map(({ lead }) => depthOf((height = lead ?? height)));
    const points = depths.map((depth, node) => `${node},${depth}`).join(" ");
    const area = shape("svg", { viewBox: `0 0 ${game.last} 1`, preserveAspectRatio: "none" });
    area.append(shape("polygon", { class: "lead", points: `0,1 ${points} ${game.last},1` }));
    const dots = line.flatMap((move, node) => {
      const verdict = verdictOf(move)?.className;
      const place = { cx: percent(node / game.last), cy: percent(depths[node]) };
      return verdict ? [shape("circle", { class: verdict, r: 4, "data-dot": node, ...place })] : [];
    });
    byId("plot").replaceChildren(
      area,
      shape("line", { x2: "100%", y1: "50%", y2: "50%" }),
      shape("line", { class: "cursor", y2: "100%" }),
    );
    byId("dots").replaceChildren(...dots);
    byId("axis").replaceChildren(...this.labels(game));
    this.box.setAttribute("aria-valuemax", String(game.last));
  }

  /**
   * The game's own move numbers, at a round interval.
   * @param {Game} game
   */
  labels(game) {
    const fits = (/** @type {number} */ step) => game.last / 2 / step <= mostGraphLabels;
    const interval = [1, 2, 5, 10, 20, 50, 100, 1000].find(fits) ?? 10000;
    const labels = [];
    for (let node = 1, before = 0; node < game.last; node++) {
      const number = parseInt(moveNumber(game, node));
      if (number !== before && number % interval === 0) {
        const label = element("span", "", String(number));
        label.style.left = percent(node / game.last);
        labels.push(label);
      }
      before = number;
    }
    return labels;
  }

  /** @param {number} node */
  showTip(node) {
    if (!this.game) return;
    const tip = byId("tip");
    const move = this.game.nodes[node];
    const caption = element("b", verdictOf(move)?.className ?? "", moveCaption(this.game, node));
    tip.replaceChildren(caption, ` ${move.evaluation ?? ""}`);
    // It slides over its own width, and so never leaves the graph.
    tip.style.left = percent(node / this.game.last);
    tip.style.translate = percent(-node / this.game.last);
    tip.hidden = false;
  }

  /**
   * Within a variation, the cursor rests where it left the main line.
   * @param {number} node
   * @param {boolean} flipped
   */
  mark(node, flipped) {
    const { game, box } = this;
    if (!game) return;
    const { lead = 0, evaluation = "" } = lineTo(game, node).findLast((move) => move.lead !== undefined) ?? {};
    const bar = byId("bar");
    bar.style.setProperty("--share", percent((lead + 1) / 2));
    bar.classList.toggle("flipped", flipped);
    bar.title = evaluation;

    while (node > game.last) node = parentOf(game, node);
    this.node = node;
    if (document.activeElement === box) this.showTip(node);
    for (const end of ["x1", "x2"]) box.querySelector(".cursor")?.setAttribute(end, percent(node / (game.last || 1)));
    box.setAttribute("aria-valuenow", String(node));
    box.setAttribute("aria-valuetext", `${moveCaption(game, node)} ${game.nodes[node].evaluation ?? ""}`);
  }
}

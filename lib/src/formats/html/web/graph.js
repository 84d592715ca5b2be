import { parentOf } from "./data.js";
import { byId, shape } from "./dom.js";

/** @import { Game } from "./data.js" */

/**
 * White's lead along the main line, if the game has evaluations. One unit across is one move.
 * @param {Game} game
 * @param {(node: number) => void} goTo
 */
export function showGraph(game, goTo) {
  const graph = byId("graph");
  const line = game.nodes.slice(0, game.last + 1);
  graph.toggleAttribute("hidden", line.filter(({ lead }) => lead !== undefined).length < 2);

  let height = 0;
  const points = line.map(({ lead }, node) => {
    height = lead ?? height;
    return `${node},${-height}`;
  });
  graph.setAttribute("viewBox", `0 -1 ${game.last} 2`);
  graph.replaceChildren(
    shape("polygon", { class: "lead", points: `0,1 ${points.join(" ")} ${game.last},1` }),
    shape("line", { x2: game.last }),
    shape("line", { class: "cursor", y1: -1, y2: 1 }),
  );
  graph.onclick = ({ clientX }) => {
    const { left, width } = graph.getBoundingClientRect();
    goTo(Math.round(Math.min(Math.max((clientX - left) / width, 0), 1) * game.last));
  };
}

/**
 * Within a variation, the cursor rests where it left the main line.
 * @param {Game} game
 * @param {number} node
 */
export function moveGraphCursor(game, node) {
  while (node > game.last) node = parentOf(game, node);
  byId("graph").querySelector(".cursor")?.setAttribute("transform", `translate(${node})`);
}

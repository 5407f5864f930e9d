// The gold thread of a hint. It runs under the columns and up the gaps, so it hides no index.

import { byId, svg } from "./dom.js";
import { landing } from "./layout.js";
import { COLUMNS, placeOf } from "./position.js";

/** @import {Layout, Point} from "./layout.js" */
/** @import {Position} from "./position.js" */

let drawn = "";

/**
 * @param {Layout} layout
 * @param {Position} position
 * @param {{card: string, to: string} | null} hint
 */
export function drawThread(layout, position, hint) {
  const points = hint ? route(layout, position, hint) : [];
  const d = hint ? rounded(points, 1.2 * layout.w) : "";
  if (d === drawn) return;
  drawn = d;
  byId("thread").replaceChildren();
  if (!hint) return;
  const [start, before, tip] = [points[0], ...points.slice(-2)];
  const heading = (Math.atan2(tip.y - before.y, tip.x - before.x) * 180) / Math.PI;
  const transform = `translate(${tip.x} ${tip.y}) rotate(${heading}) scale(${layout.w / 70})`;
  byId("thread").append(
    ...["edge", "cord", "shine"].map((name) => svg("path", { class: name, d, pathLength: 1 })),
    svg("circle", { class: "bead", cx: start.x, cy: start.y, r: layout.w * 0.11 }),
    svg("path", { class: "arrow", d: "M16 0-12-14v28z", transform }),
  );
}

/**
 * @param {Layout} layout
 * @param {Position} position
 * @param {{card: string, to: string}} hint
 * @returns {Point[]}
 */
function route(layout, position, { card, to }) {
  const { w, h, gap, places } = layout;
  const from = placeOf(position, card);
  const [start, end] = [from, to].map((place) => {
    const { x, y } = landing(layout, position, card, place);
    return { x: x + w / 2, y: y + h * (COLUMNS.includes(place) ? 0.76 : 0.82) };
  });
  if (!layout.isWide && !COLUMNS.includes(from) && !COLUMNS.includes(to)) {
    return [start, { x: (start.x + end.x) / 2, y: start.y + h * 0.45 }, end];
  }

  const gaps = [...COLUMNS].flatMap((p) => [places[p].x - gap / 2, places[p].x + w + gap / 2]);
  /** @type {(place: string, point: Point, other: Point) => Point[]} */
  const wayDown = (place, point, other) => {
    if (COLUMNS.includes(place)) return [point];
    if (layout.isWide) {
      const x = point.x + Math.sign(other.x - point.x) * w * 0.66;
      return [
        { ...point, y: point.y - h * 0.15 },
        { x, y: point.y + h * 0.1 },
      ];
    }
    const near = point.x + (Math.sign(other.x - point.x) * w) / 4;
    const inner = gaps.filter((x) => Math.abs(x - other.x) > w * 0.4);
    const [x] = inner.sort((a, b) => Math.abs(a - near) - Math.abs(b - near));
    return [point, { x, y: point.y + h * 0.4 }];
  };
  const [down, up] = [wayDown(from, start, end), wayDown(to, end, start).reverse()];
  const [leaves, arrives] = [down[down.length - 1], up[0]];
  const feet = [...COLUMNS]
    .map((place) => landing(layout, position, card, place))
    .filter(({ x }) => (x + w / 2 - leaves.x) * (x + w / 2 - arrives.x) <= 1)
    .map(({ y }) => y + h);
  const foot = places[1].y + places[1].h + w * 0.1;
  const y = Math.min(Math.max(leaves.y, arrives.y, ...feet) + w * 0.45, foot);
  return [...down, { x: leaves.x, y }, { x: arrives.x, y }, ...up];
}

/**
 * An SVG path through the points, with its corners rounded.
 * @param {Point[]} points
 * @param {number} radius
 */
function rounded(points, radius) {
  /** @type {(a: Point, b: Point) => string} */
  const towards = (a, b) => {
    const share = Math.min(radius / Math.hypot(b.x - a.x, b.y - a.y), 0.5);
    return `${a.x + (b.x - a.x) * share} ${a.y + (b.y - a.y) * share}`;
  };
  const steps = points.map((point, index) => {
    const [before, here, after] = [points[index - 1], `${point.x} ${point.y}`, points[index + 1]];
    if (!before) return `M${here}`;
    return after ? `L${towards(point, before)}Q${here} ${towards(point, after)}` : `L${here}`;
  });
  return steps.join("");
}

// The screens' icons, the buttons that have nothing else, and a curve.

import { button, svg } from "../dom.js";

/** @type {Record<string, string>} */
const ICONS = {
  new: "M6 3h12v18H6zM12 9v6M9 12h6",
  daily: "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4M9 15l2 2 4-4",
  history: "M4 12a8 8 0 1 0 3-6.2L4 8M4 4v4h4M12 8v4l3 2",
  review: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 20 20",
  stats: "M4 4v16h16M8 15l4-5 3 3 5-6",
  rankings: "M9 20V5h6v15M9 10H3v10h18v-7h-6",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  rules: "M12 6c-2-2-5-2-8-2v14c3 0 6 0 8 2 2-2 5-2 8-2V4c-3 0-6 0-8 2v14",
  before: "m15 5-7 7 7 7",
  after: "m9 5 7 7-7 7",
  run: "M7 4v16l13-8z",
  pause: "M8 5v14M16 5v14",
  close: "m6 6 12 12M18 6 6 18",
};

/** @param {string} name */
export const icon = (name) =>
  svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));

/**
 * @template {HTMLElement} T
 * @param {T} element
 * @param {Record<string, string>} attributes
 */
export function withAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/**
 * @param {string} name
 * @param {string} label
 * @param {() => void} act
 */
export function iconButton(name, label, act) {
  const element = withAttributes(button({ label: "" }, act), {
    "aria-label": label,
    title: label,
    class: "icon",
  });
  element.append(icon(name));
  return element;
}

/**
 * A curve that fills its box.
 * @param {[x: number, y: number][]} points
 * @param {number} width
 */
export function area(points, width) {
  const top = Math.max(1, ...points.map(([, y]) => y));
  const corners = [[0, 0], ...points, [points.at(-1)?.[0] ?? 0, 0]];
  const outline = corners.map(([x, y]) => `${x},${top - Math.max(y, 0)}`).join(" ");
  const box = { viewBox: `0 0 ${width || 1} ${top}`, preserveAspectRatio: "none" };
  return svg(
    "svg",
    { ...box, class: "curve", "aria-hidden": "true" },
    svg("polygon", { points: outline }),
  );
}

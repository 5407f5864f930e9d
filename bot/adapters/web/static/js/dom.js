// Makes and finds elements. Words are only ever set as text.

/** @import {Button, Span} from "./protocol.js" */

const STYLE_TAGS = /** @type {const} */ ({ b: "strong", c: "code", "": "span" });
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export const mayAnimate = () => !stillness.matches;

/**
 * To a whole pixel of the screen. A card that lies between two is blurred.
 * @param {number} length
 */
export const snap = (length) => Math.round(length * devicePixelRatio) / devicePixelRatio;

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function html(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...Node} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, number>} lengths Custom properties, in pixels.
 */
export function setLengths(element, lengths) {
  for (const [name, length] of Object.entries(lengths)) {
    element.style.setProperty(`--${name}`, `${snap(length)}px`);
  }
}

/** @param {Span[]} spans */
export const plain = (spans) => spans.map(([text]) => text).join("");

/** @param {Span[]} spans */
export const styled = (spans) => spans.map(([text, style]) => html(STYLE_TAGS[style], "", text));

/**
 * Replaces the rows of buttons in `box`. If one had the focus, the one in its place gets it.
 * @param {HTMLElement} box
 * @param {Button[][]} rows
 * @param {(button: Button) => void} press
 */
export function setButtons(box, rows, press) {
  const buttons = () => [...box.querySelectorAll("button")];
  const focused = buttons().findIndex((button) => button.matches(":focus"));
  const make = (/** @type {Button} */ button) => {
    const element = html("button", button.primary ? "primary" : "", button.label);
    element.addEventListener("click", () => press(button));
    return element;
  };
  box.replaceChildren(...rows.map((row) => html("div", "row", ...row.map(make))));
  buttons()[focused]?.focus();
}

// Makes and finds elements. Words are only ever set as text.

import { noteChange } from "./guard.js";

/** @import {Span} from "./protocol.js" */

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
 * @param {{label: string, primary?: boolean}} button
 * @param {() => void} act
 */
export function button({ label, primary }, act) {
  const element = html("button", primary ? "primary" : "", label);
  element.setAttribute("type", "button");
  element.addEventListener("click", act);
  return element;
}

/**
 * If a control in `box` had the focus, its namesake gets it, or else the one in its place.
 * @param {HTMLElement} box
 * @param {Node[]} children
 */
export function refill(box, children) {
  /** @type {() => HTMLElement[]} */
  const controls = () => [...box.querySelectorAll("button")].filter((each) => !each.disabled);
  const name = (/** @type {Element} */ it) => it.getAttribute("aria-label") ?? it.textContent;
  const before = controls();
  const index = before.findIndex((control) => control.matches(":focus"));
  if (!before.length && !children.length) return;
  box.replaceChildren(...children);
  noteChange();
  if (index < 0) return;
  const after = controls();
  const isNamesake = (/** @type {Element=} */ it) => it && name(it) === name(before[index]);
  const heir = isNamesake(after[index]) ? after[index] : (after.find(isNamesake) ?? after[index]);
  heir?.focus({ preventScroll: true });
}

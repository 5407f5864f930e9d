// Puts a card's face together from the drawings in art/cards.svg.
// A face is one background image: as elements, its parts would be work for every frame of a drag.

import { byId, html } from "./dom.js";
import { rankOf, SUITS } from "./position.js";

const JACK = 11;
/** The style sheet's names for the colours of clubs, diamonds, hearts and spades. */
const TWO_INKS = ["black", "red", "red", "black"];
const FOUR_INKS = ["blue", "orange", "red", "black"];

const palette = getComputedStyle(document.documentElement);

/**
 * @param {string} name
 * @param {number} x
 * @param {number} y
 */
const part = (name, x = 0, y = 0, scale = 1) =>
  `<g transform="translate(${x} ${y}) scale(${scale})">${byId(name).outerHTML}</g>`;

/**
 * @param {string} parts
 * @param {string} ink
 */
function image(parts, ink) {
  const colour = palette.getPropertyValue(`--${ink}`);
  const frame = `xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 126" color="${colour}"`;
  return `url("data:image/svg+xml,${encodeURIComponent(`<svg ${frame}>${parts}</svg>`)}")`;
}

/** @param {string} card */
function drawing(card) {
  const [rank, pip] = [rankOf(card), `pip-${card[1]}`];
  const index = part(`rank-${rank}`) + part(pip, 70, 17, 0.27);
  if (rank === 1) return index + part("rosette", 45, 86, 0.95) + part(pip, 45, 86, 0.37);
  return index + (rank >= JACK ? part(`court-${rank}`, 0, 52) : part(pip, 45, 85, 0.6));
}

/**
 * @param {HTMLElement} element
 * @param {string} card
 * @param {boolean} fourColours
 */
export function paint(element, card, fourColours) {
  const ink = (fourColours ? FOUR_INKS : TWO_INKS)[SUITS.indexOf(card[1])];
  element.style.backgroundImage = image(drawing(card), ink);
  return element;
}

/** @param {string} [suit] For a home. */
export function slot(suit) {
  const element = html("div", "slot");
  if (suit) element.style.backgroundImage = image(part(`pip-${suit}`, 45, 63, 0.52), "sage");
  return element;
}

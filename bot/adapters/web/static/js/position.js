// Which cards lie where. It knows no rules.

/** @import {Piles} from "./protocol.js" */
/** @typedef {Record<string, string[]>} Position The cards of each place, the exposed one last. */

export const RANKS = "A23456789TJQK";
export const SUITS = "CDHS";
export const COLUMNS = "12345678";
export const CELLS = "abcd";
export const HOME = "h";
export const DECK = [...RANKS].flatMap((rank) => [...SUITS].map((suit) => rank + suit));

/** @param {string} card */
export const rankOf = (card) => RANKS.indexOf(card[0]) + 1;

/**
 * @param {Piles} piles
 * @returns {Position}
 */
export function positionOf({ columns, cells, homes }) {
  const cards = (/** @type {string} */ pile) => (pile ? pile.split(" ") : []);
  return Object.fromEntries([
    ...columns.map((pile, index) => [COLUMNS[index], cards(pile)]),
    ...cells.map((pile, index) => [CELLS[index], cards(pile)]),
    [HOME, DECK.filter((card) => rankOf(card) <= homes[SUITS.indexOf(card[1])])],
  ]);
}

/**
 * @param {Position} position
 * @param {string} card
 */
export const placeOf = (position, card) =>
  Object.keys(position).find((place) => position[place].includes(card)) ?? HOME;

/**
 * The card and those that lie on it; none for a card that is home.
 * @param {Position} position
 * @param {string} card
 */
export function carried(position, card) {
  const place = placeOf(position, card);
  return place === HOME ? [] : position[place].slice(position[place].indexOf(card));
}

/**
 * The same position if the cards are there already, or there is no room to draw them.
 * @param {Position} position
 * @param {string} card
 * @param {string} to
 * @returns {Position}
 */
export function moved(position, card, to) {
  const from = placeOf(position, card);
  const cards = carried(position, card);
  if (from === to || !cards.length || !position[to]) return position;
  const isFull = CELLS.includes(to) && position[to].length > 0;
  if (isFull || (cards.length > 1 && !COLUMNS.includes(to))) return position;
  const left = position[from].slice(0, -cards.length);
  return { ...position, [from]: left, [to]: [...position[to], ...cards] };
}

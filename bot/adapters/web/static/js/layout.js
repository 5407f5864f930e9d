// Where everything lies on a table of a given size, in CSS pixels.

import { CELLS, COLUMNS, HOME, rankOf, SUITS } from "./position.js";

/** @import {Position} from "./position.js" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {w: number, h: number}} Box */
/** @typedef {Point & {z: number}} Spot A card's top left corner, and its height in the pile. */

/**
 * @typedef {object} Layout
 * @property {number} w A card's width.
 * @property {number} h A card's height.
 * @property {number} gap Between columns.
 * @property {boolean} isWide Cells and homes are beside the columns, and not above them.
 * @property {Record<string, Box>} places A column's box reaches the foot of the table.
 * @property {Record<string, Point>} homes By suit.
 * @property {Record<string, Spot>} spots By card.
 */

// In card widths.
const HEIGHT = 1.4;
const GAP = 0.06;
const ROOMY_GAP = 0.16;
const LABEL = 0.36;
const ASIDE = 0.3;
/** How much of a covered card shows: at most, and at least, which is its index. */
const LOOSE_STEP = 0.58;
const TIGHT_STEP = 0.35;
/** In pixels: where there is room, a small card shows enough of itself for a finger. */
const FINGER = 46;

const WIDEST_CARD = 132;
/** Cards are sized for a column this long, and shrink only for a longer one. */
const USUAL_COLUMN = 13;
/** On a low table, cells and homes go aside if that makes a column this long larger. */
const LONG_COLUMN = 16;
const LOW_TABLE = 480;

/**
 * @param {Position} position
 * @param {number} width
 * @param {number} height
 * @param {Record<string, number>} room Each of these places leaves room for so many cards.
 * @returns {Layout}
 */
export function layOut(position, width, height, room) {
  const length = (/** @type {string} */ place) => room[place] ?? position[place].length;
  const longest = Math.max(USUAL_COLUMN, ...[...COLUMNS].map(length));
  const depth = (/** @type {number} */ cards) => LABEL + HEIGHT + (cards - 1) * TIGHT_STEP + GAP;
  const stacked = (/** @type {number} */ cards) =>
    Math.min(width / (8 + 9 * GAP), height / (LABEL + HEIGHT + depth(cards)), WIDEST_CARD);
  const aside = (/** @type {number} */ cards) =>
    Math.min(
      width / (10 + 11 * GAP + 2 * ASIDE),
      height / Math.max(depth(cards), LABEL + 4 * (HEIGHT + GAP)),
    );
  const isWide = height < Math.min(width, LOW_TABLE) && aside(LONG_COLUMN) > stacked(LONG_COLUMN);
  const w = Math.floor(2 * (isWide ? aside : stacked)(longest)) / 2;
  const h = w * HEIGHT;
  const gap = Math.min(
    isWide ? (width - w * (10 + 2 * ASIDE)) / 11 : (width - 8 * w) / 9,
    w * ROOMY_GAP,
  );
  const left = (width - 8 * w - 7 * gap) / 2;
  const right = width - left;
  const top = w * LABEL;

  // Above the columns, cells and homes close ranks to leave a space between the two groups.
  const pitch = isWide ? h + w * GAP : w + gap / 2;
  /** @type {(index: number) => Point} */
  const cell = (index) =>
    isWide
      ? { x: left - w * (1 + ASIDE), y: top + index * pitch }
      : { x: left + index * pitch, y: top };
  /** @type {(index: number) => Point} */
  const home = (index) =>
    isWide
      ? { x: right + w * ASIDE, y: top + index * pitch }
      : { x: right - w - (3 - index) * pitch, y: top };

  const homes = Object.fromEntries([...SUITS].map((suit, index) => [suit, home(index)]));
  /** @type {Record<string, Box>} */
  const places = {};
  /** @type {Record<string, Spot>} */
  const spots = {};
  const y = isWide ? top : 2 * top + h;
  const loose = Math.max(w * LOOSE_STEP, Math.min(FINGER, h * 0.85));
  for (const [place, pile] of Object.entries(position)) {
    if (place === HOME) {
      places[place] = { ...homes.C, w: homes.S.x + w - homes.C.x, h: homes.S.y + h - homes.C.y };
      for (const card of pile) spots[card] = { ...homes[card[1]], z: rankOf(card) };
      continue;
    }
    const box = CELLS.includes(place)
      ? { ...cell(CELLS.indexOf(place)), w, h }
      : { x: left + COLUMNS.indexOf(place) * (w + gap), y, w, h: height - y };
    const step = Math.min(loose, (box.h - h - w * GAP) / Math.max(length(place) - 1, 1));
    places[place] = box;
    pile.forEach((card, row) => {
      spots[card] = { x: box.x, y: box.y + row * step, z: row + 1 };
    });
  }
  return { w, h, gap, isWide, places, homes, spots };
}

/**
 * Where the card lies that `card` would land on, or the empty slot.
 * @param {Layout} layout
 * @param {Position} position
 * @param {string} card
 * @param {string} place
 * @returns {Point}
 */
export function landing(layout, position, card, place) {
  if (place === HOME) return layout.homes[card[1]];
  return layout.spots[position[place].at(-1) ?? ""] ?? layout.places[place];
}

// Which place a dragged card is meant for.

/** @import {Layout, Point} from "./layout.js" */

/** In shares of a card's area. */
const A_TOUCH = 0.08;
const UNDER_THE_FINGER = 0.3;

/**
 * The place that the card covers most. Any legal place that it touches beats an illegal one.
 * @param {Layout} layout
 * @param {Point} corner The card's top left.
 * @param {Point} finger
 * @param {string} from
 * @param {string} legal
 * @returns {string | undefined} Nothing if the card is best put back.
 */
export function aim({ places, w, h }, corner, finger, from, legal) {
  const touched = Object.entries(places)
    .map(([place, box]) => {
      const across = Math.min(corner.x + w, box.x + box.w) - Math.max(corner.x, box.x);
      const down = Math.min(corner.y + h, box.y + box.h) - Math.max(corner.y, box.y);
      const [x, y] = [finger.x - box.x, finger.y - box.y];
      const bonus = x >= 0 && x <= box.w && y >= 0 && y <= box.h ? UNDER_THE_FINGER : 0;
      return { place, share: (Math.max(across, 0) * Math.max(down, 0)) / (w * h) + bonus };
    })
    .filter(({ share }) => share > A_TOUCH)
    .sort((a, b) => b.share - a.share)
    .map(({ place }) => place);
  if (touched[0] === from) return undefined;
  return touched.find((place) => legal.includes(place)) ?? touched[0];
}

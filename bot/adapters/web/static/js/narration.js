// Says for a screen reader what a sighted player sees happen.

import { HOME, positionOf } from "./position.js";
import { cardNames, placeNames, word } from "./words.js";

/** @import {State} from "./protocol.js" */

/**
 * @param {State | undefined} before
 * @param {State} state
 * @param {string} caption
 */
export function narrate(before, state, caption) {
  const lines = [];
  if (before?.game !== state.game) lines.push(state.title);
  else if (before.version !== state.version) lines.push(...changes(before, state), state.progress);
  return [...lines, caption].filter(Boolean).join("\n");
}

/**
 * @param {State} before
 * @param {State} state
 */
function* changes(before, state) {
  const { last } = state;
  if (last) yield word("moved", { cards: cardNames(...last.cards), place: placeNames(last.to) });
  const known = [...positionOf(before)[HOME], ...(last?.to === HOME ? last.cards : [])];
  const home = positionOf(state)[HOME].filter((card) => !known.includes(card));
  if (home.length && state.status !== "won") yield word("went-home", { cards: cardNames(...home) });
}

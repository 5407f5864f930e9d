// A whole game by keys: a place's name picks its cards up, and another's puts them down.

import { byId } from "./dom.js";

/** @import {Game} from "./game.js" */
/** @import {Hand} from "./hand.js" */
/** @import {Table} from "./table.js" */

/** @type {Record<string, string | undefined>} */
const CONTROLS = {
  u: "undo",
  z: "undo",
  r: "redo",
  y: "redo",
  "?": "hint",
  m: "menu",
  s: "standings",
};
/** @type {Record<string, number | undefined>} */
const SIDEWAYS = { ArrowLeft: -1, ArrowRight: 1 };
/** @type {Record<string, number | undefined>} */
const MORE_CARDS = { ArrowUp: 1, ArrowDown: -1 };

export class Keyboard {
  #table;
  #game;
  #hand;
  /** @type {(() => void)[]} A key's meaning rests on the legal moves, so it waits for them. */
  #typedAhead = [];

  /**
   * @param {Table} table
   * @param {Game} game
   * @param {Hand} hand
   */
  constructor(table, game, hand) {
    this.#table = table;
    this.#game = game;
    this.#hand = hand;
    addEventListener("keydown", (event) => this.#keyDown(event));
    // A screen reader may click with no pointer.
    table.element.addEventListener("click", ({ detail, target }) => {
      const place = placeAround(target);
      if (detail === 0 && place) this.#inTurn(() => hand.choosePlace(place));
    });
  }

  /** Acts on the keys that were typed ahead, until one of them needs an answer. */
  resume() {
    while (this.#game.isSettled && this.#typedAhead.length) this.#typedAhead.shift()?.();
  }

  /** After a refusal, they would act on a position that the player didn't expect. */
  forget() {
    this.#typedAhead = [];
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    if (byId("game").inert || !byId("panel").hidden || event.altKey) return;
    const key = keyOf(event);
    const isAShortcut = event.ctrlKey || event.metaKey;
    if (isAShortcut && key !== "z" && key !== "y") return;
    const focused = placeAround(event.target);
    const place = key === "Enter" || key === " " ? focused : this.#game.position[key] && key;
    const control = key === "z" && event.shiftKey ? "redo" : CONTROLS[key];
    const [sideways, more] = [SIDEWAYS[key], MORE_CARDS[key]];

    if (place) {
      if (!event.repeat) this.#inTurn(() => this.#hand.choosePlace(place));
    } else if (control) this.#inTurn(() => byId(control).click());
    else if (more) this.#inTurn(() => this.#hand.resize(more));
    else if (key === "Escape") this.#inTurn(() => this.#hand.take());
    else if (sideways) this.#moveFocus(focused, sideways);
    else return;
    event.preventDefault();
  }

  /** @param {() => void} action */
  #inTurn(action) {
    if (!this.#game.isOnline) return;
    this.#typedAhead.push(action);
    this.resume();
  }

  /**
   * @param {string | undefined} from
   * @param {number} step
   */
  #moveFocus(from, step) {
    const { places } = this.#table;
    const shown = Object.values(places).filter((element) => !element.hidden);
    const next = shown.at(from ? (shown.indexOf(places[from]) + step) % shown.length : 0);
    for (const element of shown) element.tabIndex = element === next ? 0 : -1;
    next?.focus();
  }
}

/**
 * A key that types no Latin letter or digit counts as the one in its place on a US keyboard.
 * @param {KeyboardEvent} event
 */
function keyOf({ key, code, shiftKey }) {
  if (/^[a-z0-9?]$/i.test(key)) return key.toLowerCase();
  if (code === "Slash" && shiftKey) return "?";
  const isLetter = /^\p{L}$/u.test(key) && code.startsWith("Key");
  return isLetter || code.startsWith("Digit") ? code.slice(-1).toLowerCase() : key;
}

/** @param {EventTarget | null} target */
function placeAround(target) {
  const element = target instanceof Element ? target.closest("[data-place]") : null;
  return element?.getAttribute("data-place") ?? undefined;
}

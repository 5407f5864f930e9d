// Fingers and mice: tells a tap from a drag, and carries the dragged cards.

import { aim } from "./aim.js";
import { DOUBLE_TAP, SAME_SPOT } from "./guard.js";
import { carried, placeOf } from "./position.js";

/** @import {Hand} from "./hand.js" */
/** @import {Point} from "./layout.js" */
/** @import {Marks} from "./marks.js" */
/** @import {Table} from "./table.js" */

/**
 * @typedef {object} Touch
 * @property {number} id
 * @property {number} time
 * @property {DOMRect} frame The table's.
 * @property {Point} start
 * @property {string} [card]
 * @property {string} [place]
 * @property {{cards: string[], from: string, corner: Point, step: number}} [drag]
 */

/** Pixels that a tap may wander: ten each way. */
const SLOP = 15;
/** Milliseconds by which a browser may be late with an event. */
const LEEWAY = 40;

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

export class Pointer {
  #table;
  #marks;
  #hand;
  /** @type {Touch | undefined} */
  #touch;
  #lastTap = { x: 0, y: 0, time: -Infinity, place: "" };

  /**
   * @param {Table} table
   * @param {Marks} marks
   * @param {Hand} hand
   */
  constructor(table, marks, hand) {
    this.#table = table;
    this.#marks = marks;
    this.#hand = hand;
    const { element } = table;
    element.addEventListener("pointerdown", (event) => this.#down(event));
    addEventListener("pointermove", (event) => this.#move(event));
    addEventListener("pointerup", (event) => this.#up(event));
    addEventListener("pointercancel", ({ pointerId }) => {
      if (pointerId === this.#touch?.id) this.#putBack();
    });
    // Otherwise a quick drag counts as a fling, and the next tap on a button only stops that.
    element.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    element.addEventListener("contextmenu", (event) => event.preventDefault());
  }

  /** Ends a drag whose cards have been moved or covered by something else. */
  check() {
    if (!this.#touch?.drag) return;
    const { cards, from } = this.#touch.drag;
    const isIntact = `${this.#table.position[from]?.slice(-cards.length)}` === `${cards}`;
    if (!isIntact || this.#hand.card !== cards[0]) this.#putBack();
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (!event.isPrimary || event.button !== 0) return;
    this.#putBack();
    const target = /** @type {Element} */ (event.target);
    const named = (/** @type {string} */ name) =>
      target.closest(`[${name}]`)?.getAttribute(name) ?? undefined;
    const frame = this.#table.element.getBoundingClientRect();
    this.#touch = {
      id: event.pointerId,
      time: event.timeStamp,
      frame,
      start: within(frame, event),
      card: named("data-card"),
      place: named("data-place"),
    };
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const touch = this.#touch;
    if (touch?.id !== event.pointerId) return;
    const finger = within(touch.frame, event);
    if (!touch.drag && distance(finger, touch.start) > SLOP) this.#lift(touch);
    this.#marks.aimAt(this.#carry(touch, finger));
  }

  /** @param {PointerEvent} event */
  #up(event) {
    const touch = this.#touch;
    if (touch?.id !== event.pointerId) return;
    const finger = within(touch.frame, event);
    const to = this.#carry(touch, finger);
    const isATap = !touch.drag && distance(finger, touch.start) <= SLOP;
    this.#touch = undefined;
    if (to) this.#hand.drop(to);
    this.#putBack(touch);
    if (isATap) this.#tap(touch, event.timeStamp);
  }

  /** @param {Touch} touch */
  #lift(touch) {
    const { position, layout, cards: all } = this.#table;
    const cards = carried(position, touch.card ?? "");
    if (!layout || !cards.length) return;
    const step = cards.length > 1 ? layout.spots[cards[1]].y - layout.spots[cards[0]].y : 0;
    touch.drag = { cards, from: placeOf(position, cards[0]), corner: all[cards[0]].corner, step };
    this.#hand.take(cards[0]);
  }

  /**
   * @param {Touch} touch
   * @param {Point} finger
   * @returns {string | undefined} Where the cards would land.
   */
  #carry({ drag, start }, finger) {
    const { layout, cards } = this.#table;
    if (!drag || !layout) return undefined;
    const [x, y] = [drag.corner.x + finger.x - start.x, drag.corner.y + finger.y - start.y];
    drag.cards.forEach((code, row) => {
      cards[code].hold({ x, y: y + row * drag.step }, row);
    });
    return aim(layout, { x, y }, finger, drag.from, this.#hand.targets);
  }

  /** The cards glide to wherever they now belong. */
  #putBack(touch = this.#touch) {
    this.#touch = undefined;
    if (!touch?.drag) return;
    for (const code of touch.drag.cards) this.#table.cards[code].release();
    this.#marks.aimAt();
    if (this.#hand.card) this.#hand.take();
  }

  /**
   * @param {Touch} touch
   * @param {number} now
   */
  #tap({ card, place, start, time }, now) {
    // By where it lies, since a card that is flying off belongs to its new place already.
    const [under = ""] =
      Object.entries(this.#table.layout?.places ?? {}).find(
        ([, { x, y, w, h }]) =>
          start.x >= x && start.x <= x + w && start.y >= y && start.y <= y + h,
      ) ?? [];
    const last = this.#lastTap;
    const isThere = distance(start, last) < SAME_SPOT && [last.place, ""].includes(under);
    if (isThere && time - last.time <= DOUBLE_TAP + LEEWAY) {
      // If the first half only asked where to, the second says wherever is best.
      if (this.#hand.card) this.#hand.choosePlace(last.place);
      return;
    }
    if (card) this.#hand.tapCard(card);
    else if (place) this.#hand.tapPlace(place);
    else this.#hand.take();
    this.#lastTap = { ...start, time: now, place: under };
  }
}

/** @type {(frame: DOMRect, event: PointerEvent) => Point} */
const within = (frame, event) => ({ x: event.clientX - frame.x, y: event.clientY - frame.y });

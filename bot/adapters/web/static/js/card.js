// One card on the table, and its ways of getting about. Only its transform ever changes.

import { html, mayAnimate, snap } from "./dom.js";

/** @import {Point, Spot} from "./layout.js" */

const IN_FLIGHT = 100;
const IN_HAND = 200;
const EASING = "cubic-bezier(.2, .75, .3, 1)";

/** @param {Point} point */
export const translate = ({ x, y }) => `translate(${snap(x)}px, ${snap(y)}px)`;

export class Card {
  /** @type {Spot | undefined} Where it lies, or is on its way to. */
  spot;
  /** @type {Animation | undefined} */
  #flight;
  #wait = 0;
  #isHeld = false;

  /** @param {string} code */
  constructor(code) {
    this.element = html("div", "card");
    this.element.dataset.card = code;
    this.element.setAttribute("role", "img");
  }

  /** Its top left corner as it is drawn now, even in flight. */
  get corner() {
    const { e, f } = new DOMMatrix(getComputedStyle(this.element).transform);
    return { x: e, y: f };
  }

  /**
   * @param {Spot} spot
   * @param {{delay?: number, jump?: boolean}} how
   */
  goTo(spot, { delay = 0, jump = false } = {}) {
    const before = this.spot;
    this.spot = spot;
    if (this.#isHeld || (before?.x === spot.x && before.y === spot.y && before.z === spot.z))
      return;
    clearTimeout(this.#wait);
    if (jump || !mayAnimate()) this.#rest(spot);
    else if (delay) this.#wait = setTimeout(() => this.#glide(spot), delay);
    else this.#glide(spot, before?.x === spot.x && before.z === spot.z);
  }

  /**
   * @param {Point} corner
   * @param {number} row Its place among the cards that are held.
   */
  hold(corner, row) {
    if (!this.#isHeld) {
      this.#isHeld = true;
      clearTimeout(this.#wait);
      this.#flight?.cancel();
      this.element.classList.add("held");
      this.element.style.zIndex = `${IN_HAND + row}`;
    }
    this.element.style.transform = translate(corner);
  }

  release() {
    if (!this.#isHeld || !this.spot) return;
    this.#isHeld = false;
    this.element.classList.remove("held");
    if (mayAnimate()) this.#glide(this.spot);
    else this.#rest(this.spot);
  }

  shake() {
    if (!mayAnimate()) return;
    const sway = [0, -4, 4, -3, 2, 0].map((x) => ({ translate: `${x}px` }));
    this.element.animate(sway, 280);
  }

  /** @param {Spot} spot */
  #rest(spot) {
    this.#flight?.cancel();
    this.element.style.transform = translate(spot);
    this.element.style.zIndex = `${spot.z}`;
  }

  /**
   * @param {Spot} spot
   * @param {boolean} staysLow Its column is only closing up or spreading out.
   */
  #glide(spot, staysLow = false) {
    const from = this.corner;
    this.#rest(spot);
    const { style } = this.element;
    if (!staysLow) style.zIndex = `${IN_FLIGHT + spot.z}`;
    const duration = Math.min(
      130 + 9 * Math.sqrt(Math.hypot(spot.x - from.x, spot.y - from.y)),
      340,
    );
    const path = { transform: [translate(from), translate(spot)] };
    this.#flight = this.element.animate(path, { duration, easing: EASING });
    this.#flight.onfinish = () => {
      if (!this.#isHeld) style.zIndex = `${spot.z}`;
    };
  }
}

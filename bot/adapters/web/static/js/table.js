// Draws a position: each card is a lasting element inside the element of its place.

import { Card } from "./card.js";
import { byId, html, setLengths } from "./dom.js";
import { paint, slot } from "./faces.js";
import { layOut } from "./layout.js";
import { CELLS, COLUMNS, DECK, HOME, SUITS } from "./position.js";
import { cardNames, placeNames, word } from "./words.js";

/** @import {Layout} from "./layout.js" */
/** @import {Position} from "./position.js" */

// In milliseconds.
const DEAL_STEP = 7;
const BEFORE_AUTOPLAY = 170;
const AUTOPLAY_STEP = 110;
const LONGEST_AUTOPLAY = 2200;

export class Table {
  element = byId("table");
  cards = Object.fromEntries(DECK.map((code) => [code, new Card(code)]));
  /** @type {Record<string, HTMLElement>} */
  places = {};
  /** @type {Position} */
  position = {};
  /** @type {Layout | undefined} */
  layout;
  /** When the last card will have set off, by `performance.now`. */
  quietAt = 0;
  /** @type {Record<string, number>} In a review, columns keep the room that they will need. */
  room = {};
  #homes = [...SUITS].map(slot);
  /** @type {boolean | undefined} */
  #fourColours;
  #width = this.element.clientWidth;
  #height = this.element.clientHeight;

  /** @param {() => void} onResize */
  constructor(onResize) {
    for (const place of CELLS + HOME + COLUMNS) {
      const kind = place === HOME ? "home" : CELLS.includes(place) ? "cell" : "column";
      const slots = place === HOME ? this.#homes : [slot()];
      const element = html("div", `place ${kind}`, html("span", "label", place), ...slots);
      element.dataset.place = place;
      element.setAttribute("role", "button");
      element.tabIndex = place === COLUMNS[0] ? 0 : -1;
      element.hidden = true;
      this.places[place] = element;
      this.element.append(element);
    }
    new ResizeObserver(([{ contentRect }]) => {
      const jump = contentRect.width !== this.#width || document.body.dataset.status === "review";
      // A win's long caption may cover the empty columns.
      if (!jump && document.body.dataset.status === "won") return;
      [this.#width, this.#height] = [contentRect.width, contentRect.height];
      if (!this.layout) return;
      this.show(this.position, { jump });
      onResize();
    }).observe(this.element);
  }

  /**
   * @param {Position} position
   * @param {{isNewDeal?: boolean, played?: string[], jump?: boolean}} how
   *   Cards that are newly home, other than those `played` there, go one by one.
   */
  show(position, { isNewDeal = false, played = [], jump = false } = {}) {
    const [before, old] = [this.position, this.layout];
    const layout = layOut(position, this.#width, this.#height, this.room);
    [this.position, this.layout] = [position, layout];
    if (JSON.stringify(layout.places) !== JSON.stringify(old?.places)) this.#arrange(layout);

    const flying = position[HOME].filter((c) => !before[HOME]?.includes(c) && !played.includes(c));
    const step = Math.min(AUTOPLAY_STEP, LONGEST_AUTOPLAY / flying.length);
    const now = performance.now();
    const start = Math.max(this.quietAt - now, 0) + BEFORE_AUTOPLAY;
    if (flying.length && !isNewDeal && !jump)
      this.quietAt = now + start + (flying.length - 1) * step;

    for (const [place, pile] of Object.entries(position)) {
      if (`${pile}` !== `${before[place]}`) this.#fill(place, pile);
      for (const code of pile) {
        const [card, spot] = [this.cards[code], layout.spots[code]];
        const turn = flying.indexOf(code);
        let delay = turn < 0 ? 0 : start + turn * step;
        if (isNewDeal) delay = DEAL_STEP * (8 * (spot.z - 1) + COLUMNS.indexOf(place) + 1);
        if (!old)
          card.goTo({ x: (this.#width - layout.w) / 2, y: this.#height, z: 0 }, { jump: true });
        card.goTo(spot, { delay, jump: jump || (isNewDeal && place === HOME) });
      }
    }
  }

  /**
   * Puts the cards where they would lie, and leaves their elements in the places that they are in.
   * @param {Position} position
   */
  sketch(position) {
    const { spots } = layOut(position, this.#width, this.#height, this.room);
    for (const code of DECK) this.cards[code].goTo(spots[code], { jump: true });
  }

  /** @param {boolean} fourColours */
  paint(fourColours) {
    if (fourColours === this.#fourColours) return;
    this.#fourColours = fourColours;
    for (const code of DECK) paint(this.cards[code].element, code, fourColours);
  }

  /** Names everything for screen readers, in the language that is loaded. */
  label() {
    this.element.setAttribute("aria-label", word("table"));
    for (const code of DECK) this.cards[code].element.setAttribute("aria-label", cardNames(code));
    for (const [place, pile] of Object.entries(this.position)) this.#labelPlace(place, pile);
  }

  /** @param {Layout} layout */
  #arrange({ w, h, isWide, places, homes }) {
    setLengths(this.element, { w, h });
    this.element.classList.toggle("wide", isWide);
    for (const [place, element] of Object.entries(this.places)) {
      const box = places[place];
      element.hidden = !box;
      if (box) setLengths(element, { x: box.x, y: box.y, width: box.w, height: box.h });
    }
    this.#homes.forEach((element, index) => {
      const { x, y } = homes[SUITS[index]];
      setLengths(element, { left: x - homes.C.x, top: y - homes.C.y });
    });
    const clear = isWide ? { below: 0, aside: places[1].x } : { below: homes.C.y + h, aside: 0 };
    setLengths(byId("celebration"), clear);
  }

  /**
   * @param {string} place
   * @param {string[]} pile
   */
  #fill(place, pile) {
    const parent = this.places[place];
    /** @type {HTMLElement | null} */
    let next = null;
    for (const code of [...pile].reverse()) {
      const { element } = this.cards[code];
      if (element.parentNode !== parent) parent.insertBefore(element, next);
      else if (next && element.compareDocumentPosition(next) & Node.DOCUMENT_POSITION_PRECEDING) {
        parent.insertBefore(element, next);
      }
      next = element;
    }
    this.#labelPlace(place, pile);
  }

  /**
   * @param {string} place
   * @param {string[]} pile
   */
  #labelPlace(place, pile) {
    const tops = () => [...SUITS].flatMap((suit) => pile.filter((c) => c[1] === suit).slice(-1));
    const cards = cardNames(...(place === HOME ? tops() : pile)) || word("empty");
    this.places[place].setAttribute(
      "aria-label",
      word("pile", { place: placeNames(place), cards }),
    );
  }
}

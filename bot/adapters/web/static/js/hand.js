// What the player has picked up, and what a tap or a drop then means.

import { ASK } from "./game.js";
import { speak } from "./notices.js";
import { carried, HOME, placeOf } from "./position.js";
import { cardNames, placeNames, word } from "./words.js";

/** @import {Game} from "./game.js" */

export class Hand {
  /** @type {string | undefined} The highest card that is selected or dragged. */
  card;
  onChange = () => {};
  /** @type {(card: string, to: string | undefined, mayBePlayed: boolean) => void} */
  onMove = () => {};

  #game;
  /** If so, the destination decides how many of the place's cards go. */
  #isWholePlace = false;
  /** Where the card lay when it was picked up. */
  #from = HOME;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
  }

  /** The places to light. */
  get targets() {
    return this.#candidates()
      .map((card) => this.#game.targets(card))
      .join("");
  }

  /** @param {string} [card] */
  take(card, isWholePlace = false) {
    [this.card, this.#isWholePlace] = [card, isWholePlace];
    this.#from = this.#source();
    this.onChange();
  }

  /** @param {string} to */
  drop(to) {
    const cards = this.#candidates();
    const card = cards.find((each) => this.#game.targets(each).includes(to)) ?? cards.at(-1);
    if (card) this.#move(card, to);
  }

  /** @param {string} card */
  tapCard(card) {
    const { position, state, isSettled } = this.#game;
    const place = placeOf(position, card);
    if (this.card === card) this.take();
    else if (place === HOME || (this.card && place !== this.#source())) this.tapPlace(place);
    else if (state) {
      const legal = isSettled ? state.legal[card] : undefined;
      const tapsNeverMove = Object.values(state.legal).every((moves) => !moves?.[1]);
      if (legal ? !legal[1] : !isSettled && tapsNeverMove) this.#select(card);
      else this.#move(card, isSettled ? legal?.[1] : ASK);
    }
  }

  /** @param {string} card It was tapped ahead of an answer, and has a choice of places. */
  askWhere(card) {
    if (!this.card && this.#game.targets(card)) this.#select(card);
  }

  /** @param {string} place */
  tapPlace(place) {
    const pile = this.#game.position[place];
    if (this.card && place !== this.#source()) this.drop(place);
    else if (this.card) this.take();
    else if (place !== HOME && pile.length) {
      this.#select(pile.find((card) => this.#game.targets(card)) ?? pile[pile.length - 1], true);
    }
  }

  /**
   * As `tapPlace`, but the same place twice sends its cards wherever is best.
   * @param {string} place
   */
  choosePlace(place) {
    if (!this.card || place !== this.#source()) this.tapPlace(place);
    else this.#move(this.card, this.#game.state?.legal[this.card]?.[1] || undefined);
  }

  /** @param {number} more How many more cards to hold, or fewer. */
  resize(more) {
    if (!this.card) return;
    const pile = this.#game.position[this.#source()];
    const card = pile[pile.indexOf(this.card) - more];
    this.#select(card && this.#game.targets(card) ? card : this.card);
  }

  /** Lets go of a card that autoplay or a partner has moved. */
  check() {
    if (this.card && this.#source() !== this.#from) this.card = undefined;
  }

  #source() {
    return placeOf(this.#game.position, this.card ?? "");
  }

  #candidates() {
    if (!this.card) return [];
    return this.#isWholePlace ? carried(this.#game.position, this.card) : [this.card];
  }

  /** @param {string} card */
  #select(card, isWholePlace = false) {
    this.take(card, isWholePlace);
    const cards = cardNames(...carried(this.#game.position, card));
    const places = placeNames(...new Set(this.targets));
    speak(places ? word("selected", { cards, places }) : cards);
  }

  /**
   * @param {string} card
   * @param {string} [to]
   */
  #move(card, to) {
    this.take();
    this.onMove(card, to, this.#game.move(card, to));
  }
}

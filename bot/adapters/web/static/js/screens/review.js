// The review: a slider that moves the table's own cards through a game.

import { celebrate } from "../celebration.js";
import { button, byId, html, refill, styled } from "../dom.js";
import { COLUMNS, HOME, moved, positionOf, rankOf, SUITS } from "../position.js";
import { cardNames, placeNames, word } from "../words.js";
import { area, icon, iconButton, withAttributes } from "./controls.js";

/** @import {Position} from "../position.js" */
/** @import {Button, Piles, Screen, Span} from "../protocol.js" */
/** @import {Parts} from "../sheet.js" */
/** @typedef {[card: string, to: string, homes: number[]]} Step */

/**
 * @typedef {object} Mark A costly move. Only one of the review's lessons has the optional parts.
 * @property {number} move Its number, from 1.
 * @property {Span[]} text
 * @property {string} [label]
 * @property {boolean} [isLosing]
 * @property {{card: string, to: string}} [better]
 * @property {string} [aim]
 * @property {string} [id] Tries it again.
 */

/**
 * @typedef {object} Block
 * @property {Piles} start
 * @property {Step[]} steps
 * @property {Span[]} text
 * @property {Mark[]} [marks]
 * @property {[played: number, lost: number][]} [curve]
 * @property {string} [playOn] With a number of moves after it, this is a button's id.
 * @property {Button} [costs] Asks for the marks.
 * @property {boolean} [goesOn] They are to be asked for at once.
 */

const [MOVE_MS, REST_MS] = [700, 120];

/** @type {Review | undefined} */
let open;

/**
 * @param {Screen} screen If it is of the game that is open, it adds to that.
 * @param {Parts} parts
 */
export function openReview(screen, parts) {
  const block = /** @type {Block} */ (/** @type {unknown} */ (screen.blocks[0]));
  open ??= new Review(screen.title, block, parts);
  open.judge(block);
  return open;
}

class Review {
  #parts;
  #block;
  #positions;
  #slider = document.createElement("input");
  #ticks = html("div", "ticks");
  #words = withAttributes(html("p", "words"), { tabindex: "0" });
  #choices = html("div", "row");
  #runner = iconButton("run", word("run"), () => this.#run(!this.#timer));
  #onward = button({ label: "", primary: true }, () => this.#playOn());
  /** The slider is unseen, since its own thumb can't move without a new layout. */
  #thumb = html("div", "thumb");
  #at;
  #timer = 0;
  #frame = 0;
  #rest = 0;
  /** @type {DOMRect | undefined} The track, while the slider is held. */
  #held;
  #isTouched = false;

  /**
   * @param {string} title
   * @param {Block} block
   * @param {Parts} parts
   */
  constructor(title, block, parts) {
    this.#parts = parts;
    this.#block = block;
    this.#positions = positions(block);
    const longest = (/** @type {string} */ place) =>
      Math.max(...this.#positions.map((each) => each[place].length));
    parts.table.room = Object.fromEntries([...COLUMNS].map((place) => [place, longest(place)]));
    const { length } = block.steps;
    const range = { type: "range", min: "0", max: `${length}`, "aria-label": word("slider") };
    withAttributes(this.#slider, range);
    this.#at = block.goesOn ? length : 0;
    this.#slider.addEventListener("input", () => {
      if (!this.#isTouched) this.#slide(this.#slider.valueAsNumber);
    });
    this.#slider.addEventListener("pointerdown", (event) => {
      this.#held = this.#ticks.getBoundingClientRect();
      this.#isTouched = event.pointerType === "touch";
      this.#follow(event);
    });
    this.#slider.addEventListener("pointermove", (event) => this.#follow(event));
    for (const kind of ["pointerup", "pointercancel"]) {
      this.#slider.addEventListener(kind, () => {
        [this.#held, this.#isTouched] = [undefined, false];
        this.#slide(this.#at);
      });
    }
    byId("panel").append(
      html("div", "top", this.#words, iconButton("close", word("close"), parts.close)),
      html("div", "track", this.#slider, this.#ticks, this.#thumb),
      this.#choices,
      html(
        "div",
        "row",
        iconButton("before", word("step-back"), () => this.#goTo(this.#at - 1)),
        this.#runner,
        iconButton("after", word("step-on"), () => this.#goTo(this.#at + 1)),
        block.playOn && length ? this.#onward : "",
      ),
    );
    document.body.dataset.status = "review";
    byId("title").textContent = title;
    byId("group").textContent = "";
    celebrate({ status: "playing", fourColours: false }, 0);
    this.#slider.focus();
  }

  /** @param {Block} block */
  judge(block) {
    const { marks = [], curve = [], costs, goesOn, steps } = block;
    this.#block = block;
    this.#ticks.replaceChildren(area(curve, steps.length));
    const lessons = marks.filter(({ id }) => id);
    const chips = lessons.map(({ move, label = "", isLosing, text }) => {
      const tick = html("i", isLosing ? "losing" : "");
      tick.style.left = `${(100 * (move - 1)) / steps.length}%`;
      this.#ticks.append(tick);
      const chip = button({ label }, () => this.#goTo(move - 1));
      const said = `${label}. ${text.map(([words]) => words).join("")}`;
      return withAttributes(chip, { class: `chip ${tick.className}`, "aria-label": said });
    });
    const ask = () => costs && this.#parts.game.press(costs);
    refill(this.#choices, costs && !goesOn && !chips.length ? [button(costs, ask)] : chips);
    if (goesOn) ask();
    this.#draw(true);
  }

  /** The id that asks for the marks, until they have come. */
  get awaited() {
    return this.#block.costs?.id;
  }

  /** They were refused, so it is left to the player to ask again. */
  offerCosts() {
    this.judge({ ...this.#block, goesOn: false, text: [] });
  }

  end() {
    this.#run(false);
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#rest);
    this.#parts.table.room = {};
    open = undefined;
  }

  get #mark() {
    return this.#block.marks?.find(({ move }) => move === this.#at + 1);
  }

  /**
   * An iPhone's own slider moves only by its thumb.
   * @param {PointerEvent} event
   */
  #follow({ clientX }) {
    if (!this.#isTouched || !this.#held) return;
    const { x, width } = this.#held;
    const share = Math.min(Math.max((clientX - x) / width, 0), 1);
    const moves = Math.round(share * this.#block.steps.length);
    if (moves !== this.#at) this.#slide(moves);
  }

  /** @param {number} moves The cards follow, at one drawing a frame. */
  #slide(moves) {
    this.#at = moves;
    this.#run(false);
    this.#frame ||= requestAnimationFrame(() => (this.#held ? this.#sketch() : this.#draw(true)));
  }

  /** Only the cards move while the slider does. The rest would take a slow phone a second frame. */
  #sketch() {
    this.#moveThumb();
    this.#parts.table.sketch(this.#positions[this.#at]);
    clearTimeout(this.#rest);
    this.#rest = setTimeout(() => this.#draw(true), REST_MS);
  }

  /** @param {number} moves */
  #goTo(moves, keepsRunning = false) {
    this.#at = Math.min(Math.max(moves, 0), this.#block.steps.length);
    this.#run(keepsRunning && this.#at < this.#block.steps.length);
    this.#draw(false);
  }

  /** @param {boolean} isWanted */
  #run(isWanted) {
    if (isWanted === Boolean(this.#timer)) return;
    clearInterval(this.#timer);
    const next = () => this.#goTo((this.#at + 1) % this.#positions.length, true);
    this.#timer = isWanted ? setInterval(next, MOVE_MS) : 0;
    this.#runner.replaceChildren(icon(isWanted ? "pause" : "run"));
    if (isWanted) next();
  }

  #moveThumb() {
    this.#frame = 0;
    this.#thumb.style.transform = `translateX(${(100 * this.#at) / (this.#block.steps.length || 1)}%)`;
  }

  #playOn() {
    this.#parts.game.press({ id: this.#mark?.id ?? `${this.#block.playOn}${this.#at}` });
  }

  /** @param {boolean} jump */
  #draw(jump) {
    const [{ table, marks }, { steps, text }, at] = [this.#parts, this.#block, this.#at];
    const [card, to] = steps[at - 1] ?? [];
    this.#moveThumb();
    this.#slider.valueAsNumber = at;
    table.show(this.#positions[at], { jump, played: card ? [card] : [] });
    const { better = null, aim, id } = this.#mark ?? {};
    marks.show({ targets: "", hint: better, aim, waiting: [] });
    this.#onward.textContent = id ? word("retry") : word("play-on");
    const progress = word("move-of", { move: String(at), moves: String(steps.length) });
    byId("progress").textContent = progress;
    const last = card ? word("moved", { cards: cardNames(card), place: placeNames(to) }) : "";
    this.#slider.setAttribute("aria-valuetext", `${progress}. ${last}`);
    const isAtAnEnd = at === 0 || at === steps.length;
    /** @type {Span[]} */
    const words = this.#mark?.text ?? (isAtAnEnd && text.length ? text : [[last, ""]]);
    this.#words.replaceChildren(html("span", "", ...styled(words)));
  }
}

/**
 * @param {Block} block
 * @returns {Position[]} At the start, and after each move.
 */
function positions({ start, steps }) {
  const all = [positionOf(start)];
  for (const [card, to, homes] of steps) {
    const isOut = (/** @type {string} */ code) => rankOf(code) > homes[SUITS.indexOf(code[1])];
    const piles = Object.entries(moved(all[all.length - 1], card, to));
    const left = Object.fromEntries(piles.map(([place, pile]) => [place, pile.filter(isOut)]));
    all.push({ ...left, [HOME]: positionOf({ columns: [], cells: [], homes })[HOME] });
  }
  return all;
}

// The words and buttons around the table.

import { button, byId, refill, styled } from "./dom.js";
import { passOn } from "./sharing.js";
import { word } from "./words.js";

/** @import {Game} from "./game.js" */
/** @import {Host} from "./host.js" */
/** @import {Button, Control, Span, State} from "./protocol.js" */

/** @type {Control[]} */
const CONTROLS = ["menu", "standings", "hint", "undo", "redo"];

export class Rails {
  #game;
  #host;
  #wait = 0;

  /**
   * @param {Game} game
   * @param {Host} host
   * @param {(control: Control) => void} onPress
   */
  constructor(game, host, onPress) {
    this.#game = game;
    this.#host = host;
    for (const control of CONTROLS) {
      byId(control).addEventListener("click", () => {
        const id = game.state?.controls[control];
        onPress(control);
        if (id) game.press({ id }, control === "undo" || control === "redo");
      });
    }
  }

  label() {
    const labels = {
      menu: word("menu"),
      standings: word("standings"),
      hint: word("hint"),
      undo: word("undo"),
      redo: word("redo"),
    };
    for (const name of CONTROLS) byId(name).lastElementChild?.replaceChildren(labels[name]);
  }

  /** @param {State} state */
  showState({ title, progress, capacity, stuck = "", status, controls, group }) {
    byId("group").textContent = group ?? "";
    byId("title").textContent = title;
    byId("progress").textContent = progress;
    byId("capacity").textContent = status === "stuck" ? stuck : capacity;
    document.body.dataset.status = status;
    for (const name of CONTROLS) {
      // A disabled button would take the focus with it.
      if (!controls[name] && byId(name).matches(":focus")) byId("menu").focus();
      byId(name).toggleAttribute("disabled", !controls[name]);
    }
    byId("standings").hidden = !controls.standings;
  }

  /**
   * @param {Span[]} text
   * @param {Button[][]} buttons
   * @param {number} delay A win's words wait until the cards are home.
   */
  showCaption(text, buttons, delay = 0) {
    clearTimeout(this.#wait);
    if (delay > 0) {
      this.showCaption([], []);
      this.#wait = setTimeout(() => this.showCaption(text, buttons), delay);
      return;
    }
    byId("caption").replaceChildren(...styled(text));
    byId("caption").scrollTop = 0;
    const result = buttons.length ? this.#game.state?.toShare : "";
    const all = buttons.flat().map((each) => button(each, () => this.#game.press(each)));
    if (result) all.splice(1, 0, ...passOn(result, this.#host.share));
    refill(byId("buttons"), all);
  }
}

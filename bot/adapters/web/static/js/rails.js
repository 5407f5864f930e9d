// The words and buttons around the table.

import { byId, setButtons, styled } from "./dom.js";
import { word } from "./words.js";

/** @import {Game} from "./game.js" */
/** @import {Button, Control, Span, State} from "./protocol.js" */

/** @type {Control[]} */
const CONTROLS = ["menu", "standings", "hint", "undo", "redo"];

export class Rails {
  #game;
  #wait = 0;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    for (const control of CONTROLS) {
      byId(control).addEventListener("click", () => {
        const id = game.state?.controls[control];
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
  showState({ title, progress, capacity, stuck, status, controls }) {
    byId("title").textContent = title;
    byId("progress").textContent = progress;
    byId("capacity").textContent = status === "stuck" ? stuck : capacity;
    document.body.dataset.status = status;
    for (const name of CONTROLS) byId(name).toggleAttribute("disabled", !controls[name]);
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
    setButtons(byId("buttons"), buttons, (button) => this.#game.press(button));
  }
}

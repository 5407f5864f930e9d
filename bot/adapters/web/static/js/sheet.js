// A reply that isn't a position, such as the menu or the standings, shown over the table.

import { byId, setButtons, styled } from "./dom.js";
import { word } from "./words.js";

/** @import {Game} from "./game.js" */
/** @import {Host} from "./host.js" */
/** @import {Reply} from "./protocol.js" */

export class Sheet {
  #game;
  #host;
  #shade = byId("shade");
  #heading = "";
  /** @type {Element | null} */
  #opener = null;

  /**
   * @param {Game} game
   * @param {Host} host
   */
  constructor(game, host) {
    this.#game = game;
    this.#host = host;
    byId("close").addEventListener("click", () => this.close());
    this.#shade.addEventListener("click", ({ target }) => target === this.#shade && this.close());
    addEventListener("keydown", ({ key }) => key === "Escape" && this.close());
  }

  label() {
    byId("close").setAttribute("aria-label", word("close"));
    byId("keys").textContent = word("keys");
  }

  /**
   * @param {Reply} reply
   * @param {boolean} isMenu
   */
  show({ text, buttons, picture }, isMenu) {
    const heading = text[0]?.[0];
    const isTheSameSheet = !this.#shade.hidden && heading === this.#heading;
    this.#heading = heading;
    if (this.#shade.hidden) {
      this.#opener = document.activeElement;
      this.#setOpen(true);
    }
    byId("sheet-text").replaceChildren(...styled(text));
    Object.assign(byId("sheet-picture"), picture, { hidden: !picture });
    byId("keys").hidden = !isMenu;
    setButtons(byId("sheet-buttons"), buttons, (button) => this.#game.press(button));
    if (!byId("sheet").contains(document.activeElement)) byId("sheet").focus();
    if (!isTheSameSheet) byId("sheet-body").scrollTop = 0;
  }

  close() {
    if (this.#shade.hidden) return;
    this.#setOpen(false);
    if (this.#opener instanceof HTMLElement) this.#opener.focus();
  }

  /** @param {boolean} isOpen */
  #setOpen(isOpen) {
    this.#shade.hidden = !isOpen;
    byId("game").inert = isOpen;
    this.#host.offerBack?.(isOpen ? () => this.close() : null);
  }
}

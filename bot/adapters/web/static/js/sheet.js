// Whatever is open over the game: a sheet, or the review's panel. Back closes it.

import { byId, html, refill } from "./dom.js";
import { noteChange } from "./guard.js";
import { word } from "./words.js";

/** @import {Game} from "./game.js" */
/** @import {Host} from "./host.js" */
/** @import {Marks} from "./marks.js" */
/** @import {Screen} from "./protocol.js" */
/** @import {Table} from "./table.js" */
/** @typedef {{game: Game, host: Host, table: Table, marks: Marks, close: () => void}} Parts */

/** @type {Promise<typeof import("./screens/blocks.js")> | undefined} */
let loading;

/** Screens aren't part of the first load. A browser doesn't try a failed module again. */
export function loadScreens() {
  if (loading) return loading;
  const href = new URL("../css/screens.css", import.meta.url).href;
  const link = Object.assign(html("link", ""), { rel: "stylesheet", href });
  const styled = new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
  document.head.append(link);
  loading = Promise.all([import("./screens/blocks.js"), styled]).then(([blocks]) => blocks);
  loading.catch(() => location.reload());
  return loading;
}

export class Sheet {
  /** The name of the screen that is open, if one is. */
  name = "";
  onClose = () => {};
  /** @type {{awaited?: string, offerCosts: () => void, end: () => void} | undefined} */
  review;

  #parts;
  /** @type {Element | null} */
  #opener = null;
  /** Whether the browser's history has an entry for it, and whether that is being taken off. */
  #hasEntry = history.state === "sheet";
  #isGoingBack = false;

  /** @param {Omit<Parts, "close">} parts */
  constructor(parts) {
    this.#parts = { ...parts, close: () => this.close() };
    const shade = byId("shade");
    byId("close").addEventListener("click", () => this.close());
    shade.addEventListener("click", ({ target }) => target === shade && this.close());
    addEventListener("keydown", ({ key }) => key === "Escape" && this.close());
    addEventListener("popstate", () => {
      const wasOurs = this.#isGoingBack;
      this.#hasEntry = this.#isGoingBack = false;
      if (wasOurs) this.#followWithHistory();
      else this.close();
    });
    // A reload leaves a sheet's entry behind.
    if (this.#hasEntry) this.#followWithHistory();
  }

  label() {
    byId("close").textContent = word("close");
  }

  /** @param {Screen} screen */
  async show(screen) {
    const { name, title } = screen;
    const isTheSame = name === this.name && name !== "message";
    if (!this.name) this.#opener = document.activeElement;
    this.name = name;
    this.#followWithHistory();
    const { draw, openReview } = await loadScreens();
    if (this.name !== name) return;
    const box = byId(name === "review" ? "panel" : "sheet");
    if (!isTheSame) this.#clear();
    box.dataset.screen = name;
    if (name === "review") {
      box.hidden = false;
      this.review = openReview(screen, this.#parts);
    } else {
      byId("shade").hidden = false;
      byId("game").inert = true;
      byId("sheet-title").textContent = title;
      refill(byId("sheet-body"), draw(screen, this.#parts));
      if (!isTheSame) byId("sheet-body").scrollTop = 0;
      if (!box.contains(document.activeElement)) box.focus();
    }
  }

  close() {
    if (!this.name) return;
    this.name = "";
    this.#clear();
    this.#followWithHistory();
    this.onClose();
    const isStillThere = this.#opener instanceof HTMLElement && this.#opener.isConnected;
    (isStillThere ? /** @type {HTMLElement} */ (this.#opener) : byId("menu")).focus();
  }

  #clear() {
    const wasReviewing = this.review !== undefined;
    this.review?.end();
    this.review = undefined;
    byId("shade").hidden = !this.name || this.name === "review" || byId("shade").hidden;
    byId("panel").hidden = true;
    byId("game").inert = false;
    for (const id of ["sheet", "panel"]) delete byId(id).dataset.screen;
    for (const id of ["sheet-body", "panel"]) byId(id).replaceChildren();
    noteChange();
    if (wasReviewing && this.name) this.onClose();
  }

  #followWithHistory() {
    this.#parts.host.offerBack?.(this.name ? () => this.close() : null);
    if (this.#isGoingBack || this.#hasEntry === Boolean(this.name)) return;
    this.#hasEntry = true;
    this.#isGoingBack = !this.name;
    if (this.name) history.pushState("sheet", "");
    else history.back();
  }
}

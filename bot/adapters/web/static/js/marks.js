// What is lit on the table: the chosen cards, the places that take them, and a hint's ends.

import { translate } from "./card.js";
import { html } from "./dom.js";
import { landing } from "./layout.js";
import { CELLS, COLUMNS, carried, HOME, placeOf } from "./position.js";
import { drawThread } from "./thread.js";

/** @import {Table} from "./table.js" */

export class Marks {
  #table;
  #aimed = "";
  #rings = Object.fromEntries([...(CELLS + HOME + COLUMNS)].map((p) => [p, html("div", "ring")]));

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    table.element.append(...Object.values(this.#rings));
  }

  /**
   * @param {object} marks
   * @param {string} [marks.chosen] The highest card that is selected or dragged.
   * @param {string} marks.targets
   * @param {{card: string, to: string} | null} marks.hint
   * @param {string} [marks.aim]
   * @param {string[]} marks.waiting Cards whose moves have had no answer.
   */
  show({ chosen, targets, hint, aim, waiting }) {
    const { cards, places, position, layout } = this.#table;
    if (!layout) return;
    const picked = chosen ? carried(position, chosen) : [];
    const hinted = hint ? carried(position, hint.card) : [];
    for (const [code, { element }] of Object.entries(cards)) {
      element.classList.toggle("chosen", picked.includes(code));
      element.classList.toggle("hinted", hinted.includes(code));
      element.classList.toggle("wanted", code === aim);
      element.classList.toggle("waiting", waiting.includes(code));
    }
    const source = chosen && placeOf(position, chosen);
    const ends = hint ? placeOf(position, hint.card) + hint.to : "";
    for (const [place, ring] of Object.entries(this.#rings)) {
      const isTarget = targets.includes(place);
      const isHinted = hint?.to === place;
      places[place].classList.toggle("source", place === source);
      places[place].classList.toggle("legal", isTarget);
      places[place].classList.toggle("hinted", ends.includes(place));
      places[place].classList.toggle("wanted", place === aim);
      ring.classList.toggle("target", isTarget);
      ring.classList.toggle("hinted", isHinted);
      const card = isTarget ? chosen : isHinted && hint.card;
      if (!card) continue;
      ring.style.transform = translate(landing(layout, position, card, place));
    }
    drawThread(layout, position, hint);
  }

  /** @param {string} aimed The place where the dragged card would land. */
  aimAt(aimed = "") {
    if (aimed === this.#aimed) return;
    this.#rings[this.#aimed]?.classList.remove("aimed");
    this.#rings[aimed]?.classList.add("aimed");
    this.#aimed = aimed;
  }
}

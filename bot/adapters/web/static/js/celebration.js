// What fills the felt of a won game: a fan of cards, a cup, confetti and the result.

import { byId, html, svg } from "./dom.js";
import { paint } from "./faces.js";

/** @import {State} from "./protocol.js" */

const FAN = ["TC", "JD", "QS", "KH", "AS", "KD", "QC", "JH", "TS"];
const FAN_DEGREES = 16;
const SCRAPS = 56;
const SHAPES = "♠♥♦♣★★▮▮";

let shown = "";
let wait = 0;

/**
 * @param {Pick<State, "status" | "result" | "fourColours">} state Any but a win clears the felt.
 * @param {number} delay Until the cards are home.
 */
export function celebrate({ status, result = [], fourColours }, delay) {
  const wanted = status === "won" ? JSON.stringify([result, fourColours]) : "";
  if (wanted === shown) return;
  shown = wanted;
  const element = byId("celebration");
  clearTimeout(wait);
  element.hidden = true;
  element.replaceChildren();
  if (!wanted) return;
  const lines = result.filter(Boolean).map((line) => html("p", "", line));
  element.append(
    confetti(),
    html("div", "prize", trophy(fourColours), html("div", "plaque", ...lines)),
  );
  wait = setTimeout(() => element.removeAttribute("hidden"), delay);
}

/** @param {boolean} fourColours */
function trophy(fourColours) {
  const cards = FAN.map((code, index) => {
    const card = paint(html("div", "card"), code, fourColours);
    card.style.setProperty("--turn", `${(index - (FAN.length - 1) / 2) * FAN_DEGREES}deg`);
    return card;
  });
  const cup = svg(
    "svg",
    { class: "cup", viewBox: "280 220 240 240" },
    svg("use", { href: "#cup" }),
  );
  const element = html("div", "trophy", ...cards, cup);
  element.setAttribute("aria-hidden", "true");
  return element;
}

function confetti() {
  const scraps = Array.from({ length: SCRAPS }, (_, index) => {
    const scrap = html("i", "", `${SHAPES[index % SHAPES.length]}\uFE0E`);
    scrap.style.left = `${(96 * index) / SCRAPS}%`;
    scrap.style.top = `${96 * Math.random()}%`;
    scrap.style.setProperty("--turn", `${720 * Math.random() - 360}deg`);
    scrap.style.animationDuration = `${1.4 + 2 * Math.random()}s`;
    return scrap;
  });
  const element = html("div", "confetti", ...scraps);
  element.setAttribute("aria-hidden", "true");
  return element;
}

// Passing messages, the state of the connection, and what a screen reader is told.

import { byId, html, plain, setLengths, styled } from "./dom.js";
import { word } from "./words.js";

/** @import {Status} from "./connection.js" */
/** @import {Span} from "./protocol.js" */

const READING_MS = { least: 2500, perLetter: 45 };
/** An answer that takes longer than this is worth a word. */
const SLOW_MS = 1200;
const SPOKEN_KEPT = 4;
const PERSONAL = ["title", "group", "progress", "caption", "buttons", "speech"];

let toastTimer = 0;
let slowTimer = 0;

// Notices lie at the foot of the felt, whatever the rails around it take.
new ResizeObserver(() => {
  const { left, right, bottom } = byId("table").getBoundingClientRect();
  setLengths(byId("notices"), { left, right: innerWidth - right, bottom: innerHeight - bottom });
}).observe(byId("table"));

/** @param {string} text */
export function speak(text) {
  const log = byId("speech");
  if (text) log.append(html("p", "", text));
  if (log.childElementCount > SPOKEN_KEPT) log.firstElementChild?.remove();
}

/** @param {Span[]} spans None takes the message away. */
export function toast(spans) {
  const [element, text] = [byId("toast"), plain(spans)];
  clearTimeout(toastTimer);
  element.replaceChildren(...styled(spans));
  element.hidden = !text;
  if (!text) return;
  speak(text);
  toastTimer = setTimeout(() => toast([]), READING_MS.least + READING_MS.perLetter * text.length);
}

/**
 * @param {Status} status
 * @param {boolean} hasUnsavedMoves
 * @param {boolean} isWaiting For any answer.
 */
export function showConnection(status, hasUnsavedMoves, isWaiting) {
  const say = (/** @type {string} */ text) => {
    if (byId("connection").textContent !== text) byId("connection").textContent = text;
    document.body.classList.toggle("in-doubt", text !== "");
  };
  document.body.dataset.connection = status;
  clearTimeout(slowTimer);
  if (status === "connecting") say(word("connecting"));
  else if (status === "offline") say(hasUnsavedMoves ? word("offline-unsaved") : word("offline"));
  else say(status === "too-many" ? word("too-many") : "");
  if (status === "online" && isWaiting) {
    slowTimer = setTimeout(() => say(hasUnsavedMoves ? word("saving") : word("working")), SLOW_MS);
  }
}

/**
 * @param {string} text Why the page can do no more, and what to do next.
 * @param {HTMLElement[]} ways To go on.
 */
export function showEnding(text, ...ways) {
  // Whoever finds the page now may not be its player, or they may have asked to be forgotten.
  byId("game").inert = byId("game").hidden = true;
  for (const id of PERSONAL) byId(id).replaceChildren();
  for (const card of document.querySelectorAll("[data-card]")) card.remove();
  toast([]);
  byId("ending").hidden = false;
  byId("ending").replaceChildren(html("div", "plaque", html("p", "", text), ...ways));
}

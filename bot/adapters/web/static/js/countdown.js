// The time that is left in a race.

import { byId } from "./dom.js";
import { toast } from "./notices.js";
import { word } from "./words.js";

let timer = 0;

/** @param {number | null} seconds Null takes the clock away. */
export function countDown(seconds) {
  clearTimeout(timer);
  byId("clock").hidden = seconds === null;
  if (seconds !== null) tick(Date.now() + seconds * 1000);
}

/** @param {number} closes */
function tick(closes) {
  const left = closes - Date.now();
  if (left <= 0) {
    countDown(null);
    toast([[word("race-closed"), ""]]);
    return;
  }
  const seconds = Math.floor(left / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  const time = parts.map((part, index) => `${part}`.padStart(index ? 2 : 1, "0")).join(":");
  byId("clock").textContent = word("time-left", { time });
  timer = setTimeout(() => tick(closes), (left % 1000) + 1);
}

// The time that is left in a challenge.

import { byId } from "./dom.js";
import { word } from "./words.js";

/** Unless the player is racing it, the clock shows only for the last so many seconds. */
const WORTH_SHOWING = 1800;

let timer = 0;

/**
 * @param {import("./protocol.js").State} state
 * @param {() => void} onClose
 */
export function countDown({ secondsLeft, isTimed, status }, onClose) {
  const closes = Date.now() + (secondsLeft ?? 0) * 1000;
  const tick = () => {
    const left = closes - Date.now();
    const seconds = Math.floor(left / 1000);
    const isShown = left > 0 && status !== "won" && (isTimed || seconds < WORTH_SHOWING);
    byId("clock").hidden = !isShown;
    if (left <= 0) return secondsLeft && onClose();
    const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
    const parts = hours ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
    const time = parts.map((part, index) => `${part}`.padStart(index ? 2 : 1, "0")).join(":");
    if (isShown) byId("clock").textContent = word("time-left", { time });
    timer = setTimeout(tick, (left % 1000) + 1);
  };
  clearTimeout(timer);
  tick();
}

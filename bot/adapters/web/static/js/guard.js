// A control that has just appeared under the finger doesn't take a tap meant for the one before.

/** In milliseconds: the gap in a double tap, and the time that it takes to see something new. */
export const DOUBLE_TAP = 500;
const NOTICING = 300;
/** In pixels. */
export const SAME_SPOT = 24;

let last = { x: 0, y: 0, began: 0, ended: -Infinity, control: "" };
let changedAt = 0;
let isStray = false;

/** Call it when controls come or go. */
export function noteChange() {
  changedAt = performance.now();
}

/** @param {EventTarget | null} target */
function nameOf(target) {
  const selector = "button, input, textarea, label, #table, #sheet, #shade";
  const control = target instanceof Element ? target.closest(selector) : null;
  return control?.id || control?.getAttribute("aria-label") || control?.textContent || "";
}

/** @param {PointerEvent} event */
function down(event) {
  const { clientX: x, clientY: y, timeStamp: now, target } = event;
  const isSoon = now - last.ended < DOUBLE_TAP || now - changedAt < NOTICING;
  const isThere = Math.hypot(x - last.x, y - last.y) < SAME_SPOT;
  const differs = (/** @type {EventTarget | null} */ it) => nameOf(it) !== last.control;
  isStray = isSoon && isThere && changedAt > last.began && differs(target);
  isStray &&= differs(document.elementFromPoint(last.x, last.y));
  if (isStray) ignore(event);
  else last = { x, y, began: now, ended: now, control: nameOf(target) };
}

/** @param {Event} event */
function ignore(event) {
  event.stopPropagation();
  event.preventDefault();
}

addEventListener("pointerdown", down, true);
addEventListener(
  "pointerup",
  ({ timeStamp }) => isStray || Object.assign(last, { ended: timeStamp }),
  true,
);
// A key's click has no count.
addEventListener("click", (event) => isStray && event.detail > 0 && ignore(event), true);

// What the browser keeps between visits. Some frames have no storage, and then nothing is.

/** @typedef {"localStorage" | "sessionStorage"} Where For the device, or for the tab. */

/**
 * @param {string} key
 * @param {Where} where
 * @returns {Record<string, string | undefined>}
 */
export function recall(key, where = "localStorage") {
  try {
    return JSON.parse(window[where].getItem(key) ?? "{}");
  } catch {
    return {};
  }
}

/**
 * @param {string} key
 * @param {Record<string, string | undefined>} changes
 * @param {Where} where
 */
export function keep(key, changes, where = "localStorage") {
  try {
    window[where].setItem(key, JSON.stringify({ ...recall(key, where), ...changes }));
  } catch {
    // It lasts until a reload.
  }
}

/** The choices that belong to a device: `language` and `sound`. */
export const DEVICE = "freecell-device";

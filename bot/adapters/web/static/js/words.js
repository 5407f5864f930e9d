// The page's own words, from the `page-` messages in bot/locales.

const RETRY_MS = 2000;

/** @type {Record<string, string>} */
let messages = {};
/** @type {{cards: Record<string, string>, places: Record<string, string>}} */
let names = { cards: {}, places: {} };
let wanted = "";

/**
 * Tries until it has them, or another language is wanted.
 * @param {string} language
 * @returns {Promise<boolean>} Whether the words have changed.
 */
export async function loadWords(language) {
  if (language === wanted) return false;
  wanted = language;
  if (language === messages.language) return false;
  while (wanted === language) {
    const words = await fetch(`words/${encodeURIComponent(language)}.json`)
      .then((response) => response.json())
      .catch(() => null);
    if (words && wanted === language) {
      messages = names = words;
      document.documentElement.lang = words.language;
      return true;
    }
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
  return false;
}

/**
 * @param {string} message
 * @param {Record<string, string>} values
 */
export const word = (message, values = {}) =>
  (messages[message] ?? "").replace(/\{(\w+)\}/g, (_, name) => values[name]);

/** @param {string[]} cards */
export const cardNames = (...cards) => cards.map((card) => names.cards[card]).join(", ");

/** @param {string[]} places */
export const placeNames = (...places) => places.map((place) => names.places[place]).join(", ");

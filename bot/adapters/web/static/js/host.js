// What the page is open in: a browser, Telegram or Discord.

import { discordHost } from "./discord.js";
import { telegramHost } from "./telegram.js";

/** @import {Credential} from "./protocol.js" */

/**
 * @typedef {object} Host
 * @property {"browser" | "telegram" | "discord"} name
 * @property {() => Promise<Credential | undefined>} credential
 * @property {string} [launch] Tells a new credential from the one that a reload repeats.
 * @property {string} [start] What to open.
 * @property {string} [language] The player's, as far as it can be told before signing in.
 * @property {string} [instance] A Discord Activity's.
 * @property {string} [keptAs] The key under which a session is kept, if one is.
 * @property {(feeling: Feeling) => void} [vibrate]
 * @property {(goBack: (() => void) | null) => void} [offerBack] Sets the app's own back button.
 * @property {(text: string) => void} [share] Opens its own share sheet.
 */
/** @typedef {"move" | "refusal" | "win"} Feeling */

const BUZZES = { move: [8], refusal: [20, 50, 20], win: [30, 60, 30, 60, 90] };

/** @returns {Host} */
export function findHost() {
  const query = new URLSearchParams(location.search);
  if (query.has("frame_id")) return discordHost(query);
  if (fragment().has("tgWebAppData")) return telegramHost(query, fragment());

  // A new link in the same tab changes only the fragment, which loads nothing.
  addEventListener("hashchange", () => fragment().has("link") && location.reload());
  const link = fragment().get("link") || undefined;
  const secret = link?.split(".")[1] ?? "";
  if (link) history.replaceState(null, "", location.pathname + location.search);
  return {
    name: "browser",
    credential: async () => (link ? { link } : undefined),
    launch: secret.slice(0, 12) || undefined,
    start: query.get("start") ?? undefined,
    language: /^[67][\da-f][67][\da-f]/.test(secret) ? unescaped(secret.slice(0, 4)) : undefined,
    keptAs: "freecell",
    vibrate: (feeling) =>
      navigator.userActivation?.isActive && navigator.vibrate?.(BUZZES[feeling]),
    share: navigator.share && ((text) => navigator.share({ text }).catch(() => {})),
  };
}

/** @param {string} hex */
const unescaped = (hex) => decodeURIComponent(hex.replace(/../g, "%$&"));

const fragment = () => new URLSearchParams(location.hash.slice(1));

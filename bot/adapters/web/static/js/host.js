// What the page is open in: a browser, Telegram or Discord.

import { discordHost } from "./discord.js";
import { telegramHost } from "./telegram.js";

/** @import {Credential} from "./protocol.js" */

/**
 * @typedef {object} Host
 * @property {"browser" | "telegram" | "discord"} name
 * @property {Credential} [credential]
 * @property {string} [launch] Tells a new credential from the one that a reload repeats.
 * @property {string} [start] What to open.
 * @property {boolean} keepsSession
 * @property {(feeling: "move" | "refusal" | "win") => void} [vibrate]
 * @property {(goBack: (() => void) | null) => void} [offerBack] Sets the app's own back button.
 */

/** @returns {Promise<Host>} */
export async function findHost() {
  const query = new URLSearchParams(location.search);
  if (query.has("frame_id")) return discordHost(query);
  if (fragment().has("tgWebAppData")) return telegramHost(query, fragment());

  // A new link in the same tab changes only the fragment, which loads nothing.
  addEventListener("hashchange", () => fragment().has("link") && location.reload());
  const link = fragment().get("link") || undefined;
  if (link) history.replaceState(null, "", location.pathname + location.search);
  return {
    name: "browser",
    credential: link ? { link } : undefined,
    launch: link,
    start: query.get("start") ?? undefined,
    keepsSession: true,
  };
}

const fragment = () => new URLSearchParams(location.hash.slice(1));

// The page's half of a Discord Activity. The SDK is fetched only here.

/** @import {Host} from "./host.js" */

/** The SDK waits for ever if Discord's client never answers. */
const READY_MS = 10_000;

/**
 * @param {URLSearchParams} query
 * @returns {Host}
 */
export function discordHost(query) {
  const start = query.get("custom_id");
  /** @type {Promise<never>} */
  const late = new Promise((_, reject) => setTimeout(reject, READY_MS));
  const ready = Promise.race([connect(), late]).catch(() => undefined);
  return {
    name: "discord",
    // The server exchanges the code, and so learns who the player is.
    credential: async () => (await ready)?.().catch(() => undefined),
    // Some clients write a missing value out.
    start: start && start !== "undefined" ? start : undefined,
    instance: query.get("instance_id") ?? undefined,
  };
}

/** Gives the way to ask for a code. */
async function connect() {
  const [{ DiscordSDK }, { discordClientId }] = await Promise.all([
    import("../vendor/discord-sdk.js"),
    fetch("config.json").then((response) => response.json()),
  ]);
  if (!discordClientId) return undefined;
  const sdk = new DiscordSDK(discordClientId, { disableConsoleLogOverride: true });
  await sdk.ready();
  return async () => {
    const { code } = await sdk.commands.authorize({
      client_id: discordClientId,
      response_type: "code",
      state: "",
      prompt: "none",
      scope: ["identify"],
    });
    return { discord: code };
  };
}

// The page's half of a Discord Activity. The SDK is fetched only here.

/** @import {Host} from "./host.js" */

/**
 * @param {URLSearchParams} query
 * @returns {Promise<Host>}
 */
export async function discordHost(query) {
  const code = await authorize().catch(() => undefined);
  const start = query.get("custom_id");
  return {
    name: "discord",
    credential: code ? { discord: code } : undefined,
    launch: code,
    // Some clients write a missing value out.
    start: start && start !== "undefined" ? start : undefined,
    // Discord gives a new code at each load.
    keepsSession: false,
  };
}

/** The server exchanges the code, and so learns who the player is. */
async function authorize() {
  const [{ DiscordSDK }, { discordClientId }] = await Promise.all([
    import("../vendor/discord-sdk.js"),
    fetch("config.json").then((response) => response.json()),
  ]);
  if (!discordClientId) return undefined;
  const sdk = new DiscordSDK(discordClientId, { disableConsoleLogOverride: true });
  await sdk.ready();
  const { code } = await sdk.commands.authorize({
    client_id: discordClientId,
    response_type: "code",
    state: "",
    prompt: "none",
    scope: ["identify"],
  });
  return code;
}

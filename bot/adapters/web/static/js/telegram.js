// The page's half of a Telegram Mini App. A client ignores the events that it doesn't know.

import { setLengths } from "./dom.js";

/** @import {Host} from "./host.js" */
/** @typedef {{postEvent(name: string, data: string): void}} NativeBridge */

const RAIL = "#082c20";
const SIDES = ["top", "right", "bottom", "left"];
const HAPTICS = {
  move: { type: "impact", impact_style: "light" },
  refusal: { type: "notification", notification_type: "warning" },
  win: { type: "notification", notification_type: "success" },
};

/**
 * @param {URLSearchParams} query
 * @param {URLSearchParams} fragment
 * @returns {Host}
 */
export function telegramHost(query, fragment) {
  const initData = fragment.get("tgWebAppData") ?? "";
  const fields = new URLSearchParams(initData);
  const user = fields.get("user") ?? "";
  /** @type {(() => void) | null} */
  let goBack = null;

  listen((name, data) => {
    if (name === "safe_area_changed") setInsets("device", data);
    if (name === "content_safe_area_changed") setInsets("app", data);
    if (name === "back_button_pressed") goBack?.();
  });
  if (parent !== window) post("iframe_ready");
  post("web_app_expand");
  // Otherwise dragging a card downward can close the app.
  post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
  for (const part of ["header", "background", "bottom_bar"]) {
    post(`web_app_set_${part}_color`, { color: RAIL });
  }
  post("web_app_request_safe_area");
  post("web_app_request_content_safe_area");
  post("web_app_ready");

  return {
    name: "telegram",
    credential: async () => (initData ? { telegram: initData } : undefined),
    launch: fields.get("hash")?.slice(0, 8),
    language: user.match(/"language_code": ?"([\w-]+)"/)?.[1],
    start: fields.get("start_param") ?? query.get("start") ?? undefined,
    // One device can hold several accounts.
    keptAs: `freecell-${user.match(/"id": ?(\d+)/)?.[1]}`,
    share(text) {
      const path_full = `/share/url?url=${encodeURIComponent(text)}`;
      post("web_app_open_tg_link", { path_full });
    },
    vibrate: (feeling) => post("web_app_trigger_haptic_feedback", HAPTICS[feeling]),
    offerBack(action) {
      goBack = action;
      post("web_app_setup_back_button", { is_visible: action !== null });
    },
  };
}

/** @param {string} eventType */
function post(eventType, eventData = {}) {
  const native = /** @type {{TelegramWebviewProxy?: NativeBridge}} */ (window).TelegramWebviewProxy;
  if (native) native.postEvent(eventType, JSON.stringify(eventData));
  else if (parent !== window) parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
}

/** @param {(name: string, data?: Record<string, unknown>) => void} receiveEvent */
function listen(receiveEvent) {
  Object.assign(window, {
    Telegram: { WebView: { receiveEvent } },
    TelegramGameProxy: { receiveEvent },
  });
  addEventListener("message", ({ source, data }) => {
    if (source !== parent) return;
    try {
      const { eventType, eventData } = JSON.parse(data);
      receiveEvent(eventType, eventData);
    } catch {
      // It wasn't one of Telegram's events.
    }
  });
}

/**
 * @param {"device" | "app"} kind
 * @param {Record<string, unknown>} insets
 */
function setInsets(kind, insets = {}) {
  const lengths = SIDES.map((side) => [`${kind}-${side}`, Number(insets[side]) || 0]);
  setLengths(document.documentElement, Object.fromEntries(lengths));
}

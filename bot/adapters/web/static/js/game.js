// The server's last word on the game, and the drops that the page shows ahead of its answers.

import { COLUMNS, moved, placeOf, positionOf } from "./position.js";

/** @import {Connection} from "./connection.js" */
/** @import {Position} from "./position.js" */
/** @import {Reply, Request, State} from "./protocol.js" */

/** In place of a destination, for a tap that is made before the legal moves are known. */
export const ASK = "ask";

export class Game {
  /** @type {State | undefined} */
  state;
  /** @type {Position} The state's, after the drops that wait for answers. */
  position = {};
  onChange = () => {};

  #connection;
  /** @type {Map<number, Request>} Requests that may change the game, and have had no answer. */
  #pending = new Map();
  /** @type {Map<number, Request>} Those that only look at it, such as for a review. */
  #looks = new Map();

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
  }

  get isOnline() {
    return this.#connection.status === "online";
  }

  /** Whether the state's legal moves and hint are those of the position shown. */
  get isSettled() {
    return this.#pending.size === 0;
  }

  get isWaiting() {
    return this.#pending.size + this.#looks.size > 0;
  }

  /** The cards whose moves aren't known to be saved. */
  get unsaved() {
    return [...this.#pending.values()].flatMap((sent) => (sent.t === "move" ? [sent.card] : []));
  }

  /**
   * Where a card may go, as far as is known.
   * @param {string} card
   */
  targets(card) {
    return (this.isSettled && this.state?.legal[card]?.[0]) || "";
  }

  /**
   * A move that is known to be illegal isn't shown. It is still sent, since the server says why.
   * @param {string} card
   * @param {string} [to] Without it, the server chooses. With `ASK`, only if that is no guess.
   * @returns {boolean} Whether the move may be played.
   */
  move(card, to) {
    if (!this.state || !this.isOnline) return false;
    const onto = to && (COLUMNS.includes(to) ? (this.position[to].at(-1) ?? "") : "");
    const source = placeOf(this.position, card);
    /** @type {Request} */
    const request = { t: "move", game: this.state.game, card, source, to, onto };
    const targets = this.targets(card);
    const mayBeLegal = !this.isSettled || (to ? targets.includes(to) : targets !== "");
    const n = this.#connection.send(request);
    if (!mayBeLegal) return false;
    this.#pending.set(n, request);
    this.#applyPending();
    this.onChange();
    return true;
  }

  /**
   * @param {{id: string, onlyLooks?: boolean, text?: string}} button With `text` from a form.
   * @param {boolean} repeats Whether a second press counts while the first has no answer.
   */
  press({ id, onlyLooks, text }, repeats = false) {
    const waiting = onlyLooks ? this.#looks : this.#pending;
    const isPending = [...waiting.values()].some((r) => r.t === "press" && r.id === id);
    if (!this.isOnline || (isPending && !repeats)) return;
    /** @type {Request} */
    const request = { t: "press", id, text };
    waiting.set(this.#connection.send(request), request);
    this.onChange();
  }

  /**
   * @param {Reply} reply
   * @returns {Request | undefined} What it answers, if the game was waiting for that.
   */
  receive({ n, ok, state }) {
    const waiting = this.#looks.has(n ?? 0) ? this.#looks : this.#pending;
    const request = waiting.get(n ?? 0);
    waiting.delete(n ?? 0);
    // A refusal repeats the position without its hint, which still holds.
    if (state && state.game === this.state?.game) state.group ??= this.state.group;
    if (state && (ok || !this.isShowing(state))) this.state = state;
    this.#applyPending();
    return request;
  }

  /** @param {State} state */
  isShowing({ game, address, version }) {
    const shown = this.state;
    return shown?.game === game && shown.address === address && shown.version === version;
  }

  #applyPending() {
    if (!this.state) return;
    this.position = positionOf(this.state);
    for (const sent of this.#pending.values()) {
      if (sent.t === "move" && sent.to && sent.to !== ASK && sent.game === this.state.game) {
        this.position = moved(this.position, sent.card, sent.to);
      }
    }
  }
}

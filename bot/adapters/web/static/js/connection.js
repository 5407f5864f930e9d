// The WebSocket. It reconnects, and sends again whatever has had no answer.

import { keep, recall } from "./kept.js";

/** @import {Frame, Reply, Request} from "./protocol.js" */
/** @import {Session} from "./session.js" */
/** @typedef {"connecting" | "online" | "offline" | "too-many" | Ending} Status */
/** @typedef {"sign-in" | "signed-out" | "blocked"} Ending */

// In milliseconds.
const TICK = 500;
const QUIET_WHILE_WAITING = 1500;
const QUIET_WHILE_IDLE = 10_000;
const PONG_TIMEOUT = 4000;
/** Signing in may wait for Discord. */
const HELLO_TIMEOUT = 15_000;
const FIRST_RETRY = 200;
const LONGEST_RETRY = 5000;
const RELOAD_GAP = 30_000;

/** The digest in the address of the page's files. */
const VERSION = import.meta.url.split("/").at(-3);

export class Connection {
  /** @type {Status} */
  status = "connecting";
  /** @type {(reply: Reply) => void} */
  onReply = () => {};
  onStatus = () => {};
  /** The number of the last request. */
  sent = 0;

  #session;
  /** With a request's number, this lets the server play it only once. */
  #page = Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
  /** @type {Map<number, Request>} */
  #unanswered = new Map();
  /** @type {WebSocket | undefined} */
  #socket;
  #heardAt = 0;
  #deadline = Infinity;
  #failures = 0;
  #retry = 0;
  #isGreeting = false;
  #isOutdated = false;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  start() {
    this.#connect();
    setInterval(() => this.#checkSilence(), TICK);
    addEventListener("offline", () => this.#disconnect());
    addEventListener("online", () => this.#wake());
    document.addEventListener("visibilitychange", () => document.hidden || this.#wake());
  }

  /**
   * @param {Request} request
   * @returns {number} The number that its reply will bear.
   */
  send(request) {
    const n = ++this.sent;
    this.#unanswered.set(n, request);
    if (this.status === "online") this.#write({ ...request, n });
    return n;
  }

  async #connect() {
    clearTimeout(this.#retry);
    this.#isGreeting = true;
    const greeting = await this.#session.greeting();
    this.#isGreeting = false;
    if (!greeting) return this.#setStatus("sign-in");
    const address = new URL("ws", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    this.#socket = socket;
    this.#deadline = performance.now() + HELLO_TIMEOUT;
    const hello = { t: "hello", page: this.#page, version: VERSION, language: navigator.language };
    socket.onopen = () => this.#write({ ...hello, ...greeting });
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#disconnect();
  }

  /** @param {object} frame */
  #write(frame) {
    this.#socket?.send(JSON.stringify(frame));
  }

  /** @param {Frame} frame */
  #receive(frame) {
    this.#heardAt = performance.now();
    this.#deadline = frame.t === "welcome" ? this.#heardAt + HELLO_TIMEOUT : Infinity;
    if (frame.t === "welcome") {
      this.#session.begin(frame.session);
      this.#isOutdated = frame.version !== VERSION;
    }
    if (frame.t === "refused") this.#disconnect(frame.reason);
    if (frame.t !== "reply") return;
    if (frame.state) this.#session.follow(frame.state.address);
    if (frame.n !== null) this.#unanswered.delete(frame.n);
    if (frame.n !== null || !this.#unanswered.size) this.#failures = 0;
    if (this.status !== "online") {
      for (const [n, request] of this.#unanswered) this.#write({ ...request, n });
      this.#setStatus("online");
    }
    this.onReply(frame);
    if (this.#isOutdated && !this.#unanswered.size) this.#reload();
  }

  /** While two releases answer at one address, this might otherwise never end. */
  #reload() {
    this.#isOutdated = false;
    const { at = "0" } = recall("freecell-reload", "sessionStorage");
    if (Date.now() - Number(at) < RELOAD_GAP) return;
    keep("freecell-reload", { at: `${Date.now()}` }, "sessionStorage");
    // Without storage there is no telling that it has been tried, and the server's note must do.
    if (recall("freecell-reload", "sessionStorage").at) location.reload();
  }

  /** A connection can die without a word, so silence is questioned. */
  #checkSilence() {
    const now = performance.now();
    const longestQuiet = this.#unanswered.size ? QUIET_WHILE_WAITING : QUIET_WHILE_IDLE;
    if (now > this.#deadline) this.#disconnect();
    else if (now > this.#heardAt + longestQuiet) this.#ping();
  }

  #ping() {
    if (this.status !== "online" || this.#deadline !== Infinity) return;
    this.#deadline = performance.now() + PONG_TIMEOUT;
    this.#write({ t: "ping" });
  }

  #wake() {
    if (["offline", "too-many"].includes(this.status) && !this.#socket) {
      if (!this.#isGreeting) this.#connect();
    } else this.#ping();
  }

  /** @param {string} [reason] The server's, if it gave one. */
  #disconnect(reason) {
    const socket = this.#socket;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    this.#socket = undefined;
    this.#deadline = Infinity;
    if (reason === "sign-in" || reason === "signed-out" || reason === "blocked") {
      this.#session.end();
      this.#setStatus(reason);
      return;
    }
    // Chance spreads out the pages that one restart has dropped.
    const wait = Math.min(FIRST_RETRY * 2 ** this.#failures++, LONGEST_RETRY);
    this.#retry = setTimeout(() => this.#connect(), wait * (0.5 + Math.random() / 2));
    this.#setStatus(reason === "too-many" ? reason : "offline");
  }

  /** @param {Status} status */
  #setStatus(status) {
    this.status = status;
    this.onStatus();
  }
}

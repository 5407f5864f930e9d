// Joins the parts: input goes to the game, and each reply to whatever shows it.

import { celebrate } from "./celebration.js";
import { countDown } from "./countdown.js";
import { button, html, mayAnimate, plain } from "./dom.js";
import { ASK, Game } from "./game.js";
import { Hand } from "./hand.js";
import { DEVICE, keep, recall } from "./kept.js";
import { Keyboard } from "./keyboard.js";
import { Marks } from "./marks.js";
import { narrate } from "./narration.js";
import { showConnection, showEnding, speak, toast } from "./notices.js";
import { Pointer } from "./pointer.js";
import { carried, HOME } from "./position.js";
import { Rails } from "./rails.js";
import { loadScreens, Sheet } from "./sheet.js";
import { Table } from "./table.js";
import { loadWords, word } from "./words.js";

/** @import {Connection} from "./connection.js" */
/** @import {Feeling, Host} from "./host.js" */
/** @import {Reply, State} from "./protocol.js" */

const LAST_FLIGHT_MS = 300;

export class Page {
  #host;
  #connection;
  #game;
  #hand;
  #table = new Table(() => this.#mark());
  #marks = new Marks(this.#table);
  #pointer;
  #keyboard;
  #rails;
  #sheet;
  /** Why the player was signed out, if they asked for it here. */
  #farewell = "";
  /** Screens that were asked for up to this request are no longer wanted. */
  #closedAt = 0;

  /**
   * @param {Host} host
   * @param {Connection} connection
   */
  constructor(host, connection) {
    this.#host = host;
    this.#connection = connection;
    this.#game = new Game(connection);
    this.#hand = new Hand(this.#game);
    this.#pointer = new Pointer(this.#table, this.#marks, this.#hand);
    this.#keyboard = new Keyboard(this.#table, this.#game, this.#hand);
    this.#rails = new Rails(this.#game, host, (control) => {
      if (control === "hint") this.#hand.take();
      if (control === "menu") loadScreens();
    });
    this.#sheet = new Sheet({ game: this.#game, host, table: this.#table, marks: this.#marks });

    connection.onReply = (reply) => this.#receive(reply);
    connection.onStatus = () => this.#showStatus();
    this.#game.onChange = () => this.#draw({ played: this.#game.unsaved });
    this.#hand.onChange = () => this.#mark();
    this.#hand.onMove = (card, to, mayBePlayed) => this.#giveFeedback(card, to, mayBePlayed);
    this.#sheet.onClose = () => {
      this.#closedAt = connection.sent;
      this.#showAgain();
    };
    this.#label();
  }

  #label() {
    for (const part of [this.#table, this.#rails, this.#sheet]) part.label();
    this.#showStatus();
  }

  /** @param {Reply} reply */
  #receive(reply) {
    const { state, ok, text, screen } = reply;
    const before = this.#game.state;
    const isNews = state !== undefined && !this.#game.isShowing(state);
    const request = this.#game.receive(reply);
    const pressed = request?.t === "press" ? request.id : "";
    // The look at a challenge that has closed is no reason to close a sheet.
    if (pressed && !screen && (state || ok) && !pressed.startsWith("look_")) this.#sheet.close();

    if (state && (ok || isNews)) this.#showState(state, reply, before);
    else this.#draw();
    if (request?.t === "move" && request.to === ASK && !isNews) this.#hand.askWhere(request.card);

    if (!ok || (!state && text.length) || pressed) toast(ok && state ? [] : text);
    const review = this.#sheet.review?.awaited === pressed ? this.#sheet.review : undefined;
    const isWanted = pressed.startsWith("costs_") ? review : (reply.n ?? Infinity) > this.#closedAt;
    if (!ok && !screen) review?.offerCosts();
    if (screen?.name === "farewell") this.#farewell = screen.title;
    else if (screen && isWanted) {
      this.#hand.take();
      this.#sheet.show(screen);
    }
    if (!ok && request) this.#feel("refusal");
    if (!ok || screen) this.#keyboard.forget();
    this.#keyboard.resume();
  }

  /** The review has the table meanwhile. */
  get #isReviewing() {
    return this.#sheet.name === "review";
  }

  #showAgain() {
    const { state } = this.#game;
    if (!state || document.body.dataset.status !== "review") return;
    this.#rails.showState(state);
    this.#draw({ jump: true });
    celebrate(state, 0);
  }

  /** @param {Feeling} feeling */
  #feel(feeling) {
    this.#host.vibrate?.(feeling);
    if (recall(DEVICE).sound) import("./screens/sounds.js").then(({ sound }) => sound(feeling));
  }

  /**
   * @param {State} state
   * @param {Reply} reply
   * @param {State | undefined} before
   */
  #showState(state, { ok, text, buttons }, before) {
    const { last, status } = state;
    const isNewDeal = state.game !== before?.game;
    const played = [...(last?.to === HOME ? last.cards : []), ...this.#game.unsaved];
    if (isNewDeal) this.#hand.take();
    if (state.language !== before?.language) keep(DEVICE, { language: state.language });
    if (!this.#isReviewing) this.#rails.showState(state);
    countDown(state, () => this.#game.press({ id: state.address }));
    this.#table.paint(state.fourColours);
    this.#draw({ isNewDeal, played });

    const isJustWon = status === "won" && !isNewDeal && mayAnimate();
    const delay = isJustWon ? this.#table.quietAt + LAST_FLIGHT_MS - performance.now() : 0;
    this.#rails.showCaption(ok ? text : [], buttons, delay);
    if (!this.#isReviewing) celebrate(state, delay);
    if (status === "won" && before?.status !== "won" && !isNewDeal) this.#feel("win");

    speak(narrate(before, state, ok ? plain(text) : ""));
    loadWords(state.language).then((changed) => changed && this.#label());
  }

  /** @param {Parameters<Table["show"]>[1]} [how] */
  #draw(how) {
    if (!this.#game.state) return;
    if (!this.#isReviewing) this.#table.show(this.#game.position, how);
    this.#table.element.setAttribute("aria-busy", `${this.#game.isWaiting}`);
    this.#hand.check();
    this.#pointer.check();
    this.#mark();
    this.#showStatus();
  }

  #mark() {
    if (this.#isReviewing) return;
    const { state, unsaved } = this.#game;
    const hint = (!unsaved.length && state?.hint) || null;
    this.#marks.show({
      chosen: this.#hand.card,
      targets: this.#hand.targets,
      hint,
      aim: unsaved.length ? "" : state?.aim,
      waiting: unsaved,
    });
  }

  /**
   * @param {string} card
   * @param {string | undefined} to
   * @param {boolean} mayBePlayed
   */
  #giveFeedback(card, to, mayBePlayed) {
    this.#feel(mayBePlayed ? "move" : "refusal");
    if (mayBePlayed) toast([]);
    else if (!to)
      for (const code of carried(this.#game.position, card)) this.#table.cards[code].shake();
  }

  #showStatus() {
    const { status } = this.#connection;
    showConnection(status, this.#game.unsaved.length > 0, this.#game.isWaiting);
    if (status !== "online") this.#keyboard.forget();
    if (status !== "sign-in" && status !== "signed-out" && status !== "blocked") return;
    this.#sheet.close();
    if (this.#farewell || status === "blocked") showEnding(this.#farewell || word("blocked"));
    else if (this.#host.name !== "browser") showEnding(word("open-again"), retry());
    else showEnding(status === "sign-in" ? word("sign-in") : word("signed-out"), linkField());
  }
}

const retry = () => button({ label: word("try-again") }, () => location.reload());

/** A page that is on a home screen has no address bar, and on an iPhone no link leads to it. */
function linkField() {
  const field = document.createElement("input");
  field.addEventListener("input", () => {
    const link = field.value.match(/#link=[\w.-]+/)?.[0];
    if (link) location.hash = link;
  });
  return html("label", "", word("paste-link"), field);
}

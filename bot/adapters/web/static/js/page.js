// Joins the parts: input goes to the game, and each reply to whatever shows it.

import { celebrate } from "./celebration.js";
import { countDown } from "./countdown.js";
import { mayAnimate, plain } from "./dom.js";
import { ASK, Game } from "./game.js";
import { Hand } from "./hand.js";
import { Keyboard } from "./keyboard.js";
import { Marks } from "./marks.js";
import { narrate } from "./narration.js";
import { showConnection, showEnding, speak, toast } from "./notices.js";
import { Pointer } from "./pointer.js";
import { carried, HOME } from "./position.js";
import { Rails } from "./rails.js";
import { Sheet } from "./sheet.js";
import { Table } from "./table.js";
import { loadWords, word } from "./words.js";

/** @import {Connection} from "./connection.js" */
/** @import {Host} from "./host.js" */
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
    this.#rails = new Rails(this.#game);
    this.#sheet = new Sheet(this.#game, host);

    connection.onReply = (reply) => this.#receive(reply);
    connection.onStatus = () => this.#showStatus();
    this.#game.onChange = () => this.#draw({ played: this.#game.unsaved });
    this.#hand.onChange = () => this.#mark();
    this.#hand.onMove = (card, to, mayBePlayed) => this.#giveFeedback(card, to, mayBePlayed);
    this.#label();
  }

  #label() {
    for (const part of [this.#table, this.#rails, this.#sheet]) part.label();
    this.#showStatus();
  }

  /** @param {Reply} reply */
  #receive(reply) {
    const { state, ok, text, note } = reply;
    const before = this.#game.state;
    const isNews = state !== undefined && !this.#game.isShowing(state);
    const request = this.#game.receive(reply);

    if (state && (ok || isNews)) this.#showState(state, reply, before);
    else this.#draw();
    if (request?.t === "press" && (state || (ok && note))) this.#sheet.close();
    if (request?.t === "move" && request.to === ASK && !isNews) this.#hand.askWhere(request.card);

    if (ok && request?.t === "press") toast([]);
    // A refusal that has buttons is a question.
    const isPassing = ok ? note && !state : state || !reply.buttons.length;
    if (isPassing) toast(text);
    else if (!state) {
      this.#keyboard.forget();
      this.#sheet.show(reply, request?.t === "press" && request.id === before?.controls.menu);
    }
    if (!ok && request) this.#host.vibrate?.("refusal");
    if (!ok) this.#keyboard.forget();
    this.#keyboard.resume();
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
    this.#rails.showState(state);
    countDown(state.secondsLeft);
    this.#table.paint(state.fourColours);
    this.#draw({ isNewDeal, played });

    const isJustWon = status === "won" && !isNewDeal && mayAnimate();
    const delay = isJustWon ? this.#table.quietAt + LAST_FLIGHT_MS - performance.now() : 0;
    this.#rails.showCaption(ok ? text : [], buttons, delay);
    celebrate(state, delay);
    if (status === "won" && before?.status !== "won" && !isNewDeal) this.#host.vibrate?.("win");

    speak(narrate(before, state, ok ? plain(text) : ""));
    loadWords(state.language).then((changed) => changed && this.#label());
  }

  /** @param {Parameters<Table["show"]>[1]} [how] */
  #draw(how) {
    if (!this.#game.state) return;
    this.#table.show(this.#game.position, how);
    this.#table.element.setAttribute("aria-busy", `${this.#game.isWaiting}`);
    this.#hand.check();
    this.#pointer.check();
    this.#mark();
    this.#showStatus();
  }

  #mark() {
    const { state, unsaved } = this.#game;
    const hint = (!unsaved.length && state?.hint) || null;
    this.#marks.show({
      chosen: this.#hand.card,
      targets: this.#hand.targets,
      hint,
      waiting: unsaved,
    });
  }

  /**
   * @param {string} card
   * @param {string | undefined} to
   * @param {boolean} mayBePlayed
   */
  #giveFeedback(card, to, mayBePlayed) {
    this.#host.vibrate?.(mayBePlayed ? "move" : "refusal");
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
    if (status === "blocked") showEnding(word("blocked"));
    else if (this.#host.name !== "browser") showEnding(word("open-again"));
    else showEnding(status === "sign-in" ? word("sign-in") : word("signed-out"));
  }
}

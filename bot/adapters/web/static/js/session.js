// How the page says who it is. The device keeps the session, and the tab its place in the games.

import { keep, recall } from "./kept.js";

/** @import {Host} from "./host.js" */

export class Session {
  #host;
  #token;
  #address;
  #hasBegun = false;

  /** @param {Host} host */
  constructor(host) {
    const { keptAs, launch, start } = host;
    const tab = keptAs ? recall(keptAs, "sessionStorage") : {};
    const isNew = (launch && launch !== tab.launch) || (start && start !== tab.start);
    this.#host = host;
    this.#address = isNew ? start : (tab.address ?? (keptAs && recall(keptAs).table));
    this.#token = keptAs && (recall(keptAs).token ?? tab.token);
    this.#keepInTab({ launch: launch ?? tab.launch, start, address: this.#address });
  }

  /** Nothing if there is no way to sign in. A Discord code works once, so each try has a new one. */
  async greeting() {
    const isSpent = this.#hasBegun && this.#host.name !== "telegram";
    const credential = isSpent ? undefined : await this.#host.credential();
    if (!credential && !this.#token) return undefined;
    const { instance } = this.#host;
    return { start: this.#address, session: this.#token, instance, ...credential };
  }

  /** @param {string} token */
  begin(token) {
    if (this.#host.keptAs && !this.#hasBegun) keep(this.#host.keptAs, { token });
    [this.#token, this.#hasBegun] = [token, true];
  }

  /** @param {string} address Of the game on the table. */
  follow(address) {
    if (address === this.#address) return;
    this.#address = address;
    this.#keepInTab({ address });
    // The server knows which of their own games they played last, but not which table.
    const table = address.includes("_table-") ? address : undefined;
    if (this.#host.keptAs) keep(this.#host.keptAs, { table });
  }

  /** Another tab may have signed in anew meanwhile. */
  end() {
    const { keptAs } = this.#host;
    if (keptAs && recall(keptAs).token === this.#token)
      keep(keptAs, { token: undefined, table: undefined });
    this.#keepInTab({ token: undefined, address: undefined });
  }

  /** @param {Record<string, string | undefined>} changes */
  #keepInTab(changes) {
    if (this.#host.keptAs) keep(this.#host.keptAs, changes, "sessionStorage");
  }
}

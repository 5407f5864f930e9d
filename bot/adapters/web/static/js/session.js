// How the page says who it is. A credential works once, so its session is kept for a reload.

/** @import {Host} from "./host.js" */
/** @typedef {{token?: string, address?: string, launch?: string, start?: string}} Kept */

const KEY = "freecell";

export class Session {
  #host;
  /** @type {Kept} */
  #kept;

  /** @param {Host} host */
  constructor(host) {
    const { credential, launch, start } = host;
    const kept = host.keepsSession ? read() : {};
    this.#host = host;
    if (credential && launch !== kept.launch) this.#kept = { launch, start, address: start };
    else this.#kept = start && start !== kept.start ? { ...kept, start, address: start } : kept;
  }

  get canSignIn() {
    return Boolean(this.#kept.token ?? this.#host.credential);
  }

  greeting() {
    const { token, address } = this.#kept;
    return { start: address, ...(token ? { session: token } : this.#host.credential) };
  }

  /** @param {string} token */
  begin(token) {
    this.#keep({ ...this.#kept, token });
  }

  /** @param {string} address Of the game on the table. */
  follow(address) {
    if (address !== this.#kept.address) this.#keep({ ...this.#kept, address });
  }

  end() {
    if (this.#kept.token) this.#keep({});
  }

  /** @param {Kept} kept */
  #keep(kept) {
    this.#kept = kept;
    try {
      if (this.#host.keepsSession) sessionStorage.setItem(KEY, JSON.stringify(kept));
    } catch {
      // Some frames have no storage, and then the session lasts until a reload.
    }
  }
}

/** @returns {Kept} */
function read() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "{}");
  } catch {
    return {};
  }
}

// The frames of bot/adapters/web/protocol.py. A card is "9D", and a place is "1", "a" or "h".

/** @typedef {[text: string, style: "b" | "c" | ""]} Span */
/** @typedef {{label: string, id: string, primary?: boolean, onlyLooks?: boolean}} Button */
/** @typedef {"undo" | "redo" | "hint" | "standings" | "menu"} Control */

/**
 * @typedef {object} State
 * @property {string} game
 * @property {string} address What opens this game again.
 * @property {string} version
 * @property {string} title
 * @property {string} progress
 * @property {string} capacity
 * @property {"playing" | "stuck" | "won"} status
 * @property {string} language
 * @property {boolean} fourColours
 * @property {string[]} columns
 * @property {string[]} cells
 * @property {number[]} homes
 * @property {Record<string, [places: string, tap: string] | undefined>} legal
 * @property {{cards: string[], to: string} | null} last
 * @property {{card: string, to: string} | null} hint
 * @property {Partial<Record<Control, string>>} controls
 * @property {string[]} [result]
 * @property {string} [stuck]
 * @property {string} [aim] The card or the column that a hint is for.
 * @property {number} [secondsLeft] Until its challenge closes.
 * @property {boolean} [isTimed]
 * @property {string} [toShare] A win, in plain words.
 * @property {string} [group] Sent only as the page turns to this game.
 */

/** @typedef {Pick<State, "columns" | "cells" | "homes">} Piles */
/** @typedef {{name: string, title: string, blocks: {kind: string}[]}} Screen */

/**
 * @typedef {object} Reply
 * @property {"reply"} t
 * @property {number | null} n Null for a change that was made elsewhere.
 * @property {boolean} ok
 * @property {Span[]} text
 * @property {Button[][]} buttons
 * @property {State} [state]
 * @property {Screen} [screen]
 */

/**
 * @typedef {{t: "move", game: string, card: string, source: string, to?: string, onto?: string}} Move
 */
/** @typedef {Move | {t: "press", id: string, text?: string}} Request */
/** @typedef {{link: string} | {telegram: string} | {discord: string}} Credential */
/**
 * @typedef {Reply | {t: "welcome", session: string, version: string}
 *   | {t: "refused", reason: string}
 *   | {t: "pong"}} Frame
 */

export {};

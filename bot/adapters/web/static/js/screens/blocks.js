// Draws the blocks of bot/views/page/blocks.py. All their words come from the server.

import { button, html, styled, svg } from "../dom.js";
import { DEVICE, keep, recall } from "../kept.js";
import { toast } from "../notices.js";
import { passOn } from "../sharing.js";
import { word } from "../words.js";

import { area, icon, iconButton, withAttributes } from "./controls.js";

export { openReview } from "./review.js";

/** @import {Button, Screen, Span} from "../protocol.js" */
/** @import {Parts} from "../sheet.js" */
/** @typedef {[label: string, words: string]} Option */

/** Of a long text to copy, so many characters are shown. */
const SHOWN = 4000;

/**
 * @param {Screen} screen
 * @param {Parts} parts
 */
export const draw = ({ blocks }, parts) => blocks.map((block) => KINDS[block.kind](block, parts));

/** @type {(each: Button, parts: Parts) => HTMLElement} */
const pressing = (each, { game }) => button(each, () => game.press(each));

/** @type {(label: Span[], options: HTMLElement[], isQuiet?: boolean) => HTMLElement} */
function group(label, options, isQuiet = false) {
  const legend = html("legend", isQuiet ? "unseen" : "", ...styled(label));
  return html("fieldset", "", legend, html("div", "options", ...options));
}

/** @type {(element: HTMLElement, isChosen?: boolean) => HTMLElement} */
function chosen(element, isChosen = false) {
  element.className = "";
  return withAttributes(element, { "aria-pressed": `${isChosen}` });
}

/** @type {Record<string, (block: any, parts: Parts) => HTMLElement>} */
const KINDS = {
  /** @param {{text: string}} block */
  heading: ({ text }) => html("h3", "", text),

  /** @param {{spans: Span[], isSmall: boolean}} block */
  text: ({ spans, isSmall }) => html("p", isSmall ? "small" : "", ...styled(spans)),

  /** @param {{text: string}} block */
  keys: ({ text }) => html("p", "small keys", text),

  /** @param {{buttons: Button[]}} block */
  buttons: ({ buttons }, parts) => html("div", "row", ...buttons.map((b) => pressing(b, parts))),

  /** @param {{tiles: (Button & {name: string})[]}} block */
  tiles({ tiles }, parts) {
    const elements = tiles.map((tile) => {
      const element = withAttributes(pressing(tile, parts), { "data-open": tile.name });
      element.prepend(icon(tile.name));
      return element;
    });
    return html("div", "tiles", ...elements);
  },

  /** @param {{label: Span[], options: Button[], isQuiet: boolean}} block */
  choice: ({ label, options, isQuiet }, parts) =>
    group(
      label,
      options.map((each) => chosen(pressing(each, parts), each.primary)),
      isQuiet,
    ),

  /** @param {{zone: string, use: Button, other: Button}} block */
  zone({ zone, use, other }, parts) {
    const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
    const label = use.label.replace("{}", here.replace(/.*\//, "").replaceAll("_", " "));
    const propose = () => parts.game.press({ id: use.id, text: `zone ${here}` });
    const proposal = here === zone ? "" : button({ label, primary: true }, propose);
    return html("div", "row", proposal, pressing(other, parts));
  },

  /** @param {{label: Span[], off: string, on: string}} block */
  sound({ label, off, on }) {
    const set = (/** @type {number} */ value) => {
      keep(DEVICE, { sound: value ? "on" : undefined });
      options.map((option, index) => chosen(option, index === value));
    };
    const options = [off, on].map((text, index) => button({ label: text }, () => set(index)));
    set(recall(DEVICE).sound ? 1 : 0);
    return group(label, options);
  },

  /** @param {{label: string, before: Button | null, after: Button | null}} block */
  pager({ label, before, after }, { game }) {
    const [left, right] = [before, after].map((end, index) =>
      end
        ? iconButton(index ? "after" : "before", end.label, () => game.press(end))
        : html("i", ""),
    );
    return html("div", "pager", left, html("strong", "", label), right);
  },

  /** @param {{figures: [value: string, label: string][]}} block */
  figures({ figures }) {
    const cells = figures.map(([value, label]) => html("p", "", html("b", "", value), ` ${label}`));
    return html("div", "figures", ...cells);
  },

  /** @param {{values: number[]}} block */
  trend({ values }) {
    const points = values.map((y, x) => /** @type {[number, number]} */ ([x, y]));
    return html("div", "trend", area(points, values.length - 1));
  },

  /** @param {{bars: [label: string, count: number][]}} block */
  bars({ bars }) {
    const most = Math.max(1, ...bars.map(([, count]) => count));
    const rows = bars.map(([label, count]) => {
      const bar = svg(
        "svg",
        { "aria-hidden": "true" },
        svg("rect", { width: `${(100 * count) / most}%`, height: "100%", rx: 4 }),
      );
      return html("li", "", html("span", "", label), bar, html("b", "", ` ${count}`));
    });
    return html("ul", "bars", ...rows);
  },

  /**
   * @param {object} block
   * @param {string[]} block.weekdays
   * @param {number} block.skipped Of them, before the first day.
   * @param {{label: string, id: string, mark: string, isToday: boolean}[]} block.days
   * @param {Record<string, string>} block.legend
   */
  calendar({ weekdays, skipped, days, legend }, parts) {
    const cells = days.map(({ label, id, mark, isToday }, index) => {
      const cell = pressing({ label: `${index + 1}`, id }, parts);
      cell.toggleAttribute("disabled", !id);
      if (isToday) cell.setAttribute("aria-current", "date");
      if (!index) cell.style.gridColumnStart = `${skipped + 1}`;
      return withAttributes(cell, { "aria-label": label, "data-mark": mark });
    });
    const keys = Object.entries(legend).map(([mark, name]) =>
      html("li", "", withAttributes(html("i", ""), { "data-mark": mark }), name),
    );
    const grid = html("div", "calendar", ...weekdays.map((day) => html("span", "", day)), ...cells);
    return html("div", "", grid, html("ul", "legend small", ...keys));
  },

  /**
   * @param {object} block
   * @param {{title: string, detail: string, lead: string, value: string, id: string,
   *   buttons: Button[], marked: boolean}[]} block.entries
   */
  entries({ entries }, parts) {
    const lines = entries.map(({ title, detail, lead, value, id, buttons, marked }) => {
      const main = id ? pressing({ label: "", id }, parts) : html("div", "");
      main.className = "entry";
      main.append(html("bdi", "", title), ...(detail ? [" ", html("small", "", detail)] : []));
      const ends = [lead && html("span", "lead", lead), main, value && html("b", "", value)];
      const actions = buttons.map((each) => {
        const name = { review: "review", replay: "run" }[each.id.split("_")[0]];
        return name
          ? iconButton(name, each.label, () => parts.game.press(each))
          : pressing(each, parts);
      });
      return html("li", marked ? "marked" : "", ...ends, ...actions);
    });
    return html("ul", "entries", ...lines);
  },

  /**
   * @param {object} block
   * @param {string} block.name
   * @param {string} block.label
   * @param {string} block.example
   * @param {Button} block.submit
   * @param {{label: string, values: Option[]}} [block.options] The chosen one's words are added.
   * @param {Option[]} [block.shortcuts] Each is sent in place of what is typed.
   * @param {{bytes: number, text: string}} [block.limit] For a text of many lines.
   */
  form({ name, label, example, submit, options, shortcuts, limit }, { game }) {
    const field = document.createElement(limit ? "textarea" : "input");
    const manners = { autocomplete: "off", autocapitalize: "off", spellcheck: "false" };
    withAttributes(field, { id: `field-${name}`, name, placeholder: example, ...manners });
    let added = "";
    const send = (/** @type {string} */ words) => {
      if (limit && new Blob([JSON.stringify(words)]).size > limit.bytes) toast([[limit.text, ""]]);
      else game.press({ id: submit.id, text: `${words} ${added}`.trim() });
    };
    const choices = (options?.values ?? []).map(([text, words], index) => {
      const pick = () => {
        added = words;
        choices.map((each, other) => chosen(each, other === index));
      };
      return chosen(button({ label: text }, pick), index === 0);
    });
    const quick = (shortcuts ?? []).map(([text, words]) =>
      button({ label: text }, () => send(words)),
    );
    const form = html(
      "form",
      "",
      options ? group([[options.label, ""]], choices) : "",
      shortcuts ? html("div", "row", ...quick) : "",
      withAttributes(html("label", "", label), { for: field.id }),
      html(
        "div",
        "field",
        field,
        withAttributes(
          button(submit, () => {}),
          { type: "submit" },
        ),
      ),
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      send(field.value);
    });
    return form;
  },

  /** @param {{text: string, file?: string, isResult?: boolean}} block */
  copy({ text, file, isResult }, { host }) {
    const save = () => {
      const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
      Object.assign(html("a", ""), { href, download: file }).click();
    };
    const ways = passOn(text, isResult ? host.share : undefined);
    if (file) ways.push(button({ label: word("save") }, save));
    const shown = html("pre", "", text.length > SHOWN ? `${text.slice(0, SHOWN)}…` : text);
    return html(
      "div",
      "copy",
      withAttributes(shown, { tabindex: "0" }),
      html("div", "row", ...ways),
    );
  },
};

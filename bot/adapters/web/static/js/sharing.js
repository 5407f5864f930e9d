// The buttons that pass a result on.

import { button } from "./dom.js";
import { toast } from "./notices.js";
import { word } from "./words.js";

/** @import {Host} from "./host.js" */

/**
 * @param {string} text
 * @param {Host["share"]} [share]
 */
export function passOn(text, share) {
  const sending = share ? [button({ label: word("send") }, () => share(text))] : [];
  return [button({ label: word("copy") }, () => copy(text)), ...sending];
}

/**
 * A host's frame may not be allowed the clipboard, where the older command still works.
 * @param {string} text
 */
async function copy(text) {
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  let isCopied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    document.addEventListener("copy", fill);
    isCopied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
  }
  toast([[isCopied ? word("copied") : word("not-copied"), ""]]);
}

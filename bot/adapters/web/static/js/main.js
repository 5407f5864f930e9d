// Starts the page.

import { Connection } from "./connection.js";
import { findHost } from "./host.js";
import { DEVICE, recall } from "./kept.js";
import { Page } from "./page.js";
import { Session } from "./session.js";
import { loadWords } from "./words.js";

const host = findHost();
// A link's language is the player's own choice. An app's counts only until that is known.
const { language } = recall(DEVICE);
const likeliest =
  host.name === "browser" ? (host.language ?? language) : (language ?? host.language);

loadWords(likeliest ?? navigator.language).then(() => {
  const connection = new Connection(new Session(host));
  new Page(host, connection);
  connection.start();
});

// Starts the page.

import { Connection } from "./connection.js";
import { findHost } from "./host.js";
import { showConnection } from "./notices.js";
import { Page } from "./page.js";
import { Session } from "./session.js";
import { loadWords } from "./words.js";

const words = loadWords(navigator.language).then(() => showConnection("connecting", false, false));

Promise.all([findHost(), words]).then(([host]) => {
  const connection = new Connection(new Session(host));
  new Page(host, connection);
  connection.start();
});

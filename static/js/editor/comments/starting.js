// Starts a comment on the selection, or on the sentence at the caret.

import { byId } from "../elements.js";
import { sentenceAt } from "../text/targets.js";

/** @param {import("./comments.js").Comments} comments */
export function bindStarting(comments) {
  const { manuscript } = comments.session;

  function start() {
    const { selection } = manuscript.state;
    const sentence = selection.empty && sentenceAt(manuscript, selection.head);
    comments.open((sentence && manuscript.locate(sentence)) || selection);
  }

  byId("comment").onclick = start;
  addEventListener("keydown", (event) => {
    if (!event.altKey || document.querySelector("dialog[open]")) return;
    // On some keyboards Ctrl and Alt together type a sign.
    if (event.metaKey ? event.code !== "KeyM" : !event.ctrlKey || event.key !== "m") return;
    event.preventDefault();
    start();
  });
}

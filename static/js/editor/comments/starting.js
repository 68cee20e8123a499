// The ways to start a comment: on the selection, or as a question about a change of meaning.

import { byId } from "../elements.js";
import { dismiss, warn } from "../messages.js";
import { blockAt, findBlock } from "../text/places.js";
import { KEY_NAMES } from "../workspace/platform.js";
import { focusText, goTo } from "../workspace/sheet.js";

/** @import { Place } from "../text/places.js" */

/** @param {import("./comments.js").Comments} comments */
export function bindStarting(comments) {
  const { session, view } = comments;
  const { manuscript } = session;
  /** @type {(() => void) | null} */
  let askAboutWarning = null;

  /**
   * The sentence at the caret, or else the whole block.
   * @param {Place} place
   */
  function sentenceIn(place) {
    const { head } = view.state.selection;
    const ranges = manuscript.analyses
      .get(place.id)
      .sentences.map(([start, end]) => ({ from: place.position(start), to: place.position(end) }));
    return ranges.find(({ from, to }) => from <= head && head <= to) ?? place;
  }

  function onSelection() {
    const { selection, doc } = view.state;
    const place = selection.empty && blockAt(doc, selection.head);
    comments.open(place ? sentenceIn(place) : selection);
  }

  byId("comment").onclick = onSelection;
  addEventListener("keydown", (event) => {
    if (!event.altKey || document.querySelector("dialog[open]")) return;
    // On some keyboards Ctrl and Alt together type a sign.
    const commenting = event.metaKey ? event.code === "KeyM" : event.ctrlKey && event.key === "m";
    const asking = event.code === "KeyQ" && !event.ctrlKey && byId("warning").querySelector("kbd");
    const command = commenting ? onSelection : asking && askAboutWarning;
    if (!command) return;
    event.preventDefault();
    command();
  });

  manuscript.acted.listen(({ revisiting }) => revisiting && dismiss("warning"));
  session.warned.listen((warnings) => {
    if (!warnings.length) return;
    const find = () => findBlock(view.state.doc, warnings[0].block);
    const messages = [...new Set(warnings.map(({ message }) => message))].slice(0, 3).join(" ");
    const show = () => {
      goTo(view, find()?.from ?? view.state.selection.head);
      focusText(view);
    };
    askAboutWarning = () => {
      const place = find();
      dismiss("warning");
      comments.open(
        place ? sentenceIn(place) : view.state.selection,
        `${messages} Is the meaning still right?`,
      );
    };
    warn(
      `Check the meaning. ${messages}`,
      { label: "Show the paragraph", run: show },
      { label: "Ask the author", run: askAboutWarning, keys: `${KEY_NAMES.Alt}+Q` },
    );
  });
}

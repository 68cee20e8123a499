// What the editing keys and pasting do.

import { keymap, Plugin, redo, TextSelection, undo } from "../../../vendor/prosemirror.js";
import { OBJECT } from "./edits.js";
import { blockAt, blocksBetween, neighbour } from "./places.js";
import { replaceRange } from "./typing.js";

/** @import { EditorState, Transaction } from "../../../vendor/prosemirror.js" */
/** @typedef {(state: EditorState, dispatch?: (tr: Transaction) => void) => boolean} Command */

/** A transaction may carry a sentence for the editor under this name: why a key did less. */
export const HINT = "hint";

const PROTECTED = "Images, code, fields and note references are kept as they are.";

/**
 * @param {EditorState} state
 * @param {string[]} paragraphs
 * @param {{from: number, to: number}} range
 */
export function typeOver(state, paragraphs, { from, to } = state.selection) {
  const tr = state.tr;
  const caret = replaceRange(tr, from, to, paragraphs);
  const locked = blocksBetween(state.doc, from, to).some(({ node }) => !node.attrs.editable);
  if (locked) tr.setMeta(HINT, "This part of the document cannot be edited.");
  else if (state.doc.textBetween(from, to, "", OBJECT).includes(OBJECT))
    tr.setMeta(HINT, PROTECTED);
  return tr.setSelection(TextSelection.near(tr.doc.resolve(caret))).scrollIntoView();
}

/** @type {Command} */
function enter(state, dispatch) {
  const refusal = state.tr.setMeta(HINT, "This part of the document cannot be split.");
  const [first] = blocksBetween(state.doc, state.selection.from, state.selection.to);
  dispatch?.(first?.node.attrs.splittable ? typeOver(state, ["", ""]) : refusal);
  return true;
}

/** @type {Command} */
function breakLine(state, dispatch) {
  dispatch?.(typeOver(state, ["\n"]));
  return true;
}

/**
 * Inside a block's text the browser deletes, since it knows what a character or a word is.
 * @param {number} direction -1 or 1.
 * @returns {Command}
 */
const erase = (direction) => (state, dispatch) => {
  const { empty, head } = state.selection;
  if (!empty) {
    dispatch?.(typeOver(state, []));
    return true;
  }
  const place = blockAt(state.doc, head);
  if (!place) return false;
  if (place.text[head - place.from + Math.min(direction, 0)] === OBJECT) {
    dispatch?.(state.tr.setMeta(HINT, PROTECTED));
    return true;
  }
  if (head !== (direction < 0 ? place.from : place.to)) return false;
  const other = neighbour(state.doc, place, direction);
  if (!other) return true;
  const [first, second] = direction < 0 ? [other, place] : [place, other];
  dispatch?.(
    second.node.attrs.joinable
      ? typeOver(state, [], { from: first.to, to: second.from })
      : state.tr.setMeta(HINT, "These two parts of the document cannot be joined."),
  );
  return true;
};

const modified = (/** @type {string} */ key, /** @type {Command} */ command) =>
  Object.fromEntries(["", "Shift-", "Mod-", "Alt-"].map((held) => [held + key, command]));

export const editingKeys = [
  keymap({
    Enter: enter,
    "Shift-Enter": breakLine,
    ...modified("Backspace", erase(-1)),
    ...modified("Delete", erase(1)),
    "Mod-z": undo,
    "Mod-y": redo,
    "Shift-Mod-z": redo,
  }),
  new Plugin({
    props: {
      handleTextInput(view, from, to, text) {
        if (view.composing) return false;
        view.dispatch(typeOver(view.state, [text], { from, to }));
        return true;
      },
      handlePaste(view, event) {
        const text = event.clipboardData?.getData("text/plain");
        if (text) view.dispatch(typeOver(view.state, text.split(/[\r\n]+/)));
        return true;
      },
      // A move by dragging could carry protected objects along. Cut and paste does the job.
      handleDrop: () => true,
    },
  }),
];

// What the editing keys do.

import { keymap, Plugin, redo, undo } from "../../../vendor/prosemirror.js";
import { OBJECT } from "./edits.js";
import { paste } from "./pasting.js";
import { blockAt, blocksBetween, neighbour } from "./places.js";
import { PARAGRAPH } from "./schema.js";
import {
  convertMarker,
  heading,
  indent,
  restyle,
  setShape,
  toggleList,
  toggleMark,
} from "./structure.js";
import { HINT, PROTECTED, typeOver } from "./typing.js";

/** @import { Command } from "./structure.js" */

/** @type {Command} */
function enter(state, dispatch) {
  const { from, to } = state.selection;
  const [first] = blocksBetween(state.doc, from, to);
  if (!first?.node.attrs.splittable) {
    dispatch?.(state.tr.setMeta(HINT, "This part of the document cannot be split."));
    return true;
  }
  if (from === to && !first.text && indent(-1)(state, dispatch)) return true;
  const afterHeading = first.shape.kind === "heading" && to === first.to;
  dispatch?.(typeOver(state, ["", afterHeading ? { content: "", shape: PARAGRAPH } : ""]));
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
  if (direction < 0 && indent(-1)(state, dispatch)) return true;
  const other = neighbour(state.doc, place, direction);
  if (!other) return true;
  const [first, second] = direction < 0 ? [other, place] : [place, other];
  if (second.node.attrs.joinable) {
    const tr = typeOver(state, [], { from: first.to, to: second.from });
    // Deleting an empty line above a heading leaves it a heading.
    dispatch?.(!first.text && second.text ? restyle(tr, first, second.shape) : tr);
  } else dispatch?.(state.tr.setMeta(HINT, "These two parts of the document cannot be joined."));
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
    "Mod-b": toggleMark("strong"),
    "Mod-i": toggleMark("emphasis"),
    "Shift-Mod-7": toggleList(true),
    "Shift-Mod-8": toggleList(false),
    "Mod-Alt-0": setShape(PARAGRAPH),
    ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((n) => [`Mod-Alt-${n}`, setShape(heading(n))])),
    Tab: indent(1),
    "Shift-Tab": indent(-1),
  }),
  new Plugin({
    props: {
      handleTextInput(view, from, to, text) {
        if (view.composing) return false;
        view.dispatch(typeOver(view.state, [text], { from, to }));
        if (text === " ") convertMarker(view.state, view.dispatch);
        return true;
      },
      handleDOMEvents: {
        paste(view, event) {
          const { clipboardData } = event;
          const [text, html] = ["plain", "html"].map((as) => clipboardData?.getData(`text/${as}`));
          event.preventDefault();
          if (text && view.editable) view.dispatch(paste(view.state, text, html ?? ""));
          return true;
        },
      },
      // A move by dragging could carry protected objects along. Cut and paste does the job.
      handleDrop: () => true,
    },
  }),
];

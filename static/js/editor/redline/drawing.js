// Draws the changes in the text, and moves them along as the editor types.

import { Decoration, DecorationSet, Plugin } from "../../../vendor/prosemirror.js";
import { element } from "../elements.js";
import { blockAt } from "../text/places.js";
import { readable } from "../wording.js";
import { textOf } from "./changes.js";

/** @import { Node, Transaction } from "../../../vendor/prosemirror.js" */
/** @import { Change } from "./changes.js" */

/**
 * @param {Node} doc
 * @param {Change} change
 * @returns {Decoration[]}
 */
function draw(doc, change) {
  const { from, to } = change;
  /** @type {(tag: "del" | "ins", text: string, side: number) => Decoration} */
  const sign = (tag, text, side) => {
    const make = () => element(tag, { class: tag === "ins" && "new-break" }, text);
    return Decoration.widget(from, make, { key: tag + text, side, marks: [] });
  };
  if (change.kind === "marks") return [Decoration.inline(from, to, { class: "reformatted" })];
  if (change.kind === "break") return [sign("ins", "¶", 1)];
  if (change.kind === "shape") {
    const place = blockAt(doc, from);
    return place ? [Decoration.node(place.from - 1, place.to + 1, { class: "restyled" })] : [];
  }
  const deleted = change.was.size ? [sign("del", readable(textOf(change.was)), -1)] : [];
  return [...deleted, Decoration.inline(from, to, { nodeName: "ins" })];
}

/**
 * What is typed at the end of new words is new too.
 * @param {Change} change
 * @param {Transaction} tr
 * @returns {Change}
 */
function moved(change, { mapping }) {
  const side = change.kind === "words" || change.kind === "shape" ? 1 : -1;
  const from = mapping.map(change.from, -side);
  return { ...change, from, to: Math.max(mapping.map(change.to, side), from) };
}

/** A transaction may carry the whole new list of changes. */
export const redline = new Plugin({
  state: {
    init: () => ({ changes: /** @type {Change[]} */ ([]), drawn: DecorationSet.empty }),
    apply(tr, old) {
      /** @type {Change[] | undefined} */
      const given = tr.getMeta(redline);
      if (!given && !(tr.docChanged && old.changes.length)) return old;
      const changes = given ?? old.changes.map((change) => moved(change, tr));
      const decorations = changes.flatMap((change) => draw(tr.doc, change));
      return { changes, drawn: DecorationSet.create(tr.doc, decorations) };
    },
  },
  props: {
    decorations(state) {
      return this.getState(state)?.drawn;
    },
  },
});

// Where each comment stands in the text. The server has the last word; this bridges the wait.

import { Decoration, DecorationSet, Plugin } from "../../../vendor/prosemirror.js";
import { follow } from "../sync/rebasing.js";
import { blocksBetween, findBlock } from "../text/places.js";

/** @import { EditorState, Node } from "../../../vendor/prosemirror.js" */
/** @typedef {{from: number, to: number}} Range */
/** @typedef {{ranges: Map<number, Range>, current: number | null}} Anchors By a thread's id. */

/** A transaction may carry new values for some of its state. */
export const anchors = new Plugin({
  state: {
    init: () => /** @type {Anchors} */ ({ ranges: new Map(), current: null }),
    /** @returns {Anchors} */
    apply(tr, old) {
      const ranges = tr.docChanged ? new Map() : old.ranges;
      for (const [id, range] of tr.docChanged ? old.ranges : []) {
        const to = tr.mapping.map(range.to, -1);
        ranges.set(id, { from: Math.min(tr.mapping.map(range.from, 1), to), to });
      }
      return { ...old, ranges, ...tr.getMeta(anchors) };
    },
  },
  props: {
    decorations(state) {
      const { ranges, current } = anchorsIn(state);
      const drawn = [...ranges].map(([id, { from, to }]) =>
        Decoration.inline(from, to, { class: id === current ? "commented current" : "commented" }),
      );
      return DecorationSet.create(state.doc, drawn);
    },
  },
});

/** @type {(state: EditorState) => Anchors} */
export const anchorsIn = (state) => anchors.getState(state) ?? { ranges: new Map(), current: null };

/**
 * @param {Node} doc
 * @param {Api.Anchor} anchor
 * @param {Api.Operation[]} unsaved What has been done here since the text that it indexes.
 * @returns {Range | null}
 */
export function rangeOf(doc, { block, start, end_block, end }, unsaved) {
  const edges = [
    { block, start, end: start + 1 },
    { block: end_block, start: end - 1, end },
  ];
  const pieces = follow(block === end_block ? [{ block, start, end }] : edges, unsaved);
  const [first, last] = [pieces[0], pieces.at(-1)];
  const [head, tail] = [first, last].map((piece) => piece && findBlock(doc, piece.block));
  if (!head || !tail || !last) return null;
  const from = Math.min(head.position(first.start), head.to);
  return { from, to: Math.max(Math.min(tail.position(last.end), tail.to), from) };
}

/**
 * @param {Node} doc
 * @param {Range} range
 * @returns {Api.Anchor}
 */
export function anchorOf(doc, { from, to }) {
  const places = blocksBetween(doc, from, to);
  const [first, last] = [places[0], places[places.length - 1]];
  return { block: first.id, start: first.offset(from), end_block: last.id, end: last.offset(to) };
}

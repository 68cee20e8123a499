// Commands for headings, lists, bold and italic.

import { closeHistory } from "../../../vendor/prosemirror.js";
import { blockAt, blocksBetween, neighbour } from "./places.js";
import { PARAGRAPH, sameShape, schema } from "./schema.js";
import { HINT } from "./typing.js";

/** @import { EditorState, Transaction } from "../../../vendor/prosemirror.js" */
/** @import { Place } from "./places.js" */
/** @typedef {(state: EditorState, dispatch?: (tr: Transaction) => void) => boolean} Command */

export const DEEPEST_ITEM = 9;

/** @type {(level: number) => Api.Shape} */
export const heading = (level) => ({ kind: "heading", level, ordered: false });
/** @type {(ordered: boolean, level?: number) => Api.Shape} */
export const item = (ordered, level = 1) => ({ kind: "item", level, ordered });

/** @param {Place} place */
export const canRestyle = ({ node: { attrs }, shape }) =>
  attrs.editable && attrs.splittable && shape.kind !== "code";

/**
 * The blocks that the selection reaches into.
 * @param {EditorState} state
 */
export function selectedBlocks({ doc, selection: { from, to } }) {
  return blocksBetween(doc, from, to).filter((place, index) => !index || place.from < to);
}

/**
 * @param {Transaction} tr
 * @param {Place} place
 * @param {Api.Shape} shape
 */
export function restyle(tr, place, shape) {
  const wanted = canRestyle(place) && !sameShape(place.shape, shape);
  return wanted ? tr.setNodeAttribute(place.from - 1, "shape", shape) : tr;
}

/**
 * @param {(shape: Api.Shape, all: Api.Shape[]) => Api.Shape} change
 * @returns {Command}
 */
const reshape = (change) => (state, dispatch) => {
  const tr = closeHistory(state.tr);
  const places = selectedBlocks(state).filter(canRestyle);
  const all = places.map(({ shape }) => shape);
  for (const place of places) restyle(tr, place, change(place.shape, all));
  if (!places.length) tr.setMeta(HINT, "The style of this part of the document cannot be changed.");
  dispatch?.(tr);
  return true;
};

/** @param {Api.Shape} shape */
export const setShape = (shape) => reshape(() => shape);

/** @type {(shape: Api.Shape, ordered: boolean) => boolean} */
export const isItem = (shape, ordered) => shape.kind === "item" && shape.ordered === ordered;

/** @param {boolean} ordered */
export const toggleList = (ordered) =>
  reshape((shape, all) => {
    if (all.every((other) => isItem(other, ordered))) return PARAGRAPH;
    return item(ordered, shape.kind === "item" ? shape.level : 1);
  });

/**
 * An item goes at most one level deeper than the one before it. From the first level, out means
 * out of the list.
 * @param {number} direction -1 or 1.
 * @returns {Command}
 */
export const indent = (direction) => (state, dispatch) => {
  const [first] = selectedBlocks(state);
  if (first?.shape.kind !== "item" || !canRestyle(first)) return false;
  const above = neighbour(state.doc, first, -1)?.shape;
  const room = above && above.kind !== "heading" && above.level >= first.shape.level;
  if (direction > 0 && !room) return false;
  return reshape((shape) => {
    const level = Math.min(shape.level + direction, DEEPEST_ITEM);
    if (shape.kind !== "item") return shape;
    return level ? { ...shape, level } : PARAGRAPH;
  })(state, dispatch);
};

/**
 * Whether all of the selection has a mark, or what is typed next will.
 * @param {EditorState} state
 * @param {string} kind
 */
export function hasMark({ doc, selection, storedMarks }, kind) {
  const type = schema.marks[kind];
  if (selection.empty) return Boolean(type.isInSet(storedMarks ?? selection.$head.marks()));
  let all = doc.rangeHasMark(selection.from, selection.to, type);
  doc.nodesBetween(selection.from, selection.to, ({ text, marks }) => {
    if (text?.trim() && !type.isInSet(marks)) all = false;
    return all;
  });
  return all;
}

/**
 * @param {string} kind
 * @returns {Command}
 */
export const toggleMark = (kind) => (state, dispatch) => {
  const [mark, on] = [schema.mark(kind), !hasMark(state, kind)];
  const { from, to, empty } = state.selection;
  const tr = closeHistory(state.tr);
  for (const place of empty ? [] : selectedBlocks(state)) {
    if (!place.node.attrs.editable || place.shape.kind === "code") continue;
    const [start, end] = [Math.max(from, place.from), Math.min(to, place.to)];
    if (on) tr.addMark(start, end, mark);
    else tr.removeMark(start, end, mark);
  }
  if (empty) on ? tr.addStoredMark(mark) : tr.removeStoredMark(mark);
  dispatch?.(tr);
  return true;
};

/**
 * The shape that "- ", "1. " or "## " stands for at the start of a line, and the marker's length.
 * @param {string} line
 */
export function markerOf(line) {
  const [marker, hashes, number] = line.match(/^(?:(#{1,6})|(\d{1,3}[.)])|[-*•◦▪·])[ \t]+/) ?? [];
  if (!marker) return null;
  return { length: marker.length, shape: hashes ? heading(hashes.length) : item(Boolean(number)) };
}

/**
 * Turns a marker that was just typed into what it stands for. Undo brings back the characters.
 * @type {Command}
 */
export function convertMarker(state, dispatch) {
  const { head } = state.selection;
  const place = blockAt(state.doc, head);
  if (place?.shape.kind !== "paragraph" || !canRestyle(place)) return false;
  const marker = markerOf(place.text.slice(0, head - place.from));
  if (marker?.length !== head - place.from) return false;
  // Any other number may be a day or a sum, unless it goes on from a list.
  const above = neighbour(state.doc, place, -1)?.shape;
  if (marker.shape.ordered && !/^1\D/.test(place.text) && !above?.ordered) return false;
  dispatch?.(restyle(closeHistory(state.tr), place, marker.shape).delete(place.from, head));
  return true;
}

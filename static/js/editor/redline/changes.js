// The differences from the upload, as things in the text that can be drawn and taken back.

import { closeHistory, Fragment, Mark } from "../../../vendor/prosemirror.js";
import { OBJECT } from "../text/edits.js";
import { contentOf } from "../text/layout.js";
import { toPoints } from "../text/offsets.js";
import { blockAt, neighbour } from "../text/places.js";
import { sameShape } from "../text/schema.js";
import { restyle } from "../text/structure.js";
import { writeSuggestion } from "../text/suggesting.js";
import { replaceRange } from "../text/typing.js";

/** @import { EditorState, Node } from "../../../vendor/prosemirror.js" */
/** @import { Place } from "../text/places.js" */

/**
 * `was` has the original text, with its marks and breaks. `shapes` has one for each of its lines.
 * @typedef {{from: number, to: number} & (
 *   | {kind: "words", was: Fragment, shapes: Api.Shape[]}
 *   | {kind: "marks", marks: readonly Mark[]}
 *   | {kind: "break"}
 *   | {kind: "shape", shape: Api.Shape}
 * )} Change
 */

export const BREAK = "\u2029";

/**
 * @param {Node} doc
 * @param {Place} place
 * @param {Api.Comparison} row The block's, with the text that it has here.
 */
export function changesOf(doc, place, { segments, original, split, shapes }) {
  const text = segments.map(({ before }) => before).join("");
  const objects = text.split(OBJECT).map(() => ({ kind: "other", label: OBJECT }));
  const content = contentOf({ text, marks: original.marks, objects });
  /** @type {Change[]} */
  const changes = [];
  let [from, at, line] = [place.from, 0, 0];
  for (const { before, after } of segments) {
    const was = content.cut(at, at + before.length);
    const [to, breaks] = [from + after.length, before.split(BREAK).length - 1];
    if (before === after) changes.push(...remarked(doc, from, was));
    else
      changes.push({ kind: "words", from, to, was, shapes: shapes.slice(line, line + breaks + 1) });
    [from, at, line] = [to, at + before.length, line + breaks];
  }
  const previous = split && neighbour(doc, place, -1);
  if (previous) changes.push({ kind: "break", from: previous.to, to: place.from });
  if (!sameShape(original, place.shape)) {
    const { kind, level, ordered } = original;
    changes.push({
      kind: "shape",
      from: place.from,
      to: place.to,
      shape: { kind, level, ordered },
    });
  }
  return changes;
}

/**
 * @param {Node} doc
 * @param {number} start Where the same text as `was` stands.
 * @param {Fragment} was
 */
function remarked(doc, start, was) {
  /** @type {Change[]} */
  const changes = [];
  was.forEach(({ marks, nodeSize }, offset) => {
    const [first, last] = [start + offset, start + offset + nodeSize];
    doc.nodesBetween(first, last, (node, at) => {
      if (!node.isText || Mark.sameSet(node.marks, marks)) return;
      const [from, to] = [Math.max(at, first), Math.min(at + node.nodeSize, last)];
      changes.push({ kind: "marks", from, to, marks });
    });
  });
  return changes;
}

/** @param {Fragment} content */
export const textOf = (content) => content.textBetween(0, content.size, "", OBJECT);

/**
 * The transaction that makes one change's place read as the upload did.
 * @param {EditorState} state
 * @param {Change} change
 */
export function revert(state, change) {
  const tr = closeHistory(state.tr);
  const { from, to } = change;
  const place = blockAt(state.doc, from);
  if (!place) return tr;
  if (change.kind === "shape") return restyle(tr, place, change.shape);
  if (change.kind === "marks") {
    return change.marks.reduce((tr, mark) => tr.addMark(from, to, mark), tr.removeMark(from, to));
  }
  const text = change.kind === "words" ? textOf(change.was) : "";
  if (change.kind === "break") replaceRange(tr, from, to, []);
  else if (text.includes(OBJECT)) {
    const start = place.offset(from);
    const end = start + toPoints(state.doc.textBetween(from, to, "", OBJECT));
    writeSuggestion(tr, place, [{ start, end, text: text.replaceAll(BREAK, "\n\n") }]);
  } else {
    let end = -1;
    const lines = text.split(BREAK).map(({ length }, index) => {
      end += length + 1;
      const content = length ? change.was.cut(end - length, end) : Fragment.empty;
      return { content, shape: change.shapes[index] };
    });
    replaceRange(tr, from, to, lines);
    if (lines.length > 1 && from === place.from) restyle(tr, place, change.shapes[0]);
  }
  return tr;
}

// Changes text using only the steps that the server has too.

import { Fragment, Mark, ReplaceStep, Slice, TextSelection } from "../../../vendor/prosemirror.js";
import { newId } from "../ids.js";
import { OBJECT, printable } from "./edits.js";
import { blocksBetween } from "./places.js";
import { schema } from "./schema.js";

/** @import { EditorState, Node, Transaction } from "../../../vendor/prosemirror.js" */
/** @import { Place } from "./places.js" */

/**
 * Plain text takes the marks of where it goes. Without a shape, a paragraph has that of the block
 * that it is split from.
 * @typedef {string | {content: string | Fragment, shape?: Api.Shape}} Paragraph
 */

/** A transaction may carry a sentence for the editor under this name: why a key did less. */
export const HINT = "hint";
export const PROTECTED = "Images, code, fields and note references are kept as they are.";

export const newBlockId = () => `n-${newId()}`;

/**
 * Replaces the selection, or another range, and leaves the caret after the new text.
 * @param {EditorState} state
 * @param {Paragraph[]} paragraphs
 * @param {{from: number, to: number}} range
 */
export function typeOver(state, paragraphs, { from, to } = state.selection) {
  const tr = state.tr;
  const caret = replaceRange(tr, from, to, paragraphs, state.storedMarks);
  const locked = blocksBetween(state.doc, from, to).some(({ node }) => !node.attrs.editable);
  if (locked) tr.setMeta(HINT, "This part of the document cannot be edited.");
  else if (state.doc.textBetween(from, to, "", OBJECT).includes(OBJECT))
    tr.setMeta(HINT, PROTECTED);
  return tr.setSelection(TextSelection.near(tr.doc.resolve(caret))).scrollIntoView();
}

/**
 * Replaces any range with paragraphs, and returns the position after them. What may not change
 * stays: protected objects, and the boundary between blocks that cannot be joined.
 * @param {Transaction} tr
 * @param {number} from
 * @param {number} to
 * @param {Paragraph[]} paragraphs
 * @param {readonly Mark[] | null} [marks] For plain text, if not those of where it goes.
 */
export function replaceRange(tr, from, to, paragraphs, marks) {
  const places = blocksBetween(tr.doc, from, to);
  if (!places.length) return from;
  const start = Math.max(from, places[0].from);
  let caret = start;
  // Backwards, so that no step moves a position that is still needed.
  for (const run of changeable(places, start, to).reverse()) {
    const written = run.from === start ? paragraphs : [];
    const slice = sliceOf(places[0], written, marks ?? inheritedMarks(tr.doc, run.from, run.to));
    if (run.from < run.to || slice.size) tr.step(new ReplaceStep(run.from, run.to, slice));
    caret += slice.size;
  }
  return caret;
}

/**
 * New text takes its marks as on the server: from the first character that it replaces, or else
 * from the one before it, without making a link longer.
 * @param {Node} doc
 * @param {number} from
 * @param {number} to
 */
export function inheritedMarks(doc, from, to) {
  const at = doc.resolve(from);
  return from < Math.min(to, at.end()) ? (at.nodeAfter?.marks ?? Mark.none) : at.marks();
}

/**
 * The longest stretches of a range that can be deleted.
 * @param {Place[]} places
 * @param {number} from
 * @param {number} to
 */
function changeable(places, from, to) {
  /** @type {{from: number, to: number}[]} */
  const runs = [];
  for (const [index, place] of places.entries()) {
    if (!place.node.attrs.editable) continue;
    let position = Math.max(from, place.from);
    let joins = place.node.attrs.joinable && places[index - 1]?.node.attrs.editable;
    const covered = place.text.slice(position - place.from, Math.max(to - place.from, 0));
    for (const { length } of covered.split(OBJECT)) {
      runs.push({ from: (joins && runs.pop()?.from) || position, to: position + length });
      [position, joins] = [position + length + 1, false];
    }
  }
  return runs;
}

/**
 * @param {Place} place The block that the paragraphs go into.
 * @param {Paragraph[]} paragraphs
 * @param {readonly Mark[]} marks
 */
function sliceOf({ node }, paragraphs, marks) {
  const plain = (/** @type {string} */ text) => Fragment.from(text ? schema.text(text, marks) : []);
  const blocks = paragraphs.map((paragraph) => {
    const { content, shape } = typeof paragraph === "string" ? { content: paragraph } : paragraph;
    const own = { id: newBlockId(), joinable: true, shape: shape ?? node.attrs.shape };
    const inline = typeof content === "string" ? plain(printable(content)) : content;
    return node.type.create({ ...node.attrs, ...own }, inline);
  });
  if (blocks.length > 1 && node.attrs.splittable) return new Slice(Fragment.from(blocks), 1, 1);
  const inline = blocks
    .filter(({ childCount }) => childCount)
    .flatMap(({ children }, index) => (index ? [schema.text(" ", marks), ...children] : children));
  return new Slice(Fragment.from(inline), 0, 0);
}

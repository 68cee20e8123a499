// Changes text using only the steps that the server has too: edit, split and join.

import { Fragment, Mark, ReplaceStep, Slice } from "../../../vendor/prosemirror.js";
import { newId } from "../ids.js";
import { OBJECT, printable } from "./edits.js";
import { blocksBetween } from "./places.js";
import { schema } from "./schema.js";

/** @import { Transaction } from "../../../vendor/prosemirror.js" */

/**
 * Replaces any range with paragraphs, and returns the position after them. What may not change
 * stays: protected objects, and the boundary between blocks that cannot be joined.
 * @param {Transaction} tr
 * @param {number} from
 * @param {number} to
 * @param {string[]} paragraphs
 */
export function replaceRange(tr, from, to, paragraphs) {
  const places = blocksBetween(tr.doc, from, to);
  const [first] = places;
  if (!first) return from;
  const start = Math.max(from, first.from);
  const lines = paragraphs.map(printable);
  const [opening = "", ...rest] = first.node.attrs.splittable
    ? lines
    : [lines.filter(Boolean).join(" ")];

  // Backwards, so that no step moves a position that is still needed.
  for (const [index, place] of [...places.entries()].reverse()) {
    if (!place.node.attrs.editable) continue;
    let end = Math.min(to, place.to);
    const covered = place.text.slice(Math.max(start - place.from, 0), end - place.from);
    for (const run of covered.split(OBJECT).reverse()) {
      write(tr, end - run.length, end, end - run.length === start ? opening : "");
      end -= run.length + 1;
    }
    if (index > 0 && place.node.attrs.joinable) join(tr, places[index - 1].to, place.from);
  }
  if (!first.node.attrs.editable) return start;

  let position = start + opening.length;
  for (const line of rest) {
    position = split(tr, position, `n-${newId()}`);
    write(tr, position, position, line);
    position += line.length;
  }
  return position;
}

/**
 * Splits a block, with its list item if it has one. Returns the new block's first position.
 * @param {Transaction} tr
 * @param {number} position
 * @param {string} id
 */
export function split(tr, position, id) {
  const { type, attrs } = tr.doc.resolve(position).parent;
  const block = { type, attrs: { ...attrs, id, joinable: true } };
  const halves = attrs.kind === "item" ? [null, block] : [block];
  tr.split(position, halves.length, halves);
  return position + 2 * halves.length;
}

/**
 * Removes all that lies between positions in two blocks, making them one. False if it cannot.
 * @param {Transaction} tr
 * @param {number} from
 * @param {number} to
 */
export function join(tr, from, to) {
  return !tr.maybeStep(new ReplaceStep(from, to, Slice.empty)).failed;
}

/**
 * New text takes its marks as on the server: from the first character that it replaces, or else
 * from the one before it, without making a link longer.
 * @param {Transaction} tr
 * @param {number} from
 * @param {number} to
 * @param {string} text
 */
function write(tr, from, to, text) {
  if (from === to && !text) return;
  const at = tr.doc.resolve(from);
  const marks = from < to ? (at.nodeAfter?.marks ?? Mark.none) : at.marks();
  const content = text ? Fragment.from(schema.text(text, marks)) : Fragment.empty;
  tr.step(new ReplaceStep(from, to, new Slice(content, 0, 0)));
}

// Makes the server's changes in the document, leaving the caret and the undo history in place.

import { Fragment, ReplaceStep, Slice, TextSelection } from "../../../vendor/prosemirror.js";
import { OBJECT } from "./edits.js";
import { blockNode } from "./layout.js";
import { toPoints } from "./offsets.js";
import { blockAt, findBlock, neighbour } from "./places.js";
import { schema } from "./schema.js";
import { inheritedMarks } from "./typing.js";

/** @import { Node, Transaction } from "../../../vendor/prosemirror.js" */
/** @import { Place } from "./places.js" */

/**
 * Returns false if an operation does not fit the document.
 * @param {Transaction} tr
 * @param {Api.Operation[]} operations
 */
export function perform(tr, operations) {
  const { anchor, head } = tr.selection;
  let near = 0;
  for (const operation of operations) {
    const place = findNear(tr.doc, operation.block, near);
    if (!place || !performOn(tr, place, operation)) return false;
    near = place.from;
  }
  // What another person types at the caret goes after it, and stays out of a selection.
  const ends = [
    tr.mapping.map(anchor, anchor < head ? 1 : -1),
    tr.mapping.map(head, head < anchor ? 1 : -1),
  ];
  tr.setSelection(TextSelection.between(tr.doc.resolve(ends[0]), tr.doc.resolve(ends[1])));
  return true;
}

/**
 * Gives a block the server's shape and marks. Returns false if it has not the server's text.
 * @param {Transaction} tr
 * @param {Api.Block} block
 */
export function conform(tr, block) {
  const place = findBlock(tr.before, block.id);
  if (place?.text !== block.text) return false;
  const wanted = blockNode(block);
  for (const [name, value] of Object.entries(wanted.attrs)) {
    const differs = JSON.stringify(value) !== JSON.stringify(place.node.attrs[name]);
    if (differs) tr.setNodeAttribute(place.from - 1, name, value);
  }
  if (wanted.content.eq(place.node.content)) return true;
  tr.removeMark(place.from, place.to);
  wanted.forEach(({ marks, nodeSize }, offset) => {
    for (const mark of marks) tr.addMark(place.from + offset, place.from + offset + nodeSize, mark);
  });
  return true;
}

/**
 * The operations of a long paste or deletion go from block to block, and need no search.
 * @param {Node} doc
 * @param {string} id
 * @param {number} position
 */
function findNear(doc, id, position) {
  const here = blockAt(doc, position);
  if (here?.id === id) return here;
  const beside = here && [1, -1].map((direction) => neighbour(doc, here, direction));
  return beside?.find((place) => place?.id === id) ?? findBlock(doc, id);
}

/**
 * @param {Transaction} tr
 * @param {Place} place
 * @param {Api.Operation} operation
 */
function performOn(tr, place, operation) {
  if (operation.op === "edit") {
    return operation.edits.toReversed().every((edit) => rewrite(tr, place, edit));
  }
  if (operation.op === "join") {
    const next = neighbour(tr.doc, place, 1);
    if (next?.id !== operation.next || toPoints(place.text) !== operation.at) return false;
    return !tr.maybeStep(new ReplaceStep(place.to, next.from, Slice.empty)).failed;
  }
  if (operation.op === "restyle") {
    const { kind, level, ordered } = operation;
    tr.setNodeAttribute(place.from - 1, "shape", { kind, level, ordered });
  } else if (operation.op === "split") {
    const { type, attrs } = place.node;
    if (place.position(operation.at) > place.to) return false;
    const tail = { type, attrs: { ...attrs, id: operation.new, joinable: true } };
    tr.split(place.position(operation.at), 1, [tail]);
  } else {
    const [from, to] = [place.position(operation.start), place.position(operation.end)];
    if (to > place.to) return false;
    if (operation.on) tr.addMark(from, to, schema.mark(operation.kind, operation));
    else tr.removeMark(from, to, schema.marks[operation.kind]);
  }
  return true;
}

/**
 * An edit may reach across protected objects, if its text puts each one back.
 * @param {Transaction} tr
 * @param {Place} place
 * @param {Api.Edit} edit
 */
function rewrite(tr, place, { start, end, text }) {
  let to = place.position(end);
  const old = place.text.slice(place.toUnits(start), place.toUnits(end)).split(OBJECT);
  const written = text.split(OBJECT);
  if (to > place.to || old.length !== written.length) return false;
  for (const [index, { length }] of [...old.entries()].reverse()) {
    const marks = inheritedMarks(tr.doc, to - length, to);
    const content = Fragment.from(written[index] ? schema.text(written[index], marks) : []);
    if (length || content.size) tr.step(new ReplaceStep(to - length, to, new Slice(content, 0, 0)));
    to -= length + 1;
  }
  return true;
}

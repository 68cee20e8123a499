// Brings the server's version of some blocks into the document, changing as little as it can,
// so that the caret and the undo history stay where they are.

import { difference } from "./edits.js";
import { contentOf } from "./layout.js";
import { findBlock, neighbour } from "./places.js";
import { join, split } from "./typing.js";

/** @import { Transaction } from "../../../vendor/prosemirror.js" */
/** @import { Place } from "./places.js" */

/**
 * Returns false if the result is not the server's document, which must then be loaded afresh.
 * @param {Transaction} tr
 * @param {Api.Block[]} blocks
 * @param {string[]} removed
 */
export function merge(tr, blocks, removed) {
  for (const id of removed) {
    const place = findBlock(tr.doc, id);
    if (!place) continue;
    const previous = neighbour(tr.doc, place, -1);
    if (!previous || !join(tr, previous.to, place.to)) return false;
  }

  // A new block always comes of a split, so it has the shape of the one before it.
  const added = new Map(blocks.filter(({ id }) => !findBlock(tr.doc, id)).map((b) => [b.after, b]));
  for (const anchor of [...added.keys()].filter((id) => findBlock(tr.doc, id))) {
    for (let block = added.get(anchor); block; block = added.get(block.id)) {
      const previous = findBlock(tr.doc, block.after);
      if (previous?.node.attrs.kind !== block.kind) return false;
      split(tr, previous.to, block.id);
    }
  }

  return blocks.every((block) => {
    const place = findBlock(tr.doc, block.id);
    if (!place || (neighbour(tr.doc, place, -1)?.id ?? "") !== (block.after ?? "")) return false;
    rewrite(tr, place, block);
    return true;
  });
}

/**
 * @param {Transaction} tr
 * @param {Place} place
 * @param {Api.Block} block
 */
function rewrite(tr, place, block) {
  const content = contentOf(block);
  const matches = () => tr.doc.resolve(place.from).parent.content.eq(content);
  if (matches()) return;

  const { start, end, text } = difference(place.text, block.text);
  const cut = place.toUnits(start);
  tr.replaceWith(place.position(start), place.position(end), content.cut(cut, cut + text.length));
  if (matches()) return;

  tr.removeMark(place.from, place.from + content.size);
  content.forEach((node, offset) => {
    const from = place.from + offset;
    for (const mark of node.marks) tr.addMark(from, from + node.nodeSize, mark);
  });
  if (!matches()) tr.replaceWith(place.from, place.from + content.size, content);
}

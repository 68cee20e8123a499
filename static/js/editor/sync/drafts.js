// What the editor had written in saves that the server refused, so that none of it is lost.

import { applyEdits, difference, OBJECT } from "../text/edits.js";
import { slice, toPoints } from "../text/offsets.js";
import { findBlock, neighbour } from "../text/places.js";
import { replaceRange } from "../text/typing.js";

/** @import { Node, Transaction } from "../../../vendor/prosemirror.js" */
/** @import { Place } from "../text/places.js" */
/** @typedef {{id: string, text: string}} Paragraph */
/** @typedef {{before: Paragraph[], mine: Paragraph[]}} Draft Neighbours, as they were and became. */

const BREAK = "\u2029";

/** @param {{text: string}[]} paragraphs */
export const textOf = (paragraphs) => paragraphs.map(({ text }) => text).join(BREAK);

/** @param {import("./outbox.js").Save[]} saves */
export function draftsOf(saves) {
  /** @type {Map<string, Draft>} */
  const drafts = new Map();
  for (const { operations, before } of saves) {
    const find = (/** @type {string} */ id) => {
      const text = before[id];
      const draft = drafts.get(id) ?? { before: [{ id, text }], mine: [{ id, text }] };
      drafts.set(id, draft);
      return draft;
    };
    for (const operation of operations) {
      const draft = find(operation.block);
      const index = draft.mine.findIndex(({ id }) => id === operation.block);
      const paragraph = draft.mine[index];
      if (operation.op === "edit") {
        paragraph.text = applyEdits(paragraph.text, operation.edits);
      } else if (operation.op === "split") {
        const tail = { id: operation.new, text: slice(paragraph.text, operation.at) };
        paragraph.text = slice(paragraph.text, 0, operation.at);
        draft.mine.splice(index + 1, 0, tail);
        drafts.set(tail.id, draft);
      } else {
        const other = find(operation.next);
        if (other !== draft) {
          draft.before.push(...other.before);
          draft.mine.push(...other.mine);
          for (const { id } of other.mine) drafts.set(id, draft);
        }
        paragraph.text += draft.mine.splice(index + 1, 1)[0].text;
        drafts.delete(operation.next);
      }
    }
  }
  return [...new Set(drafts.values())].filter(
    ({ before, mine }) => textOf(before) !== textOf(mine),
  );
}

/**
 * The blocks that now stand where a draft was written. None, if they were joined to another.
 * @param {Node} doc
 * @param {Draft} draft
 */
export function placesOf(doc, { before }) {
  const found = before.flatMap(({ id }) => findBlock(doc, id) ?? []);
  const end = Math.max(...found.map(({ to }) => to));
  /** @type {Place[]} */
  const places = [];
  /** @type {Place | null | undefined} */
  let place = found[0];
  for (; place && place.to <= end; place = neighbour(doc, place, 1)) places.push(place);
  return places;
}

/**
 * Writes a draft over what stands in its place. One that has no place goes after the last
 * paragraph that can be split.
 * @param {Transaction} tr
 * @param {Draft} draft
 * @param {Place | undefined} spare
 */
export function restore(tr, draft, spare) {
  const places = placesOf(tr.doc, draft);
  if (!places.length) {
    const end = spare && findBlock(tr.doc, spare.id)?.to;
    if (end) replaceRange(tr, end, end, ["", ...draft.mine.map(({ text }) => text)]);
    return;
  }
  // Protected objects stay where they are, so the text on each side of one is restored alone.
  const [theirs, mine] = [places, draft.mine].map((version) => textOf(version).split(OBJECT));
  const aligned = theirs.length === mine.length;
  const pairs = aligned
    ? theirs.map((text, i) => [text, mine[i]])
    : [[textOf(places), mine.join("")]];
  let cursor = toPoints(textOf(places));
  for (const [old, wanted] of pairs.toReversed()) {
    cursor -= toPoints(old);
    const { start, end, text } = difference(old, wanted);
    const [from, to] = [start, end].map((offset) => positionIn(places, cursor + offset));
    replaceRange(tr, from, to, text.split(BREAK));
    cursor -= 1;
  }
}

/**
 * @param {Place[]} places
 * @param {number} offset Into their `textOf`.
 * @returns {number}
 */
function positionIn([first, ...rest], offset) {
  const length = toPoints(first.text);
  return offset <= length ? first.position(offset) : positionIn(rest, offset - length - 1);
}

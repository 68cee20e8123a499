// The order of a review: sentence by sentence, and in each one kind by kind. So a sentence is
// settled before its clauses, and those before their words.

import { blockAt, blocksBetween } from "./places.js";
import { subjectOf } from "./targets.js";

/** @import { Manuscript } from "./manuscript.js" */
/** @import { Place } from "./places.js" */

/**
 * The next finding from a position, going round the end of the document. Locked words are none.
 * @param {Manuscript} manuscript
 * @param {number} position
 * @param {number} direction -1 or 1.
 * @param {string | null} kind That of the finding just visited there. An empty one comes before
 *   every kind. With null, whatever the position is in counts as next.
 */
export function nextFinding(manuscript, position, direction, kind) {
  const { doc } = manuscript.state;
  const here = blockAt(doc, position);
  const near = here && nextIn(manuscript, here, here.offset(position), direction, kind);
  if (near) return { subject: near, wrapped: false };
  const all = blocksBetween(doc, 0, doc.content.size);
  const places = direction > 0 ? all : all.reverse();
  const ahead = places.filter(({ from, to }) => (direction > 0 ? from > position : to < position));
  for (const [round, stretch] of [ahead, places].entries()) {
    for (const place of stretch) {
      const found = inOrder(manuscript, place).at(Math.min(direction, 0));
      if (found) return { subject: subjectOf(place, found), wrapped: round > 0 };
    }
  }
  return null;
}

/**
 * Tells one sentence of a block from the next, and grows along the block.
 * @type {(manuscript: Manuscript, place: Place, at: number) => number}
 */
const sentenceNumber = ({ analyses }, { id }, at) =>
  analyses.get(id).sentences.findLastIndex(({ start }) => start <= at);

/**
 * @param {Manuscript} manuscript
 * @param {Place} place
 */
function inOrder(manuscript, place) {
  const { kinds } = manuscript.display;
  return manuscript
    .highlights(place.id)
    .filter(({ state, flag }) => state !== "locked" && !flag?.stale)
    .map((each) => ({
      ...each,
      sentence: sentenceNumber(manuscript, place, each.start),
      rank: kinds.indexOf(each.kind),
    }))
    .sort((a, b) => a.sentence - b.sentence || a.rank - b.rank || a.start - b.start);
}

/**
 * @param {Manuscript} manuscript
 * @param {Place} place
 * @param {number} at
 * @param {number} direction
 * @param {string | null} kind
 */
function nextIn(manuscript, place, at, direction, kind) {
  const sentence = sentenceNumber(manuscript, place, at);
  const rank = manuscript.display.kinds.indexOf(kind ?? "");
  const beyond = inOrder(manuscript, place).filter(({ start, end, ...each }) => {
    const apart = each.sentence - sentence || (kind === null ? 0 : each.rank - rank);
    if (apart) return apart * direction > 0;
    if (kind === null) return direction > 0 ? end > at : start < at;
    return direction > 0 ? start > at : end < at;
  });
  const found = beyond.at(Math.min(direction, 0));
  return found && subjectOf(place, found);
}

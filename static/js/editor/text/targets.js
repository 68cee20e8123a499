// Which words the editor means: those at the caret, or the next highlighted ones.

import { applyEdits, growth, OBJECT } from "./edits.js";
import { slice, toPoints } from "./offsets.js";
import { blockAt, blocksBetween, neighbour } from "./places.js";

/** @import { Manuscript, Target } from "./manuscript.js" */
/** @import { Place } from "./places.js" */

const WORD = /[\p{L}\p{M}\p{N}]+(?:[-'’][\p{L}\p{M}\p{N}]+)*/gu;
const LONGEST_PHRASE = 80;

/**
 * @param {Place} place
 * @param {Api.Span} span
 * @returns {Target}
 */
function targetOf(place, { start, end }) {
  return { block: place.id, start, end, text: slice(place.text, start, end) };
}

/**
 * @param {Manuscript} manuscript
 * @param {number} position
 */
export function highlightAt(manuscript, position) {
  const place = blockAt(manuscript.state.doc, position);
  if (!place) return null;
  const at = place.offset(position);
  const found = manuscript.highlights(place.id).find(({ start, end }) => start <= at && at <= end);
  return found ? targetOf(place, found) : null;
}

/**
 * The highlight at the caret, or else the whole words that the selection touches.
 * @param {Manuscript} manuscript
 */
export function selectedTarget(manuscript) {
  const { doc, selection } = manuscript.state;
  const highlight = selection.empty && highlightAt(manuscript, selection.head);
  if (highlight) return highlight;
  const place = blockAt(doc, selection.from);
  if (!place?.node.attrs.editable) return null;
  const [from, to] = [selection.from - place.from, selection.to - place.from];
  const slack = selection.empty ? 1 : 0;
  const edges = [...place.text.matchAll(WORD)]
    .filter(({ index, 0: word }) => index < to + slack && from - slack < index + word.length)
    .flatMap(({ index, 0: word }) => [index, index + word.length]);
  if (!edges.length) return null;
  const [start, end] = [edges[0], edges[edges.length - 1]].map((at) => toPoints(place.text, at));
  const target = targetOf(place, { start, end });
  return end - start > LONGEST_PHRASE || target.text.includes(OBJECT) ? null : target;
}

/**
 * The next highlight from a position, going round the end of the document.
 * @param {Manuscript} manuscript
 * @param {number} position
 * @param {number} direction -1 or 1.
 */
export function nextHighlight(manuscript, position, direction) {
  const { doc } = manuscript.state;
  for (const origin of [position, direction > 0 ? 0 : doc.content.size]) {
    const [from, to] = direction > 0 ? [origin, doc.content.size] : [0, origin];
    let place = blockAt(doc, origin) ?? blocksBetween(doc, from, to).at(Math.min(direction, 0));
    for (; place; place = neighbour(doc, place, direction) ?? undefined) {
      const at = place.offset(origin);
      const highlights = manuscript.highlights(place.id);
      const found =
        direction > 0
          ? highlights.find(({ end }) => end > at)
          : highlights.findLast(({ start }) => start < at);
      if (found) return targetOf(place, found);
    }
  }
  return null;
}

/**
 * How the sentence reads before and after some edits.
 * @param {import("./analyses.js").Analysis} analysis
 * @param {Api.Edit[]} edits
 * @returns {Api.Change}
 */
export function inSentence({ text, sentences }, edits) {
  const [start, end] = [edits[0].start, edits[edits.length - 1].end];
  const [from, to] = sentences.find(([a, b]) => a <= start && end <= b) ?? [0, text.length];
  const grown = edits.reduce((sum, edit) => sum + growth(edit), 0);
  return {
    left: slice(text, from, start),
    before: slice(text, start, end),
    after: slice(applyEdits(text, edits), start, end + grown),
    right: slice(text, end, to),
  };
}

// What the editor means: the finding, the words or the sentence at the caret.

import { overlap, WORD } from "./analyses.js";
import { applyEdits, growth, OBJECT } from "./edits.js";
import { slice, toPoints } from "./offsets.js";
import { blockAt } from "./places.js";

/** @import { Analysis } from "./analyses.js" */
/** @import { Highlight } from "./highlights.js" */
/** @import { Manuscript, Target } from "./manuscript.js" */
/** @import { Place } from "./places.js" */

/**
 * What a dropdown is about. A sentence that no check has flagged has no `kind`.
 * @typedef {Target & {kind: string, whole: boolean}} Subject
 */

const ONE_WORD = /[\p{L}\p{M}\p{N}]+(?:[-'’][\p{L}\p{M}\p{N}]+)*/gu;
const LONGEST_PHRASE = 80;

/**
 * @param {Place} place
 * @param {Api.Span & Partial<Highlight>} highlight
 * @returns {Subject}
 */
export function subjectOf(place, { start, end, kind = "", flag }) {
  const text = slice(place.text, start, end);
  return { block: place.id, start, end, text, kind, whole: flag?.whole ?? !kind };
}

/**
 * @param {string} text
 * @returns {Api.Span[]}
 */
export function wordsIn(text) {
  return Array.from(text.matchAll(ONE_WORD), ({ index, 0: word }) => ({
    start: toPoints(text, index),
    end: toPoints(text, index + word.length),
  }));
}

/**
 * The findings that overlap a span, the shortest first.
 * @param {Manuscript} manuscript
 * @param {Place} place
 * @param {Api.Span} span
 */
export function findingsOver(manuscript, place, span) {
  return manuscript
    .highlights(place.id)
    .filter((highlight) => overlap(highlight, span))
    .sort((a, b) => a.end - a.start - (b.end - b.start))
    .map((highlight) => subjectOf(place, highlight));
}

/**
 * The findings that a position is in or beside, the shortest first.
 * @param {Manuscript} manuscript
 * @param {number} position
 */
export function findingsAt(manuscript, position) {
  const place = blockAt(manuscript.state.doc, position);
  if (!place) return [];
  const at = place.offset(position);
  return findingsOver(manuscript, place, { start: at - 1, end: at + 1 });
}

/**
 * The sentence at a position, with its finding if it has one. Before its analysis, its block.
 * @param {Manuscript} manuscript
 * @param {number} position
 */
export function sentenceAt(manuscript, position) {
  const place = blockAt(manuscript.state.doc, position);
  if (!place?.node.attrs.editable || !place.text.trim()) return null;
  const at = place.offset(position);
  const { sentences } = manuscript.analyses.get(place.id);
  const span = sentences.findLast(({ start }) => start <= at) ?? sentences[0];
  const flagged = span && findingsOver(manuscript, place, span).find(({ whole }) => whole);
  return flagged ?? subjectOf(place, span ?? { start: 0, end: toPoints(place.text) });
}

/**
 * The highlighted word or phrase at the caret, or else the whole words that the selection touches.
 * If those are many, their sentence.
 * @param {Manuscript} manuscript
 */
export function selectedSubject(manuscript) {
  const { doc, selection } = manuscript.state;
  const [finding] = selection.empty ? findingsAt(manuscript, selection.head) : [];
  if (finding && !finding.whole) return finding;
  const place = blockAt(doc, selection.from);
  if (!place?.node.attrs.editable) return null;
  const slack = selection.empty ? 1 : 0;
  const span = {
    start: place.offset(selection.from) - slack,
    end: place.offset(selection.to) + slack,
  };
  const words = wordsIn(place.text).filter((word) => overlap(word, span));
  if (!words.length) return null;
  const [{ start }, { end }] = [words[0], words[words.length - 1]];
  const subject = subjectOf(place, { start, end, kind: WORD });
  const tooMuch = end - start > LONGEST_PHRASE || subject.text.includes(OBJECT);
  return tooMuch ? sentenceAt(manuscript, selection.from) : subject;
}

/**
 * A span, widened to the sentences that it is in.
 * @param {Analysis} analysis
 * @param {Api.Span} span
 */
export function sentencesAround({ text, sentences }, { start, end }) {
  const first = sentences.findLast((sentence) => sentence.start <= start);
  const last = sentences.find((sentence) => start < sentence.end && end <= sentence.end + 1);
  return { start: first?.start ?? 0, end: Math.max(last?.end ?? toPoints(text), end) };
}

/** @param {Api.Edit[]} edits */
export const reachOf = (edits) => ({ start: edits[0].start, end: edits[edits.length - 1].end });

/**
 * How the sentence reads before and after some edits.
 * @param {Analysis} analysis
 * @param {Api.Edit[]} edits
 * @returns {Api.Change}
 */
export function inSentence(analysis, edits) {
  const { text } = analysis;
  const { start, end } = reachOf(edits);
  const around = sentencesAround(analysis, { start, end });
  const grown = edits.reduce((sum, edit) => sum + growth(edit), 0);
  return {
    left: slice(text, around.start, start),
    before: slice(text, start, end),
    after: slice(applyEdits(text, edits), start, end + grown),
    right: slice(text, end, around.end),
  };
}

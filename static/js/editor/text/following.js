// A block's analysis after an edit, a split or a join.

import { applyEdits, growth } from "./edits.js";
import { slice } from "./offsets.js";

/** @import { Analysis } from "./analyses.js" */

const STALE = { stale: true, message: "", suggestions: [] };

/**
 * @param {Analysis} analysis
 * @param {Api.Edit} edit
 * @returns {Analysis}
 */
export function edited(analysis, edit) {
  const change = growth(edit);
  const shift = (/** @type {Api.Span} */ { start, end }) => {
    if (edit.end < start) return change;
    return edit.start <= end ? null : 0;
  };
  /** @type {<T extends Api.Span>(span: T) => T} */
  const stretch = (span) => ({
    ...span,
    start: span.start <= edit.start ? span.start : Math.max(span.start, edit.end) + change,
    end: span.end <= edit.start ? span.end : Math.max(span.end, edit.end) + change,
  });
  const isLeft = (/** @type {Api.Span} */ { start, end }) => start < end;
  // A sentence loses its suggestions but keeps its mark, which would blink while one types in it.
  const touched = analysis.flags
    .filter((flag) => flag.whole && shift(flag.context) === null)
    .map((flag) => ({ ...stretch(flag), context: stretch(flag.context), ...STALE }));
  const moved = move(analysis, shift);
  return {
    ...moved,
    text: applyEdits(analysis.text, [edit]),
    flags: [...moved.flags, ...touched.filter(isLeft)],
    sentences: analysis.sentences.map(stretch).filter(isLeft),
    warnings: analysis.warnings.map(stretch),
  };
}

/**
 * @param {Analysis} analysis
 * @param {number} from
 * @param {number} to
 */
export function part(analysis, from, to) {
  const moved = move(analysis, ({ start, end }) => (from <= start && end <= to ? -from : null));
  return { ...moved, text: slice(analysis.text, from, to) };
}

/**
 * @param {Analysis} first
 * @param {Analysis} second
 * @param {number} at
 * @returns {Analysis}
 */
export function joined(first, second, at) {
  const tail = move(second, () => at);
  return {
    ...first,
    text: first.text + second.text,
    words: [...first.words, ...tail.words],
    flags: [...first.flags, ...tail.flags],
    sentences: [...first.sentences, ...tail.sentences],
    warnings: [...first.warnings, ...tail.warnings],
  };
}

/**
 * @param {Analysis} analysis
 * @param {(span: Api.Span) => number | null} shift How far a span moves; null drops it.
 * @returns {Analysis}
 */
function move(analysis, shift) {
  /** @type {<T extends Api.Span>(span: T, by: number) => T} */
  const shifted = (span, by) => ({ ...span, start: span.start + by, end: span.end + by });
  /** @type {<T extends Api.Span>(span: T) => T[]} */
  const moved = (span) => {
    const by = shift(span);
    return by === null ? [] : [shifted(span, by)];
  };
  const flags = analysis.flags.flatMap((flag) => {
    const by = shift(flag.context);
    if (by === null) return [];
    const suggestions = flag.suggestions.map((suggestion) => ({
      ...suggestion,
      edits: suggestion.edits.map((edit) => shifted(edit, by)),
    }));
    return { ...shifted(flag, by), context: shifted(flag.context, by), suggestions };
  });
  const words = analysis.words.flatMap(([start, end, ...rest]) => {
    const by = shift({ start, end });
    return by === null ? [] : [/** @type {Api.Word} */ ([start + by, end + by, ...rest])];
  });
  const [sentences, warnings] = [
    analysis.sentences.flatMap(moved),
    analysis.warnings.flatMap(moved),
  ];
  return { ...analysis, words, flags, sentences, warnings };
}

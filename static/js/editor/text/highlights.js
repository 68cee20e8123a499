// Which findings are highlighted, and the plugin that draws them.

import { Decoration, DecorationSet, Plugin } from "../../../vendor/prosemirror.js";
import { isLock, sameSpan, WORD } from "./analyses.js";
import { slice, toPoints } from "./offsets.js";
import { blocksBetween, findBlock } from "./places.js";

/** @import { Node } from "../../../vendor/prosemirror.js" */
/** @import { Analyses, Analysis, Flag } from "./analyses.js" */
/** @import { Place } from "./places.js" */

/**
 * @typedef {object} Display
 * @property {string[]} kinds The checks that are on, in the order in which to take their findings.
 * @property {number} threshold The difficulty from which a word is hard.
 * @property {boolean} locked Whether hard words that are locked are marked.
 */

/**
 * A word is `waiting` until its flag comes, and `unsure` if no suggestion is likely to fit.
 * @typedef {"waiting" | "offered" | "unsure" | "locked"} State
 * @typedef {Api.Span & {kind: string, state: State, flag?: Flag}} Highlight
 */

/** @typedef {{from: number, to: number}} Range */
/** @typedef {Range & {word: boolean, here?: Range}} Active `here` is the word at the caret. */

/** Under this name a transaction lists the ids of the blocks to draw again, or says "all". */
export const REDRAW = "redraw";
/** Under this name it gives the `Active` range, whose dropdown is open, or null. */
export const ACTIVE = "active";

/** From this many blocks, one pass over the document is quicker than finding each. */
const MANY = 300;

/**
 * Whether a suggestion is more likely than not to fit, and to be simpler.
 * @param {Api.Suggestion} suggestion
 */
export const isLikely = ({ confidence }) => confidence >= 0.5;

/** @param {Api.Document} document */
export function thresholdOf({ thresholds, audience, sensitivity, sensitivity_reach }) {
  return thresholds[audience] * (1 - sensitivity_reach * sensitivity);
}

/**
 * @param {Analysis} analysis
 * @param {Display} display
 * @returns {Highlight[]}
 */
export function highlightsOf({ words, flags }, { kinds, threshold, locked }) {
  /** @type {(flag: Flag) => Highlight} */
  const flagged = (flag) => {
    const state = flag.suggestions.some(isLikely) ? "offered" : "unsure";
    return { start: flag.start, end: flag.end, kind: flag.kind, state, flag };
  };
  /** @type {(word: Api.Word) => Highlight | []} */
  const hard = ([start, end, difficulty, spared]) => {
    const word = { start, end, kind: WORD };
    if (difficulty < threshold) return [];
    if (spared) return locked && isLock(spared) ? { ...word, state: "locked" } : [];
    const flag = flags.find((flag) => flag.kind === WORD && sameSpan(flag, word));
    return flag ? flagged(flag) : { ...word, state: "waiting" };
  };
  return kinds.flatMap((kind) =>
    kind === WORD
      ? words.flatMap(hard)
      : flags.filter((flag) => flag.kind === kind && !flag.kept).map(flagged),
  );
}

/**
 * Each highlight is an element of its own, so that they can lie over each other. The style sheet
 * has a look for a word, a phrase and a sentence, and may vary it by kind.
 * @param {Place} place
 * @param {Analysis} analysis
 * @param {Display} display
 */
function draw(place, analysis, display) {
  /** @type {(start: number, end: number, attributes: Record<string, string>) => Decoration} */
  const over = (start, end, attributes) =>
    Decoration.inline(place.position(start), place.position(end), attributes);
  const highlights = highlightsOf(analysis, display);
  const marks = highlights.flatMap(({ start, end, kind, state, flag }) => {
    if (kind === WORD) return over(start, end, { nodeName: "mark", class: `highlight ${state}` });
    const own = { nodeName: "span", "data-kind": kind };
    if (!flag?.whole) return over(start, end, { ...own, class: `phrase ${state}` });
    // Its start covers a whole word, so that it cuts no highlight in two.
    const [opening] = slice(place.text, start, end).split(" ", 1);
    const first = analysis.words.find(([at]) => at === start)?.[1] ?? start + toPoints(opening);
    return [
      over(start, end, { ...own, class: `sentence ${state}` }),
      over(start, first, { class: "sentence-start" }),
    ];
  });
  if (!analysis.warnings.length) return marks;
  return [...marks, Decoration.node(place.from - 1, place.to + 1, { class: "warned" })];
}

/**
 * @param {Analyses} analyses
 * @param {Display} display Read at each redraw.
 */
export function highlighting(analyses, display) {
  const drawBlock = (/** @type {Place} */ place) => draw(place, analyses.get(place.id), display);
  const drawAll = (/** @type {Node} */ doc) =>
    DecorationSet.create(doc, blocksBetween(doc, 0, doc.content.size).flatMap(drawBlock));

  return new Plugin({
    state: {
      init: (_, { doc }) => drawAll(doc),
      apply(tr, drawn) {
        /** @type {string[] | "all"} */
        const ids = tr.getMeta(REDRAW) ?? [];
        if (ids === "all" || ids.length > MANY) return drawAll(tr.doc);
        const moved = drawn.map(tr.mapping, tr.doc);
        const places = ids.flatMap((id) => findBlock(tr.doc, id) ?? []);
        return moved
          .remove(places.flatMap(({ from, to }) => moved.find(from, to)))
          .add(tr.doc, places.flatMap(drawBlock));
      },
    },
    props: {
      decorations(state) {
        return this.getState(state);
      },
    },
  });
}

/**
 * Marks the words whose dropdown is open, since the selection is not shown without the focus.
 * @type {Plugin<Active | null>}
 */
export const activeRange = new Plugin({
  state: {
    init: () => /** @type {Active | null} */ (null),
    apply(tr, active) {
      if (tr.getMeta(ACTIVE) !== undefined) return tr.getMeta(ACTIVE);
      if (!active || !tr.docChanged) return active;
      const [from, to] = [tr.mapping.map(active.from, 1), tr.mapping.map(active.to, -1)];
      return from < to ? { from, to, word: active.word } : null;
    },
  },
  props: {
    decorations(state) {
      const active = this.getState(state);
      if (!active) return null;
      const { from, to, word, here } = active;
      return DecorationSet.create(state.doc, [
        Decoration.inline(from, to, { class: word ? "active word" : "active" }),
        ...(here ? [Decoration.inline(here.from, here.to, { class: "here" })] : []),
      ]);
    },
  },
});

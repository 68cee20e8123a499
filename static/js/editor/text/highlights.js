// Which words are highlighted, and the plugin that draws them.

import { Decoration, DecorationSet, Plugin } from "../../../vendor/prosemirror.js";
import { blocksBetween, findBlock } from "./places.js";

/** @import { Node } from "../../../vendor/prosemirror.js" */
/** @import { Analyses } from "./analyses.js" */
/** @import { Place } from "./places.js" */

/** @typedef {{threshold: number, long: boolean, passive: boolean, locked: boolean}} Display */
/** @typedef {Api.Span & {kind: "waiting" | "suggestion" | "definition" | "locked"}} Highlight */

/** Under this name a transaction lists the ids of the blocks to draw again, or says "all". */
export const REDRAW = "redraw";
/** Under this name it gives the range whose dropdown is open, or null. */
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
 * @param {Api.Analysis} analysis
 * @param {Display} display
 * @returns {Highlight[]}
 */
export function highlightsOf({ words, flags }, display) {
  return words.flatMap(([start, end, difficulty, spared]) => {
    if (difficulty < display.threshold || spared === "kept") return [];
    if (spared) return display.locked ? { start, end, kind: "locked" } : [];
    const flag = flags.find((flag) => flag.start === start && flag.end === end);
    if (!flag) return { start, end, kind: "waiting" };
    return { start, end, kind: flag.suggestions.some(isLikely) ? "suggestion" : "definition" };
  });
}

/**
 * @param {Place} place
 * @param {Api.Analysis} analysis
 * @param {Display} display
 */
function draw(place, analysis, display) {
  /** @type {(start: number, end: number, attributes: Record<string, string>) => Decoration} */
  const over = (start, end, attributes) =>
    Decoration.inline(place.position(start), place.position(end), attributes);
  return [
    ...(display.long ? analysis.long_sentences : []).flatMap(([start, end]) => [
      over(start, end, { class: "long", title: "Long sentence" }),
      // Its ends cover whole words, so that they cut no highlight in two.
      over(start, analysis.words.find((word) => word[0] === start)?.[1] ?? start + 1, {
        class: "long-start",
      }),
      over(analysis.words.find((word) => word[1] === end)?.[0] ?? end - 1, end, {
        class: "long-end",
      }),
    ]),
    ...(display.passive ? analysis.passives : []).map(([start, end]) =>
      over(start, end, { class: "passive", title: "Passive voice" }),
    ),
    ...highlightsOf(analysis, display).map(({ start, end, kind }) =>
      over(start, end, { nodeName: "mark", class: `highlight ${kind}` }),
    ),
  ];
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

/** Marks the words whose dropdown is open, since the selection is not shown without the focus. */
export const activeRange = new Plugin({
  state: {
    init: () => DecorationSet.empty,
    apply(tr, drawn) {
      const range = tr.getMeta(ACTIVE);
      if (range === undefined) return drawn.map(tr.mapping, tr.doc);
      const marks = range ? [Decoration.inline(range.from, range.to, { class: "active" })] : [];
      return DecorationSet.create(tr.doc, marks);
    },
  },
  props: {
    decorations(state) {
      return this.getState(state);
    },
  },
});

// Draws the dropdown's list of suggestions.

import { byId, element, fill } from "../elements.js";
import { WORD } from "../text/analyses.js";
import { difference } from "../text/difference.js";
import { isLikely } from "../text/highlights.js";
import { inSentence, reachOf, sentencesAround } from "../text/targets.js";
import { inContext, readable } from "../wording.js";

/** @import { Analysis } from "../text/analyses.js" */
/** @import { Card } from "./card.js" */

const CONFIDENT = Number(byId("dropdown").dataset.confident);
/** How much of the sentence is shown each side of a suggestion, and of the selected one. */
const REACH = { line: 24, selected: 70 };
/** A smaller gain is within what counting syllables gets wrong. */
const LEAST_GAIN = 0.5;

/**
 * @param {Card} card
 * @param {Api.Suggestion[]} suggestions
 * @param {Analysis} analysis Of the card's block.
 */
export function drawSuggestions(card, suggestions, analysis) {
  const list = byId("suggestions");
  list.hidden = !suggestions.length;
  list.setAttribute("aria-activedescendant", `suggestion-${card.selected}`);
  const options = suggestions.map((suggestion, index) => {
    const selected = index === card.selected;
    return element(
      "li",
      {
        role: "option",
        id: `suggestion-${index}`,
        "data-index": index,
        "aria-selected": String(selected),
      },
      element("kbd", { "aria-hidden": "true" }, String(index + 1)),
      element("strong", {}, nameOf(suggestion)),
      badge(suggestion),
      preview(card, suggestion.edits, analysis, selected),
      ...suggestion.warnings.map((warning) => element("span", { class: "caution" }, warning)),
    );
  });
  fill(list, ...options);
}

/** @param {Pick<Api.Suggestion, "label" | "text">} suggestion */
export const nameOf = ({ label, text }) => label || readable(text) || "Delete";

/** @param {Api.Suggestion} suggestion */
function badge(suggestion) {
  const { source, confidence, bulk, grade_gain: gain } = suggestion;
  /** @type {(look: string, text: string) => HTMLElement} */
  const made = (look, text) => element("span", { class: `badge ${look}` }, text);
  if (source === "glossary") return made("accent", "Preferred");
  if (source === "model" && !isLikely(suggestion)) return made("doubtful", "Less sure");
  if (bulk && confidence >= CONFIDENT) return made("success", "Confident");
  if (!gain || Math.abs(gain) < LEAST_GAIN) return null;
  const size = Math.abs(gain).toFixed(1);
  return gain > 0 ? made("success", `${size} grades easier`) : made("", `${size} grades harder`);
}

/**
 * A word is shown in its line. Any other change is shown in its whole sentence, as a difference.
 * @param {Card} card
 * @param {Api.Edit[]} edits
 * @param {Analysis} analysis
 * @param {boolean} selected
 */
function preview({ subject }, edits, analysis, selected) {
  if (subject.kind === WORD || !(selected || subject.whole)) {
    const change = { ...inSentence(analysis, edits), before: "" };
    return inContext(change, selected ? REACH.selected : REACH.line);
  }
  const lines = difference(analysis.text, sentencesAround(analysis, reachOf(edits)), edits);
  const drawn = lines.map(({ item, pieces }) =>
    element(
      "span",
      { class: item ? "line item" : "line" },
      ...pieces.map(({ change, text }) =>
        change === "same" ? readable(text) : element(change, {}, readable(text)),
      ),
    ),
  );
  return element("span", { class: "context difference" }, ...drawn);
}

// Draws the dropdown's content. See templates/editor/dropdown.html.

import { byId, element, fill } from "../elements.js";
import { isLikely } from "../text/highlights.js";
import { inSentence } from "../text/targets.js";
import { inContext } from "../wording.js";
import { CLEAR_OF_BARS } from "./sheet.js";

/**
 * @typedef {object} Card
 * @property {import("../text/manuscript.js").Target} target
 * @property {Api.Flag | null} flag Null until the server has answered.
 * @property {string} problem Why it has not.
 * @property {Api.Lock | null} lock
 * @property {number} selected The index of a suggestion.
 * @property {boolean} [busy] A choice has been made, and awaits the server.
 */

const CONFIDENT = Number(byId("dropdown").dataset.confident);
/** How much of the sentence is shown each side of a suggestion, and of the selected one. */
const REACH = { line: 24, selected: 70 };
const GAP = 8;

const LOCKS = {
  quotation: "This is in a quotation, so it is left as it was said or written.",
  "defined term": "The document defines this term, so changing it could change the meaning.",
};

/** @param {Card} card */
export const offered = ({ flag, lock }) => (lock ? [] : (flag?.suggestions ?? []));

/**
 * What the card says above its suggestions, or in their place.
 * @param {Card} card
 */
export function remark({ flag, lock, problem }) {
  if (lock) return LOCKS[lock];
  if (!flag) return problem || "Looking for simpler words…";
  if (flag.glossary === "keep") return "Your glossary says to keep this term.";
  if (flag.glossary === "explain") return "Your glossary says to keep this term and explain it.";
  if (!flag.suggestions.length) return "No simpler word fits here.";
  return flag.suggestions.some(isLikely) ? "" : "No simpler word is sure to fit.";
}

/**
 * @param {Card} card
 * @param {import("../text/analyses.js").Analysis} analysis Of the target's block.
 * @param {boolean} canEdit
 */
export function drawCard(card, analysis, canEdit) {
  const { target, flag, lock, selected } = card;
  const suggestions = offered(card);
  const options = byId("suggestions");
  byId("dropdown-word").textContent = target.text;
  byId("dropdown-badge").textContent = lock ? "Locked" : flag?.glossary ? "In your glossary" : "";
  byId("dropdown-definition").textContent = flag?.definition ?? "";
  byId("dropdown-remark").textContent = remark(card);
  byId("dropdown-choices").hidden = !canEdit || Boolean(lock);
  byId("dropdown-unlocking").hidden = !canEdit || !lock;
  options.hidden = !suggestions.length;
  options.setAttribute("aria-activedescendant", `suggestion-${selected}`);
  fill(
    options,
    ...suggestions.map((suggestion, index) =>
      element(
        "li",
        {
          role: "option",
          id: `suggestion-${index}`,
          "data-index": index,
          "aria-selected": String(index === selected),
        },
        element("kbd", { "aria-hidden": "true" }, String(index + 1)),
        element("strong", {}, suggestion.text),
        badge(suggestion),
        inContext(
          { ...inSentence(analysis, suggestion.edits), before: "" },
          index === selected ? REACH.selected : REACH.line,
        ),
        ...suggestion.warnings.map((warning) => element("span", { class: "caution" }, warning)),
      ),
    ),
  );
}

/** @param {Api.Suggestion} suggestion */
function badge(suggestion) {
  const { source, confidence } = suggestion;
  if (source === "glossary") return element("span", { class: "badge accent" }, "Preferred");
  if (!isLikely(suggestion)) return element("span", { class: "badge doubtful" }, "Less sure");
  return confidence >= CONFIDENT && element("span", { class: "badge success" }, "Confident");
}

/**
 * Puts the card under its words, or above them if it only fits there.
 * @param {HTMLElement} dropdown
 * @param {{left: number, top: number, bottom: number}} words In the window's coordinates.
 */
export function placeCard(dropdown, words) {
  const frame = byId("sheet").getBoundingClientRect();
  const left = Math.min(words.left - 16, frame.right - dropdown.offsetWidth - GAP);
  const above = words.top - dropdown.offsetHeight - GAP;
  const fitsBelow = words.bottom + GAP + dropdown.offsetHeight < innerHeight;
  const top = fitsBelow || above < CLEAR_OF_BARS.top ? words.bottom + GAP : above;
  dropdown.style.left = `${Math.max(left - frame.left, 0)}px`;
  dropdown.style.top = `${top - frame.top}px`;
}

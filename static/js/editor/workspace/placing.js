// Where the dropdown stands: clear of the sentence that it is about.

import { byId } from "../elements.js";
import { CLEAR_OF_BARS } from "./sheet.js";

/** @typedef {{left: number, top: number, bottom: number}} Box In the window's coordinates. */

const GAP = 8;

/**
 * @param {import("../../../vendor/prosemirror.js").EditorView} view
 * @param {{from: number, to: number}} range
 * @returns {Box}
 */
export function boxOf(view, { from, to }) {
  const [start, end] = [view.coordsAtPos(from), view.coordsAtPos(to, -1)];
  return { left: start.bottom > end.top ? start.left : 0, top: start.top, bottom: end.bottom };
}

/**
 * Puts the card under the sentence, or above it if it only fits there.
 * @param {HTMLElement} dropdown
 * @param {Box} words
 * @param {Box} sentence
 */
export function placeCard(dropdown, words, sentence) {
  const frame = byId("sheet").getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = dropdown;
  const left = Math.min(words.left - 16, frame.right - width - GAP);
  const [above, below] = [sentence.top - height - GAP, sentence.bottom + GAP];
  const top = below + height < innerHeight || above < CLEAR_OF_BARS.top ? below : above;
  const margin = Math.min((frame.width - width) / 2, 3 * GAP);
  dropdown.style.left = `${Math.max(left - frame.left, margin)}px`;
  dropdown.style.top = `${top - frame.top}px`;
}

/**
 * Scrolls down to the foot of the card, but never so far that its words leave the window.
 * @param {HTMLElement} dropdown
 * @param {Box} words
 */
export function revealCard(dropdown, words) {
  const hidden = dropdown.getBoundingClientRect().bottom + GAP - innerHeight;
  const room = words.top - CLEAR_OF_BARS.top;
  if (hidden > 0 && room > 0) scrollBy(0, Math.min(hidden, room));
}

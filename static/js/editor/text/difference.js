// How a passage reads with a suggestion's edits: what stays, goes and comes, line by line.

import { slice } from "./offsets.js";

/** @typedef {{change: "same" | "del" | "ins", text: string}} Piece */
/** @typedef {{item: boolean, pieces: Piece[]}} Line A paragraph, or a list's item. */

const LETTER = /^[\p{L}\p{M}\p{N}]$/u;
const BREAK = /(\n- |\n\n)/;

/**
 * @param {string} text A block's.
 * @param {Api.Span} passage It holds the edits.
 * @param {Api.Edit[]} edits Sorted, and not overlapping.
 */
export function difference(text, passage, edits) {
  /** @type {Line[]} */
  const lines = [{ item: false, pieces: [] }];
  /** @type {(change: Piece["change"], text: string) => unknown} */
  const add = (change, text) => text && lines.at(-1)?.pieces.push({ change, text });
  let at = passage.start;
  for (const edit of wholeWords([...text], edits)) {
    add("same", slice(text, at, edit.start));
    const gone = slice(text, edit.start, edit.end);
    add("del", gone.trim() && gone);
    for (const [index, written] of edit.text.split(BREAK).entries()) {
      if (index % 2) lines.push({ item: written === "\n- ", pieces: [] });
      else add("ins", written);
    }
    at = edit.end;
  }
  add("same", slice(text, at, Math.max(at, passage.end)));
  return lines.filter(({ pieces }) => pieces.length);
}

/**
 * The same changes, widened so that none cuts a word: a new capital shows as a new word.
 * @param {string[]} letters
 * @param {Api.Edit[]} edits
 */
function wholeWords(letters, edits) {
  const isLetter = (letter = "") => LETTER.test(letter);
  const between = (/** @type {number} */ from, /** @type {number} */ to) =>
    letters.slice(from, to).join("");
  /** @type {Api.Edit[]} */
  const widened = [];
  for (const [index, edit] of edits.entries()) {
    const [old, written] = [letters.slice(edit.start, edit.end), [...edit.text]];
    const last = widened.at(-1);
    let { start, end } = edit;
    if (isLetter(old[0]) || isLetter(written[0])) {
      while (start > (last?.end ?? 0) && isLetter(letters[start - 1])) start--;
    }
    if (isLetter(old.at(-1)) || isLetter(written.at(-1))) {
      while (end !== edits[index + 1]?.start && isLetter(letters[end])) end++;
    }
    const text = between(start, edit.start) + edit.text + between(edit.end, end);
    if (last?.end === start) Object.assign(last, { end, text: last.text + text });
    else widened.push({ start, end, text });
  }
  return widened;
}

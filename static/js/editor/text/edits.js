// Edits to plain strings, in code points, as the server makes them.

import { slice, toPoints } from "./offsets.js";

/** Stands in the text for a protected object, such as an image. */
export const OBJECT = "\ufffc";

/**
 * @param {string} text
 * @param {Api.Edit[]} edits Sorted, and not overlapping.
 */
export function applyEdits(text, edits) {
  return edits.reduceRight(
    (result, edit) => slice(result, 0, edit.start) + edit.text + slice(result, edit.end),
    text,
  );
}

/** @param {Api.Edit} edit */
export function growth(edit) {
  return toPoints(edit.text) - (edit.end - edit.start);
}

/**
 * One edit that does the work of two, if the second touches what the first wrote.
 * @param {Api.Edit} first
 * @param {Api.Edit} second
 * @returns {Api.Edit | null}
 */
export function combine(first, second) {
  const written = toPoints(first.text);
  const [start, end] = [second.start - first.start, second.end - first.start];
  if (end < 0 || start > written) return null;
  return {
    start: Math.min(first.start, second.start),
    end: first.end + Math.max(end - written, 0),
    text: slice(first.text, 0, Math.max(start, 0)) + second.text + slice(first.text, end),
  };
}

/**
 * Typed or pasted text, without the characters that a document cannot hold.
 * @param {string} text
 */
export function printable(text) {
  return text
    .replaceAll(OBJECT, "")
    .replace(/[^\P{Cc}\t\n]|[\u2028\u2029]/gu, " ")
    .replace(/[\p{Cs}\ufffe\uffff]/gu, "\ufffd");
}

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
 * The one shortest edit that turns `before` into `after`.
 * @param {string} before
 * @param {string} after
 * @returns {Api.Edit}
 */
export function difference(before, after) {
  const [old, next] = [[...before], [...after]];
  const shared = Math.min(old.length, next.length);
  let [start, tail] = [0, 0];
  while (start < shared && old[start] === next[start]) start++;
  while (start + tail < shared && old.at(-1 - tail) === next.at(-1 - tail)) tail++;
  return { start, end: old.length - tail, text: next.slice(start, next.length - tail).join("") };
}

/**
 * One edit that does the work of two, if the second only changes what the first wrote.
 * @param {Api.Edit} first
 * @param {Api.Edit} second
 * @returns {Api.Edit | null}
 */
export function combine(first, second) {
  const [start, end] = [second.start - first.start, second.end - first.start];
  if (start < 0 || end > toPoints(first.text)) return null;
  return { ...first, text: applyEdits(first.text, [{ start, end, text: second.text }]) };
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

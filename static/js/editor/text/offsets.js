// The server counts code points; JavaScript and ProseMirror count UTF-16 units.
// This is the only module that knows the difference.

const PAIR = /[\ud800-\udbff][\udc00-\udfff]/g;

/**
 * Returns a function from code points to units, for many offsets into one text.
 * @param {string} text
 * @returns {(points: number) => number}
 */
export function unitsIn(text) {
  const wide = Array.from(text.matchAll(PAIR), (pair, before) => pair.index - before);
  return (points) => points + wide.findLastIndex((at) => at < points) + 1;
}

/**
 * The number of code points in a text, or in its first units.
 * @param {string} text
 */
export function toPoints(text, units = text.length) {
  return units - (text.slice(0, units).match(PAIR)?.length ?? 0);
}

/**
 * Like `text.slice`, by code points.
 * @param {string} text
 * @param {number} start
 */
export function slice(text, start, end = text.length) {
  const toUnits = unitsIn(text);
  return text.slice(toUnits(start), toUnits(end));
}

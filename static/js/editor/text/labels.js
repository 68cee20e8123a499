// The number of each item and numbered heading, such as "3." or "(a)". The files that the server
// writes get theirs from simplifier/formats/numbering.py, by the same rules.

/** @typedef {{shape: Api.Shape, numbering: Api.Numbering | null, story: string}} Block */
/** @typedef {{name: string, parent?: Siblings, numbering?: Api.Numbering}} Siblings */

const DECIMAL = Array.from({ length: 9 }, (_, index) => {
  return { format: "1", pattern: `%${index + 1}.`, start: 1, restart: false };
});
const ROMAN = { m: 1000, cm: 900, d: 500, cd: 400, c: 100, xc: 90, l: 50, xl: 40, x: 10 };
Object.assign(ROMAN, { ix: 9, v: 5, iv: 4, i: 1 });
const LARGEST_IN_LETTERS = 3999;

/**
 * One for each block, or null if it has no number.
 * @param {Block[]} blocks
 */
export function labelsOf(blocks) {
  /** @type {Map<string, number[]>} */
  const counts = new Map();
  const started = new Set();
  return numberingsOf(blocks).map((numbering, index) => {
    if (!numbering) return null;
    const { shape } = blocks[index];
    const depth = shape.kind === "heading" ? numbering.depth : shape.level;
    const levels = numbering.levels.slice(0, depth);
    const { format, pattern, restart } = levels[depth - 1];
    const instance = JSON.stringify([numbering.name, numbering.instance, depth]);
    const restarts = restart && !started.has(instance);
    if (restarts) started.add(instance);
    const numbers = (counts.get(numbering.name) ?? []).slice(0, restarts ? depth - 1 : depth);
    if (numbers.length === depth) numbers[depth - 1]++;
    numbers.push(...levels.slice(numbers.length).map(({ start }) => start));
    counts.set(numbering.name, numbers);
    const shown = numbers.map((number, at) => written(number, levels[at].format));
    const text = pattern.replace(/%([1-9])/g, (_, at) => shown[at - 1] ?? "");
    return format ? { text, number: numbers[depth - 1] } : null;
  });
}

/**
 * The list in which each block counts. An item that was numbered here joins its siblings' list, or
 * else its parent's, or else starts one. A new heading is numbered like the first of its rank.
 * @param {Block[]} blocks
 */
function numberingsOf(blocks) {
  const ranked = blocks.flatMap(({ numbering }) => (numbering?.depth ? numbering : []));
  const ranks = new Map(ranked.toReversed().map((numbering) => [numbering.rank, numbering]));
  return siblingsOf(blocks).map((siblings, index) => {
    const { shape, numbering: own } = blocks[index];
    if (siblings) {
      const offered = [own, siblings.numbering, siblings.parent?.numbering];
      const fresh = { name: siblings.name, levels: DECIMAL, instance: "", rank: 0, depth: 0 };
      siblings.numbering = offered.find((numbering) => fits(numbering, shape)) ?? fresh;
      return siblings.numbering;
    }
    if (shape.kind !== "heading") return shape.kind === "item" && fits(own, shape) ? own : null;
    const numbering = own?.rank === shape.level ? own : ranks.get(shape.level);
    return numbering?.depth ? numbering : null;
  });
}

/** @type {(numbering: Api.Numbering | null | undefined, item: Api.Shape) => boolean} */
function fits(numbering, { level, ordered }) {
  if (!numbering || level <= numbering.depth || level > numbering.levels.length) return false;
  return Boolean(numbering.levels[level - 1].format) === ordered;
}

/**
 * Groups the numbered items at one depth that have only deeper blocks between them.
 * @param {Block[]} blocks
 */
function siblingsOf(blocks) {
  /** @type {Siblings[]} By depth. */
  let opened = [];
  return blocks.map(({ shape, numbering, story }, index) => {
    const { kind, level } = shape;
    const numbered = kind === "item" && shape.ordered && level <= DECIMAL.length;
    const apart = kind === "heading" || story !== blocks[index - 1]?.story;
    opened = apart ? [] : opened.slice(0, kind === "item" && !numbered ? level : level + 1);
    if (!numbered) return null;
    opened[level] ??= { name: `new ${index}`, parent: opened[level - 1] };
    if (numbering && fits(numbering, shape)) opened[level].numbering ??= numbering;
    return opened[level];
  });
}

/**
 * @param {number} number
 * @param {string} format How the number one is written.
 */
function written(number, format) {
  if (format === "01") return String(number).padStart(2, "0");
  if (format === "1st") {
    const teen = number % 100 >= 11 && number % 100 <= 13;
    return number + ((!teen && ["", "st", "nd", "rd"][number % 10]) || "th");
  }
  if (!/^[ai]$/i.test(format) || number < 1 || number > LARGEST_IN_LETTERS) {
    return format && String(number);
  }
  let [text, rest] = ["", number];
  if (/a/i.test(format)) {
    text = String.fromCharCode(97 + ((number - 1) % 26)).repeat(Math.ceil(number / 26));
  } else {
    for (const [letters, value] of Object.entries(ROMAN)) {
      [text, rest] = [text + letters.repeat(rest / value), rest % value];
    }
  }
  return /[ai]/.test(format) ? text : text.toUpperCase();
}

// Writes a suggestion's plain-text edits into a block that has marks and a shape.

import { Fragment } from "../../../vendor/prosemirror.js";
import { OBJECT, printable } from "./edits.js";
import { PARAGRAPH, schema } from "./schema.js";
import { DEEPEST_ITEM } from "./structure.js";
import { inheritedMarks, replaceRange } from "./typing.js";

/** @import { Mark, Node, Transaction } from "../../../vendor/prosemirror.js" */
/** @import { Place } from "./places.js" */
/** @typedef {{from: number, to: number, text: string}} Change */
/** @typedef {{text: string, at: number, twin?: Token}} Token A word or one other character. */

const [ITEM, BREAK] = ["\n- ", "\n\n"];
const TOKEN = /\n- |\n\n|[\p{L}\p{M}\p{N}]+|./gsu;
const WORD = /[\p{L}\p{N}]/u;

/**
 * In an edit's text, "\n- " starts a list item, or a sub-item if the block is an item itself, and
 * "\n\n" starts a paragraph of the block's own shape. In a numbered item that paragraph has no
 * number, so later items keep theirs. Words that the edits take out in one place and put in at
 * another keep their marks.
 * @param {Transaction} tr
 * @param {Place} place
 * @param {Api.Edit[]} edits Sorted, and not overlapping.
 */
export function writeSuggestion(tr, place, edits) {
  const { doc } = tr;
  const changes = edits.flatMap((edit) => aroundObjects(place, edit));
  const removed = changes.map(({ from, to }) => tokens(doc.textBetween(from, to), from));
  const written = changes.map(({ text }) => tokens(printable(text), 0));
  const moving = pairUp(removed, written);
  const level = place.shape.kind === "heading" ? 1 : Math.min(place.shape.level + 1, DEEPEST_ITEM);
  const rest = place.shape.ordered ? { ...PARAGRAPH, level: place.shape.level } : place.shape;
  /** @type {Record<string, Api.Shape>} */
  const shapes = { [ITEM]: { kind: "item", level, ordered: false }, [BREAK]: rest };

  for (const [index, { from, to }] of [...changes.entries()].reverse()) {
    const usual = moving ? marksOfNewWords(doc, changes[index], removed[index]) : null;
    /** @type {{inline: Node[], shape?: Api.Shape}[]} */
    const paragraphs = [{ inline: [] }];
    for (const { text, twin } of written[index]) {
      if (place.node.attrs.splittable && (text === ITEM || text === BREAK)) {
        paragraphs.push({ inline: [], shape: shapes[text] });
      } else {
        const marks = twin ? marksAt(doc, twin.at) : (usual ?? inheritedMarks(doc, from, to));
        paragraphs.at(-1)?.inline.push(schema.text(text, marks));
      }
    }
    const made = paragraphs.map(({ inline, shape }) => ({ content: Fragment.from(inline), shape }));
    replaceRange(tr, from, to, made);
  }
}

/**
 * Protected objects stay where they are, so the text on each side of one is changed alone.
 * @param {Place} place
 * @param {Api.Edit} edit
 * @returns {Change[]}
 */
function aroundObjects(place, { start, end, text }) {
  const old = place.text.slice(place.toUnits(start), place.toUnits(end)).split(OBJECT);
  const pieces = text.split(OBJECT);
  let to = place.position(start) - 1;
  return old.map(({ length }, index) => {
    to += length + 1;
    const last = index === old.length - 1;
    return {
      from: to - length,
      to,
      text: pieces.slice(index, last ? undefined : index + 1).join(""),
    };
  });
}

/** @type {(text: string, from: number) => Token[]} */
const tokens = (text, from) =>
  Array.from(text.matchAll(TOKEN), (match) => ({ text: match[0], at: from + match.index }));

/** @type {(doc: Node, position: number) => readonly Mark[]} */
const marksAt = (doc, position) => doc.nodeAt(position)?.marks ?? [];

/**
 * Makes twins of the tokens that were taken out and put in again, the longest runs first.
 * Returns whether there are any.
 * @param {Token[][]} removed
 * @param {Token[][]} written
 */
function pairUp(removed, written) {
  /** @type {(a?: Token, b?: Token) => boolean} */
  const alike = (a, b) => Boolean(a && b && a.text.toLowerCase() === b.text.toLowerCase());
  /** @type {[Token, Token][][]} */
  const runs = [];
  for (const [old, fresh] of removed.flatMap((old) => written.map((fresh) => [old, fresh]))) {
    for (const [i, j] of old.flatMap((_, i) => fresh.map((_, j) => [i, j]))) {
      if (alike(old[i - 1], fresh[j - 1])) continue;
      /** @type {[Token, Token][]} */
      const run = [];
      for (let n = 0; alike(old[i + n], fresh[j + n]); n++) run.push([old[i + n], fresh[j + n]]);
      if (run.some(([{ text }]) => WORD.test(text))) runs.push(run);
    }
  }
  for (const [old, fresh] of runs.sort((a, b) => b.length - a.length).flat()) {
    if (!old.twin && !fresh.twin) [old.twin, fresh.twin] = [fresh, old];
  }
  return runs.length > 0;
}

/**
 * Among words that move, a new one has only the marks that all around it had: all that it
 * replaces, or else both of its neighbours.
 * @param {Node} doc
 * @param {Change} change
 * @param {Token[]} removed
 */
function marksOfNewWords(doc, { from, to }, removed) {
  const replaced = removed.filter(({ text, twin }) => !twin && WORD.test(text));
  const edges = [from - 1, to].filter((at) => doc.nodeAt(at)?.isInline);
  const around = replaced.length ? replaced : [...removed, ...edges.map((at) => ({ at }))];
  const [first = [], ...rest] = around.map(({ at }) => marksAt(doc, at));
  return first.filter((mark) => rest.every((marks) => mark.isInSet(marks)));
}

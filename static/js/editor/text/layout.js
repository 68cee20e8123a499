// Builds a ProseMirror document from the server's flat list of blocks.

import { Fragment, Mark } from "../../../vendor/prosemirror.js";
import { OBJECT } from "./edits.js";
import { unitsIn } from "./offsets.js";
import { PARAGRAPH, schema } from "./schema.js";

/** @import { Node } from "../../../vendor/prosemirror.js" */

const SECTION_SIZE = 50;

/** @type {Record<string, string>} */
const PARTS = {
  textbox: "Text box",
  header: "Page header",
  footer: "Page footer",
  footnote: "Footnote",
  endnote: "Endnote",
};

/** @param {Api.Block[]} blocks */
export function layOut(blocks) {
  const sections = runs(blocks, ({ part, note }) => `${part} ${note}`).flatMap((run) => {
    const nodes = flow(run, 0);
    return Array.from({ length: Math.ceil(nodes.length / SECTION_SIZE) }, (_, index) => {
      const content = nodes.slice(index * SECTION_SIZE, (index + 1) * SECTION_SIZE);
      return schema.node("section", { label: PARTS[run[0].part] }, content);
    });
  });
  const blank = schema.node("section", null, schema.node("block", { shape: PARAGRAPH }));
  const links = new Set(blocks.flatMap(({ marks }) => marks.map(({ href }) => href)));
  return schema.node("doc", { links }, sections.length ? sections : blank);
}

/**
 * A block's text, marks and objects as inline nodes.
 * @param {Pick<Api.Block, "text" | "marks" | "objects">} block
 */
export function contentOf({ text, marks, objects }) {
  const toUnits = unitsIn(text);
  const spans = marks.map(({ start, end, kind, href }) => ({
    from: toUnits(start),
    to: toUnits(end),
    mark: schema.mark(kind, { href }),
  }));
  const cuts = new Set([0, text.length, ...spans.flatMap(({ from, to }) => [from, to])]);
  for (const { index } of text.matchAll(new RegExp(OBJECT, "g"))) cuts.add(index).add(index + 1);
  const edges = [...cuts].sort((a, b) => a - b);
  const waiting = objects.values();
  const nodes = edges.slice(1).map((end, index) => {
    const start = edges[index];
    const style = spans
      .filter(({ from, to }) => from <= start && end <= to)
      .reduce((set, { mark }) => mark.addToSet(set), Mark.none);
    return text[start] === OBJECT
      ? schema.node("object", waiting.next().value, undefined, style)
      : schema.text(text.slice(start, end), style);
  });
  return Fragment.fromArray(nodes);
}

/** @param {Api.Block} block */
export function blockNode(block) {
  const { kind, level, ordered, part, note, cells } = block;
  const story = [part, note, ...cells.flatMap((cell) => [cell.table, cell.row, cell.column])];
  const attrs = { ...block, shape: { kind, level, ordered }, story: story.join(" ") };
  return schema.node("block", attrs, contentOf(block));
}

/**
 * @param {Api.Block[]} blocks
 * @param {number} depth How many tables are open around them.
 * @returns {Node[]}
 */
function flow(blocks, depth) {
  return runs(blocks, ({ cells }) => cells[depth]?.table).flatMap((run) =>
    run[0].cells[depth] ? table(run, depth) : run.map(blockNode),
  );
}

/**
 * @param {Api.Block[]} blocks
 * @param {number} depth
 */
function table(blocks, depth) {
  /** @type {Node[][]} */
  const rows = [];
  for (const run of runs(blocks, ({ cells }) => `${cells[depth].row} ${cells[depth].column}`)) {
    const cell = run[0].cells[depth];
    rows[cell.row] ??= [];
    rows[cell.row].push(schema.node("cell", cell, flow(run, depth + 1)));
  }
  const content = Array.from(rows, (cells) => schema.node("row", null, cells));
  return schema.node("table", null, content);
}

/**
 * Groups the neighbours that have the same key.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => unknown} key
 */
function runs(items, key) {
  /** @type {T[][]} */
  const groups = [];
  for (const item of items) {
    const last = groups.at(-1);
    if (last && key(last[0]) === key(item)) last.push(item);
    else groups.push([item]);
  }
  return groups;
}

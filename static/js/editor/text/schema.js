// The shape of a document in ProseMirror. Only `block` nodes exist on the server. The nodes around
// them show tables, and `section` keeps a long document a shallow, cheap tree. Lists are flat, as
// in Word: an item is a block with a level, so making or indenting one moves no text.

import { Schema } from "../../../vendor/prosemirror.js";

/** @import { Node, Mark } from "../../../vendor/prosemirror.js" */

const FLOW = "(block | table)+";

/** @type {Record<string, string>} */
const TAGS = { paragraph: "p", quote: "blockquote", code: "pre" };

/**
 * A link's address if it is safe to follow. It comes from the uploaded file, unchecked.
 * @param {string} href
 */
export function safeHref(href) {
  return /^(https?:\/\/|mailto:|tel:)/i.test(href) ? href : null;
}

/** @param {string[]} names */
const attributes = (...names) => Object.fromEntries(names.map((name) => [name, { default: null }]));

/** @param {string} tag */
const wrapIn = (tag) => () => /** @type {const} */ ([tag, 0]);

/** @type {Api.Shape} */
export const PARAGRAPH = { kind: "paragraph", level: 0, ordered: false };

/**
 * @param {Api.Shape} a
 * @param {Api.Shape} b
 */
export const sameShape = (a, b) =>
  a.kind === b.kind && a.level === b.level && a.ordered === b.ordered;

/**
 * @param {Node} block
 * @returns {import("prosemirror-model").DOMOutputSpec}
 */
function blockToDom({ attrs }) {
  const { kind, level, ordered } = attrs.shape;
  const data = { "data-level": level || null };
  if (kind === "item") return [ordered ? "ol" : "ul", data, ["li", ["p", 0]]];
  // The page's own title is its h1.
  return [TAGS[kind] ?? `h${Math.min(level + 1, 6)}`, data, 0];
}

export const schema = new Schema({
  nodes: {
    // `links` has the addresses that it came with, which may be put back whatever they are.
    doc: { content: "section+", attrs: attributes("links") },
    section: {
      content: FLOW,
      attrs: attributes("label"),
      toDOM: ({ attrs: { label } }) => [
        "div",
        label
          ? { class: "section aside", role: "note", "aria-label": label }
          : { class: "section" },
        0,
      ],
    },
    block: {
      content: "inline*",
      whitespace: "pre",
      // `story` tells one cell, note or header from the next.
      attrs: attributes("id", "shape", "numbering", "story", "editable", "splittable", "joinable"),
      toDOM: blockToDom,
    },
    table: { content: "row+", toDOM: () => ["table", ["tbody", 0]] },
    row: { content: "cell*", toDOM: wrapIn("tr") },
    cell: {
      content: FLOW,
      isolating: true,
      attrs: attributes("rows", "columns", "header"),
      toDOM: ({ attrs: { rows, columns, header } }) => [
        header ? "th" : "td",
        { rowspan: rows, colspan: columns },
        0,
      ],
    },
    text: { group: "inline" },
    object: {
      group: "inline",
      inline: true,
      selectable: false,
      attrs: attributes("kind", "label"),
      leafText: (/** @type {Node} */ node) => node.attrs.label,
      toDOM: ({ attrs: { kind, label } }) => [
        "span",
        { class: "object", "data-kind": kind, title: "This is kept as it is." },
        label || kind,
      ],
    },
  },
  marks: {
    link: {
      inclusive: false,
      attrs: attributes("href"),
      toDOM: (/** @type {Mark} */ { attrs: { href } }) => [
        "a",
        { href: safeHref(href), title: href, target: "_blank", rel: "noreferrer" },
        0,
      ],
    },
    strong: { toDOM: wrapIn("strong") },
    emphasis: { toDOM: wrapIn("em") },
    underline: { toDOM: wrapIn("u") },
    strike: { toDOM: wrapIn("s") },
    superscript: { toDOM: wrapIn("sup") },
    subscript: { toDOM: wrapIn("sub") },
    quotation: { inclusive: false, toDOM: wrapIn("q") },
  },
});

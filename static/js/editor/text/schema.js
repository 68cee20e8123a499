// The shape of a document in ProseMirror. Only `block` nodes exist on the server. The nodes around
// them show lists and tables, and `section` keeps a long document a shallow, cheap tree.

import { Schema } from "../../../vendor/prosemirror.js";

/** @import { Node, Mark } from "../../../vendor/prosemirror.js" */

const FLOW = "(block | list | table)+";

/** @type {Record<string, string>} */
const TAGS = { paragraph: "p", item: "p", quote: "blockquote", code: "pre" };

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

export const schema = new Schema({
  nodes: {
    doc: { content: "section+" },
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
      attrs: attributes("id", "kind", "level", "editable", "splittable", "joinable"),
      // The page's own title is its h1.
      toDOM: ({ attrs: { kind, level } }) => [
        TAGS[kind] ?? `h${Math.min(level + 1, 6)}`,
        { "data-indent": (kind === "paragraph" && level) || null },
        0,
      ],
    },
    list: {
      content: "item+",
      attrs: attributes("ordered"),
      toDOM: ({ attrs }) => [attrs.ordered ? "ol" : "ul", 0],
    },
    item: { content: FLOW, toDOM: wrapIn("li") },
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
  },
});

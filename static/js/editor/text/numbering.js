// Draws the numbers of items and headings.

import {
  AttrStep,
  Decoration,
  DecorationSet,
  Plugin,
  ReplaceStep,
} from "../../../vendor/prosemirror.js";
import { labelsOf } from "./labels.js";

/** @import { Node, Transaction } from "../../../vendor/prosemirror.js" */

/** @param {Node} doc */
function draw(doc) {
  /** @type {{node: Node, at: number}[]} */
  const blocks = [];
  doc.descendants((node, at) => {
    if (node.isTextblock) blocks.push({ node, at });
    return !node.isTextblock;
  });
  const attributes = blocks.map(({ node }) => /** @type {any} */ (node.attrs));
  const drawn = labelsOf(attributes).flatMap((label, index) => {
    const { node, at } = blocks[index];
    if (!label) return [];
    const start = node.attrs.shape.kind === "item" ? { start: String(label.number) } : {};
    return Decoration.node(at, at + node.nodeSize, { "data-label": label.text, ...start });
  });
  return DecorationSet.create(doc, drawn);
}

/**
 * Whether it splits, joins or restyles blocks.
 * @param {Transaction} tr
 */
const reshapes = ({ steps, docs }) =>
  steps.some((step, index) => {
    if (!(step instanceof ReplaceStep)) return step instanceof AttrStep;
    return step.slice.openStart || docs[index].resolve(step.from).end() < step.to;
  });

export const numbering = new Plugin({
  state: {
    init: (_, { doc }) => draw(doc),
    apply: (tr, drawn) => (reshapes(tr) ? draw(tr.doc) : drawn.map(tr.mapping, tr.doc)),
  },
  props: {
    decorations(state) {
      return this.getState(state);
    },
  },
});

// Finds blocks in a ProseMirror document without reading all of it.

import { Selection } from "../../../vendor/prosemirror.js";
import { OBJECT } from "./edits.js";
import { toPoints, unitsIn } from "./offsets.js";

/** @import { Node } from "../../../vendor/prosemirror.js" */

/** A block where it stands in one version of the document. */
export class Place {
  /**
   * @param {Node} node
   * @param {number} from The position of its first character.
   */
  constructor(node, from) {
    this.node = node;
    this.from = from;
    this.to = from + node.content.size;
    /** @type {string} */
    this.id = node.attrs.id;
    /** @type {Api.Shape} */
    this.shape = node.attrs.shape;
    this.text = node.textBetween(0, node.content.size, "", OBJECT);
    this.toUnits = unitsIn(this.text);
  }

  /** @param {number} offset In code points, as the server counts. */
  position(offset) {
    return this.from + this.toUnits(offset);
  }

  /** @param {number} position One outside the block counts as its nearer end. */
  offset(position) {
    return toPoints(this.text, Math.max(Math.min(position, this.to) - this.from, 0));
  }
}

/**
 * Nodes never change, so a section is indexed once, and again only after an edit inside it.
 * @type {WeakMap<Node, Map<string, number>>}
 */
const indexes = new WeakMap();

/** @param {Node} section */
function indexOf(section) {
  const known = indexes.get(section);
  if (known) return known;
  /** @type {Map<string, number>} */
  const index = new Map();
  section.descendants((node, position) => {
    if (node.isTextblock) index.set(node.attrs.id, position + 1);
    return !node.isTextblock;
  });
  indexes.set(section, index);
  return index;
}

/**
 * @param {Node} doc
 * @param {string | null} id
 */
export function findBlock(doc, id) {
  let start = 1;
  for (const section of doc.children) {
    const position = indexOf(section).get(id ?? "");
    if (position !== undefined) return blockAt(doc, start + position);
    start += section.nodeSize;
  }
  return null;
}

/**
 * @param {Node} doc
 * @param {number} position
 */
export function blockAt(doc, position) {
  const resolved = doc.resolve(position);
  return resolved.parent.isTextblock ? new Place(resolved.parent, resolved.start()) : null;
}

/**
 * The blocks that a range touches, in order.
 * @param {Node} doc
 * @param {number} from
 * @param {number} to
 */
export function blocksBetween(doc, from, to) {
  /** @type {Place[]} */
  const places = [];
  doc.nodesBetween(from, to, (node, position) => {
    if (node.isTextblock) places.push(new Place(node, position + 1));
    return !node.isTextblock;
  });
  return places;
}

/**
 * The block before or after another.
 * @param {Node} doc
 * @param {Place} place
 * @param {number} direction -1 or 1.
 */
export function neighbour(doc, place, direction) {
  const edge = doc.resolve(direction < 0 ? place.from - 1 : place.to + 1);
  const found = Selection.findFrom(edge, direction, true);
  return found && blockAt(doc, found.from);
}

// Says in the server's terms what a ProseMirror transaction did.

import { ReplaceStep } from "../../../vendor/prosemirror.js";
import { newId } from "../ids.js";
import { DecisionStep } from "./decisions.js";
import { OBJECT, printable } from "./edits.js";
import { slice, toPoints } from "./offsets.js";
import { blockAt, blocksBetween } from "./places.js";

/** @import { Node, Transaction } from "../../../vendor/prosemirror.js" */
/** @import { Place } from "./places.js" */

/**
 * @typedef {object} Action
 * @property {Api.Operation[]} operations
 * @property {Api.Decision[]} decisions
 * @property {Record<string, string>} before The text of each touched block when first touched.
 * @property {(Api.Span & {block: string, kept: boolean})[]} keeps Words kept, or kept no longer.
 */

/**
 * Returns null for a transaction that the server has no way to make.
 * @param {Transaction} tr
 * @returns {Action | null}
 */
export function describe(tr) {
  /** @type {Action} */
  const action = { operations: [], decisions: [], before: {}, keeps: [] };
  for (const [index, step] of tr.steps.entries()) {
    const [before, after] = [tr.docs[index], tr.docs[index + 1] ?? tr.doc];
    if (step instanceof DecisionStep) {
      addDecision(action, step, before);
      continue;
    }
    if (!(step instanceof ReplaceStep)) return null;
    const { from, to } = step;
    if (!blockAt(before, from) || !blockAt(before, to)) return null;
    const old = covered(before, from, to);
    const written = covered(after, from, from + step.slice.size);
    if (!allowed(old, written)) return null;
    for (const { place } of old) action.before[place.id] ??= place.text;
    action.operations.push(...operationsOf(old, written));
  }
  return action;
}

/** @typedef {{place: Place, start: number, text: string}} Piece */

/**
 * @param {Node} doc
 * @param {number} from
 * @param {number} to
 * @returns {Piece[]}
 */
function covered(doc, from, to) {
  return blocksBetween(doc, from, to).map((place) => {
    const start = place.offset(from);
    return { place, start, text: slice(place.text, start, place.offset(to)) };
  });
}

/**
 * @param {Piece[]} old
 * @param {Piece[]} written
 */
function allowed(old, written) {
  const ids = new Set(written.map(({ place }) => place.id));
  return (
    old.every(({ place, text }) => place.node.attrs.editable && !text.includes(OBJECT)) &&
    old.slice(1).every(({ place }) => place.node.attrs.joinable) &&
    written.every(({ place, text }) => place.id && text === printable(text)) &&
    ids.size === written.length
  );
}

/**
 * Joins the old blocks, edits the result, and splits it into the new ones.
 * @param {Piece[]} old
 * @param {Piece[]} written
 */
function operationsOf(old, written) {
  /** @type {Api.Operation[]} */
  const operations = [];
  const { place: first, start } = old[0];
  let end = start;
  for (const { place, text } of old) {
    if (place !== first) operations.push({ op: "join", block: first.id, next: place.id, at: end });
    end += toPoints(text);
  }
  const text = written.map((piece) => piece.text).join("");
  if (start < end || text) {
    operations.push({ op: "edit", block: first.id, edits: [{ start, end, text }] });
  }
  for (const [index, { place }] of written.slice(1).entries()) {
    const previous = written[index].place;
    const at = toPoints(previous.text);
    operations.push({ op: "split", block: previous.id, at, new: place.id });
  }
  return operations;
}

/**
 * @param {Action} action
 * @param {DecisionStep} step
 * @param {Node} doc
 */
function addDecision(action, { choice, ranges, id, withdrawn }, doc) {
  const spans = ranges.flatMap(({ from, to }) => {
    const place = blockAt(doc, from);
    return place ? { block: place.id, start: place.offset(from), end: place.offset(to) } : [];
  });
  if (withdrawn) action.decisions.push({ id: newId(), kind: "undo", undoes: id });
  else if (spans.length) action.decisions.push({ id, ...choice, ...spans[0] });
  if (choice.kind !== "keep") return;
  for (const span of spans) action.keeps.push({ ...span, kept: !withdrawn });
}

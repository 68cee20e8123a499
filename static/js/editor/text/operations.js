// Says in the server's terms what a ProseMirror transaction did.

import {
  AddMarkStep,
  AttrStep,
  Fragment,
  RemoveMarkStep,
  ReplaceStep,
  Selection,
  Slice,
} from "../../../vendor/prosemirror.js";
import { newId } from "../ids.js";
import { WORD } from "./analyses.js";
import { DecisionStep } from "./decisions.js";
import { OBJECT, printable } from "./edits.js";
import { slice, toPoints } from "./offsets.js";
import { blockAt, blocksBetween } from "./places.js";
import { sameShape } from "./schema.js";
import { inheritedMarks, newBlockId } from "./typing.js";

/** @import { EditorState, Mark, Node, Plugin, Transaction } from "../../../vendor/prosemirror.js" */
/** @import { Place } from "./places.js" */

/**
 * @typedef {object} Action
 * @property {Api.Operation[]} operations
 * @property {Api.Decision[]} decisions
 * @property {(Api.Span & {block: string, finding: string, kept: boolean})[]} keeps Made, or undone.
 * @property {boolean} unmarked Whether no mark was on or beside the text that it replaced.
 */

/** @typedef {Api.Span & {place: Place, text: string}} Piece A range's part of one block. */

const DEEPEST_HEADING = 6;

/**
 * Returns null for a transaction that the server has no way to make.
 * @param {Transaction} tr
 * @returns {Action | null}
 */
export function describe(tr) {
  /** @type {Action} */
  const action = { operations: [], decisions: [], keeps: [], unmarked: true };
  for (const [index, step] of tr.steps.entries()) {
    const [before, after] = [tr.docs[index], tr.docs[index + 1] ?? tr.doc];
    let operations = null;
    if (step instanceof DecisionStep) {
      addDecision(action, step, before);
      continue;
    }
    if (step instanceof ReplaceStep) {
      operations = replacement(step, before, after);
      const reach = Math.min(step.to + 1, before.content.size);
      before.nodesBetween(Math.max(step.from - 1, 0), reach, ({ marks }) => {
        action.unmarked &&= !marks.length;
      });
    } else if (step instanceof AddMarkStep || step instanceof RemoveMarkStep) {
      operations = covered(before, step.from, step.to)
        .filter(({ place, text }) => text && place.node.attrs.editable)
        .map((piece) => marking(piece.place, piece, step.mark, step instanceof AddMarkStep));
    } else if (step instanceof AttrStep && step.attr === "shape") {
      const place = blockAt(after, step.pos + 1);
      operations = place && [restyling(place)];
    }
    if (!operations) return null;
    for (const operation of operations) action.operations.push(operation);
  }
  return action;
}

/**
 * The same undo or redo, with a new id for each block that it brings back. Someone else may have
 * brought back the old id already.
 * @param {Transaction} tr
 * @param {EditorState} state The state that it starts from.
 * @param {Plugin} history
 */
export function withNewIds(tr, state, history) {
  /** @type {(content: Fragment) => Fragment} */
  const renamed = ({ content }) =>
    Fragment.from(
      content.map((node) =>
        node.isTextblock
          ? node.type.create({ ...node.attrs, id: newBlockId() }, node.content)
          : node.copy(renamed(node.content)),
      ),
    );
  const again = state.tr.setMeta(history, tr.getMeta(history));
  for (const step of tr.steps) {
    if (step instanceof ReplaceStep && step.slice.openStart) {
      const { content, openStart, openEnd } = step.slice;
      const blocks = new Slice(renamed(content), openStart, openEnd);
      again.step(new ReplaceStep(step.from, step.to, blocks));
    } else again.step(step);
  }
  return again.setSelection(Selection.fromJSON(again.doc, tr.selection.toJSON())).scrollIntoView();
}

/**
 * @param {Node} doc
 * @param {number} from
 * @param {number} to
 * @returns {Piece[]}
 */
function covered(doc, from, to) {
  return blocksBetween(doc, from, to).map((place) => {
    const [start, end] = [place.offset(from), place.offset(to)];
    return { place, start, end, text: slice(place.text, start, end) };
  });
}

/**
 * Empties and joins the old blocks, then splits off and fills each new one. So no operation has
 * to go through the whole of a long paste or deletion.
 * @param {ReplaceStep} step
 * @param {Node} before
 * @param {Node} after
 */
function replacement({ from, to, slice: { size } }, before, after) {
  if (!blockAt(before, from) || !blockAt(before, to)) return null;
  const [old, written] = [covered(before, from, to), covered(after, from, from + size)];
  if (!allowed(old, written)) return null;

  const [{ place: first, start }, ...joined] = old;
  const at = start + toPoints(written[0].text);
  // Text that goes in at the start of a new block takes its marks from what follows.
  const following = after.resolve(from + size).nodeAfter?.marks ?? [];
  const atStart = following.filter(({ type }) => type.spec.inclusive !== false);
  const edit = (/** @type {Piece} */ piece, /** @type {number} */ end, text = piece.text) =>
    piece.start < end || text
      ? [{ op: "edit", block: piece.place.id, edits: [{ start: piece.start, end, text }] }]
      : [];
  const operations = [
    ...edit(written[0], old[0].end),
    ...corrections(written[0], inheritedMarks(before, from, to)),
    ...joined.flatMap((piece) => [
      ...edit(piece, piece.end, ""),
      { op: "join", block: first.id, next: piece.place.id, at },
    ]),
    ...written.slice(1).flatMap((piece, index) => {
      const { place: previous, end } = written[index];
      return [
        { op: "split", block: previous.id, at: end, new: piece.place.id },
        ...(sameShape(previous.shape, piece.place.shape) ? [] : [restyling(piece.place)]),
        ...edit(piece, 0),
        ...corrections(piece, atStart),
      ];
    }),
  ];
  return /** @type {Api.Operation[]} */ (operations);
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
    (written.length === 1 || old[0].place.node.attrs.splittable) &&
    written.every(({ place, text }) => place.id && text === printable(text)) &&
    ids.size === written.length
  );
}

/**
 * Turns the marks that the server will give new text into those that it has here.
 * @param {Piece} piece
 * @param {readonly Mark[]} given
 */
function corrections({ place, start, end }, given) {
  /** @type {Api.Operation[]} */
  const operations = [];
  if (start === end) return operations;
  place.node.nodesBetween(place.toUnits(start), place.toUnits(end), ({ marks, nodeSize }, at) => {
    const [from, to] = [at, at + nodeSize].map((units) => place.offset(place.from + units));
    const span = { start: Math.max(from, start), end: Math.min(to, end) };
    const off = given.filter((mark) => !mark.isInSet(marks));
    const on = marks.filter((mark) => !mark.isInSet(given));
    operations.push(...[...off, ...on].map((m) => marking(place, span, m, on.includes(m))));
  });
  return operations;
}

/** @type {(place: Place, span: Api.Span, mark: Mark, on: boolean) => Api.Operation} */
function marking({ id }, { start, end }, { type, attrs }, on) {
  return { op: "mark", block: id, start, end, kind: type.name, on, ...(on && attrs) };
}

/** @type {(place: Place) => Api.Operation} */
function restyling({ id, shape }) {
  const level = shape.kind === "heading" ? Math.min(shape.level, DEEPEST_HEADING) : shape.level;
  return { op: "restyle", block: id, ...shape, level };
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
  for (const span of spans)
    action.keeps.push({ ...span, finding: choice.finding ?? WORD, kept: !withdrawn });
}

// Carries two people's operations over each other, so that either order gives the same text.
// Nothing is refused, and no text that one typed is deleted by the other, who never saw it.
// Marks and shapes may come out differently in the two orders; the server's then stand.

import { growth } from "../text/edits.js";
import { toPoints } from "../text/offsets.js";

/** @typedef {Api.Edit & {op: "edit", block: string}} Edit One edit alone. */
/** @typedef {Api.Clash & {op: "clash"}} Clash It changes nothing, but moves with its text. */
/** @typedef {Edit | Clash | Exclude<Api.Operation, {op: "edit"}>} Step */
/** @typedef {Api.Span & {block: string}} Stretch */

/**
 * Returns mine to apply after theirs, and theirs after mine. `clashes` index the text after both.
 * @param {Api.Operation[]} mine
 * @param {Api.Operation[]} theirs
 */
export function rebase(mine, theirs) {
  const [carried, others] = transform(toSteps(mine), toSteps(theirs));
  const clashes = carried.flatMap((step, index) =>
    step.op === "clash" ? follow([step], toOperations(carried.slice(index + 1))) : [],
  );
  return { mine: toOperations(carried), theirs: toOperations(others), clashes };
}

/**
 * Where stretches of text stand after some operations. A split makes two of one.
 * @template {Stretch} T
 * @param {T[]} stretches
 * @param {Api.Operation[]} operations
 * @returns {T[]}
 */
export function follow(stretches, operations) {
  return toSteps(operations).reduce(
    (moved, step) => moved.flatMap((stretch) => stretchOver(stretch, step)),
    stretches,
  );
}

/**
 * Where some words stand after some operations, or null if one of those changed them.
 * @template {Stretch} T
 * @param {T} words
 * @param {Api.Operation[]} operations
 */
export function followWhole(words, operations) {
  let moved = words;
  for (const step of toSteps(operations)) {
    const same = step.op === "edit" && step.block === moved.block;
    const pieces = stretchOver(moved, step);
    if (pieces.length !== 1 || (same && step.start < moved.end && moved.start < step.end)) {
      return null;
    }
    [moved] = pieces;
  }
  return moved;
}

/**
 * @param {Api.Operation[]} operations
 * @returns {Step[]}
 */
const toSteps = (operations) =>
  operations.flatMap((operation) =>
    operation.op === "edit"
      ? operation.edits.toReversed().map((edit) => editOf(operation.block, edit))
      : /** @type {Step} */ (operation),
  );

/**
 * @param {Step[]} steps
 * @returns {Api.Operation[]}
 */
const toOperations = (steps) =>
  steps.flatMap((step) => {
    if (step.op !== "edit") return step.op === "clash" ? [] : /** @type {Api.Operation} */ (step);
    const { op, block, ...edit } = step;
    return edit.start < edit.end || edit.text ? { op, block, edits: [edit] } : [];
  });

/** @type {(block: string, edit: Api.Edit) => Edit} */
const editOf = (block, { start, end, text }) => ({ op: "edit", block, start, end, text });

/**
 * @param {Step[]} mine
 * @param {Step[]} theirs
 * @returns {[Step[], Step[]]}
 */
function transform(mine, theirs) {
  if (mine.length === 1 && theirs.length === 1) {
    return [over(mine[0], theirs[0], true), over(theirs[0], mine[0], false)];
  }
  let others = theirs;
  const carried = mine.flatMap((step) => {
    let steps = [step];
    others = others.flatMap((other) => {
      const [moved, rest] = transform(steps, [other]);
      steps = moved;
      return rest;
    });
    return steps;
  });
  return [carried, others];
}

/**
 * Rewrites a step to follow another.
 * @param {Step} step
 * @param {Step} other
 * @param {boolean} mine Whether `step` is the one that is saved later. At one place its text goes
 *   first, right behind what its author typed before, so two people's letters never alternate.
 * @returns {Step[]}
 */
function over(step, other, mine) {
  if (other.op === "join") {
    if (step.op === "join" && step.next === other.next) return [];
    if (step.block !== other.next) return [step];
    return step.op === "restyle" ? [] : [moved(step, other.block, other.at)];
  }
  if (step.block !== other.block) return [step];
  if (step.op === "restyle") return other.op === "restyle" && !mine ? [] : [step];
  if (other.op !== "edit" && other.op !== "split") return [step];
  if (step.op === "mark" || step.op === "clash") return stretchOver(step, other);
  if (step.op === "edit") {
    return other.op === "edit" ? editOverEdit(step, other, mine) : editOverSplit(step, other);
  }
  if (other.op === "split") {
    const before = step.op === "split" && (step.at < other.at || (step.at === other.at && mine));
    return [before ? step : moved(step, other.new, -other.at)];
  }
  if (step.op === "split" && staysAfter(other, step.at)) return [step];
  return [{ ...step, at: Math.max(step.at, other.end) + growth(other) }];
}

/** @type {<T extends Exclude<Step, {op: "restyle"}> | Stretch>(step: T, block: string, by: number) => T} */
const moved = (step, block, by) =>
  "at" in step
    ? { ...step, block, at: step.at + by }
    : { ...step, block, start: step.start + by, end: step.end + by };

/**
 * Whether an edit's text goes to the second half of a split. What is typed at the very point stays
 * in the first.
 * @type {(edit: Edit, at: number) => boolean}
 */
const staysAfter = ({ start, end }, at) => at <= start && at < end;

/**
 * @param {Edit} edit
 * @param {Extract<Step, {op: "split"}>} split
 */
function editOverSplit(edit, { at, new: tail }) {
  if (edit.end <= at) return [edit];
  if (staysAfter(edit, at)) return [moved(edit, tail, -at)];
  return [{ ...edit, end: at }, editOf(tail, { start: 0, end: edit.end - at, text: "" })];
}

/**
 * What either deleted is gone, and what either wrote stays. The same change counts once.
 * @param {Edit} edit
 * @param {Edit} other
 * @param {boolean} mine
 * @returns {Step[]}
 */
function editOverEdit(edit, other, mine) {
  const { block, start, end } = edit;
  const shared = Math.max(start, other.start) < Math.min(end, other.end);
  if (shared && start === other.start && end === other.end && edit.text === other.text) return [];

  const [inserts, otherInserts] = [start === end, other.start === other.end];
  const winsTie = inserts === otherInserts ? mine : inserts;
  const first = start === other.start ? winsTie : start < other.start;
  const versions = first ? [edit.text, other.text] : [other.text, edit.text];
  const clashing = shared && versions.every((text) => text.trim());
  const gap = clashing && /\S$/.test(versions[0]) && /^\S/.test(versions[1]) ? " " : "";
  const [from, to] = [start, end].map((at) => Math.max(at, other.end) + growth(other));

  /** @type {Step[]} */
  const steps = first
    ? [
        editOf(block, { start: from, end: to, text: "" }),
        editOf(block, { start, end: Math.min(end, other.start), text: edit.text + gap }),
      ].filter((piece) => piece.start < piece.end || piece.text)
    : [editOf(block, { start: from, end: to, text: gap + edit.text })];
  if (clashing && mine) {
    const at = Math.min(start, other.start);
    steps.push({ op: "clash", block, start: at, end: at + toPoints(versions.join(gap)), versions });
  }
  return steps;
}

/**
 * @template {Stretch} T
 * @param {T} stretch
 * @param {Step} step
 * @returns {T[]}
 */
function stretchOver(stretch, step) {
  const { block, start, end } = stretch;
  if (step.op === "join" && step.next === block) return [moved(stretch, step.block, step.at)];
  if (step.block !== block) return [stretch];
  let pieces = [stretch];
  if (step.op === "split") {
    const tail = moved({ ...stretch, start: Math.max(start, step.at) }, step.new, -step.at);
    pieces = [{ ...stretch, end: Math.min(end, step.at) }, tail];
  } else if (step.op === "edit" && step.start < end) {
    const inside = start <= step.start && start < step.end;
    const [from, to] = [start, end].map((at) => Math.max(at, step.end) + growth(step));
    pieces = [{ ...stretch, start: inside ? start : from, end: to }];
  }
  return pieces.filter((piece) => piece.start < piece.end);
}

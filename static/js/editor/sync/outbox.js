// Saves that the server has not confirmed, always against its last known revision. They are kept
// in the browser's storage too, so that they outlast a reload, a closed tab or a crash.

import { newId } from "../ids.js";
import { combine } from "../text/edits.js";
import { follow, followWhole, rebase } from "./rebasing.js";

/**
 * @typedef {object} Save
 * @property {string} key
 * @property {Api.Operation[]} operations
 * @property {Api.Decision[]} decisions
 * @property {Api.Clash[]} [clashes] In the text after its operations.
 * @property {boolean} revisiting Whether it comes of undo or redo.
 * @property {boolean} unmarked Whether there was no bold, link or the like at its last edit.
 * @property {boolean} [sealed] The server may have seen its key, so it can grow no more.
 */

/** Well within what the server takes in one save. */
const MOST_OPERATIONS = 5000;

export class Outbox {
  /** @type {Save[]} */
  saves = [];
  /** The revision that the first save is made against. Each other follows the one before it. */
  base = 0;
  /** False while the browser refuses to store them. */
  stored = true;

  /**
   * @param {Storage} storage
   * @param {string} prefix The same for all of one user's tabs on one document.
   */
  constructor(storage, prefix, client = newId()) {
    this.storage = storage;
    this.client = client;
    this.name = prefix + client;
  }

  /**
   * Takes over what other tabs, open or closed, have not sent. An open tab sees that through a
   * storage event and seals its saves too. Both may then send them: the server counts a key once.
   * @param {Storage} storage
   * @param {string} prefix
   */
  static leftOver(storage, prefix) {
    const names = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "");
    return names
      .filter((name) => name.startsWith(prefix))
      .map((name) => {
        const outbox = new Outbox(storage, prefix, name.slice(prefix.length));
        Object.assign(outbox, JSON.parse(storage.getItem(name) ?? "{}")).seal();
        return outbox;
      });
  }

  /**
   * Typing goes on in the last save. A decision has its own, since its span indexes the text
   * before the whole save.
   * @param {Pick<Save, "operations" | "decisions" | "revisiting" | "unmarked">} action
   */
  add({ operations, decisions, revisiting, unmarked }) {
    let last = this.saves.at(-1);
    const typing = !decisions.length && !last?.decisions.length && last?.revisiting === revisiting;
    if (!last || !typing || last.sealed) {
      last = { key: newId(), operations: [], decisions, revisiting, unmarked };
      this.saves.push(last);
    }
    for (const operation of operations) {
      if (last.operations.length >= MOST_OPERATIONS) {
        last = { key: newId(), operations: [], decisions: [], revisiting, unmarked };
        this.saves.push(last);
      }
      append(last.operations, operation, unmarked && last.unmarked);
    }
    last.unmarked = unmarked;
    this.#store();
  }

  /**
   * Takes in the revisions that follow the base. Our own confirm a save, and the other saves are
   * carried over anyone else's. Returns those people's operations, to apply after all the saves.
   * @param {Api.Saved[]} revisions
   */
  receive(revisions) {
    const waiting = this.saves.length;
    /** @type {Api.Operation[][]} */
    const incoming = [];
    /** @type {Api.Operation[]} */
    let theirs = [];
    for (const { number, client, key, operations } of revisions) {
      if (number !== this.base + 1) continue;
      this.base = number;
      if (client === this.client) {
        incoming.push(this.#rebase(theirs));
        theirs = [];
        this.saves = this.saves.filter((save) => save.key !== key);
      } else if (this.saves.length) {
        // Deleting a word and then typing another clashes as one replacement does.
        for (const operation of operations) append(theirs, operation, true);
      } else incoming.push(operations);
    }
    incoming.push(this.#rebase(theirs));
    if (waiting && revisions.length) this.#store();
    return incoming.flat();
  }

  seal() {
    if (this.saves.every(({ sealed }) => sealed)) return;
    for (const save of this.saves) save.sealed = true;
    this.#store();
  }

  /** The body of the next request. */
  next() {
    const [save] = this.saves;
    save.sealed = true;
    this.#store();
    const { base, client } = this;
    const { key, operations, decisions, clashes } = save;
    return { base, client, key, carry: false, operations, decisions, clashes };
  }

  /** The stretches of text that the saves put in. */
  get written() {
    /** @type {Api.Operation[]} */
    const operations = [];
    for (const next of this.saves.flatMap((save) => save.operations))
      append(operations, next, true);
    return operations
      .flatMap((operation) => (operation.op === "edit" ? operation.edits : []))
      .flatMap(({ text }) => text.trim() || []);
  }

  discard() {
    this.saves = [];
    this.#store();
  }

  /** @param {Api.Operation[]} operations */
  #rebase(operations) {
    if (!operations.length) return operations;
    let theirs = operations;
    for (const save of this.saves) {
      save.decisions = save.decisions.flatMap((decision) =>
        decision.kind === "undo"
          ? /** @type {Api.Decision} */ (decision)
          : (followWhole(decision, theirs) ?? []),
      );
      const rebased = rebase(save.operations, theirs);
      [save.operations, theirs] = [rebased.mine, rebased.theirs];
      save.clashes = [...follow(save.clashes ?? [], theirs), ...rebased.clashes];
      save.sealed ||= save.clashes.length > 0;
    }
    this.saves = this.saves.filter((save) => save.operations.length || save.decisions.length);
    return theirs;
  }

  #store() {
    try {
      const record = JSON.stringify({ base: this.base, saves: this.saves });
      if (this.saves.length) this.storage.setItem(this.name, record);
      else this.storage.removeItem(this.name);
      this.stored = true;
    } catch {
      this.stored = false;
    }
  }
}

/**
 * Adds an operation, as part of the last one if it can be.
 * @param {Api.Operation[]} operations
 * @param {Api.Operation} next
 * @param {boolean} unmarked If not, an edit must keep its start, from which it takes its marks.
 */
function append(operations, next, unmarked) {
  const last = operations.at(-1);
  if (last?.op === "edit" && next.op === "edit" && last.block === next.block) {
    const [[first], [second]] = [last.edits, next.edits];
    const single = last.edits.length === 1 && next.edits.length === 1;
    const edit = single && (unmarked || first.start < second.start) && combine(first, second);
    if (edit) {
      operations[operations.length - 1] = { ...last, edits: [edit] };
      return;
    }
  }
  operations.push(next);
}

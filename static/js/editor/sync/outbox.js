// Saves that the server has not confirmed. They are kept in the browser's storage too, so that
// they outlast a reload, a closed tab or a crash.

import { newId } from "../ids.js";
import { combine } from "../text/edits.js";

/**
 * @typedef {object} Save
 * @property {string} key
 * @property {Api.Operation[]} operations
 * @property {Api.Decision[]} decisions
 * @property {Record<string, string>} before The text of each touched block before this save.
 * @property {boolean} revisiting Whether it comes of undo or redo.
 * @property {boolean} [sealed] The server may have seen its key, so it can grow no more.
 */

export class Outbox {
  /** @type {Save[]} */
  saves = [];
  /** The revision that the saves are made against. */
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
   * @param {Omit<Save, "key">} action
   */
  add({ operations, decisions, before, revisiting }) {
    const last = this.saves.at(-1);
    const typing = !decisions.length && !last?.decisions.length && last?.revisiting === revisiting;
    if (last && typing && !last.sealed) {
      for (const operation of operations) append(last.operations, operation);
      last.before = { ...before, ...last.before };
    } else {
      this.saves.push({ key: newId(), operations: [...operations], decisions, before, revisiting });
    }
    this.#store();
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
    const { key, operations, decisions } = save;
    return { base: this.base, client: this.client, key, operations, decisions };
  }

  /** Forgets the first save, or as many as asked. */
  drop(count = 1) {
    this.saves.splice(0, count);
    this.#store();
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
 * @param {Api.Operation[]} operations
 * @param {Api.Operation} next
 */
function append(operations, next) {
  const last = operations.at(-1);
  if (last?.op === "edit" && next.op === "edit" && last.block === next.block) {
    const single = last.edits.length === 1 && next.edits.length === 1;
    const edit = single && combine(last.edits[0], next.edits[0]);
    if (edit) {
      operations[operations.length - 1] = { ...last, edits: [edit] };
      return;
    }
  }
  operations.push(next);
}

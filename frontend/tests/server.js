// The server's rules for the page's saves, written out apart from the code under test.

import assert from "node:assert/strict";
import { OBJECT } from "../../static/js/editor/text/edits.js";
import { Desk } from "./desk.js";

/** @param {Api.Operation[]} operations */
const named = (operations) =>
  operations.flatMap((o) => [o.block, "new" in o ? o.new : "next" in o ? o.next : o.block]);

export class Server {
  /** @type {Api.Saved[]} */
  revisions = [];
  /** @type {Api.Clash[]} */
  clashes = [];
  /** @type {Api.Decision[]} */
  decisions = [];

  /** @param {Api.Block[]} original */
  constructor(original) {
    this.original = original;
    this.blocks = original.map((block) => ({ ...block, points: [...block.text] }));
  }

  get texts() {
    return this.blocks.map(({ points }) => points.join(""));
  }

  open() {
    return new Desk(this.original);
  }

  /**
   * Offers the server a desk's first save. The desk learns of it only by pulling.
   * @param {Desk} desk
   */
  push({ outbox }) {
    if (!outbox.saves.length) return;
    const { base, client, key, operations, decisions, clashes } = structuredClone(outbox.next());
    const newer = this.revisions.slice(base);
    const touched = new Set(newer.flatMap((revision) => named(revision.operations)));
    const blocks = [...named(operations), ...decisions.map((d) => ("block" in d ? d.block : ""))];
    if (newer.some((saved) => saved.key === key) || blocks.some((id) => touched.has(id))) return;
    for (const operation of operations) this.#apply(operation);
    this.clashes.push(...(clashes ?? []));
    this.decisions.push(...decisions);
    this.revisions.push({ number: this.revisions.length + 1, client, key, operations });
  }

  /** @param {Desk} desk */
  pull({ outbox, manuscript }) {
    assert.ok(
      manuscript.receive(outbox.receive(structuredClone(this.revisions.slice(outbox.base)))),
    );
  }

  /** @param {Desk[]} desks They save in this order. */
  settle(...desks) {
    for (const desk of desks) {
      for (this.pull(desk); desk.outbox.saves.length; this.pull(desk)) this.push(desk);
    }
    for (const desk of desks) {
      this.pull(desk);
      const stored = this.blocks.map(({ id }, index) => [id, this.texts[index]]);
      assert.deepEqual(
        desk.places.map(({ id, text }) => [id, text]),
        stored,
      );
      for (const [id, text] of stored) assert.equal(desk.manuscript.analyses.get(id).text, text);
    }
  }

  /** @param {Api.Operation} operation */
  #apply(operation) {
    const index = this.blocks.findIndex(({ id }) => id === operation.block);
    const { points, splittable } = this.blocks[index];
    if (operation.op === "edit") {
      for (const { start, end, text } of operation.edits.toReversed()) {
        assert.ok(0 <= start && start <= end && end <= points.length);
        assert.ok(!points.splice(start, end - start, ...text).includes(OBJECT));
      }
    } else if (operation.op === "split") {
      assert.ok(splittable && !this.blocks.some(({ id }) => id === operation.new));
      assert.ok(0 <= operation.at && operation.at <= points.length);
      const tail = { id: operation.new, points: points.splice(operation.at), joinable: true };
      this.blocks.splice(index + 1, 0, { ...this.blocks[index], ...tail });
    } else if (operation.op === "join") {
      const [next] = this.blocks.splice(index + 1, 1);
      assert.deepEqual(
        [next.id, next.joinable, points.length],
        [operation.next, true, operation.at],
      );
      points.push(...next.points);
    } else if (operation.op === "mark") {
      assert.ok(0 <= operation.start && operation.start < operation.end);
      assert.ok(operation.end <= points.length);
    } else assert.ok(splittable);
  }
}

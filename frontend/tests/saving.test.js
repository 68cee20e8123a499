import assert from "node:assert/strict";
import test from "node:test";
import { Outbox } from "../../static/js/editor/sync/outbox.js";
import { blocks, Desk } from "./desk.js";

test("a run of typing is one edit, but a save that was sent never grows", () => {
  const desk = new Desk(blocks("a"));
  desk.type([0, 1], [0, 1], "b");
  desk.type([0, 2], [0, 2], "c");
  const sent = structuredClone(desk.outbox.next());
  desk.type([0, 3], [0, 3], "d");
  assert.deepEqual(sent.operations, [
    { op: "edit", block: "b0", edits: [{ start: 1, end: 1, text: "bc" }] },
  ]);
  assert.deepEqual(desk.outbox.next(), sent);
});

test("another tab finds what was not sent, under the same key, until it is confirmed", () => {
  const desk = new Desk(blocks("a"));
  desk.outbox.base = 7;
  desk.type([0, 1], [0, 1], "b");
  const [found] = Outbox.leftOver(desk.outbox.storage, "unsaved:");
  assert.deepEqual(found.next(), desk.outbox.next());
  assert.deepEqual(Outbox.leftOver(desk.outbox.storage, "unsaved:someone else"), []);
  desk.outbox.discard();
  assert.equal(desk.outbox.storage.length, 0);
});

test("a full store loses nothing while the page is open, and says so", () => {
  const desk = new Desk(blocks("a"));
  desk.outbox.storage.setItem = () => assert.fail("The quota is used up.");
  desk.type([0, 1], [0, 1], "b");
  assert.deepEqual([desk.outbox.stored, desk.operations.length], [false, 1]);
});

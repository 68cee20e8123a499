import assert from "node:assert/strict";
import test from "node:test";
import { draftsOf, restore } from "../../static/js/editor/sync/drafts.js";
import { Outbox } from "../../static/js/editor/sync/outbox.js";
import { OBJECT } from "../../static/js/editor/text/edits.js";
import { redo, undo } from "../../static/vendor/prosemirror.js";
import { blocks, Desk } from "./desk.js";

const ORIGINAL = blocks(
  { text: "Title", kind: "heading", level: 1 },
  { text: "💊 [Obtain] a form.", joinable: false },
  { text: `See ${OBJECT} and 🏥 too.`, objects: [{ kind: "image", label: "" }] },
  { text: "first", kind: "item", level: 1, joinable: false },
  { text: "second", kind: "item", level: 1 },
  { text: "inner", kind: "item", level: 2, joinable: false },
  { text: "Fixed.", splittable: false, joinable: false },
);

/**
 * The server's rules, written out apart from the code under test.
 * @param {Api.Operation[]} operations
 */
function replay(operations) {
  const list = ORIGINAL.map((block) => ({ ...block, points: [...block.text] }));
  for (const operation of operations) {
    const index = list.findIndex(({ id }) => id === operation.block);
    const { points, splittable } = list[index];
    if (operation.op === "edit") {
      for (const { start, end, text } of operation.edits.toReversed()) {
        assert.ok(start <= end && end <= points.length);
        assert.ok(!points.splice(start, end - start, ...text).includes(OBJECT));
      }
    } else if (operation.op === "split") {
      assert.ok(splittable && !list.some(({ id }) => id === operation.new));
      const tail = { id: operation.new, points: points.splice(operation.at), joinable: true };
      list.splice(index + 1, 0, { ...list[index], ...tail });
    } else {
      const [next] = list.splice(index + 1, 1);
      assert.deepEqual(
        [next.id, next.joinable, points.length],
        [operation.next, true, operation.at],
      );
      points.push(...next.points);
    }
  }
  return list.map(({ id, points }) => [id, points.join("")]);
}

/** @param {number} seed */
function editedAtRandom(seed) {
  let state = seed * 7919;
  const below = (/** @type {number} */ limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const desk = new Desk(ORIGINAL);
  for (let turn = 0; turn < 25; turn++) {
    const first = below(desk.texts.length);
    const [start, end] = [first, Math.min(first + below(2), desk.texts.length - 1)]
      .map((block) => [block, below([...desk.texts[block]].length + 1)])
      .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    const move = below(8);
    if (move > 5) desk.press(move === 6 ? undo : redo);
    else desk.type(start, below(2) ? start : end, ["", "x", "😀 y", "|", "a|b|", "\n"][move]);
    if (!below(4)) desk.outbox.seal();
  }
  return desk;
}

const SEEDS = Array.from({ length: 100 }, (_, index) => index + 1);

test("whatever is typed, undone and redone, the operations give the server the same text", () => {
  for (const desk of SEEDS.map(editedAtRandom)) {
    const shown = () => desk.places.map(({ id, text }) => [id, text]);
    assert.deepEqual(replay(desk.operations), shown());
    for (const { id, text } of desk.places)
      assert.equal(desk.manuscript.analyses.get(id).text, text);
    while (desk.press(undo));
    assert.deepEqual(shown(), replay([]));
    assert.deepEqual(replay(desk.operations), replay([]));
  }
});

test("refused saves can be written again over the server's text", () => {
  for (const desk of SEEDS.map(editedAtRandom)) {
    const fresh = new Desk(ORIGINAL);
    const { tr } = fresh.manuscript.state;
    for (const draft of draftsOf(desk.outbox.saves)) restore(tr, draft, undefined);
    fresh.manuscript.dispatch(tr);
    assert.deepEqual(fresh.texts, desk.texts);
  }
});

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
  desk.outbox.drop();
  assert.equal(desk.outbox.storage.length, 0);
});

test("a full store loses nothing while the page is open, and says so", () => {
  const desk = new Desk(blocks("a"));
  desk.outbox.storage.setItem = () => assert.fail("The quota is used up.");
  desk.type([0, 1], [0, 1], "b");
  assert.deepEqual([desk.outbox.stored, desk.operations.length], [false, 1]);
});

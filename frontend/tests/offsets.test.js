import assert from "node:assert/strict";
import test from "node:test";
import { combine, printable } from "../../static/js/editor/text/edits.js";
import { slice, toPoints, unitsIn } from "../../static/js/editor/text/offsets.js";

const TEXT = "💊💊 Please obtain your tablets 🏥 prior to noon.";

test("every code point converts to UTF-16 and back", () => {
  const points = [...TEXT];
  for (let count = 0; count <= points.length; count++) {
    const units = points.slice(0, count).join("").length;
    assert.equal(unitsIn(TEXT)(count), units);
    assert.equal(toPoints(TEXT, units), count);
  }
  assert.equal(slice(TEXT, 32, 40), "prior to");
});

test("edits combine where the second touches what the first one wrote", () => {
  const first = { start: 2, end: 4, text: "💊x" };
  assert.deepEqual(combine(first, { start: 3, end: 4, text: "yz" }), { ...first, text: "💊yz" });
  assert.deepEqual(combine(first, { start: 1, end: 3, text: "" }), { start: 1, end: 4, text: "x" });
  assert.deepEqual(combine(first, { start: 4, end: 5, text: "" }), { ...first, end: 5 });
  assert.equal(combine(first, { start: 5, end: 5, text: "y" }), null);
});

test("typed text loses what a file cannot hold", () => {
  assert.equal(printable("a\u0000b\ufffc\t💊\ud83d\n"), "a b\t💊\ufffd\n");
});

import assert from "node:assert/strict";
import test from "node:test";
import { labelsOf } from "../../static/js/editor/text/labels.js";
import { blocks, Desk } from "./desk.js";

test("a list made inside a numbered item renumbers nothing", () => {
  const clause = { kind: /** @type {const} */ ("item"), level: 1, ordered: true };
  const desk = new Desk(blocks({ text: "Do a, b. Go.", ...clause }, { text: "End.", ...clause }));
  const edits = [
    { block: "b0", start: 2, end: 3, text: ":\n- " },
    { block: "b0", start: 4, end: 6, text: "\n- " },
    { block: "b0", start: 8, end: 9, text: "\n\n" },
  ];
  desk.manuscript.decide([], edits);
  assert.deepEqual(desk.outline, ["item 1: Do:", "item 2: a", "item 2: b.", "Go.", "item 1: End."]);
  const labels = labelsOf(desk.places.map(({ node }) => /** @type {any} */ (node.attrs)));
  assert.deepEqual(
    labels.flatMap((label) => label?.text ?? []),
    ["1.", "2."],
  );
});

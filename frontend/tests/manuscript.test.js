import assert from "node:assert/strict";
import test from "node:test";
import { OBJECT } from "../../static/js/editor/text/edits.js";
import { nextFinding } from "../../static/js/editor/text/walk.js";
import { redo, undo } from "../../static/vendor/prosemirror.js";
import { blocks, Desk } from "./desk.js";

const ARDUOUS = { block: "b0", start: 11, end: 18, text: "arduous" };

test("highlights follow typing, splitting and joining", () => {
  const desk = new Desk(blocks("💊 [Obtain] a [duplicate].", "[Retain] it."));
  desk.type([0, 0], [0, 0], "🏥 So|");
  desk.type([1, 11], [1, 11], "new|");
  desk.type([2, 10], [3, 0], "");
  assert.deepEqual(desk.texts, ["🏥 So", "💊 Obtain a new", "duplicate.Retain it."]);
  assert.deepEqual(desk.highlighted, ["Obtain", "Retain"]);
});

test("one undo restores the words and their highlight, and redo is a new decision", () => {
  const desk = new Desk(blocks("This is an [arduous] task."));
  const edits = [
    { block: "b0", start: 8, end: 10, text: "a" },
    { ...ARDUOUS, text: "hard" },
  ];
  desk.manuscript.decide([{ choice: { kind: "accept" }, targets: [ARDUOUS] }], edits);
  assert.deepEqual([desk.texts, desk.highlighted], [["This is a hard task."], []]);
  desk.press(undo);
  assert.deepEqual([desk.texts, desk.highlighted], [["This is an arduous task."], ["arduous"]]);
  desk.press(redo);
  assert.deepEqual(desk.texts, ["This is a hard task."]);

  const [first, withdrawal, again] = desk.outbox.saves.flatMap(({ decisions }) => decisions);
  assert.deepEqual(withdrawal, { id: withdrawal.id, kind: "undo", undoes: first.id });
  assert.deepEqual(again, { ...first, id: again.id });
  assert.notEqual(again.id, first.id);
});

test("a keep is one undo, apart from the typing around it", () => {
  const desk = new Desk(blocks("This is an [arduous] task."));
  desk.manuscript.decide([{ choice: { kind: "keep" }, targets: [ARDUOUS] }]);
  desk.type([0, 0], [0, 0], "So: ");
  desk.press(undo);
  assert.deepEqual(desk.highlighted, []);
  desk.press(undo);
  assert.deepEqual(desk.highlighted, ["arduous"]);
});

test("typing over objects and a heading's end leaves them in place", () => {
  const objects = [{ kind: "image", label: "" }];
  const heading = { text: "Title", kind: /** @type {const} */ ("heading"), level: 1 };
  const desk = new Desk(blocks(heading, { text: `a${OBJECT}bc`, objects, joinable: false }));
  desk.type([0, 2], [1, 3], "x");
  assert.deepEqual(desk.texts, ["Tix", `${OBJECT}c`]);
});

test("a change that the server could not make is replaced by the nearest that it can", () => {
  const desk = new Desk(blocks("one", { text: "two", joinable: false }));
  const [first, second] = desk.places;
  desk.manuscript.dispatch(desk.manuscript.state.tr.delete(first.from + 1, second.from + 1));
  assert.deepEqual(desk.texts, ["o", "wo"]);
});

test("deleted bold and linked words come back with their marks", () => {
  const marks = [
    { start: 4, end: 8, kind: "strong", href: "" },
    { start: 9, end: 13, kind: "link", href: "https://example.org/" },
  ];
  const desk = new Desk(blocks({ text: "You must read it.", marks }));
  desk.type([0, 3], [0, 14], "");
  desk.press(undo);
  assert.deepEqual(
    desk.operations.filter(({ op }) => op === "mark"),
    [
      { op: "mark", block: "b0", start: 4, end: 8, kind: "strong", on: true },
      { op: "mark", block: "b0", ...marks[1], on: true },
    ],
  );
});

test("a suggestion makes a list and a paragraph as one save and one undo", () => {
  const text = "Bring a card and a pen, or we refuse.";
  const edits = [
    { block: "b0", start: 5, end: 6, text: ":\n- " },
    { block: "b0", start: 12, end: 17, text: "\n- " },
    { block: "b0", start: 22, end: 26, text: ".\n\nIf not," },
  ];
  const desk = new Desk(blocks(text));
  desk.manuscript.decide([], edits);
  assert.deepEqual(desk.outline, [
    "Bring:",
    "item 1: a card",
    "item 1: a pen.",
    "If not, we refuse.",
  ]);
  assert.equal(desk.outbox.saves.length, 1);
  desk.press(undo);
  assert.deepEqual(desk.outline, [text]);

  const item = new Desk(blocks({ text, kind: "item", level: 1 }));
  item.manuscript.decide([], edits);
  assert.deepEqual(
    item.places.map(({ shape }) => shape.level),
    [1, 2, 2, 1],
  );
});

test("words that a suggestion moves keep their marks", () => {
  const marks = [
    { start: 0, end: 8, kind: "strong", href: "" },
    { start: 26, end: 33, kind: "link", href: "https://example.org/" },
  ];
  const desk = new Desk(blocks({ text: "The form is signed by the council.", marks }));
  desk.manuscript.decide(
    [],
    [{ block: "b0", start: 0, end: 33, text: "The council signs the form" }],
  );
  assert.deepEqual(desk.outline, ["The link(council) signs strong(the form)."]);
});

test("the next highlight goes round the end of the document", () => {
  const { manuscript, places } = new Desk(blocks("[Obtain] it.", "No.", "[Retain] it."));
  assert.equal(nextFinding(manuscript, places[0].to, 1, null)?.subject.text, "Retain");
  assert.equal(nextFinding(manuscript, places[2].to, 1, null)?.subject.text, "Obtain");
  assert.equal(nextFinding(manuscript, places[0].from, -1, null)?.subject.text, "Retain");
});

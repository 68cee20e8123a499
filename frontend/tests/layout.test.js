import assert from "node:assert/strict";
import test from "node:test";
import { layOut } from "../../static/js/editor/text/layout.js";
import { findBlock } from "../../static/js/editor/text/places.js";
import { safeHref } from "../../static/js/editor/text/schema.js";
import { blocks } from "./desk.js";

/** @param {Api.Block[]} content */
const shape = (content) =>
  layOut(content)
    .toString()
    .replace(/block\((.*?)\)/g, "$1");

/** @type {(table: number, row: number, column: number) => Api.Cell} */
const cell = (table, row, column) => ({ table, row, column, rows: 1, columns: 1, header: false });

test("a table may hold a table, and a footnote stands apart", () => {
  const content = blocks(
    { text: "a", cells: [cell(0, 0, 0)] },
    { text: "b", cells: [cell(0, 0, 1), cell(1, 0, 0)] },
    { text: "c", part: "footnote" },
  );
  const table = 'table(row(cell("a"), cell(table(row(cell("b"))))))';
  assert.equal(shape(content), `doc(section(${table}), section("c"))`);
});

test("marks are placed by code points", () => {
  const marks = [{ start: 2, end: 5, kind: "strong", href: "" }];
  const block = layOut(blocks({ text: "💊 now!", marks })).firstChild?.firstChild;
  assert.equal(block?.toString(), 'block("💊 ", strong("now"), "!")');
});

test("a long document is a shallow tree in which any block is found", () => {
  const doc = layOut(blocks(...Array.from({ length: 5000 }, (_, index) => `Text ${index}`)));
  assert.equal(doc.childCount, 100);
  assert.equal(findBlock(doc, "b4321")?.text, "Text 4321");
});

test("only web, mail and phone addresses become links", () => {
  for (const href of ["https://example.org/", "MAILTO:a@example.org"]) {
    assert.equal(safeHref(href), href);
  }
  for (const href of ["javascript:alert(1)", " javascript:x", "data:text/html,x", "/logout/"]) {
    assert.equal(safeHref(href), null);
  }
});

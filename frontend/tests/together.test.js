import assert from "node:assert/strict";
import test from "node:test";
import { OBJECT } from "../../static/js/editor/text/edits.js";
import {
  heading,
  setShape,
  toggleList,
  toggleMark,
} from "../../static/js/editor/text/structure.js";
import { redo, undo } from "../../static/vendor/prosemirror.js";
import { blocks } from "./desk.js";
import { Server } from "./server.js";

/** @import { Desk } from "./desk.js" */

const ORIGINAL = blocks(
  { text: "ABC", kind: "heading", level: 1 },
  { text: "💊DEFGH", marks: [{ start: 2, end: 4, kind: "strong", href: "" }] },
  { text: `IJ${OBJECT}KL🏥`, objects: [{ kind: "image", label: "" }] },
  { text: "MNO", kind: "item", level: 1, joinable: false },
  { text: "PQR", kind: "item", level: 2 },
  { text: "STU", splittable: false, joinable: false },
);
const FORMATTING = [toggleMark("strong"), toggleList(true), setShape(heading(2))];
const SEEDS = Array.from({ length: 50 }, (_, index) => index + 1);

/** @param {Desk} desk */
const letters = (desk) => [...desk.texts.join("").replaceAll(" ", "")];

/**
 * No character is typed twice, so each can be followed.
 * @param {number} seed
 * @param {number} people
 * @param {boolean} undoing
 */
function workAtRandom(seed, people, undoing) {
  let state = seed * 7919;
  const below = (/** @type {number} */ limit) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const server = new Server(ORIGINAL);
  const desks = Array.from({ length: people }, () => server.open());
  const [standing, offline] = [new Set(letters(desks[0])), new Set()];
  let typed = 0;
  const fresh = () => String.fromCodePoint(++typed + (typed % 5 ? 0x4e00 : 0x20000));
  for (let turn = 0; turn < 80; turn++) {
    const desk = desks[below(people)];
    const first = below(desk.texts.length);
    const [start, end] = [first, Math.min(first + (below(3) ? 0 : 1), desk.texts.length - 1)]
      .map((block) => [block, below([...desk.texts[block]].length + 1)])
      .sort((a, b) => a[0] - b[0] || a[1] - b[1]);
    const [move, before] = [below(undoing ? 11 : 8), letters(desk)];
    const text = ["", fresh(), fresh() + fresh(), "|", `${fresh()}|${fresh()}|`][move];
    if (text !== undefined) desk.type(start, below(2) ? start : end, text);
    else if (move === 5) desk.keys(fresh() + fresh());
    else if (move === 6) {
      desk.select(start, end);
      desk.press(FORMATTING[below(3)]);
    } else if (move === 7) offline.delete(desk) || offline.add(desk);
    else desk.press(move === 8 ? redo : undo);

    const after = letters(desk);
    for (const letter of before) if (!after.includes(letter)) standing.delete(letter);
    for (const letter of after) if (!before.includes(letter)) standing.add(letter);
    if (!offline.has(desk) && below(2)) server.push(desk);
    if (!offline.has(desk) && below(2)) server.pull(desk);
  }
  server.settle(...desks);
  return { server, desks, standing };
}

test("three people end with one text that has each character once, unless one deleted it", () => {
  for (const seed of SEEDS) {
    const { desks, standing } = workAtRandom(seed, 3, false);
    assert.deepEqual(letters(desks[0]).sort(), [...standing].sort(), `seed ${seed}`);
  }
});

test("they end with one text when they undo and redo as well", () => {
  for (const seed of SEEDS) workAtRandom(seed, 3, true);
});

test("undoing everything brings back the text, its shapes and its marks", () => {
  for (const seed of SEEDS.slice(0, 20)) {
    const { server, desks } = workAtRandom(seed, 1, true);
    while (desks[0].press(undo));
    server.settle(desks[0]);
    assert.deepEqual(desks[0].outline, server.open().outline, `seed ${seed}`);
  }
});

/** @param {string[]} texts */
function twoPeople(...texts) {
  const server = new Server(blocks(...texts));
  return { server, ada: server.open(), ben: server.open() };
}

test("two people's letters at one place never alternate, whenever they save", () => {
  for (let pattern = 0; pattern < 4096; pattern += 13) {
    const { server, ada, ben } = twoPeople("<>");
    for (const desk of [ada, ben]) desk.select([0, 1]);
    for (const [turn, key] of [..."axbycz"].entries()) {
      const desk = turn % 2 ? ben : ada;
      desk.keys(key);
      if (pattern & (1 << (2 * turn))) server.push(desk);
      if (pattern & (2 << (2 * turn))) server.pull(desk);
    }
    server.settle(ada, ben);
    assert.match(server.texts[0], /^<(abcxyz|xyzabc)>$/);
  }
});

test("two versions of the same words both stay, with a note of where they are", () => {
  const { server, ada, ben } = twoPeople("We open on Monday.");
  ada.type([0, 11], [0, 17], "Sunday");
  ben.type([0, 11], [0, 17], "");
  ben.keys("Friday");
  ben.type([0, 0], [0, 2], "Shops");
  server.settle(ada, ben);
  assert.deepEqual(server.texts, ["Shops open on Friday Sunday."]);
  const [{ start, end, versions }] = server.clashes;
  assert.deepEqual([start, end, versions], [14, 27, ["Friday", "Sunday"]]);
});

test("the same change by two people is made once", () => {
  const { server, ada, ben } = twoPeople("Obtain it.", "Now.");
  for (const desk of [ada, ben]) {
    desk.type([0, 0], [0, 6], "Get");
    desk.type([0, 7], [1, 0], "");
  }
  server.settle(ada, ben);
  assert.deepEqual([server.texts, server.clashes], [["Get it.Now."], []]);
});

test("a keep follows its word over another person's split", () => {
  const { server, ada, ben } = twoPeople("Come. Obtain it.");
  ada.type([0, 5], [0, 6], "|");
  const target = { block: "b0", start: 6, end: 12, text: "Obtain" };
  const [id] = ben.manuscript.decide([{ choice: { kind: "keep" }, targets: [target] }]);
  server.settle(ada, ben);
  const block = server.blocks[1].id;
  assert.deepEqual(server.decisions, [{ id, kind: "keep", block, start: 0, end: 6 }]);
});

test("undo takes back one's own typing, and spares what another put in the middle", () => {
  const { server, ada, ben } = twoPeople(".");
  ada.keys("ab");
  server.settle(ada, ben);
  ben.type([0, 1], [0, 1], "X");
  server.settle(ben, ada);
  ada.press(undo);
  assert.deepEqual(ada.texts, ["X."]);
});

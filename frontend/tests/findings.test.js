import assert from "node:assert/strict";
import { test } from "node:test";
import { difference } from "../../static/js/editor/text/difference.js";
import { nextFinding } from "../../static/js/editor/text/walk.js";
import { blocks, Desk } from "./desk.js";

const TEXT = "[Obtain] it. We [retain] all that was sent in by post. Go.";

/** @type {(kind: string, start: number, end: number) => Api.Flag} */
function flag(kind, start, end) {
  const edits = [{ start, end: start + 2, text: "You" }];
  const plain = { label: "", bulk: false, grade_gain: null, source: "model", warnings: [] };
  return {
    ...{ kind, start, end, context: { start: 11, end: 50 }, message: "", text: "", tag: "" },
    ...{ definition: null, glossary: null },
    suggestions: [{ ...plain, text: "You", confidence: 0.9, edits }],
  };
}

/** No kind here but "word" is one that the page has heard of. */
function reviewed() {
  const desk = new Desk(
    blocks({
      text: TEXT,
      flags: [flag("clause", 30, 38), flag("rambling", 11, 50)],
      sentences: [
        [0, 10],
        [11, 50],
      ],
      grades: [
        [2, 1],
        [9, 5],
      ],
    }),
  );
  desk.manuscript.show({ kinds: ["rambling", "clause", "word"] });
  return desk;
}

test("the walk takes each sentence's findings in the order of their kinds, and goes round", () => {
  const { manuscript, places } = reviewed();
  const walked = [];
  let [at, kind] = [0, /** @type {string | null} */ (null)];
  while (walked.length < 5) {
    const found = nextFinding(manuscript, places[0].position(at), 1, kind);
    assert.ok(found);
    const { subject, wrapped } = found;
    [at, kind] = [subject.whole ? subject.start : subject.end, subject.kind];
    walked.push(`${subject.kind} ${subject.start}${wrapped ? " again" : ""}`);
  }
  assert.deepEqual(walked, ["word 0", "rambling 11", "clause 30", "word 14", "word 0 again"]);
});

test("an edit retires the findings that depend on it, and moves the others", () => {
  const desk = reviewed();
  const left = () =>
    desk.manuscript.analyses.get("b0").flags.map((f) => [f.kind, f.end, f.suggestions.length]);
  desk.type([0, 7], [0, 9], "them");
  assert.deepEqual(left(), [
    ["clause", 40, 1],
    ["rambling", 52, 1],
  ]);
  desk.type([0, 47], [0, 51], "van");
  assert.deepEqual(left(), [["rambling", 51, 0]]);
});

test("a difference shows whole words, and a list as its items", () => {
  /** @type {(text: string, ...edits: [number, number, string][]) => string[]} */
  const shown = (text, ...edits) => {
    const made = edits.map(([start, end, text]) => ({ start, end, text }));
    return difference(text, { start: 0, end: [...text].length }, made).map(({ item, pieces }) => {
      const marked = pieces.map((p) => (p.change === "same" ? p.text : `${p.change}(${p.text})`));
      return (item ? "- " : "") + marked.join("");
    });
  };
  assert.deepEqual(shown("🙂 Go, and we pay.", [4, 10, ". "], [10, 11, "W"]), [
    "🙂 Godel(, and we)ins(. We) pay.",
  ]);
  assert.deepEqual(shown("Get tea, jam.", [3, 4, ":\n- "], [7, 9, "\n- "]), [
    "Getins(:)",
    "- teadel(, )",
    "- jam.",
  ]);
});

// The side panel's list of the sentences that keep a document furthest from its target grade.

import { byId, element, fill } from "../elements.js";
import { PHRASE } from "../text/analyses.js";
import { slice } from "../text/offsets.js";
import { findBlock } from "../text/places.js";
import { sentenceAt } from "../text/targets.js";
import { counted, readable } from "../wording.js";

const LISTED = 5;

/**
 * Returns the function that draws the list again.
 * @param {import("./review.js").Review} review
 */
export function showCostliest(review) {
  const { session } = review;
  const { manuscript } = session;
  let drawn = "";

  /** @type {(block: string, start: number) => void} */
  function visit(block, start) {
    const place = findBlock(manuscript.state.doc, block);
    const subject = place && sentenceAt(manuscript, place.position(start));
    if (subject) review.visit(subject);
  }

  return () => {
    const target = session.document.target_grade ?? Number.POSITIVE_INFINITY;
    // A document's grade is close to its sentences' mean, with each weighed by its words.
    const costliest = [...manuscript.analyses.entries()]
      .flatMap(([block, { sentences }]) =>
        sentences.map((each) => ({ ...each, block, cost: each.words * (each.grade - target) })),
      )
      .filter(({ cost, words }) => cost > 0 && words > PHRASE)
      .sort((a, b) => b.cost - a.cost)
      .slice(0, LISTED);
    if (JSON.stringify(costliest) === drawn) return;
    drawn = JSON.stringify(costliest);
    const rows = costliest.map(({ block, start, end, words, grade }) => {
      const text = readable(slice(manuscript.analyses.get(block).text, start, end));
      const figures = `Grade ${grade.toFixed(0)}, ${counted(words, "word")}`;
      const button = element(
        "button",
        { class: "quiet", title: figures, click: () => visit(block, start) },
        element("span", { class: "visually-hidden" }, "Grade "),
        element("b", {}, grade.toFixed(0)),
        element("span", {}, text),
      );
      return element("li", {}, button);
    });
    byId("costliest-section").hidden = !rows.length;
    fill(byId("costliest"), ...rows);
  };
}

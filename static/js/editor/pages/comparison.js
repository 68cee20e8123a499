// A document beside its original.

import { download, withQuery } from "../api.js";
import { byId, element } from "../elements.js";
import { listing } from "../listing.js";
import { attempt } from "../messages.js";
import { slice, toPoints } from "../text/offsets.js";
import { readable, styleOf } from "../wording.js";

const path = `documents/${byId("history").dataset.id}/`;
const changed = byId("changed", HTMLInputElement);
const pages = () => withQuery(`${path}comparison/`, { changed: changed.checked });
const refresh = listing("comparison", pages, row);

/** @param {Api.Comparison} block */
function row(block) {
  const { segments, original, split } = block;
  const restyled = styleOf(original) !== styleOf(block);
  /** @type {(side: "before" | "after", tag: "del" | "ins", style: typeof original) => HTMLElement} */
  const cell = (side, tag, style) => {
    let start = 0;
    const pieces = segments.flatMap((segment) => {
      const text = emphasized(segment[side], start, style.marks);
      start += toPoints(segment[side]);
      return segment.before === segment.after || !text.length ? text : element(tag, {}, ...text);
    });
    return element(
      "td",
      { class: "context", "data-kind": style.kind },
      restyled && element("span", { class: "badge" }, styleOf(style)),
      split && (side === "after" ? element("ins", { title: "New paragraph" }, "¶") : "… "),
      ...pieces,
    );
  };
  return element("tr", {}, cell("before", "del", original), cell("after", "ins", block));
}

/**
 * @param {string} text
 * @param {number} offset Where it starts in the text that the marks index.
 * @param {Api.Block["marks"]} marks
 */
function emphasized(text, offset, marks) {
  const length = toPoints(text);
  const inside = marks.flatMap(({ start, end }) => [start - offset, end - offset]);
  const cuts = [...new Set([0, length, ...inside.filter((at) => at > 0 && at < length)])];
  cuts.sort((a, b) => a - b);
  return cuts.slice(1).map((end, index) => {
    const covering = marks.filter((mark) => mark.start < offset + end && offset + end <= mark.end);
    const names = covering.map(({ kind }) => kind).join(" ");
    return element("span", { "data-marks": names }, readable(slice(text, cuts[index], end)));
  });
}

byId("change-log").onclick = () => attempt(() => download(`${path}change-log/`));
changed.onchange = refresh;
refresh();

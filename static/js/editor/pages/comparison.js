// A document beside its original.

import { download, withQuery } from "../api.js";
import { byId, element } from "../elements.js";
import { listing } from "../listing.js";
import { attempt } from "../messages.js";
import { readable } from "../wording.js";

const path = `documents/${byId("history").dataset.id}/`;
const changed = byId("changed", HTMLInputElement);
const pages = () => withQuery(`${path}comparison/`, { changed: changed.checked });
const refresh = listing("comparison", pages, row);

/** @param {Api.Comparison} block */
function row({ kind, segments }) {
  /** @type {(side: "before" | "after", tag: "del" | "ins") => HTMLElement} */
  const cell = (side, tag) => {
    const pieces = segments.map((segment) => {
      const text = readable(segment[side]);
      return segment.before === segment.after ? text : text && element(tag, {}, text);
    });
    return element("td", { class: "context", "data-kind": kind }, ...pieces);
  };
  return element("tr", {}, cell("before", "del"), cell("after", "ins"));
}

byId("change-log").onclick = () => attempt(() => download(`${path}change-log/`));
changed.onchange = refresh;
refresh();

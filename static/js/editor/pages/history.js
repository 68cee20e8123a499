// Who changed what in a document, newest first.

import { api, download } from "../api.js";
import { ask } from "../dialogs.js";
import { byId, element, rowButton } from "../elements.js";
import { listing } from "../listing.js";
import { attempt, say } from "../messages.js";
import { counted, inContext, moment, nameOf } from "../wording.js";

/** Just under what the server sends, which may end in the middle of a word. */
const REACH = 39;

const { id, access } = byId("history").dataset;
const path = `documents/${id}/`;
const refresh = listing("revisions", () => `${path}revisions/`, row);

/** @param {Api.Revision} revision */
function row({ number, author, created_at, summary, changes, change_count }) {
  const unlisted = change_count - changes.length;
  const items = changes.map((change) => element("li", {}, inContext(change, REACH)));
  const button = rowButton("Restore", `revision ${number}`, () => restore(number));
  return element(
    "li",
    {},
    element(
      "div",
      { class: "revision" },
      element("strong", {}, summary),
      element(
        "span",
        { class: "hint" },
        `${nameOf(author)} · `,
        moment(created_at),
        ` · Revision ${number}`,
      ),
      access !== "view" && button,
    ),
    items.length > 0 && element("ul", {}, ...items),
    unlisted > 0 &&
      element("p", { class: "hint" }, `The change log has ${counted(unlisted, "more change")}.`),
  );
}

/** @param {number} number */
function restore(number) {
  const name = number ? `revision ${number}` : "the original";
  byId("restore-title").textContent = `Restore ${name}?`;
  return ask("restore", {}, async () => {
    await api.post(`${path}revisions/${number}/restore/`);
    say(`Restored ${name}.`);
    await refresh();
  });
}

byId("restore-original").onclick = () => restore(0);
byId("change-log").onclick = () => attempt(() => download(`${path}change-log/`));
refresh();

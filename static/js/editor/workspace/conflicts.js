// After a refused save: puts back what nobody else touched, and lets the editor choose the rest.

import { ask } from "../dialogs.js";
import { byId, element, fill } from "../elements.js";
import { draftsOf, placesOf, restore, textOf } from "../sync/drafts.js";
import { difference } from "../text/edits.js";
import { slice, toPoints } from "../text/offsets.js";
import { blocksBetween } from "../text/places.js";
import { readable } from "../wording.js";

/** @import { Refusal, Session } from "../sync/session.js" */

const CONFLICT = 409;

/**
 * @param {Session} session
 * @param {Refusal} refusal
 */
export async function resolveRefusal({ manuscript, canEdit }, { outbox, error }) {
  const { doc } = manuscript.state;
  const drafts = draftsOf(outbox.saves)
    .map((draft) => ({ ...draft, theirs: textOf(placesOf(doc, draft)) }))
    .filter(({ mine, theirs }) => textOf(mine) !== theirs);
  // After any other refusal, writing the same again unasked could be refused for ever.
  const disputed = drafts.filter(
    ({ before, theirs }) => error.status !== CONFLICT || textOf(before) !== theirs,
  );
  const given = new Set();

  byId("conflict-title").textContent =
    error.status === CONFLICT ? "This text was also changed elsewhere" : "This was not saved";
  byId("conflict-reason").textContent =
    error.status === CONFLICT
      ? "Another tab or person changed the same words as you. Choose which version stands."
      : `${error.message} ${canEdit ? "Choose which version stands." : "Copy what you need."}`;
  fill(
    byId("conflict-list"),
    ...disputed.map(({ mine, theirs }, index) =>
      element(
        "fieldset",
        { class: "versions" },
        element("legend", { class: "visually-hidden" }, `Passage ${index + 1}`),
        version(index, "mine", textOf(mine), theirs, !canEdit),
        version(index, "theirs", theirs, textOf(mine), false),
      ),
    ),
  );
  // Closing the dialog is no answer: either version would be lost without a word.
  for (let answered = !disputed.length; !answered; ) {
    answered = await ask("conflict", {}, (data) => {
      for (const [index, draft] of disputed.entries()) {
        if (data.get(String(index)) === "theirs") given.add(draft);
      }
    });
  }

  const tr = manuscript.state.tr;
  const spare = blocksBetween(doc, 0, doc.content.size).findLast(
    ({ node, from }) => node.attrs.splittable && !doc.resolve(from).node(1).attrs.label,
  );
  for (const draft of drafts) if (!given.has(draft)) restore(tr, draft, spare);
  manuscript.dispatch(tr);
  outbox.drop(outbox.saves.length);
}

/**
 * @param {number} name
 * @param {"mine" | "theirs"} value
 * @param {string} text
 * @param {string} other
 * @param {boolean} disabled
 */
function version(name, value, text, other, disabled) {
  const { start, text: own } = difference(other, text);
  const title = value === "mine" ? "My version" : "The saved version";
  return element(
    "label",
    { class: "version" },
    element("input", { type: "radio", name, value, required: true, disabled }),
    element("strong", {}, title),
    element(
      "span",
      { class: "context" },
      readable(slice(text, 0, start)),
      own && element("ins", {}, readable(own)),
      readable(slice(text, start + toPoints(own))),
      !text && "This was removed, or joined to another paragraph.",
    ),
  );
}

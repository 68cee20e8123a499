// What the editor must know about the document: progress, failures, outages and warnings.

import { api } from "../api.js";
import { byId, element, fill } from "../elements.js";
import { attempt, dismiss, say, warn } from "../messages.js";
import { findBlock } from "../text/places.js";
import { focusText, goTo } from "./sheet.js";

/** @import { EditorView } from "../../../vendor/prosemirror.js" */
/** @import { Session } from "../sync/session.js" */

/** @param {Session} session */
function outage({ problem, saver, canEdit }) {
  const error = saver.problem ?? problem;
  if (!error) return "";
  if (error.status === 404) return "This document was deleted, or is no longer shared with you.";
  const cause = error.status ? error.message : "The server cannot be reached.";
  if (!canEdit) return cause;
  return saver.outbox.stored
    ? `${cause} You can keep typing: your changes are kept in this browser, and saved when it works again.`
    : `${cause} Keep this tab open: your changes are saved when it works again.`;
}

/**
 * @param {string} id
 * @param {string} text
 */
function write(id, text) {
  // Screen readers repeat a live region whenever it is written to.
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

/**
 * @param {Session} session
 * @param {EditorView} view
 */
export function showNotices(session, view) {
  const { manuscript } = session;
  const { notices } = session.document;
  byId("omissions").hidden = !notices.length;
  fill(byId("omissions"), ...notices.map((notice) => element("p", {}, notice)));

  session.changed.listen(() => {
    const { status, progress, error } = session.document;
    const working = status === "queued" || status === "analyzing";
    byId("workspace").dataset.status = status;
    byId("progress", HTMLProgressElement).value = progress;
    byId("progress").hidden = !working;
    byId("failure").hidden = status !== "failed";
    write("failure-reason", status === "failed" ? error : "");
    write("outage", outage(session));
  });
  byId("retry").onclick = () =>
    attempt(async () => {
      await api.post(`${session.path}retry/`);
      session.hurry();
    });

  manuscript.hinted.listen(say);
  manuscript.acted.listen(({ revisiting }) => revisiting && dismiss("warning"));
  session.warned.listen((warnings) => {
    if (!warnings.length) return;
    const run = () => {
      const place = findBlock(view.state.doc, warnings[0].block);
      if (place) goTo(view, place.from);
      focusText(view);
    };
    const messages = [...new Set(warnings.map(({ message }) => message))].slice(0, 3);
    warn(`Check the meaning. ${messages.join(" ")}`, { label: "Show the paragraph", run });
  });
}

// What the editor must know about the document: progress, failures, outages and warnings.

import { api } from "../api.js";
import { byId, element, fill } from "../elements.js";
import { attempt, say } from "../messages.js";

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

/** @param {Session} session */
export function showNotices(session) {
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
}

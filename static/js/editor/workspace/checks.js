// The side panel's list of checks, each with its switch and its count. The server names them.

import { byId, element, fill } from "../elements.js";
import { WORD } from "../text/analyses.js";
import { highlightsOf } from "../text/highlights.js";
import { figure } from "../wording.js";

/**
 * Returns the function that counts again.
 * @param {import("../sync/session.js").Session} session
 * @param {(settings: Partial<Api.Settings>) => void} choose
 */
export function showChecks(session, choose) {
  const { manuscript } = session;
  const rows = Object.entries(session.document.kinds).map(([kind, label]) => {
    const box = element("input", { type: "checkbox", value: kind });
    const look = kind === WORD ? { class: "highlight" } : { class: "phrase", "data-kind": kind };
    return { kind, box, sample: element("span", look, label), count: element("span") };
  });
  const items = rows.map(({ box, sample, count }) =>
    element("li", {}, element("label", {}, box, sample), count),
  );
  fill(byId("checks"), ...items);
  byId("checks").onchange = () =>
    choose({ checks_off: rows.filter(({ box }) => !box.checked).map(({ kind }) => kind) });

  const apply = () => {
    for (const { kind, box } of rows) box.checked = !session.document.checks_off.includes(kind);
    manuscript.show({ kinds: rows.filter(({ box }) => box.checked).map(({ kind }) => kind) });
  };
  apply();
  session.changed.listen(apply);

  return () => {
    const display = { ...manuscript.display, locked: false };
    const all = [...manuscript.analyses.entries()].flatMap(([, of]) => highlightsOf(of, display));
    for (const { kind, box, count } of rows) {
      const own = all.filter((highlight) => highlight.kind === kind);
      count.textContent = box.checked ? figure(own.length) : "off";
    }
    const none = {
      queued: "Waiting to start…",
      analyzing: "Analysing…",
      failed: "Not analysed",
      ready: session.ready ? "Nothing to review" : "Loading…",
    };
    byId("remaining").textContent = all.length
      ? `${figure(all.length)} to review`
      : none[session.document.status];
  };
}

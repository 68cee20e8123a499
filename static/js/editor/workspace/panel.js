// The side panel's settings: who the text is for, and what is marked in it.

import { byId } from "../elements.js";
import { attempt } from "../messages.js";
import { highlightsOf } from "../text/highlights.js";
import { debounce } from "../timing.js";
import { counted, figure } from "../wording.js";

/** @import { Session } from "../sync/session.js" */

/** @param {Session} session */
export function showPanel(session) {
  bindSettings(session);
  const { manuscript } = session;
  for (const name of ["long", "passive", "locked"]) {
    remember(name, (shown) => manuscript.show({ [name]: shown }));
  }
  remember("advance", () => {});

  // Counting reads every block, so it waits for a pause in typing.
  const recount = debounce(() => showCounts(session), 250);
  manuscript.updated.listen(recount);
  let standing = "";
  session.changed.listen(() => {
    const now = `${session.ready} ${session.document.status}`;
    if (now !== standing) recount();
    standing = now;
  });
}

/** @param {Session} session */
function bindSettings(session) {
  const audience = byId("audience", HTMLSelectElement);
  const pipeline = byId("pipeline", HTMLSelectElement);
  const sensitivity = byId("sensitivity", HTMLInputElement);
  const locks = [...byId("locks").querySelectorAll("input")];
  const save = debounce(() => attempt(() => session.saveSettings()), 300);
  const choose = (/** @type {Partial<Api.Settings>} */ settings) => {
    session.choose(settings);
    save();
  };

  audience.onchange = () => choose({ audience: audience.value });
  pipeline.onchange = () => choose({ pipeline: pipeline.value });
  sensitivity.oninput = () => choose({ sensitivity: sensitivity.valueAsNumber });
  byId("locks").onchange = () => {
    const unlocked = locks.filter(({ checked }) => !checked).map(({ value }) => value);
    choose({ unlocked: /** @type {Api.Lock[]} */ (unlocked) });
  };
  session.changed.listen(() => {
    const { document } = session;
    if (audience.value !== document.audience) audience.value = document.audience;
    if (pipeline.value !== document.pipeline) pipeline.value = document.pipeline;
    sensitivity.valueAsNumber = document.sensitivity;
    for (const lock of locks) lock.checked = !document.unlocked.some((kind) => kind === lock.value);
  });
}

/**
 * Makes a checkbox keep its state in this browser.
 * @param {string} id
 * @param {(checked: boolean) => void} apply
 */
function remember(id, apply) {
  const box = byId(id, HTMLInputElement);
  box.checked = (localStorage.getItem(`show:${id}`) ?? String(box.checked)) === "true";
  box.onchange = () => {
    apply(box.checked);
    localStorage.setItem(`show:${id}`, String(box.checked));
  };
  apply(box.checked);
}

/** @param {Session} session */
function showCounts({ manuscript, document, ready }) {
  const counts = { suggestion: 0, definition: 0, waiting: 0, locked: 0, long: 0, passive: 0 };
  const display = { ...manuscript.display, locked: true };
  for (const analysis of manuscript.analyses.values()) {
    for (const { kind } of highlightsOf(analysis, display)) counts[kind]++;
    counts.long += analysis.long_sentences.length;
    counts.passive += analysis.passives.length;
  }
  const { waiting, ...listed } = counts;
  for (const [kind, count] of Object.entries(listed)) {
    byId(`${kind}-count`).textContent = figure(count);
  }
  const left = counts.suggestion + counts.definition + waiting;
  const none = {
    queued: "Waiting to start…",
    analyzing: "Analysing…",
    failed: "Not analysed",
    ready: ready ? "No hard words left" : "Loading…",
  };
  byId("remaining").textContent = left ? counted(left, "hard word") : none[document.status];
}

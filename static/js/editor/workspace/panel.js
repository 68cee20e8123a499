// The side panel's settings: who the text is for, and what is marked in it.

import { byId } from "../elements.js";
import { attempt } from "../messages.js";
import { debounce } from "../timing.js";
import { showChecks } from "./checks.js";
import { showCostliest } from "./costliest.js";

/** @import { Session } from "../sync/session.js" */

/** @param {import("./review.js").Review} review */
export function showPanel(review) {
  const { session } = review;
  const { manuscript } = session;
  const save = debounce(() => attempt(() => session.saveSettings()), 300);
  const choose = (/** @type {Partial<Api.Settings>} */ settings) => {
    session.choose(settings);
    save();
  };
  bindSettings(session, choose);
  remember("locked", (locked) => manuscript.show({ locked }));
  remember("advance", () => {});

  // Counting reads every block, so it waits for a pause in typing.
  const counters = [showChecks(session, choose), showCostliest(review)];
  const recount = debounce(() => counters.map((count) => count()), 250, 2000);
  manuscript.updated.listen(recount);
  let standing = "";
  session.changed.listen(() => {
    const now = `${session.ready} ${session.document.status} ${session.document.target_grade}`;
    if (now !== standing) recount();
    standing = now;
  });
}

/**
 * @param {Session} session
 * @param {(settings: Partial<Api.Settings>) => void} choose
 */
function bindSettings(session, choose) {
  const lists = /** @type {const} */ (["audience", "dialect", "pipeline"]);
  const sensitivity = byId("sensitivity", HTMLInputElement);
  const target = byId("target-grade", HTMLInputElement);
  const locks = [...byId("locks").querySelectorAll("input")];

  for (const name of lists) {
    byId(name).onchange = () => choose({ [name]: byId(name, HTMLSelectElement).value });
  }
  target.onchange = () => {
    if (target.reportValidity()) choose({ target_grade: target.valueAsNumber || null });
  };
  sensitivity.oninput = () => choose({ sensitivity: sensitivity.valueAsNumber });
  byId("locks").onchange = () => {
    const unlocked = locks.filter(({ checked }) => !checked).map(({ value }) => value);
    choose({ unlocked: /** @type {Api.Lock[]} */ (unlocked) });
  };
  let shownTarget = session.document.target_grade;
  session.changed.listen(() => {
    const { document } = session;
    for (const name of lists) {
      const list = byId(name, HTMLSelectElement);
      if (list.value !== document[name]) list.value = document[name];
    }
    if (document.target_grade !== shownTarget || !target.matches(":focus")) {
      shownTarget = document.target_grade;
      target.value = String(shownTarget ?? "");
    }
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

// The clicks and taps that drive a review.

import { byId } from "../elements.js";
import { attempt } from "../messages.js";
import { WORD } from "../text/analyses.js";
import { findingsAt } from "../text/targets.js";
import { othersAt } from "./card.js";
import { acceptConfident, nameParty } from "./previews.js";
import { focusText } from "./sheet.js";

/** A sentence's dropdown waits to see whether its click starts a double click, or typing. */
const SENTENCE_DELAY_MS = 300;

/** @param {import("./review.js").Review} review */
export function bindPointer(review) {
  const { dropdown, view, session } = review;
  const { manuscript } = session;

  view.dom.addEventListener("click", (event) => {
    if (!getSelection()?.isCollapsed) return dropdown.close();
    // After a click one may want to type. After a tap, the keyboard would cover the dropdown.
    const clicked = event instanceof PointerEvent && event.pointerType === "mouse";
    const focus = !clicked || !view.editable;
    if (dropdown.card) return focus && dropdown.focus();
    // Closing the last dropdown may have redrawn what the button went down on.
    const target = document.elementFromPoint(event.clientX, event.clientY);
    const drawn = target?.closest("mark") ?? target?.closest(".phrase");
    if (!drawn) return setTimeout(openSentence, SENTENCE_DELAY_MS, view.state.doc, focus);
    event.preventDefault();
    const findings = findingsAt(manuscript, view.posAtDOM(drawn, 0) + 1);
    const subject = findings.find(({ kind }) => kind === (drawn.getAttribute("data-kind") ?? WORD));
    if (subject) review.open(subject, focus);
  });

  /**
   * A click at a sentence's very end is for typing on from there.
   * @param {typeof view.state.doc} clicked The text as it was at the click.
   * @param {boolean} focus
   */
  function openSentence(clicked, focus) {
    const { doc, selection } = view.state;
    if (doc !== clicked || !selection.empty || dropdown.card) return;
    if (document.activeElement !== view.dom) return;
    const subject = findingsAt(manuscript, selection.from).find(({ whole }) => whole);
    if (subject && manuscript.locate(subject)?.to !== selection.from) review.open(subject, focus);
  }

  dropdown.element.addEventListener("click", ({ target, detail }) => {
    const controls = "[data-command]:not(form), [data-index], [data-other]";
    const pressed = target instanceof Element && target.closest(controls);
    // The second half of a double click was aimed at what was there before.
    if (!(pressed instanceof HTMLElement) || detail > 1 || !dropdown.card) return;
    const { command = "accept", index, other } = pressed.dataset;
    if (other) review.visit(othersAt(dropdown.card, session)[Number(other)]);
    else review.act(command, index ? Number(index) : undefined);
  });
  for (const form of dropdown.element.querySelectorAll("form")) {
    form.onsubmit = (event) => {
      event.preventDefault();
      review.act(form.dataset.command ?? "");
    };
  }

  const leave = (/** @type {Event} */ { target }) => {
    if (!(target instanceof Element) || target.closest("#dropdown, #next, #previous")) return;
    // A click moves the caret for "Split here". The dropdown closes if it leaves the sentence.
    const pointing = view.dom.contains(target) && !target.closest("mark, .phrase");
    if (!(pointing && dropdown.card?.subject.whole)) dropdown.close();
  };
  addEventListener("pointerdown", leave);
  addEventListener("focusin", (event) => event.target === view.dom || leave(event));
  view.dom.addEventListener("keydown", ({ key, defaultPrevented }) => {
    const moves = !defaultPrevented && /^(Arrow|Home|End|Page)/.test(key);
    if (moves && !dropdown.card?.subject.whole) dropdown.close();
  });

  byId("next").onclick = () => review.next(1);
  byId("previous").onclick = () => review.next(-1);
  byId("suggest").onclick = () => review.suggest();
  for (const [id, open] of Object.entries({
    "accept-confident": acceptConfident,
    "name-party": nameParty,
  })) {
    byId(id).onclick = () => attempt(async () => (await open(session)) && focusText(view));
  }
}

// Draws the dropdown's content. See templates/editor/dropdown.html.

import { byId, element, fill } from "../elements.js";
import { sameSpan, WORD } from "../text/analyses.js";
import { isLikely } from "../text/highlights.js";
import { findingsOver } from "../text/targets.js";
import { counted, readable } from "../wording.js";
import { drawSuggestions } from "./suggestions.js";

/** @import { Session } from "../sync/session.js" */
/** @import { Flag } from "../text/analyses.js" */
/** @import { Subject } from "../text/targets.js" */

/**
 * @typedef {object} Card
 * @property {Subject} subject
 * @property {Flag | null} flag For a word, null until the server has answered.
 * @property {Api.Suggestion[]} asked What the editor has asked for, beyond the flag's suggestions.
 * @property {string} news What the server is working on, or why it gave nothing.
 * @property {Api.Lock | null} lock
 * @property {number} selected The index of a suggestion.
 * @property {boolean} needsActor Whether it asks who acts.
 * @property {boolean} [busy] A choice has been made, and awaits the server.
 */

const LOCKS = {
  quotation: "This is in a quotation, so it is left as it was said or written.",
  "defined term": "The document defines this term, so changing it could change the meaning.",
};

/** @param {Card} card */
export const offered = ({ flag, asked, lock }) =>
  lock ? [] : [...(flag?.suggestions ?? []), ...asked];

/** @param {Card} card */
export const titleOf = ({ subject }) => (subject.whole ? "This sentence" : readable(subject.text));

/**
 * What the card says above its suggestions, or in their place.
 * @param {Card} card
 */
export function remark({ subject, flag, lock, news }) {
  if (lock) return LOCKS[lock];
  if (news || !flag || subject.kind !== WORD) return news;
  if (flag.glossary === "keep") return "Your glossary says to keep this term.";
  if (flag.glossary === "explain") return "Your glossary says to keep this term and explain it.";
  if (!flag.suggestions.length) return "No simpler word fits here.";
  return flag.suggestions.some(isLikely) ? "" : "No simpler word is sure to fit.";
}

/**
 * The parts of the template that apply to a card. Each part lists its cases in `data-for`.
 * @param {Card} card
 * @param {Session} session
 */
function casesOf({ subject, flag, lock, needsActor }, { canEdit }) {
  if (!canEdit) return [];
  if (lock) return ["locked"];
  if (subject.whole) return flag ? ["sentence", "flagged"] : ["sentence"];
  if (needsActor) return ["actor", "flagged"];
  return [subject.kind === WORD || !/\s/.test(subject.text) ? "term" : "phrase", "flagged"];
}

/**
 * @param {Card} card
 * @param {Session} session
 */
export function drawCard(card, session) {
  const { subject, flag, lock } = card;
  const analysis = session.manuscript.analyses.get(subject.block);
  const measured = subject.whole && analysis.analyzed;
  const sentence = measured && analysis.sentences.find((each) => sameSpan(each, subject));
  const figures = sentence && `Grade ${Math.max(sentence.grade, 0).toFixed(0)}`;
  const length = sentence && `It has ${counted(sentence.words, "word")}.`;
  const glossary = flag?.glossary ? "In your glossary" : "";
  byId("dropdown").dataset.shape = subject.kind === WORD ? "word" : "passage";
  byId("dropdown-word").textContent = titleOf(card);
  byId("dropdown-badge").textContent = lock ? "Locked" : figures || glossary;
  // A word's definition says more than that it is hard.
  const defined = subject.kind === WORD && flag?.definition;
  byId("dropdown-reason").textContent = defined ? "" : flag?.message || length || "";
  byId("dropdown-definition").textContent = flag?.definition ?? "";
  byId("dropdown-remark").textContent = remark(card);
  const cases = casesOf(card, session);
  for (const part of byId("dropdown").querySelectorAll("[data-for]")) {
    const wanted = part.getAttribute("data-for")?.split(" ") ?? [];
    part.toggleAttribute("hidden", !wanted.some((name) => cases.includes(name)));
  }
  drawSuggestions(card, offered(card), analysis);
  const others = othersAt(card, session).map(({ kind }, index) =>
    element("button", { class: "quiet small", "data-other": index }, session.document.kinds[kind]),
  );
  fill(byId("dropdown-others"), others.length > 0 && "Also here:", ...others);
}

/**
 * The other words and phrases that lie over a card's, one of each kind.
 * @param {Card} card
 * @param {Session} session
 */
export function othersAt({ subject }, { manuscript }) {
  const place = !subject.whole && manuscript.locate(subject)?.place;
  const all = place ? findingsOver(manuscript, place, subject).filter(({ whole }) => !whole) : [];
  return all.filter(
    ({ kind }, index) => kind !== subject.kind && all.findIndex((f) => f.kind === kind) === index,
  );
}

/**
 * Whether the card has a button for a command, and so takes its key.
 * @param {string} command
 */
export function hasCommand(command) {
  const buttons = byId("dropdown").querySelectorAll(`[data-command="${command}"]`);
  return [...buttons].some((button) => !button.closest("[hidden]"));
}

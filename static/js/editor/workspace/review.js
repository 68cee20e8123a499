// Going through the highlights: opens the dropdown, and acts on what is pressed in it.

import { byId } from "../elements.js";
import { attempt, say } from "../messages.js";
import { editTerm } from "../terms.js";
import { printable } from "../text/edits.js";
import { highlightAt, nextHighlight, selectedTarget } from "../text/targets.js";
import { offered } from "./card.js";
import { Decisions } from "./decisions.js";
import { Dropdown } from "./dropdown.js";
import { changeEverywhere, explain } from "./previews.js";
import { focusText, goTo } from "./sheet.js";

/** @import { EditorView } from "../../../vendor/prosemirror.js" */
/** @import { Session } from "../sync/session.js" */
/** @import { Target } from "../text/manuscript.js" */
/** @import { Card } from "./card.js" */

export class Review {
  /**
   * @param {Session} session
   * @param {EditorView} view
   */
  constructor(session, view) {
    this.session = session;
    this.view = view;
    this.dropdown = new Dropdown(session, view);
    this.decisions = new Decisions(session);
  }

  /** @param {number} direction -1 or 1. */
  next(direction) {
    const { manuscript } = this.session;
    const open = this.dropdown.card && manuscript.locate(this.dropdown.card.target);
    const { from, to } = open ?? manuscript.state.selection;
    const target = nextHighlight(manuscript, direction > 0 ? to : from, direction);
    if (target) this.#visit(target);
    else say("There are no highlights left.");
  }

  suggest() {
    const target = selectedTarget(this.session.manuscript);
    if (target) this.#visit(target);
    else say("Put the caret in a word, or select a short phrase, to get suggestions for it.");
  }

  /**
   * @param {number} position
   * @param {boolean} focus
   */
  openAt(position, focus) {
    const target = highlightAt(this.session.manuscript, position);
    if (target) this.dropdown.open(target, focus);
  }

  /**
   * Does what a button of the dropdown, or its key, stands for.
   * @param {string} command
   * @param {number} [index] Of a suggestion, if not the selected one.
   */
  async act(command, index) {
    const { dropdown } = this;
    const { card } = dropdown;
    if (command === "close") return dropdown.close();
    if (!card || card.busy || !this.session.canEdit) return;
    if (command === "unlock") return dropdown.unlock();
    if (card.lock) return;
    if (command === "write") return dropdown.wording.focus();
    const decide = this.#choices(card, index)[command];
    if (!decide) return;

    // The dropdown keeps the focus while the server is asked, so that no key lands in the text.
    card.busy = true;
    await attempt(async () => {
      const cancelled = (await decide()) === false;
      if (dropdown.card && dropdown.card !== card) return;
      this.#backToText();
      if (!cancelled && byId("advance", HTMLInputElement).checked) this.#advance();
    });
    card.busy = false;
  }

  /**
   * @param {Card} card
   * @param {number | undefined} index
   * @returns {Record<string, (() => unknown) | undefined>}
   */
  #choices(card, index = card.selected) {
    const { session, decisions } = this;
    const { target, flag } = card;
    const suggestion = offered(card).at(index);
    const own = printable(this.dropdown.wording.value).trim();
    const wording = own || (suggestion?.text ?? "");
    const definition = flag?.definition ?? "";
    const inDialog = (/** @type {() => Promise<boolean>} */ open) => () => {
      this.#backToText();
      return open();
    };
    return {
      accept: suggestion && (() => decisions.change(target, flag, suggestion, "accept")),
      own: own ? () => decisions.write(target, flag, own) : undefined,
      keep: () => decisions.keep(target),
      "keep-everywhere": () => decisions.keepEverywhere(target),
      "change-everywhere": inDialog(() => changeEverywhere(session, target, flag, wording)),
      explain: inDialog(() => explain(session, target, definition)),
      glossary: inDialog(() =>
        editTerm({ phrase: target.text, replacement: wording, definition }).finally(session.hurry),
      ),
    };
  }

  /** Unlike `next`, this stops at the end, so that a pass through the document has one. */
  #advance() {
    const { manuscript } = this.session;
    const { to } = manuscript.state.selection;
    const target = nextHighlight(manuscript, to, 1);
    if (target && (manuscript.locate(target)?.to ?? 0) > to) this.#visit(target);
    else say("You have reached the end of the document.");
  }

  #backToText() {
    this.dropdown.close();
    focusText(this.view);
  }

  /** @param {Target} target */
  #visit(target) {
    const range = this.session.manuscript.locate(target);
    if (!range) return;
    goTo(this.view, range.to);
    this.dropdown.open(target, true);
  }
}

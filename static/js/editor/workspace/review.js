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
  act(command, index) {
    const { card } = this.dropdown;
    if (command === "close") return this.dropdown.close();
    if (!card || !this.session.canEdit) return;
    if (command === "unlock") return this.dropdown.unlock();
    if (card.lock) return;
    if (command === "write") return this.dropdown.wording.focus();

    const own = printable(this.dropdown.wording.value).trim();
    const suggestion = offered(card)[index ?? card.selected];
    if ((command === "accept" && !suggestion) || (command === "own" && !own)) return;
    this.dropdown.close();
    focusText(this.view);
    attempt(() => this.#decide(command, card, suggestion, own));
  }

  /**
   * @param {string} command
   * @param {Card} card
   * @param {Api.Suggestion | undefined} suggestion
   * @param {string} own
   */
  async #decide(command, { target, flag }, suggestion, own) {
    const { session, decisions } = this;
    const wording = own || (suggestion?.text ?? "");
    const definition = flag?.definition ?? "";
    const { doc } = session.manuscript.state;
    if (command === "accept" && suggestion) decisions.change(target, flag, suggestion, "accept");
    if (command === "own") await decisions.write(target, flag, own);
    if (command === "keep") decisions.keep(target);
    if (command === "keep-everywhere") await decisions.keepEverywhere(target);
    if (command === "change-everywhere") await changeEverywhere(session, target, flag, wording);
    if (command === "explain") await explain(session, target, definition);
    if (command === "glossary") {
      await editTerm({ phrase: target.text, replacement: wording, definition });
      session.hurry();
    }
    const decided = ["keep", "keep-everywhere"].includes(command) || doc !== this.view.state.doc;
    if (decided && byId("advance", HTMLInputElement).checked) this.next(1);
  }

  /** @param {Target} target */
  #visit(target) {
    const range = this.session.manuscript.locate(target);
    if (!range) return;
    goTo(this.view, range.to);
    this.dropdown.open(target, true);
  }
}

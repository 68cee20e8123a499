// Going through the findings: opens the dropdown, and acts on what is pressed in it.

import { byId } from "../elements.js";
import { announce, attempt, say } from "../messages.js";
import { editTerm } from "../terms.js";
import { WORD } from "../text/analyses.js";
import { printable } from "../text/edits.js";
import { slice } from "../text/offsets.js";
import { blockAt } from "../text/places.js";
import { selectedSubject, sentenceAt } from "../text/targets.js";
import { nextFinding } from "../text/walk.js";
import { hasCommand, offered } from "./card.js";
import { Decisions } from "./decisions.js";
import { Dropdown } from "./dropdown.js";
import { changeEverywhere, explain } from "./previews.js";
import { aboutFinding } from "./questions.js";
import { Rewordings } from "./rewordings.js";
import { focusText, goTo } from "./sheet.js";

/** @import { EditorView } from "../../../vendor/prosemirror.js" */
/** @import { Comments } from "../comments/comments.js" */
/** @import { Session } from "../sync/session.js" */
/** @import { Subject } from "../text/targets.js" */
/** @import { Card } from "./card.js" */

/** How long the walk waits for the findings of a sentence that was just reworded. */
const PATIENCE = { tries: 100, ms: 100 };

export class Review {
  /** Where the walk stands: after a finding of this kind, for as long as the caret stays. */
  #last = { kind: "", caret: -1, reworded: false };
  #waiting = false;

  /**
   * @param {Session} session
   * @param {EditorView} view
   * @param {Comments} comments
   */
  constructor(session, view, comments) {
    this.session = session;
    this.view = view;
    this.comments = comments;
    this.dropdown = new Dropdown(session, view);
    this.decisions = new Decisions(session);
    this.rewordings = new Rewordings(this.dropdown);
  }

  get #caret() {
    return this.view.state.selection.head;
  }

  /**
   * @param {number} direction -1 or 1.
   * @param {boolean} round False stops at the end, so that a pass through the document has one.
   */
  async next(direction, round = true) {
    if (this.#waiting) return;
    const stays = this.#last.caret === this.#caret;
    if (stays && this.#last.reworded && !(await this.#analysed())) return;
    const kind = this.dropdown.card?.subject.kind ?? (stays ? this.#last.kind : null);
    const found = nextFinding(this.session.manuscript, this.#caret, direction, kind);
    if (found && (round || !found.wrapped)) return this.visit(found.subject);
    this.#backToText();
    say(round ? "There are no highlights left." : "You have reached the end of the document.");
  }

  suggest() {
    const subject = selectedSubject(this.session.manuscript);
    if (subject) this.visit(subject);
    else say("Put the caret in a word, or select a short phrase, to get suggestions for it.");
  }

  /**
   * Opens the sentence at the caret, and leaves the caret where it is.
   * @param {string} [command] To do there at once.
   */
  openSentence(command) {
    if (!this.dropdown.card?.subject.whole) {
      const subject = sentenceAt(this.session.manuscript, this.view.state.selection.from);
      if (!subject) return say("Put the caret in a sentence first.");
      this.open(subject, true);
    }
    return command ? this.act(command) : this.dropdown.focus();
  }

  /** @param {Subject} subject */
  visit(subject) {
    const range = this.session.manuscript.locate(subject);
    if (!range) return;
    goTo(this.view, subject.whole ? range.from : range.to);
    this.open(subject, true);
  }

  /**
   * @param {Subject} subject
   * @param {boolean} focus
   */
  open(subject, focus) {
    this.#last = { kind: subject.kind, caret: this.#caret, reworded: false };
    this.dropdown.open(subject, focus);
  }

  /** @param {number} step Moves the caret by a word in the open sentence. */
  moveCaret(step) {
    const caret = this.dropdown.wordAtCaret();
    const word = caret?.words[caret.index + step];
    if (!word) return;
    goTo(this.view, caret.place.position(word.start));
    announce(`Before ${slice(caret.place.text, word.start, word.end)}`);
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
    if (command !== "accept" && !hasCommand(command)) return;
    // Only the selected suggestion for a sentence is shown whole, so another is selected first.
    const step = card.subject.whole ? (index ?? card.selected) - card.selected : 0;
    if (step) return dropdown.move(step);
    const decide = this.#choices(card, index)[command];
    if (!decide) return this.#tools(card)[command]?.();

    // The dropdown keeps the focus while the server is asked, so that no key lands in the text.
    card.busy = true;
    await attempt(async () => {
      const { kind, whole, block } = card.subject;
      const [from, text] = [this.session.manuscript.locate(card.subject)?.from, dropdown.text];
      const cancelled = (await decide()) === false;
      if (dropdown.card && dropdown.card !== card) return;
      const changed = this.session.manuscript.analyses.get(block).text !== text;
      // What a sentence has become is gone through from its start.
      const again = whole && changed && from !== undefined;
      this.#backToText();
      if (again) goTo(this.view, from);
      const reworded = changed && kind !== WORD;
      this.#last = { kind: again ? "" : kind, caret: this.#caret, reworded };
      if (!cancelled && byId("advance", HTMLInputElement).checked) await this.next(1, false);
    });
    card.busy = false;
  }

  /**
   * What settles a finding.
   * @param {Card} card
   * @param {number | undefined} index
   * @returns {Record<string, (() => unknown) | undefined>}
   */
  #choices(card, index = card.selected) {
    const { session, decisions } = this;
    const { subject, flag } = card;
    const suggestion = offered(card).at(index);
    const own = typedIn("own-wording");
    const wording = own || (suggestion?.text ?? "");
    const definition = flag?.definition ?? "";
    const term = { phrase: subject.text, replacement: wording, definition };
    const inDialog = (/** @type {() => Promise<boolean>} */ open) => () => {
      this.#backToText();
      return open();
    };
    return {
      accept: suggestion && (() => decisions.change(subject, flag, suggestion)),
      own: own ? () => decisions.write(subject, flag, own) : undefined,
      keep: () => decisions.keep(subject),
      "keep-everywhere": () => decisions.keepEverywhere(subject),
      "change-everywhere": inDialog(() => changeEverywhere(session, subject, flag, wording)),
      explain: inDialog(() => explain(session, subject, definition)),
      glossary: inDialog(() => editTerm(term).finally(session.hurry)),
    };
  }

  /**
   * What leaves it open.
   * @param {Card} card
   * @returns {Record<string, (() => unknown) | undefined>}
   */
  #tools(card) {
    const { dropdown, rewordings } = this;
    return {
      next: () => this.next(1),
      unlock: () => dropdown.unlock(),
      sentence: () => this.openSentence(),
      split: () => rewordings.atCaret("split"),
      list: () => rewordings.atCaret("list"),
      actor: () => typedIn("actor") && rewordings.withActor(typedIn("actor")),
      rewrite: () => rewordings.rewrite("sentence"),
      "rewrite-paragraph": () => rewordings.rewrite("paragraph"),
      question: () => {
        const range = this.session.manuscript.locate(card.subject);
        dropdown.close();
        if (range) this.comments.open(range, aboutFinding(card));
      },
    };
  }

  /** Waits for the block at the caret, and returns whether the caret is still there. */
  async #analysed() {
    const { manuscript } = this.session;
    const id = blockAt(manuscript.state.doc, this.#caret)?.id ?? "";
    const isDone = () => manuscript.analyses.get(id).analyzed || this.session.problem;
    if (isDone()) return true;
    // Keys that are meant for the next dropdown must not land in the text meanwhile.
    byId("next").focus({ preventScroll: true });
    this.#waiting = true;
    this.session.hurry();
    for (let tries = PATIENCE.tries; tries && !isDone(); tries--) {
      await new Promise((wake) => setTimeout(wake, PATIENCE.ms));
    }
    this.#waiting = false;
    return document.activeElement === byId("next");
  }

  #backToText() {
    this.dropdown.close();
    focusText(this.view);
  }
}

/** @param {string} id */
const typedIn = (id) => printable(byId(id, HTMLInputElement).value).trim();

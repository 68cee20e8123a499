// The dropdown at a finding: its suggestions, and all else that can be decided about it.

import { api } from "../api.js";
import { byId } from "../elements.js";
import { announce, attempt } from "../messages.js";
import { Signal } from "../signal.js";
import { isLock, overlap, sameSpan, WORD } from "../text/analyses.js";
import { ACTIVE, activeRange, REDRAW } from "../text/highlights.js";
import { blockAt } from "../text/places.js";
import { sentencesAround, wordsIn } from "../text/targets.js";
import { counted } from "../wording.js";
import { drawCard, offered, remark, titleOf } from "./card.js";
import { boxOf, placeCard, revealCard } from "./placing.js";
import { focusText } from "./sheet.js";

/** @import { EditorView } from "../../../vendor/prosemirror.js" */
/** @import { Session } from "../sync/session.js" */
/** @import { Subject } from "../text/targets.js" */
/** @import { Card } from "./card.js" */

export class Dropdown {
  /** @type {Card | null} */
  card = null;
  element = byId("dropdown");
  /** @type {Signal<void>} There is a new card. */
  started = new Signal();
  /** The block's text that the card's edits index. */
  text = "";
  #caret = 0;

  /**
   * @param {Session} session
   * @param {EditorView} view
   */
  constructor(session, view) {
    this.session = session;
    this.view = view;
    const { manuscript } = session;
    // Whether a change is the editor's own is said just after it is made.
    manuscript.updated.listen(() => queueMicrotask(() => this.#follow()));
    manuscript.acted.listen(({ operations, revisiting }) => {
      if (revisiting || operations.length) this.close();
    });
    const resizing = new ResizeObserver(() => this.#place());
    for (const each of [view.dom, this.element]) resizing.observe(each);
  }

  get hasFocus() {
    return this.element.contains(document.activeElement);
  }

  /**
   * @param {Subject} subject
   * @param {boolean} focus False leaves the caret in the text, where typing goes on.
   */
  open(subject, focus) {
    if (!this.session.manuscript.locate(subject)) return;
    for (const form of this.element.querySelectorAll("form")) form.reset();
    this.element.hidden = false;
    this.#start(subject);
    this.draw(focus);
  }

  close() {
    if (!this.card) return;
    const hadFocus = this.hasFocus;
    this.card = null;
    this.element.hidden = true;
    this.#mark();
    if (hadFocus) focusText(this.view);
  }

  /** @param {number} step */
  move(step) {
    if (!this.card) return;
    const count = offered(this.card).length;
    this.card.selected = count && (this.card.selected + step + count) % count;
    this.draw(true);
  }

  unlock() {
    if (!this.card?.lock) return;
    const { block, text } = this.card.subject;
    this.card.lock = null;
    this.session.manuscript.analyses.unlock(block, text);
    this.view.dispatch(this.view.state.tr.setMeta(REDRAW, [block]));
    this.draw(true);
  }

  focus() {
    const listed = this.card && offered(this.card).length;
    (listed ? byId("suggestions") : this.element).focus({ preventScroll: true });
  }

  /**
   * Shows the card as it now is, and tells screen readers.
   * @param {boolean} [focus] By default it keeps the focus only if it has it, and not in a field.
   */
  draw(focus = this.hasFocus && !(document.activeElement instanceof HTMLInputElement)) {
    const { card } = this;
    if (!card) return;
    drawCard(card, this.session);
    const words = this.#place();
    if (words) revealCard(this.element, words);
    if (focus) this.focus();
    announce(`${titleOf(card)}: ${remark(card) || counted(offered(card).length, "suggestion")}`);
  }

  /**
   * Asks the server for something that the card shows, and meanwhile says so.
   * @param {string} news
   * @param {(card: Card) => Promise<unknown>} work
   */
  async wait(news, work) {
    const { card } = this;
    if (!card) return;
    card.news = news;
    this.draw();
    let problem = "";
    await attempt(
      () => work(card),
      (message) => {
        problem = message;
      },
    );
    if (card.news === news || problem) card.news = problem;
    if (card === this.card) this.draw();
  }

  /** The words of the card's sentence, and the index of the one that the caret is in or before. */
  wordAtCaret() {
    const subject = this.card?.subject;
    const place = subject && this.session.manuscript.locate(subject)?.place;
    if (!place) return null;
    const at = place.offset(this.view.state.selection.from);
    const words = wordsIn(place.text).filter((word) => overlap(word, subject));
    const index = words.findIndex(({ end }) => end > at);
    return words.length ? { place, words, index: index < 0 ? words.length - 1 : index } : null;
  }

  /** @param {Subject} subject */
  #start(subject) {
    const { block, start, end, kind } = subject;
    const { words, flags, text } = this.session.manuscript.analyses.get(block);
    const covered = words.filter(([start, end]) => overlap({ start, end }, subject));
    const lock = (kind === WORD && covered.map((word) => word[3]).find(isLock)) || null;
    const flag = flags.find((flag) => flag.kind === kind && sameSpan(flag, subject)) ?? null;
    this.card = { subject, flag, lock, asked: [], news: "", selected: 0, needsActor: false };
    this.text = text;
    if (!flag && !subject.whole && kind !== WORD) return this.close();
    this.#mark();
    this.started.send();
    if (flag || kind !== WORD) return;
    this.wait("Looking for simpler words…", async (card) => {
      card.flag = await api.post(`${this.session.path}suggestions/`, { block, text, start, end });
    });
  }

  /** Keeps up with the caret, the analysis and other people's edits. */
  #follow() {
    const { card } = this;
    if (!card) return;
    const { doc, selection } = this.view.state;
    const range = activeRange.getState(this.view.state);
    const place = range && blockAt(doc, range.from);
    if (!place) return this.close();
    const { subject } = card;
    const { text, flags } = this.session.manuscript.analyses.get(place.id);
    const [start, end] = [place.offset(range.from), place.offset(range.to)];
    const moved = { ...subject, block: place.id, start, end };
    const flag = subject.whole && flags.find((f) => f.whole && !f.kept && sameSpan(f, moved));
    if (!this.session.manuscript.locate(moved)) return this.close();
    if (text !== this.text || place.id !== subject.block) {
      this.#start(moved);
      this.draw();
    } else if (flag && card.flag?.stale && !flag.stale) {
      card.flag = flag;
      this.draw();
    } else if (subject.whole && selection.from !== this.#caret) {
      if (range.from <= selection.from && selection.from <= range.to) this.#mark();
      else this.close();
    }
  }

  #mark() {
    const { card, view } = this;
    const range = card && this.session.manuscript.locate(card.subject);
    const caret = card?.subject.whole && this.session.canEdit && this.wordAtCaret();
    const word = caret && caret.index > 0 && caret.words[caret.index];
    const here = word && {
      from: caret.place.position(word.start),
      to: caret.place.position(word.end),
    };
    const active = range && { ...range, word: card.subject.kind === WORD, here };
    this.#caret = view.state.selection.from;
    view.dispatch(view.state.tr.setMeta(ACTIVE, active));
  }

  #place() {
    const subject = this.card?.subject;
    const range = subject && this.session.manuscript.locate(subject);
    if (!range) return null;
    const { place } = range;
    const { start, end } = sentencesAround(this.session.manuscript.analyses.get(place.id), subject);
    const sentence = boxOf(this.view, { from: place.position(start), to: place.position(end) });
    const words = boxOf(this.view, range);
    placeCard(this.element, words, sentence);
    return words;
  }
}

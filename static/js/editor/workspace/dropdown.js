// The dropdown under a word: its suggestions, and all else that can be decided about it.

import { api } from "../api.js";
import { byId } from "../elements.js";
import { announce, attempt } from "../messages.js";
import { counted } from "../wording.js";
import { drawCard, offered, placeCard, remark } from "./card.js";
import { focusText, markActive } from "./sheet.js";

/** @import { EditorView } from "../../../vendor/prosemirror.js" */
/** @import { Session } from "../sync/session.js" */
/** @import { Target } from "../text/manuscript.js" */
/** @import { Card } from "./card.js" */

export class Dropdown {
  /** @type {Card | null} */
  card = null;
  element = byId("dropdown");
  wording = byId("own-wording", HTMLInputElement);
  /** The block's text when the card was opened, which its edits index. */
  #text = "";

  /**
   * @param {Session} session
   * @param {EditorView} view
   */
  constructor(session, view) {
    this.session = session;
    this.view = view;
    session.manuscript.updated.listen(() => {
      if (this.card && this.#analysis(this.card).text !== this.#text) this.close();
    });
    session.manuscript.acted.listen(({ revisiting }) => revisiting && this.close());
    new ResizeObserver(() => this.#place()).observe(view.dom);
  }

  get hasFocus() {
    return this.element.contains(document.activeElement);
  }

  /**
   * @param {Target} target
   * @param {boolean} focus False leaves the caret in the text, where typing goes on.
   */
  open(target, focus) {
    const range = this.session.manuscript.locate(target);
    if (!range) return;
    const { words, flags, text } = this.#analysis({ target });
    const covering = words.filter(([start, end]) => start < target.end && target.start < end);
    const spared = covering.map((word) => word[3]);
    const lock = spared.find((why) => why === "quotation" || why === "defined term") ?? null;
    const flag = flags.find(({ start, end }) => start === target.start && end === target.end);
    this.card = { target, flag: flag ?? null, lock, problem: "", selected: 0 };
    this.#text = text;
    this.wording.value = "";
    this.element.hidden = false;
    markActive(this.view, range);
    this.#draw(focus);
    if (!flag) this.#fetch(this.card);
  }

  close() {
    if (!this.card) return;
    const hadFocus = this.hasFocus;
    this.card = null;
    this.element.hidden = true;
    markActive(this.view, null);
    if (hadFocus) focusText(this.view);
  }

  /** @param {number} step */
  move(step) {
    if (!this.card) return;
    const count = offered(this.card).length;
    this.card.selected = count && (this.card.selected + step + count) % count;
    this.#draw(true);
  }

  unlock() {
    if (!this.card?.lock) return;
    this.card.lock = null;
    this.#draw(true);
  }

  focus() {
    const listed = this.card && offered(this.card).length;
    (listed ? byId("suggestions") : this.element).focus({ preventScroll: true });
  }

  /** @param {Pick<Card, "target">} card */
  #analysis({ target }) {
    return this.session.manuscript.analyses.get(target.block);
  }

  /** @param {Card} card */
  async #fetch(card) {
    const body = { text: this.#text, start: card.target.start, end: card.target.end };
    await attempt(
      async () => {
        card.flag = await api.post(`${this.session.path}suggestions/`, body);
      },
      (message) => {
        card.problem = message;
      },
    );
    if (card === this.card) this.#draw(document.activeElement === this.element);
  }

  /** @param {boolean} focus */
  #draw(focus) {
    const { card } = this;
    if (!card) return;
    drawCard(card, this.#analysis(card), this.session.canEdit);
    this.#place();
    this.element.scrollIntoView({ block: "nearest" });
    if (focus) this.focus();
    const count = offered(card).length;
    announce(`${card.target.text}: ${remark(card) || counted(count, "suggestion")}`);
  }

  #place() {
    const range = this.card && this.session.manuscript.locate(this.card.target);
    if (!range) return;
    const [start, end] = [this.view.coordsAtPos(range.from), this.view.coordsAtPos(range.to, -1)];
    placeCard(this.element, {
      left: Math.min(start.left, end.left),
      top: start.top,
      bottom: end.bottom,
    });
  }
}

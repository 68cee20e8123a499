// Comments beside the text: starting, answering, resolving and deleting them.

import { closeHistory } from "../../../vendor/prosemirror.js";
import { api } from "../api.js";
import { ask } from "../dialogs.js";
import { byId, element } from "../elements.js";
import { announce, attempt } from "../messages.js";
import { blocksBetween } from "../text/places.js";
import { replaceRange } from "../text/typing.js";
import { counted } from "../wording.js";
import { focusText, goTo } from "../workspace/sheet.js";
import { anchorOf, anchors, anchorsIn } from "./anchors.js";
import { Card, writingForm } from "./cards.js";
import { arrange, BESIDE, keepFocus } from "./margin.js";
import { NEW, Threads } from "./threads.js";

/** @import { EditorView } from "../../../vendor/prosemirror.js" */
/** @import { Anchors, Range } from "./anchors.js" */

export class Comments {
  /** @type {Map<number, Card>} */
  #cards = new Map();
  /** @type {HTMLElement | null} The card of a comment that is being written. */
  #writing = null;
  /** Whether all are shown. If not, only the current one is. */
  #listed = BESIDE.matches;
  #frame = 0;

  /**
   * @param {import("../sync/session.js").Session} session
   * @param {EditorView} view
   */
  constructor(session, view) {
    this.session = session;
    this.view = view;
    this.threads = new Threads(session);
    session.manuscript.plugins.push(anchors);
    this.threads.changed.listen(this.#draw);
    session.manuscript.updated.listen(this.#drawSoon);
    new ResizeObserver(this.#drawSoon).observe(view.dom);
    BESIDE.onchange = () => {
      this.#listed = BESIDE.matches;
      this.#draw();
    };
    byId("comments").oninput = this.#drawSoon;
    byId("comments").onkeydown = ({ key }) => key !== "Escape" || this.leave();
    view.dom.addEventListener("click", () => setTimeout(() => this.select(this.#atCaret())));
    byId("show-comments").onclick = () => {
      this.#listed = !this.#listed;
      this.select(null);
      this.#draw();
    };
    byId("show-resolved").onchange = () => {
      this.threads.withResolved = byId("show-resolved", HTMLInputElement).checked;
      attempt(() => this.threads.load());
    };
  }

  /**
   * Opens a new comment on some text, for the editor to finish and send. Words that were already
   * being written for one move along with it.
   * @param {Range} range
   * @param {string} text
   */
  open({ from, to }, text = "") {
    if (!this.session.canEdit) return;
    const begun = this.#writing?.querySelector("textarea")?.value ?? "";
    const send = (/** @type {string} */ written) => this.#start(written);
    const form = writingForm(
      "Comment or question",
      "Add comment",
      [begun, text].join("\n").trim(),
      send,
      this.leave,
    );
    const focusin = () => this.select(NEW);
    this.#writing = element("div", { class: "thread", focusin }, form);
    this.#set({ ranges: new Map(this.#anchors.ranges).set(NEW, { from, to }), current: NEW });
    this.#draw();
    form.querySelector("textarea")?.focus();
  }

  /** @param {number | null} id */
  select(id) {
    if (id === this.#anchors.current) return;
    this.#set({ current: id });
    const range = id && !BESIDE.matches && this.#listed && this.#anchors.ranges.get(id);
    if (range) goTo(this.view, range.from);
    this.#draw();
  }

  /** Goes back to the text, giving up a new comment if that is the current one. */
  leave = () => {
    const ranges = new Map(this.#anchors.ranges);
    if (this.#anchors.current === NEW && ranges.delete(NEW)) this.#writing = null;
    this.#set({ ranges, current: null });
    focusText(this.view);
    this.#draw();
  };

  /**
   * @param {"post" | "patch" | "delete"} method
   * @param {string} path After comments/.
   * @param {object} [body]
   */
  async change(method, path, body) {
    await api[method](`${this.session.path}comments/${path}`, body);
    await attempt(() => this.threads.load());
  }

  /**
   * @param {number} id
   * @param {boolean} resolved
   */
  async resolve(id, resolved) {
    await this.change("patch", `${id}/`, { resolved });
    announce(resolved ? "Resolved the comment." : "Reopened the comment.");
    if (resolved) this.leave();
  }

  /** @param {number} id */
  async delete(id) {
    if (await ask("delete-comment", {}, () => this.change("delete", `${id}/`))) this.leave();
  }

  /**
   * Leaves one of two people's versions in the text, and deletes the note of it.
   * @param {number} id
   * @param {string} version
   */
  keep(id, version) {
    const range = this.#anchors.ranges.get(id);
    if (!range) return;
    const tr = closeHistory(this.view.state.tr);
    const start =
      range.from + (this.#words(id).startsWith(version) ? 0 : this.#words(id).lastIndexOf(version));
    replaceRange(tr, start + version.length, range.to, []);
    replaceRange(tr, range.from, start, []);
    this.view.dispatch(tr);
    this.leave();
    attempt(() => this.change("delete", `${id}/`));
  }

  get #anchors() {
    return anchorsIn(this.view.state);
  }

  /** @param {Partial<Anchors>} values */
  #set(values) {
    this.view.dispatch(this.view.state.tr.setMeta(anchors, values));
  }

  /** @param {number} id */
  #words(id) {
    const { from, to } = this.#anchors.ranges.get(id) ?? { from: 0, to: 0 };
    return this.view.state.doc.textBetween(from, to, " ");
  }

  /** The thread with the shortest text among those at the caret. */
  #atCaret() {
    const { head } = this.view.state.selection;
    const around = [...this.#anchors.ranges].filter(([, r]) => r.from <= head && head <= r.to);
    return around.sort(([, a], [, b]) => a.to - a.from - (b.to - b.from))[0]?.[0] ?? null;
  }

  /** @param {string} text */
  async #start(text) {
    const { session, view } = this;
    do await session.saver.flush();
    while (session.saver.outbox.saves.length);
    const { doc, selection } = view.state;
    const kept = this.#anchors.ranges.get(NEW);
    const range = kept && blocksBetween(doc, kept.from, kept.to).length ? kept : selection;
    await this.change("post", "", {
      ...anchorOf(doc, range),
      base: session.saver.outbox.base,
      text,
    });
    announce("Added the comment.");
    this.select(NEW);
    this.leave();
  }

  #drawSoon = () => {
    if (this.threads.all.length || this.#writing) this.#frame ||= requestAnimationFrame(this.#draw);
  };

  #draw = () => {
    this.#frame = 0;
    const { all, shown } = this.threads;
    const { ranges, current } = this.#anchors;
    this.#cards = new Map(shown.map(({ id }) => [id, this.#cards.get(id) ?? new Card(this, id)]));
    for (const thread of shown) {
      this.#cards
        .get(thread.id)
        ?.draw(thread, ranges.has(thread.id) ? this.#words(thread.id) : " ");
    }
    /** @type {[number, HTMLElement][]} */
    const cards = [...this.#cards].map(([id, card]) => [id, card.element]);
    if (this.#writing) cards.push([NEW, this.#writing]);
    cards.sort(([a], [b]) => (ranges.get(a)?.from ?? 0) - (ranges.get(b)?.from ?? 0));
    for (const [id, card] of cards) card.classList.toggle("current", id === current);
    keepFocus(
      byId("threads"),
      cards.map(([, card]) => card),
    );

    const open = all.filter(({ resolved }) => !resolved).length;
    const toggle = byId("show-comments");
    toggle.hidden = !all.length;
    toggle.textContent = open ? counted(open, "comment") : "Resolved comments";
    toggle.setAttribute("aria-pressed", String(this.#listed));
    byId("resolved-option").hidden = open === all.length;
    byId("comments").hidden =
      !(this.#listed && all.length) && !cards.some(([id]) => id === current);
    byId("comments").classList.toggle("listed", this.#listed);
    arrange(this.view, cards);
  };
}

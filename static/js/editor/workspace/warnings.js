// Where edits may have changed the meaning: a list in the side panel, shown again before a download.

import { TextSelection } from "../../../vendor/prosemirror.js";
import { api } from "../api.js";
import { ask, showProblem } from "../dialogs.js";
import { byId, element, fill, rowButton } from "../elements.js";
import { announce, attempt, say } from "../messages.js";
import { toPoints } from "../text/offsets.js";
import { findBlock } from "../text/places.js";
import { debounce } from "../timing.js";
import { counted, readable } from "../wording.js";
import { aboutWarning } from "./questions.js";
import { focusText, goTo } from "./sheet.js";

/** @import { EditorView } from "../../../vendor/prosemirror.js" */
/** @import { Comments } from "../comments/comments.js" */
/** @import { Session } from "../sync/session.js" */

const POLL_MS = 600;

export class Warnings {
  /** @type {Set<string>} Dismissed here, and perhaps not gone from their blocks yet. */
  #dismissed = new Set();
  /** @type {string[] | null} The ids of those in the lists. */
  #listed = null;

  /**
   * @param {Session} session
   * @param {EditorView} view
   * @param {Comments} comments
   */
  constructor(session, view, comments) {
    this.session = session;
    this.view = view;
    this.comments = comments;
    session.manuscript.updated.listen(debounce(() => this.#draw(), 200, 1000));
    byId("meaning-button").onclick = () => this.#open(false);
  }

  /** Asks the author about the warning that is nearest to the caret. */
  askAboutNearest() {
    const { head } = this.view.state.selection;
    const distance = (/** @type {{from: number, to: number}} */ { from, to }) =>
      Math.max(from - head, head - to, 0);
    const [nearest] = this.#standing().sort((a, b) => distance(a) - distance(b));
    if (nearest) this.comments.open(nearest, aboutWarning(nearest));
    else say("There is no warning to ask about.");
  }

  /** Resolves with whether to download: at once if every change is checked and none has a warning. */
  async beforeDownload() {
    const { unchecked, results } = await this.#fetch();
    if (!unchecked && !results.length) return true;
    const closed = this.#open(true);
    attempt(
      () => this.#awaitCheck(),
      (message) => showProblem("meaning", message),
    );
    return closed;
  }

  /** Follows the check of the latest changes. If it finds nothing, the download goes ahead. */
  async #awaitCheck() {
    const dialog = byId("meaning", HTMLDialogElement);
    while (dialog.open) {
      const { unchecked, error, results } = await this.#fetch();
      const working = unchecked > 0 && !error;
      byId("meaning-status").textContent = working ? "Checking your latest changes…" : "";
      showProblem("meaning", error && `Some changes could not be checked. ${error}`);
      if (!unchecked && !results.length) return dialog.close("done");
      if (!working) return this.session.hurry();
      await new Promise((wake) => setTimeout(wake, POLL_MS));
    }
  }

  /** @returns {Promise<Api.Warnings>} */
  #fetch() {
    return api.get(`${this.session.path}warnings/`);
  }

  /** @param {boolean} downloading */
  #open(downloading) {
    byId("meaning-submit").hidden = !downloading;
    byId("meaning-status").textContent = "";
    return ask("meaning", {}, () => {});
  }

  /** In reading order, each with where its sentence now stands. */
  #standing() {
    const { analyses, state } = this.session.manuscript;
    const placed = [...analyses.entries()].flatMap(([id, { warnings }]) => {
      const place = warnings.length > 0 && findBlock(state.doc, id);
      if (!place) return [];
      const at = (/** @type {number} */ offset) =>
        place.position(Math.min(offset, toPoints(place.text)));
      return warnings.map((each) => ({ ...each, from: at(each.start), to: at(each.end) }));
    });
    return placed.filter(({ id }) => !this.#dismissed.has(id)).sort((a, b) => a.from - b.from);
  }

  #draw() {
    if (!this.session.ready) return;
    const standing = this.#standing();
    const [before, ids] = [this.#listed, standing.map(({ id }) => id)];
    if (before && String(before) === String(ids)) return;
    this.#listed = ids;
    const fresh = before && standing.find(({ id }) => !before.includes(id));
    if (fresh) announce(`Check the meaning. ${fresh.message}`);
    byId("meaning-section").hidden = byId("meaning-button").hidden = !ids.length;
    byId("meaning-button").textContent = counted(ids.length, "warning");
    for (const list of [byId("meaning-panel"), byId("meaning-list")]) {
      const focused = [...list.children].findIndex((row) => row.contains(document.activeElement));
      fill(list, ...standing.map((warning) => this.#row(warning)));
      if (focused < 0) continue;
      const row = list.children[focused] ?? list.lastElementChild;
      if (row) row.querySelector("button")?.focus();
      else this.#leave();
    }
  }

  /** @param {Api.Warning} warning */
  #row({ id, message, before, after }) {
    /** @type {(act: (warning: Api.Warning & {from: number, to: number}) => void) => () => void} */
    const inText = (act) => () => {
      const now = this.#standing().find((warning) => warning.id === id);
      byId("meaning", HTMLDialogElement).close();
      if (!now) return;
      goTo(this.view, now.from);
      focusText(this.view);
      act(now);
    };
    const show = inText(({ from, to }) => {
      const { tr, doc } = this.view.state;
      this.view.dispatch(tr.setSelection(TextSelection.create(doc, from, to)));
    });
    const question = inText((now) => this.comments.open(now, aboutWarning(now)));
    const choices = [
      rowButton("Ask the author", message, question),
      rowButton("Dismiss", message, () => attempt(() => this.#dismiss(id))),
    ];
    /** @type {(label: string, text: string) => HTMLElement} */
    const version = (label, text) =>
      element("p", { class: "version" }, element("span", {}, label), readable(text) || "(nothing)");
    return element(
      "li",
      {},
      element("p", { class: "caution" }, message),
      version("Was ", before),
      version("Now ", after),
      element(
        "div",
        {},
        rowButton("Show", message, show),
        ...(this.session.canEdit ? choices : []),
      ),
    );
  }

  /** @param {string} id */
  async #dismiss(id) {
    if (this.#dismissed.has(id)) return;
    this.#dismissed.add(id);
    try {
      this.#draw();
      await api.delete(`${this.session.path}warnings/${id}/`);
      announce("Dismissed the warning.");
      await this.session.settle();
    } finally {
      this.#dismissed.delete(id);
      this.#draw();
    }
  }

  /** The last warning has gone from under the focus. */
  #leave() {
    const [dialog, submit] = [byId("meaning", HTMLDialogElement), byId("meaning-submit")];
    if (dialog.open && !submit.hidden) return submit.focus();
    dialog.close();
    focusText(this.view);
  }
}

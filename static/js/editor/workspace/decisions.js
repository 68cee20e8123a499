// What the editor can decide about one finding.

import { api } from "../api.js";
import { announce, attempt, dismiss, say } from "../messages.js";
import { WORD } from "../text/analyses.js";
import { counted } from "../wording.js";
import { MODIFIER } from "./platform.js";
import { changeEverywhere } from "./previews.js";
import { nameOf } from "./suggestions.js";

/** @import { Session } from "../sync/session.js" */
/** @import { Subject } from "../text/targets.js" */

export class Decisions {
  /** @type {(() => unknown) | null} Repeats the last change wherever else its word stands. */
  repeat = null;
  #latest = 0;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    session.manuscript.acted.listen(({ decisions, revisiting }) => {
      if (!decisions.length && !revisiting) return;
      this.#latest++;
      this.repeat = null;
      dismiss("message");
    });
  }

  /**
   * @param {Subject} target
   * @param {Api.Flag | null} flag
   * @param {Pick<Api.Suggestion, "text" | "label" | "edits">} change
   */
  change(target, flag, change) {
    const { text: wording, edits } = change;
    const shown = flag?.suggestions.map(({ text }) => text) ?? [];
    const kind = flag?.suggestions.some((each) => each === change) ? "accept" : "own";
    this.session.manuscript.decide(
      target.kind
        ? [{ choice: { kind, finding: target.kind, wording, shown }, targets: [target] }]
        : [],
      edits.map((edit) => ({ ...edit, block: target.block })),
    );
    announce(`Changed ${target.whole ? "the sentence" : target.text}: ${nameOf(change)}.`);
    if (target.kind !== WORD) return;
    // The offer is a courtesy, and the state of saving already shows an outage.
    attempt(
      () => this.#offerRepeat(target, flag, wording),
      () => {},
    );
  }

  /**
   * Puts in the editor's own words. The server mends their case and any a/an before them; without
   * it they go in as typed.
   * @param {Subject} target
   * @param {Api.Flag | null} flag
   * @param {string} wording
   */
  async write(target, flag, wording) {
    const { manuscript } = this.session;
    const { start, end } = target;
    const text = manuscript.locate(target)?.place.text;
    const typed = { text: wording, label: "", edits: [{ start, end, text: wording }] };
    const fitted = await api.post("fit/", { text, start, end, wording }).catch(() => typed);
    const now = manuscript.locate(target)?.place.text;
    if (now) this.change(target, flag, now === text ? fitted : typed);
    else say(`“${target.text}” has just moved, so it was not changed.`);
  }

  /** @param {Subject} target */
  keep(target) {
    const { manuscript } = this.session;
    manuscript.decide([{ choice: { kind: "keep", finding: target.kind }, targets: [target] }]);
    announce(`Kept ${target.whole ? "the sentence" : target.text}.`);
  }

  /** @param {Subject} target */
  async keepEverywhere(target) {
    const { manuscript, path } = this.session;
    await this.session.settle();
    /** @type {Api.Preview} */
    const { count, results } = await api.post(`${path}previews/keep/`, { text: target.text });
    const targets = [target, ...results];
    const finding = target.kind;
    manuscript.decide([{ choice: { kind: "keep", finding, everywhere: true }, targets }]);
    say(`Kept “${target.text}” in ${counted(Math.max(count, 1), "place")}.`);
  }

  /**
   * @param {Subject} target
   * @param {Api.Flag | null} flag
   * @param {string} wording
   */
  async #offerRepeat(target, flag, wording) {
    const latest = this.#latest;
    await this.session.saver.flush();
    const body = { text: target.text, wording, tag: flag?.tag };
    /** @type {Api.Preview} */
    const preview = await api.post(`${this.session.path}previews/change/`, body);
    const count = preview.count + (preview.doubtful?.length ?? 0);
    if (!count || latest !== this.#latest) return;
    this.repeat = () => changeEverywhere(this.session, target, flag, wording);
    const label = count === 1 ? "Change it too" : "Change them too";
    const offer = { label, run: this.repeat, keys: `${MODIFIER}+Enter` };
    say(`“${target.text}” is in ${counted(count, "more place")}.`, offer);
  }
}

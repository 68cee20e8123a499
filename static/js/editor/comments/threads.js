// The server's comments, kept up to date and placed in the text.

import { ApiError, everyPage } from "../api.js";
import { Signal } from "../signal.js";
import { debounce } from "../timing.js";
import { anchors, anchorsIn, rangeOf } from "./anchors.js";

/** The id under which a comment that is being written has its place. */
export const NEW = 0;

export class Threads {
  /** @type {Signal<void>} */
  changed = new Signal();
  /** @type {Api.Thread[]} */
  all = [];
  /** Resolved threads are marked in the text only when they are shown. */
  withResolved = false;
  #version = -1;
  /** The revision at which all were last given their places. */
  #placedAt = -1;
  #latest = 0;

  /** @param {import("../sync/session.js").Session} session */
  constructor(session) {
    this.session = session;
    const soon = debounce(() => this.#tryLoading(), 2000, 10_000);
    let seen = 0;
    session.changed.listen(() => {
      if (!session.ready) this.#version = -1;
    });
    session.polled.listen(({ comments }) => {
      const { base } = session.saver.outbox;
      const unplaced = this.shown.some(
        ({ id }) => !anchorsIn(session.manuscript.state).ranges.has(id),
      );
      if (comments !== this.#version || (unplaced && this.#placedAt < base)) {
        this.#version = comments;
        this.#tryLoading();
      } else if (base !== seen && this.all.length) soon();
      seen = base;
    });
  }

  get shown() {
    return this.all.filter(({ resolved }) => this.withResolved || !resolved);
  }

  async load() {
    const { path, manuscript } = this.session;
    const request = ++this.#latest;
    /** @type {Api.Thread[]} */
    const all = await everyPage(`${path}comments/?page_size=1000`);
    if (request !== this.#latest) return;
    this.all = all;
    const { base, saves } = this.session.saver.outbox;
    const unsaved = saves.flatMap(({ operations }) => operations);
    const { state } = manuscript;
    const known = anchorsIn(state).ranges;
    const ranges = new Map([...known].filter(([id]) => id === NEW));
    for (const thread of this.shown) {
      const fresh = thread.revision === base && rangeOf(state.doc, thread, unsaved);
      const range = fresh || known.get(thread.id);
      if (range) ranges.set(thread.id, range);
    }
    this.#placedAt = all.every(({ revision }) => revision === base) ? base : -1;
    manuscript.dispatch(state.tr.setMeta(anchors, { ranges }));
    this.changed.send();
  }

  /** After a failure, the next sign of life asks again. */
  #tryLoading() {
    this.load().catch((error) => {
      if (!(error instanceof ApiError)) throw error;
      this.#version = -1;
    });
  }
}

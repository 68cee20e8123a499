// One open document: keeps the manuscript and the server in step, through outages and conflicts.

import { ApiError, api } from "../api.js";
import { Signal } from "../signal.js";
import { thresholdOf } from "../text/highlights.js";
import { Feed } from "./feed.js";
import { Outbox } from "./outbox.js";
import { isFinal, Saver } from "./saver.js";

/** @import { Manuscript } from "../text/manuscript.js" */
/** @typedef {{outbox: Outbox, error: ApiError}} Refusal */

const POLL_MS = { working: 400, idle: 1500, failing: 2000, hidden: 15_000 };
/** A slow answer means a busy server, so the pause is at least this many times as long. */
const BACK_OFF = 3;

export class Session {
  /** @type {Signal<void>} Its settings, analysis, `problem` or saving have changed. */
  changed = new Signal();
  /** @type {Signal<void>} Text or analysis has come from the server. */
  received = new Signal();
  /** @type {Signal<Api.Warning[]>} */
  warned = new Signal();
  /** @type {ApiError | null} Why the server cannot be followed. */
  problem = null;
  /** Whether the manuscript holds a version of the whole document that edits can be based on. */
  ready = false;
  /** Set while an input method is composing text, which a redraw would disturb. */
  isComposing = () => false;

  /** @type {Partial<Api.Settings>} Chosen here, and not confirmed by the server yet. */
  #chosen = {};
  #settingsVersion = 0;
  #stale = true;
  #wake = () => {};
  /** @type {(() => void)[]} */
  #waiters = [];

  /**
   * @param {Api.Document} document
   * @param {string} username
   * @param {Manuscript} manuscript
   */
  constructor(document, username, manuscript) {
    this.document = document;
    this.manuscript = manuscript;
    this.path = `documents/${document.id}/`;
    this.prefix = `unsaved:${username}:${document.id}:`;
    this.feed = new Feed(this.path, manuscript);
    this.saver = this.#newSaver();
    this.#take(document);
    manuscript.acted.listen((action) => this.saver.add(action));
    addEventListener("storage", ({ key }) => {
      if (key === this.saver.outbox.name) this.saver.outbox.seal();
    });
    addEventListener("visibilitychange", () => this.hurry());
    addEventListener("online", () => this.hurry());
    addEventListener("beforeunload", (event) => {
      if (!this.saver.outbox.stored) event.preventDefault();
    });
  }

  get canEdit() {
    return this.ready && this.document.access !== "view";
  }

  hurry() {
    this.saver.hurry();
    this.#wake();
  }

  /** Resolves once all is saved, and the text here is the server's. */
  async settle() {
    await this.saver.flush();
    this.#wake();
    await new Promise((resolve) => this.#waiters.push(() => resolve(null)));
    if (this.problem) throw this.problem;
  }

  /**
   * Shows settings at once. A viewer's go no further than this tab.
   * @param {Partial<Api.Settings>} settings
   */
  choose(settings) {
    this.#chosen = { ...this.#chosen, ...settings };
    this.#take(this.document);
  }

  async saveSettings() {
    const chosen = this.#chosen;
    if (this.document.access === "view" || !Object.keys(chosen).length) return;
    try {
      await api.patch(this.path, chosen);
    } finally {
      if (chosen === this.#chosen) this.#chosen = {};
      this.#settingsVersion++;
      this.#wake();
    }
  }

  /**
   * Runs for as long as the page is open.
   * @param {(refusal: Refusal) => Promise<void>} resolve Puts back what the server would not save.
   */
  async run(resolve) {
    /** @type {Refusal[]} */
    let refusals = [];
    for (;;) {
      let delay = POLL_MS.failing;
      const waiters = this.#waiters.splice(0);
      const woken = new Promise((wake) => {
        this.#wake = () => wake(null);
      });
      try {
        if (this.#stale) refusals = await this.#start();
        delay = await this.#follow();
        this.problem = null;
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        this.problem = error;
      }
      this.changed.send();
      if (this.ready) for (const refusal of refusals.splice(0)) await resolve(refusal);
      if (delay) for (const waiter of waiters) waiter();
      else this.#waiters.push(...waiters);
      await Promise.race([woken, new Promise((wake) => setTimeout(wake, delay))]);
    }
  }

  /** Sends what this tab and earlier ones left unsaved, then loads the result. */
  async #start() {
    const { outbox: own } = this.saver;
    const others = Outbox.leftOver(localStorage, this.prefix).filter((o) => o.name !== own.name);
    /** @type {Refusal[]} */
    const refusals = [];
    for (const outbox of [own, ...others]) {
      try {
        for (; outbox.saves.length; outbox.drop()) {
          await api.post(`${this.path}revisions/`, outbox.next());
        }
      } catch (error) {
        if (!isFinal(error)) throw error;
        refusals.push({ outbox, error });
      }
    }
    await this.feed.load();
    this.saver = this.#newSaver();
    this.#stale = false;
    return refusals;
  }

  /** Returns how long to wait before the next time. */
  async #follow() {
    const version = this.#settingsVersion;
    const asked = performance.now();
    const changes = await this.feed.poll();
    const pause = Math.min(BACK_OFF * (performance.now() - asked), POLL_MS.hidden);
    if (version === this.#settingsVersion) this.#take(changes.document);
    if (this.#stale) return 0;
    const standing = this.isComposing() ? "behind" : this.feed.deliver(changes, this.saver);
    if (standing === "lost") this.#startAfresh();
    if (standing === "in step") this.ready = true;
    if (changes.blocks.length || changes.removed.length) this.received.send();
    if (changes.more || this.#stale) return 0;
    if (document.hidden) return POLL_MS.hidden;
    const working = ["queued", "analyzing"].includes(this.document.status);
    return Math.max(pause, working ? POLL_MS.working : POLL_MS.idle);
  }

  #startAfresh() {
    this.#stale = true;
    this.ready = false;
    this.changed.send();
    this.#wake();
  }

  /** @param {Api.Document} document */
  #take(document) {
    this.document = { ...document, ...this.#chosen };
    this.manuscript.show({ threshold: thresholdOf(this.document) });
    this.changed.send();
  }

  #newSaver() {
    const saver = new Saver(this.path, new Outbox(localStorage, this.prefix));
    saver.changed.listen(() => this.changed.send());
    saver.refused.listen(() => this.#startAfresh());
    saver.saved.listen((warnings) => {
      this.warned.send(warnings);
      this.#wake();
    });
    return saver;
  }
}

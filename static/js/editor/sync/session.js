// One open document: keeps the manuscript and the server in step, through outages and other
// people's edits.

import { ApiError, api } from "../api.js";
import { Signal } from "../signal.js";
import { thresholdOf } from "../text/highlights.js";
import { Feed } from "./feed.js";
import { Outbox } from "./outbox.js";
import { isFinal, Saver } from "./saver.js";

/** @import { Manuscript } from "../text/manuscript.js" */
/** @typedef {{outbox: Outbox, error: ApiError}} Refusal */

const POLL_MS = { working: 400, together: 700, idle: 1500, failing: 2000, hidden: 15_000 };
/** A slow answer means a busy server, so the pause is at least this many times as long. */
const BACK_OFF = 3;
/** A new model or a failed analysis shows in no activity, so the document is read this often. */
const REREAD_MS = { idle: 20_000, working: 3000 };
/** The status with which a server that was restored from a backup answers a poll. */
const OLDER_COPY = 409;

export class Session {
  /** @type {Signal<void>} Its settings, analysis, `problem` or saving have changed. */
  changed = new Signal();
  /** @type {Signal<void>} Text or analysis has come from the server. */
  received = new Signal();
  /** @type {Signal<Refusal>} The server will not take some saves. The text here is without them. */
  refused = new Signal();
  /** @type {Signal<Api.Activity>} The server has said who is here and what has moved. */
  polled = new Signal();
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
  #readAt = Number.NEGATIVE_INFINITY;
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
    this.username = username;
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
    addEventListener("visibilitychange", () => {
      // A poll from a tab that is closing would count it as present again.
      if (window.document.hidden) this.saver.hurry();
      else this.hurry();
    });
    addEventListener("online", () => this.hurry());
    addEventListener("pagehide", () => {
      api.delete(`${this.path}activity/?client=${this.saver.outbox.client}`).catch(() => {});
    });
    addEventListener("beforeunload", (event) => {
      if (!this.saver.outbox.stored) event.preventDefault();
    });
  }

  get canEdit() {
    return this.ready && this.document.access !== "view";
  }

  /** Saves, and reads the document again, without waiting. */
  hurry = () => {
    this.saver.hurry();
    this.#reread();
  };

  /** Resolves once all is saved, and the text here is the server's. */
  async settle() {
    await this.saver.flush();
    this.#reread();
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
      this.#reread();
    }
  }

  /** Runs for as long as the page is open. */
  async run() {
    for (;;) {
      let delay = POLL_MS.failing;
      const waiters = this.#waiters.splice(0);
      const woken = new Promise((wake) => {
        this.#wake = () => wake(null);
      });
      try {
        if (this.#stale) await this.#start();
        delay = await this.#follow();
        this.problem = null;
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        this.problem = error;
        if (error.status === OLDER_COPY) this.#startAfresh();
      }
      this.changed.send();
      if (delay) for (const waiter of waiters) waiter();
      else this.#waiters.push(...waiters);
      await Promise.race([woken, new Promise((wake) => setTimeout(wake, delay))]);
    }
  }

  /** Sends what this tab and earlier ones left unsaved, then loads the result. */
  async #start() {
    const { outbox: own } = this.saver;
    const others = Outbox.leftOver(localStorage, this.prefix).filter((o) => o.name !== own.name);
    for (const outbox of [own, ...others]) {
      const catchUp = async () => outbox.receive((await this.#activity(outbox)).revisions);
      await new Saver(this.path, outbox, catchUp).flush().catch((error) => {
        if (!isFinal(error)) throw error;
        this.refused.send({ outbox, error });
      });
    }
    const document = await this.feed.load();
    this.saver = this.#newSaver(document.revision, own.saves.length ? undefined : own.client);
    [this.#stale, this.ready] = [false, true];
    this.#readAt = performance.now();
    this.#take(document);
    this.received.send();
  }

  /** Returns how long to wait before the next time. */
  async #follow() {
    const asked = performance.now();
    const activity = await this.#catchUp();
    const pause = Math.min(BACK_OFF * (performance.now() - asked), POLL_MS.hidden);
    const moved =
      activity.cursor !== this.feed.cursor || activity.updated_at !== this.document.updated_at;
    const due = asked - this.#readAt >= REREAD_MS[this.#working ? "working" : "idle"];
    const more = (moved || due) && (await this.#read());
    if (!this.#stale && !this.isComposing() && !this.feed.deliver(this.saver)) this.#startAfresh();
    if (more || activity.more || this.#stale) return 0;
    if (document.hidden) return POLL_MS.hidden;
    const usual = this.saver.watched ? POLL_MS.together : POLL_MS.idle;
    return Math.max(pause, this.#working ? POLL_MS.working : usual);
  }

  get #working() {
    return ["queued", "analyzing"].includes(this.document.status);
  }

  /**
   * @param {Outbox} outbox
   * @returns {Promise<Api.Activity>}
   */
  #activity({ base }) {
    return api.get(`${this.path}activity/?after=${base}&client=${this.saver.outbox.client}`);
  }

  /** Takes in other people's revisions, under whatever is unsaved here. */
  async #catchUp() {
    const { saver } = this;
    const activity = await this.#activity(saver.outbox);
    const operations = saver.outbox.receive(activity.revisions);
    if (saver !== this.saver || this.#stale) return activity;
    if (!this.manuscript.receive(operations)) this.#startAfresh();
    saver.watched = activity.people.length > 0;
    this.polled.send(activity);
    return activity;
  }

  /** Fetches new analysis and settings. Returns whether there is more. */
  async #read() {
    const version = this.#settingsVersion;
    this.#readAt = performance.now();
    const changes = await this.feed.poll();
    if (version === this.#settingsVersion) this.#take(changes.document);
    if (changes.blocks.length || changes.removed.length) this.received.send();
    return changes.more;
  }

  #reread() {
    this.#readAt = Number.NEGATIVE_INFINITY;
    this.#wake();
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

  /** @param {string} [client] */
  #newSaver(base = 0, client = undefined) {
    const outbox = Object.assign(new Outbox(localStorage, this.prefix, client), { base });
    const saver = new Saver(this.path, outbox, () => this.#catchUp());
    saver.changed.listen(() => this.changed.send());
    saver.refused.listen(() => this.#startAfresh());
    saver.saved.listen(() => this.#wake());
    return saver;
  }
}

// Sends an outbox to the server, one save at a time, until it is empty.

import { ApiError, api } from "../api.js";
import { Signal } from "../signal.js";
import { debounce } from "../timing.js";

/** @import { Outbox } from "./outbox.js" */

const TYPING_PAUSE_MS = 700;
const LONGEST_UNSAVED_MS = 5000;
const RETRY_MS = 2000;

/**
 * Whether sending the same save again would only be refused again.
 * @param {unknown} error
 * @returns {error is ApiError}
 */
export function isFinal(error) {
  return error instanceof ApiError && [400, 403, 404, 409, 413].includes(error.status);
}

export class Saver {
  /** @type {Signal<void>} The outbox or `problem` has changed. */
  changed = new Signal();
  /** @type {Signal<Api.Warning[]>} A save has arrived. */
  saved = new Signal();
  /** @type {Signal<ApiError>} A save never will. This saver then sends nothing more. */
  refused = new Signal();
  /** @type {ApiError | null} Why the last try failed. */
  problem = null;
  /** The revision that the last save made. */
  revision = 0;
  /** @type {Promise<void> | null} */
  #sending = null;

  /**
   * @param {string} path The document's.
   * @param {Outbox} outbox
   */
  constructor(path, outbox) {
    this.path = path;
    this.outbox = outbox;
  }

  /** @param {Parameters<Outbox["add"]>[0]} action */
  add(action) {
    this.outbox.add(action);
    this.changed.send();
    if (action.decisions.length) this.hurry();
    else this.#afterTyping();
  }

  /** Sends now, and keeps trying. */
  hurry = () => {
    this.flush().catch((error) => {
      if (!(error instanceof ApiError)) throw error;
    });
  };

  #afterTyping = debounce(this.hurry, TYPING_PAUSE_MS, LONGEST_UNSAVED_MS);
  #retry = debounce(this.hurry, RETRY_MS, RETRY_MS);

  /** Resolves once all that was done before the call is saved. */
  async flush() {
    const last = this.outbox.saves.at(-1);
    while (last && this.outbox.saves.includes(last)) {
      if (isFinal(this.problem)) throw this.problem;
      this.#sending ??= this.#sendNext().finally(() => {
        this.#sending = null;
        this.changed.send();
      });
      await this.#sending;
    }
  }

  async #sendNext() {
    const { revisiting } = this.outbox.saves[0];
    try {
      const answer = await api.post(`${this.path}revisions/`, this.outbox.next());
      this.problem = null;
      this.revision = answer.revision;
      this.outbox.drop();
      this.saved.send(revisiting ? [] : answer.warnings);
    } catch (error) {
      if (error instanceof ApiError) this.problem = error;
      if (isFinal(error)) this.refused.send(error);
      else this.#retry();
      throw error;
    }
  }
}

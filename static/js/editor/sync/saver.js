// Sends an outbox to the server, one save at a time, until it is empty.

import { ApiError, api } from "../api.js";
import { Signal } from "../signal.js";
import { debounce } from "../timing.js";

/** @import { Outbox } from "./outbox.js" */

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
  /** @type {Signal<void>} A save has arrived. */
  saved = new Signal();
  /** @type {Signal<ApiError>} A save never will. This saver then sends nothing more. */
  refused = new Signal();
  /** @type {ApiError | null} Why the last try failed. */
  problem = null;
  /** The revision that the last save made. */
  revision = 0;
  /** Whether the document is open elsewhere too, where typing should show soon. */
  watched = false;
  /** @type {Promise<void> | null} */
  #sending = null;

  /**
   * @param {string} path The document's.
   * @param {Outbox} outbox
   * @param {() => Promise<unknown>} catchUp Gives the outbox the revisions after its base.
   */
  constructor(path, outbox, catchUp) {
    this.path = path;
    this.outbox = outbox;
    this.catchUp = catchUp;
  }

  /** @param {Parameters<Outbox["add"]>[0]} action */
  add(action) {
    this.outbox.add(action);
    this.changed.send();
    if (action.decisions.length) this.hurry();
    else if (this.watched) this.#soon();
    else this.#afterTyping();
  }

  /** Sends now, and keeps trying. */
  hurry = () => {
    this.flush().catch((error) => {
      if (!(error instanceof ApiError)) throw error;
    });
  };

  #soon = debounce(this.hurry, 300, 800);
  #afterTyping = debounce(this.hurry, 700, 5000);
  #retry = debounce(this.hurry, RETRY_MS, RETRY_MS);

  /** Resolves once all that was done before the call is saved. */
  async flush() {
    const waiting = new Set(this.outbox.saves);
    while (waiting.has(this.outbox.saves[0])) {
      if (isFinal(this.problem)) throw this.problem;
      this.#sending ??= this.#sendNext().finally(() => {
        this.#sending = null;
        this.changed.send();
      });
      await this.#sending;
    }
    // A poll may have confirmed the save whose answer was lost.
    if (this.problem && !this.outbox.saves.length) {
      this.problem = null;
      this.changed.send();
    }
  }

  async #sendNext() {
    const { outbox } = this;
    const { key } = outbox.saves[0];
    try {
      const answer = await api.post(`${this.path}revisions/`, outbox.next()).catch((error) => {
        if (error.code !== "behind") throw error;
      });
      if (answer) {
        this.revision = answer.revision;
        outbox.receive([{ number: answer.revision, client: outbox.client, key, operations: [] }]);
        this.saved.send();
      }
      if (outbox.saves[0]?.key === key) await this.catchUp();
      this.problem = null;
    } catch (error) {
      if (error instanceof ApiError) this.problem = error;
      if (isFinal(error)) this.refused.send(error);
      else this.#retry();
      throw error;
    }
  }
}

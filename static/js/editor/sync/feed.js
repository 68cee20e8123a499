// Loads a document's blocks, then follows their analysis.

import { api } from "../api.js";

/** @import { Manuscript } from "../text/manuscript.js" */
/** @import { Saver } from "./saver.js" */

export class Feed {
  cursor = 0;
  /** @type {Map<string, Api.Block>} What has not been checked against the manuscript yet. */
  #waiting = new Map();
  /** @type {WeakSet<Api.Block>} Those of them whose analysis has been offered already. */
  #seen = new WeakSet();
  /** The revision that the blocks are of, if the last poll gave all of them. */
  #revision = 0;
  #whole = false;

  /**
   * @param {string} path The document's.
   * @param {Manuscript} manuscript
   */
  constructor(path, manuscript) {
    this.path = path;
    this.manuscript = manuscript;
  }

  /** Shows the first page at once, then the whole of one revision. Returns its document. */
  async load() {
    /** @type {Api.Blocks} */
    let page = await api.get(`${this.path}blocks/?kinds=all&limit=1000`);
    this.#waiting = new Map(page.results.map((block) => [block.id, block]));
    this.cursor = page.cursor;
    if (page.next) this.manuscript.load(page.results);
    while (page.next) {
      page = await api.get(page.next);
      for (const block of page.results) this.#waiting.set(block.id, block);
    }
    let changes = await this.poll();
    while (changes.more) changes = await this.poll();

    const following = new Map([...this.#waiting.values()].map((block) => [block.after, block]));
    const blocks = [];
    for (let block = following.get(null); block; block = following.get(block.id)) {
      blocks.push(block);
    }
    this.#waiting.clear();
    this.manuscript.load(blocks);
    return changes.document;
  }

  /** Asks what is new, and keeps it for `deliver`. */
  async poll() {
    /** @type {Api.Changes} */
    const changes = await api.get(`${this.path}changes/?kinds=all&since=${this.cursor}`);
    this.cursor = changes.cursor;
    this.#revision = changes.document.revision;
    this.#whole = !changes.more;
    for (const id of changes.removed) this.#waiting.delete(id);
    for (const block of changes.blocks) this.#waiting.set(block.id, block);
    return changes;
  }

  /**
   * Gives the manuscript as much as is safe: analysis while the editor types, and formatting as
   * well once both sides are at one revision. Returns false if their texts then differ.
   * @param {Saver} saver
   */
  deliver({ outbox, revision }) {
    const undecided = outbox.saves.some(({ decisions }) => decisions.length);
    if (this.#revision < revision || undecided) return true;

    const blocks = [...this.#waiting.values()];
    if (this.#whole && this.#revision === outbox.base && !outbox.saves.length) {
      this.#waiting.clear();
      return this.manuscript.conform(blocks);
    }
    this.manuscript.annotate(blocks.filter((block) => !this.#seen.has(block)));
    for (const block of blocks) this.#seen.add(block);
    return true;
  }
}

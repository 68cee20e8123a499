// Loads a document, then follows its analysis and other people's edits.

import { api } from "../api.js";

/** @import { Manuscript } from "../text/manuscript.js" */
/** @import { Saver } from "./saver.js" */

export class Feed {
  #cursor = 0;
  /** @type {Map<string, Api.Block | null>} What has not been merged yet. Null is a removed block. */
  #waiting = new Map();
  /** @type {WeakSet<Api.Block>} Those of them whose analysis has been offered already. */
  #seen = new WeakSet();

  /**
   * @param {string} path The document's.
   * @param {Manuscript} manuscript
   */
  constructor(path, manuscript) {
    this.path = path;
    this.manuscript = manuscript;
  }

  /** Shows the first page at once, and the whole document when it is here. */
  async load() {
    /** @type {Api.Blocks} */
    let page = await api.get(`${this.path}blocks/?limit=1000`);
    const blocks = new Map(page.results.map((block) => [block.id, block]));
    this.#cursor = page.cursor;
    this.#waiting.clear();
    if (page.next) this.manuscript.load(page.results);
    while (page.next) {
      page = await api.get(page.next);
      for (const block of page.results) blocks.set(block.id, block);
    }
    this.manuscript.load([...blocks.values()]);
  }

  /** Asks what is new, and keeps it for `deliver`. */
  async poll() {
    /** @type {Api.Changes} */
    const changes = await api.get(`${this.path}changes/?since=${this.#cursor}`);
    this.#cursor = changes.cursor;
    for (const id of changes.removed) this.#waiting.set(id, null);
    for (const block of changes.blocks) this.#waiting.set(block.id, block);
    return changes;
  }

  /**
   * Gives the manuscript as much as is safe: analysis while the editor types, and text as well
   * once nothing is unsaved. It is "lost" if only a fresh load can bring it back in step.
   * @param {Api.Changes} changes The latest.
   * @param {Saver} saver
   * @returns {"behind" | "in step" | "lost"}
   */
  deliver({ document, more }, { outbox, revision }) {
    const undecided = outbox.saves.some(({ decisions }) => decisions.length);
    if (document.revision < revision || undecided) return "behind";

    const blocks = [...this.#waiting.values()].filter((block) => block !== null);
    if (more || outbox.saves.length) {
      this.manuscript.annotate(blocks.filter((block) => !this.#seen.has(block)));
      for (const block of blocks) this.#seen.add(block);
      return "behind";
    }
    const removed = [...this.#waiting].flatMap(([id, block]) => (block ? [] : id));
    if (!this.manuscript.merge(blocks, removed)) return "lost";
    this.#waiting.clear();
    outbox.base = document.revision;
    return "in step";
  }
}

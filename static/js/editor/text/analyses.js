// What the server found in each block, moved along as the editor types.

import { edited, joined, part } from "./following.js";
import { slice } from "./offsets.js";

/**
 * `whole` says that it covers a sentence, and `stale` that the sentence has been edited since.
 * @typedef {Api.Flag & {whole?: boolean, stale?: boolean, kept?: boolean}} Flag
 */
/** @typedef {Api.Span & {words: number, grade: number}} Sentence */

/**
 * @typedef {object} Analysis
 * @property {string} text
 * @property {Api.Word[]} words
 * @property {Flag[]} flags
 * @property {Sentence[]} sentences
 * @property {Api.Warning[]} warnings
 * @property {boolean} analyzed False from an edit until the server has been through the new text.
 */

/** The kind of finding that the readers' level switches on and off, word by word. */
export const WORD = "word";

/** How many earlier versions of a block are remembered, for undo to bring their highlights back. */
const REMEMBERED = 30;
/** A "sentence" of up to this many words, as in a heading or a cell, is treated as a phrase. */
export const PHRASE = 5;

/** @type {Analysis} */
const NOTHING = { text: "", words: [], flags: [], sentences: [], warnings: [], analyzed: true };

/** @type {(a: Api.Span, b: Api.Span) => boolean} */
export const overlap = (a, b) => a.start < b.end && b.start < a.end;
/** @type {(a: Api.Span, b: Api.Span) => boolean} */
export const sameSpan = (a, b) => a.start === b.start && a.end === b.end;

/** @type {(spared: Api.Spared) => spared is Api.Lock} */
export const isLock = (spared) => spared === "quotation" || spared === "defined term";

export class Analyses {
  /** @type {Map<string, Analysis>} */
  #current = new Map();
  /** @type {Map<string, Analysis[]>} */
  #earlier = new Map();
  /** @type {Map<string, string[]>} By block, the words that were unlocked in this page. */
  #unlocked = new Map();

  /** @param {string} id */
  get(id) {
    return this.#current.get(id) ?? NOTHING;
  }

  entries() {
    return this.#current.entries();
  }

  /**
   * Takes the server's word. Until it has analysed a text again, it knows no more than we do.
   * @param {Api.Block} block
   */
  take({ id, text, words, flags, warnings, analyzed, ...block }) {
    const known = this.#current.get(id);
    if (!analyzed && text === known?.text) return this.#change(id, { warnings, analyzed });
    const sentences = block.sentences.map(([start, end], index) => {
      const [words, grade] = block.grades[index];
      return { start, end, words, grade };
    });
    const isWhole = (/** @type {Api.Flag} */ flag) =>
      flag.kind !== WORD && sentences.some((each) => each.words > PHRASE && sameSpan(each, flag));
    const shaped = flags.map((flag) => ({ ...flag, whole: isWhole(flag) }));
    this.#current.set(id, { text, words, flags: shaped, sentences, warnings, analyzed });
    this.#openLocks(id);
  }

  /** @param {string} id */
  remove(id) {
    this.#current.delete(id);
  }

  /**
   * @param {Api.Operation} operation
   * @param {boolean} revisiting True for undo and redo, which go back to an earlier text.
   */
  follow(operation, revisiting) {
    const old = this.get(operation.block);
    const set = (/** @type {string} */ id, /** @type {Analysis} */ moved) => {
      const versions = this.#earlier.get(id) ?? [];
      const known = revisiting && versions.findLast(({ text }) => text === moved.text);
      const replaced = this.get(id);
      if (detail(replaced) > detail(moved)) {
        this.#earlier.set(id, [...versions.slice(1 - REMEMBERED), replaced]);
      }
      this.#current.set(id, { ...(known || moved), warnings: moved.warnings, analyzed: false });
    };
    if (operation.op === "edit") {
      set(operation.block, operation.edits.reduceRight(edited, old));
    } else if (operation.op === "split") {
      set(operation.block, { ...part(old, 0, operation.at), warnings: old.warnings });
      set(operation.new, { ...part(old, operation.at, old.text.length), warnings: [] });
    } else if (operation.op === "join") {
      set(operation.block, joined(old, this.get(operation.next), operation.at));
      this.remove(operation.next);
    }
  }

  /** @param {Api.Span & {block: string, finding: string, kept: boolean}} keep */
  keep({ block, finding, kept, ...span }) {
    if (finding === WORD) {
      return this.#spare(block, ([start, end]) => sameSpan(span, { start, end }), kept);
    }
    const flags = this.get(block).flags.map((flag) =>
      flag.kind === finding && overlap(flag, span) ? { ...flag, kept } : flag,
    );
    this.#change(block, { flags });
  }

  /**
   * Treats a locked word of one block as any other, for as long as the page is open.
   * @param {string} id
   * @param {string} word
   */
  unlock(id, word) {
    this.#unlocked.set(id, [...(this.#unlocked.get(id) ?? []), word]);
    this.#openLocks(id);
  }

  /** @param {string} id */
  #openLocks(id) {
    const [{ text }, unlocked] = [this.get(id), this.#unlocked.get(id)];
    if (!unlocked) return;
    const chosen = (/** @type {Api.Word} */ [start, end, , spared]) =>
      isLock(spared) && unlocked.includes(slice(text, start, end));
    this.#spare(id, chosen, false);
  }

  /**
   * @param {string} id
   * @param {(word: Api.Word) => boolean} chosen
   * @param {boolean} kept
   */
  #spare(id, chosen, kept) {
    /** @type {Api.Word[]} */
    const words = this.get(id).words.map((word) =>
      chosen(word) ? [word[0], word[1], word[2], kept ? "kept" : ""] : word,
    );
    this.#change(id, { words });
  }

  /**
   * @param {string} id
   * @param {Partial<Analysis>} changes
   */
  #change(id, changes) {
    this.#current.set(id, { ...this.get(id), ...changes });
  }
}

/**
 * How much an analysis has that an edit can take from it.
 * @param {Analysis} analysis
 */
const detail = ({ words, flags }) =>
  flags.reduce((sum, { suggestions }) => sum + 1 + suggestions.length, words.length);

// What the server found in each block, moved along as the editor types.

import { applyEdits, growth } from "./edits.js";
import { slice } from "./offsets.js";

/** @typedef {Api.Analysis & {text: string}} Analysis */

/** How many earlier versions of a block are remembered, for undo to bring their highlights back. */
const REMEMBERED = 30;

/** @type {Analysis} */
const NOTHING = { text: "", words: [], flags: [], sentences: [], long_sentences: [], passives: [] };

export class Analyses {
  /** @type {Map<string, Analysis>} */
  #current = new Map();
  /** @type {Map<string, Analysis[]>} */
  #earlier = new Map();

  /** @param {string} id */
  get(id) {
    return this.#current.get(id) ?? NOTHING;
  }

  values() {
    return this.#current.values();
  }

  /**
   * Takes the server's word. Until it has analysed a text again, it knows no more than we do.
   * @param {Api.Block} block
   */
  take(block) {
    if (block.analyzed || block.text !== this.#current.get(block.id)?.text) {
      this.#current.set(block.id, block);
    }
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
      if (
        replaced.words.length > moved.words.length ||
        replaced.flags.length > moved.flags.length
      ) {
        this.#earlier.set(id, [...versions.slice(1 - REMEMBERED), replaced]);
      }
      this.#current.set(id, known || moved);
    };
    if (operation.op === "edit") {
      set(operation.block, operation.edits.reduceRight(edited, old));
    } else if (operation.op === "split") {
      set(operation.block, part(old, 0, operation.at));
      set(operation.new, part(old, operation.at, old.text.length));
    } else if (operation.op === "join") {
      set(operation.block, joined(old, this.get(operation.next), operation.at));
      this.remove(operation.next);
    }
  }

  /** @param {Api.Span & {block: string, kept: boolean}} keep */
  keep({ block, start, end, kept }) {
    const analysis = this.get(block);
    const words = analysis.words.map((word) => {
      const covered = word[0] === start && word[1] === end;
      return covered ? /** @type {Api.Word} */ ([start, end, word[2], kept ? "kept" : ""]) : word;
    });
    this.#current.set(block, { ...analysis, words });
  }
}

/**
 * @param {Analysis} analysis
 * @param {Api.Edit} edit
 * @returns {Analysis}
 */
function edited(analysis, edit) {
  const change = growth(edit);
  const moved = move(analysis, (start, end) => {
    if (edit.end < start) return change;
    return edit.start <= end ? null : 0;
  });
  // A sentence stretches round an edit, so that its mark does not blink while one types in it.
  const stretch = (/** @type {Api.Stretch[]} */ stretches) =>
    stretches.flatMap(([start, end]) => {
      const from = start <= edit.start ? start : Math.max(start, edit.end) + change;
      const to = end <= edit.start ? end : Math.max(end, edit.end) + change;
      return from < to ? [/** @type {Api.Stretch} */ ([from, to])] : [];
    });
  return {
    ...moved,
    text: applyEdits(analysis.text, [edit]),
    sentences: stretch(analysis.sentences),
    long_sentences: stretch(analysis.long_sentences),
  };
}

/**
 * @param {Analysis} analysis
 * @param {number} from
 * @param {number} to
 */
function part(analysis, from, to) {
  const moved = move(analysis, (start, end) => (from <= start && end <= to ? -from : null));
  return { ...moved, text: slice(analysis.text, from, to) };
}

/**
 * @param {Analysis} first
 * @param {Analysis} second
 * @param {number} at
 * @returns {Analysis}
 */
function joined(first, second, at) {
  const tail = move(second, () => at);
  return {
    text: first.text + second.text,
    words: [...first.words, ...tail.words],
    flags: [...first.flags, ...tail.flags],
    sentences: [...first.sentences, ...tail.sentences],
    long_sentences: [...first.long_sentences, ...tail.long_sentences],
    passives: [...first.passives, ...tail.passives],
  };
}

/**
 * @param {Api.Analysis} analysis
 * @param {(start: number, end: number) => number | null} shift How far a span moves; null drops it.
 * @returns {Api.Analysis}
 */
function move(analysis, shift) {
  /** @type {<T extends Api.Stretch | Api.Word>(spans: T[]) => T[]} */
  const spans = (spans) =>
    spans.flatMap((span) => {
      const [start, end, ...rest] = span;
      const by = shift(start, end);
      return by === null ? [] : [/** @type {typeof span} */ ([start + by, end + by, ...rest])];
    });
  const flags = analysis.flags.flatMap((flag) => {
    const reach = [flag, ...flag.suggestions.flatMap(({ edits }) => edits)];
    const by = shift(Math.min(...reach.map((s) => s.start)), Math.max(...reach.map((s) => s.end)));
    if (by === null) return [];
    /** @type {<T extends Api.Span>(span: T) => T} */
    const shifted = (span) => ({ ...span, start: span.start + by, end: span.end + by });
    const suggestions = flag.suggestions.map((s) => ({ ...s, edits: s.edits.map(shifted) }));
    return { ...shifted(flag), suggestions };
  });
  return {
    flags,
    words: spans(analysis.words),
    sentences: spans(analysis.sentences),
    long_sentences: spans(analysis.long_sentences),
    passives: spans(analysis.passives),
  };
}

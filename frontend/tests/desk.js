// A manuscript with an outbox, and blocks to put in it.

import { Outbox } from "../../static/js/editor/sync/outbox.js";
import { Manuscript } from "../../static/js/editor/text/manuscript.js";
import { blocksBetween } from "../../static/js/editor/text/places.js";
import { typeOver } from "../../static/js/editor/text/typing.js";
import { TextSelection } from "../../static/vendor/prosemirror.js";

/**
 * Words in [brackets] are hard.
 * @param {(string | (Partial<Api.Block> & {text: string}))[]} specs
 * @returns {Api.Block[]}
 */
export function blocks(...specs) {
  return specs.map((spec, index) => {
    const given = typeof spec === "string" ? { text: spec } : spec;
    const words = [...given.text.matchAll(/\[(.*?)\]/g)].map((match, before) => {
      const start = [...given.text.slice(0, match.index)].length - 2 * before;
      return /** @type {Api.Word} */ ([start, start + match[1].length, 0.9, ""]);
    });
    return {
      ...{ id: `b${index}`, after: index ? `b${index - 1}` : null, kind: "paragraph", level: 0 },
      ...{ ordered: false, part: "body", note: "", cells: [], marks: [], objects: [] },
      ...{ editable: true, splittable: true, joinable: index > 0, analyzed: true },
      ...{ words, flags: [], sentences: [], grades: [], warnings: [] },
      ...given,
      text: given.text.replace(/[[\]]/g, ""),
    };
  });
}

/** @returns {Storage} */
export function storage() {
  const items = new Map();
  return {
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (name) => items.get(name) ?? null,
    setItem: (name, value) => items.set(name, value),
    removeItem: (name) => items.delete(name),
    clear: () => items.clear(),
  };
}

export class Desk {
  manuscript = new Manuscript();
  outbox = new Outbox(storage(), "unsaved:");

  /** @param {Api.Block[]} blocks */
  constructor(blocks) {
    this.manuscript.display.threshold = 0.5;
    this.manuscript.load(blocks);
    this.manuscript.acted.listen((action) => this.outbox.add(action));
  }

  get places() {
    const { doc } = this.manuscript.state;
    return blocksBetween(doc, 0, doc.content.size);
  }

  get texts() {
    return this.places.map(({ text }) => text);
  }

  get operations() {
    return this.outbox.saves.flatMap(({ operations }) => operations);
  }

  /** The words that are drawn as highlights. */
  get highlighted() {
    const { state } = this.manuscript;
    const [drawn] = state.plugins.filter(({ props }) => props.decorations);
    /** @type {{from: number, to: number}[]} */
    const ranges = drawn.getState(state).find();
    return ranges
      .toSorted((a, b) => a.from - b.from)
      .map((r) => state.doc.textBetween(r.from, r.to));
  }

  /**
   * Selects from one [block, offset] to another, and types. "|" is the Enter key.
   * @param {number[]} start
   * @param {number[]} end
   * @param {string} text
   */
  type(start, end, text) {
    this.select(start, end);
    this.manuscript.dispatch(typeOver(this.manuscript.state, text.split("|")));
  }

  /**
   * @param {number[]} start
   * @param {number[]} end
   */
  select(start, end = start) {
    const { manuscript } = this;
    const [from, to] = [start, end].map(([block, offset]) => this.places[block].position(offset));
    const selection = TextSelection.create(manuscript.state.doc, from, to);
    manuscript.dispatch(manuscript.state.tr.setSelection(selection));
  }

  /** @param {string} text Typed at the caret, a key at a time. */
  keys(text) {
    for (const key of text)
      this.manuscript.dispatch(typeOver(this.manuscript.state, key.split("|")));
  }

  /** Each block with its shape and marks, in short. */
  get outline() {
    return this.places.map(({ shape: { kind, level }, node }) => {
      const words = node.children.map(({ text = "◇", marks }) =>
        marks.reduce((inner, { type }) => `${type.name}(${inner})`, text),
      );
      return (kind === "paragraph" ? "" : `${kind} ${level}: `) + words.join("");
    });
  }

  /** @param {import("../../static/js/editor/text/structure.js").Command} command */
  press(command) {
    return command(this.manuscript.state, this.manuscript.dispatch);
  }
}

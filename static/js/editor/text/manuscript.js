// The text being edited, with its highlights and undo history. It has no page, and no server.

import {
  closeHistory,
  EditorState,
  history,
  isHistoryTransaction,
  Plugin,
  ReplaceStep,
} from "../../../vendor/prosemirror.js";
import { Signal } from "../signal.js";
import { Analyses, WORD } from "./analyses.js";
import { DecisionStep } from "./decisions.js";
import { activeRange, highlighting, highlightsOf, REDRAW } from "./highlights.js";
import { editingKeys } from "./keys.js";
import { layOut } from "./layout.js";
import { numbering } from "./numbering.js";
import { slice } from "./offsets.js";
import { describe, withNewIds } from "./operations.js";
import { findBlock } from "./places.js";
import { conform, perform } from "./receiving.js";
import { writeSuggestion } from "./suggesting.js";
import { HINT, typeOver } from "./typing.js";

/** @import { Transaction } from "../../../vendor/prosemirror.js" */
/** @import { Display } from "./highlights.js" */
/** @import { Action } from "./operations.js" */
/** @typedef {Api.Span & {block: string, text: string}} Target Words where they stand. */

const undoing = history({ depth: 500 });
/** Each keystroke stays a step of its own, so undo spares what others have typed between them. */
const keystrokesApart = new Plugin({ historyPreserveItems: true });

export class Manuscript {
  /** @type {Signal<void>} The state has changed in any way. */
  updated = new Signal();
  /** @type {Signal<Action & {revisiting: boolean}>} The editor did something that must be saved. */
  acted = new Signal();
  /** @type {Signal<string>} A key did less than was asked, for this reason. */
  hinted = new Signal();
  /** @type {Display} */
  display = { kinds: [WORD], threshold: 1, locked: true };
  /** @type {Plugin[]} What other parts of the page draw in the text. Add to it before `load`. */
  plugins = [];
  analyses = new Analyses();
  state = EditorState.create({ doc: layOut([]) });

  /** @param {Api.Block[]} blocks */
  load(blocks) {
    this.analyses = new Analyses();
    for (const block of blocks) this.analyses.take(block);
    const drawing = [highlighting(this.analyses, this.display), activeRange, numbering];
    const plugins = [undoing, keystrokesApart, ...editingKeys, ...drawing, ...this.plugins];
    this.state = EditorState.create({ doc: layOut(blocks), plugins });
    this.updated.send();
  }

  /** @param {Transaction} proposed Something that the editor did. */
  dispatch = (proposed) => {
    let tr = isHistoryTransaction(proposed) ? withNewIds(proposed, this.state, undoing) : proposed;
    let action = describe(tr);
    if (!action) {
      tr = this.#restate(tr);
      action = describe(tr);
    }
    if (tr.getMeta(HINT)) this.hinted.send(tr.getMeta(HINT));
    if (!action || !tr.docChanged) return this.#apply(action ? tr : this.state.tr);

    const revisiting = isHistoryTransaction(tr);
    const { operations, keeps } = action;
    // A keep comes before the edits of its action, so its undo comes after theirs.
    for (const keep of keeps) if (keep.kept) this.analyses.keep(keep);
    for (const operation of operations) this.analyses.follow(operation, revisiting);
    for (const keep of keeps) if (!keep.kept) this.analyses.keep(keep);
    this.#apply(tr.setMeta(REDRAW, blocksOf([...operations, ...keeps])));
    this.acted.send({ ...action, revisiting });
  };

  /**
   * Records decisions, if any, and makes edits, as one undo and one save. Returns the decisions'
   * ids. The edits may make lists and paragraphs, and move words: see `writeSuggestion`.
   * @param {{choice: Api.Choice, targets: Target[]}[]} decisions
   * @param {(Api.Edit & {block: string})[]} edits In reading order, against the text as it stands.
   */
  decide(decisions, edits = []) {
    const tr = closeHistory(this.state.tr);
    const steps = decisions.map(({ choice, targets }) => {
      const ranges = targets.flatMap((target) => this.locate(target) ?? []);
      return new DecisionStep(choice, ranges);
    });
    for (const step of steps) tr.step(step);
    /** @type {Map<string, Api.Edit[]>} */
    const batches = new Map();
    for (const edit of edits) batches.set(edit.block, [...(batches.get(edit.block) ?? []), edit]);
    for (const [id, batch] of batches) {
      const place = findBlock(tr.doc, id);
      if (place) writeSuggestion(tr, place, batch);
    }
    this.dispatch(tr);
    this.#apply(closeHistory(this.state.tr));
    return steps.map(({ id }) => id);
  }

  /**
   * Where a target stands, or null if its words are there no longer.
   * @param {Target} target
   */
  locate({ block, start, end, text }) {
    const place = findBlock(this.state.doc, block);
    if (!place || slice(place.text, start, end) !== text) return null;
    return { place, from: place.position(start), to: place.position(end) };
  }

  /**
   * Takes the server's analysis of those blocks that have the same text here.
   * @param {Api.Block[]} blocks
   */
  annotate(blocks) {
    const same = blocks.filter(({ id, text }) => this.analyses.get(id).text === text);
    this.#take(this.state.tr, same);
  }

  /**
   * Makes other people's changes. Returns false, changing nothing, if they do not fit the text.
   * @param {Api.Operation[]} operations
   */
  receive(operations) {
    if (!operations.length) return true;
    const tr = this.state.tr.setMeta("addToHistory", false);
    if (!perform(tr, operations)) return false;
    for (const operation of operations) this.analyses.follow(operation, false);
    this.#apply(tr.setStoredMarks(this.state.storedMarks).setMeta(REDRAW, blocksOf(operations)));
    return true;
  }

  /**
   * Takes the server's formatting and analysis. Returns false, changing nothing, if a text differs.
   * @param {Api.Block[]} blocks
   */
  conform(blocks) {
    const tr = this.state.tr.setMeta("addToHistory", false);
    if (!blocks.every((block) => conform(tr, block))) return false;
    this.#take(tr.setStoredMarks(this.state.storedMarks), blocks);
    return true;
  }

  /** @param {Partial<Display>} changes */
  show(changes) {
    const before = JSON.stringify(this.display);
    Object.assign(this.display, changes);
    if (JSON.stringify(this.display) !== before) this.#apply(this.state.tr.setMeta(REDRAW, "all"));
  }

  /** @param {string} id */
  highlights(id) {
    return highlightsOf(this.analyses.get(id), this.display);
  }

  /** @param {Transaction} tr */
  #apply(tr) {
    this.state = this.state.apply(tr);
    this.updated.send();
  }

  /**
   * @param {Transaction} tr
   * @param {Api.Block[]} blocks
   */
  #take(tr, blocks) {
    for (const block of blocks) this.analyses.take(block);
    const ids = blocks.map(({ id }) => id);
    if (ids.length || tr.docChanged) this.#apply(tr.setMeta(REDRAW, ids));
  }

  /**
   * The browser can change text in ways that the server cannot, as by cutting across a table.
   * This makes the nearest change that is allowed.
   * @param {Transaction} tr
   */
  #restate(tr) {
    const [step, ...others] = tr.steps;
    if (isHistoryTransaction(tr)) return this.state.tr.setMeta(HINT, "That cannot be undone.");
    if (tr.getMeta("uiEvent") === "cut") return typeOver(this.state, []);
    if (!(step instanceof ReplaceStep) || others.length) {
      return this.state.tr.setMeta(HINT, "Only the words can be changed here, not the layout.");
    }
    const { content } = step.slice;
    const text = content.textBetween(0, content.size, "\u2029", "");
    return typeOver(this.state, text.split("\u2029"), step);
  }
}

/** @param {{block: string, new?: string}[]} changes */
const blocksOf = (changes) => [
  ...new Set(changes.flatMap((change) => [change.block, change.new ?? change.block])),
];

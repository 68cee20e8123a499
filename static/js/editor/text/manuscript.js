// The text being edited, with its highlights and undo history. It has no page, and no server.

import {
  closeHistory,
  EditorState,
  history,
  isHistoryTransaction,
  ReplaceStep,
} from "../../../vendor/prosemirror.js";
import { Signal } from "../signal.js";
import { Analyses } from "./analyses.js";
import { DecisionStep } from "./decisions.js";
import { growth } from "./edits.js";
import { activeRange, highlighting, highlightsOf, REDRAW } from "./highlights.js";
import { editingKeys, HINT, typeOver } from "./keys.js";
import { layOut } from "./layout.js";
import { merge } from "./merging.js";
import { slice } from "./offsets.js";
import { describe } from "./operations.js";
import { findBlock } from "./places.js";
import { replaceRange } from "./typing.js";

/** @import { Transaction } from "../../../vendor/prosemirror.js" */
/** @import { Display } from "./highlights.js" */
/** @import { Action } from "./operations.js" */
/** @typedef {Api.Span & {block: string, text: string}} Target Words where they stand. */

export class Manuscript {
  /** @type {Signal<void>} The state has changed in any way. */
  updated = new Signal();
  /** @type {Signal<Action & {revisiting: boolean}>} The editor did something that must be saved. */
  acted = new Signal();
  /** @type {Signal<string>} A key did less than was asked, for this reason. */
  hinted = new Signal();
  /** @type {Display} */
  display = { threshold: 1, long: true, passive: true, locked: true };
  analyses = new Analyses();
  state = EditorState.create({ doc: layOut([]) });

  /** @param {Api.Block[]} blocks */
  load(blocks) {
    this.analyses = new Analyses();
    for (const block of blocks) this.analyses.take(block);
    const drawing = [highlighting(this.analyses, this.display), activeRange];
    const plugins = [history({ depth: 500 }), ...editingKeys, ...drawing];
    this.state = EditorState.create({ doc: layOut(blocks), plugins });
    this.updated.send();
  }

  /** @param {Transaction} proposed Something that the editor did. */
  dispatch = (proposed) => {
    let tr = proposed;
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
    const added = operations.flatMap((operation) => ("new" in operation ? operation.new : []));
    const touched = [...operations, ...keeps].map(({ block }) => block);
    this.#apply(tr.setMeta(REDRAW, [...new Set([...touched, ...added])]));
    this.acted.send({ ...action, revisiting });
  };

  /**
   * Records decisions and makes their edits, as one undo. Returns the decisions' ids.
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
    /** @type {Map<string, number>} How much each block has grown so far. */
    const shifts = new Map();
    for (const edit of edits) {
      const place = findBlock(tr.doc, edit.block);
      if (!place) continue;
      const shift = shifts.get(edit.block) ?? 0;
      const [from, to] = [edit.start, edit.end].map((offset) => place.position(offset + shift));
      replaceRange(tr, from, to, [edit.text]);
      shifts.set(edit.block, shift + growth(edit));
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
   * Takes the server's text too. Returns false, changing nothing, if that needs a fresh load.
   * @param {Api.Block[]} blocks
   * @param {string[]} removed
   */
  merge(blocks, removed) {
    const tr = this.state.tr.setMeta("addToHistory", false);
    if (!merge(tr, blocks, removed)) return false;
    for (const id of removed) this.analyses.remove(id);
    this.#take(tr, blocks);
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

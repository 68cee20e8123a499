// A decision is a step that changes no text. As a step it is undone, redone and moved with the
// edits around it, so even "keep" is one undo.

import { Step, StepResult } from "../../../vendor/prosemirror.js";
import { newId } from "../ids.js";

/** @import { Node, Transaction } from "../../../vendor/prosemirror.js" */
/** @typedef {{from: number, to: number}} Range */

export class DecisionStep extends Step {
  /**
   * @param {Api.Choice} choice
   * @param {Range[]} ranges The word that was decided on, then any others that a keep covers.
   * @param {string} id
   * @param {boolean} withdrawn Whether this step takes back the decision with that id.
   */
  constructor(choice, ranges, id = newId(), withdrawn = false) {
    super();
    this.choice = choice;
    this.ranges = ranges;
    this.id = id;
    this.withdrawn = withdrawn;
  }

  /** @param {Node} doc */
  apply(doc) {
    return StepResult.ok(doc);
  }

  /** The server never revives a decision, so a redo is a new one. */
  invert() {
    const id = this.withdrawn ? newId() : this.id;
    return new DecisionStep(this.choice, this.ranges, id, !this.withdrawn);
  }

  /** @param {Pick<Transaction["mapping"], "map">} mapping */
  map(mapping) {
    const ranges = this.ranges
      .map(({ from, to }) => ({ from: mapping.map(from, 1), to: mapping.map(to, -1) }))
      .filter(({ from, to }) => from < to);
    if (!ranges.length && !this.withdrawn) return null;
    return new DecisionStep(this.choice, ranges, this.id, this.withdrawn);
  }

  toJSON() {
    return { stepType: "decision", ...this };
  }
}

// Suggestions that the editor asks for: a split or a list at the caret, an active clause once they
// say who acts, and a rewrite by the organisation's language model.

import { ApiError, api } from "../api.js";
import { byId } from "../elements.js";
import { attempt } from "../messages.js";
import { toPoints } from "../text/offsets.js";
import { offered } from "./card.js";

/** @import { Card } from "./card.js" */

const PRONOUNS = ["we", "you"];

export class Rewordings {
  /** The last name that was given as who acts. It is offered again. */
  #name = "";

  /** @param {import("./dropdown.js").Dropdown} dropdown */
  constructor(dropdown) {
    this.dropdown = dropdown;
    this.path = dropdown.session.path;
    dropdown.started.listen(() => this.#askWhoActs());
    const show = async () => {
      /** @type {Api.LanguageModel} */
      const { enabled, host } = await api.get("language-model/");
      byId("rewriting").hidden = !enabled;
      byId("rewriting-host").textContent = host;
    };
    // The state of saving already shows an outage.
    attempt(show, () => {});
  }

  /** @param {"split" | "list"} action */
  atCaret(action) {
    const caret = this.dropdown.wordAtCaret();
    if (!caret) return;
    const at = caret.words[caret.index].start;
    return this.#offer("Working on it…", (card) => this.#reword(card, { action, at }));
  }

  /** A passive that comes with no suggestion does not say who acts. */
  #askWhoActs() {
    const { card, session } = this.dropdown;
    if (card?.flag?.kind !== "passive" || offered(card).length || !session.canEdit) return;
    card.needsActor = true;
    const actors = this.#name ? [...PRONOUNS, this.#name] : PRONOUNS;
    return this.dropdown.wait("Working on it…", async () => {
      const unfit = (/** @type {unknown} */ error) => {
        if (error instanceof ApiError && error.status === 400) return [];
        throw error;
      };
      const built = await Promise.all(actors.map((name) => this.#actor(card, name).catch(unfit)));
      card.asked = [...card.asked, ...built.flat()];
      card.needsActor = card.asked.length > 0;
      if (!card.needsActor) card.news = "To make this active, reword it in the text.";
    });
  }

  /** @param {string} name */
  withActor(name) {
    return this.#offer("Working on it…", async (card) => {
      const suggestion = await this.#actor(card, name);
      if (!PRONOUNS.includes(name.toLowerCase())) this.#name = name;
      return suggestion;
    });
  }

  /** @param {"sentence" | "paragraph"} passage */
  rewrite(passage) {
    const { text } = this.dropdown;
    return this.#offer(
      `Waiting for ${byId("rewriting-host").textContent}…`,
      async ({ subject }) => {
        const { start, end } = passage === "sentence" ? subject : { start: 0, end: toPoints(text) };
        const body = { block: subject.block, text, start, end };
        const suggestion = await api.post(`${this.path}rewrites/`, body);
        return { ...suggestion, label: `The language model’s ${passage}` };
      },
    );
  }

  /**
   * @param {Card} card
   * @param {string} actor
   */
  async #actor(card, actor) {
    const suggestion = await this.#reword(card, { action: "actor", at: card.subject.start, actor });
    return { ...suggestion, label: actor[0].toUpperCase() + actor.slice(1) };
  }

  /**
   * @param {Card} card
   * @param {{action: string, at: number, actor?: string}} request
   * @returns {Promise<Api.Suggestion>}
   */
  #reword({ subject: { block } }, request) {
    return api.post(`${this.path}rewordings/`, { block, text: this.dropdown.text, ...request });
  }

  /**
   * Adds a suggestion to the card and selects it. It replaces an earlier answer of its name.
   * @param {string} news
   * @param {(card: Card) => Promise<Api.Suggestion>} fetch
   */
  #offer(news, fetch) {
    const { dropdown } = this;
    if (dropdown.card?.news === news && !dropdown.card.needsActor) return;
    dropdown.focus();
    return dropdown.wait(news, async (card) => {
      const suggestion = await fetch(card);
      const isSame = (/** @type {Api.Suggestion} */ { edits }) =>
        JSON.stringify(edits) === JSON.stringify(suggestion.edits);
      if (!suggestion.edits.length) throw new ApiError(200, "That would change nothing.");
      if (!offered(card).some(isSame)) {
        card.asked = [...card.asked.filter(({ label }) => label !== suggestion.label), suggestion];
      }
      card.selected = offered(card).findIndex(isSame);
    });
  }
}

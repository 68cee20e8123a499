// One thread, or the form that starts one, as a card.

import { element, rowButton } from "../elements.js";
import { attempt } from "../messages.js";
import { moment, nameOf, readable } from "../wording.js";

/** @import { Comments } from "./comments.js" */

/**
 * @param {string} label
 * @param {string} button
 * @param {string} text
 * @param {(text: string) => Promise<unknown>} send
 * @param {() => void} cancel
 */
export function writingForm(label, button, text, send, cancel) {
  const field = element("textarea", { "aria-label": label, required: true, maxlength: 10_000 });
  const problem = element("p", { class: "error", role: "alert" });
  const submit = element("button", { class: "primary small" }, button);
  const actions = element("div", { class: "actions" }, submit, rowButton("Cancel", "", cancel));
  const form = element("form", { class: "editing" }, field, problem, actions);
  Object.assign(field, { value: text, placeholder: label });
  field.onkeydown = (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
  };
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (form.ariaBusy === "true") return;
    [form.ariaBusy, problem.textContent] = ["true", ""];
    await attempt(
      () => send(field.value).then(() => form.reset()),
      (message) => problem.append(message),
    );
    form.ariaBusy = "false";
  };
  return form;
}

export class Card {
  #drawn = "";
  #content = element("div");

  /**
   * @param {Comments} comments
   * @param {number} id
   */
  constructor(comments, id) {
    this.comments = comments;
    const send = (/** @type {string} */ text) =>
      comments.change("post", `${id}/replies/`, { text });
    const form = writingForm("Reply", "Reply", "", send, () => comments.leave());
    const enter = () => comments.select(id);
    const click = (/** @type {Event & {target: Element}} */ { target }) =>
      target.closest("button") || enter();
    const attributes = { class: "thread", tabindex: 0, focusin: enter, click };
    this.element = element("article", attributes, this.#content, form);
  }

  /**
   * What is being typed in it stays.
   * @param {Api.Thread} thread
   * @param {string} words Those that it is on now.
   */
  draw(thread, words) {
    const { id, resolved, versions, replies, quote, text } = thread;
    const undecided =
      versions.length > 0 && words === quote && versions.every((v) => words.includes(v));
    const state = JSON.stringify([resolved, replies, text, quote, !words, undecided]);
    if (state === this.#drawn) return;
    this.#drawn = state;
    const { comments } = this;
    const resolve = () => attempt(() => comments.resolve(id, !resolved));
    // Taking the focus would unfold the card, and move the button from under the pointer.
    const mousedown = (/** @type {Event} */ event) => event.preventDefault();
    const keep = (/** @type {string} */ version) => {
      const click = () => comments.keep(id, version);
      return element("button", { class: "small", mousedown, click }, `Keep “${version}”`);
    };
    if (this.#content.contains(document.activeElement)) this.element.focus();
    this.element.setAttribute("aria-label", `Comment by ${nameOf(thread.author)}`);
    this.#content.replaceChildren(
      element("blockquote", {}, words ? readable(quote) : element("del", {}, readable(quote))),
      this.#remark(thread, rowButton(resolved ? "Reopen" : "Resolve", "", resolve)),
      undecided ? element("div", { class: "actions versions editing" }, ...versions.map(keep)) : "",
      ...replies.map((reply) => this.#remark(reply, null)),
    );
  }

  /**
   * @param {Api.Comment} comment
   * @param {HTMLElement | null} action
   */
  #remark({ id, author, created_at, text }, action) {
    const { username, document } = this.comments.session;
    const deletable = [username, ""].includes(author.username) || document.access === "own";
    const remove = rowButton("Delete", action ? "comment" : "reply", () =>
      this.comments.delete(id),
    );
    const byline = [element("strong", {}, nameOf(author)), created_at && moment(created_at)];
    return element(
      "div",
      { class: "remark" },
      element("div", { class: "byline" }, ...byline),
      element("p", {}, text),
      element("div", { class: "actions editing" }, action, deletable && remove),
    );
  }
}

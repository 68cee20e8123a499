// Numbers, times and changes, as people read them.

import { element } from "./elements.js";
import { OBJECT } from "./text/edits.js";

/** @param {number} number */
export const figure = (number) => number.toLocaleString("en");

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {Api.Person | null} person */
export const nameOf = (person) => person?.name || person?.username || "Someone";

/** @param {string} timestamp */
export function moment(timestamp) {
  const date = new Date(timestamp);
  const today = date.toDateString() === new Date().toDateString();
  const day = today ? "Today" : date.toLocaleDateString("en-GB", { dateStyle: "medium" });
  const time = date.toLocaleTimeString("en-GB", { timeStyle: "short" });
  return element("time", { datetime: timestamp }, `${day}, ${time}`);
}

/** @param {Api.Shape} shape */
export function styleOf({ kind, level, ordered }) {
  if (kind === "heading") return `Heading ${level}`;
  if (kind !== "item") return { paragraph: "Text", quote: "Quotation", code: "Code" }[kind];
  return `${ordered ? "Numbered" : "Bulleted"} item${level > 1 ? `, level ${level}` : ""}`;
}

/**
 * A block's text away from the editor, where its objects and paragraph breaks cannot be shown.
 * @param {string} text
 */
export const readable = (text) => text.replaceAll(OBJECT, "◇").replaceAll("\u2029", " ¶ ");

/**
 * A change in its sentence, cut to about `reach` characters on each side.
 * @param {Api.Change} change
 */
export function inContext({ left, before, after, right, format }, reach = 90) {
  if (format) {
    const words = after.length > 2 * reach ? `${after.slice(0, 2 * reach)}…` : after;
    const made = element("span", { class: "hint" }, `Made ${format}: `);
    return element("span", {}, made, element("span", { class: "context" }, readable(words)));
  }
  const lead = left.length > reach ? `…${left.slice(-reach).replace(/^\S*\s/, "")}` : left;
  const rest = right.length > reach ? `${right.slice(0, reach).replace(/\s\S*$/, "")}…` : right;
  return element(
    "span",
    { class: "context" },
    readable(lead),
    before && element("del", {}, readable(before)),
    after && element("ins", {}, readable(after)),
    readable(rest),
  );
}

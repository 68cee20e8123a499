// Short messages at the foot of the window. Screen readers hear them too.

import { ApiError } from "./api.js";
import { byId, element, fill, rowButton } from "./elements.js";

/** @typedef {{label: string, run: () => unknown, keys?: string}} Offer */

const SHOWN_MS = 8000;

/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/**
 * @param {string} slot
 * @param {string} text
 * @param {Offer[]} offers
 */
function show(slot, text, offers) {
  const buttons = offers.map(({ label, run, keys }) => {
    const button = rowButton(label, "", () => {
      dismiss(slot);
      attempt(run);
    });
    if (keys) button.append(element("kbd", { "aria-hidden": "true" }, keys));
    return button;
  });
  const click = () => dismiss(slot);
  const close = element("button", { class: "quiet small", "aria-label": "Dismiss", click }, "×");
  // A click on a message leaves the caret in the text.
  const mousedown = (/** @type {Event} */ event) => event.preventDefault();
  const content = [element("span", {}, text), ...buttons, close];
  fill(byId(slot), element("div", { class: "message", mousedown }, ...content));
}

/** @param {string} slot "message" or "warning". */
export function dismiss(slot) {
  fill(byId(slot));
}

/**
 * A message goes by itself, unless it offers something.
 * @param {string} text
 * @param {Offer[]} offers
 */
export function say(text, ...offers) {
  clearTimeout(timer);
  show("message", text, offers);
  if (!offers.length) timer = setTimeout(dismiss, SHOWN_MS, "message");
}

/**
 * A warning stays until it is dismissed or replaced.
 * @param {string} text
 * @param {Offer[]} offers
 */
export function warn(text, ...offers) {
  show("warning", text, offers);
}

/**
 * For screen readers only.
 * @param {string} text
 */
export function announce(text) {
  byId("announcement").textContent = text;
}

/**
 * Runs something that calls the server, and reports a refusal.
 * @param {() => unknown} work
 * @param {(message: string) => void} report
 */
export async function attempt(work, report = warn) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    report(error.message);
  }
}

// Dialogs that hold one form. See templates/editor/dialog.html.

import { byId } from "./elements.js";
import { attempt } from "./messages.js";

/**
 * Opens a dialog with these values in its fields. It stays open, showing why, if the server
 * refuses what `submit` sends, and also if `submit` gives false. Resolves once it is closed, with
 * whether it was submitted.
 * @param {string} id
 * @param {Record<string, string>} values
 * @param {(data: FormData) => unknown} submit
 * @returns {Promise<boolean>}
 */
export function ask(id, values, submit) {
  const dialog = byId(id, HTMLDialogElement);
  const form = byId(`${id}-form`, HTMLFormElement);
  const report = (/** @type {string} */ message) => showProblem(id, message);
  let busy = false;

  form.reset();
  report("");
  for (const [name, value] of Object.entries(values)) {
    Object.assign(form.elements.namedItem(name) ?? {}, { value });
  }
  form.dispatchEvent(new Event("change"));
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    form.ariaBusy = "true";
    await attempt(async () => {
      if ((await submit(new FormData(form))) !== false) dialog.close("done");
    }, report);
    busy = false;
    form.ariaBusy = "false";
  };
  for (const button of form.querySelectorAll("[data-close]")) {
    Object.assign(button, { onclick: () => dialog.close() });
  }
  // The second half of a double click was aimed at the page that a closing dialog uncovers.
  form.onclick = () => addEventListener("click", ignoreRepeat, { capture: true });
  dialog.returnValue = "";
  dialog.showModal();
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.select();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "done"), { once: true });
  });
}

/**
 * @param {string} id A dialog's.
 * @param {string} message
 */
export function showProblem(id, message) {
  byId(`${id}-problem`).textContent = message;
}

/** @param {MouseEvent} event */
function ignoreRepeat(event) {
  if (event.detail < 2) return removeEventListener("click", ignoreRepeat, { capture: true });
  if (!(event.target instanceof Element && event.target.closest("button, a"))) return;
  event.preventDefault();
  event.stopPropagation();
}

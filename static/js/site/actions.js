// Behaviour that a page asks for with an attribute: data-confirm, data-open and data-copy.

/** @param {HTMLElement} button */
async function copy(button) {
  const field = document.getElementById(button.dataset.copy ?? "");
  if (!(field instanceof HTMLInputElement)) return;
  field.select();
  // Browsers offer the clipboard only on HTTPS and on localhost.
  await navigator.clipboard?.writeText(field.value);
  button.setAttribute("aria-live", "polite");
  button.textContent = navigator.clipboard ? "Copied" : "Selected: now copy it";
}

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("[data-copy], [data-open]");
  if (!(button instanceof HTMLElement)) return;
  const dialog = document.getElementById(button.dataset.open ?? "");
  if (dialog instanceof HTMLDialogElement) dialog.showModal();
  else void copy(button);
});

document.addEventListener("submit", (event) => {
  const question = event.target instanceof HTMLFormElement && event.target.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

// While a question has the focus, Y or N answers it and moves to the next.

const ANSWERS = new Map([
  ["y", "yes"],
  ["n", "no"],
]);

/** @param {HTMLFormElement} form */
export function answerByKey(form) {
  const questions = [...form.querySelectorAll("[role=radiogroup]")];
  const status = form.querySelector("[data-count]");

  function count() {
    const answered = questions.filter((question) => question.querySelector(":checked")).length;
    if (status) status.textContent = `${answered} of ${questions.length} answered`;
  }

  for (const [index, question] of questions.entries()) {
    question.addEventListener("keydown", (event) => {
      if (!(event instanceof KeyboardEvent) || event.ctrlKey || event.altKey || event.metaKey)
        return;
      const option = question.querySelector(`[value="${ANSWERS.get(event.key.toLowerCase())}"]`);
      if (!(option instanceof HTMLInputElement)) return;
      event.preventDefault();
      if (event.repeat) return;
      option.click();
      const next = questions[index + 1];
      const stop = next?.querySelector(":checked") ?? next?.querySelector("input") ?? option;
      if (stop instanceof HTMLElement) stop.focus();
    });
  }
  form.addEventListener("change", count);
  count();
}

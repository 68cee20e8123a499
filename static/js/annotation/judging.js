// While a question has the focus, an option's key answers it and moves to the next.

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
      const key = event.key.toLowerCase();
      const option = [...question.querySelectorAll("input")].find((o) => o.dataset.key === key);
      if (!option) return;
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

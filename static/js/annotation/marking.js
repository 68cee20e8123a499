// A passage is one stop for the Tab key, and the arrow keys move among its words.

/** @param {Element} word */
function centre(word) {
  const { x, y, width, height } = word.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, height };
}

/**
 * The nearest word on the next line up (-1) or down (1).
 * @param {HTMLInputElement[]} words
 * @param {HTMLInputElement} word
 * @param {number} direction
 */
function onNextLine(words, word, direction) {
  const from = centre(word);
  const beyond = words
    .map((each) => ({ each, ...centre(each) }))
    .map(({ each, x, y }) => ({ each, across: Math.abs(x - from.x), on: (y - from.y) * direction }))
    .filter(({ on }) => on > from.height / 2);
  const line = Math.min(...beyond.map(({ on }) => on)) + from.height / 2;
  return beyond.filter(({ on }) => on < line).sort((a, b) => a.across - b.across)[0]?.each;
}

/**
 * @param {HTMLInputElement[]} words
 * @param {HTMLInputElement} word
 * @param {string} key
 */
function destination(words, word, key) {
  switch (key) {
    case "ArrowLeft":
      return words[words.indexOf(word) - 1] ?? word;
    case "ArrowRight":
      return words[words.indexOf(word) + 1] ?? word;
    case "ArrowUp":
      return onNextLine(words, word, -1) ?? word;
    case "ArrowDown":
      return onNextLine(words, word, 1) ?? word;
    case "Home":
      return words[0];
    case "End":
      return words.at(-1);
    default:
      return undefined;
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement} passage
 */
export function markByKey(form, passage) {
  const words = [...passage.querySelectorAll("input")];
  const least = Number(passage.dataset.least);
  const status = form.querySelector("[data-count]");
  const missing = () => least - words.filter((word) => word.checked).length;

  /** @param {EventTarget | null | undefined} current */
  function rove(current) {
    for (const word of words) word.tabIndex = word === current ? 0 : -1;
  }

  function count(refused = false) {
    if (!status) return;
    const short = missing();
    const advice = refused ? `Mark ${short} more before you send.` : `Mark at least ${short} more.`;
    status.textContent = `${least - short} marked. ${short > 0 ? advice : ""}`.trim();
    status.classList.toggle("error", refused);
  }

  passage.addEventListener("focusin", ({ target }) => rove(target));
  passage.addEventListener("change", () => count());
  passage.addEventListener("keydown", (event) => {
    if (!(event.target instanceof HTMLInputElement) || event.altKey || event.metaKey) return;
    const next = destination(words, event.target, event.key);
    if (next) event.preventDefault();
    next?.focus();
  });
  form.addEventListener("submit", (event) => {
    if (missing() <= 0) return;
    event.preventDefault();
    count(true);
  });
  window.addEventListener("pageshow", () => count());
  rove(words[0]);
  count();
}

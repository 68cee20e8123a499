// Adds keys and a count to the form for one item. The form works without them.

import { answerByKey } from "./judging.js";
import { markByKey } from "./marking.js";

const form = document.querySelector("form[data-task]");
if (form instanceof HTMLFormElement) {
  const passage = form.querySelector(".passage");
  if (passage instanceof HTMLElement) markByKey(form, passage);
  else answerByKey(form);

  // Focus saves a trip through the header for each item, but must not skip past a notice.
  const first = form.querySelector("input:not([type=hidden])");
  const hasKeys = !matchMedia("(pointer: coarse)").matches;
  if (first instanceof HTMLElement && hasKeys && !document.querySelector(".notice")) {
    first.focus({ preventScroll: true });
  }
}

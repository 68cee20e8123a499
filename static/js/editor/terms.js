// The dialog for one glossary term. See templates/editor/dialogs/term.html.

import { api } from "./api.js";
import { ask } from "./dialogs.js";
import { byId } from "./elements.js";
import { say } from "./messages.js";

/**
 * Adds a term, or changes one that has an id.
 * @param {Partial<Api.Term>} term
 */
export function editTerm({ id, ...values }) {
  const form = byId("term-form", HTMLFormElement);
  form.onchange = () => {
    const rule = new FormData(form).get("rule");
    for (const field of form.querySelectorAll("[data-rules]")) {
      const used = field.getAttribute("data-rules")?.split(" ").includes(String(rule));
      field.toggleAttribute("hidden", !used);
      field.toggleAttribute("disabled", !used);
    }
    byId("term-definition", HTMLInputElement).required = rule === "explain";
  };
  byId("term-title").textContent = id ? "Edit term" : "Add to glossary";
  return ask("term", values, async (data) => {
    // Added in someone else's document, a term has to name it to have effect there.
    const opened = document.getElementById("workspace")?.dataset.id;
    const body = { replacement: "", definition: "", document: opened, ...Object.fromEntries(data) };
    /** @type {Api.Term} */
    const term = await (id ? api.patch(`terms/${id}/`, body) : api.post("terms/", body));
    say(`“${term.phrase}” is in the ${term.scope} glossary.`);
  });
}

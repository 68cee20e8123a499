// The personal or the team's glossary.

import { api, download, withQuery } from "../api.js";
import { byId, element, rowButton } from "../elements.js";
import { listing } from "../listing.js";
import { attempt, dismiss, say, warn } from "../messages.js";
import { editTerm } from "../terms.js";
import { debounce } from "../timing.js";
import { counted } from "../wording.js";

const { scope = "" } = byId("glossary").dataset;
const search = byId("search", HTMLInputElement);
const rules = byId("rule", HTMLSelectElement);
const chooser = byId("file", HTMLInputElement);
const path = () => withQuery("terms/", { scope, rule: rules.value, search: search.value.trim() });
const refresh = listing("terms", path, row);

/** @param {Api.Term} term */
function row(term) {
  const { phrase, rule, replacement, definition } = term;
  const label = [...rules.options].find(({ value }) => value === rule)?.text;
  const edit = rowButton("Edit", phrase, () => editTerm(term).then(refresh));
  const erase = rowButton("Delete", phrase, () => attempt(() => remove(term)));
  return element(
    "tr",
    {},
    element("th", { scope: "row" }, phrase),
    element("td", {}, element("span", { class: "badge" }, label)),
    element("td", {}, replacement),
    element("td", { class: "muted" }, definition),
    element("td", {}, element("div", { class: "actions" }, edit, erase)),
  );
}

/** @param {Api.Term} term */
async function remove({ id, ...term }) {
  await api.delete(`terms/${id}/`);
  say(`Deleted “${term.phrase}”.`, {
    label: "Undo",
    run: () => api.post("terms/", term).then(refresh),
  });
  await refresh();
}

/** @param {File} file */
async function importTerms(file) {
  const body = new FormData();
  body.set("file", file);
  body.set("scope", scope);
  dismiss("warning");
  const { created, updated, warnings = [] } = await api.post("terms/import/", body);
  say(`Added ${counted(created, "term")} and updated ${updated}.`);
  if (warnings.length) warn(warnings.join(" "));
  await refresh();
}

function filter() {
  byId("terms-empty").toggleAttribute("data-filtered", Boolean(search.value.trim() || rules.value));
  refresh();
}

search.oninput = debounce(filter, 200);
rules.onchange = filter;
byId("add").onclick = () => editTerm({ scope }).then(refresh);
byId("export").onclick = () => attempt(() => download(withQuery("terms/export/", { scope })));
byId("import").onclick = () => chooser.click();
chooser.onchange = () => {
  const file = chooser.files?.[0];
  if (file) attempt(() => importTerms(file));
  chooser.value = "";
};
refresh();

// The list of documents.

import { api, withQuery } from "../api.js";
import { ask } from "../dialogs.js";
import { byId, element, rowButton } from "../elements.js";
import { listing } from "../listing.js";
import { say } from "../messages.js";
import { debounce } from "../timing.js";
import { bindUploads } from "../uploads.js";
import { counted, figure, moment, nameOf } from "../wording.js";

const search = byId("search", HTMLInputElement);
const path = () => withQuery("documents/", { search: search.value.trim() });
const refresh = listing("documents", path, row);

/** @param {Api.Document} item */
function row(item) {
  const { id, title, access, owner } = item;
  const origin = access === "own" ? "" : `From ${nameOf(owner)}, to ${access}`;
  return element(
    "tr",
    {},
    element(
      "th",
      { scope: "row" },
      element("span", { class: "format" }, item.format),
      element("a", { href: `/documents/${id}/` }, title),
      origin && element("span", { class: "hint" }, origin),
    ),
    element("td", {}, status(item)),
    element("td", { class: "number" }, figure(item.words)),
    element("td", { class: "muted" }, moment(item.updated_at)),
    element(
      "td",
      {},
      element(
        "div",
        { class: "actions" },
        access !== "view" && rowButton("Rename", title, () => rename(item)),
        rowButton(access === "own" ? "Delete" : "Leave", title, () => remove(item)),
      ),
    ),
  );
}

const refreshSoon = debounce(() => {
  // A fresh list would take the focus from under someone who is in it.
  if (byId("documents").matches(":focus-within") || document.querySelector("dialog[open]")) {
    refreshSoon();
  } else refresh();
}, 3000);

/** @param {Api.Document} item */
function status({ status, progress }) {
  if (status === "ready") return element("span", { class: "muted" }, "Ready");
  if (status === "failed") return element("span", { class: "badge danger" }, "Failed");
  refreshSoon();
  const label = status === "queued" ? "Waiting" : `Analysing ${Math.floor(progress * 100)}%`;
  return element("span", { class: "badge accent" }, label);
}

/** @param {Api.Document} item */
function rename({ id, title }) {
  return ask("rename", { title }, async (data) => {
    await api.patch(`documents/${id}/`, { title: data.get("title") });
    await refresh();
  });
}

/** @param {Api.Document} item */
function remove({ id, title, access, study_items }) {
  const own = access === "own";
  byId("delete-title").textContent = `${own ? "Delete" : "Leave"} “${title}”?`;
  byId("delete-submit").textContent = own ? "Delete" : "Leave";
  byId("delete-own").hidden = !own;
  byId("delete-shared").hidden = own;
  byId("delete-studies").hidden = !own || !study_items;
  byId("delete-study-items").textContent = counted(study_items, "study item");
  return ask("delete", {}, async (data) => {
    const me = encodeURIComponent(byId("uploads").dataset.username ?? "");
    const whole = withQuery(`documents/${id}/`, { study_items: data.has("study_items") });
    await api.delete(own ? whole : `documents/${id}/shares/${me}/`);
    say(`${own ? "Deleted" : "Left"} “${title}”.`);
    await refresh();
  });
}

search.oninput = debounce(() => {
  byId("documents-empty").toggleAttribute("data-filtered", Boolean(search.value.trim()));
  refresh();
}, 200);
bindUploads(refresh);
// This also runs on coming back, when the browser may show the page as it was left.
addEventListener("pageshow", ({ persisted }) => persisted && refresh());
refresh();

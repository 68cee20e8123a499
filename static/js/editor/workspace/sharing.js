// The dialog in which an owner chooses who else may view or edit a document.

import { api, withQuery } from "../api.js";
import { ask, showProblem } from "../dialogs.js";
import { byId, element, fill, rowButton } from "../elements.js";
import { attempt } from "../messages.js";
import { debounce } from "../timing.js";
import { nameOf } from "../wording.js";

/** @param {string} path The document's. */
export function share(path) {
  const username = byId("share-username", HTMLInputElement);

  /** @param {() => unknown} change */
  const update = (change) =>
    attempt(
      async () => {
        await change();
        /** @type {Api.Page<Api.Share>} */
        const { results } = await api.get(`${path}shares/?page_size=1000`);
        const nobody = element("li", { class: "muted" }, "Only you can open this document.");
        fill(byId("share-list"), ...(results.length ? results.map(row) : [nobody]));
        showProblem("share", "");
      },
      (message) => showProblem("share", message),
    );

  /** @param {Api.Share} given */
  function row(given) {
    const change = (/** @type {Event & {target: HTMLSelectElement}} */ { target }) =>
      attempt(
        () => api.post(`${path}shares/`, { username: given.username, access: target.value }),
        (message) => showProblem("share", message),
      );
    const options = ["view", "edit"].map((value) =>
      element("option", { value, selected: value === given.access }, `Can ${value}`),
    );
    const remove = () => {
      username.focus();
      update(() => api.delete(`${path}shares/${encodeURIComponent(given.username)}/`));
    };
    return element(
      "li",
      {},
      element("span", {}, nameOf(given)),
      element("select", { "aria-label": `Access for ${nameOf(given)}`, change }, ...options),
      rowButton("Remove", nameOf(given), remove),
    );
  }

  async function listTeammates() {
    /** @type {Api.Page<Api.Person>} */
    const { results } = await api.get(withQuery("teammates/", { search: username.value.trim() }));
    const options = results.map((one) => element("option", { value: one.username }, one.name));
    fill(byId("share-teammates"), ...options);
  }

  ask("share", {}, () => {});
  // Sharing with one person leaves the dialog open for the next.
  let adding = false;
  byId("share-form").onsubmit = async (event) => {
    event.preventDefault();
    const given = {
      username: username.value.trim(),
      access: byId("share-access", HTMLSelectElement).value,
    };
    if (adding) return;
    adding = true;
    await update(async () => {
      await api.post(`${path}shares/`, given);
      username.value = "";
    });
    adding = false;
  };
  username.oninput = debounce(() => attempt(listTeammates), 200);
  update(listTeammates);
}

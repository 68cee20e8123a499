// Starting a document: from files, chosen or dropped, from pasted text, or from a sample.

import { api } from "./api.js";
import { ask } from "./dialogs.js";
import { byId, element, fill } from "./elements.js";
import { attempt } from "./messages.js";

/** Set from a click until its document opens, so that a second click makes no second one. */
let creating = false;
addEventListener("pageshow", () => {
  creating = false;
});

/** @param {Api.Document} created */
const open = ({ id }) => location.assign(`/documents/${id}/`);

/** @param {object} source A text or a sample's name. */
async function create(source) {
  if (creating) return;
  creating = true;
  try {
    open(await api.post("documents/", { ...source, ...settings() }));
  } catch (error) {
    creating = false;
    throw error;
  }
}

const settings = () => ({
  pipeline: byId("pipeline", HTMLSelectElement).value,
  audience: byId("audience", HTMLSelectElement).value,
});

/** @param {string} message */
function report(message) {
  byId("upload-problems").append(element("p", { class: "notice danger" }, message));
}

/**
 * One file opens at once. Several go into the list.
 * @param {File[]} files
 * @param {() => unknown} refresh
 */
async function upload(files, refresh) {
  const limit = Number(byId("uploads").dataset.limit);
  fill(byId("upload-problems"));
  for (const file of files) {
    const refuse = (/** @type {string} */ message) => report(`${file.name}: ${message}`);
    // A server may hang up on an oversized upload, and the browser would not say why.
    if (file.size > limit) {
      refuse(`This file is too large. The limit is ${Math.round(limit / 2 ** 20)} MB.`);
      continue;
    }
    const body = new FormData();
    body.set("file", file);
    for (const [name, value] of Object.entries(settings())) body.set(name, value);
    byId("upload-status").textContent = `Reading ${file.name}…`;
    await attempt(async () => {
      const created = await api.post("documents/", body);
      return files.length === 1 ? open(created) : refresh();
    }, refuse);
  }
  byId("upload-status").textContent = "";
}

async function listSamples() {
  /** @type {{results: {name: string, title: string, description: string}[]}} */
  const { results } = await api.get("samples/");
  const buttons = results.map(({ name, title, description }) => {
    const click = () => attempt(() => create({ sample: name }), report);
    const content = [element("strong", {}, title), element("span", { class: "hint" }, description)];
    return element("button", { click }, ...content);
  });
  fill(byId("samples"), ...buttons);
}

/** @param {() => unknown} refresh Shows the list of documents afresh. */
export function bindUploads(refresh) {
  const chooser = byId("file", HTMLInputElement);
  const zone = byId("uploads");
  byId("choose-file").onclick = ({ detail }) => detail > 1 || chooser.click();
  chooser.onchange = () => {
    upload([...(chooser.files ?? [])], refresh);
    chooser.value = "";
  };

  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    zone.classList.add("receiving");
  });
  addEventListener("dragleave", ({ relatedTarget }) => {
    if (!relatedTarget) zone.classList.remove("receiving");
  });
  addEventListener("drop", (event) => {
    zone.classList.remove("receiving");
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    upload([...event.dataTransfer.files], refresh);
  });

  byId("paste-button").onclick = () =>
    ask("paste", {}, async (data) => {
      const title = String(data.get("title")).trim() || undefined;
      const text = byId("paste-text", HTMLTextAreaElement).value;
      await create({ text, title });
    });
  attempt(listSamples);
}

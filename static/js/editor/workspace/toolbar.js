// The bar above the text: title, state of saving, undo, sharing and downloads.

import { redo, undo } from "../../../vendor/prosemirror.js";
import { download, withQuery } from "../api.js";
import { ask } from "../dialogs.js";
import { byId, element, fill } from "../elements.js";
import { attempt } from "../messages.js";
import { share } from "./sharing.js";
import { focusText } from "./sheet.js";

/** @import { EditorView } from "../../../vendor/prosemirror.js" */
/** @import { Session } from "../sync/session.js" */

/** @type {Record<string, string>} */
const FORMATS = { txt: "Plain text", md: "Markdown", html: "HTML", docx: "Word" };

/** @param {Session} session */
function savingState({ saver, ready, problem, document }) {
  if (saver.problem && saver.outbox.saves.length) return "Not saved yet";
  if (saver.outbox.saves.length) return "Saving…";
  if (problem) return "Offline";
  if (!ready) return "Loading…";
  return document.access === "view" ? "View only" : "Saved";
}

/**
 * @param {Session} session
 * @param {EditorView} view
 * @param {() => Promise<boolean>} mayDownload Asked once all is saved.
 */
export function showToolbar(session, view, mayDownload) {
  const { manuscript } = session;
  for (const [id, command] of Object.entries({ undo, redo })) {
    const button = byId(id, HTMLButtonElement);
    button.onclick = () => {
      if (session.canEdit) command(manuscript.state, manuscript.dispatch);
      focusText(view);
    };
    manuscript.updated.listen(() => {
      button.disabled = !command(manuscript.state);
    });
  }

  session.changed.listen(() => {
    const { title, access } = session.document;
    const [state, label] = [byId("saving"), savingState(session)];
    if (state.dataset.state !== label) {
      state.textContent = label;
      state.dataset.state = label;
    }
    if (byId("title").textContent !== title) {
      byId("title").textContent = title;
      document.title = `${title} · Simplifier`;
    }
    byId("workspace").dataset.access = access;
  });

  byId("rename-button").onclick = () =>
    ask("rename", { title: session.document.title }, (data) => {
      session.choose({ title: String(data.get("title")) });
      return session.saveSettings();
    });
  byId("share-button").onclick = () => share(session.path);
  const history = byId("history-link", HTMLAnchorElement);
  history.onclick = (event) => {
    if (!session.saver.outbox.saves.length) return;
    event.preventDefault();
    attempt(() => session.saver.flush().then(() => location.assign(history.href)));
  };
  showDownloads(session, mayDownload);
}

/**
 * @param {Session} session
 * @param {() => Promise<boolean>} mayDownload
 */
function showDownloads(session, mayDownload) {
  const { exports, format } = session.document;
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const menu = byId("downloads");
  const choices = exports.flatMap((as) => {
    const note = as === format ? "Your file, with only the edits changed" : "A new, clean file";
    const clean = { as, tracked: false, label: FORMATS[as] ?? as, note };
    const label = "Word with tracked changes";
    const tracked = { as, tracked: true, label, note: "To accept or reject, under your name" };
    return as === "docx" ? [clean, tracked] : clean;
  });
  const buttons = choices.map(({ as, tracked, label, note }, index) => {
    const click = () =>
      attempt(async () => {
        menu.hidePopover();
        await session.saver.flush();
        if (!(await mayDownload())) return;
        await download(withQuery(`${session.path}export/`, { as, tracked, zone }));
      });
    const content = [element("strong", {}, label), element("span", { class: "hint" }, note)];
    return element("button", { class: "quiet", autofocus: !index, click }, ...content);
  });
  fill(menu, ...buttons);
  menu.addEventListener("beforetoggle", () => {
    const { bottom, right } = byId("download-button").getBoundingClientRect();
    menu.style.top = `${bottom + 6}px`;
    menu.style.right = `${Math.max(document.documentElement.clientWidth - right, 8)}px`;
  });
  menu.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    const index = buttons.findIndex((button) => button.matches(":focus"));
    buttons.at((index + step) % buttons.length)?.focus();
  };
}

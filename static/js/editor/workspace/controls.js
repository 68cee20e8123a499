// The keys that drive a review. templates/editor/dialogs/shortcuts.html lists them.

import { ask } from "../dialogs.js";
import { byId, takesText } from "../elements.js";
import { attempt, dismiss } from "../messages.js";
import { offered } from "./card.js";
import { KEY_NAMES } from "./platform.js";
import { acceptConfident } from "./previews.js";
import { focusText } from "./sheet.js";

/** @import { Review } from "./review.js" */
/** @typedef {Record<string, (() => unknown) | undefined>} Keys */

/** @param {KeyboardEvent} event */
function nameOf({ key: typed, code, ctrlKey, metaKey, altKey, shiftKey }) {
  // On a Mac, Alt with a letter types a sign.
  const key = altKey && !ctrlKey && /^Key/.test(code) && !/^[a-z]$/i.test(typed) ? code[3] : typed;
  // Which signs and digits need Shift depends on the keyboard.
  const shifted = shiftKey && /^[a-z]/i.test(key);
  const held = [(ctrlKey || metaKey) && "Ctrl", altKey && "Alt", shifted && "Shift"];
  return [...held, key.length === 1 ? key.toUpperCase() : key].filter(Boolean).join("+");
}

/**
 * @param {Review} review
 * @param {import("./warnings.js").Warnings} warnings
 */
export function bindKeys(review, warnings) {
  const { session, dropdown, view } = review;
  const help = () => ask("shortcuts", {}, () => {});
  const act = (/** @type {string} */ command) => () => review.act(command);

  /** @type {Keys} */
  const anywhere = {
    "Alt+ArrowDown": () => review.next(1),
    "Alt+ArrowUp": () => review.next(-1),
    "Alt+Enter": () => review.suggest(),
    "Alt+Shift+Enter": () => review.openSentence(),
    "Alt+Shift+S": () => review.openSentence("split"),
    "Alt+Shift+L": () => review.openSentence("list"),
    "Alt+Q": () => (dropdown.card ? review.act("question") : warnings.askAboutNearest()),
    "Ctrl+Enter": () => {
      dropdown.close();
      dismiss("message");
      return review.decisions.repeat?.();
    },
    "Ctrl+Shift+Enter": () => {
      dropdown.close();
      return session.canEdit && acceptConfident(session);
    },
    "Ctrl+S": () => byId("download-button").click(),
    "Ctrl+/": help,
    Escape: () => {
      if (dropdown.card) dropdown.close();
      else for (const slot of ["message", "warning"]) dismiss(slot);
      focusText(view);
    },
  };
  /** @type {Keys} Outside the text and other fields, which have their own. */
  const untyped = {
    "?": help,
    "Ctrl+Z": () => byId("undo").click(),
    "Ctrl+Shift+Z": () => byId("redo").click(),
    "Ctrl+Y": () => byId("redo").click(),
  };
  /** @type {Keys} */
  const onList = {
    ArrowDown: () => dropdown.move(1),
    ArrowUp: () => dropdown.move(-1),
    Enter: act("accept"),
    "Shift+Enter": act("change-everywhere"),
  };
  /** @type {Keys} */
  const inDropdown = {
    K: act("keep"),
    "Shift+K": act("keep-everywhere"),
    W: () => byId(dropdown.card?.needsActor ? "actor" : "own-wording").focus(),
    E: act("explain"),
    G: act("glossary"),
    U: act("unlock"),
    Q: act("question"),
    S: () => review.act(dropdown.card?.subject.whole ? "split" : "sentence"),
    L: act("list"),
    R: act("rewrite"),
    "Shift+R": act("rewrite-paragraph"),
    N: () => review.next(1),
    P: () => review.next(-1),
    ArrowLeft: () => dropdown.card?.subject.whole && review.moveCaret(-1),
    ArrowRight: () => dropdown.card?.subject.whole && review.moveCaret(1),
  };

  /** @param {string} name A digit accepts the suggestion of that number, if there is one. */
  function byNumber(name) {
    const index = /^[1-9]$/.test(name) ? Number(name) - 1 : -1;
    const listed = dropdown.card && session.canEdit && offered(dropdown.card)[index];
    return listed ? () => review.act("accept", index) : undefined;
  }

  /**
   * After a click the caret is still in the text. In a sentence, Enter and the arrows stay its own.
   * @param {string} name
   */
  function afterClick(name) {
    if (name === "Tab") return () => dropdown.focus();
    const listed = dropdown.card && !dropdown.card.subject.whole && offered(dropdown.card).length;
    return byNumber(name) ?? (listed ? onList[name] : undefined);
  }

  /** @param {KeyboardEvent} event */
  function commandFor(event) {
    const [name, { target }] = [nameOf(event), event];
    const typing = takesText(target);
    if (event.isComposing || document.querySelector("dialog[open], :popover-open")) return null;
    if (target instanceof Element && target.closest("#comments")) return null;
    if (target instanceof HTMLSelectElement && name.startsWith("Alt")) return null;
    const general = anywhere[name] ?? (typing ? undefined : untyped[name]);
    if (dropdown.card && target === view.dom) return afterClick(name) ?? general;
    if (!dropdown.hasFocus) return general;
    const native = name === "Enter" && (typing || target instanceof HTMLButtonElement);
    return (
      (!native && onList[name]) || (!typing && (byNumber(name) ?? inDropdown[name])) || general
    );
  }

  addEventListener(
    "keydown",
    (event) => {
      const command = event.key && commandFor(event);
      if (!command) return;
      event.preventDefault();
      attempt(command);
    },
    { capture: true },
  );
  byId("help").onclick = help;
  for (const key of document.querySelectorAll("kbd")) {
    key.textContent = KEY_NAMES[key.textContent] ?? key.textContent;
  }
}

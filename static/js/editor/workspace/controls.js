// The keys and clicks that drive a review. templates/editor/shortcuts.html lists the keys.

import { ask } from "../dialogs.js";
import { byId, takesText } from "../elements.js";
import { attempt, dismiss } from "../messages.js";
import { KEY_NAMES } from "./platform.js";
import { acceptConfident } from "./previews.js";
import { focusText } from "./sheet.js";

/** @import { Review } from "./review.js" */
/** @typedef {Record<string, (() => unknown) | undefined>} Keys */

/** @param {KeyboardEvent} event */
function nameOf({ key, ctrlKey, metaKey, altKey, shiftKey }) {
  // Which signs and digits need Shift depends on the keyboard.
  const shifted = shiftKey && /^[a-z]/i.test(key);
  const held = [(ctrlKey || metaKey) && "Ctrl", altKey && "Alt", shifted && "Shift"];
  return [...held, key.length === 1 ? key.toUpperCase() : key].filter(Boolean).join("+");
}

/** @param {Review} review */
export function bindKeys(review) {
  const { session, dropdown, view } = review;
  const help = () => ask("shortcuts", {}, () => {});
  const act = (/** @type {string} */ command) => () => review.act(command);

  /** @type {Keys} */
  const anywhere = {
    "Alt+ArrowDown": () => review.next(1),
    "Alt+ArrowUp": () => review.next(-1),
    "Alt+Enter": () => review.suggest(),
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
  /** @type {Keys} While it is open, even if a click left the caret in the text. */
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
    W: act("write"),
    E: act("explain"),
    G: act("glossary"),
    U: act("unlock"),
    N: () => review.next(1),
    P: () => review.next(-1),
    "Ctrl+Z": () => byId("undo").click(),
    "Ctrl+Shift+Z": () => byId("redo").click(),
    ...Object.fromEntries([0, 1, 2, 3, 4].map((i) => [i + 1, () => review.act("accept", i)])),
  };

  /** @param {KeyboardEvent} event */
  function commandFor(event) {
    const [name, { target }] = [nameOf(event), event];
    const [inText, typing] = [target === view.dom, takesText(target)];
    if (event.isComposing || document.querySelector("dialog[open], :popover-open")) return null;
    if (target instanceof Element && target.closest("#comments")) return null;
    if (target instanceof HTMLSelectElement && name.startsWith("Alt")) return null;
    if (name === "?" && !typing) return help;
    if (dropdown.card && inText && name === "Tab") return () => dropdown.focus();
    if (dropdown.card && inText) return onList[name] ?? anywhere[name];
    if (!dropdown.hasFocus) return anywhere[name];
    const native = name === "Enter" && (typing || target instanceof HTMLButtonElement);
    return (!native && onList[name]) || (!typing && inDropdown[name]) || anywhere[name];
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

/** @param {Review} review */
export function bindPointer(review) {
  const { dropdown, view, session } = review;

  view.dom.addEventListener("click", (event) => {
    const mark = event.target instanceof Element && event.target.closest("mark");
    if (!mark || !getSelection()?.isCollapsed) return;
    event.preventDefault();
    // After a click one may want to type. After a tap, the keyboard would cover the dropdown.
    const clicked = event instanceof PointerEvent && event.pointerType === "mouse";
    review.openAt(view.posAtDOM(mark, 0), !clicked || !view.editable);
  });
  dropdown.element.addEventListener("click", ({ target, detail }) => {
    const pressed = target instanceof Element && target.closest("[data-command], [data-index]");
    // The second half of a double click was aimed at what was there before.
    if (!(pressed instanceof HTMLElement) || detail > 1) return;
    const { command = "accept", index } = pressed.dataset;
    review.act(command, index ? Number(index) : undefined);
  });
  byId("own-form").onsubmit = (event) => {
    event.preventDefault();
    review.act("own");
  };

  const leave = (/** @type {Event} */ { target }) => {
    const staying = target instanceof Element && target.closest("#dropdown, #next, #previous");
    if (!staying) dropdown.close();
  };
  addEventListener("pointerdown", leave);
  addEventListener("focusin", (event) => event.target === view.dom || leave(event));
  view.dom.addEventListener("keydown", (event) => {
    if (!event.defaultPrevented && /^(Arrow|Home|End|Page)/.test(event.key)) dropdown.close();
  });

  byId("next").onclick = () => review.next(1);
  byId("previous").onclick = () => review.next(-1);
  byId("suggest").onclick = () => review.suggest();
  byId("accept-confident").onclick = () => acceptConfident(session);
}

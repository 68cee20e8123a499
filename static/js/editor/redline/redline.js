// The switch that shows the changes while editing, and the button that takes one back.

import { everyPage } from "../api.js";
import { byId } from "../elements.js";
import { announce, attempt } from "../messages.js";
import { blockAt, findBlock } from "../text/places.js";
import { debounce } from "../timing.js";
import { focusText, goTo } from "../workspace/sheet.js";
import { changesOf, revert } from "./changes.js";
import { redline } from "./drawing.js";

const REMEMBERED = "show:changes";
const LABELS = {
  words: "Revert",
  marks: "Revert the formatting",
  break: "Revert the new paragraph",
  shape: "Revert the style",
};

/**
 * @param {import("../sync/session.js").Session} session
 * @param {import("../../../vendor/prosemirror.js").EditorView} view
 */
export function showRedline(session, view) {
  const { manuscript } = session;
  const [toggle, button] = [byId("show-changes"), byId("revert")];
  const changes = () => redline.getState(view.state)?.changes ?? [];
  let on = localStorage.getItem(REMEMBERED) === "true";
  /** The revision that was last asked for, and the number of that request. */
  let [asked, latest] = [-1, 0];
  /** While the editor types, the caret is always in a change, and the button would be in the way. */
  let typing = false;

  /** A block that has been typed in since the server compared it keeps what it shows. */
  async function load() {
    const request = ++latest;
    asked = session.saver.outbox.base;
    /** @type {Api.Comparison[]} */
    const rows = on
      ? await everyPage(`${session.path}comparison/?changed=true&page_size=1000`)
      : [];
    if (request !== latest) return;
    const { doc, tr } = view.state;
    const outdated = new Set();
    const fresh = rows.flatMap((row) => {
      const place = findBlock(doc, row.block);
      const same = place?.text === row.segments.map(({ after }) => after).join("");
      if (!same) outdated.add(row.block);
      return same ? changesOf(doc, place, row) : [];
    });
    const kept = changes().filter(({ to }) => outdated.has(blockAt(doc, to)?.id));
    view.dispatch(tr.setMeta(redline, [...fresh, ...kept]));
  }

  const forget = () => {
    asked = -1;
  };
  const refresh = debounce(() => attempt(load, forget), 100, 1000);
  const save = debounce(() => session.saver.hurry(), 300, 2000);

  /** A change of style covers a whole block, so any other at the caret comes before it. */
  function atCaret() {
    const { head } = view.state.selection;
    const around = changes().filter(({ from, to }) => from <= head && head <= to);
    return (
      around.find(({ kind }) => kind === "words") ??
      around.find(({ kind }) => kind !== "shape") ??
      around[0]
    );
  }

  function offer() {
    const change = session.canEdit && !typing && atCaret();
    button.hidden = !change;
    if (!change) return;
    button.textContent = LABELS[change.kind];
    const [caret, sheet] = [
      view.coordsAtPos(view.state.selection.head),
      byId("sheet").getBoundingClientRect(),
    ];
    const left = Math.min(caret.left, sheet.right - button.offsetWidth) - sheet.left;
    Object.assign(button.style, { left: `${left}px`, top: `${caret.top - sheet.top - 4}px` });
  }

  function takeBack() {
    const change = session.canEdit && atCaret();
    if (!change) return;
    view.dispatch(
      view.state.tr.setMeta(
        redline,
        changes().filter((other) => other !== change),
      ),
    );
    view.dispatch(revert(view.state, change));
    announce("Reverted the change.");
    focusText(view);
  }

  manuscript.plugins.push(redline);
  manuscript.updated.listen(offer);
  manuscript.acted.listen(() => {
    [typing, button.hidden] = [true, true];
    if (on) save();
  });
  session.polled.listen(() => on && asked !== session.saver.outbox.base && refresh());
  session.changed.listen(() => session.ready || forget());
  toggle.setAttribute("aria-pressed", String(on));
  toggle.onclick = () => {
    on = !on;
    toggle.setAttribute("aria-pressed", String(on));
    localStorage.setItem(REMEMBERED, String(on));
    attempt(load);
  };
  button.onmousedown = toggle.onmousedown = (event) => event.preventDefault();
  button.onclick = takeBack;
  view.dom.addEventListener("keydown", (event) => {
    if (event.key.startsWith("Arrow")) typing = false;
    if (event.code !== "KeyR" || !event.altKey || event.ctrlKey || !atCaret()) return;
    event.preventDefault();
    takeBack();
  });
  view.dom.addEventListener("click", ({ target }) => {
    const sign = target instanceof Element && target.closest("del, .new-break");
    if (sign) goTo(view, view.posAtDOM(sign, 0));
    typing = false;
    offer();
  });
}

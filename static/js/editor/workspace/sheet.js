// The manuscript on the page.

import { EditorView, TextSelection } from "../../../vendor/prosemirror.js";
import { byId } from "../elements.js";
import { ACTIVE } from "../text/highlights.js";

/** @import { Session } from "../sync/session.js" */

/** From this many sections, the browser lays out only those in view. */
const LONG_DOCUMENT = 8;
export const CLEAR_OF_BARS = { top: 120, bottom: 90, left: 0, right: 0 };

/** @param {Session} session */
export function showSheet(session) {
  const { manuscript } = session;
  const view = new EditorView(byId("text"), {
    state: manuscript.state,
    dispatchTransaction: manuscript.dispatch,
    editable: () => session.canEdit,
    scrollMargin: CLEAR_OF_BARS,
    scrollThreshold: CLEAR_OF_BARS,
    attributes: ({ doc }) => ({
      class: doc.childCount < LONG_DOCUMENT ? "prose" : "prose lengthy",
      role: "textbox",
      tabindex: "0",
      "aria-label": "Document text",
      "aria-describedby": "keys-hint",
      "aria-multiline": "true",
      "aria-readonly": String(!session.canEdit),
      spellcheck: "true",
      lang: session.document.dialect || "en",
    }),
  });
  manuscript.updated.listen(() => view.updateState(manuscript.state));
  session.changed.listen(() => {
    const { dialect } = session.document;
    if (view.editable !== session.canEdit || (dialect && view.dom.lang !== dialect))
      view.setProps({});
  });
  session.isComposing = () => view.composing;
  return view;
}

/** @param {EditorView} view */
export function focusText(view) {
  if (view.editable) view.focus();
  else view.dom.focus({ preventScroll: true });
}

/**
 * Moves the caret to a position, and brings it into view.
 * @param {EditorView} view
 * @param {number} position
 */
export function goTo(view, position) {
  const { tr } = view.state;
  view.dispatch(tr.setSelection(TextSelection.near(tr.doc.resolve(position))));
  const { top, bottom } = view.coordsAtPos(position);
  if (top < CLEAR_OF_BARS.top || bottom > innerHeight - CLEAR_OF_BARS.bottom) {
    scrollBy(0, top - innerHeight / 4);
  }
}

/**
 * @param {EditorView} view
 * @param {{from: number, to: number} | null} range
 */
export function markActive(view, range) {
  view.dispatch(view.state.tr.setMeta(ACTIVE, range));
}

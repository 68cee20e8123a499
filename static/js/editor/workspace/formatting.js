// The bar of buttons for headings, lists, bold and italic.

import { byId } from "../elements.js";
import { PARAGRAPH } from "../text/schema.js";
import {
  hasMark,
  heading,
  indent,
  isItem,
  selectedBlocks,
  setShape,
  toggleList,
  toggleMark,
} from "../text/structure.js";
import { focusText } from "./sheet.js";

/** @import { EditorView } from "../../../vendor/prosemirror.js" */
/** @import { Command } from "../text/structure.js" */

const COMMANDS = {
  bold: toggleMark("strong"),
  italic: toggleMark("emphasis"),
  bullets: toggleList(false),
  numbers: toggleList(true),
  outdent: indent(-1),
  indent: indent(1),
};

/**
 * @param {import("../sync/session.js").Session} session
 * @param {EditorView} view
 */
export function showFormatting(session, view) {
  const { manuscript } = session;
  const style = byId("style", HTMLSelectElement);
  const run = (/** @type {Command} */ command) => {
    if (session.canEdit) command(manuscript.state, manuscript.dispatch);
    focusText(view);
  };
  for (const [id, command] of Object.entries(COMMANDS)) {
    byId(id).onmousedown = (event) => event.preventDefault();
    byId(id).onclick = () => run(command);
  }
  style.onchange = () => run(setShape(Number(style.value) ? heading(+style.value) : PARAGRAPH));

  manuscript.updated.listen(() => {
    const { state } = manuscript;
    const { kind, level } = selectedBlocks(state)[0]?.shape ?? PARAGRAPH;
    const shapes = selectedBlocks(state).map(({ shape }) => shape);
    const pressed = {
      bold: hasMark(state, "strong"),
      italic: hasMark(state, "emphasis"),
      bullets: shapes.every((shape) => isItem(shape, false)),
      numbers: shapes.every((shape) => isItem(shape, true)),
    };
    for (const [id, on] of Object.entries(pressed)) byId(id).setAttribute("aria-pressed", `${on}`);
    byId("outdent", HTMLButtonElement).disabled = !COMMANDS.outdent(state);
    byId("indent", HTMLButtonElement).disabled = !COMMANDS.indent(state);
    const value = String(kind === "heading" ? Math.min(level, 6) : 0);
    if (style.value !== value) style.value = value;
  });
}

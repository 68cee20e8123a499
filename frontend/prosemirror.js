// What the pages use of ProseMirror. `npm run bundle` builds static/vendor/ from this.

export { closeHistory, history, isHistoryTransaction, redo, undo } from "prosemirror-history";
export { keymap } from "prosemirror-keymap";
export { Fragment, Mark, Node, Schema, Slice } from "prosemirror-model";
export { EditorState, Plugin, Selection, TextSelection, Transaction } from "prosemirror-state";
export {
  AddMarkStep,
  AttrStep,
  RemoveMarkStep,
  ReplaceStep,
  Step,
  StepResult,
} from "prosemirror-transform";
export { Decoration, DecorationSet, EditorView } from "prosemirror-view";

// A finding or a warning as a question to the author, for the editor to finish and send.

import { WORD } from "../text/analyses.js";
import { readable } from "../wording.js";
import { offered } from "./card.js";

/** @param {import("./card.js").Card} card */
export function aboutFinding(card) {
  const { subject, flag, needsActor, selected } = card;
  const [words, suggestion] = [readable(subject.text), offered(card).at(selected)];
  if (needsActor) return `Who does this: “${words}”?`;
  const reason = flag?.message ?? "";
  if (!suggestion) {
    const question = subject.kind === WORD ? "What does it mean here?" : "Can we put it plainly?";
    return `${reason} ${question}`.trim();
  }
  const wording = readable(suggestion.text);
  if (subject.whole) return `${reason} Would this keep the meaning?\n${wording}`.trim();
  return `${reason} May we ${wording ? `say “${wording}”` : `leave out “${words}”`}?`.trim();
}

/** @param {Api.Warning} warning */
export function aboutWarning({ message, before }) {
  const original = before && `\nIt was: “${readable(before)}”`;
  return `${message} Is the meaning still right?${original}`;
}

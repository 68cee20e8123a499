// Sets the cards beside their text.

import { byId } from "../elements.js";
import { anchorsIn } from "./anchors.js";

const GAP = 8;

/** As in comments.css. In a narrower window the cards are a list over the text. */
export const BESIDE = matchMedia("(width >= 72rem)");

/**
 * Each card is level with its text, or as near as the others let it be. The current one goes first.
 * @param {import("../../../vendor/prosemirror.js").EditorView} view
 * @param {[number, HTMLElement][]} cards In reading order, by id.
 */
export function arrange(view, cards) {
  const margin = byId("comments");
  if (!BESIDE.matches) margin.style.minHeight = "";
  if (!BESIDE.matches || margin.hidden) return;
  const { ranges, current } = anchorsIn(view.state);
  const origin = margin.getBoundingClientRect().top;
  const heights = cards.map(([, card]) => card.offsetHeight + GAP);
  const tops = cards.map(([id]) => {
    const range = ranges.get(id);
    return range ? view.coordsAtPos(range.from).top - origin - GAP : 0;
  });
  for (let index = cards.findIndex(([id]) => id === current) - 1; index >= 0; index--) {
    tops[index] = Math.min(tops[index], tops[index + 1] - heights[index]);
  }
  let free = byId("resolved-option").offsetHeight;
  for (const [index, [, card]] of cards.entries()) {
    const top = Math.max(tops[index], free);
    card.style.top = `${top}px`;
    free = top + heights[index];
  }
  margin.style.minHeight = `${free}px`;
}

/**
 * Gives an element these children without moving the one that has the focus, which would lose it.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} children
 */
export function keepFocus(parent, children) {
  const old = [...parent.children];
  if (old.length === children.length && children.every((child, i) => child === old[i])) return;
  const index = children.findIndex((child) => child.contains(document.activeElement));
  for (const child of old) if (child !== children[index]) child.remove();
  parent.prepend(...children.slice(0, Math.max(index, 0)));
  parent.append(...children.slice(index + 1));
}

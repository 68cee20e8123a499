// Pasted text keeps its lists, headings, emphasis and links, and nothing else of its looks.

import { closeHistory, Fragment } from "../../../vendor/prosemirror.js";
import { printable } from "./edits.js";
import { blocksBetween } from "./places.js";
import { PARAGRAPH, safeHref, sameShape, schema } from "./schema.js";
import { canRestyle, DEEPEST_ITEM, heading, item, markerOf, restyle } from "./structure.js";
import { typeOver } from "./typing.js";

/** @import { EditorState, Mark, Node as Inline } from "../../../vendor/prosemirror.js" */
/** @typedef {{content: string | Fragment, shape?: Api.Shape}} Pasted */

const BLOCKS = "p, div, li, ul, ol, h1, h2, h3, h4, h5, h6, blockquote, pre, tr, td, th, dt, dd";
/** `.object` is a protected object, which a cut leaves in place. */
const UNSEEN = "script, style, title, template, .object, [data-style*='mso-list:Ignore' i]";
/** @type {Record<string, string>} */
const MARKS = { B: "strong", STRONG: "strong", I: "emphasis", EM: "emphasis", Q: "quotation" };
Object.assign(MARKS, { U: "underline", S: "strike", SUP: "superscript", SUB: "subscript" });

/**
 * @param {EditorState} state
 * @param {string} text
 * @param {string} html The same with its formatting, if the clipboard has that.
 */
export function paste(state, text, html) {
  const { from, to } = state.selection;
  const places = blocksBetween(state.doc, from, to);
  const [first, last] = [places[0], places[places.length - 1]];
  if (!first || !canRestyle(first)) return typeOver(state, text.split(/[\r\n]+/));

  // The page's security policy would report each pasted style, though none is ever applied.
  const unstyled = html
    .replace(/<style\b.*?<\/style>/gis, "")
    .replace(/<[a-z][^<>]*>/gi, (tag) => tag.replace(/\sstyle=/i, " data-style="));
  const { body } = new DOMParser().parseFromString(unstyled, "text/html");
  const own = Boolean(body.querySelector("[data-pm-slice]"));
  const rich = readHtml(body, own, state.doc.attrs.links);
  const formatted = rich.some(
    ({ content, shape }) => shape?.kind === "item" || content.content.some((n) => n.marks.length),
  );
  const shaped = rich.length > 1 && rich.some(({ shape }) => shape);
  /** @type {Pasted[]} */
  const paragraphs = own || formatted || shaped ? rich : readText(text);
  if (!paragraphs.length) return typeOver(state, []);
  if (first.shape.kind === "heading") for (const p of paragraphs.slice(1)) p.shape ??= PARAGRAPH;

  // A list or a heading does not run into the text on either side of it.
  const differs = (/** @type {Pasted} */ { shape }) => shape && !sameShape(shape, first.shape);
  const several = paragraphs.length > 1;
  if (several && !own && to < last.to && differs(paragraphs[paragraphs.length - 1])) {
    paragraphs.push({ content: "" });
  }
  const [{ shape }] = paragraphs;
  const listed = several && shape?.kind === "item" && first.shape.kind !== "item";
  if (listed && from > first.from) paragraphs.unshift({ content: "" });
  const tr = closeHistory(typeOver(state, paragraphs));
  const fills = from <= first.from && (several || (to >= last.to && !own));
  return shape && fills ? restyle(tr, first, shape) : tr;
}

/**
 * @param {string} text
 * @returns {Pasted[]}
 */
function readText(text) {
  const lines = text.split(/[\r\n]+/);
  /** @type {number[]} How far each open level of the list is indented. */
  let indents = [];
  return lines.map((line) => {
    const { length: indent } = line.match(/^\s*/)?.[0].replaceAll("\t", "    ") ?? "";
    const marker = lines.length > 1 ? markerOf(line.trimStart()) : null;
    if (marker?.shape.kind !== "item") return { content: line };
    indents = [...indents.filter((outer) => outer < indent), indent];
    const shape = item(marker.shape.ordered, Math.min(indents.length, DEEPEST_ITEM));
    return { content: line.trimStart().slice(marker.length), shape };
  });
}

/**
 * @param {HTMLElement} body
 * @param {boolean} own Whether it was copied from this editor, whose white space is as meant.
 * @param {Set<string>} links Addresses that the document has, safe or not.
 */
function readHtml(body, own, links) {
  /** @type {{inline: Inline[], shape?: Api.Shape}[]} */
  const paragraphs = [];
  let open = false;

  /** @type {(node: Node, marks: readonly Mark[], shape?: Api.Shape) => void} */
  function read(node, marks, shape) {
    const block = node instanceof Element && node.matches(BLOCKS);
    if (block) open = false;
    if (node instanceof Text || node.nodeName === "BR") {
      let text = node instanceof Text ? node.data : "\n";
      if (!own && node instanceof Text) text = text.replace(/\s+/g, " ");
      if (!own && !open) text = text.trimStart();
      if (!printable(text)) return;
      if (!open) paragraphs.push({ inline: [], shape });
      open = true;
      paragraphs.at(-1)?.inline.push(schema.text(printable(text), marks));
    } else if (node instanceof Element && !node.matches(UNSEEN)) {
      const [inner, within] = [marksOf(node, marks, links), shapeOf(node, shape, own)];
      for (const child of node.childNodes) read(child, inner, within);
      if (own && block && !node.firstChild) paragraphs.push({ inline: [], shape: within });
    }
    if (block) open = false;
  }

  read(body, []);
  return paragraphs.map(({ inline, shape }) => {
    const content = Fragment.from(inline);
    const text = inline.map((node) => node.text).join("");
    return { content: own ? content : content.cut(0, text.trimEnd().length), shape };
  });
}

/**
 * @param {Element} element
 * @param {Api.Shape | undefined} outer
 * @param {boolean} own
 * @returns {Api.Shape | undefined}
 */
function shapeOf(element, outer, own) {
  const { tagName } = element;
  const given = own ? Number(element.getAttribute("data-level")) : 0;
  if (/^H\d$/.test(tagName)) return heading(Math.min(given || Number(tagName[1]), 6));
  if (tagName === "OL" || tagName === "UL") {
    const level = given || (outer?.kind === "item" ? outer.level + 1 : 1);
    return item(tagName === "OL", Math.min(level, DEEPEST_ITEM));
  }
  // Word writes an item as a paragraph, with its number or bullet in a span.
  const level = element.getAttribute("data-style")?.match(/mso-list:\s*l\d+ level([1-9])/)?.[1];
  if (level && tagName === "P") {
    const label = element.querySelector("[data-style*='mso-list:Ignore' i]")?.textContent ?? "";
    return item(/\d|\w[.)]/.test(label), Number(level));
  }
  if (!own || outer || !element.matches("p, blockquote")) return outer;
  return { kind: tagName === "P" ? "paragraph" : "quote", level: given, ordered: false };
}

/**
 * @param {Element} element
 * @param {readonly Mark[]} outer
 * @param {Set<string>} links
 */
function marksOf(element, outer, links) {
  const style = element.getAttribute("data-style") ?? "";
  const kinds = new Set([MARKS[element.tagName]]);
  if (/font-weight:\s*(bold|[6-9]00)/.test(style)) kinds.add("strong");
  if (/font-weight:\s*(normal|[1-5]00)/.test(style)) kinds.delete("strong");
  if (/font-style:\s*italic/.test(style)) kinds.add("emphasis");
  const marks = [...kinds].flatMap((kind) => (kind ? schema.mark(kind) : []));
  if (element.tagName === "A") {
    const href = element.getAttribute("href") ?? element.getAttribute("title") ?? "";
    const valid = safeHref(href) && /^[^\s\\]{1,2000}$/.test(href) && href === printable(href);
    if (valid || (href && links.has(href))) marks.push(schema.mark("link", { href }));
  }
  return marks.reduce((set, mark) => mark.addToSet(set), outer);
}

// Makes and finds elements. Text always goes in as text, never as markup.

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} attributes
 *   A function listens to the event of that name.
 * @param {Child[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, value);
    else if (value === true) made.setAttribute(name, "");
    else if (value || value === 0) made.setAttribute(name, String(value));
  }
  fill(made, ...children);
  return made;
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flatMap((child) => child || []));
}

/**
 * An element that the page's template must have.
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof (kind ?? HTMLElement))) throw new Error(`The page has no #${id}.`);
  return /** @type {Kind} */ (found);
}

/**
 * A small button for a row or a message. Screen readers also hear what it acts on.
 * @param {string} label
 * @param {string} subject
 * @param {() => unknown} click
 */
export function rowButton(label, subject, click) {
  const attributes = { type: "button", class: "quiet small", click };
  return element(
    "button",
    { ...attributes, "aria-label": subject && `${label} ${subject}` },
    label,
  );
}

/**
 * Whether a key pressed here is text, and so no shortcut.
 * @param {EventTarget | null} target
 */
export function takesText(target) {
  const fields = "textarea, input:is([type=text], [type=search], :not([type]))";
  return target instanceof HTMLElement && (target.isContentEditable || target.matches(fields));
}

// A list from the API, with its loading, empty and "Show more" states.
// See templates/editor/listing.html.

import { api } from "./api.js";
import { byId, fill } from "./elements.js";
import { attempt } from "./messages.js";

/**
 * Returns a function that shows the list afresh.
 * @template Item
 * @param {string} id
 * @param {() => string} path
 * @param {(item: Item) => Node} row
 */
export function listing(id, path, row) {
  const [rows, more] = [byId(`${id}-rows`), byId(`${id}-more`)];
  let latest = 0;

  /**
   * @param {string} url
   * @param {boolean} afresh
   */
  async function load(url, afresh) {
    const request = ++latest;
    await attempt(async () => {
      /** @type {Api.Page<Item>} */
      const page = await api.get(url);
      if (request !== latest) return;
      if (afresh) fill(rows);
      rows.append(...page.results.map(row));
      byId(id).hidden = !page.count;
      byId(`${id}-empty`).hidden = page.count > 0;
      more.hidden = !page.next;
      more.onclick = () => page.next && load(page.next, false);
    });
    byId(`${id}-loading`).hidden = true;
  }

  return () => load(path(), true);
}

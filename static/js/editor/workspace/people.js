// Who else has the document open.

import { byId, element, fill } from "../elements.js";
import { nameOf } from "../wording.js";

/** @param {import("../sync/session.js").Session} session */
export function showPeople(session) {
  const list = byId("people");
  session.polled.listen(({ people }) => {
    const others = people.filter(({ username }) => username !== session.username);
    const names = [...new Set(others.map(nameOf))];
    if (list.dataset.names === String(names)) return;
    list.dataset.names = String(names);
    list.hidden = !names.length;
    fill(list, ...names.map((name) => element("li", { title: `${name} is here` }, name)));
  });
}

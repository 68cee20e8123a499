// What was typed in saves that the server will not take, as when access was withdrawn meanwhile.
// It stays on the page, and in the browser's storage, until the editor lets it go.

import { byId, element, rowButton } from "../elements.js";
import { readable } from "../wording.js";

/** @param {import("../sync/session.js").Session} session */
export function showRefusals(session) {
  session.refused.listen(({ outbox, error }) => {
    const typed = outbox.written;
    const id = `refusal-${outbox.client}`;
    const discard = () => {
      outbox.discard();
      byId(id).remove();
    };
    const notice = element(
      "div",
      { id, class: "notice danger refusal", role: "alert" },
      element("p", {}, element("strong", {}, "Your last changes were not saved. "), error.message),
      typed.length > 0 && element("p", {}, "Copy what you need of what you wrote:"),
      typed.length > 0 &&
        element("p", { class: "context", tabindex: 0 }, readable(typed.join("\n"))),
      rowButton("Discard these changes", "", discard),
    );
    document.getElementById(id)?.remove();
    byId("page").before(notice);
  });
}

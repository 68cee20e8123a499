// The editor's page.

import { api } from "../api.js";
import { byId } from "../elements.js";
import { attempt } from "../messages.js";
import { Session } from "../sync/session.js";
import { Manuscript } from "../text/manuscript.js";
import { resolveRefusal } from "../workspace/conflicts.js";
import { bindKeys, bindPointer } from "../workspace/controls.js";
import { showNotices } from "../workspace/notices.js";
import { showPanel } from "../workspace/panel.js";
import { Review } from "../workspace/review.js";
import { focusText, showSheet } from "../workspace/sheet.js";
import { showStatistics } from "../workspace/statistics.js";
import { showToolbar } from "../workspace/toolbar.js";

const { id, username = "" } = byId("workspace").dataset;

attempt(async () => {
  const session = new Session(await api.get(`documents/${id}/`), username, new Manuscript());
  const view = showSheet(session);
  const review = new Review(session, view);
  showToolbar(session, view);
  showNotices(session, view);
  showPanel(session);
  showStatistics(session);
  bindKeys(review);
  bindPointer(review);

  let wasReady = false;
  const hasMouse = matchMedia("(pointer: fine)").matches;
  session.changed.listen(() => {
    const unfocused = document.activeElement === document.body;
    if (session.ready && !wasReady && unfocused && hasMouse) focusText(view);
    wasReady = session.ready;
  });
  await session.run((refusal) => {
    review.dropdown.close();
    return resolveRefusal(session, refusal);
  });
});

// The editor's page.

import { api } from "../api.js";
import { Comments } from "../comments/comments.js";
import { bindStarting } from "../comments/starting.js";
import { byId } from "../elements.js";
import { attempt } from "../messages.js";
import { showRedline } from "../redline/redline.js";
import { Session } from "../sync/session.js";
import { Manuscript } from "../text/manuscript.js";
import { bindKeys } from "../workspace/controls.js";
import { showFormatting } from "../workspace/formatting.js";
import { showNotices } from "../workspace/notices.js";
import { showPanel } from "../workspace/panel.js";
import { showPeople } from "../workspace/people.js";
import { bindPointer } from "../workspace/pointer.js";
import { showRefusals } from "../workspace/refusals.js";
import { Review } from "../workspace/review.js";
import { focusText, showSheet } from "../workspace/sheet.js";
import { showStatistics } from "../workspace/statistics.js";
import { showToolbar } from "../workspace/toolbar.js";
import { Warnings } from "../workspace/warnings.js";

const { id, username = "" } = byId("workspace").dataset;

attempt(async () => {
  const session = new Session(await api.get(`documents/${id}/`), username, new Manuscript());
  const view = showSheet(session);
  const comments = new Comments(session, view);
  const review = new Review(session, view, comments);
  const warnings = new Warnings(session, view, comments);
  showToolbar(session, view, () => warnings.beforeDownload());
  showFormatting(session, view);
  showPeople(session);
  showRedline(session, view);
  showNotices(session);
  showRefusals(session);
  showPanel(review);
  showStatistics(session);
  bindStarting(comments);
  bindKeys(review, warnings);
  bindPointer(review);

  let wasReady = false;
  const hasMouse = matchMedia("(pointer: fine)").matches;
  session.changed.listen(() => {
    const unfocused = document.activeElement === document.body;
    if (session.ready && !wasReady && unfocused && hasMouse) focusText(view);
    wasReady = session.ready;
  });
  await session.run();
});

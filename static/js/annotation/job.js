// Follows a background job's progress, and shows the page afresh when the job ends.

const POLL_MS = 1000;

/** @param {HTMLElement} panel */
async function follow(panel) {
  let message = "The server is not answering. Still trying.";
  try {
    const response = await fetch(panel.dataset.job ?? "");
    if ([401, 403, 404].includes(response.status)) return location.reload();
    if (response.ok) {
      /** @type {{status: string, progress: number, message: string}} */
      const job = await response.json();
      if (job.status !== "queued" && job.status !== "running") return location.reload();
      panel.querySelector("progress")?.setAttribute("value", String(job.progress));
      message = job.message || "Waiting for a worker";
    }
  } catch {
    // The job goes on without this page, so a lost connection is only worth a message.
  }
  const status = panel.querySelector("[role=status]");
  if (status && status.textContent !== message) status.textContent = message;
  setTimeout(follow, POLL_MS, panel);
}

const panel = document.querySelector("[data-job]");
if (panel instanceof HTMLElement) void follow(panel);

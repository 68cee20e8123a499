// Changes to the whole document. Each is shown first, then made as one undo.

import { api } from "../api.js";
import { ask, showProblem } from "../dialogs.js";
import { byId, element, fill } from "../elements.js";
import { attempt, say } from "../messages.js";
import { overlap } from "../text/analyses.js";
import { reachOf } from "../text/targets.js";
import { debounce } from "../timing.js";
import { counted, figure, inContext } from "../wording.js";

/** @import { Session } from "../sync/session.js" */
/** @import { Target } from "../text/manuscript.js" */
/** @import { Subject } from "../text/targets.js" */

/**
 * @param {Session} session
 * @param {Subject} target
 * @param {Api.Flag | null} flag
 * @param {string} wording
 */
export function changeEverywhere(session, { text, kind }, flag, wording) {
  const shown = flag?.suggestions.map((suggestion) => suggestion.text) ?? [];
  byId("change-title").textContent = `Change “${text}” everywhere`;
  fill(byId("change-wordings"), ...shown.map((value) => element("option", { value })));
  return review(session, "change", { wording }, { text, tag: flag?.tag }, (chosen, data) =>
    inBulk(chosen, shown.includes(String(data.get("wording"))) ? "accept" : "own", kind),
  );
}

/** @param {Session} session */
export function acceptConfident(session) {
  return review(session, "confident", {}, { kinds: "all" }, (chosen) => inBulk(chosen, "accept"));
}

/**
 * Puts "we" or "you" for a party that the editor names. No check asked for it, so it is no decision.
 * @param {Session} session
 */
export function nameParty(session) {
  return review(session, "party", {}, {}, () => []);
}

/**
 * @param {Session} session
 * @param {Subject} target
 * @param {string} definition
 */
export function explain(session, target, definition) {
  byId("explain-title").textContent = `Keep and explain “${target.text}”`;
  return review(session, "explain", { definition }, { text: target.text }, async () => {
    const { results } = await api.post(`${session.path}previews/keep/`, { text: target.text });
    const targets = [target, ...results];
    return [{ choice: { kind: "keep", finding: target.kind, everywhere: true }, targets }];
  });
}

/** @typedef {{choice: Api.Choice, targets: Target[]}[]} Choices */

/**
 * @param {Api.Proposal[]} proposals
 * @param {"accept" | "own"} kind
 * @param {string} [finding] By default, each proposal's own kind.
 * @returns {Choices}
 */
function inBulk(proposals, kind, finding) {
  return proposals.map((proposal) => ({
    choice: {
      kind,
      finding: finding ?? proposal.kind,
      wording: proposal.wording,
      everywhere: true,
    },
    targets: [proposal],
  }));
}

/**
 * @param {Session} session
 * @param {string} name Of both the dialog and the call.
 * @param {Record<string, string>} values For the dialog's fields, which the call takes too.
 * @param {object} body The rest of what the call takes.
 * @param {(chosen: Api.Proposal[], data: FormData) => Choices | Promise<Choices>} decide
 */
async function review(session, name, values, body, decide) {
  const { manuscript } = session;
  const form = byId(`${name}-form`, HTMLFormElement);
  const list = byId(`${name}-list`);
  const fields = () =>
    [...new FormData(form)].flatMap(([key, value]) =>
      key === "proposal" ? [] : [[key, String(value).trim()]],
    );
  const value = () => (fields().every(([, value]) => value) ? JSON.stringify(fields()) : "");
  /** @type {{asked: string | null, proposals: Api.Proposal[]}} */
  let shown = { asked: null, proposals: [] };

  async function load() {
    const asked = value();
    if (asked === shown.asked) return;
    const request = { ...body, ...Object.fromEntries(fields()) };
    await session.settle();
    /** @type {Api.Preview} */
    const preview = asked
      ? await api.post(`${session.path}previews/${name}/`, request)
      : { count: 0, results: [] };
    if (asked !== value() || asked === shown.asked) return;
    shown = { asked, proposals: [...preview.results, ...(preview.doubtful ?? [])] };
    showProblem(name, "");
    byId(`${name}-summary`).textContent = asked && summary(preview, session.document);
    fill(list, ...shown.proposals.map(row));
  }

  const refresh = () => attempt(load, (message) => showProblem(name, message));
  form.oninput = debounce(refresh, 250);
  fill(list);
  byId(`${name}-summary`).textContent = "Looking…";
  const closed = ask(name, values, async (data) => {
    const seen = shown.asked === value();
    await load();
    if (!seen && shown.proposals.length > 1) return false;
    const ticked = new FormData(form).getAll("proposal");
    const wanted = apart(ticked.map((index) => shown.proposals[Number(index)]));
    const choices = await decide(wanted.filter(isThere), data);
    const chosen = wanted.filter(isThere);
    const edits = chosen.flatMap(({ block, edits }) => edits.map((edit) => ({ ...edit, block })));
    if (choices.length || edits.length) manuscript.decide(choices, edits);
    const moved = chosen.length < wanted.length ? " The others were just changed elsewhere." : "";
    say(`Made ${counted(chosen.length, "change")}.${moved}`);
    return true;
  });
  refresh();
  return closed;

  /** @param {Api.Proposal} proposal */
  function isThere(proposal) {
    return manuscript.locate(proposal) !== null;
  }
}

/**
 * The proposals of each block in reading order, without one that overlaps the one before.
 * @param {Api.Proposal[]} proposals
 */
function apart(proposals) {
  const sorted = proposals.toSorted((a, b) => a.block.localeCompare(b.block) || a.start - b.start);
  return sorted.filter(({ block, edits }, index) => {
    const last = sorted[index - 1];
    return last?.block !== block || !overlap(reachOf(last.edits), reachOf(edits));
  });
}

/**
 * @param {Api.Preview} preview
 * @param {Api.Document} document
 */
function summary({ count, results, doubtful = [] }, { status }) {
  const partial = status === "ready" ? "" : " The analysis has not finished, so more may follow.";
  const doubts = doubtful.length ? ` Unticked: ${counted(doubtful.length, "doubtful place")}.` : "";
  if (!count) return `${doubts.trim() || "There is nothing to change."}${partial}`;
  const rest = count > results.length ? ` These are the first ${figure(results.length)}.` : "";
  const advice = count > 1 ? " Untick any that you do not want." : "";
  return `${counted(count, "change")}.${rest}${advice}${doubts}${partial}`;
}

/**
 * A change that is doubtful, or may alter the meaning, starts unticked, unless it only adds an explanation.
 * @param {Api.Proposal} proposal
 * @param {number} index
 */
function row(proposal, index) {
  const { before, after, doubt } = proposal;
  const warnings = doubt ? [doubt, ...proposal.warnings] : proposal.warnings;
  const adds = proposal.edits.every(({ start, end }) => start === end) && after.startsWith(before);
  const change = adds
    ? { ...proposal, left: proposal.left + before, before: "", after: after.slice(before.length) }
    : proposal;
  const checked = !doubt && (adds || !warnings.length);
  const box = element("input", { type: "checkbox", name: "proposal", value: index, checked });
  const cautions = warnings.map((warning) => element("span", { class: "caution" }, warning));
  const text = element("span", {}, inContext(change), ...cautions);
  return element("li", {}, element("label", {}, box, text));
}

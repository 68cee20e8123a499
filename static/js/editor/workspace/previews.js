// Changes to the whole document. Each is shown first, then made as one undo.

import { api } from "../api.js";
import { ask, showProblem } from "../dialogs.js";
import { byId, element, fill } from "../elements.js";
import { attempt, say } from "../messages.js";
import { debounce } from "../timing.js";
import { counted, figure, inContext } from "../wording.js";

/** @import { Session } from "../sync/session.js" */
/** @import { Target } from "../text/manuscript.js" */

/**
 * @param {Session} session
 * @param {Target} target
 * @param {Api.Flag | null} flag
 * @param {string} wording
 */
export function changeEverywhere(session, { text }, flag, wording) {
  const shown = flag?.suggestions.map((suggestion) => suggestion.text) ?? [];
  byId("change-title").textContent = `Change “${text}” everywhere`;
  fill(byId("change-wordings"), ...shown.map((value) => element("option", { value })));
  return review(session, "change", { wording }, { text, tag: flag?.tag }, (chosen, data) =>
    inBulk(chosen, shown.includes(String(data.get("wording"))) ? "accept" : "own"),
  );
}

/** @param {Session} session */
export function acceptConfident(session) {
  return review(session, "confident", {}, {}, (chosen) => inBulk(chosen, "accept"));
}

/**
 * @param {Session} session
 * @param {Target} target
 * @param {string} definition
 */
export function explain(session, target, definition) {
  byId("explain-title").textContent = `Keep and explain “${target.text}”`;
  return review(session, "explain", { definition }, { text: target.text }, async () => {
    const { results } = await api.post(`${session.path}previews/keep/`, { text: target.text });
    return [{ choice: { kind: "keep", everywhere: true }, targets: [target, ...results] }];
  });
}

/** @typedef {{choice: Api.Choice, targets: Target[]}[]} Choices */

/**
 * @param {Api.Proposal[]} proposals
 * @param {"accept" | "own"} kind
 * @returns {Choices}
 */
function inBulk(proposals, kind) {
  return proposals.map((proposal) => ({
    choice: { kind, wording: proposal.wording, everywhere: true },
    targets: [proposal],
  }));
}

/**
 * @param {Session} session
 * @param {string} name Of both the dialog and the call.
 * @param {Record<string, string>} values For the dialog's field, which the call takes too.
 * @param {object} body The rest of what the call takes.
 * @param {(chosen: Api.Proposal[], data: FormData) => Choices | Promise<Choices>} decide
 */
async function review(session, name, values, body, decide) {
  const { manuscript } = session;
  const field = byId(`${name}-field`);
  const list = byId(`${name}-list`);
  const value = () => String(Reflect.get(field, "value")).trim();
  /** @type {{asked: string | null, proposals: Api.Proposal[]}} */
  let shown = { asked: null, proposals: [] };

  async function load() {
    const asked = value();
    if (asked === shown.asked) return;
    await session.settle();
    const request = { ...body, [String(field.getAttribute("name"))]: asked };
    /** @type {Api.Preview} */
    const preview = asked
      ? await api.post(`${session.path}previews/${name}/`, request)
      : { count: 0, results: [] };
    if (asked !== value() || asked === shown.asked) return;
    shown = { asked, proposals: preview.results };
    showProblem(name, "");
    byId(`${name}-summary`).textContent = asked && summary(preview, session.document);
    fill(list, ...preview.results.map(row));
  }

  const refresh = () => attempt(load, (message) => showProblem(name, message));
  field.oninput = debounce(refresh, 250);
  fill(list);
  byId(`${name}-summary`).textContent = "Looking…";
  const closed = ask(name, values, async (data) => {
    const seen = shown.asked === value();
    await load();
    if (!seen && shown.proposals.length > 1) return false;
    const ticked = new FormData(byId(`${name}-form`, HTMLFormElement)).getAll("proposal");
    const wanted = ticked.map((index) => shown.proposals[Number(index)]);
    const choices = await decide(wanted.filter(isThere), data);
    const chosen = wanted.filter(isThere);
    const edits = chosen.flatMap(({ block, edits }) => edits.map((edit) => ({ ...edit, block })));
    if (choices.length) manuscript.decide(choices, edits);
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
 * @param {Api.Preview} preview
 * @param {Api.Document} document
 */
function summary({ count, results }, { status }) {
  const partial = status === "ready" ? "" : " The analysis has not finished, so more may follow.";
  if (!count) return `There is nothing to change.${partial}`;
  const rest = count > results.length ? ` These are the first ${figure(results.length)}.` : "";
  const advice = count > 1 ? " Untick any that you do not want." : "";
  return `${counted(count, "change")}.${rest}${advice}${partial}`;
}

/**
 * A change that may alter the meaning starts unticked, unless it only adds an explanation.
 * @param {Api.Proposal} proposal
 * @param {number} index
 */
function row(proposal, index) {
  const { before, after, warnings } = proposal;
  const adds = proposal.edits.every(({ start, end }) => start === end) && after.startsWith(before);
  const change = adds
    ? { ...proposal, left: proposal.left + before, before: "", after: after.slice(before.length) }
    : proposal;
  const checked = adds || !warnings.length;
  const box = element("input", { type: "checkbox", name: "proposal", value: index, checked });
  const cautions = warnings.map((warning) => element("span", { class: "caution" }, warning));
  const text = element("span", {}, inContext(change), ...cautions);
  return element("li", {}, element("label", {}, box, text));
}

// The side panel's figures and chart, before and after the edits.

import { api, withQuery } from "../api.js";
import { byId, element, fill } from "../elements.js";
import { attempt } from "../messages.js";
import { debounce } from "../timing.js";
import { counted } from "../wording.js";

/** @typedef {{before: Api.Statistics, after: Api.Statistics}} Sides */

const UNDEFINED = "–";

/** @param {number | null} share */
const percent = (share) => (share === null ? UNDEFINED : `${(share * 100).toFixed(1)}%`);

/** @param {import("../sync/session.js").Session} session */
export function showStatistics(session) {
  let [asked, latest] = ["", 0];
  /** @type {number | null} */
  let grade = null;

  async function load() {
    const { audience, sensitivity } = session.document;
    const request = ++latest;
    const sides = await api.get(withQuery(`${session.path}statistics/`, { audience, sensitivity }));
    if (request !== latest) return;
    grade = sides.after.grade;
    draw(sides);
    drawDistance(grade, session.document.target_grade);
  }

  // After a failure, the next sign of life asks again.
  const forget = () => {
    asked = "";
  };
  const refresh = debounce(() => attempt(load, forget), 500, 4000);
  session.received.listen(refresh);
  session.changed.listen(() => {
    const { audience, sensitivity, status, target_grade } = session.document;
    drawDistance(grade, target_grade);
    const wanted = `${audience} ${sensitivity} ${status}`;
    if (wanted === asked || session.problem) return;
    asked = wanted;
    refresh();
  });
}

/**
 * @param {number | null} grade
 * @param {number | null} target
 */
function drawDistance(grade, target) {
  const [line, above] = [byId("distance"), Number(grade) - Number(target)];
  const known = above > 0 ? `${above.toFixed(1)} above the target` : "On target";
  const text = grade === null || target === null ? "" : known;
  if (line.textContent !== text) line.textContent = text;
  line.className = above > 0 ? "badge warning" : "badge success";
}

/** @param {Sides} sides */
function draw(sides) {
  for (const [side, { grade, hard_share, words, levels }] of Object.entries(sides)) {
    byId(`grade-${side}`).textContent = grade === null ? UNDEFINED : Math.max(grade, 0).toFixed(1);
    byId(`hard-${side}`).textContent = percent(words ? hard_share : null);
    fill(byId(`levels-${side}`), ...levels.map(segment));
  }
  byId("word-count").textContent = counted(sides.after.words, "word");
  fill(byId("levels"), ...sides.after.levels.map((_, index) => levelRow(sides, index)));
}

/**
 * @param {Api.Statistics["levels"][number]} level
 * @param {number} index
 */
function segment({ words }, index) {
  const bar = element("span", { class: `level-${index}`, hidden: !words });
  bar.style.flexGrow = String(words);
  return bar;
}

/**
 * @param {Sides} sides
 * @param {number} index
 */
function levelRow({ before, after }, index) {
  const shares = [before, after].map(({ levels }) => {
    const total = levels.reduce((sum, { words }) => sum + words, 0);
    return element("td", {}, percent(total ? levels[index].words / total : null));
  });
  const swatch = element("span", { class: `swatch level-${index}` });
  const name = element("th", { scope: "row" }, swatch, after.levels[index].level);
  return element("tr", {}, name, ...shares);
}

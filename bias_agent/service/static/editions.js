// The dialog that compares this review's documents with those of an earlier review.

import { call, download } from "./api.js";
import { $, button, el, fill, guarded, openDialog, options } from "./dom.js";
import { jobPath, state, titleOf, whenOf } from "./state.js";

const KINDS = { remains: "Remains", new: "New", fixed: "Fixed" };
const LISTED = 300;

function row(change, show) {
  const side = (edition) => el("td", {}, change[`${edition}_sentence`],
    el("small", {}, [change[`${edition}_file`], change[`${edition}_place`]].filter(Boolean).join(" · ")));
  const finding = state.byId.get(change.new_id);
  const go = () => {
    $("compare").close();
    return show(finding);
  };
  return el("tr", {},
    el("th", { scope: "row" }, finding ? button(KINDS[change.change], go, { class: "link" }) : KINDS[change.change], el("small", {}, change.rule)),
    side("old"), side("new"));
}

async function compare(show) {
  const path = jobPath(`/comparison/${$("edition").value}`);
  fill($("comparison-files"));
  fill($("changes"), "Comparing…");
  const { totals, changes, problems } = await call("GET", path).finally(() => fill($("changes")));
  const head = ["Finding", "Earlier edition", "This edition"].map((title) => el("th", { scope: "col" }, title));
  fill($("changes"),
    el("p", {}, el("b", {}, `Fixed: ${totals.fixed}. Remaining: ${totals.remains}. New: ${totals.new}.`)),
    problems.map((problem) => el("p", { class: "notice" }, problem)),
    changes.length > 0 && el("table", {}, el("thead", {}, el("tr", {}, head)), el("tbody", {}, changes.slice(0, LISTED).map((each) => row(each, show)))),
    changes.length > LISTED && el("p", { class: "soft" }, `The first ${LISTED} are listed. The downloads hold them all.`));
  fill($("comparison-files"),
    button("Download with the balance chart", () => download(`${path}/comparison.html`)),
    button("Download as a table", () => download(`${path}/changes.csv`)));
}

// `show` is given a finding of this review.
export const offerComparison = (show) => guarded(async () => {
  const others = (await call("GET", "/jobs")).filter((job) => job.state === "ready" && job.id !== state.job.id);
  options($("edition"), others.map((job) => [job.id, `${titleOf(job)} (${whenOf(job)})`]));
  $("no-edition").hidden = others.length > 0;
  $("edition-choice").hidden = !others.length;
  fill($("changes"));
  fill($("comparison-files"));
  openDialog("compare", () => compare(show));
});

// What the panel says when it shows no finding.

import { showMessage } from "./card.js";
import { $, button, count } from "./dom.js";
import { openDownloads } from "./downloads.js";
import { visible } from "./filters.js";
import { isComplete, unjudged } from "./notices.js";
import { shortName, state } from "./state.js";

const CAUTION = "A program can miss bias. If you see some, click the sentence and mark it.";
const download = () => button("Download…", openDownloads, { class: "primary" });

function showNoFindings() {
  const { documents, rejected_earlier: rejected } = state.results;
  const read = documents.flatMap((d) => Object.entries(d.languages)).filter(([code]) => code !== "und");
  const checked = read.reduce((sum, [, number]) => sum + number, 0);
  if (!checked) return showMessage("Nothing was checked", ["The note above says why."]);
  if (unjudged()) {
    return showMessage("This check is incomplete", [
      `The model did not judge ${count(unjudged(), "sentence")}. The rules alone found nothing, which does not show that the text is fair.`,
      "Choose “Check again”, above, once the model answers.",
    ]);
  }
  const title = `No ${rejected ? "new " : ""}bias was found${isComplete() ? "" : " in the part that was checked"}`;
  const lines = [`Checked: ${count(checked, "sentence")}.`, CAUTION, "The audit report shows how often women and men appear, and in which roles."];
  return showMessage(title, lines, [download()]);
}

export function showStanding(showAll) {
  const { findings } = state.results;
  const open = findings.filter((finding) => !finding.action);
  const all = button("Show all findings", showAll, { class: "primary" });
  if (!findings.length) return showNoFindings();
  if (!visible().length && ($("filter-action").value !== "none" || open.length)) return showMessage("Nothing is left under these filters", [], [all]);
  if (open.length) return showMessage("These are all decided", [`The filters hide ${count(open.length, "finding")} that you have not decided.`], [all]);
  const next = isComplete() ? "The next step is to download the result." : "But the check is incomplete: see the note above.";
  return showMessage("Every finding is decided", [`Your decisions are saved. ${next}`, CAUTION], [download()]);
}

export function showDocument(number) {
  const { name, fully_checked: whole, unjudged: left } = state.results.documents[number];
  const hidden = state.results.findings.filter((finding) => finding.document === number).length;
  const why = hidden ? `The filters hide its ${count(hidden, "finding")}.` : !(whole && !left) && "Not all of it was checked: see the note above.";
  showMessage(`No findings ${hidden ? "are shown " : ""}in ${shortName(name)}`, [why, CAUTION]);
}

// Whatever was not checked, or not as well as it should have been.

import { call, sentence } from "./api.js";
import { $, button, count, el, fill } from "./dom.js";
import { REBALANCING, jobPath, reopen, shortName, state } from "./state.js";

export const unjudged = () => state.results.documents.reduce((sum, document) => sum + document.unjudged, 0);
const distinct = (key) => [...new Set(state.results.documents.flatMap((document) => document[key]))];
const allRead = () => !state.results.problems.length && state.results.documents.every((d) => d.fully_checked && Object.keys(d.languages).length);
export const isComplete = () => allRead() && !unjudged();

const rerun = (label, method, path, body) => [" ", button(label, () => call(method, jobPath(path), body).then(reopen))];

function about({ name, unchecked, unassessed, notes, writable, markable, languages, scans }) {
  return [
    unchecked && `${count(unchecked, "sentence")} not checked, because the language is not known`,
    unassessed.length && `${unassessed.join(", ")} not checked`,
    !Object.keys(languages).length && "no text was found in it",
    !writable && !markable && !scans && "this kind of file can be checked but not rewritten; make the changes in its original",
    ...notes,
  ].filter(Boolean).map((line) => sentence(`${shortName(name)}: ${line}`));
}

function outage() {
  return unjudged() > 0 && el("p", { id: "outage", class: "notice error" },
    el("b", {}, `Incomplete: the model did not judge ${count(unjudged(), "sentence")}. `),
    distinct("outages").slice(0, 2).map((cause) => `${sentence(cause)} `),
    rerun("Check again", "POST", "/check"));
}

function unproven() {
  const warnings = distinct("unproven");
  return warnings.length > 0 && el("p", { id: "unproven", class: "notice info" },
    el("b", {}, "The model answered, but weigh its findings with care. "), warnings.join(" ").replaceAll("`", ""));
}

function rejected() {
  const number = state.results.rejected_earlier;
  return number > 0 && el("p", { id: "rejected", class: "notice info" },
    `Left out because you rejected ${number > 1 ? "them" : "it"} before: ${count(number, "finding")}.`,
    rerun("Show again", "DELETE", "/earlier-rejections"));
}

function scans() {
  const pages = state.results.documents.reduce((sum, document) => sum + document.scans, 0);
  return pages > 0 && el("p", { id: "scans", class: "notice" }, `Scanned, and so not read: ${count(pages, "page")}.`,
    state.status.ocr ? rerun("Read the scans", "POST", "/check", { ocr: true }) : ` ${sentence(state.status.how_to_get_ocr)}`);
}

function others() {
  const { outdated, findings, lost } = state.results;
  const balanced = state.job.rebalance && !findings.some((finding) => finding.rule === REBALANCING);
  return [
    lost.length > 0 && el("details", { class: "notice error" },
      el("summary", {}, `The last check could not keep ${count(lost.length, "decision")}.`), el("ul", {}, lost.map((line) => el("li", {}, sentence(line))))),
    balanced && el("p", { class: "notice info" }, "Nothing is proposed for balance: the book is near even, or no item can safely be recast."),
    outdated && el("p", { class: "notice info" }, "An earlier version checked this review. Check it again for today’s findings and audit; your decisions are kept.",
      rerun("Check again", "POST", "/check")),
  ];
}

function notes() {
  const { problems, documents, findings } = state.results;
  const lines = [...problems.map((problem) => `Not read: ${sentence(problem.message)}`), ...documents.flatMap(about)];
  const gist = el("b", {}, allRead() ? "Please note. " : "Not everything was checked. ");
  const summary = problems.length ? `${count(problems.length, "file")} left out. Read` : "Read";
  return lines.length > 0 && el("div", { id: "notes", class: "notice" }, lines.length < 2 ? [gist, lines]
    : el("details", { open: !findings.length && "" },
      el("summary", {}, gist, `${summary} ${count(lines.length, "note")}`),
      el("ul", {}, lines.map((line) => el("li", {}, line)))));
}

export function showNotices() {
  fill($("notices"), outage(), scans(), notes(), rejected(), unproven(), others());
  $("notices").hidden = !$("notices").children.length;
}

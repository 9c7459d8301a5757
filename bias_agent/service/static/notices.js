// Whatever was not checked, or not as well as it should have been.

import { call, sentence } from "./api.js";
import { button } from "./card.js";
import { $, count, el, fill } from "./dom.js";
import { jobPath, state } from "./state.js";

export function isComplete() {
  const { problems, documents } = state.results;
  const read = (d) => d.fully_checked && Object.keys(d.languages).length;
  return !problems.length && documents.every(read);
}

function about({ name, unchecked, unassessed, warnings, writable, languages }) {
  return [
    unchecked && `${count(unchecked, "sentence")} not checked, because the language is not known`,
    unassessed.length && `${unassessed.join(", ")} not checked`,
    !Object.keys(languages).length && "no text was found in it",
    !writable && "this kind of file can be checked but not rewritten; make the changes in its original",
    ...warnings,
  ].filter(Boolean).map((line) => sentence(`${name}: ${line}`));
}

const rerun = (label, method, path) => [" ", button(label, async () => {
  await call(method, jobPath(path));
  dispatchEvent(new Event("hashchange"));
})];

export function showNotices() {
  const { problems, documents, rejected_earlier: rejected } = state.results;
  const lines = [...problems.map((problem) => `Not read: ${sentence(problem.message)}`), ...documents.flatMap(about)];
  if (documents.some((d) => d.warnings.length)) lines.push([lines.pop(), rerun("Check again", "POST", "/check")]);
  if (rejected) {
    const left = `Left out because you rejected the same before: ${count(rejected, "finding")}.`;
    lines.push([left, rerun("Show again", "DELETE", "/earlier-rejections")]);
  }
  const gist = el("b", {}, isComplete() ? "Please note. " : "Not everything was checked. ");
  $("notices").hidden = !lines.length;
  fill($("notices"), lines.length < 2 ? [gist, lines] : el("details", { open: !state.results.findings.length && "" },
    el("summary", {}, gist, `Read ${count(lines.length, "note")}`),
    el("ul", {}, lines.map((line) => el("li", {}, line)))));
}

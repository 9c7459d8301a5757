// The dialog that hands over the finished documents, the sheet and the report.

import { call, download, sentence } from "./api.js";
import { $, count, el, fill, guarded, openDialog } from "./dom.js";
import { jobPath, state } from "./state.js";

const tell = (...lines) => fill($("finished"), lines.filter(Boolean).map((line) => el("p", {}, line)));

export function openDownloads() {
  const { findings, documents } = state.results;
  const open = findings.filter((finding) => !finding.action);
  const made = open.filter((finding) => finding.applied).length;
  const writable = documents.filter((document) => document.writable);
  fill($("undecided"), writable.length
    ? [el("b", {}, `${count(open.length, "finding")} not decided yet. `),
      made > 0 && `The proposed change will be made for ${made === open.length && made === 1 ? "it" : made}. `,
      made < open.length && `${made ? "For the rest, the" : "The"} text stays as it is.`]
    : "This kind of file cannot be rewritten. Use the review sheet to make the changes in its original.");
  $("undecided").hidden = !open.length && writable.length > 0;
  $("final").hidden = !writable.length;
  $("track-choice").hidden = !documents.some(({ name }) => /\.docx$/i.test(name));
  $("get-final").textContent = `Download finished document${writable.length > 1 ? "s" : ""}`;
  tell();
  openDialog("download", () => preparing(finish));
}

async function preparing(work) {
  if ($("download").ariaBusy) return;
  $("download").ariaBusy = "true";
  tell("Preparing…");
  try {
    tell(...await work());
  } catch (error) {
    tell();
    throw error;
  } finally {
    $("download").ariaBusy = null;
  }
}

const saved = (name) => el("b", {}, `Downloaded ${name}.`);

async function finish() {
  const reviewer = $("reviewer").value.trim() || null;
  const done = await call("POST", jobPath("/apply"), { reviewer, track_changes: $("track").checked });
  return [
    done.written.length && saved(await download(jobPath("/final"))),
    ...done.refused.map(({ message }) => el("span", { class: "fault" }, `Not written: ${sentence(message)}`)),
    done.unresolved.length && `Still in the text, neither changed nor rejected: ${count(done.unresolved.length, "finding")}.`,
    reviewer && `Kept as examples under the name ${reviewer}: ${count(done.learned, "sentence")}.`,
  ];
}

for (const kind of ["sheet", "report"]) {
  $(`get-${kind}`).onclick = guarded(() => preparing(async () => [saved(await download(jobPath(`/${kind}`)))]));
}
